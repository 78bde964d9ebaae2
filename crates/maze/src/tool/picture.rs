//! A maze as a PNG.

use std::io::{self, Write};

use crate::rules::Maze;

/// Wall, path, start and goal.
const PALETTE: [[u8; 3]; 4] = [[0x10, 0x14, 0x1f], [0xf4, 0xed, 0xdf], [0x4f, 0xc8, 0x78], [0xf4, 0x62, 0x5d]];
/// Cells are as many whole pixels wide as fit in this, and at least one.
const SIDE: usize = 1000;

pub(super) fn write(maze: &Maze, file: &mut dyn Write) -> io::Result<()> {
    let [width, height] = [maze.cells().size().width, maze.cells().size().height].map(usize::from);
    let scale = (SIDE / width.max(height)).max(1);
    let mut encoder = png::Encoder::new(file, (width * scale) as u32, (height * scale) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Two);
    encoder.set_palette(PALETTE.as_flattened());
    encoder.set_compression(png::Compression::Fast);

    let mut packed = Vec::new();
    for row in maze.cells().rows() {
        let mut line = vec![0; (width * scale).div_ceil(4)];
        for (x, &cell) in row.iter().flat_map(|cell| std::iter::repeat_n(cell, scale)).enumerate() {
            line[x / 4] |= (cell as u8) << (6 - 2 * (x % 4));
        }
        (0..scale).for_each(|_| packed.extend(&line));
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&packed)?;
    Ok(writer.finish()?)
}
