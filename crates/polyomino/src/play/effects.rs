//! Things that fly: points to their meters, attacks to the health bar, and broken cells away.

use bevy::prelude::*;
use masume_grid::Pos;
use masume_shell::prelude::*;

use super::{
    SCREEN,
    art::suit_of,
    scene::{self, Scene},
    z,
};
use crate::rules::{Battle, Colour, Event, Meters, Minion, Polyomino};

const FLIGHT_SECONDS: f32 = 0.25;
/// The tiles of a killed minion leave one after another, all within this time.
const PEEL_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (launch_motes, fly_motes).chain().in_set(GameSystems::React).run_if(in_state(SCREEN)));
}

/// A sketch on its way somewhere.
#[derive(Component)]
struct Mote {
    from: Vec2,
    to: Vec2,
    /// Its size on arrival.
    final_scale: f32,
    /// Seconds since it left. It waits while this is negative.
    age: f32,
    /// How far the sparks reach where it lands, and their colour.
    impact: Option<(f32, Color)>,
    shakes: bool,
}

impl Mote {
    fn new(from: Vec2, to: Vec2, final_scale: f32) -> Self {
        Self { from, to, final_scale, age: 0.0, impact: None, shakes: false }
    }

    fn launch(self, sketch: Sketch, commands: &mut Commands) {
        commands.spawn((Transform::from_translation(self.from.extend(z::MOTES)), self, sketch, DespawnOnExit(SCREEN)));
    }
}

fn launch_motes(
    scene: Res<Scene>,
    mut events: MessageReader<Happened<Polyomino>>,
    game: Res<Playing<Polyomino>>,
    look: Res<Look>,
    mut commands: Commands,
) {
    let Some(battle) = game.battle() else { return events.clear() };
    let health = battle.meters().level(Colour::Green) as f32 / Meters::full(Colour::Green, battle.numbers()) as f32;
    let (wound, boss_plot) = (scene.health_point(health), scene.boss_plot(battle.boss()));
    let bolt = |from: Vec2, width: f32, colour: Color| {
        let tail = (from - wound).normalize_or_zero() * width * 3.0;
        let mut sketch = Sketch::from(Shape::line(Vec2::ZERO, tail, width * 0.6, colour.with_alpha(0.5)));
        sketch.add(Shape::circle(width * 0.6, colour).glossy(1.0));
        sketch
    };
    for event in events.read() {
        match &event.0 {
            Event::Killed { pad, minion, stroke, .. } => {
                peel(&scene, *pad, minion, stroke.as_deref(), &look, &mut commands);
            }
            &Event::MinionAttacked(pad) => {
                let (from, colour) = (scene.pads[pad].center(), look.danger);
                Mote { impact: Some((110.0, colour)), shakes: true, ..Mote::new(from, wound, 1.2) }
                    .launch(bolt(from, 34.0, colour), &mut commands);
            }
            &Event::BossAttacked(first_cell) => {
                let (from, colour) = (boss_plot.centre_of(first_cell), look.text);
                Mote { impact: Some((34.0, colour)), ..Mote::new(from, wound, 1.0) }
                    .launch(bolt(from, 18.0, colour), &mut commands);
            }
            Event::Broke { cells, .. } => shatter(&scene, cells, battle, &look, &mut commands),
            Event::Blasted => {
                commands.write_message(Shake);
                for room in scene.pads {
                    commands.write_message(Burst {
                        at: room.center(),
                        reach: 190.0,
                        colour: look.colour_of(Suit::Blue),
                    });
                }
            }
            _ => {}
        }
    }
}

fn peel(scene: &Scene, pad: usize, minion: &Minion, stroke: Option<&[Pos]>, look: &Look, commands: &mut Commands) {
    let (plot, order) = (scene::plot_on(scene.pads[pad], minion), stroke.unwrap_or(minion.solution()));
    for (index, (pos, colour)) in order.iter().filter_map(|&pos| Some((pos, minion.colour_at(pos)?))).enumerate() {
        let from = plot.centre_of(pos);
        let mote =
            if look.reduced_motion { Mote::new(from, from, 0.0) } else { Mote::new(from, scene.meter_of(colour), 0.5) };
        Mote { age: -PEEL_SECONDS * index as f32 / order.len() as f32, ..mote }
            .launch(look.piece(suit_of(colour), plot.cell * 0.32), commands);
    }
}

fn shatter(scene: &Scene, cells: &[Pos], battle: &Battle, look: &Look, commands: &mut Commands) {
    let (plot, colour) = (scene.boss_plot(battle.boss()), look.colour_of(Suit::Yellow));
    for (index, &pos) in cells.iter().enumerate() {
        let (at, plate) =
            (plot.centre_of(pos), Shape::rounded(Vec2::splat(plot.cell * 0.86), plot.cell * 0.2, look.text));
        Mote { age: -0.025 * index as f32, impact: Some((plot.cell * 1.3, colour)), ..Mote::new(at, at, 0.0) }
            .launch(plate.into(), commands);
    }
    commands.write_message(Shake);
}

fn fly_motes(clock: Res<Clock>, mut motes: Query<(Entity, &mut Mote, &mut Transform)>, mut commands: Commands) {
    for (entity, mut mote, mut transform) in &mut motes {
        mote.age += clock.delta();
        let flown = EaseFunction::QuadraticIn.sample_clamped(mote.age / FLIGHT_SECONDS);
        let place = Transform::from_translation(mote.from.lerp(mote.to, flown).extend(z::MOTES));
        transform.set_if_neq(place.with_scale(Vec3::splat(1.0.lerp(mote.final_scale, flown))));
        if mote.age >= FLIGHT_SECONDS {
            commands.entity(entity).despawn();
            if let Some((reach, colour)) = mote.impact {
                commands.write_message(Burst { at: mote.to, reach, colour });
            }
            if mote.shakes {
                commands.write_message(Shake);
            }
        }
    }
}
