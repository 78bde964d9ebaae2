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
    while let Some(index) = patches.iter().position(|other| !other.intersect(patch.inflate(NEAR)).is_empty()) {
        patch = patch.union(patches.swap_remove(index));
    }
    patches.push(patch);
    let area: f32 = patches.iter().map(|patch| patch.size().element_product()).sum();
    (patches.len() <= MOST_PATCHES && area <= most_area).then_some(())
}
