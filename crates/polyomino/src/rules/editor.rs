//! Drawing a boss.

use masume_grid::{Corners, Pos, UndoStack};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{Action, Drawing, Event, Fragment, Random, Refusal, check_random};

const MOST_UNDOS: usize = 100;

/// The whole state of the editor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Editor {
    drawing: Drawing,
    corners: Corners,
    /// Whether the present sweep fills cells or empties them.
    is_filling: bool,
    /// The drawing before each change, the latest last.
    history: UndoStack<Drawing, MOST_UNDOS>,
    #[serde(default, skip_serializing_if = "UndoStack::is_empty")]
    undone: UndoStack<Drawing, MOST_UNDOS>,
    random: Random,
}

impl Editor {
    /// An editor that starts from `boss`, or from nothing.
    pub fn new(boss: Option<&Drawing>, seed: u64) -> Self {
        let drawing = boss.map_or_else(|| Drawing::from_fn(Drawing::LIMIT, |_| false), Drawing::centred);
        Self {
            drawing,
            corners: Corners::Tight,
            is_filling: true,
            history: UndoStack::default(),
            undone: UndoStack::default(),
            random: Random::seed_from_u64(seed),
        }
    }

    /// What has been drawn.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// The rule by which its outlines are shown.
    pub fn corners(&self) -> Corners {
        self.corners
    }

    /// Its polyominoes.
    pub fn fragments(&self) -> Vec<Fragment> {
        Fragment::all_in(&self.drawing, self.corners)
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Whether there is a change to make again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Carries out an action.
    pub fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let before = (self.drawing.clone(), self.corners);
        match action {
            Action::BeginSweep(pos) => {
                self.is_filling = !self.drawing.has(pos);
                self.replace(self.swept(pos));
            }
            Action::Sweep(pos) => self.drawing = self.swept(pos),
            Action::Clear => self.replace(Drawing::from_fn(Drawing::LIMIT, |_| false)),
            Action::Randomise => {
                let creature = Drawing::generate(Drawing::LIMIT, &mut self.random);
                self.replace(creature);
            }
            Action::SwitchCorners => {
                self.corners = if self.corners == Corners::Tight { Corners::Wide } else { Corners::Tight }
            }
            Action::Open(sheet) => self.replace(sheet.into()),
            Action::Undo => self.history.restore(&mut self.drawing, &mut self.undone).ok_or(Refusal::NothingToUndo)?,
            Action::Redo => self.undone.restore(&mut self.drawing, &mut self.history).ok_or(Refusal::NothingToRedo)?,
            _ => {}
        }
        if before.0 != self.drawing && !matches!(action, Action::Undo | Action::Redo) {
            self.undone.clear();
        }
        events.extend((before != (self.drawing.clone(), self.corners)).then_some(Event::Edited));
        Ok(())
    }

    pub(super) fn check(&self) -> Result<(), String> {
        check_random(&self.random)
    }

    fn swept(&self, cell: Pos) -> Drawing {
        Drawing::from_fn(Drawing::LIMIT, |pos| if pos == cell { self.is_filling } else { self.drawing.has(pos) })
    }

    fn replace(&mut self, drawing: Drawing) {
        if drawing != self.drawing {
            self.history.push(std::mem::replace(&mut self.drawing, drawing));
        }
    }
}
