//! Learns a [`Model`] from nothing by playing: TD(λ) for the network, and imitation for the policies.

use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::{
    features::{FEATURES, features},
    model::{Model, output_for},
    network::{NETWORK_WEIGHTS, OUTPUTS, Pass},
    outlook::Outlook,
    policy::{Glance, POLICY_WEIGHTS, glance},
    sparring::{Casual, any_start},
};
use crate::rules::{Bonus, Position, Random, shape::Shape};

/// The games whose positions are shuffled together, and the positions in one step of the weights.
const GAMES_A_ROUND: u32 = 200;
const BATCH: usize = 128;

/// How much of a position's target comes from later than the next position.
const LAMBDA: f32 = 0.75;

/// The sizes of the first steps. They fall evenly to nothing.
const NETWORK_RATE: f32 = 0.0015;
const POLICY_RATE: f32 = 0.01;

/// The learner tries a move at random once in so many.
const WHIM: u32 = 40;

/// A position's features and what the network should have made of them.
type Lesson = ([f32; FEATURES], [f32; OUTPUTS]);

/// Learns Master's weights from so many `games`, and gives them as the bytes of a file.
///
/// The games begin from `starts`, which are all for one number of players.
///
/// # Panics
/// If there are no `starts`.
pub fn learn(starts: &[Position], games: u32, seed: u64) -> Vec<u8> {
    let mut random = Random::seed_from_u64(seed);
    let network = (0..NETWORK_WEIGHTS).map(|_| random.random_range(-150..=150i32) as f32 / 1000.0).collect();
    let model = Model { network, good_play: vec![0.0; POLICY_WEIGHTS], any_play: vec![0.0; POLICY_WEIGHTS] };
    let mut learner = Learner { model, random, pace: 1.0, moments: vec![(0.0, 0.01); NETWORK_WEIGHTS] };
    let rounds = games.div_ceil(GAMES_A_ROUND);
    for round in 0..rounds {
        learner.pace = 1.0 - round as f32 / rounds as f32;
        let mut lessons: Vec<Lesson> = (0..GAMES_A_ROUND).flat_map(|_| learner.play(starts)).collect();
        lessons.shuffle(&mut learner.random);
        lessons.chunks(BATCH).for_each(|batch| learner.study(batch));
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
        let shape = Shape::of(&start);
        let casual_in_ten = if start.players().get() == 2 { 2 } else { 5 };
        let seats = [(); 4]
            .map(|()| self.random.random_ratio(casual_in_ten, 10).then(|| Casual::new(&shape, &mut self.random)));
        let (mut seen, mut moves) = (Vec::new(), Vec::new());
        let end = start.played_out(|turn| {
            glance(&self.model.any_play, &shape, turn, &mut moves);
            let choice = match &seats[turn.mover().index()] {
                Some(casual) => casual.choose(&moves, &mut self.random),
                None if self.random.random_ratio(1, WHIM) => self.random.random_range(0..moves.len()),
                None => {
                    let choice = self.best_of(&moves, &shape, turn);
                    let mut expected = Vec::new();
                    glance(&self.model.good_play, &shape, turn, &mut expected);
                    imitate(&mut self.model.good_play, &expected, choice, self.pace);
                    choice
                }
            };
            imitate(&mut self.model.any_play, &moves, choice, self.pace);
            seen.push(turn.after_winning(moves[choice].won));
            Some(moves[choice].square)
        });
        self.lessons(&shape, &seen, Outlook::at_end(&end))
    }

    /// The index of the move after which the network likes the mover's lead best.
    fn best_of(&self, moves: &[Glance], shape: &Shape, turn: &Position) -> usize {
        let mover = turn.mover().index();
        let worth = |glance: &Glance| {
            let outlook = self.model.outlook(shape, &turn.after_winning(glance.won));
            outlook.prospects(turn, Bonus::NONE).leads[mover] + outlook.discs[mover] / shape.squares.len() as f32
        };
        moves.iter().map(worth).enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    fn lessons(&self, shape: &Shape, seen: &[Position], end: Outlook) -> Vec<Lesson> {
        let mut target = end;
        let lesson = |position: &Position| {
            let input = features(shape, position)?;
            let guess = self.model.outlook_from(position, &input);
            let players = position.players().get();
            let error: f32 = (0..players).map(|index| (guess.discs[index] - end.discs[index]).abs()).sum();
            let output = output_for(position, Outlook { doubt: error / players as f32, ..target });
            target.discs =
                std::array::from_fn(|index| LAMBDA * target.discs[index] + (1.0 - LAMBDA) * guess.discs[index]);
            Some((input, output))
        };
        seen.iter().rev().filter_map(lesson).collect()
    }

    /// One step of Adam on the squared error.
    fn study(&mut self, batch: &[Lesson]) {
        let mut slopes = vec![0.0; NETWORK_WEIGHTS];
        for (input, target) in batch {
            let pass = Pass::forward(&self.model.network, input);
            let mut error = std::array::from_fn(|index| pass.output[index] - target[index]);
            // The doubt is the noisiest target and matters least.
            error[OUTPUTS - 1] *= 0.2;
            pass.backward(&self.model.network, input, error, &mut slopes);
        }
        for ((weight, (mean, square)), slope) in self.model.network.iter_mut().zip(&mut self.moments).zip(slopes) {
            // The trace of decay keeps the moments of an idle weight clear of subnormal numbers.
            let slope = slope + 1e-4 * *weight + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            *weight -= NETWORK_RATE * self.pace * *mean / (square.sqrt() + 1e-3);
        }
    }
}

/// Makes the move at `choice` a little more likely under the policy that gave `moves`.
fn imitate(weights: &mut [f32], moves: &[Glance], choice: usize, pace: f32) {
    for (index, glance) in moves.iter().enumerate() {
        let surprise = f32::from(index == choice) - glance.likelihood;
        for weight in glance.traits {
            weights[usize::from(weight)] += POLICY_RATE * pace * surprise;
        }
    }
}
