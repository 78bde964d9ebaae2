//! Learns a [`Model`] from nothing by playing: TD(λ) for the network, and imitation for the policies.

use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::{
    model::{Footing, Judge, Model, output_error, read_output},
    network::{Input, NETWORK_WEIGHTS, Pass},
    outlook::{ByPlayer, Outlook},
    policy::{Glance, POLICY_WEIGHTS, glance, weigh},
    sparring::{Casual, any_start},
};
use crate::rules::{Bonus, Player, Position, Random};

/// The games whose positions are shuffled together, and the positions in one step of the weights.
const GAMES_A_ROUND: u32 = 200;
const BATCH: usize = 256;

/// How much of a position's target comes from later than the next position.
const LAMBDA: f32 = 0.75;

/// The sizes of the first steps. They fall evenly to nothing.
const NETWORK_RATE: f32 = 0.002;
const POLICY_RATE: f32 = 0.01;

/// How much the errors in the doubt and in the chances count, beside those in the discs.
const DOUBT_WEIGHT: f32 = 0.1;
const CHANCE_WEIGHT: f32 = 0.5;

/// The learner tries a move at random once in so many.
const WHIM: u32 = 60;

/// On three turns in four, the learner saves time by passing over moves that are less likely than this.
const WORTH_A_LOOK: f32 = 0.015;

/// The share of moves that a policy puts down to chance, so that random players do not blur what it learns of others.
const SLIPS: f32 = 0.1;

/// A position and what the network should have made of it.
struct Lesson {
    position: Position,
    viewer: Player,
    footing: Footing,
    input: Input,
    discs: ByPlayer,
    chances: ByPlayer,
    doubt: f32,
}

/// Learns Master's weights from so many `games`, and gives them as the bytes of a file.
///
/// The games begin from `starts`, which are all for one number of players.
///
/// # Panics
/// If there are no `starts`.
pub fn learn(starts: &[Position], games: u32, seed: u64) -> Vec<u8> {
    let mut random = Random::seed_from_u64(seed);
    let network = (0..NETWORK_WEIGHTS).map(|_| random.random_range(-120..=120i32) as f32 / 1000.0).collect();
    let model = Model { network, good_play: vec![0.0; POLICY_WEIGHTS], casual_play: vec![0.0; POLICY_WEIGHTS] };
    let mut learner = Learner { model, random, pace: 1.0, moments: vec![(0.0, 0.01); NETWORK_WEIGHTS] };
    let rounds = games.div_ceil(GAMES_A_ROUND);
    for round in 0..rounds {
        learner.pace = 1.0 - round as f32 / rounds as f32;
        let lessons: Vec<Lesson> = (0..GAMES_A_ROUND).flat_map(|_| learner.play(starts)).collect();
        let mut shuffled: Vec<&Lesson> = lessons.iter().collect();
        shuffled.shuffle(&mut learner.random);
        shuffled.chunks(BATCH).for_each(|batch| learner.study(batch));
    }
    learner.model.to_bytes()
}

struct Learner {
    model: Model,
    random: Random,
    /// The share of the learning that is still to come.
    pace: f32,
    /// Adam's running means of each weight's slope and of its square.
    moments: Vec<(f32, f32)>,
}

impl Learner {
    /// Plays one game, in which each seat is the learner or a casual player.
    fn play(&mut self, starts: &[Position]) -> Vec<Lesson> {
        let start = any_start(starts, &mut self.random);
        let (mut judge, players) = (Judge::new(&start), start.players().get());
        let viewer = Player::ALL[self.random.random_range(0..players)];
        let (footing, casuals_in_ten) = match players {
            2 => (Footing::Even, 2),
            _ if self.random.random_ratio(1, 5) => (Footing::Even, 2),
            _ if self.random.random_ratio(1, 4) => (Footing::Favoured, 4),
            _ => (Footing::Favoured, 9),
        };
        let seats = Player::ALL.map(|player| {
            let is_favoured = footing == Footing::Favoured && player == viewer;
            let is_casual = !is_favoured && self.random.random_ratio(casuals_in_ten, 10);
            is_casual.then(|| Casual::new(&judge.shape, &mut self.random))
        });

        let (mut seen, mut moves) = (Vec::new(), Vec::new());
        let end = start.played_out(|turn| {
            let casual = &seats[turn.mover().index()];
            glance(&judge.shape, turn, &mut moves);
            weigh(self.policy(casual.is_some()), 1.0, &mut moves);
            judge.viewer = turn.mover();
            let choice = match casual {
                Some(casual) => casual.choose(&moves, &mut self.random),
                None if self.random.random_ratio(1, WHIM) => self.random.random_range(0..moves.len()),
                None => self.best_of(&moves, &judge, turn, footing),
            };
            let pace = self.pace;
            imitate(self.policy(casual.is_some()), &moves, choice, pace);
            seen.push(turn.after_winning(moves[choice].won));
            Some(moves[choice].square)
        });
        judge.viewer = viewer;
        self.lessons(&judge, footing, &seen, &end)
    }

