use masume_grid::{Hex, HexDirection};
use masume_sixball::rules::{Board, Cells, Colour, Colour::*, Shape, Shape::*, WELL};

use crate::board;

fn judged(board: &Board) -> (Vec<(Colour, Shape)>, u32) {
    (board.judge().shapes().collect(), board.judge().cleared.len())
}

/// The six cells of each shape, walked from `start` in the direction `way`.
fn walks(start: Hex, way: HexDirection) -> [(Shape, Vec<Hex>); 3] {
    [(Hexagon, [0, 1, 2, 3, 4]), (Pyramid, [0, 0, 2, 2, 4]), (Straight, [0; 5])].map(|(shape, turns)| {
        let mut cells = vec![start];
        turns.into_iter().for_each(|turn| cells.push(cells[cells.len() - 1] + way.turned(turn)));
        (shape, cells)
    })
}

#[test]
fn each_shape_is_found_in_each_orientation_at_each_place_and_never_with_a_ball_missing() {
    let mut placed = 0;
    for (shape, cells) in WELL.cells().flat_map(|start| HexDirection::ALL.map(|way| walks(start, way))).flatten() {
        let board: Board = cells.iter().map(|&hex| (hex, Blue)).collect();
        if cells.iter().all(|&hex| WELL.contains(hex)) {
            assert_eq!(judged(&board), (vec![(Blue, shape)], 6), "{board}");
            assert_eq!(board.shape_cells(Blue).unwrap().into_iter().collect::<Cells>(), board.occupied());
            placed += 1;
        } else {
            assert_eq!(judged(&board), (vec![], 0), "{board}");
        }
    }
    assert!(placed > 2000);
}

#[test]
fn nothing_joins_across_a_wall() {
    // Cells in a row of numbers, or an equal step apart, that a wall parts.
    for step in [1, 9, 10] {
        for first in 0..170 {
            let cells: Vec<Hex> = WELL.cells().skip(first).step_by(step).take(6).collect();
            let touch = cells.array_windows().all(|&[a, b]| a.neighbours().contains(&b));
            let board: Board = cells.into_iter().map(|hex| (hex, Red)).collect();
            assert_eq!(board.judge().cleared.is_empty(), !touch, "{board}");
        }
    }
}

#[test]
fn judgements_by_example() {
    for (what, rows, shapes, cleared) in [
        ("five are not enough", "RR/RRR", vec![], 0),
        ("a plain group clears alone", "RR......./RRRR.....R", vec![], 6),
        ("two plain groups clear together", "RR...GG/RRRR.GGGG", vec![], 12),
        ("a ring round another colour", ".RR/GRBR/GRRY/BYGBY", vec![(Red, Hexagon)], 6),
        ("a ring round its own colour beats what else is in it", ".RR/RRR/.RR", vec![(Red, Hexagon)], 7),
        ("a pyramid hidden in a larger group", ".R/RR/RRRR", vec![(Red, Pyramid)], 7),
        ("a straight hidden in a larger group", "R...R/RRRRRR", vec![(Red, Straight)], 8),
        ("a shape takes every ball of its colour", "RRRRRR.R.R", vec![(Red, Straight)], 8),
        ("a shape stops plain groups from clearing", "......GGG/RRRRRR.GGG", vec![(Red, Straight)], 6),
        ("the best of two groups, the lesser first", "........R/.......RR/RRRRRR.RRR", vec![(Red, Pyramid)], 12),
        ("the best of two groups, the better first", ".R/RR/RRR.RRRRRR", vec![(Red, Pyramid)], 12),
        (
            "several colours at once",
            "........P/BBBBBB.PP/GGGGGG.PPP",
            vec![(Green, Straight), (Blue, Straight), (Purple, Pyramid)],
            18,
        ),
    ] {
        assert_eq!(judged(&board(rows)), (shapes, cleared), "{what}");
    }
}

#[test]
fn a_board_is_read_whatever_its_spaces_and_case_and_a_bad_one_says_why() {
    assert_eq!("\r\n r........ \r\n\tRg ... .....\r\n\r\n".parse(), Ok(board("R/RG")));
    for (text, fault) in [
        ("", "1:1: the grid has no cells"),
        ("R . x . . . . . . .", "1:5: 'x' is not a cell; use one of R G B Y P ."),
        ("..........\n..........", "1:10: this row has 10 cells, but it must have 9"),
        (".........", "1:10: this row has 9 cells, but it must have 10"),
        (&".\n".repeat(25), "25:1: the grid is larger than the limit of 10×24"),
    ] {
        let found = text.parse::<Board>().unwrap_err().to_string();
        assert!(found.starts_with(fault), "{found}");
    }
}
