use std::{collections::BTreeMap, ops::RangeInclusive};

use masume_grid::Pos;
use masume_reversi::rules::{Position, Square, Squares};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{plain::Plain, position};

/// Any size, two to four players, holes, and anything from a bare board to a full one.
pub fn any_position() -> impl Strategy<Value = Position> {
    (1..=10usize, 1..=10usize, 2..=4usize, 1..12u32).prop_flat_map(|(width, height, players, crowding)| {
        let disc = (1..=players).prop_map(|number| number.to_string());
        let cell = prop_oneof![3 => Just(".".to_owned()), 1 => Just("#".to_owned()), crowding => disc];
        let row = prop::collection::vec(cell, width).prop_map(|cells| cells.concat());
        (prop::collection::vec(row, height), 1..=players)
            .prop_map(move |(rows, mover)| position(&format!("{} {mover}/{players}", rows.join("/"))))
    })
}

/// A board of up to 10×10 for so many `players`, with holes, and with at most `empties` squares left.
pub fn any_ending(players: RangeInclusive<usize>, empties: usize) -> impl Strategy<Value = Position> {
    (3..=10usize, 2..=10usize, players).prop_flat_map(move |(width, height, players)| {
        let disc = (b'1'..=b'0' + players as u8).prop_map(char::from);
        let cells = prop::collection::vec(prop_oneof![1 => Just('#'), 12 => disc], width * height);
        let gaps = prop::collection::vec(0..width * height, empties / 2..=empties);
        (cells, gaps, 1..=players).prop_map(move |(mut cells, gaps, mover)| {
            gaps.into_iter().for_each(|gap| cells[gap] = '.');
            let rows: Vec<String> = cells.chunks(width).map(String::from_iter).collect();
            position(&format!("{} {mover}/{players}", rows.join("/")))
        })
    })
}

/// So many cases, the same on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(4), ..Default::default() }
}

fn places(squares: Squares) -> Vec<Pos> {
    squares.iter().map(Square::pos).collect()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn bitboards_agree_with_the_plain_rules(position in any_position()) {
        let plain = Plain::new(&position);
        prop_assert_eq!(places(position.legal_moves()), plain.moves());
        prop_assert_eq!(position.is_over(), plain.is_over());
        for square in position.legal_moves().iter() {
            prop_assert_eq!(places(position.captures(square).all()), plain.turned(square.pos()));
            let (fast, slow) = (position.after(square), plain.after(Some(square.pos())));
            prop_assert_eq!((fast.board(), fast.mover()), (slow.board, slow.mover));
        }
        prop_assert_eq!(position.perft(2), plain.perft(2));
    }

    #[test]
    fn captures_found_together_are_those_found_one_by_one(position in any_position()) {
        let mut together = BTreeMap::<Square, Squares>::new();
        position.for_each_capture(|square, discs| {
            let turned = together.entry(square).or_default();
            *turned = *turned | discs;
        });
        let one_by_one = position.legal_moves().iter().map(|square| (square, position.captures(square).all()));
        prop_assert_eq!(together, one_by_one.collect::<BTreeMap<_, _>>());
    }

    #[test]
    fn a_game_played_out_ends_as_the_plain_one_does(position in any_ending(2..=4, 12)) {
        let fast = position.played_out(|turn| turn.legal_moves().iter().last());
        prop_assert_eq!(fast.board(), Plain::new(&position).played_out(|moves| moves - 1).board);
    }

    #[test]
    fn a_position_reads_back_from_its_notation(position in any_position()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn any_line_is_read_or_refused_within_its_length(line in "[.#1-5/ é\t]{0,40}( [0-5]/[0-5])?") {
        if let Err(error) = line.parse::<Position>() {
            prop_assert!((1..=line.chars().count() + 1).contains(&error.column));
        }
    }
}
