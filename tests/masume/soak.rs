//! Each game under its bot and under random input, between pauses, reloads, saves, other games and changes of window.
//!
//! `MASUME_SOAK_TICKS` makes it longer. It then watches memory too, so run it with `--test-threads 1`.

use std::{
    alloc::System,
    env,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use bevy_egui::EguiContext;
use cap::Cap;
use masume::games::GAMES;
use masume_fuzz::Random;
use masume_shell::{
    Game,
    clock::{Clock, TICK},
    flow::Request,
    store::Disk,
    testing::{Harness, Sandbox},
    text::Translator,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::monkey::{any_input, assert_can_be_saved, for_each_game, look_at_any_dialog, start_any};

const TICKS_PER_FRAME: u32 = 6;
const ROUNDS: u64 = 5;
const LONGEST_ROUND: u64 = 12_000;
/// The room for entities that Bevy may make. It is far more than the sparks of the largest chain need.
const MOST_ENTITIES: u32 = 4096;
/// Master thinks on another thread, so only a game that is stuck stands still this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// It counts the bytes in use. What is resident would follow the allocator's moods.
#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

for_each_game!(bot, by_bot);
for_each_game!(random, by_random_input);

/// How many ticks the clock has given.
#[derive(Resource, Default)]
struct Elapsed(u64);

fn by_bot<G: Game>(_: fn(&mut App)) {
    soak::<G>(|app, _| {
        app.set_autopilot(true);
        let (before, began) = (app.game::<G>().clone(), Instant::now());
        app.frames(10);
        // Only ticks that move the game on are counted. The bot has nothing to do in an editor.
        let is_settled =
            |app: &Harness| app.session().ending.is_some() || (!app.session().has_records && before.is_waiting());
        while *app.game::<G>() == before && !is_settled(app) {
            assert!(began.elapsed() < PATIENCE, "stuck at {before:?}");
            app.update();
        }
        (*app.game::<G>() != before).then_some(10 * u64::from(TICKS_PER_FRAME))
    });
}

fn by_random_input<G: Game>(_: fn(&mut App)) {
    soak::<G>(|app, random| {
        let before = app.get::<Elapsed>().0;
        // Random input alone would never see a late game.
        if random.random_ratio(1, 25) {
            app.set_autopilot(random.random_ratio(1, 3));
        }
        any_input::<G>(app, random);
        Some(app.get::<Elapsed>().0 - before)
    });
}

#[test]
fn the_ids_of_a_left_screen_are_used_again() {
    let sandbox = Sandbox::default();
    let mut app = crate::in_reversi(&sandbox);
    let mut ids_after = |restarts| {
        (0..restarts).for_each(|_| app.request(Request::Restart));
        app.world().entities().len()
    };
    assert_eq!(ids_after(20), ids_after(200));
}

/// `play` plays a little and gives the ticks that it took, or `None` when there is no more to play in this run.
fn soak<G: Game>(mut play: impl FnMut(&mut Harness, &mut Random) -> Option<u64>) {
    let long = env::var("MASUME_SOAK_TICKS").ok().map(|ticks| ticks.parse::<u64>().unwrap());
    let wanted = long.unwrap_or(10_000);
    let (sandbox, mut random) = (Sandbox::default(), Random::seed_from_u64(wanted));
    let mut app = crate::launch(&sandbox);
    app.set_frame_length(TICK * TICKS_PER_FRAME);
    app.init_resource::<Elapsed>()
        .add_systems(Last, |clock: Res<Clock>, mut elapsed: ResMut<Elapsed>| elapsed.0 += u64::from(clock.ticks()));

    let at_first = holdings(&mut app);
    let (mut ticks, mut kilobytes) = (0, Vec::new());
    while ticks < wanted {
        start_any::<G>(&mut app, &mut random);
        let end = ticks + LONGEST_ROUND.min(wanted / ROUNDS);
        while ticks < end
            && let Some(played) = play(&mut app, &mut random)
        {
            ticks += played;
            if random.random_ratio(1, 20) {
                disturb::<G>(&mut app, &sandbox, &mut random);
            }
            assert_eq!(app.game::<G>().check(), Ok(()), "after {ticks} ticks: {:?}", app.game::<G>());
            assert!(app.world().entities().len() <= MOST_ENTITIES, "after {ticks} ticks");
        }
        assert_can_be_saved::<G>(&app);
        assert_eq!(holdings(&mut app), at_first, "entities, meshes and images after {ticks} ticks");
        kilobytes.push((HEAP.allocated() - glyph_bytes(&mut app)) >> 10);
    }
    assert_eq!(app.get::<Translator>().failed(), default());
    let stored = walkdir::WalkDir::new(sandbox.data()).into_iter().flatten();
    assert_eq!(stored.filter(|file| file.file_name().to_string_lossy().contains("damaged")).count(), 0);

    // Caches fill and are emptied, and a stretch may miss a trough or a peak. A leak raises both.
    let ends = |quarter: usize| {
        let stretch = kilobytes.iter().skip(kilobytes.len() * quarter / 4).take(kilobytes.len() / 4);
        Some([*stretch.clone().min()?, *stretch.max()?])
    };
    if let (Some(_), Some(early), Some(late)) = (long, ends(1), ends(3)) {
        println!(
            "{ticks} ticks in {} runs; least and most KiB in use: {early:?} early and {late:?} late",
            kilobytes.len()
        );
        assert!(late[0] <= early[0] + early[0] / 5 || late[1] <= early[1] + early[1] / 50, "{kilobytes:?}");
    }
}

fn disturb<G: Game>(app: &mut Harness, sandbox: &Sandbox, random: &mut Random) {
    let id = G::DESCRIPTOR.id;
    match random.random_range(0..6) {
        0 => look_at_any_dialog(app, id, random),
        1 => sandbox.save_asset("theme.toml", format!("background = \"#1014{:02}\"", random.random_range(0..99))),
        2 => {
            let size = Vec2::new(random.random_range(320.0..1400.0), random.random_range(240.0..900.0));
            app.edit_window(|window| window.resolution.set(size.x, size.y));
        }
        3 => [false, true].into_iter().for_each(|is_focused| app.edit_window(|window| window.focused = is_focused)),
        4 => [Request::Leave, Request::Play(id)].into_iter().for_each(|request| app.request(request)),
        _ => {
            app.request(Request::Play(GAMES.choose(random).unwrap().entry.descriptor.id));
            app.frames(3);
            app.request(Request::Play(id));
        }
    }
}

/// egui's atlas of glyphs doubles whenever it fills, up to a limit, and that may come late enough to look like a leak.
fn glyph_bytes(app: &mut Harness) -> usize {
    /// In egui, in `bevy_egui` and among the images.
    const COPIES: usize = 3;
    let mut contexts = app.world_mut().query::<&mut EguiContext>();
    let mut context = contexts.single_mut(app.world_mut()).unwrap();
    let pixels: usize = context.get_mut().fonts(|fonts| fonts.font_image_size().iter().product());
    COPIES * pixels * size_of::<[u8; 4]>()
}

/// What is left at the launcher.
fn holdings(app: &mut Harness) -> [usize; 3] {
    app.request(Request::Leave);
    // Sounds ring on for a moment.
    app.frames(30);
    drop(app.world_mut().resource_mut::<Disk>().now());
    [app.entity_count(), app.get::<Assets<Mesh>>().len(), app.get::<Assets<Image>>().len()]
}
