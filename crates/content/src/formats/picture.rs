use std::io::Cursor;

use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use crate::{Fault, Format, Source};

const LONGEST_SIDE: u32 = 2048;

/// A PNG image.
pub struct Picture(pub RgbaImage);

impl Format for Picture {
    const MAX_BYTES: u64 = 16 * 1024 * 1024;

    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let mut limits = Limits::default();
        limits.max_image_width = Some(LONGEST_SIDE);
        limits.max_image_height = Some(LONGEST_SIDE);
        let mut reader = ImageReader::with_format(Cursor::new(source.bytes), ImageFormat::Png);
        reader.limits(limits);
        let image = reader.decode().map_err(|error| match error {
            ImageError::Limits(_) => {
                source.fault(format!("the image is larger than the limit of {LONGEST_SIDE} pixels a side"))
            }
            error => source.fault(format!("this is not a whole PNG image: {error}")),
        })?;
        Ok(Self(image.into_rgba8()))
    }
}
