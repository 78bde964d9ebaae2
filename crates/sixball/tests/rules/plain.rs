//! The rules word for word, on a plain array with flood fills. The bitboards are held to this.

use masume_grid::{Hex, HexDirection, HexDirection::*};
use masume_sixball::rules::{Board, Colour, Pose, Shape, Side, Trio, WELL};

const CELLS: usize = 228;

#[derive(Clone)]
pub struct Plain([Option<Colour>; CELLS]);

impl Plain {
    pub fn new(board: &Board) -> Self {
        let mut plain = Self([None; CELLS]);
        board.balls().for_each(|(hex, colour)| plain.set(hex, Some(colour)));
        plain
    }

    pub fn board(&self) -> Board {
        WELL.cells().filter_map(|hex| Some((hex, self.get(hex)?))).collect()
    }

    fn get(&self, hex: Hex) -> Option<Colour> {
        self.0[WELL.number_of(hex)?]
    }

    fn set(&mut self, hex: Hex, ball: Option<Colour>) {
        self.0[WELL.number_of(hex).unwrap()] = ball;
    }

    fn has_ball(&self, hex: Hex) -> bool {
        self.get(hex).is_some()
    }

    fn is_open(&self, hex: Hex) -> bool {
        WELL.contains(hex) && !self.has_ball(hex)
    }

    pub fn rests(&self, ball: Hex) -> bool {
        let is_braced = |on, beside| self.has_ball(ball + on) && self.has_ball(ball + beside);
        ball.row == 0
            || (!self.is_open(ball + DownLeft) && !self.is_open(ball + DownRight))
            || is_braced(DownLeft, Right)
            || is_braced(DownRight, Left)
    }

    fn step_of(&self, ball: Hex, lean: Side) -> Hex {
        let (left, right) = (ball + DownLeft, ball + DownRight);
        if !self.has_ball(left) && !self.has_ball(right) && self.is_open(left + DownRight) {
            return left + DownRight;
        }
        match (self.is_open(left), self.is_open(right), self.has_ball(ball + Left), self.has_ball(ball + Right)) {
            (true, true, true, false) => right,
            (true, true, false, true) => left,
            (true, true, ..) if lean == Side::Right => right,
            (true, ..) => left,
            _ => right,
        }
    }

    pub fn settle(&mut self, lean: Side) {
        let next = |plain: &Self| {
            (0..WELL.rows.into()).find_map(|row| {
                let restless = WELL.row(row).filter(|&hex| plain.has_ball(hex) && !plain.rests(hex));
                restless.max_by_key(|hex| hex.x * lean.sign())
            })
        };
        while let Some(ball) = next(self) {
            self.set(self.step_of(ball, lean), self.get(ball));
            self.set(ball, None);
        }
    }

    /// The best shape that `from` is a corner or an end of.
    fn shape_at(&self, from: Hex) -> Option<Shape> {
        let is_walk = |steps: [HexDirection; 5]| {
            let mut at = from;
            steps.into_iter().all(|step| {
                at = at + step;
                self.get(at) == self.get(from)
            })
        };
        let shapes = [Right, DownRight, DownLeft].map(|way| {
            let walk = |turns: [i32; 5]| is_walk(turns.map(|turn| way.turned(turn)));
            [(Shape::Hexagon, [0, 1, 2, 3, 4]), (Shape::Pyramid, [0, 0, 2, 2, 4]), (Shape::Straight, [0; 5])]
                .into_iter()
                .find(|shape| walk(shape.1))
        });
        shapes.into_iter().flatten().map(|(shape, _)| shape).max()
    }

    /// Each colour's best shape, and the balls that clear.
    pub fn judge(&self) -> (Vec<(Colour, Shape)>, Vec<Hex>) {
        let (mut seen, mut in_groups, mut best) = ([false; CELLS], Vec::new(), [None; 5]);
        for first in WELL.cells().filter(|&hex| self.has_ball(hex)) {
            let (mut group, mut waiting) = (Vec::new(), vec![first]);
            while let Some(hex) = waiting.pop() {
                if self.get(hex) == self.get(first) && !std::mem::replace(&mut seen[WELL.number_of(hex).unwrap()], true)
                {
                    group.push(hex);
                    waiting.extend(hex.neighbours());
                }
            }
            if group.len() >= 6 {
                let best = &mut best[self.get(first).unwrap() as usize];
                *best = group.iter().filter_map(|&hex| self.shape_at(hex)).max().max(*best);
                in_groups.extend(group);
            }
        }
        let shapes: Vec<_> =
            Colour::ALL.into_iter().zip(best).filter_map(|(colour, shape)| Some((colour, shape?))).collect();
        if shapes.is_empty() {
            in_groups.sort_by_key(|&hex| WELL.number_of(hex));
            return (shapes, in_groups);
        }
        let cleared = WELL.cells().filter(|&hex| shapes.iter().any(|shape| Some(shape.0) == self.get(hex))).collect();
        (shapes, cleared)
    }

    /// Lands a piece, settles, judges and chains. Gives the length of the chain.
    pub fn drop(&mut self, pose: Pose, trio: Trio, from_row: i32) -> u8 {
        let mut row = from_row + i32::from(!WELL.contains(pose.cells(from_row)[0]));
        let can_fall = |ball: Hex| {
            !self.has_ball(ball + DownLeft)
                && !self.has_ball(ball + DownRight)
                && self.is_open(ball + DownLeft + DownRight)
        };
        while pose.cells(row).into_iter().all(can_fall) {
            row -= 2;
        }
        pose.cells(row).into_iter().zip(trio).for_each(|(hex, colour)| self.set(hex, Some(colour)));
        for chain in 0.. {
            self.settle(pose.lean);
            match self.judge().1 {
                cleared if cleared.is_empty() => return chain,
                cleared => cleared.into_iter().for_each(|hex| self.set(hex, None)),
            }
        }
        unreachable!()
    }
}
