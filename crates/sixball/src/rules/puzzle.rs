//! Set boards with fixed pieces and a goal.

use masume_content::{Bounded, Fault, Format, Source, Spanned};
use serde::{Deserialize, Serialize};

use super::{
    Board, Colour, Event, Move, Phase, Pose, Resolution, SAFE_ROWS, Shape, Side, Trio, Tuning, Well, rolls,
    well::{Conditions, Supply},
};

const MOST_PIECES: usize = 6;
/// The most drops that [`Problem::solve`] tries. It is enough for any puzzle of three pieces.
const NODE_BUDGET: u32 = 10_000_000;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Leave the well empty.
    ClearAll,
    /// Make a chain of at least this many links with one piece.
    Chain(Bounded<1, 9>),
    /// Make this shape.
    Make(Shape),
}

impl Goal {
    fn is_met(self, board: &Board, resolution: Resolution) -> bool {
        match self {
            Self::ClearAll => resolution.chain > 0 && board.occupied().is_empty(),
            Self::Chain(links) => i32::from(resolution.chain) >= links.get(),
            Self::Make(shape) => resolution.shapes[shape as usize] > 0,
        }
    }
}

/// A puzzle as its file sets it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// The balls at the start.
    pub board: Board,
    /// The pieces, in order.
    pub pieces: Vec<Trio>,
    /// What to do with them.
    pub goal: Goal,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProblemFile {
    board: Spanned<String>,
    pieces: Spanned<Vec<Spanned<String>>>,
    goal: Goal,
}

impl Format for Problem {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let file: ProblemFile = source.toml()?;
        let board: Board = source.drawing_in(&file.board, str::parse)?;
        let mut faults = Vec::new();
        let unsettled = rolls(&board, Side::Left).first().map(|roll| roll.strides[0].from);
        for (culprit, cause) in [
            (board.occupied().iter().find(|hex| hex.row >= SAFE_ROWS), "is above the limit line"),
            (unsettled, "is not at rest; `masume sixball settle` shows where it would go"),
            (board.judge().cleared.iter().next(), "would clear before the first piece"),
        ] {
            faults.extend(culprit.map(|hex| {
                let (ball, row) = (hex.x / 2 + 1, hex.row + 1);
                source.fault_at(
                    file.board.span(),
                    format!("the ball in place {ball} of row {row} from the floor {cause}"),
                )
            }));
        }
        if !(1..=MOST_PIECES).contains(&file.pieces.get_ref().len()) {
            faults.push(source.fault_at(file.pieces.span(), format!("a puzzle has 1 to {MOST_PIECES} pieces")));
        }
        let mut pieces = Vec::new();
        for letters in file.pieces.get_ref() {
            let colour_of =
                |letter: char| Colour::ALL.into_iter().find(|colour| colour.letter().eq_ignore_ascii_case(&letter));
            let colours: Option<Vec<Colour>> =
                letters.get_ref().chars().filter(|letter| !letter.is_whitespace()).map(colour_of).collect();
            match colours.and_then(|colours| colours.try_into().ok()) {
                Some(trio) => pieces.push(trio),
                None => faults.push(source.fault_at(letters.span(), "a piece is three of the letters R G B Y P")),
            }
        }
        Fault::unless_any(faults, Self { board, pieces, goal: file.goal })
    }
}

impl Problem {
    /// The fewest drops that reach the goal, if the search finds any.
    pub fn solve(&self) -> Option<Vec<Pose>> {
        let mut budget = NODE_BUDGET;
        (1..=self.pieces.len()).find_map(|count| self.search(self.board, &self.pieces[..count], &mut budget))
    }

    fn search(&self, board: Board, pieces: &[Trio], budget: &mut u32) -> Option<Vec<Pose>> {
        let (&trio, later) = pieces.split_first().filter(|_| *budget > 0)?;
        board.drops(trio).into_iter().find_map(|(pose, landing)| {
            *budget = budget.saturating_sub(1);
            let mut after = board;
            let resolution = after.land(&landing, trio);
            let rest = match () {
                () if after.overflows() => return None,
                () if self.goal.is_met(&after, resolution) => Vec::new(),
                () => self.search(after, later, budget)?,
            };
            Some([vec![pose], rest].concat())
        })
    }
}

/// A puzzle being played. Its pieces fall only when they are dropped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    problem: Problem,
    well: Well,
    /// The well as each piece so far came up, the present one last.
    history: Vec<Well>,
}

impl Puzzle {
    /// The start of `problem`.
    pub fn new(problem: Problem) -> Self {
        let well = Well::set_up(problem.board, &problem.pieces);
        Self { problem, history: vec![well.clone()], well }
    }

    /// What was set.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The well.
    pub fn well(&self) -> &Well {
        &self.well
    }

    /// Whether the goal has been reached.
    pub fn is_solved(&self) -> bool {
        *self.well.phase() == Phase::Falling && self.problem.goal.is_met(self.well.board(), self.well.chain())
    }

    /// Whether nothing can be done but to undo.
    pub fn is_failed(&self) -> bool {
        *self.well.phase() == Phase::Lost
            || (*self.well.phase() == Phase::Falling && self.well.piece().is_none() && !self.is_solved())
    }

    /// Whether a piece has been dropped.
    pub fn can_undo(&self) -> bool {
        self.well.tally().pieces > 0
    }

    /// What is left of it, as a problem of its own.
    pub fn remainder(&self) -> Problem {
        let pieces = self.well.piece().map(|piece| piece.trio).into_iter().chain(self.well.next()).collect();
        Problem { board: *self.well.board(), pieces, goal: self.problem.goal }
    }

    /// Whether a puzzle that was read from a file can be played, and undone to its start.
    pub(super) fn is_sound(&self) -> bool {
        let is_ready_for = |(well, piece): (&Well, u32)| {
            well.is_sound(Supply::Set) && *well.phase() == Phase::Falling && well.tally().pieces == piece
        };
        let has_first_piece = |well: &Well| well.piece().is_some() || well.tally().pieces > 0;
        self.well.is_sound(Supply::Set)
            && has_first_piece(&self.well)
            && self.history.first().is_some_and(has_first_piece)
            && self.history.iter().zip(0..).all(is_ready_for)
            && self.history.len() - usize::from(*self.well.phase() == Phase::Falling)
                == self.well.tally().pieces as usize
    }

    fn conditions(tuning: &Tuning) -> Conditions<'_> {
        Conditions { tuning, rows_per_minute: 0, colours: 5, level: 1 }
    }

    pub(super) fn handle(&mut self, action: Move, tuning: &Tuning, events: &mut Vec<Event>) {
        if !self.is_solved() {
            self.well.handle(action, Self::conditions(tuning), events);
        }
    }

    pub(super) fn tick(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        let was_resolving = *self.well.phase() != Phase::Falling;
        self.well.tick(Self::conditions(tuning), events);
        if was_resolving && *self.well.phase() == Phase::Falling {
            self.history.push(self.well.at_a_standstill());
        }
    }

    pub(super) fn undo(&mut self) -> Event {
        let Some(before) = self.well.tally().pieces.checked_sub(1) else { return Event::NothingToUndo };
        self.history.truncate(before as usize + 1);
        self.well = self.history[before as usize].clone();
        Event::Undone
    }
}
