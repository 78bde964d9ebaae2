use std::{
    collections::BTreeMap,
    env,
    fmt::Display,
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    process,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use rand::SeedableRng;

use crate::Random;

/// Only a case that never ends takes this long.
const PATIENCE: Duration = Duration::from_secs(120);
/// More would only repeat themselves.
const MOST_PANICS: u32 = 300;

/// Tries so many `cases` from `make`, or as many as fit in `MASUME_FUZZ_SECONDS`. `MASUME_FUZZ_FROM` is the first
/// one's number. `attempt` says whether the case was accepted, and asserts all that should hold if it was.
///
/// # Panics
/// At the end, with one case for each kind of panic that there was, or if no case was accepted.
pub fn run<Case: Display>(
    cases: u64,
    mut make: impl FnMut(&mut Random) -> Case,
    mut attempt: impl FnMut(&Case, &mut Random) -> bool,
) {
    let setting = |name| env::var(name).ok().map(|text| text.parse::<u64>().expect("a whole number"));
    let (seconds, first) = (setting("MASUME_FUZZ_SECONDS"), setting("MASUME_FUZZ_FROM").unwrap_or(0));
    let (began, name) = (Instant::now(), thread::current().name().unwrap_or_default().to_owned());
    let (heartbeat, beats) = mpsc::sync_channel(1024);
    let watched = name.clone();
    thread::spawn(move || watch(&watched, &beats));

    let (mut tried, mut accepted, mut panics, mut findings) = (0, 0_u64, 0, BTreeMap::new());
    while panics < MOST_PANICS && seconds.map_or(tried < cases, |seconds| began.elapsed().as_secs() < seconds) {
        let number = first + tried;
        heartbeat.send(number).expect("the watch outlives the run");
        let mut random = Random::seed_from_u64(number);
        let case = make(&mut random);
        match panic::catch_unwind(AssertUnwindSafe(|| attempt(&case, &mut random))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(payload) => {
                let cause = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
                let kind: String =
                    cause.unwrap_or_default().chars().filter(|it| !it.is_ascii_digit()).take(60).collect();
                findings.entry(kind).or_insert_with(|| format!("case {number}: {}\n{case}", cause.unwrap_or_default()));
                panics += 1;
            }
        }
        tried += 1;
    }
    println!("{name}: {tried} cases, {accepted} accepted, {} s", began.elapsed().as_secs());
    assert!(findings.is_empty(), "{}", findings.into_values().collect::<Vec<_>>().join("\n\n"));
    assert!(accepted > 0, "no case was accepted, so only refusals were tested");
}

/// A thread that never ends cannot be stopped, so this ends the process.
fn watch(name: &str, beats: &Receiver<u64>) {
    let mut latest = 0;
    loop {
        match beats.recv_timeout(PATIENCE) {
            Ok(number) => latest = number,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                // `eprintln!` would be captured by the test runner, and lost.
                _ = writeln!(io::stderr(), "{name}: case {latest} never ends");
                process::exit(1);
            }
        }
    }
}
