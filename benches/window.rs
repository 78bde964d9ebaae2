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
    use std::{
        fs, thread,
        time::{Duration, Instant},
    };

    const SAVES: u8 = 30;
    let desktop = desktop::Desktop::new();
    let milliseconds = |began: Instant| began.elapsed().as_secs_f64() * 1000.0;
    let is_felt = |[red, green, _]: [u8; 3]| green > red.saturating_add(30);

    // The first start fills the driver's cache of compiled shaders, and shows the how-to-play.
    let first = desktop.start(&["play", "reversi"]);
    thread::sleep(Duration::from_secs(2));
    drop(first);
    desktop.await_colour(5, 300, [0; 3]);

    let began = Instant::now();
    let program = desktop.start(&[]);
    desktop.await_colour(5, 300, [0x10, 0x14, 0x1f]);
    println!("start to launcher: {:.0} ms", milliseconds(began));

    let time_reloads = |scene: &str| {
        let mut times: Vec<f64> = (0..SAVES)
            .map(|shade| {
                thread::sleep(Duration::from_millis(400));
                let began = Instant::now();
                desktop.sandbox.save_asset("theme.toml", format!("background = '#{:02x}2040'", shade * 8));
                desktop.await_colour(5, 300, [shade * 8, 0x20, 0x40]);
                milliseconds(began)
            })
            .collect();
        times.sort_by(f64::total_cmp);
        println!(
            "save to screen, {scene}: median {:.0} ms, worst {:.0} ms",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    };
    let time_rest = |scene: &str| {
        // User and system time, in hundredths of a second.
        let busy = || -> f64 {
            let stat = fs::read_to_string(format!("/proc/{}/stat", program.0.id())).unwrap();
            stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum()
        };
        thread::sleep(Duration::from_secs(4));
        let before = busy();
        thread::sleep(Duration::from_secs(10));
        println!("at rest, {scene}: {:.1}% of a core", (busy() - before) / 10.0);
    };
    time_reloads("launcher");
    time_rest("launcher");

    let began = Instant::now();
    desktop.xdotool("key --delay 0 4");
    desktop.until("the board", || is_felt(desktop.pixel(380, 55)));
    println!("key to reversi: {:.0} ms", milliseconds(began));
    time_rest("reversi, a person's turn");
    time_reloads("reversi");
    desktop.xdotool("key Escape");
    time_rest("paused");
}
