//! `masume bench frames`: times the real window in each scene in turn.

use std::{
    collections::VecDeque,
    io::{self, Write},
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::PresentMode};
use masume_shell::{
    flow::{Request, Screen},
    game::{Games, Session},
};

/// Shaders are compiled and caches filled within so many frames of a scene's start.
const WARM_UP_FRAMES: u32 = 20;
const TIME_PER_SCENE: Duration = Duration::from_secs(4);

/// Something to time.
#[derive(Clone, Debug)]
pub struct Scene {
    /// What it is called in the results.
    pub name: String,
    /// What opens it. With none, nothing at all is drawn.
    pub opening: Option<Request>,
}

#[derive(Resource)]
struct Stopwatch {
    scenes: VecDeque<Scene>,
    frames: u32,
    frame_began: Instant,
    whole: Vec<Duration>,
    update: Vec<Duration>,
}

/// Times `scenes`, prints a line for each, and ends the program.
pub fn plugin(scenes: Vec<Scene>) -> impl Fn(&mut App) {
    move |app| {
        let scenes = scenes.clone().into();
        app.insert_resource(Stopwatch {
            scenes,
            frames: 0,
            frame_began: Instant::now(),
            whole: Vec::new(),
            update: Vec::new(),
        });
        app.add_systems(Startup, |mut window: Single<&mut Window>| window.present_mode = PresentMode::AutoNoVsync);
        app.add_systems(First, begin_frame).add_systems(Last, end_update);
    }
}

fn begin_frame(world: &mut World) {
    let mut watch = world.resource_mut::<Stopwatch>();
    let last_frame = std::mem::replace(&mut watch.frame_began, Instant::now()).elapsed();
    watch.frames += 1;
    let Some(scene) = watch.scenes.front().cloned() else { return };
    match (watch.frames, scene.opening) {
        (1, Some(opening)) => drop(world.write_message(opening)),
        (1, None) => world.resource_mut::<NextState<Screen>>().set(Screen::Starting),

        (2, _) => {
            let game = world
                .get_resource::<Session>()
                .and_then(|session| world.resource::<Games>().get(session.descriptor.id));
            game.copied().inspect(|game| (game.skip_to_mid_play)(world));
        }
        (..=WARM_UP_FRAMES, _) => watch.update.clear(),
        _ => watch.whole.push(last_frame),
    }
}

fn end_update(mut watch: ResMut<Stopwatch>, mut exits: MessageWriter<AppExit>) {
    let Stopwatch { scenes, frames, frame_began, whole, update } = &mut *watch;
    update.push(frame_began.elapsed());
    let Some(scene) = scenes.pop_front_if(|_| whole.iter().sum::<Duration>() >= TIME_PER_SCENE) else { return };
    let percentile = |times: &mut Vec<Duration>, percent: usize| {
        times.sort();
        times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0
    };
    let (p50, p99, update_p99) = (percentile(whole, 50), percentile(whole, 99), percentile(update, 99));
    let name = scene.name;
    let printed = writeln!(
        io::stdout(),
        r#"{{"scene":"{name}","p50_ms":{p50:.2},"p99_ms":{p99:.2},"update_p99_ms":{update_p99:.2}}}"#
    );
    (*frames, *whole) = (0, Vec::new());
    if scenes.is_empty() || printed.is_err() {
        exits.write(AppExit::Success);
    }
}
