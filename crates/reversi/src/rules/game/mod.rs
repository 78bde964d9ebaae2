//! A sitting at the board: whose turn it is, the computers' pace, passes and the score.

mod editor;
mod history;
mod messages;
mod rounds;
mod seat;
mod transcript;

pub use editor::{Edit, Editor, Symmetry};
pub use messages::{Action, Event, Phase, Refusal};
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use self::rounds::Match;
pub use self::{
    history::Review,
    seat::{Occupant, Seat},
    transcript::{Transcript, TranscriptError},
};
use super::{Bonus, Candidate, Character, Player, Position, Random, Search, Square, Stage};

/// Ticks that a computer waits before choosing, so that the last move can be followed.
const THINKING_TICKS: u16 = 30;
/// Further ticks for each pass, so that its announcement can be read.
const PASS_TICKS: u16 = 45;
/// Ticks that a computer's cursor takes to reach its square.
const AIMING_TICKS: u16 = 22;

/// The whole state of a game, of a match of several, or of the stage editor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reversi {
    stage: Stage,
    seats: Vec<Seat>,
    position: Position,
    phase: Phase,
    /// Each move so far, with the position it was made in.
    history: Vec<(Position, Square)>,
    /// Moves taken back, the next one last.
    undone: Vec<Square>,
    random: Random,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_bonus: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<Match>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Review>,
    #[serde(skip_serializing_if = "Option::is_none")]
    editor: Option<Editor>,
}

impl Reversi {
    /// A new game on `stage`, with `seat_of` each of its players.
    pub fn new(stage: Stage, seat_of: impl FnMut(Player) -> Seat, seed: u64) -> Self {
        let position = stage.start();
        let mut game = Self {
            seats: position.players().players().map(seat_of).collect(),
            stage,
            position,
            phase: Phase::Over,
            history: Vec::new(),
            undone: Vec::new(),
            random: Random::seed_from_u64(seed),
            has_bonus: false,
            rounds: None,
            review: None,
            editor: None,
        };
        game.begin_turn(&mut Vec::new());
        game
    }

    /// The same game, scored with its stage's seat bonus.
    #[must_use]
    pub fn with_bonus(self) -> Self {
        Self { has_bonus: true, ..self }
    }

    /// The same game as the first round of a match.
    #[must_use]
    pub fn into_match(self) -> Self {
        Self { rounds: Some(Match::default()), ..self }
    }

    /// The stage editor, with `stage` on its bench.
    pub fn editing(stage: Stage) -> Self {
        Self { editor: Some(Editor::new(stage.start())), ..Self::new(stage, |_| Seat::Person, 0) }
    }

    /// The board on show: that of the game, of an earlier turn in a review, or of the editor.
    pub fn position(&self) -> &Position {
        match (&self.editor, self.review) {
            (Some(editor), _) => editor.draft(),
            (_, Some(review)) => self.position_after(review.shown),
            _ => &self.position,
        }
    }

    /// The stage being played.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The stage editor, if that is what this is.
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// The seats, in order of play.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The seat of `player`. One that the editor has added is a person's.
    pub fn seat(&self, player: Player) -> Seat {
        self.seats.get(player.index()).copied().unwrap_or(Seat::Person)
    }

    /// The players of the game, in order.
    pub fn players(&self) -> impl Iterator<Item = Player> + use<> {
        self.position.players().players()
    }

    /// The players whose seats hold people.
    pub fn people(&self) -> impl Iterator<Item = Player> {
        self.players().filter(|&player| self.seat(player) == Seat::Person)
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        if self.review.is_some() || self.editor.is_some() { Phase::Aside } else { self.phase }
    }

    /// The discs that each seat is given.
    pub fn bonus(&self) -> Bonus {
        if self.has_bonus { self.stage.bonus() } else { Bonus::NONE }
    }

    /// The discs that `player` has in the game, and has had at the end of earlier rounds.
    pub fn discs_won(&self, player: Player) -> u32 {
        self.position.discs(player).len() + self.carried_over(player).sum::<u32>()
    }

    /// What decides the game: those discs and the bonus.
    pub fn score(&self, player: Player) -> u32 {
        self.discs_won(player) + self.bonus().of(player)
    }

    /// Those with the best score. At the end, one leader is the winner and several have drawn.
    pub fn leaders(&self) -> Vec<Player> {
        self.position.players().leaders(|player| self.score(player)).collect()
    }

    /// Whether nobody can move, and no round is to come.
    pub fn is_finished(&self) -> bool {
        self.phase == Phase::Over && !self.has_next_round()
    }

    /// How `character` would score the mover's options. A computer that is thinking chooses by just these scores.
    pub fn candidates(&self, character: &Character) -> Vec<Candidate> {
        character.candidates(self.position(), &self.stage, &mut self.random.clone()).collect()
    }

    /// A search of `position` in this game, with no work done yet.
    pub fn search(&self, position: Position) -> Search {
        Search::new(position, self.bonus(), self.random.clone().next_u64())
    }

