//! What the player does in a battle: strokes, the blast, the roulette and stamps.

use masume_grid::Pos;
use rand::seq::SliceRandom;

use super::{Battle, Meters, Pad, Phase};
use crate::rules::{Action, ByColour, Colour, Event, Gesture, Prize, Refusal, SECOND, Spin, Stamp, best_stroke};

impl Battle {
    /// Carries out an action. One that has no meaning in the present phase does nothing.
    pub fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match (action, &mut self.phase) {
            (Action::Draw(pad, gesture), Phase::Fighting) => self.draw(pad, gesture, events),
            (Action::Hint(pad), Phase::Fighting) => self.hint(pad, events)?,
            (Action::Blast, Phase::Fighting) => self.blast(events)?,
            (Action::Attack, Phase::Fighting) => {
                self.spend(Colour::Red).ok_or(Refusal::AttackNotReady)?;
                self.tally.attacks = self.tally.attacks.saturating_add(1);
                self.spin(events);
            }
            (Action::Proceed, Phase::Spinning(spin)) if spin.ticks < Spin::TURNING_TICKS => {
                spin.ticks = Spin::TURNING_TICKS;
            }
            (Action::TurnStamp, Phase::Stamping(stamp)) => {
                *stamp = stamp.turned();
                events.push(Event::StampTurned);
            }
            (Action::Stamp(middle), &mut Phase::Stamping(stamp)) => self.stamp(stamp, middle, events)?,
            _ => {}
        }
        Ok(())
    }

    /// The meters as they would be with what the strokes in progress have covered so far.
    pub fn meters_with_strokes(&self) -> Meters {
        let canvases = self.pads.iter().filter_map(Pad::canvas);
        canvases.fold(self.meters, |meters, (minion, stroke)| {
            meters.gaining(minion.points(stroke.path(), &self.numbers), &self.numbers)
        })
    }

    fn draw(&mut self, pad: usize, gesture: Gesture, events: &mut Vec<Event>) {
        if let Some(Pad::Held { minion, stroke, .. }) = self.pads.get_mut(pad) {
            stroke.apply(gesture, minion, pad, events);
        }
        let Some((minion, stroke)) =
            self.pads.get(pad).and_then(Pad::canvas).filter(|(minion, stroke)| stroke.covers(minion))
        else {
            return;
        };
        let (minion, path) = (minion.clone(), stroke.path().to_vec());
        for colour in [path.first(), path.last()].into_iter().filter_map(|end| minion.colour_at(*end?)) {
            self.favour[colour] = self.favour[colour].saturating_add(1);
        }
        let runs = path.chunk_by(|&a, &b| minion.colour_at(a) == minion.colour_at(b));
        self.tally.longest_run = runs.map(|run| run.len() as u32).fold(self.tally.longest_run, u32::max);
        self.tally.strokes = self.tally.strokes.saturating_add(1);
        // Only runs score, so that dragging a battle out for its cells does not pay.
        self.score(minion.run_squares(&path).total());

        let points = minion.points(&path, &self.numbers);
        self.pads[pad] = Pad::Empty(0);
        self.meters = self.meters.gaining(points, &self.numbers);
        events.push(Event::Killed { pad, minion, stroke: Some(path), points });
        if self.is_swept_clean() {
            self.meters = self.meters.gaining(ByColour([self.numbers.points.last_minion.unsigned(); 3]), &self.numbers);
            events.push(Event::SweptClean);
        }
    }

    fn hint(&mut self, pad: usize, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let Some(Pad::Held { minion, hint, .. }) = self.pads.get_mut(pad) else { return Err(Refusal::NoMinion) };
        hint.get_or_insert_with(|| best_stroke(minion).path);
        events.push(Event::Hinted);
        Ok(())
    }

    fn blast(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.meters.is_full(Colour::Blue, &self.numbers) && self.is_swept_clean() {
            return Err(Refusal::NoMinion);
        }
        self.spend(Colour::Blue).ok_or(Refusal::BlastNotReady)?;
        events.push(Event::Blasted);
        for (index, pad) in self.pads.iter_mut().enumerate() {
            let Some((minion, _)) = pad.canvas() else { continue };
            let points = minion.cell_points(minion.solution(), &self.numbers);
            self.meters = self.meters.gaining(points, &self.numbers);
            events.push(Event::Killed { pad: index, minion: minion.clone(), stroke: None, points });
            *pad = Pad::Empty(0);
        }
        Ok(())
    }

    fn spend(&mut self, colour: Colour) -> Option<()> {
        self.meters
            .is_full(colour, &self.numbers)
            .then(|| self.meters.drain(colour, Meters::full(colour, &self.numbers)))
    }

    fn spin(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Spinning(Spin::new(self.sector_widths(), &self.numbers, &mut self.random));
        events.push(Event::Spun);
    }

    pub(super) fn award(&mut self, events: &mut Vec<Event>) {
        let Phase::Spinning(spin) = self.phase else { return };
        let prize = spin.sectors[spin.winner()].prize;
        events.push(Event::Awarded(prize));
        match prize {
            Prize::Stamp(stamp) => self.phase = Phase::Stamping(stamp),
            Prize::Number(count) => {
                let mut cells: Vec<Pos> = self.boss.left().cells().collect();
                cells.shuffle(&mut self.random);
                cells.truncate(count as usize);
                self.break_cells(cells, false, events);
            }
        }
    }

    fn stamp(&mut self, stamp: Stamp, middle: Pos, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let hits = self.boss.hits(stamp, middle);
        if hits.is_empty() {
            return Err(Refusal::StampMisses);
        }
        let was_perfect = hits.len() == stamp.cells_around(middle).count();
        self.break_cells(hits, was_perfect, events);
        Ok(())
    }

    fn break_cells(&mut self, cells: Vec<Pos>, was_perfect: bool, events: &mut Vec<Event>) {
        let (rewards, fragments_before) = (self.numbers.score, self.boss.fragments().len());
        self.boss = self.boss.without(&cells);
        self.tally.perfect_stamps = self.tally.perfect_stamps.saturating_add(was_perfect.into());
        self.score(
            cells.len() as u32 * rewards.boss_cell.unsigned()
                + u32::from(was_perfect) * rewards.perfect_stamp.unsigned(),
        );
        events.push(Event::Broke {
            cells,
            was_perfect,
            new_fragments: self.boss.fragments().len().saturating_sub(fragments_before),
        });

        if self.boss.fragments().is_empty() {
            let seconds_under_par = rewards.par_seconds.unsigned().saturating_sub(self.tally.ticks / SECOND);
            self.score(rewards.win.unsigned() + seconds_under_par * rewards.second_under_par.unsigned());
            self.phase = Phase::Won;
        } else if was_perfect {
            self.spin(events);
        } else {
            (self.phase, self.favour) = (Phase::Fighting, ByColour::default());
        }
    }

    fn score(&mut self, points: u32) {
        self.tally.score = self.tally.score.saturating_add(points);
    }
}
