//! Grids by example and by property.

mod fuzzing;

use masume_grid::{Direction, Grid, Pos, Size, TextError};
use proptest::prelude::*;

fn read(text: &str) -> Result<Grid<u8>, TextError> {
    Grid::parse(text, Size::new(6, 5), &[('.', 0), ('#', 1), ('S', 2)])
}

#[test]
fn faults_name_their_place_and_cause() {
    for (text, message) in [
        (" \n\n", "1:1: the grid has no cells"),
        ("\n\n  ..\n  .?", "4:4: '?' is not a cell; use one of . # S"),
        ("...\n..\n", "2:3: this row is 2 wide, but the first is 3"),
        ("..\n\n..", "2:1: this row is 0 wide, but the first is 2"),
        (".......", "1:7: the grid is larger than the limit of 6×5"),
        (".\n.\n.\n.\n.\n.", "6:1: the grid is larger than the limit of 6×5"),
    ] {
        assert_eq!(read(text).unwrap_err().to_string(), message, "{text:?}");
    }
}

#[test]
fn ragged_or_empty_rows_do_not_deserialise() {
    for json in ["[[1,2],[3]]", "[]", "[[]]"] {
        assert!(serde_json::from_str::<Grid<u8>>(json).is_err(), "{json}");
    }
}

#[test]
fn a_step_and_its_opposite_cancel() {
    for direction in Direction::ALL {
        assert_eq!(Pos::new(3, 4) + direction + direction.opposite(), Pos::new(3, 4));
    }
}

fn drawn_rows() -> impl Strategy<Value = Vec<String>> {
    (1..=6usize).prop_flat_map(|width| {
        prop::collection::vec(prop::string::string_regex(&format!("[.#S]{{{width}}}")).unwrap(), 1..=5)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn an_untidy_drawing_reads_like_a_clean_one(rows in drawn_rows()) {
        let untidy = format!("\r\n \r\n\t{}  \r\n\r\n", rows.join(" \r\n  ").to_lowercase());
        prop_assert_eq!(read(&untidy).unwrap(), read(&rows.join("\n")).unwrap());
    }

    #[test]
    fn a_grid_survives_serialising(rows in drawn_rows()) {
        let grid = read(&rows.join("\n")).unwrap();
        let json = serde_json::to_string(&grid).unwrap();
        prop_assert_eq!(serde_json::from_str::<Grid<u8>>(&json).unwrap(), grid);
    }

    #[test]
    fn a_ray_stops_at_the_edge(x in 0..7, y in 0..4, turn in 0..8) {
        let grid = Grid::from_fn(Size::new(7, 4), |_| ());
        let (from, direction) = (Pos::new(x, y), Direction::North.turned(turn));
        let last = grid.ray(from, direction).last().unwrap_or(from);
        prop_assert!(grid.get(last).is_some() && grid.get(last + direction).is_none());
        prop_assert_eq!(grid.ray(from, direction).count() as u32, from.king_distance(last));
    }
}
