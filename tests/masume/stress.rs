//! The real window, badly treated.

use std::fs;

use masume_polyomino::{play::scene::Scene, rules::Polyomino};
use masume_shell::{flow::Request, testing::Sandbox};

use crate::desktop::Desktop;

const BACKGROUND: [u8; 3] = [0x10, 0x14, 0x1f];
const WINDOW: &str = "search --name Masume";

fn assert_unharmed(desktop: &Desktop) {
    assert!(!desktop.log().contains("ERROR") && !desktop.log().contains("panicked"), "{}", desktop.log());
}

#[test]
fn it_follows_any_size_and_comes_back_from_being_minimised() {
    let desktop = Desktop::of_size(3840, 2160);
    let _program = desktop.start(&[]);
    // The maze has a camera of its own, whose viewport must never reach outside the window.
    for (keys, sizes) in [
        ("key 3 Return", [(1, 1), (3840, 2160), (321, 900)]),
        ("key Escape Up Return 4 Return", [(3840, 2160), (7, 2000), (640, 480)]),
    ] {
        desktop.xdotool(keys);
        for (width, height) in sizes {
            desktop.xdotool(&format!("{WINDOW} windowsize --sync {width} {height}"));
            desktop.await_colour(width - 1, height - 1, BACKGROUND);
        }
        desktop.xdotool(&format!("{WINDOW} windowunmap --sync"));
        desktop.await_colour(1, 1, [0; 3]);
        desktop.xdotool(&format!("{WINDOW} windowmap --sync windowfocus --sync"));
        desktop.await_colour(1, 1, BACKGROUND);
    }
    desktop.await_log("entered reversi");
    assert_unharmed(&desktop);
}

#[test]
fn at_scale_factor_2_a_drag_lands_where_it_is_seen_and_lost_focus_ends_it() {
    let twins_sandbox = Sandbox::default();
    let mut twin = crate::launch(&twins_sandbox);
    twin.request(Request::New("polyomino", Some(5)));
    twin.until("a minion", |twin| twin.game::<Polyomino>().canvas(1).is_some());
    let (game, desktop) = (twin.game::<Polyomino>(), Desktop::of_size(2560, 1440));
    let path = game.canvas(1).unwrap().0.solution();
    let go_to = |step: usize| {
        let at = (2.0 * twin.on_board(Scene::WIDE.minion_plot(game, 1).unwrap().centre_of(path[step]))).as_ivec2();
        format!("mousemove {} {}", at.x, at.y)
    };
    let stroke = || desktop.saved::<Polyomino>().and_then(|game| Some(game.canvas(1)?.1.path().to_vec()));

    let _program =
        desktop.spawn(desktop.command().env("WINIT_X11_SCALE_FACTOR", "2").args(["play", "polyomino", "--seed", "5"]));
    desktop.xdotool("key Return");
    desktop.await_colour(2559, 1439, BACKGROUND);
    desktop.until("the help to close", || {
        desktop.saved::<Polyomino>().is_some_and(|saved| saved.battle().unwrap().tally().ticks > 0)
    });
    desktop.xdotool(&format!("{} mousedown 1 {}", go_to(0), go_to(1)));
    desktop.until("a stroke", || stroke().as_deref() == Some(&path[..2]));

    desktop.take_focus_away();
    desktop.still_picture();
    desktop.xdotool(&format!("mouseup 1 {WINDOW} windowfocus --sync {}", go_to(2)));
    let before = desktop.saved::<Polyomino>();
    desktop.until("play to go on", || desktop.saved::<Polyomino>() != before);
    assert_eq!(stroke().as_deref(), Some(&path[..2]), "the stroke stays, and no longer follows the pointer");
    assert_unharmed(&desktop);
}

#[test]
fn it_keeps_up_with_a_hundred_saves_and_with_a_folder_that_goes_and_comes() {
    let desktop = Desktop::new();
    let _program = desktop.start(&["play", "sixball", "--demo"]);
    let save = |shade: u8| desktop.sandbox.save_asset("theme.toml", format!("background = '#{shade:02x}2040'"));
    for shade in 1..=100 {
        save(shade);
        std::thread::sleep(std::time::Duration::from_millis(8));
    }
    desktop.await_colour(5, 300, [100, 0x20, 0x40]);
    fs::remove_dir_all(desktop.sandbox.assets()).unwrap();
    desktop.await_colour(5, 300, BACKGROUND);
    save(200);
    desktop.await_colour(5, 300, [200, 0x20, 0x40]);
    assert!(!desktop.log().contains("rejected"));
    assert_unharmed(&desktop);
}
