//! Debug overlays: coordinates, square values, each candidate's score, and the search's depth and speed.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use masume_shell::prelude::*;

use super::{
    Findings, Geometry, SCREEN, Thoughts,
    board::{REACH, accent},
    review::percent,
    z,
};
use crate::{
    assets::PERSONALITIES,
    rules::{Candidate, Character, Personality, Phase, Position, Rated, Reversi, Seat, Square, Stage},
};

const COORDINATES: Layer = Layer { id: "reversi-layer-coordinates", is_revealing: false };
const SEARCH: Layer = Layer { id: "reversi-layer-search", is_revealing: false };
const VALUES: Layer = Layer { id: "reversi-layer-values", is_revealing: true };
pub(super) const CANDIDATES: Layer = Layer { id: "reversi-layer-candidates", is_revealing: true };

pub(super) const LAYERS: [Layer; 4] = [COORDINATES, SEARCH, VALUES, CANDIDATES];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Layers>(SCREEN, z::LAYERS));
    app.add_systems(Update, (weigh_candidates, draw_layers).chain().in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

/// How the mover's options were scored, once they have been.
#[derive(Component, Default)]
struct Layers(Option<Weighing>);

struct Weighing {
    inputs: (Position, Stage, Character),
    by: Personality,
    candidates: Vec<Candidate>,
    took: Duration,
}

/// A computer's options are scored as it will score them. Anyone else's are scored as Cavalry would.
fn weigh_candidates(game: Res<Playing<Reversi>>, content: Res<Content>, mut layers: Single<&mut Layers>) {
    let (by, character) = match game.seat(game.position().mover()) {
        Seat::Computer(personality, character) => (personality, character),
        Seat::Person | Seat::Master(_) => {
            (Personality::Cavalry, content.files().get(PERSONALITIES).of(Personality::Cavalry))
        }
    };
    let inputs = (*game.position(), game.stage().clone(), character);
    // A computer that is aiming has drawn its noise, so scoring again would not show why it chose as it did.
    let has_chosen = matches!(game.phase(), Phase::Aiming(..));
    if !layers.0.as_ref().is_some_and(|old| old.inputs == inputs || (has_chosen && old.inputs.0 == inputs.0)) {
        let began = Instant::now();
        let candidates = game.candidates(&character);
        layers.0 = Some(Weighing { took: began.elapsed(), inputs, by, candidates });
    }
}

/// What is written on a legal square.
struct Plate {
    square: Square,
    score: Phrase,
    parts: String,
    is_best: bool,
}

fn weighed(Weighing { by, candidates, took, .. }: &Weighing) -> (Vec<Plate>, Option<Phrase>) {
    let best = candidates.iter().max_by_key(|candidate| candidate.score());
    let plate = |candidate: &Candidate| Plate {
        square: candidate.square,
        score: candidate.score().into(),
        parts: format!("{}{:+}{:+}", candidate.table, candidate.discs, candidate.noise),
        is_best: Some(candidate) == best,
    };
    let summary = Phrase::new("reversi-search")
        .with("name", Phrase::new(format!("reversi-{}", by.id())))
        .with("count", candidates.len())
        .with("micros", format!("{:.1}", took.as_secs_f32() * 1e6));
    (candidates.iter().map(plate).collect(), Some(summary))
}

fn searched(Findings { report, took, .. }: &Findings) -> (Vec<Plate>, Option<Phrase>) {
    let plate = |rated: &Rated| Plate {
        square: rated.square,
        score: percent(rated.chance),
        parts: rated.effort.to_string(),
        is_best: Some(rated.square) == report.best,
    };
    let summary = Phrase::new(if report.is_exact { "reversi-search-exact" } else { "reversi-search-deep" })
        .with("depth", report.depth)
        .with("count", report.effort.to_string())
        .with("ms", took.as_millis().to_string());
    (report.moves.iter().map(plate).collect(), Some(summary))
}

fn draw_layers(
    (game, thoughts): (Res<Playing<Reversi>>, Res<Thoughts>),
    overlays: Res<Overlays>,
    look: Res<Look>,
    layers: Single<(&Layers, &mut Sketch)>,
) {
    let (Layers(weighing), mut drawn) = layers.into_inner();
    let geometry = Geometry::of(game.position());
    let cell = geometry.cell;
    let mut sketch = Sketch::default();
    let tag = |text: String, colour: Color| {
        let mut tag =
            Sketch::from(Shape::rounded(Vec2::new(0.42, 0.24) * cell, 0.07 * cell, look.background.with_alpha(0.92)));
        tag.write(Words::new(text, cell * 0.19, colour).within(cell * 0.39));
        tag
    };

    let (plates, summary) = match (thoughts.of_turn(), weighing) {
        (Some(findings), _) => searched(&findings),
        (None, Some(weighing)) if game.editor().is_none() => weighed(weighing),
        _ => (Vec::new(), None),
    };
    for Plate { square, score, parts, is_best } in plates.into_iter().filter(|_| overlays.shows(CANDIDATES)) {
        let colour = if is_best { accent(&look) } else { look.text };
        let mut plate =
            Sketch::from(Shape::rounded(Vec2::splat(cell * 0.94), cell * 0.11, look.background.with_alpha(0.85)));
        plate.write(Words::new(score, cell * 0.3, colour).at(Vec2::NEG_Y * cell * 0.02).within(cell * 0.85));
        plate.write(Words::new(parts, cell * 0.19, look.muted).at(Vec2::NEG_Y * cell * 0.31).within(cell * 0.9));
        sketch.place(plate, geometry.centre(square));
    }
    for square in game.position().squares().iter() {
        let (corner, value) = (|x| geometry.centre(square) + Vec2::new(x, 0.34) * cell, game.stage().value(square));
        if overlays.shows(COORDINATES) {
            sketch.place(tag(square.to_string(), look.muted), corner(-0.25));
        }
        if overlays.shows(VALUES) && value != 0 {
            sketch.place(tag(value.to_string(), if value > 0 { accent(&look) } else { look.danger }), corner(0.25));
        }
    }
    if let Some(report) = summary.filter(|_| overlays.shows(SEARCH)) {
        let at = Vec2::Y * (REACH - 2.0);
        sketch.add(Shape::rounded(Vec2::new(520.0, 26.0), 13.0, look.raised).at(at));
        sketch.write(Words::new(report, 16.0, look.text).at(at).within(500.0));
    }
    drawn.set_if_neq(sketch);
}
