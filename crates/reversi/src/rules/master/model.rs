//! What Master has learned: a network that foresees the end of a game, and two policies that foresee the next move.

use std::sync::LazyLock;

use super::{
    corners::Corners,
    features::{features, order_from},
    network::{Input, NETWORK_WEIGHTS, OUTPUTS, Pass},
    outlook::Outlook,
    policy::POLICY_WEIGHTS,
};
use crate::rules::{Player, PlayerCount, Position, shape::Shape};

/// A file holds each weight as a little-endian `i16` in these parts of 1.
const PARTS: f32 = 1024.0;

/// The network counts discs in these parts of the board.
const BOARD_PARTS: f32 = 8.0;

/// Where the parts of an outlook are among the outputs for one [`Footing`]. Players come in order from the viewer.
const DISCS: usize = 0;
const TILT: usize = 4;
const DOUBT: usize = 8;

static BUILT_IN: LazyLock<[Model; 3]> = LazyLock::new(|| {
    [&include_bytes!("weights/2.bin")[..], include_bytes!("weights/3.bin"), include_bytes!("weights/4.bin")]
        .map(Model::from_bytes)
});

/// The weights for one number of players.
#[derive(Clone, Debug)]
pub(super) struct Model {
    pub network: Vec<f32>,
    /// The moves of a player who trusts the network.
    pub good_play: Vec<f32>,
    /// The moves of players who look no further than their own.
    pub casual_play: Vec<f32>,
}

impl Model {
    pub fn built_in(players: PlayerCount) -> &'static Self {
        &BUILT_IN[players.get() - 2]
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / PARTS);
        let [network, good_play, casual_play] =
            [NETWORK_WEIGHTS, POLICY_WEIGHTS, POLICY_WEIGHTS].map(|count| weights.by_ref().take(count).collect());
        Self { network, good_play, casual_play }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.network.iter().chain(&self.good_play).chain(&self.casual_play);
        weights.flat_map(|weight| ((weight * PARTS).round() as i16).to_le_bytes()).collect()
    }
}

/// What an outlook takes the players' skill to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Footing {
    /// Nobody is better than anybody else.
    Even,
    /// The viewer plays well, and most of the others casually. Moves are chosen on this footing.
    Favoured,
}

/// Judges positions on one board, from the side of one player.
#[derive(Clone, Debug)]
pub(super) struct Judge {
    pub shape: Shape,
    corners: Corners,
    pub viewer: Player,
}

impl Judge {
    /// A judge for the mover of `position`, and for what follows from it.
    pub fn new(position: &Position) -> Self {
        let shape = Shape::of(position);
        Self { corners: Corners::new(&shape, position), shape, viewer: position.mover() }
    }

    /// What the network is told of `position`, or `None` if the game is over.
    pub fn input(&self, position: &Position) -> Option<Input> {
        let features = features(&self.shape, position, self.viewer)?;
        Some(Input { features, patterns: self.corners.patterns(position, self.viewer) })
    }

    /// The outlooks on so many `footings`.
    pub fn outlooks<const N: usize>(&self, model: &Model, position: &Position, footings: [Footing; N]) -> [Outlook; N] {
        let Some(input) = self.input(position) else { return [Outlook::at_end(position); N] };
        let output = Pass::forward(&model.network, &input).output;
        footings.map(|footing| read_output(&output, position, self.viewer, footing))
    }
}

/// The outlook that the network means by `output`.
pub(super) fn read_output(output: &[f32; OUTPUTS], position: &Position, viewer: Player, footing: Footing) -> Outlook {
    let output = &output[footing as usize * OUTPUTS / 2..];
    let (mut outlook, unit) = baseline(position);
    for (place, player) in order_from(viewer, position).enumerate() {
        outlook.discs[player.index()] += output[DISCS + place] * unit;
        outlook.tilt[player.index()] = output[TILT + place];
    }
    Outlook { doubt: (output[DOUBT] * unit).max(0.5), ..outlook }
}

/// The slope of a loss at the network's outputs, from its slope at each part of an outlook.
pub(super) fn output_error(error: Outlook, position: &Position, viewer: Player, footing: Footing) -> [f32; OUTPUTS] {
    let (mut all, (_, unit)) = ([0.0; OUTPUTS], baseline(position));
    let output = &mut all[footing as usize * OUTPUTS / 2..];
    for (place, player) in order_from(viewer, position).enumerate() {
        output[DISCS + place] = error.discs[player.index()] / unit;
        output[TILT + place] = error.tilt[player.index()];
    }
    output[DOUBT] = error.doubt / unit;
    all
}

/// The guess that the network corrects, and the discs in one unit of its output.
///
/// The guess moves from equal shares to the present count as the board fills.
fn baseline(position: &Position) -> (Outlook, f32) {
    let now = Outlook::at_end(position);
    let (discs, squares) = (now.discs.iter().sum::<f32>(), position.squares().len() as f32);
    let kept = (discs / squares) * (discs / squares);
    let share = (squares - kept * discs) / position.players().get() as f32;
    (Outlook { discs: now.discs.map(|discs| kept * discs + share), ..now }, squares / BOARD_PARTS)
}