    fn policy(&mut self, is_casual: bool) -> &mut [f32] {
        if is_casual { &mut self.model.casual_play } else { &mut self.model.good_play }
    }

    /// The index of the move after which the network likes the mover's prospects best.
    fn best_of(&mut self, moves: &[Glance], judge: &Judge, turn: &Position, footing: Footing) -> usize {
        let least = if self.random.random_ratio(1, 4) { 0.0 } else { WORTH_A_LOOK };
        let worth = |(index, glance): (usize, &Glance)| {
            let [outlook] = judge.outlooks(&self.model, &turn.after_winning(glance.won), [footing]);
            (index, outlook.prospects(turn, Bonus::NONE).reward(turn.mover()))
        };
        let likely = moves.iter().enumerate().filter(|(_, glance)| glance.likelihood >= least);
        likely.map(worth).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    fn lessons(&self, judge: &Judge, footing: Footing, seen: &[Position], end: &Position) -> Vec<Lesson> {
        let (outcome, viewer) = (Outlook::at_end(end), judge.viewer);
        let (mut discs, mut chances) = (outcome.discs, outcome.prospects(end, Bonus::NONE).chances);
        let blend =
            |later: ByPlayer, now: ByPlayer| std::array::from_fn(|at| LAMBDA * later[at] + (1.0 - LAMBDA) * now[at]);
        let lesson = |&position: &Position| {
            let input = judge.input(&position)?;
            let guess = read_output(&Pass::forward(&self.model.network, &input).output, &position, viewer, footing);
            let players = position.players().get();
            let error: f32 = (0..players).map(|at| (guess.discs[at] - outcome.discs[at]).abs()).sum();
            let lesson = Lesson { position, viewer, footing, input, discs, chances, doubt: error / players as f32 };
            (discs, chances) =
                (blend(discs, guess.discs), blend(chances, guess.prospects(&position, Bonus::NONE).chances));
            Some(lesson)
        };
        seen.iter().rev().filter_map(lesson).collect()
    }

    /// One step of Adam, on the squared error of the discs and the cross-entropy of the chances.
    fn study(&mut self, batch: &[&Lesson]) {
        let mut slopes = vec![0.0; NETWORK_WEIGHTS];
        for &lesson @ Lesson { position, input, .. } in batch {
            let pass = Pass::forward(&self.model.network, input);
            let guess = read_output(&pass.output, position, lesson.viewer, lesson.footing);
            let chances = guess.prospects(position, Bonus::NONE).chances;
            let error = Outlook {
                discs: std::array::from_fn(|at| guess.discs[at] - lesson.discs[at]),
                doubt: DOUBT_WEIGHT * (guess.doubt - lesson.doubt),
                // The pull towards nothing pins down what the chances alone leave free: a tilt common to all.
                tilt: std::array::from_fn(|at| {
                    CHANCE_WEIGHT * (chances[at] - lesson.chances[at]) + 0.002 * guess.tilt[at]
                }),
            };
            let error = output_error(error, position, lesson.viewer, lesson.footing);
            pass.backward(&self.model.network, input, error, &mut slopes);
        }
        let rate = NETWORK_RATE * self.pace;
        for ((weight, (mean, square)), slope) in self.model.network.iter_mut().zip(&mut self.moments).zip(slopes) {
            // The constant keeps the moments of an idle weight clear of subnormal numbers.
            let slope = slope + 1e-3 * *weight + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope + 1e-12 - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-2);
        }
    }
}

/// Makes the move at `choice` a little more likely under the policy that gave `moves`.
fn imitate(weights: &mut [f32], moves: &[Glance], choice: usize, pace: f32) {
    let meant = (1.0 - SLIPS) * moves[choice].likelihood;
    let rate = POLICY_RATE * pace * meant / (meant + SLIPS / moves.len() as f32);
    for (index, glance) in moves.iter().enumerate() {
        let surprise = f32::from(index == choice) - glance.likelihood;
        for weight in glance.traits {
            weights[usize::from(weight)] += rate * surprise;
        }
    }
}
