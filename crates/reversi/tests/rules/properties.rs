use masume_grid::Pos;
use masume_reversi::rules::{Position, Square, Squares};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{plain::Plain, position};

/// Any size, two to four players, holes, and anything from a bare board to a full one.
fn any_position() -> impl Strategy<Value = Position> {
    (1..=10usize, 1..=10usize, 2..=4usize, 1..12u32).prop_flat_map(|(width, height, players, crowding)| {
        let disc = (1..=players).prop_map(|number| number.to_string());
        let cell = prop_oneof![3 => Just(".".to_owned()), 1 => Just("#".to_owned()), crowding => disc];
        let row = prop::collection::vec(cell, width).prop_map(|cells| cells.concat());
        (prop::collection::vec(row, height), 1..=players)
            .prop_map(move |(rows, mover)| position(&format!("{} {mover}/{players}", rows.join("/"))))
    })
}

fn places(squares: Squares) -> Vec<Pos> {
    squares.iter().map(Square::pos).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(4), ..Default::default() })]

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
