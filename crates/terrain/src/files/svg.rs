//! A land as lines: the coast, each contour above it, and the rivers and lakes.

use std::io::{self, Write};

use masume_content::Rgb;

use crate::rules::{CONTOUR_INTERVAL, Land, Progress, Recipe, Relief, contours};

pub(super) async fn write(land: &Land, recipe: &Recipe, file: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    let [width, height] = [land.heights.size().width - 1, land.heights.size().height - 1];
    let (sea, pen) = (recipe.bands.sea(), land.heights.span() / 1000.0);
    let colour = |height: f32| String::from(Rgb(recipe.colour_at(height).map(|part| part as u8)));
    writeln!(
        file,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" stroke-linejoin="round" stroke-linecap="round">"#
    )?;
    writeln!(
        file,
        r#"<rect id="ground" width="{width}" height="{height}" fill="{}"/>"#,
        colour(sea.unwrap_or(0.0) / 2.0)
    )?;

    let levels = (u8::from(sea.is_none())..).map(|number| sea.unwrap_or(0.0) + f32::from(number) * CONTOUR_INTERVAL);
    for level in levels.take_while(|&level| level < 0.999) {
        let (id, weight, ink) = if Some(level) == sea {
            ("coastline".to_owned(), 1.5, 0.8)
        } else {
            (format!("contour-{:.0}", level * 100.0), 0.6, 0.35)
        };
        progress.pause().await?;
        let loops = contours(&land.heights, level);
        if !loops.is_empty() {
            let fill = colour(level + CONTOUR_INTERVAL / 2.0);
            write!(
                file,
                r##"<path id="{id}" fill="{fill}" stroke="#000" stroke-opacity="{ink}" stroke-width="{:.3}" d=""##,
                weight * pen
            )?;
            write_loops(loops, file)?;
        }
    }
    if let Some(waters) = land.waters.as_ref().filter(|waters| !waters.rivers.is_empty()) {
        write!(
            file,
            r#"<path id="rivers" fill="none" stroke="{}" stroke-width="{:.3}" d=""#,
            String::from(recipe.look.river),
            2.0 * pen
        )?;
        waters
            .rivers
            .iter()
            .try_for_each(|river| write_line(river.iter().map(|pos| [pos.x as f32, pos.y as f32]), file))?;
        writeln!(file, r#""/>"#)?;
    }
    // Lakes go over the rivers, which cross them in straight lines.
    let lakes = land.waters.as_ref().map(|waters| contours(&waters.cover.map(|&cover| cover.into()), 127.0));
    if let Some(shores) = lakes.filter(|shores| !shores.is_empty()) {
        write!(file, r#"<path id="lakes" fill="{}" d=""#, String::from(recipe.look.river))?;
        write_loops(shores, file)?;
    }
    writeln!(file, "</svg>")
}

/// Ends a path with these loops.
fn write_loops(loops: Vec<Vec<[f32; 2]>>, file: &mut dyn Write) -> io::Result<()> {
    loops.into_iter().try_for_each(|line| write_line(line, file).and_then(|()| write!(file, "Z")))?;
    writeln!(file, r#""/>"#)
}

fn write_line(points: impl IntoIterator<Item = [f32; 2]>, file: &mut dyn Write) -> io::Result<()> {
    let hundredths = |place: f32| (place * 100.0).round() / 100.0;
    points.into_iter().enumerate().try_for_each(|(index, [x, y])| {
        write!(file, "{}{},{}", if index == 0 { 'M' } else { ' ' }, hundredths(x), hundredths(y))
    })
}
