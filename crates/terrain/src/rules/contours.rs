//! Lines of equal height.

use masume_grid::{Direction, Pos};

use super::Heights;

/// The loops round all that is higher than `level`, clockwise, in columns and rows. They close along the edge of the land.
pub fn contours(heights: &Heights, level: f32) -> Vec<Vec<[f32; 2]>> {
    let is_high = |pos: Pos| heights.get(pos).is_some_and(|&height| height > level);
    let (mut loops, mut is_traced) = (Vec::new(), heights.map(|_| false));
    for (row, y) in heights.rows().zip(0..) {
        // Every loop passes the west side of some high point.
        let has_low_west = |&x: &usize| row[x] > level && (x == 0 || row[x - 1] <= level);
        for first in (0..row.len()).filter(has_low_west).map(|x| Pos::new(x as i32, y)) {
            let (mut line, mut pos, mut out) = (Vec::new(), first, Direction::West);
            while out != Direction::West || !std::mem::replace(&mut is_traced[pos], true) {
                let share = heights.get(pos + out).map_or(0.0, |&low| (heights[pos] - level) / (heights[pos] - low));
                line.push([pos.x as f32 + share * out.offset().0 as f32, pos.y as f32 + share * out.offset().1 as f32]);
                let ahead = pos + out.turned(2);
                (pos, out) = match (is_high(ahead), is_high(ahead + out)) {
                    (true, true) => (ahead + out, out.turned(-2)),
                    (true, false) => (ahead, out),
                    (false, _) => (pos, out.turned(2)),
                };
            }
            line.dedup();
            loops.extend((line.len() > 2).then_some(line));
        }
    }
    loops
}
