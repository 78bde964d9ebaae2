//! Input, output and progress for headless commands.

use std::{
    fs::File,
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, BufReader, IsTerminal, Read, Write},
    num::NonZero,
    path::Path,
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

use atomic_write_file::AtomicWriteFile;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Fault, Source};

/// The most games that one command plays.
pub const MOST_GAMES: i64 = 1_000_000;

const LONGEST_LINE: usize = 4096;

fn unreadable(path: &Path, error: io::Error) -> Fault {
    Fault::new(&path.to_string_lossy(), format!("cannot be read: {error}"))
}

fn open(path: &Path) -> Result<Box<dyn Read>, Fault> {
    if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        Ok(Box::new(File::open(path).map_err(|error| unreadable(path, error))?))
    }
}

/// All of the file at `path` (`-` is standard input), unless it is longer than `most_bytes`.
pub fn read_input(path: &Path, most_bytes: u64) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    let is_too_long = path.metadata().is_ok_and(|file| file.len() > most_bytes)
        || open(path)?.take(most_bytes + 1).read_to_end(&mut bytes).map_err(|error| unreadable(path, error))? as u64
            > most_bytes;
    if is_too_long {
        return Err(Fault::new(
            &path.to_string_lossy(),
            format!("the file is larger than the limit of {} MiB", most_bytes >> 20),
        ));
    }
    Ok(bytes)
}

/// What `read` makes of the file at `path`, which is taken in as by [`read_input`].
pub fn read_source<T, E: From<Fault>>(
    path: &Path,
    most_bytes: u64,
    read: impl FnOnce(&Source) -> Result<T, E>,
) -> Result<T, E> {
    read(&Source { path: &path.to_string_lossy(), bytes: &read_input(path, most_bytes)?, builtin: None })
}

/// Makes the file at `path` from what `write` writes. If that fails, nothing is left of it and an older file stays.
pub fn write_output(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Fault> {
    let attempt = || {
        let mut file = io::BufWriter::with_capacity(1 << 16, AtomicWriteFile::open(path)?);
        write(&mut file)?;
        file.into_inner()?.commit()
    };
    attempt().map_err(|error| Fault::new(&path.to_string_lossy(), format!("cannot be written: {error}")))
}

/// Writes one line of `output` for each line of the file at `path` (`-` is standard input), passing over blank ones.
///
/// An answer is flushed before more input is awaited, so another program can hold a dialogue.
/// `answer` fails with a column and a cause, which ends the work.
pub fn answer_lines(
    path: &Path,
    output: &mut dyn Write,
    mut answer: impl FnMut(&str) -> Result<String, (usize, String)>,
) -> Result<(), Fault> {
    let name = path.to_string_lossy();
    let unreadable = |error| unreadable(path, error);
    let bytes = open(path)?;
    let mut input = BufReader::with_capacity(1 << 16, DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes));
    let mut output = io::BufWriter::new(output);

    let mut text = Vec::new();
    for line in 1.. {
        text.clear();
        let length = (&mut input).take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut text).map_err(unreadable)?;
        let fault = |(column, cause): (usize, String)| Fault { line, column, ..Fault::new(&name, cause) };
        let mut written = match String::from_utf8_lossy(&text) {
            _ if length == 0 => break,
            _ if length > LONGEST_LINE => {
                return Err(fault((1, format!("the line is longer than the limit of {LONGEST_LINE} bytes"))));
            }
            question if question.trim().is_empty() => Ok(()),
            question => writeln!(output, "{}", answer(&question).map_err(fault)?),
        };
        if !input.buffer().contains(&b'\n') {
            written = written.and_then(|()| output.flush());
        }
        match written {
            // The reader has had enough, as `head` does.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            other => other.map_err(|error| Fault::new("standard output", error))?,
        }
    }
    Ok(())
}

/// A seed for a command that was given none.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}

/// `value` rounded to one decimal place, for a report.
pub fn tenths(value: f64) -> f64 {
    (10.0 * value).round() / 10.0
}

/// Does `job` for each number up to `count`, with progress on a terminal. Results come in order.
///
/// There is a thread for each core, or `most_threads` if that is fewer.
pub fn on_all_cores<R: Send>(count: u32, most_threads: Option<NonZero<u8>>, job: impl Fn(u64) -> R + Sync) -> Vec<R> {
    let (next, is_watched) = (AtomicU64::new(0), io::stderr().is_terminal());
    let work = || {
        let numbers =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&number| number < count.into());
        let percent = |number: u64| 100 * number / u64::from(count);
        let shown = numbers.inspect(|&number| {
            if is_watched && percent(number + 1) > percent(number) {
                eprint!("\r{:3}%", percent(number));
            }
        });
        shown.map(|number| (number, job(number))).collect::<Vec<_>>()
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = most_threads.map_or(cores, |most| cores.min(most.get().into()));
    let mut results: Vec<(u64, R)> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    if is_watched {
        eprint!("\r    \r");
    }
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
