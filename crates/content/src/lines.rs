//! Line-by-line input for headless commands.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::Fault;

const LONGEST_LINE: usize = 4096;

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
    let unreadable = |error| Fault::new(&name, format!("cannot be read: {error}"));
    let bytes: Box<dyn Read> =
        if name == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path).map_err(unreadable)?) };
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
