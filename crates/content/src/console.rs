//! Input and progress for headless commands.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read, Write},
    path::Path,
    sync::atomic::{AtomicU64, Ordering},
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::Fault;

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

/// Shows how far a long job has come, if standard error is a terminal. It is wiped when dropped.
pub struct Progress {
    done: AtomicU64,
    total: u64,
}

impl Progress {
    /// A job of `total` steps.
    pub fn new(total: u64) -> Self {
        Self { done: AtomicU64::new(0), total }
    }

    /// Counts one step, from any thread.
    pub fn advance(&self) {
        let before = self.done.fetch_add(1, Ordering::Relaxed);
        let percent = 100 * (before + 1) / self.total;
        if percent > 100 * before / self.total && io::stderr().is_terminal() {
            eprint!("\r{percent:3}%");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if io::stderr().is_terminal() {
            eprint!("\r    \r");
        }
    }
}
