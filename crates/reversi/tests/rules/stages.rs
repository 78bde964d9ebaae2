use masume_content::{Format, Source};
use masume_grid::{Grid, Size};
use masume_reversi::{
    assets::STAGES,
    rules::{Bonus, Cell, PlayerCount, Stage},
};

use crate::{builtin, position};

fn read(text: &str) -> Result<Stage, String> {
    Stage::read(&Source { path: "s.toml", bytes: text.as_bytes(), builtin: None })
        .map_err(|faults| faults[0].to_string())
}

fn values<const N: usize>(stage: &Stage, squares: [&str; N]) -> [i32; N] {
    squares.map(|name| stage.value(name.parse().unwrap()))
}

#[test]
fn values_follow_the_shape() {
    let moon = builtin().find(STAGES, "moon").unwrap().clone();
    assert_eq!(values(&moon, ["a1", "j10", "b1", "b2", "e1", "e2", "d4"]), [100, 100, -10, -30, 15, -4, 0]);

    let notched = Stage::from_shape(position("...#.../......./..12.../....... 1/2"));
    assert_eq!(values(&notched, ["c1", "e1"]), [100, 100], "a hole makes corners beside it");
}

#[test]
fn a_file_may_give_its_own_values() {
    let stage = read("players = 2\nboard = '.12.'\nvalues = [[1, 2, 3, -4]]").unwrap();
    assert_eq!(values(&stage, ["a1", "d1"]), [1, -4]);
}

#[test]
fn a_stage_saved_untidily_reads_the_same() {
    let clean = read("players = 3\nboard = \"\"\"\n.12.\n.3#.\n\"\"\"\n");
    assert!(clean.is_ok());
    assert_eq!(read("\u{feff}players = 3\r\nboard = \"\"\"\r\n\r\n  .12. \r\n  .3#.\t\r\n\r\n\"\"\""), clean);
}

#[test]
fn a_bad_stage_gives_line_column_and_cause() {
    for (text, message) in [
        ("players = 5\nboard = '.12.'", "s.toml:1:11: invalid value: integer `5`, expected a whole number from 2 to 4"),
        ("players = 2\nboard = '''\n.12.\n..3.\n'''", "s.toml:4:3: '3' is not a cell; use one of . # 1 2"),
        ("players = 2\r\nboard = ''' \r\n.12.\r\n...\r\n'''", "s.toml:4:4: this row is 3 wide, but the first is 4"),
        ("players = 2\nboard = '.12x'", "s.toml:2:13: 'x' is not a cell; use one of . # 1 2"),
        ("players = 2\nboard = '.12.'\nvalues = [[1, 2]]", "s.toml:3:10: the values are 2×1, but the board is 4×1"),
        (
            "players = 2\nboard = '.12.'\nsize = 4",
            "s.toml:3:1: unknown field `size`, expected one of `players`, `bonus`, `board`, `values`",
        ),
        ("players = 2\nboard = '1..2'", "s.toml:2:9: nobody can move on this board"),
        (
            "players = 2\nbonus = [1]\nboard = '.12.'",
            "s.toml:2:9: the bonus needs a number for each of 2 players, not 1",
        ),
        (
            "players = 2\nbonus = [0, 100]\nboard = '.12.'",
            "s.toml:2:13: invalid value: integer `100`, expected a whole number from 0 to 99",
        ),
        ("players = 2", "s.toml:1:1: missing field `board`"),
    ] {
        let fault = read(text).unwrap_err();
        assert!(fault.starts_with(message), "{fault}");
    }
}

#[test]
fn a_stage_reads_back_from_its_file_and_from_a_save() {
    let files = builtin();
    let with_values = read("players = 2\nbonus = [0, 3]\nboard = '.12.'\nvalues = [[1, 2, 3, -4]]").unwrap();
    for stage in files.all(STAGES).map(|(_, stage)| stage).chain([&with_values]) {
        assert_eq!(read(&stage.to_toml()).as_ref(), Ok(stage));
        assert_eq!(&serde_json::from_value::<Stage>(serde_json::json!(stage)).unwrap(), stage);
    }
}

#[test]
fn a_stage_saved_without_a_bonus_has_none() {
    let stage: Stage = serde_json::from_str(r#"{"start": ".12. 1/2", "values": [[100, -10, -10, 100]]}"#).unwrap();
    assert_eq!(stage, read("players = 2\nboard = '.12.'").unwrap());
}

#[test]
fn a_stage_made_from_a_board_is_checked_as_a_file_is() {
    let two = PlayerCount::try_from(2).unwrap();
    let made = |line, bonus| Stage::new(&position(line).board(), two, Bonus::new(bonus));
    assert_eq!(made(".12#/.... 1/4", [2, 0, 0, 0]), read("players = 2\nbonus = [2, 0]\nboard = '''\n.12#\n....\n'''"));
    for (refused, cause) in [
        (made(".13. 1/4", [0; 4]), "'3' is not a cell"),
        (made("1..2 1/2", [0; 4]), "nobody can move"),
        (made(".12. 1/2", [0, 0, 1, 0]), "player 3 has a bonus, but only 2 play"),
        (Stage::new(&Grid::filled(Size::new(11, 2), Cell::Empty), two, Bonus::NONE), "10"),
    ] {
        assert!(refused.as_ref().is_err_and(|error| error.contains(cause)), "{refused:?}");
    }
}
