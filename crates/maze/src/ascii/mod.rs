//! The view in characters: a perspective drawing of the 15 cells three wide and five deep, painted far to near.

mod characters;
mod sight;

use std::fmt;

pub use characters::Characters;
use characters::Pattern;
use masume_grid::{Grid, Pos, Size};
pub use sight::{DEPTH, Face, Post, Sight, State, cells_in_view};

use crate::rules::{Cell, Thing};

/// Half the height of the picture, in rows.
const REACH: i32 = 12;
/// A cell is so many times as many columns wide as it is rows high.
const COLUMNS_PER_ROW: i32 = 3;
/// Patterns and sprites are drawn small from this far ahead.
const FAR: i32 = 3;

/// What a character is part of, for those who colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "parts name themselves")]
pub enum Part {
    Edge,
    Surface,
    Door(Cell),
    Thing(Thing),
    Warden,
}

/// One character of a [`Drawing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// The character.
    pub symbol: char,
    /// What it shows.
    pub part: Part,
    /// How many cells ahead that is.
    pub ahead: i32,
}

/// The ASCII view. It prints with no trailing spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing(pub Grid<Glyph>);

impl Post {
    /// Half its height in rows, which falls with its distance from an eye a cell and a half behind the nearest posts.
    fn half_height(self) -> i32 {
        3 * REACH / (2 * self.ahead + 3)
    }

    fn column(self) -> i32 {
        self.across * COLUMNS_PER_ROW * self.half_height()
    }
}

impl Drawing {
    /// The size of every drawing. It fits a terminal of 80×25.
    pub const SIZE: Size = Size::new((2 * REACH * COLUMNS_PER_ROW + 1) as u16, (2 * REACH + 1) as u16);

    /// Draws what there is to see.
    pub fn new(sight: &Sight, characters: &Characters) -> Self {
        let mut drawing = Self(Grid::from_fn(Self::SIZE, |_| Glyph { symbol: ' ', part: Part::Surface, ahead: DEPTH }));
        for (right, ahead) in cells_in_view() {
            for (index, face) in sight.faces_of(right, ahead).enumerate() {
                // What is in a cell stands before its back and sides, and behind its front.
                if index == 3 {
                    drawing.paint_contents(sight, (right, ahead), characters);
                }
                drawing.paint_face(face, characters);
            }
        }
        drawing
    }

    /// Columns and rows count from the middle of the picture.
    fn put(&mut self, column: i32, row: i32, glyph: Glyph) {
        let pos = Pos::new(column + REACH * COLUMNS_PER_ROW, row + REACH);
        if Self::SIZE.contains(pos) {
            self.0[pos] = glyph;
        }
    }

    fn paint_face(&mut self, Face { posts: [one, other], state }: Face, characters: &Characters) {
        let (ahead, is_facing) = (one.ahead, one.ahead == other.ahead);
        let glyph = |symbol, part| Glyph { symbol, part, ahead };
        let (first, width) = (one.column(), (other.column() - one.column()).abs());
        let middle = (first + other.column()) / 2;
        for along in 0..=width {
            let column = first + along * (other.column() - first).signum();
            // In thirds of a row, since a sloping edge has three characters to each.
            let thirds = 3 * one.half_height() + 3 * (other.half_height() - one.half_height()) * along / width;
            let half = (thirds + 1) / 3;
            if state == State::Open {
                if is_facing && along % width != 0 {
                    self.put(column, half, glyph(characters.threshold.at(column, 0), Part::Surface));
                }
                continue;
            }
            let is_post = along % width == 0;
            let wall =
                if is_facing { &characters.facing_wall[usize::from(ahead >= FAR)] } else { &characters.side_wall };
            for row in 1 - half..half {
                let (symbol, part) = if is_post {
                    (characters.upright.0, Part::Edge)
                } else {
                    (wall.at(column - middle, row), Part::Surface)
                };
                self.put(column, row, glyph(symbol, part));
            }
            for side in [-1, 1] {
                let edge = characters.edge[(1 + side * (thirds - 3 * half)) as usize];
                self.put(column, side * half, glyph(if is_post { characters.corner.0 } else { edge.0 }, Part::Edge));
            }

            let (pattern, part, margin) = match state {
                State::Door(door) => (&characters.door, Part::Door(door), (width + 1) / 4),
                State::Gate(key) => (&characters.gate, Part::Thing(Thing::Gate(key)), (width + 5) / 8),
                State::Open | State::Wall => continue,
            };
            let (lintel, inset) = (-(half * 3 / 5), along.min(width - along) - margin);
            for row in (lintel..half).filter(|_| inset >= 0) {
                let symbol = match (inset == 0, row == lintel, state) {
                    (.., State::Door(door)) if (column, row) == (middle, 0) => door.symbol(),
                    (false, false, State::Door(_)) if column.abs_diff(middle) <= 1 && row == 0 => ' ',
                    (true, true, _) => characters.corner.0,
                    (true, false, _) => characters.upright.0,
                    (false, true, _) => characters.edge[1].0,
                    (false, false, _) => pattern.at(column - middle, row),
                };
                self.put(column, row, glyph(symbol, part));
            }
        }
    }

    fn paint_contents(&mut self, sight: &Sight, (right, ahead): (i32, i32), characters: &Characters) {
        let pos = sight.pose.relative(right, ahead);
        let thing = sight.thing_at(pos).and_then(|thing| match thing {
            Thing::Oil => Some((&characters.oil, Part::Thing(thing))),
            Thing::Key(_) => Some((&characters.key, Part::Thing(thing))),
            Thing::Gate(_) => None,
        });
        let warden = sight.wardens.contains(&pos).then_some((&characters.warden, Part::Warden));
        let [near, far] = [ahead, ahead + 1].map(|ahead| Post { across: 2 * right, ahead });
        for (sizes, part) in thing.into_iter().chain(warden) {
            let Pattern(rows) = &sizes[usize::from(ahead >= FAR - 1)];
            let width = rows.iter().map(String::len).max().unwrap_or(0) as i32;
            for (row, text) in (near.half_height() - rows.len() as i32..).zip(rows) {
                let indent = (text.len() - text.trim_start().len()) as i32;
                for (column, symbol) in
                    ((near.column() + far.column()) / 2 - width / 2 + indent..).zip(text.trim().chars())
                {
                    self.put(column, row, Glyph { symbol, part, ahead });
                }
            }
        }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.draw(|glyph| glyph.symbol).lines().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }
}
