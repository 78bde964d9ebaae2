use masume_maze::rules::Maze;
use proptest::prelude::*;

use crate::{any_plan, seeded};

#[test]
fn a_bad_drawing_says_what_is_wrong() {
    for (drawing, cause) in [
        ("#.G", "the maze has no start (S)"),
        ("S.#", "the maze has no goal (G)"),
        ("S.G\n.G.", "the maze has a second goal (G), in place 2 of row 2"),
        ("S.G\n..", "2:3: this row is 2 wide, but the first is 3"),
        ("S?G", "1:2: '?' is not a cell; use one of # . S G"),
        ("\n", "1:1: the grid has no cells"),
    ] {
        assert_eq!(drawing.parse::<Maze>().unwrap_err().to_string(), cause);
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
