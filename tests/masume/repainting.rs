//! Painting only what has changed gives the same picture as painting all of it.

use bevy::prelude::*;
use masume_shell::draw::damage;
use proptest::prelude::*;

use crate::desktop::Desktop;

const SIDE: u8 = 60;

/// All that covers a pixel, in order.
fn stack_at(things: &[(Rect, u8)], pixel: Vec2) -> Vec<u8> {
    things.iter().filter(|thing| thing.0.contains(pixel)).map(|thing| thing.1).collect()
}

fn frames() -> impl Strategy<Value = [Vec<(Rect, u8)>; 2]> {
    let thing = (0..SIDE, 0..SIDE, 1..9_u8, 1..9_u8, 0..3_u8).prop_map(|(x, y, width, height, colour)| {
        (Rect::new(x.into(), y.into(), (x + width).into(), (y + height).into()), colour)
    });
    let edits = prop::collection::vec((0..4_u8, 0..20_usize, 0..20_usize, thing.clone()), 0..4);
    (prop::collection::vec(thing, 24), edits).prop_map(|(old, edits)| {
        let mut new = old.clone();
        for (kind, here, there, thing) in edits {
            match kind {
                0 => drop(new.remove(here)),
                1 => new.insert(here, thing),
                2 => new.swap(here, there),
                _ => new[here].1 = thing.1,
            }
        }
        [old, new]
    })
}

proptest! {
    #[test]
    fn every_pixel_that_differs_is_in_exactly_one_patch([old, new] in frames()) {
        let patches = damage(&old, &new, f32::INFINITY).unwrap();
        prop_assert_eq!(patches.is_empty(), old == new);
        for pixel in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| Vec2::new(x.into(), y.into()) + 0.5)) {
            let covering = patches.iter().filter(|patch| patch.contains(pixel)).count();
            prop_assert!(covering == 1 || (covering == 0 && stack_at(&old, pixel) == stack_at(&new, pixel)));
        }
    }
}

#[test]
fn a_patched_window_has_the_pixels_of_a_whole_one() {
    let plays = [
        ("polyomino", "key Return space Right Down Left sleep 2 key F6"),
        ("sixball", "key Return Left Up Return sleep 1 key Right Return sleep 1 key F6"),
        ("reversi", "key Return keydown f sleep 2 key n space sleep 2 keyup f key n n F6"),
        ("maze", "key Return Up Up Left Up sleep 1 key F6 Escape sleep 1 key Escape"),
        ("terrain", "key Return sleep 2 key Tab Down Down Tab keydown Left sleep 1 keyup Left sleep 1 key F6"),
    ];
    for (game, keys) in plays {
        let desktop = Desktop::new();
        // At this size a point is not a whole number of pixels.
        let _program = desktop.start(&["play", game, "--seed", "1", "--window", "900x590"]);
        desktop.xdotool(keys);
        let patched = desktop.still_picture();
        // Any reloaded file has everything painted again.
        desktop.sandbox.save_asset("theme.toml", "# No change.");
        desktop.await_log("reloaded theme.toml");
        let differing = patched.iter().zip(desktop.still_picture()).filter(|&(&a, b)| a != b).count();
        assert_eq!(differing, 0, "{game}");
    }
}

#[test]
fn many_small_changes_are_joined_into_few_patches() {
    let dot = |index: u8| Rect::from_center_size(Vec2::new((index % 10).into(), (index / 10).into()) * 40.0, Vec2::ONE);
    let dots: Vec<_> = (0..60).map(|index| (dot(index), ())).collect();
    let patches = damage(&[], &dots, 40_000.0).unwrap();
    assert!(patches.len() <= 24);
    assert!(dots.iter().all(|dot| patches.iter().filter(|patch| patch.contains(dot.0.center())).count() == 1));
}
