use masume_grid::{Direction, Pos};
use masume_maze::rules::{Explorer, Maze, Move};

const FIELD: &str = ".....\n.....\n..S..\n.....\n....G";

fn map_of(explorer: &Explorer) -> String {
    let line_of = |row: &[bool]| row.iter().map(|&is_mapped| if is_mapped { 'x' } else { '-' }).collect::<String>();
    explorer.mapped().rows().map(line_of).collect::<Vec<_>>().join(" ")
}

fn after(drawing: &str, moves: &[Move]) -> Explorer {
    let maze: Maze = drawing.parse().unwrap();
    let mut explorer = Explorer::entering(&maze);
    moves.iter().for_each(|&action| _ = explorer.make(action, &maze));
    explorer
}

#[test]
fn the_map_gains_seven_cells_in_each_facing() {
    for (drawing, action, map) in [
        (FIELD, Move::TurnLeft, "----- --xx- --xxx --xx- -----"),
        (FIELD, Move::TurnRight, "----- -xx-- xxx-- -xx-- -----"),
        (FIELD, Move::TurnAbout, "--x-- -xxx- -xxx- ----- -----"),
        (".....\n..S..\n.....\n.....\n....G", Move::Forward, "----- ----- -xxx- -xxx- --x--"),
    ] {
        assert_eq!(map_of(&after(drawing, &[action])), map, "{action:?}");
    }
}

#[test]
fn a_wall_hides_the_cell_behind_it_and_the_outside_is_not_mapped() {
    assert_eq!(map_of(&after("S#.\n..G", &[Move::TurnLeft])), "xx- xx-");
}

#[test]
fn steps_go_by_the_facing_and_only_they_are_counted() {
    let explorer = after(FIELD, &[Move::StepLeft, Move::TurnRight, Move::StepRight, Move::Forward, Move::Forward]);
    assert_eq!((explorer.pos(), explorer.facing(), explorer.steps()), (Pos::new(1, 1), Direction::West, 4));
}

#[test]
fn a_step_into_a_wall_or_off_the_edge_changes_nothing() {
    let maze: Maze = "S.\n#G".parse().unwrap();
    let mut explorer = Explorer::entering(&maze);
    assert_eq!([Move::Forward, Move::StepRight].map(|action| explorer.make(action, &maze)), [false; 2]);
    assert_eq!((map_of(&explorer), explorer), ("-- --".to_owned(), Explorer::entering(&maze)));
}
