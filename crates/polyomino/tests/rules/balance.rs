//! The built-in tuning meets its targets, against a bot at a person's pace. The seeds are fixed, so nothing here is chance.

use masume_polyomino::{
    assets::{BOSSES, TUNING},
    rules::{Battle, Care, Difficulty},
    tool::{Report, simulate},
};

use crate::builtin;

fn report(difficulty: Difficulty, care: Care) -> Report {
    let numbers = builtin().get(TUNING).at(difficulty);
    simulate(1000, care, |seed| Battle::new(numbers, None, seed))
}

#[test]
fn each_difficulty_is_won_as_often_as_it_should_be_in_three_to_six_minutes() {
    for (difficulty, wins) in
        [(Difficulty::Easy, 90.0..=100.0), (Difficulty::Normal, 50.0..=75.0), (Difficulty::Hard, 15.0..=40.0)]
    {
        let careful = report(difficulty, Care::Careful);
        assert!(
            wins.contains(&careful.win_percent) && (3.0..=6.0).contains(&careful.minutes_to_win.unwrap()[1]),
            "{careful:?}"
        );

        if difficulty == Difficulty::Normal {
            let [first_third, _, last_third] = careful.boss_attacks_per_minute;
            assert!(last_third > first_third, "{careful:?}");
            assert!(careful.win_percent >= report(difficulty, Care::Random).win_percent + 15.0);
        }
    }
}

#[test]
fn the_bot_beats_each_campaign_boss() {
    let files = builtin();
    assert_eq!(files.all(BOSSES).count(), 12);
    for (id, boss) in files.all(BOSSES) {
        let report = simulate(20, Care::Careful, |seed| {
            Battle::new(files.get(TUNING).at(Difficulty::Easy), Some(boss.clone()), seed)
        });
        assert!(report.win_percent >= 25.0, "{id}: {report:?}");
    }
}
