//! Times the real window on a virtual screen: start-up, opening a game, reloading, and the cost of resting.

#[cfg(target_os = "linux")]
#[path = "../tests/masume/desktop.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod desktop;

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark needs Linux, for Xvfb.");
}

#[cfg(target_os = "linux")]
fn main() {
    if std::env::args().any(|argument| argument == timing::BARE) {
        return timing::open_a_bare_window();
    }
    timing::starting();
    timing::opening();
    timing::reloading_and_resting();
}

#[cfg(target_os = "linux")]
mod timing {
    use std::{
        env, fs, thread,
        time::{Duration, Instant},
    };

    use bevy::prelude::*;
    use masume::games::GAMES;

    use crate::desktop::{Desktop, Process};

    /// Makes this program the baseline: Bevy's default plugins and a camera.
    pub const BARE: &str = "--bare";
    const RUNS: u8 = 7;
    const BACKGROUND: [u8; 3] = [0x10, 0x14, 0x1f];
    /// On the red tile of the launcher's emblem.
    const EMBLEM: (i16, i16) = (35, 53);

    pub fn open_a_bare_window() {
        let camera = |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off));
        let [red, green, blue] = BACKGROUND;
        App::new()
            .add_plugins(DefaultPlugins)
            .insert_resource(ClearColor(Color::srgb_u8(red, green, blue)))
            .add_systems(Startup, camera)
            .run();
    }

    fn time(work: impl FnOnce()) -> Duration {
        let began = Instant::now();
        work();
        began.elapsed()
    }

    fn report(what: &str, runs: u8, once: impl FnMut(u8) -> Duration) {
        let mut times: Vec<Duration> = (0..runs).map(once).collect();
        times.sort();
        println!("{what}: median {:.0?}, worst {:.0?}", times[times.len() / 2], times[times.len() - 1]);
    }

    fn shows_launcher(desktop: &Desktop) -> bool {
        let [red, green, _] = desktop.pixel(EMBLEM.0, EMBLEM.1);
        red > 200 && green < 150
    }

    pub fn starting() {
        let desktop = Desktop::new();
        let time_start = |mut command: std::process::Command, is_up: &dyn Fn() -> bool| {
            desktop.await_colour(5, 300, [0; 3]);
            let mut program = None;
            time(|| {
                program = Some(Process(command.spawn().unwrap()));
                desktop.until("the window", is_up);
            })
        };
        report("start to an empty Bevy window", RUNS, |_| {
            let mut bare = desktop.command_for(env::current_exe().unwrap());
            bare.arg(BARE);
            time_start(bare, &|| desktop.pixel(5, 300) != [0; 3])
        });
        report("start to launcher", RUNS, |_| time_start(desktop.command(), &|| shows_launcher(&desktop)));
    }

    /// Each is its first opening in that run of the program, with the how-to-play already seen.
    pub fn opening() {
        let desktop = Desktop::new();
        for game in &GAMES {
            let once = |_| {
                _ = fs::remove_dir_all(desktop.sandbox.data().join("saves"));
                let _program = desktop.start(&[]);
                thread::sleep(Duration::from_secs(2));
                let took = time(|| {
                    desktop.xdotool(&format!("key --delay 0 {}", game.key));
                    desktop.until("the game", || !shows_launcher(&desktop));
                });
                thread::sleep(Duration::from_millis(300));
                took
            };
            once(0);
            report(&format!("key to {}", game.entry.descriptor.id), RUNS, once);
        }
    }

    pub fn reloading_and_resting() {
        let desktop = Desktop::new();
        let program = desktop.start(&[]);
        let time_reloads = |scene: &str| {
            report(&format!("save to screen, {scene}"), 30, |shade| {
                thread::sleep(Duration::from_millis(400));
                time(|| {
                    desktop.sandbox.save_asset("theme.toml", format!("background = '#{:02x}2040'", shade * 8));
                    desktop.await_colour(5, 300, [shade * 8, 0x20, 0x40]);
                })
            });
        };
        let time_rest = |scene: &str| {
            // User and system time, in hundredths of a second.
            let busy = || -> f64 {
                let stat = fs::read_to_string(format!("/proc/{}/stat", program.0.id())).unwrap();
                stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum()
            };
            thread::sleep(Duration::from_secs(6));
            let before = busy();
            thread::sleep(Duration::from_secs(10));
            println!("at rest, {scene}: {:.1}% of a core", (busy() - before) / 10.0);
        };
        time_rest("launcher");
        time_reloads("launcher");
        desktop.xdotool("key 4 Return");
        time_rest("reversi, a person's turn");
        time_reloads("reversi");
        desktop.xdotool("key Escape");
        time_rest("paused");
    }
}
