//! The overlay layers, each with a line in a legend.

use bevy::prelude::*;
use masume_shell::prelude::*;

use super::{Rig, SCREEN, Tract, algorithm_name, colour_from, ground::Points, scenery::Built, stage_name};
use crate::rules::{Coastline, Painting, Relief, Triangles};

const fn layer(id: &'static str) -> Layer {
    Layer { id, is_revealing: false }
}

const WIREFRAME: Layer = layer("terrain-layer-wireframe");
const NORMALS: Layer = layer("terrain-layer-normals");
const SLOPE: Layer = layer("terrain-layer-slope");
const FLOW: Layer = layer("terrain-layer-flow");
const POINTS: Layer = layer("terrain-layer-points");
const TIMES: Layer = layer("terrain-layer-times");

pub(super) const LAYERS: [Layer; 6] = [WIREFRAME, NORMALS, SLOPE, FLOW, POINTS, TIMES];
/// Those that are drawn as lines in the scene.
pub(super) const LINES: [Layer; 2] = [WIREFRAME, NORMALS];
const NORMALS_ACROSS: u8 = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_canvas::<Legend>(SCREEN, 0.0));
    app.add_systems(Update, draw_legend.in_set(GameSystems::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component, Default)]
struct Legend;

/// What the land is painted with. Flow is shown in place of slope when both are on.
pub(super) fn painting(overlays: &Overlays) -> Painting {
    [(FLOW, Painting::Flow), (SLOPE, Painting::Slope)]
        .into_iter()
        .find(|&(layer, _)| overlays.shows(layer))
        .map_or(Painting::Lit, |(_, painting)| painting)
}

/// Each two halvings of a triangle halve its sides, and take it to the next colour.
fn level_colour(level: u8) -> Color {
    Color::oklch(0.85, 0.15, 62.0 * f32::from(level / 2) % 360.0)
}

/// The [`LINES`] that are on, `lift` above the ground.
pub(super) fn lines(
    tract: &Tract,
    triangles: &Triangles,
    [has_wireframe, has_normals]: [bool; 2],
    lift: f32,
) -> Points {
    let mut lines = Points::default();
    for (corners, level) in triangles.faces.iter().filter(|_| has_wireframe) {
        let [apex, left, right] = corners.map(|corner| Vec3::from(triangles.points[corner as usize]) + Vec3::Y * lift);
        // Every side is a short side of one triangle or a long side of two, so this leaves few out.
        lines.add(&[apex, left, apex, right], level_colour(*level).to_srgba().to_f32_array());
    }
    let share = |index: u8| (f32::from(index) + 0.5) / f32::from(NORMALS_ACROSS);
    for point in
        (0..NORMALS_ACROSS).flat_map(|x| (0..NORMALS_ACROSS).map(move |y| [share(x), share(y)])).filter(|_| has_normals)
    {
        let place = tract.place_of(point);
        let rise = Vec2::from(tract.made.land.heights.rise_at(tract.pos_at(place)))
            * tract.made.recipe.relief()
            * f32::from(place.y > 0.0);
        let (foot, normal) = (place - tract.middle, Vec3::new(-rise.x, 1.0, -rise.y).normalize());
        lines.add(&[foot, foot + normal * 0.02], (normal * 0.5 + 0.5).extend(1.0).to_array());
    }
    lines
}

fn draw_legend(
    (overlays, look, area, framing): (Res<Overlays>, Res<Look>, Res<PlayArea>, Res<Framing>),
    camera: Single<(&Camera, &Transform), With<Rig>>,
    tracts: Query<(&Tract, &Built)>,
    mut drawn: Single<&mut Sketch, With<Legend>>,
) {
    let mut sketch = Sketch::default();
    let seen_at = |place: Vec3| {
        camera
            .0
            .world_to_viewport(&(*camera.1).into(), place)
            .ok()
            .filter(|&at| area.contains(at))
            .map(|at| area.to_game(at))
    };
    let control_points = || {
        tracts.iter().flat_map(|(tract, _)| {
            tract.made.land.coastline.iter().flat_map(Coastline::control_points).map(|point| tract.place_of(point))
        })
    };
    for at in control_points().filter(|_| overlays.shows(POINTS)).filter_map(seen_at) {
        sketch.add(Shape::circle(7.0, look.background).at(at)).add(Shape::circle(4.5, look.accent).at(at));
    }
    for (tract, _) in tracts.iter().filter(|_| tracts.count() > 1) {
        let name = Words::new(algorithm_name(tract.made.recipe.algorithm), 19.0, look.text).within(170.0);
        if let Some(at) = seen_at(tract.middle + Vec3::Z * 0.58) {
            sketch.add(Shape::rounded(Vec2::new(190.0, 34.0), 17.0, look.surface).at(at)).write(name.at(at));
        }
    }

    let ramp = |painting: Painting| (0..8_u8).map(|step| colour_from(painting.legend(f32::from(step) / 7.0))).collect();
    let triangles: usize = tracts.iter().map(|(_, built)| built.triangles).sum();
    let mut rows: Vec<(Layer, Phrase, Vec<Color>)> = vec![
        (
            WIREFRAME,
            Phrase::new("terrain-legend-triangles").with("count", triangles),
            (5..11).map(|size| level_colour(2 * size)).collect(),
        ),
        (
            NORMALS,
            NORMALS.id.into(),
            vec![Color::srgb(1.0, 0.5, 0.5), Color::srgb(0.5, 1.0, 0.5), Color::srgb(0.5, 0.5, 1.0)],
        ),
        (SLOPE, "terrain-legend-slope".into(), ramp(Painting::Slope)),
        (FLOW, FLOW.id.into(), ramp(Painting::Flow)),
        (POINTS, Phrase::new("terrain-legend-points").with("count", control_points().count()), vec![look.accent]),
    ];
    for &(stage, time) in tracts.iter().filter(|(tract, _)| tract.index == 0).flat_map(|(tract, _)| &tract.made.times) {
        let words = Phrase::new("terrain-legend-time")
            .with("stage", stage_name(stage))
            .with("ms", format!("{:.1}", time.as_secs_f32() * 1000.0));
        rows.push((TIMES, words, Vec::new()));
    }
    for (index, (_, words, colours)) in rows.into_iter().filter(|row| overlays.shows(row.0)).enumerate() {
        let at = framing.0.max - Vec2::new(150.0, 78.0 + 33.0 * index as f32);
        sketch.add(Shape::rounded(Vec2::new(280.0, 30.0), 9.0, look.surface).at(at));
        sketch.write(Words::new(words, 16.0, look.text).within(170.0).at(at - Vec2::X * 42.0));
        let swatch = |(step, colour)| {
            Shape::rounded(Vec2::new(9.0, 16.0), 2.0, colour).at(at + Vec2::X * (58.0 + 10.0 * step as f32))
        };
        sketch.extend(colours.into_iter().enumerate().map(swatch));
    }
    drawn.set_if_neq(sketch);
}
