use masume_reversi::{
    assets::STAGES,
    rules::{Player, Position, Square, Squares},
};

use crate::{builtin, position};

fn names(squares: Squares) -> Vec<String> {
    squares.iter().map(|square| square.to_string()).collect()
}

#[test]
fn each_rule_turns_what_it_says() {
    let a1: Square = "a1".parse().unwrap();
    for (before, after) in [
        (".231", Some("1111")),
        (".223.", Some("1113.")),
        (".234.", Some("1134.")),
        (".2321", Some("11111")),
        (".23.1", Some("113.1")),
        (".21.", Some("111.")),
        (".222222221", Some("1111111111")),
        (".222222223", Some("1111111113")),
        (".222222222", None),
        (".22.", None),
        (".22", None),
        (".123", None),
        (".2#1", None),
        (".2#3", None),
    ] {
        let start = position(&format!("{before} 1/4"));
        let played = start.legal_moves().contains(a1).then(|| start.after(a1));
        assert_eq!(played, after.map(|row| position(&format!("{row} 2/4"))), "{before}");
    }
}

#[test]
fn captures_tell_the_two_rules_apart() {
    let captures = position(".231/2.../2.../4... 1/4").captures("a1".parse().unwrap());
    assert_eq!(names(captures.enclosed), ["b1", "c1"]);
    assert_eq!(names(captures.by_third_colour), ["a2", "a3"]);
    assert_eq!(names(captures.third_colour_ends), ["a4"]);
}

#[test]
fn a_line_does_not_wrap_round_the_widest_board() {
    assert!(position(".........2/1......... 1/2").legal_moves().is_empty());
}

#[test]
fn a_player_with_no_discs_still_moves() {
    assert_eq!(names(position(".23. 1/4").legal_moves()), ["a1", "d1"]);
}

#[test]
fn the_game_ends_when_nobody_can_move() {
    for over in ["1234 1/4", ".22. 1/4", "1.2.3.4 3/4"] {
        assert!(position(over).is_over(), "{over}");
    }
    assert_eq!(position("21. 1/2").after_forced_passes(), Some(position("21. 2/2")));
}

#[test]
fn a_shared_top_is_a_draw() {
    assert_eq!(position("11223 1/4").leaders(), [Player::One, Player::Two]);
    assert_eq!(position("12333 1/4").leaders(), [Player::Three]);
}

#[test]
fn classic_gives_the_published_perft_counts() {
    let start = builtin().find(STAGES, "classic").unwrap().start();
    let published = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284, 212_258_800];
    assert_eq!((1..=11).map(|depth| start.perft(depth)).collect::<Vec<_>>(), published);
}

#[test]
fn a_bad_line_gives_its_column_and_cause() {
    for (line, column, cause) in [
        ("..12", 5, "the board must be followed by a space and MOVER/PLAYERS, such as 1/4"),
        ("..12 one", 6, "the line must end in MOVER/PLAYERS, such as 1/4"),
        ("..12 1/5", 6, "there are 2 to 4 players, not 5"),
        ("..12 3/2", 6, "the mover is one of 1 to 2, not 3"),
        ("..12/..31 1/2", 8, "'3' is not a cell; use one of . # 1 2"),
        ("..12/.. 1/2", 8, "this row is 2 wide, but the first is 4"),
        ("...........12 1/2", 11, "the grid is larger than the limit of 10×10"),
    ] {
        let error = line.parse::<Position>().unwrap_err();
        assert_eq!((error.column, error.cause.as_str()), (column, cause), "{line}");
    }
}

#[test]
fn spaces_around_a_position_make_no_difference() {
    assert_eq!(position("  .12. / ....\t 2/3 \r\n"), position(".12./.... 2/3"));
}
