//! The piece in the player's hands.

use super::{Conditions, Phase, Well};
use crate::rules::{Board, Event, Move, Piece, Pose, Resolution, Side};

impl Well {
    pub(in crate::rules) fn handle(&mut self, action: Move, conditions: Conditions, events: &mut Vec<Event>) {
        let Some(Piece { pose, .. }) = self.piece.filter(|_| self.phase != Phase::Lost) else { return };
        match action {
            Move::SoftDrop(is_on) => self.is_soft_dropping = is_on,
            // A queued drop is the end of that piece's handling.
            _ if self.is_drop_queued => {}
            Move::Shift(side) => events.extend(self.shift(side).then_some(Event::Shifted)),
            Move::ShiftTo(x) => {
                let side = if x < pose.x.get() { Side::Left } else { Side::Right };
                let steps = (0..x.abs_diff(pose.x.get())).take_while(|_| self.shift(side)).count();
                events.extend((steps > 0).then_some(Event::Shifted));
            }
            Move::Turn(side) => {
                // Balls in the way push it aside.
                let turned = pose.turned(side);
                let pushed = [side, side.opposite()].map(|away| Pose { lean: side, ..turned.shifted(away) });
                events.extend(
                    [turned, pushed[0], pushed[1]]
                        .into_iter()
                        .any(|pose| self.take_pose(pose))
                        .then_some(Event::Turned),
                );
            }
            Move::HardDrop if self.phase == Phase::Falling => self.lock(conditions, events),
            // A second press that came a moment late must not throw away a piece that has not been looked at.
            Move::HardDrop => self.is_drop_queued = pose != Pose::default(),
        }
    }

    fn shift(&mut self, side: Side) -> bool {
        self.piece
            .is_some_and(|Piece { pose, .. }| pose.shifted(side).x != pose.x && self.take_pose(pose.shifted(side)))
    }

    fn take_pose(&mut self, pose: Pose) -> bool {
        // A waiting piece is above all that can be left once the well has come to rest.
        let obstacles = if self.phase == Phase::Falling { self.board } else { Board::default() };
        let posed = self.piece.and_then(|piece| piece.posed(pose, &obstacles));
        self.piece = posed.or(self.piece);
        posed.is_some()
    }

    pub(super) fn fall(&mut self, conditions: Conditions, events: &mut Vec<Event>) {
        let Some(piece) = &mut self.piece else { return };
        let handling = conditions.tuning.handling;
        let soft_speed = if self.is_soft_dropping { handling.soft_drop_rows_per_minute.get() } else { 0 };
        let speed = conditions.rows_per_minute.max(soft_speed);
        if piece.sink(speed, &self.board) && speed > 0 {
            self.grounded = self.grounded.saturating_add(1);
        }
        if self.is_drop_queued || self.grounded >= handling.lock_ticks.unsigned() {
            self.lock(conditions, events);
        }
    }

    fn lock(&mut self, conditions: Conditions, events: &mut Vec<Event>) {
        let Some(piece) = self.piece else { return };
        let locked = piece.landing(&self.board).locked;
        locked.into_iter().zip(piece.trio).for_each(|(hex, colour)| self.board.put(hex, colour));
        let plunge = piece.height() - locked.iter().map(|hex| hex.row).min().unwrap_or(0) * Piece::ROW;

        (self.lean, self.is_drop_queued, self.chain) = (piece.pose.lean, false, Resolution::default());
        self.allowance = conditions.tuning.garbage.most_at_once.unsigned();
        self.tally.pieces = self.tally.pieces.saturating_add(1);
        self.deal(conditions.colours);
        self.begin_settling((plunge > 0).then_some((locked, plunge)));
        events.push(Event::Locked);
    }
}
