//! From one piece to the next: settle, clear, settle again, and take the garbage.

use masume_grid::Hex;

use super::{Conditions, Phase, Well};
use crate::rules::{Event, Shape, rolls};

/// Balls are given this long to stop bouncing.
const BOUNCE_TICKS: u32 = 5;

impl Well {
    pub(super) fn begin_settling(&mut self, plunge: Option<([Hex; 3], i32)>) {
        let before = Box::new(self.board);
        let rolling = rolls(&before, self.lean).iter().map(|roll| roll.last().end).max().unwrap_or(0);
        self.board.settle(self.lean);
        let ticks = if plunge.is_some() { Phase::PLUNGE_TICKS } else { 0 } + rolling + BOUNCE_TICKS;
        self.phase = Phase::Settling { before, plunge, elapsed: 0, ticks };
    }

    pub(super) fn after_settling(&mut self, conditions: Conditions, events: &mut Vec<Event>) {
        // Garbage is judged only once all of it is down.
        let is_landing_garbage = self.allowance < conditions.tuning.garbage.most_at_once.unsigned();
        if is_landing_garbage && self.drop_garbage(conditions, events) {
            return;
        }
        let judgement = self.board.judge();
        if !judgement.cleared.is_empty() {
            events.extend(judgement.shapes().map(|(colour, shape)| Event::Shaped(shape, colour)));
            self.phase = Phase::Clearing(0);
        } else if self.board.overflows() {
            events.push(Event::Overflowed);
            self.phase = Phase::Lost;
        } else if !self.drop_garbage(conditions, events) {
            self.phase = Phase::Falling;
        }
    }

    /// Lets one wave fall, if any may. Says whether one did.
    fn drop_garbage(&mut self, conditions: Conditions, events: &mut Vec<Event>) -> bool {
        let fallen = self.waiting.release_wave(&mut self.board, self.allowance, conditions.colours, &mut self.junk);
        if fallen > 0 {
            self.allowance -= fallen;
            self.chain = Default::default();
            self.begin_settling(None);
            events.push(Event::GarbageFell);
        }
        fallen > 0
    }

    pub(super) fn clear(&mut self, conditions: Conditions, events: &mut Vec<Event>) -> Vec<(Shape, u32)> {
        let judgement = self.board.judge();
        let shapes: Vec<Shape> = judgement.shapes().map(|(_, shape)| shape).collect();
        if let Phase::Clearing(elapsed) = &mut self.phase
            && *elapsed < if shapes.is_empty() { Phase::GROUP_TICKS } else { Phase::SHAPE_TICKS }
        {
            *elapsed += 1;
            return Vec::new();
        }
        self.chain.add(&judgement);
        events.push(Event::Cleared(
            self.board.balls().filter(|ball| judgement.cleared.contains(ball.0)).collect(),
            self.chain.chain,
        ));
        self.board.remove(judgement.cleared);
        self.begin_settling(None);

        let rewards = conditions.tuning.score;
        let points = judgement.cleared.len() * rewards.ball.unsigned()
            + shapes.iter().map(|&shape| rewards.shape.of(shape)).sum::<u32>();
        self.score(points.saturating_mul(self.chain.chain.into()).saturating_mul(conditions.level));
        self.tally.cleared = self.tally.cleared.saturating_add(judgement.cleared.len());
        self.tally.shapes = self.tally.shapes.saturating_add(shapes.len() as u32);
        self.tally.longest_chain = self.tally.longest_chain.max(self.chain.chain);

        let mut attack = |shape: Shape| {
            let sent = conditions.tuning.garbage_for(shape);
            let cancelled = self.waiting.cancel(sent);
            events.extend((cancelled > 0).then_some(Event::Cancelled(cancelled)));
            (shape, sent - cancelled)
        };
        shapes.into_iter().map(&mut attack).filter(|&(_, balls)| balls > 0).collect()
    }
}
