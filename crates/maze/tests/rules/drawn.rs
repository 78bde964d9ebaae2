use masume_content::{Format, Source};
use masume_maze::rules::Maze;
use proptest::prelude::*;

use crate::{any_plan, seeded};

#[test]
fn a_bad_drawing_says_what_is_wrong_and_where() {
    for (drawing, fault) in [
        ("#.G", "1:1: the maze has no start (S)"),
        ("S.#", "1:1: the maze has no goal (G)"),
        ("\n S.G\n .G.", "3:3: the maze has a second goal (G)"),
        ("S.G\n..", "2:3: this row is 2 wide, but the first is 3"),
        ("..#\n.S#\n##G", "2:2: there is no route from the start (S) to the goal (G)"),
        ("S?G", "1:2: '?' is not a cell; use one of # . S G"),
        ("\n", "1:1: the grid has no cells"),
        (&format!("S{}G", ".".repeat(200)), "1:202: the grid is larger than the limit of 201×201"),
    ] {
        let faults = Maze::read(&Source { path: "m.txt", bytes: drawing.as_bytes(), builtin: None }).unwrap_err();
        assert_eq!(faults[0].to_string(), format!("m.txt:{fault}"));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_maze_reads_back_as_written_and_as_typed(plan in any_plan(), seed: u64) {
        let maze = plan.generate(seed);
        let typed = format!("\r\n{}\r\n", maze.to_string().to_lowercase().replace('\n', " \r\n"));
        prop_assert_eq!([maze.to_string().parse(), typed.parse()], [Ok(maze.clone()), Ok(maze)]);
    }
}
