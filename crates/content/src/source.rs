use std::{borrow::Cow, ops::Range};

use masume_grid::TextError;

use crate::Fault;

/// A file on its way to being read by a [`Format`](crate::Format).
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// Its path below the assets folder.
    pub path: &'a str,
    /// Its contents.
    pub bytes: &'a [u8],
    /// The built-in file that it overrides, which supplies whatever it leaves out.
    pub builtin: Option<&'a [u8]>,
}

impl<'a> Source<'a> {
    /// The contents as text: UTF-8, or UTF-16 with its byte-order mark.
    pub fn text(&self) -> Result<Cow<'a, str>, Fault> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(self.bytes);
        if malformed {
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            return Err(self.fault("this is not UTF-8 text; save the file as UTF-8").at(&text, offset));
        }
        Ok(text)
    }

    /// The contents as a drawing, which `parse` reads.
    pub fn drawing<T>(&self, parse: impl FnOnce(&str) -> Result<T, TextError>) -> Result<T, Fault> {
        parse(&self.text()?).map_err(|error| Fault { line: error.line, column: error.column, ..self.fault(error.kind) })
    }

    /// The built-in file that this one overrides.
    pub fn overridden(&self) -> Option<Self> {
        self.builtin.map(|bytes| Self { path: self.path, bytes, builtin: None })
    }

    /// A fault of the file as a whole.
    pub fn fault(&self, cause: impl ToString) -> Fault {
        Fault::new(self.path, cause)
    }

    /// A fault at the start of `span`, a range of bytes in [`Source::text`].
    pub fn fault_at(&self, span: Range<usize>, cause: impl ToString) -> Fault {
        let text = self.text().unwrap_or_default();
        let mut fault = self.fault(cause).at(&text, span.start);
        // These come from web pages and Japanese keyboards, and no editor shows them.
        if text.lines().nth(fault.line - 1).is_some_and(|line| line.contains(['\u{a0}', '\u{3000}'])) {
            fault.cause += " (this line has a no-break or full-width space in it)";
        }
        fault
    }
}