    /// A sound move for the mover, without noise. The bot plays it in a person's seat.
    pub fn sound_move(&self) -> Option<Square> {
        let worth = |&square: &Square| self.stage.value(square) + self.position.captures(square).all().len() as i32;
        self.position.legal_moves().iter().max_by_key(worth)
    }

    /// Carries out an action.
    pub fn act(&mut self, action: Action, events: &mut Vec<Event>) {
        let done = match (action, &mut self.editor) {
            (Action::Edit(edit), Some(editor)) => Ok(editor.edit(edit).then_some(Event::Edited)),
            (Action::Undo, Some(editor)) => editor.undo().map(|()| Some(Event::Edited)),
            (Action::Redo, Some(editor)) => editor.redo().map(|()| Some(Event::Edited)),
            (Action::Edit(_), None) | (_, Some(_)) => Ok(None),
            (Action::Place(square), _) => self.place(square, events).map(|()| None),
            (Action::Decide(position, square), _) => {
                self.decide(position, square);
                Ok(None)
            }
            (Action::Hint, _) => self.hint(),
            (Action::Undo, _) => self.undo().map(Some),
            (Action::Redo, _) => self.redo().map(Some),
            (Action::Review(shown), _) => Ok(self.show(shown)),
            (Action::PlayOn, _) => Ok(self.play_on()),
            (Action::NextRound, _) => Ok(self.next_round()),
            (Action::Load(game), _) => {
                *self = *game;
                Ok(Some(Event::Loaded))
            }
        };
        events.extend(done.unwrap_or_else(|refusal| Some(Event::Refused(refusal))));
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        match (self.phase(), self.seat(self.position.mover())) {
            (Phase::Thinking(0), Seat::Computer(_, character)) => {
                let choice = character.choose(&self.position, &self.stage, &mut self.random);
                self.phase = choice.map_or(Phase::Over, |square| Phase::Aiming(square, AIMING_TICKS));
            }
            (Phase::Thinking(left @ 1..), _) => self.phase = Phase::Thinking(left - 1),
            (Phase::Aiming(square, 0), _) => self.play_anew(square, events),
            (Phase::Aiming(square, left), _) => self.phase = Phase::Aiming(square, left - 1),
            _ => {}
        }
    }

    /// Takes over the weights of `fresh`, and its square values and bonus unless it starts from another board.
    pub fn retune(&mut self, fresh: &Self) {
        // The editor has only its drawing to keep, and no more need of the stage that it was opened on.
        if self.editor.is_some() {
            return *self = Self { editor: self.editor.take(), ..fresh.clone() };
        }
        if fresh.stage.start() == self.stage.start() {
            self.stage = fresh.stage.clone();
        }
        for seat in &mut self.seats {
            *seat = fresh.seats.iter().copied().find(|new| new.occupant() == seat.occupant()).unwrap_or(*seat);
        }
    }

    fn place(&mut self, square: Square, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Aside => Err(Refusal::InReview),
            Phase::Thinking(_) | Phase::Aiming(..) => Err(Refusal::NotYourTurn),
            _ if self.position.occupied().contains(square) => Err(Refusal::Occupied),
            _ if !self.position.legal_moves().contains(square) => Err(Refusal::TurnsNothing),
            _ => {
                self.play_anew(square, events);
                Ok(())
            }
        }
    }

    /// An answer that comes too late, after an undo, is dropped.
    fn decide(&mut self, position: Position, square: Square) {
        let is_awaited = self.phase() == Phase::Thinking(0) && matches!(self.seat(position.mover()), Seat::Master(_));
        if is_awaited && position == self.position && position.legal_moves().contains(square) {
            self.phase = Phase::Aiming(square, AIMING_TICKS);
        }
    }

    fn hint(&mut self) -> Result<Option<Event>, Refusal> {
        match (&mut self.review, self.phase) {
            (Some(review), _) => Ok((!std::mem::replace(&mut review.is_analysed, true)).then_some(Event::Hinted)),
            (None, Phase::Person) => Ok(Some(Event::Hinted)),
            (None, Phase::Over) => Ok(None),
            (None, _) => Err(Refusal::NotYourTurn),
        }
    }

    fn play_anew(&mut self, square: Square, events: &mut Vec<Event>) {
        self.undone.clear();
        self.play(square, events);
    }

    fn play(&mut self, square: Square, events: &mut Vec<Event>) {
        events.push(Event::Placed { player: self.position.mover(), square, captures: self.position.captures(square) });
        self.history.push((self.position, square));
        self.position = self.position.after(square);
        self.begin_turn(events);
    }

    fn begin_turn(&mut self, events: &mut Vec<Event>) {
        let Some(next) = self.position.after_forced_passes() else {
            self.phase = Phase::Over;
            return events.push(Event::Ended);
        };
        let mut wait = THINKING_TICKS;
        while self.position != next {
            events.push(Event::Passed(self.position.mover()));
            self.position = self.position.after_pass();
            wait += PASS_TICKS;
        }
        self.phase = if self.seat(next.mover()) == Seat::Person { Phase::Person } else { Phase::Thinking(wait) };
    }
}
