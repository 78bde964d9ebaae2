//! Finds the parts of the screen in which two frames can differ.

use bevy::prelude::*;

/// How far ahead in the old frame a match is looked for. Missing one only costs some repainting.
const LOOKAHEAD: usize = 96;
/// Patches nearer than this are joined, since each costs draw calls of its own.
const NEAR: f32 = 12.0;
const MOST_PATCHES: usize = 24;

/// Separate rectangles, outside which painting `new` in order gives the same picture as painting `old` did.
///
/// Each thing comes with its bounds. There is no answer if the patches would cover more than `most_area`.
///
/// ```
/// # use bevy::prelude::*;
/// # use masume_shell::draw::damage;
/// let [left, right] = [0.0, 100.0].map(|x| Rect::new(x, 0.0, x + 10.0, 10.0));
/// let old = [(left, "red"), (right, "blue")];
/// assert_eq!(damage(&old, &[(left, "red"), (right, "green")], 500.0), Some(vec![right]));
/// assert_eq!(damage(&old, &[], 150.0), None);
/// ```
pub fn damage<T: PartialEq>(mut old: &[(Rect, T)], new: &[(Rect, T)], most_area: f32) -> Option<Vec<Rect>> {
    let mut patches = Vec::new();
    let mut spoil = |things: &[(Rect, T)]| things.iter().try_for_each(|thing| add(&mut patches, thing.0, most_area));
    for thing in new {
        // Matches keep their order, so what is matched is also covered by the same things as before.
        match old.iter().take(LOOKAHEAD).position(|earlier| earlier == thing) {
            Some(skipped) => {
                spoil(&old[..skipped])?;
                old = &old[skipped + 1..];
            }
            None => {
                spoil(std::slice::from_ref(thing))?;
                // A long run of things that only changed colour must not leave the match behind.
                old = if old.first().is_some_and(|earlier| earlier.0 == thing.0) { &old[1..] } else { old };
            }
        }
    }
    spoil(old)?;
    Some(patches)
}

fn add(patches: &mut Vec<Rect>, mut patch: Rect, most_area: f32) -> Option<()> {
    while let Some(index) = partner_of(patch, patches) {
        patch = patch.union(patches.swap_remove(index));
    }
    patches.push(patch);
    (patches.iter().copied().map(area).sum::<f32>() <= most_area).then_some(())
}

/// Which of `patches` must be joined with `patch`: one that is near it or, if there are too many, the cheapest.
fn partner_of(patch: Rect, patches: &[Rect]) -> Option<usize> {
    let near = patches.iter().position(|other| !other.intersect(patch.inflate(NEAR)).is_empty());
    let waste = |&index: &usize| (area(patches[index].union(patch)) - area(patches[index])) as u32;
    near.or_else(|| (0..patches.len()).filter(|_| patches.len() == MOST_PATCHES).min_by_key(waste))
}

fn area(rect: Rect) -> f32 {
    rect.size().element_product()
}

/// The parts of `patch` that are above, below and beside `hole`.
pub(super) fn outside(patch: Rect, hole: Rect) -> impl Iterator<Item = Rect> {
    let Rect { min, max } = patch;
    let [near, far] = [hole.min, hole.max].map(|corner| corner.clamp(min, max));
    let parts = [
        [min, max.with_y(near.y)],
        [min.with_y(far.y), max],
        [min.with_y(near.y), near.with_y(far.y)],
        [far.with_y(near.y), max.with_y(far.y)],
    ];
    let parts = if patch.intersect(hole).is_empty() { vec![[min, max]] } else { parts.to_vec() };
    parts.into_iter().map(|[min, max]| Rect { min, max }).filter(|part| !part.is_empty())
}
