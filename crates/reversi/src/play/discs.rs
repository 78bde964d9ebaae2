//! One entity a square. Each shows the disc that the rules have there, and turns over when that changes.

use std::f32::consts::PI;

use bevy::{math::Affine2, prelude::*};
use masume_shell::prelude::*;

use super::{Geometry, SCREEN, board::suit_of, z};
use crate::rules::{Event, Player, Reversi, Square};

const DROP_SECONDS: f32 = 0.16;
const FLIP_SECONDS: f32 = 0.25;
/// The time that a flip takes to pass from one square to the next.
const RIPPLE_SECONDS: f32 = 0.075;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_discs);
    app.add_systems(Update, (start_ripples, animate_discs).chain().in_set(GameSystems::React).run_if(in_state(SCREEN)));
    app.add_systems(Update, draw_discs.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

/// What is shown on a square, which may be a moment behind the rules.
#[derive(Component)]
pub(super) struct Disc {
    square: Square,
    /// Whose disc it is, or is turning into.
    pub face: Option<Player>,
    ripple: Option<Ripple>,
    change: Option<Change>,
}

/// A flip that is on its way to a disc.
#[derive(Clone, Copy)]
struct Ripple {
    source: Square,
    seconds_away: f32,
}

#[derive(Clone, Copy)]
struct Change {
    from: Option<Player>,
    /// The angle along which a flip travels.
    heading: f32,
    progress: f32,
}

fn spawn_discs(game: Res<Playing<Reversi>>, mut commands: Commands) {
    // The editor and transcripts change the board, so every square that there can be has one.
    for square in Square::LIMIT.positions().filter_map(Square::at) {
        commands.spawn((
            Disc { square, face: game.position().owner(square), ripple: None, change: None },
            canvas(SCREEN, z::DISCS),
        ));
    }
}

fn start_ripples(mut events: MessageReader<Happened<Reversi>>, mut discs: Query<&mut Disc>) {
    for event in events.read() {
        let Event::Placed { square: source, captures, .. } = **event else { continue };
        for mut disc in discs.iter_mut().filter(|disc| captures.all().contains(disc.square)) {
            let steps = source.pos().king_distance(disc.square.pos());
            disc.ripple = Some(Ripple { source, seconds_away: steps as f32 * RIPPLE_SECONDS });
        }
    }
}

fn animate_discs(
    game: Res<Playing<Reversi>>,
    clock: Res<Clock>,
    mut discs: Query<&mut Disc>,
    mut cues: MessageWriter<Cue>,
) {
    let geometry = Geometry::of(game.position());
    for mut disc in &mut discs {
        let seconds = if disc.change.is_some_and(|change| change.from.is_some()) { FLIP_SECONDS } else { DROP_SECONDS };
        disc.change = disc
            .change
            .map(|change| Change { progress: change.progress + clock.delta() / seconds, ..change })
            .filter(|change| change.progress < 1.0);
        disc.ripple = disc.ripple.map(|ripple| Ripple { seconds_away: ripple.seconds_away - clock.delta(), ..ripple });
        if disc.change.is_some() || disc.ripple.is_some_and(|ripple| ripple.seconds_away > 0.0) {
            continue;
        }

        let (owner, source) = (game.position().owner(disc.square), disc.ripple.take().map(|ripple| ripple.source));
        if disc.face != owner {
            let heading =
                source.map_or(0.0, |source| (geometry.centre(disc.square) - geometry.centre(source)).to_angle());
            disc.change = Some(Change { from: std::mem::replace(&mut disc.face, owner), heading, progress: 0.0 });
            cues.write_batch(
                source
                    .map(|source| Cue::new("reversi/flip").climbing(source.pos().king_distance(disc.square.pos()) - 1)),
            );
        }
    }
}

fn draw_discs(game: Res<Playing<Reversi>>, look: Res<Look>, mut discs: Query<(&Disc, &mut Sketch, &mut Transform)>) {
    let geometry = Geometry::of(game.position());
    let radius = geometry.radius();
    // A disc `lift` above the board, seen at an angle that leaves it `width` wide along `heading`.
    let pose = |player: Player, lift: f32, heading: f32, width: f32| {
        let tilt =
            Affine2::from_angle(heading) * Affine2::from_scale(Vec2::new(width, 1.0)) * Affine2::from_angle(-heading);
        let piece = look.piece(suit_of(game.position(), player), radius).transformed(tilt).scaled(1.0 + 0.2 * lift);
        let mut sketch = Sketch::from(look.shadow(radius)).transformed(tilt);
        sketch.place(piece, Vec2::Y * radius * 0.3 * lift);
        sketch
    };
    let height = f32::from(!look.reduced_motion);

    for (disc, mut sketch, mut transform) in &mut discs {
        let change = disc.change.map(|change| (change.from, change.heading, change.progress));
        sketch.set_if_neq(match (change, disc.face) {
            (None, Some(face)) => pose(face, 0.0, 0.0, 1.0),
            (Some((None, _, progress)), Some(face)) => {
                pose(face, height * 1.6 * (1.0 - progress * progress), 0.0, 1.0).faded((3.0 * progress).min(1.0))
            }
            (_, None) if !game.position().squares().contains(disc.square) => Sketch::default(),
            (Some((Some(from), _, progress)), None) => pose(from, 0.0, 0.0, 1.0).scaled(1.0 - progress * progress),
            (Some((Some(from), heading, progress)), Some(face)) => {
                let angle = PI * EaseFunction::SineInOut.sample_clamped(progress);
                pose(
                    if progress < 0.5 { from } else { face },
                    height * ops::sin(angle),
                    heading,
                    ops::cos(angle).abs().max(0.1),
                )
            }
            (_, None) => Sketch::default(),
        });
        let depth = if disc.change.is_some() { z::MOVING_DISCS } else { z::DISCS };
        transform.set_if_neq(Transform::from_translation(geometry.centre(disc.square).extend(depth)));
    }
}
