//! The computer players, on fixed seeds. The manual has the figures from larger runs.

use masume_sixball::{
    assets::COMPUTERS,
    rules::{Level, Move, Pose, Side},
    tool::{play_alone, play_matches},
};

use crate::{builtin, tuned};

#[test]
fn any_pose_is_reached_in_few_moves_with_its_lean() {
    for aim in (1..=17)
        .flat_map(|x| (0..6).flat_map(move |turn| [Side::Left, Side::Right].map(|lean| Pose::new(x, turn, lean))))
    {
        let step = |pose: &Pose| match pose.move_toward(aim) {
            Move::Shift(side) => Some(pose.shifted(side)),
            Move::Turn(side) => Some(pose.turned(side)),
            _ => None,
        };
        let way: Vec<Pose> = std::iter::successors(Some(Pose::default()), step).take(15).collect();
        assert!(way.len() < 15 && way.last() == Some(&aim), "{aim:?}: {way:?}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let styles = builtin().get(COMPUTERS).clone();
    for pair in Level::RIVALS.windows(2) {
        let report = play_matches(&tuned(""), [styles.of(pair[1]), styles.of(pair[0])], 30, 0);
        assert!(report.win_percent >= 70.0, "{pair:?}: {report:?}");
    }
}

#[test]
fn the_top_level_beats_a_greedy_player_at_its_own_pace() {
    let styles = builtin().get(COMPUTERS).clone();
    let top = styles.of(Level::Four);
    assert!(play_matches(&tuned(""), [top, styles.of(Level::Greedy).at_the_pace_of(top)], 30, 0).win_percent >= 90.0);
}

#[test]
fn alone_the_top_level_makes_shapes_and_random_play_soon_loses() {
    let styles = builtin().get(COMPUTERS).clone();
    assert!(
        play_alone(&tuned("endless.fifth_colour_level = 1"), styles.of(Level::Four), 4, 0).pieces_per_shape.unwrap()
            <= 12.0
    );
    assert!(play_alone(&tuned(""), styles.of(Level::Random), 400, 0).median_pieces <= 150);
}
