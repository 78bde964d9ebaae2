//! One entity a well: its walls, its balls, and the piece in the player's hands.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{
    SCREEN, accent, balls,
    scene::{BALL, LIMIT, Site},
    z,
};
use crate::rules::{Event, Phase, Piece, SAFE_ROWS, Sixball, WELL, Well};

const WALL: f32 = 12.0;
const HANDLING_SECONDS: f32 = 0.08;
const ENTRY_SECONDS: f32 = 0.18;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_wells);
    app.add_systems(Update, burst_balls.in_set(GameSystems::React).run_if(in_state(SCREEN)));
    app.add_systems(Update, draw_wells.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component)]
struct WellView {
    index: usize,
    /// The piece as it is shown, a moment behind the rules, and how many came before it.
    held: Option<(u32, Shown)>,
    alarm: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Shown {
    x: f32,
    turn: f32,
    height: f32,
    size: f32,
}

impl Shown {
    pub fn exactly(piece: &Piece) -> Self {
        Self {
            x: piece.pose.x.as_f32(),
            turn: piece.pose.turn.as_f32(),
            height: piece.height() as f32 / Piece::ROW as f32,
            size: 1.0,
        }
    }

    fn toward(self, target: Self, clock: &Clock) -> Self {
        // Sixths go round, so it takes the short way.
        let turn = target.turn + (self.turn - target.turn + 3.0).rem_euclid(6.0) - 3.0;
        Self {
            x: clock.ease(self.x, target.x, HANDLING_SECONDS),
            turn: clock.ease(turn, target.turn, HANDLING_SECONDS),
            height: clock.ease(self.height, target.height, HANDLING_SECONDS / 2.0),
            size: clock.ease(self.size, target.size, ENTRY_SECONDS),
        }
    }

    pub fn middle(self, site: Site) -> Vec2 {
        balls::middle_of(site, self.x, self.turn, self.height)
    }

    pub fn sketch(self, site: Site, piece: &Piece, look: &Look) -> Sketch {
        let mut sketch = Sketch::default();
        sketch.place(balls::triangle(piece.trio, self.turn, look).scaled(self.size), self.middle(site));
        sketch
    }
}

fn spawn_wells(game: Res<Playing<Sixball>>, mut commands: Commands) {
    for index in 0..game.wells().len() {
        commands.spawn((WellView { index, held: None, alarm: 0.0 }, canvas(SCREEN, z::WELLS)));
    }
}

fn burst_balls(
    mut events: MessageReader<Happened<Sixball>>,
    game: Res<Playing<Sixball>>,
    look: Res<Look>,
    mut bursts: MessageWriter<Burst>,
) {
    for (well, event) in events.read().map(|event| &event.0) {
        let Event::Cleared(balls, _) = event else { continue };
        let burst = |&(hex, colour)| Burst {
            at: Site::of(&game, *well).centre_of(hex),
            reach: BALL * 1.3,
            colour: look.colour_of(balls::suit_of(colour)),
        };
        bursts.write_batch(balls.iter().map(burst));
    }
}

/// How near a well is to overflowing, garbage counted, from 0 to 1.
pub(super) fn alarm_of(well: &Well) -> f32 {
    let rows = well.board().occupied().height() as f32 + well.waiting().total().min(36) as f32 / 9.5;
    ((rows - (SAFE_ROWS - 4) as f32) / 3.0).clamp(0.0, 1.0)
}

/// An empty well, whose line and rim redden with `alarm`.
pub(super) fn walls(site: Site, alarm: f32, look: &Look) -> Sketch {
    let (inside, rim) = (site.inside(), accent(look).mix(&look.surface, 0.72).mix(&look.danger, 0.55 * alarm));
    let body = Rect { max: Vec2::new(inside.max.x, LIMIT), ..inside };
    let mut sketch = Sketch::from(
        Shape::rounded(body.size() + 4.0, 6.0, look.background.mix(&look.surface, 0.45))
            .shading_to(look.surface)
            .at(body.center()),
    );
    // Studs show the lattice, so that the eye can tell where a ball will sit.
    for hex in WELL.cells().take_while(|hex| hex.row < SAFE_ROWS) {
        sketch.add(Shape::circle(2.6, look.raised).at(site.centre_of(hex)));
    }
    let outer = body.inflate(WALL / 2.0 + 1.0);
    let corners =
        [Vec2::new(outer.min.x, LIMIT), outer.min, Vec2::new(outer.max.x, outer.min.y), Vec2::new(outer.max.x, LIMIT)];
    sketch.merge(Sketch::polyline(&corners, WALL, rim));
    for dash in 0..20 {
        let at = Vec2::new(inside.min.x + BALL * (dash as f32 + 0.5) / 2.0, LIMIT);
        sketch.add(
            Shape::rounded(
                Vec2::new(13.0, 3.0 + 2.0 * alarm),
                2.0,
                look.muted.mix(&look.surface, 0.4).mix(&look.danger, alarm),
            )
            .at(at),
        );
    }
    sketch
}

fn draw_wells(
    game: Res<Playing<Sixball>>,
    look: Res<Look>,
    clock: Res<Clock>,
    mut views: Query<(&mut WellView, &mut Sketch)>,
) {
    for (mut view, mut drawn) in &mut views {
        let (well, site) = (&game.wells()[view.index], Site::of(&game, view.index));
        view.alarm = clock.ease(view.alarm, alarm_of(well), 0.25);
        let mut sketch = walls(site, view.alarm, &look);
        sketch.merge(balls::of_well(site, well, clock.fraction(), &look));

        let piece = well.piece().filter(|_| game.is_in_play());
        view.held = piece.map(|piece| {
            // A piece that waits for the balls to settle is shown small. It can be moved already.
            let target =
                Shown { size: if *well.phase() == Phase::Falling { 1.0 } else { 0.62 }, ..Shown::exactly(piece) };
            let shown = view
                .held
                .filter(|&(number, _)| number == well.tally().pieces)
                .map_or(Shown { size: 0.0, ..target }, |(_, shown)| shown);
            (well.tally().pieces, shown.toward(target, &clock))
        });
        if let Some((piece, (_, shown))) = piece.zip(view.held) {
            if *well.phase() == Phase::Falling {
                sketch.merge(balls::ghost(site, well.board(), piece, &look));
            }
            sketch.merge(shown.sketch(site, piece, &look));
        }
        if *well.phase() == Phase::Lost {
            for hex in well.board().occupied().iter().filter(|hex| hex.row >= SAFE_ROWS) {
                sketch.add(Shape::circle(BALL / 2.0, look.danger).outline(5.0).at(site.centre_of(hex)));
            }
        }
        drawn.set_if_neq(sketch);
    }
}
