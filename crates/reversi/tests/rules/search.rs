use masume_reversi::{
    assets::STAGES,
    rules::{Bonus, Player, Position, Report, Search, Square, Squares, Strength, learn},
};
use proptest::prelude::*;

use crate::{
    builtin,
    plain::Plain,
    position,
    properties::{any_ending, any_position, seeded},
    solving::published,
};

fn report(position: Position, bonus: Bonus, seed: u64, effort: u32) -> Report {
    let mut search = Search::new(position, bonus, seed);
    search.work(effort);
    search.report()
}

fn start_of(stage: &str) -> Position {
    builtin().find(STAGES, stage).unwrap().start()
}

/// The moves of a game on `stage` between searches of one `effort`.
fn game(stage: &str, seed: u64, effort: u32) -> String {
    let mut moves = Vec::new();
    let _ = start_of(stage).played_out(|&turn| {
        let best = report(turn, Bonus::NONE, seed + moves.len() as u64, effort).best;
        moves.extend(best.map(|square| square.to_string()));
        best
    });
    moves.concat()
}

#[test]
fn a_seed_gives_this_game_on_every_platform() {
    assert_eq!(game("pocket", 1, 300), "d2d5b4c2e4e3b3c6d1a3c5d6f4c1e2a4e5f6b5f5f1f3f2e1b1e6b2a1a2b6a6a5");
}

#[test]
fn other_seeds_give_other_games() {
    for stage in ["moon", "classic"] {
        let games: std::collections::BTreeSet<String> = (0..8).map(|seed| game(stage, 1000 * seed, 100)).collect();
        assert!(games.len() >= 7, "{stage}: {games:?}");
    }
}

#[test]
fn a_finished_game_is_settled_from_the_start() {
    for (line, bonus, chances) in [
        ("11#2#3 1/4", [0; 4], [1000, 0, 0, 0]),
        ("11#2#3 1/4", [0, 1, 0, 0], [500, 500, 0, 0]),
        ("11#2#3 1/4", [0, 0, 0, 3], [0, 0, 0, 1000]),
        ("### 2/3", [0; 4], [333, 333, 333, 0]),
    ] {
        let expected = Report { best: None, depth: 0, effort: 0, is_exact: true, chances, moves: Vec::new() };
        assert_eq!(report(position(line), Bonus::new(bonus), 0, 100), expected, "{line}");
    }
}

#[test]
fn a_mover_who_must_pass_has_chances_but_no_move() {
    let Report { best, moves, chances, is_exact, .. } = report(position(".21 2/2"), Bonus::NONE, 0, 1000);
    assert_eq!((best, moves, chances, is_exact), (None, Vec::new(), [1000, 0, 0, 0], true));
}

#[test]
fn the_chances_start_open_and_follow_the_bonus() {
    let chances = |bonus| report(start_of("moon"), Bonus::new(bonus), 0, 500).chances;
    assert!(chances([0; 4]).iter().all(|chance| (120..400).contains(chance)), "{:?}", chances([0; 4]));
    assert!(chances([0, 0, 60, 0])[2] > 850, "{:?}", chances([0, 0, 60, 0]));
}

#[test]
fn master_finds_the_published_moves_with_fourteen_squares_left() {
    let cases = published().map(|[line, _, squares]| (position(line), squares));
    let within_reach: Vec<_> = cases.filter(|(position, _)| position.empty().len() <= 14).collect();
    assert!(!within_reach.is_empty());
    for (position, squares) in within_reach {
        let report = report(position, Bonus::NONE, 0, Strength::Master.effort());
        assert!(report.is_exact && squares.contains(&report.best.unwrap().to_string()), "{position}: {report:?}");
    }
}

#[test]
fn learning_follows_its_seed_and_gives_a_file_like_the_built_in_one() {
    let weights = |seed| learn(&[start_of("pocket")], 1, seed);
    assert_eq!(weights(1).len(), include_bytes!("../../src/rules/master/weights/4.bin").len());
    assert!(weights(1) == weights(1) && weights(1) != weights(2));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_position_gets_a_whole_report(position in any_position(), bonus: [u8; 4], effort in 0..300u32) {
        let report = report(position, Bonus::new(bonus.map(u32::from)), 0, effort);
        prop_assert_eq!(report.moves.iter().map(|rated| rated.square).collect::<Squares>(), position.legal_moves());
        prop_assert_eq!(report.best, report.moves.first().map(|rated| rated.square));
        prop_assert!(report.is_exact || report.effort == u64::from(effort));
        let playing = &report.chances[..position.players().get()];
        prop_assert!((998..=1002).contains(&playing.iter().sum::<u16>()), "{report:?}");
    }

    #[test]
    fn slicing_and_moving_between_threads_change_nothing(
        position in any_ending(2..=4, 13),
        slices in prop::collection::vec(0..150u32, 0..12),
    ) {
        let whole = report(position, Bonus::NONE, 9, slices.iter().sum());
        let mut search = Search::new(position, Bonus::NONE, 9);
        let reports = std::thread::spawn(move || {
            slices.into_iter().fold(search.report(), |_, slice| {
                search.work(slice);
                search.report()
            })
        });
        prop_assert_eq!(reports.join().unwrap(), whole);
    }

    #[test]
    fn an_ending_settles_on_what_plain_search_finds(position in any_ending(2..=4, 6), bonus in [0..6u32, 0..6, 0..6, 0..6]) {
        let (bonus, mover) = (Bonus::new(bonus), position.mover());
        let mut search = Search::new(position, bonus, 0);
        search.work(Strength::Master.effort());
        let report = search.report();
        search.work(100);
        prop_assert!(search.is_settled() && search.report() == report);

        let margin = |end: &Plain, player: Player| end.margin(player, bonus);
        let margin_after = |square: Square| margin(&Plain::new(&position).after(Some(square.pos())).best_end(&margin), mover);
        let margins: Vec<i32> = report.moves.iter().map(|rated| margin_after(rated.square)).collect();
        for (rated, &margin) in report.moves.iter().zip(&margins) {
            prop_assert_eq!((rated.chance == 1000, rated.chance == 0), (margin > 0, margin < 0));
            // With more than two players, only the result is promised.
            prop_assert!(margins[0] >= margin || (position.players().get() > 2 && margins[0].signum() == margin.signum()));
        }
    }
}
