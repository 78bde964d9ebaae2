use masume_reversi::{
    assets::{PERSONALITIES, STAGES},
    rules::{Bonus, Personality, Player, Position, Random, Stage},
};
use rand::SeedableRng;

use crate::{builtin, position};

/// The percentage of games between cavalry that each seat wins.
fn seat_wins(stage: &Stage, bonus: Bonus) -> Vec<usize> {
    const GAMES: usize = 2000;
    let (cavalry, mut random) = (builtin().get(PERSONALITIES).of(Personality::Cavalry), Random::seed_from_u64(8));
    let ends: Vec<Position> =
        (0..GAMES).map(|_| stage.start().played_out(|turn| cavalry.choose(turn, stage, &mut random))).collect();
    let wins = |seat| ends.iter().filter(|end| bonus.leaders(end) == [seat]).count();
    stage.start().players().players().map(|seat| 100 * wins(seat) / GAMES).collect()
}

#[test]
fn the_bonus_counts_towards_the_lead() {
    let (end, bonus) = (position("111#22#3 1/4"), Bonus::new([0, 1, 0, 2]));
    assert_eq!(Player::ALL.map(|player| bonus.score(&end, player)), [3, 3, 1, 2]);
    assert_eq!(bonus.leaders(&end), [Player::One, Player::Two]);
    assert_eq!(Bonus::NONE.leaders(&end), [Player::One]);
}

#[test]
fn a_saved_bonus_is_checked() {
    assert_eq!(serde_json::from_str("[7,4,2,0]").ok(), Some(Bonus::new([7, 4, 2, 0])));
    assert!(serde_json::from_str::<Bonus>("[100,0,0,0]").is_err());
}

#[test]
fn with_its_bonus_every_stage_for_more_than_two_is_fair() {
    let files = builtin();
    for (id, stage) in files.all(STAGES).filter(|(_, stage)| stage.start().players().get() > 2) {
        let wins = seat_wins(stage, stage.bonus());
        let fair = if wins.len() == 4 { 20..30 } else { 26..38 };
        assert!(wins.iter().all(|wins| fair.contains(wins)), "{id}: {wins:?}");
    }
}

#[test]
fn balancing_evens_out_a_new_stage() {
    let stage =
        Stage::from_shape(position("......../......../......../...12.../...43.../......../......../........ 1/4"));
    let bonus = Bonus::balancing(&stage, &builtin().get(PERSONALITIES).of(Personality::Cavalry), 1000, 0);
    let is_fair = |bonus| seat_wins(&stage, bonus).iter().all(|wins| (19..30).contains(wins));
    assert!(is_fair(bonus) && !is_fair(Bonus::NONE), "{bonus:?}");
    assert!(Player::ALL.iter().any(|&player| bonus.of(player) == 0), "{bonus:?}");
}
