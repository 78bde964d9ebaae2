//! Finds a way through a floor that meets no warden. Wardens move, so this is a search through place and time.

use masume_grid::Pos;

use super::{Floor, Thing, warden::meet};

/// Where to be after each beat: first to each key in turn, and then to the goal.
pub(super) fn find(floor: &Floor) -> Option<Vec<Pos>> {
    let keys = floor.things.iter().filter(|(_, thing)| matches!(thing, Thing::Key(_))).map(|&(pos, _)| pos);
    let mut passage = vec![floor.maze.start()];
    for (keys, target) in (0..).zip(keys.chain([floor.maze.goal()])) {
        passage.extend(leg(floor, keys, &passage, target)?);
    }
    Some(passage.split_off(1))
}

/// The quickest way on from the end of `so_far` to `target`.
fn leg(floor: &Floor, keys: u8, so_far: &[Pos], target: Pos) -> Option<Vec<Pos>> {
    // For each cell that can be entered, the last beat at which it could be reached.
    let mut reached = floor.maze.cells().map(|cell| cell.is_open().then_some(0));
    floor.things.iter().filter(|(_, thing)| thing.lock(keys).is_some()).for_each(|&(pos, _)| reached[pos] = None);
    // For each beat, every cell that can be stood on then, with the index of where one stood before.
    let mut layers = vec![vec![(*so_far.last()?, 0)]];
    for beat in (so_far.len() as u32..).take(reached.size().area()) {
        let strides: Vec<_> = floor.wardens.iter().map(|warden| warden.stride(beat - 1)).collect();
        let mut layer = Vec::new();
        for (index, &(from, _)) in layers.last()?.iter().enumerate() {
            for to in floor.maze.ways_from(from).map(|way| from + way).chain([from]) {
                if reached[to].is_some_and(|last| last < beat)
                    && !strides.iter().any(|&stride| meet(stride, [from, to]))
                {
                    reached[to] = Some(beat);
                    layer.push((to, index));
                }
            }
        }
        let found = layer.iter().position(|&(pos, _)| pos == target);
        layers.push(layer);
        if let Some(last) = found {
            let back =
                |index: &mut usize, layer: &Vec<(Pos, usize)>| Some(layer[std::mem::replace(index, layer[*index].1)].0);
            let mut leg: Vec<Pos> = layers[1..].iter().rev().scan(last, back).collect();
            leg.reverse();
            return Some(leg);
        }
    }
    None
}
