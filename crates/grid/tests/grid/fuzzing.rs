//! Spoilt drawings.

use masume_fuzz::{assert_inside, run, spoil_text};
use masume_grid::{Corners, Grid, Honeycomb, Size, TextError, TextErrorKind, place_in_text};

const LEGEND: [(char, char); 3] = [('.', '.'), ('#', '#'), ('S', 'S')];

fn assert_placed(text: &str, TextError { line, column, kind }: &TextError) {
    assert_inside(text, *line, *column);
    if let TextErrorKind::UnknownCell { found, .. } = kind {
        assert_eq!(letter_at(text, (*line, *column)), Some(*found));
    }
}

fn letter_at(text: &str, (line, column): (usize, usize)) -> Option<char> {
    text.split('\n').nth(line - 1)?.chars().nth(column - 1)
}

#[test]
fn text_of_square_grids() {
    let samples = ["#", "..#\n#S.\n", "\r\n  ####\r\n  #..#\r\n  #.s.\r\n\r\n", "#.#.#.#.\n.#.#.#.#"].map(String::from);
    let read = |text: &str| Grid::parse(text, Size::new(8, 6), &LEGEND);
    run(
        20_000,
        |random| spoil_text(&samples, random),
        |text, _| {
            let Ok(grid) = read(text).inspect_err(|error| assert_placed(text, error)) else { return false };
            assert_eq!(read(&grid.draw(|&cell| cell)).as_ref(), Ok(&grid));
            for (pos, cell) in grid.iter() {
                assert!(letter_at(text, place_in_text(text, pos).unwrap()).unwrap().eq_ignore_ascii_case(cell));
            }
            let groups = grid.components(|&cell| cell == '#');
            assert!((0..groups.all().len()).all(|index| groups.outline(index, Corners::Tight).count() >= 4));
            true
        },
    );
}

#[test]
fn text_of_honeycombs() {
    let samples = ["# . S", " . #\n# # S\n", "\n...\r\n s.\r\n###\r\n"].map(String::from);
    let well = Honeycomb { width: 3, rows: 4 };
    run(
        20_000,
        |random| spoil_text(&samples, random),
        |text, _| {
            let Ok(cells) = well.parse(text, &LEGEND).inspect_err(|error| assert_placed(text, error)) else {
                return false;
            };
            assert!(cells.iter().map(|cell| cell.0).eq(well.cells().take(cells.len())));
            let rows = cells.chunk_by(|a, b| a.0.row == b.0.row).rev();
            let drawn: String = rows.flat_map(|row| row.iter().map(|cell| cell.1).chain(['\n'])).collect();
            assert_eq!(well.parse(&drawn, &LEGEND), Ok(cells));
            true
        },
    );
}
