//! One game from first move to last: seats, the computers' pace, passes, undo and redo.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{
    Candidate, Captures, Character, Occupant, Personalities, Personality, Player, Position, Random, Square, Stage,
};

/// Ticks that a computer waits before choosing, so that the last move can be followed.
const THINKING_TICKS: u16 = 30;
/// Further ticks for each pass, so that its announcement can be read.
const PASS_TICKS: u16 = 45;
/// Ticks that a computer's cursor takes to reach its square.
const AIMING_TICKS: u16 = 22;

/// Who makes one player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Moves arrive as [`Action::Place`].
    Person,
    /// Moves come with the ticks, chosen by this character.
    Computer(Personality, Character),
}

impl Seat {
    /// The seat of `occupant`, who plays by `personalities` if a computer.
    pub fn new(occupant: Occupant, personalities: &Personalities) -> Self {
        match occupant {
            Occupant::Person => Self::Person,
            Occupant::Computer(personality) => Self::Computer(personality, personalities.of(personality)),
        }
    }

    /// Who sits here.
    pub fn occupant(self) -> Occupant {
        match self {
            Self::Person => Occupant::Person,
            Self::Computer(personality, _) => Occupant::Computer(personality),
        }
    }
}

/// What a person can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Put a disc on a square.
    Place(Square),
    /// Go back to the last turn of a person.
    Undo,
    /// Return from an undo.
    Redo,
}

/// Why an action did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A computer is to move.
    NotYourTurn,
    /// The square has a disc already.
    Occupied,
    /// A disc there would turn none.
    TurnsNothing,
    /// No person has moved yet.
    NothingToUndo,
    /// No undo is outstanding.
    NothingToRedo,
}

/// What happened, for pictures and sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A disc was placed.
    Placed {
        /// Who placed it.
        player: Player,
        /// Where.
        square: Square,
        /// What it turned.
        captures: Captures,
    },
    /// A player had no move.
    Passed(Player),
    /// An undo or a redo changed the board.
    Rewound,
    /// An action did nothing.
    Refused(Refusal),
    /// Nobody can move.
    Ended,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// A person's move.
    Person,
    /// A computer, which chooses after this many ticks.
    Thinking(u16),
    /// A computer, which plays on this square after this many ticks.
    Aiming(Square, u16),
    /// Nothing: the game is over.
    Over,
}

/// The whole state of a game.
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
}

impl Reversi {
    /// A new game on `stage`, with `seat_of` each of its players.
    pub fn new(stage: Stage, seat_of: impl FnMut(Player) -> Seat, seed: u64) -> Self {
        let position = stage.start();
        let seats = position.players().players().map(seat_of).collect();
        let random = Random::seed_from_u64(seed);
        let mut game =
            Self { stage, seats, position, phase: Phase::Over, history: Vec::new(), undone: Vec::new(), random };
        game.begin_turn(&mut Vec::new());
        game
    }

    /// The board and the mover.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The stage being played.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The seats, in order of play.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The seat of `player`.
    pub fn seat(&self, player: Player) -> Seat {
        self.seats[player.index()]
    }

    /// The players whose seats hold people.
    pub fn people(&self) -> impl Iterator<Item = Player> {
        self.position.players().players().filter(|&player| self.seat(player) == Seat::Person)
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The latest move, with the position it was made in.
    pub fn last_move(&self) -> Option<(Position, Square)> {
        self.history.last().copied()
    }

    /// Whether [`Action::Undo`] would do something.
    pub fn can_undo(&self) -> bool {
        self.last_turn_of_a_person().is_some()
    }

    /// Whether [`Action::Redo`] would do something.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// How `character` would score the mover's options. A computer that is thinking chooses by just these scores.
    pub fn candidates(&self, character: &Character) -> Vec<Candidate> {
        character.candidates(&self.position, &self.stage, &mut self.random.clone()).collect()
    }

    /// A sound move for the mover, without noise. The bot plays it in a person's seat.
    pub fn sound_move(&self) -> Option<Square> {
        let worth = |&square: &Square| self.stage.value(square) + self.position.captures(square).all().len() as i32;
        self.position.legal_moves().iter().max_by_key(worth)
    }

    /// Carries out a person's action.
    pub fn act(&mut self, action: Action, events: &mut Vec<Event>) {
        let done = match action {
            Action::Place(square) => self.place(square, events),
            Action::Undo => self.undo(events),
            Action::Redo => self.redo(events),
        };
        events.extend(done.err().map(Event::Refused));
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        match (self.phase, self.seat(self.position.mover())) {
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

    /// Takes over the weights of `fresh`, and its square values unless it starts from another board.
    pub fn retune(&mut self, fresh: &Self) {
        if fresh.stage.start() == self.stage.start() {
            self.stage = fresh.stage.clone();
        }
        for seat in &mut self.seats {
            *seat = fresh.seats.iter().copied().find(|new| new.occupant() == seat.occupant()).unwrap_or(*seat);
        }
    }

    /// Checks a game that was read from a file, by playing its moves again.
    pub fn check(&self) -> Result<(), String> {
        if self.seats.len() != self.stage.start().players().get() {
            return Err("the seats do not match the stage".to_owned());
        }
        let mut replay = Self::new(self.stage.clone(), |player| self.seat(player), 0);
        replay.replay(self.history.iter().map(|&(_, square)| square))?;
        let phase_fits = match (self.phase, replay.phase) {
            (Phase::Thinking(_), Phase::Thinking(_)) => true,
            (Phase::Aiming(square, _), Phase::Thinking(_)) => replay.position.legal_moves().contains(square),
            (saved, replayed) => saved == replayed,
        };
        if !phase_fits || (self.position, &self.history) != (replay.position, &replay.history) {
            return Err("the board does not follow from the moves".to_owned());
        }
        replay.replay(self.undone.iter().rev().copied())
    }

    fn replay(&mut self, squares: impl Iterator<Item = Square>) -> Result<(), String> {
        for square in squares {
            if !self.position.legal_moves().contains(square) {
                return Err(format!("{square} is not a legal move"));
            }
            self.play(square, &mut Vec::new());
        }
        Ok(())
    }

    fn place(&mut self, square: Square, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match self.phase {
            Phase::Thinking(_) | Phase::Aiming(..) => Err(Refusal::NotYourTurn),
            _ if self.position.occupied().contains(square) => Err(Refusal::Occupied),
            _ if !self.position.legal_moves().contains(square) => Err(Refusal::TurnsNothing),
            _ => {
                self.play_anew(square, events);
                Ok(())
            }
        }
    }

    fn undo(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let turn = self.last_turn_of_a_person().ok_or(Refusal::NothingToUndo)?;
        self.position = self.history[turn].0;
        self.undone.extend(self.history.drain(turn..).rev().map(|(_, square)| square));
        self.phase = Phase::Person;
        events.push(Event::Rewound);
        Ok(())
    }

    fn redo(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let own_move = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.play(own_move, &mut Vec::new());
        while self.phase != Phase::Person
            && let Some(reply) = self.undone.pop()
        {
            self.play(reply, &mut Vec::new());
        }
        events.push(Event::Rewound);
        Ok(())
    }

    fn last_turn_of_a_person(&self) -> Option<usize> {
        self.history.iter().rposition(|(position, _)| self.seat(position.mover()) == Seat::Person)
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
        self.phase = match self.seat(next.mover()) {
            Seat::Person => Phase::Person,
            Seat::Computer(..) => Phase::Thinking(wait),
        };
    }
}
