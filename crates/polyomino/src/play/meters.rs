//! Health, the attack and the blast, the boss's fury and the score: all but the last as shapes.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{
    SCREEN,
    art::{accent, suit_of},
    boss::Hovering,
    controls::{ATTACK, BLAST},
    hand::Aim,
    roulette,
    scene::{self, Scene},
    z,
};
use crate::rules::{Battle, Boss, Colour, Meters, Phase, Polyomino};

/// The fury at which its dial is half way round: two single cells. The dial is the most telling about the first cuts.
const MIDDLING_FURY: f32 = 500.0;
const DIAL_RADIUS: f32 = 54.0;
const DIAL_SEGMENTS: u8 = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<MetersView>(SCREEN, z::METERS));
    app.add_systems(Update, draw_meters.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

/// The meters as they are shown, a moment behind the rules. Each is in full charges.
#[derive(Component, Default)]
pub(super) struct MetersView(Option<Shown>);

#[derive(Clone, Copy)]
pub(super) struct Shown {
    levels: [f32; 3],
    /// Health falls at once, and this follows slowly to show how much was lost.
    wound: f32,
    fury: f32,
}

fn shares(meters: Meters, battle: &Battle) -> [f32; 3] {
    Colour::ALL.map(|colour| meters.level(colour) as f32 / Meters::full(colour, battle.numbers()) as f32)
}

fn is_ready(colour: Colour, battle: &Battle) -> bool {
    battle.meters().is_full(colour, battle.numbers()) && !matches!(battle.phase(), Phase::Won | Phase::Lost)
}

fn fury_of(boss: &Boss) -> f32 {
    let fury = ops::powf(boss.fury() as f32 / MIDDLING_FURY, 0.8);
    fury / (fury + 1.0)
}

impl Shown {
    pub fn exactly(battle: &Battle) -> Self {
        let levels = shares(battle.meters(), battle);
        Self { levels, wound: levels[Colour::Green as usize], fury: fury_of(battle.boss()) }
    }

    /// Health, the two orbs and the dial, with no words.
    pub fn sketch(&self, scene: &Scene, battle: &Battle, look: &Look) -> Sketch {
        let coming = shares(battle.meters_with_strokes(), battle);
        let mut sketch = self.health(scene, coming[Colour::Green as usize], look);
        for colour in [Colour::Red, Colour::Blue] {
            sketch.place(self.orb(colour, coming[colour as usize], battle, look), scene.meter_of(colour));
        }
        sketch.place(self.dial(fury_of(battle.boss()), look), scene.fury);
        sketch
    }

    fn health(&self, scene: &Scene, coming: f32, look: &Look) -> Sketch {
        let (level, green, height) =
            (self.levels[Colour::Green as usize], look.colour_of(Suit::Green), scene.health.height());
        let bar = |share: f32, colour: Color| {
            let width = scene.health.width() * share;
            Shape::rounded(Vec2::new(width.max(0.01), height), height / 2.0, colour).at(scene.health_point(share / 2.0))
        };
        let colour = green.mix(&look.colour_of(Suit::Red), ((0.4 - level) * 5.0).clamp(0.0, 1.0));
        let mut sketch = Sketch::from(bar(1.0, look.surface));
        if self.wound > level {
            sketch.add(bar(self.wound, look.text));
        }
        if coming > level {
            sketch.add(bar(coming, green.mix(&look.surface, 0.6)));
        }
        sketch.add(bar(level, colour.lighter(0.05)).shading_to(colour.darker(0.1)));
        sketch.place(look.piece(Suit::Green, 17.0), scene.meter_of(Colour::Green));
        sketch
    }

    fn orb(&self, colour: Colour, coming: f32, battle: &Battle, look: &Look) -> Sketch {
        let (radius, paint, level) = (scene::ORB_RADIUS, look.colour_of(suit_of(colour)), self.levels[colour as usize]);
        let mut sketch = Sketch::from(Shape::circle(radius, look.surface).outline(13.0));
        // A second charge goes round outside the first.
        for (share, colour) in [(coming, paint.mix(&look.surface, 0.6)), (level, paint)] {
            for (share, radius, width) in [(share.min(1.0), radius, 13.0), (share - 1.0, radius + 13.0, 6.0)] {
                if share > 0.005 {
                    sketch.add(Shape::arc(radius, TAU * share, width, colour).turned(-PI * share));
                }
            }
        }

        let is_ready = is_ready(colour, battle);
        if is_ready {
            sketch.add(Shape::circle(radius + 8.0, paint.with_alpha(0.3)).outline(10.0).blurred(24.0));
        }
        // The attack shows its roulette, with the widths that strokes have given the sectors.
        let core = match colour {
            Colour::Red => roulette::odds(battle.sector_widths(), radius * 0.74, look),
            _ => look.piece(suit_of(colour), radius * 0.74),
        };
        sketch.merge(core.scaled(if is_ready { 1.0 } else { 0.72 }));
        if !is_ready {
            sketch.add(Shape::circle(radius * 0.6, look.background.with_alpha(0.74)));
        }
        sketch
    }

    /// A half ring that fills as the boss attacks more often. Where it `was` is marked while a stamp would change it.
    fn dial(&self, was: f32, look: &Look) -> Sketch {
        let step = PI / f32::from(DIAL_SEGMENTS);
        let toward = |share: f32| Vec2::from_angle(PI * (1.0 - share));
        let mut sketch = Sketch::default();
        for segment in 0..DIAL_SEGMENTS {
            let share = (f32::from(segment) + 0.5) / f32::from(DIAL_SEGMENTS);
            let hot = look.colour_of(Suit::Yellow).mix(&look.colour_of(Suit::Red), share);
            let lit = ((self.fury - share) * f32::from(DIAL_SEGMENTS) + 0.5).clamp(0.0, 1.0);
            let width = 7.0 + 9.0 * share;
            let arc = Shape::arc(
                DIAL_RADIUS,
                (step - (width + 4.0) / DIAL_RADIUS).max(0.0),
                width,
                look.raised.mix(&hot, lit),
            );
            sketch.add(arc.turned(PI * (0.5 - share)));
        }
        sketch.add(Shape::line(Vec2::ZERO, toward(was) * DIAL_RADIUS * 0.72, 4.0, look.raised.mix(&look.muted, 0.4)));
        sketch
            .add(Shape::line(Vec2::ZERO, toward(self.fury) * DIAL_RADIUS * 0.72, 5.0, look.text))
            .add(Shape::circle(7.0, look.text));
        sketch
    }
}

fn draw_meters(
    scene: Res<Scene>,
    (game, aim): (Res<Playing<Polyomino>>, Res<Aim>),
    (look, clock, keymap): (Res<Look>, Res<Clock>, Res<Keymap>),
    view: Single<(&mut MetersView, &mut Sketch)>,
) {
    let Some(battle) = game.battle() else { return };
    let (mut view, mut drawn) = view.into_inner();
    let target = Shown::exactly(battle);
    let fury = Hovering::of(battle, &aim).map_or(target.fury, |hovering| fury_of(&hovering.boss_after));
    let shown = view.0.get_or_insert(target);
    *shown = Shown {
        levels: [0, 1, 2].map(|index| clock.ease(shown.levels[index], target.levels[index], 0.25)),
        wound: clock.ease(shown.wound.max(target.wound), target.wound, 1.4),
        fury: clock.ease(shown.fury, fury, 0.2),
    };

    let mut sketch = shown.sketch(&scene, battle, &look);
    for (colour, control, label) in
        [(Colour::Red, ATTACK, "polyomino-do-attack"), (Colour::Blue, BLAST, "polyomino-do-blast")]
    {
        let is_ready = is_ready(colour, battle);
        let words = match keymap.hint(control).filter(|_| is_ready) {
            Some(key) => Phrase::new("polyomino-with-key").with("label", label).with("key", key),
            None => Phrase::new(label),
        };
        let below = scene.meter_of(colour) - Vec2::Y * (scene::ORB_RADIUS + 32.0);
        sketch.write(Words::new(words, 20.0, if is_ready { look.text } else { look.muted }).at(below).within(160.0));
    }
    sketch.write(Words::new("polyomino-fury", 20.0, look.muted).at(scene.fury - Vec2::Y * 28.0).within(160.0));
    sketch.write(Words::new(battle.tally().score, 38.0, accent(&look)).at(scene.score).within(160.0));
    sketch
        .write(Words::new("polyomino-tally-score", 20.0, look.muted).at(Vec2::new(scene.score.x, scene.fury.y - 28.0)));
    drawn.set_if_neq(sketch);
}
