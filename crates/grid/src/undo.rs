use serde::{Deserialize, Serialize};

/// What an editor can go back to, the latest last. Beyond `MOST` states, it forgets the oldest.
///
/// It serialises as a list.
///
/// ```
/// # use masume_grid::UndoStack;
/// let (mut earlier, mut undone) = (UndoStack::<char, 2>::default(), UndoStack::default());
/// "abc".chars().for_each(|letter| earlier.push(letter));
/// let mut now = 'd';
/// while earlier.restore(&mut now, &mut undone).is_some() {}
/// assert_eq!((now, undone.pop()), ('b', Some('c')));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UndoStack<T, const MOST: usize>(Vec<T>);

impl<T, const MOST: usize> Default for UndoStack<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MOST: usize> UndoStack<T, MOST> {
    /// Remembers `state` as the latest.
    pub fn push(&mut self, state: T) {
        self.0.push(state);
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    /// Takes out the latest state.
    pub fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }

    /// Puts the latest state, if there is one, in place of `now`, which goes to `opposite`. That is an undo or a redo.
    pub fn restore(&mut self, now: &mut T, opposite: &mut Self) -> Option<()> {
        self.pop().map(|state| opposite.push(std::mem::replace(now, state)))
    }

    /// Forgets every state.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Whether there is nothing to go back to.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The states, from the oldest.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}
