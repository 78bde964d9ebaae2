//! What Master has learned: a network that foresees the end of a game, and two policies that foresee the next move.

use std::sync::LazyLock;

use super::{
    features::{FEATURES, features, from_mover},
    network::{NETWORK_WEIGHTS, OUTPUTS, Pass},
    outlook::Outlook,
    policy::POLICY_WEIGHTS,
};
use crate::rules::{PlayerCount, Position, shape::Shape};

/// A file holds each weight as a little-endian `i16` in these parts of 1.
const PARTS: f32 = 2048.0;

/// The network counts discs in these parts of the board.
const BOARD_PARTS: f32 = 8.0;

/// The output that holds the doubt. Those before it are the players, from the mover.
const DOUBT: usize = OUTPUTS - 1;

static BUILT_IN: LazyLock<[Model; 3]> = LazyLock::new(|| {
    if let Ok(dir) = std::env::var("WEIGHTS") {
        return [2, 3, 4].map(|n| Model::from_bytes(&std::fs::read(format!("{dir}/{n}.bin")).unwrap()));
    } // TUNING
    [&include_bytes!("weights/2.bin")[..], include_bytes!("weights/3.bin"), include_bytes!("weights/4.bin")]
        .map(Model::from_bytes)
});

/// The weights for one number of players.
#[derive(Clone, Debug)]
pub(super) struct Model {
    pub network: Vec<f32>,
    /// The moves of a player who trusts the network.
    pub good_play: Vec<f32>,
    /// The moves of a crowd of players, good and bad.
    pub any_play: Vec<f32>,
}

impl Model {
    pub fn built_in(players: PlayerCount) -> &'static Self {
        &BUILT_IN[players.get() - 2]
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / PARTS);
        let [network, good_play, any_play] =
            [NETWORK_WEIGHTS, POLICY_WEIGHTS, POLICY_WEIGHTS].map(|count| weights.by_ref().take(count).collect());
        Self { network, good_play, any_play }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.network.iter().chain(&self.good_play).chain(&self.any_play);
        weights.flat_map(|weight| ((weight * PARTS).round() as i16).to_le_bytes()).collect()
    }

    pub fn outlook(&self, shape: &Shape, position: &Position) -> Outlook {
        features(shape, position).map_or_else(|| Outlook::at_end(position), |input| self.outlook_from(position, &input))
    }

    /// The outlook of a game in progress, whose features are `input`.
    pub fn outlook_from(&self, position: &Position, input: &[f32; FEATURES]) -> Outlook {
        let output = Pass::forward(&self.network, input).output;
        let (mut outlook, unit) = baseline(position);
        for (player, change) in from_mover(position).zip(output) {
            outlook.discs[player.index()] += change * unit;
        }
        Outlook { doubt: (output[DOUBT] * unit).max(0.5), ..outlook }
    }
}

/// The output that would give `outlook` for `position`.
pub(super) fn output_for(position: &Position, outlook: Outlook) -> [f32; OUTPUTS] {
    let (baseline, unit) = baseline(position);
    let mut output = [0.0; OUTPUTS];
    for (player, change) in from_mover(position).zip(&mut output) {
        *change = (outlook.discs[player.index()] - baseline.discs[player.index()]) / unit;
    }
    output[DOUBT] = outlook.doubt / unit;
    output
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
