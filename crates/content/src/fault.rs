/// More faults of one kind than anyone would mend in one go; each costs another pass over the file.
pub(crate) const MOST_FAULTS: usize = 50;

/// What is wrong with a file, and where. It prints as `file:line:column: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}:{column}: {cause}")]
pub struct Fault {
    /// The file's path.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// What to mend, on one line.
    pub cause: String,
}

impl Fault {
    /// A fault of the file as a whole.
    pub fn new(file: &str, cause: impl ToString) -> Self {
        let cause = cause.to_string().lines().collect::<Vec<_>>().join("; ");
        Self { file: file.to_owned(), line: 1, column: 1, cause }
    }

    /// The same fault, placed at byte `offset` of `text`. An offset outside the text leaves it where it was.
    pub fn at(self, text: &str, offset: usize) -> Self {
        let Some(before) = text.get(..offset) else { return self };
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self { line: before.matches('\n').count() + 1, column: before[line_start..].chars().count() + 1, ..self }
    }

    /// `value`, unless there are `faults`.
    pub fn unless_any<T>(mut faults: Vec<Self>, value: T) -> Result<T, Vec<Self>> {
        faults.sort_by_key(|fault| (fault.line, fault.column));
        if faults.is_empty() { Ok(value) } else { Err(faults) }
    }
}

impl From<Fault> for Vec<Fault> {
    fn from(fault: Fault) -> Self {
        vec![fault]
    }
}
