//! Heights and maps as images, and raw.

use std::{
    io::{self, Cursor, Write},
    path::Path,
};

use image::{ImageError, ImageFormat, ImageReader, Limits};
use masume_content::Fault;
use masume_grid::{Grid, Size};

use crate::rules::{Heights, Progress};

/// The longest side of a heightmap that is read.
pub const LONGEST_IMPORT: u16 = 8193;
/// The most bytes of one.
pub const MOST_IMPORT_BYTES: u64 = 512 << 20;

fn level_of(height: f32) -> u16 {
    (height * f32::from(u16::MAX) + 0.5) as u16
}

/// Reads the `bytes` of the file at `path`: a PNG of any depth and shape, or a square file of raw 16-bit heights that ends in `.r16` or `.raw`.
pub fn read_heightmap(path: &Path, bytes: &[u8]) -> Result<Heights, Fault> {
    let fault = |cause: String| Fault::new(&path.to_string_lossy(), cause);
    let too_large = || fault(format!("the heightmap is larger than the limit of {LONGEST_IMPORT} points a side"));
    let is_raw =
        path.extension().is_some_and(|ending| ["r16", "raw"].iter().any(|raw| ending.eq_ignore_ascii_case(raw)));
    let (width, height, levels) = if is_raw {
        let side = (bytes.len() / 2).isqrt();
        if 2 * side * side != bytes.len() {
            return Err(fault(format!(
                "{} bytes are not a square of 16-bit heights; a raw file cannot say its shape, so use a PNG",
                bytes.len()
            )));
        }
        (side as u32, side as u32, bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect())
    } else {
        let (mut reader, mut limits) =
            (ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png), Limits::no_limits());
        (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_IMPORT.into()), Some(LONGEST_IMPORT.into()));
        reader.limits(limits);
        let image = reader.decode().map_err(|error| match error {
            ImageError::Limits(_) => too_large(),
            _ => fault("this is not a whole PNG image; a heightmap is a PNG, .r16 or .raw file".to_owned()),
        })?;
        (image.width(), image.height(), image.into_luma16().into_raw())
    };
    let size = match (width.min(height), width.max(height)) {
        (..2, _) => {
            return Err(fault(format!("a heightmap needs at least 2 points a side, but this is {width}×{height}")));
        }
        (_, longest) if longest > LONGEST_IMPORT.into() => return Err(too_large()),
        _ => Size::new(width as u16, height as u16),
    };
    let heights = levels.into_iter().map(|level| f32::from(level) / f32::from(u16::MAX)).collect();
    Ok(Grid::from_cells(size, heights).expect("an image has a pixel for each place"))
}

pub(super) fn write_raw(heights: &Heights, file: &mut dyn Write) -> io::Result<()> {
    heights.rows().try_for_each(|row| {
        file.write_all(row.iter().map(|&height| level_of(height).to_le_bytes()).collect::<Vec<_>>().as_flattened())
    })
}

pub(super) async fn write_png(heights: &Heights, file: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    let pixel = |&height: &f32| level_of(height).to_be_bytes();
    encode(heights, pixel, (png::ColorType::Grayscale, png::BitDepth::Sixteen), file, progress).await
}

pub(super) async fn write_map(picture: &Grid<[u8; 4]>, file: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    let pixel = |&[red, green, blue, _]: &[u8; 4]| [red, green, blue];
    encode(picture, pixel, (png::ColorType::Rgb, png::BitDepth::Eight), file, progress).await
}

async fn encode<T, const BYTES: usize>(
    grid: &Grid<T>,
    pixel: impl Fn(&T) -> [u8; BYTES],
    (colour, depth): (png::ColorType, png::BitDepth),
    file: &mut dyn Write,
    progress: &Progress,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(file, grid.size().width.into(), grid.size().height.into());
    encoder.set_color(colour);
    encoder.set_depth(depth);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(1 << 16)?;
    for row in grid.rows() {
        progress.pause().await?;
        rows.write_all(row.iter().map(&pixel).collect::<Vec<_>>().as_flattened())?;
    }
    rows.finish()?;
    Ok(writer.finish()?)
}
