//! Hands the renderer only what has changed since the last frame. The rest of that frame stays where it is.
//!
//! Every pixel costs a software renderer dearly, and most frames move a few pieces on a board that stands still.

use std::{any::TypeId, sync::Arc};

use bevy::{
    camera::visibility::VisibleEntities,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::TextureId, view::ViewTarget},
};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet, PrimaryEguiContext,
    egui::{self, PaintCallback, epaint::ClippedShape},
};

use super::{
    SceneCamera, Shape,
    damage::{damage, outside},
    mesh::{Placed, Vertices},
    picture::Brush,
};
use crate::{
    assets::Content,
    look::Look,
    rest::{Compiling, RenderFlag, Rest},
};

/// A changed shader or texture is in use within so many frames.
const FRAMES_TO_TAKE_EFFECT: u8 = 3;
/// Beyond this share of the screen, clearing it is quicker than erasing patches.
const MOST_PATCHED: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastFrame>()
        .add_systems(PostUpdate, repaint.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput));
    let is_kept = app.world().resource::<LastFrame>().is_kept.clone();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(Render, note_whether_kept(is_kept).in_set(RenderSystems::Cleanup));
    }
}

/// Our shapes, in points, on their way through egui's list of its own.
struct Smuggled(Vec<Shape>);

/// Paints `shapes`, which are in their places on the screen, in order among egui's own.
pub(crate) fn paint_shapes(painter: &egui::Painter, shapes: impl Iterator<Item = Shape>) {
    let shapes = Smuggled(shapes.map(|shape| shape.faded(painter.opacity())).collect());
    painter.add(PaintCallback { rect: painter.clip_rect(), callback: Arc::new(shapes) });
}

#[derive(PartialEq)]
enum Paint {
    Ours(Placed),
    Eguis(egui::Shape),
}

/// One thing in a frame: the pixels that it can touch, what it is clipped to, and itself.
type Daub = (Rect, (egui::Rect, Paint));

#[derive(Resource, Default)]
struct LastFrame {
    daubs: Vec<Daub>,
    /// The screen in points, its pixels to a point, and the pixels that a 3D view fills.
    screen: Option<(egui::Rect, f32, Option<Rect>)>,
    /// How many more frames must be painted whole.
    whole_frames: u8,
    /// Whether the renderer drew it on the texture that it will draw on next.
    is_kept: RenderFlag,
}

fn note_whether_kept(is_kept: RenderFlag) -> impl Fn(Query<&ViewTarget, With<Camera2d>>, Local<Option<TextureId>>) {
    move |targets, mut last| {
        let texture = targets.single().ok().map(|target| target.main_texture().id());
        let is_same = std::mem::replace(&mut *last, texture) == texture;
        is_kept.set(texture.is_some() && is_same);
    }
}

fn repaint(
    shell: Single<(&mut EguiContext, &mut EguiFullOutput, &mut Camera, &VisibleEntities), With<PrimaryEguiContext>>,
    mut others: Query<(&mut Camera, Option<&SceneCamera>), Without<PrimaryEguiContext>>,
    (content, look, mut images): (Res<Content>, Res<Look>, MessageReader<AssetEvent<Image>>),
    (mut last, mut rest, compiling): (ResMut<LastFrame>, ResMut<Rest>, Res<Compiling>),
) {
    let (mut context, mut output, mut camera, visible) = shell.into_inner();
    let Some(egui::FullOutput { shapes, pixels_per_point, .. }) = &mut output.0 else { return };
    // `bevy_egui` would ignore the request in a frame that paints nothing.
    if context.get_mut().has_requested_repaint() {
        rest.stay_awake();
    }
    let (screen, scale) = (context.get_mut().viewport_rect(), *pixels_per_point);
    let daubs = daubs_of(std::mem::take(shapes), screen, scale);

    // Only at low quality does a 3D view draw straight onto the last frame, and a player's shader may leave holes in it.
    let can_fill = look.low_quality && !content.overridden().any(|path| path.ends_with(".wgsl"));
    let filled_by = |(other, scene): (&Camera, Option<&SceneCamera>)| {
        let viewport = other.viewport.as_ref().filter(|_| can_fill && scene.is_some_and(|scene| scene.is_filled))?;
        Some(
            URect::from_corners(viewport.physical_position, viewport.physical_position + viewport.physical_size)
                .as_rect(),
        )
    };
    let views: Vec<_> = others.iter().filter(|(other, _)| other.is_active).map(filled_by).collect();
    let view = views.first().copied().flatten();
    // Bevy counts 3D meshes as visible to this camera too, though it never draws them.
    let has_sprites = visible.entities.iter().any(|(&class, all)| class != TypeId::of::<Mesh3d>() && !all.is_empty());
    // Any other camera, or a host app's sprites, can change any pixel.
    let is_shared = views.len() > usize::from(view.is_some()) || has_sprites;
    let is_restyled = (images.read().count() > 0) | content.is_changed() | look.is_changed();
    let is_resized = last.screen.replace((screen, scale, view)) != Some((screen, scale, view));
    last.whole_frames = if is_shared || is_restyled || is_resized {
        FRAMES_TO_TAKE_EFFECT
    } else {
        last.whole_frames.saturating_sub(1)
    };
    let can_patch = last.whole_frames == 0 && last.is_kept.get() && !compiling.is_so();
    let patches =
        can_patch.then(|| damage(&last.daubs, &daubs, MOST_PATCHED * screen.area() * scale * scale)).flatten();

    for (mut other, scene) in &mut others {
        // One that has ceased to be filled is cleared again. Any other keeps its own colour.
        if scene.is_some_and(|scene| scene.is_filled || matches!(other.clear_color, ClearColorConfig::None)) {
            other.clear_color = if patches.is_some() { ClearColorConfig::None } else { ClearColorConfig::Default };
        }
    }
    *shapes = match patches {
        Some(patches) => {
            camera.clear_color = ClearColorConfig::None;
            // The 3D view has just been drawn afresh, so it needs no erasing, but all that lies over it is gone.
            let erased: Vec<_> =
                patches.into_iter().flat_map(|patch| outside(patch, view.unwrap_or_default())).collect();
            let painted = erased.iter().chain(&view).flat_map(|&patch| within(patch, &daubs, screen, scale));
            erasing(&erased, look.background, screen, scale).into_iter().chain(painted).collect()
        }
        None => within(in_pixels(screen, scale), &daubs, screen, scale),
    };
    last.daubs = daubs;
}

fn erasing(patches: &[Rect], background: Color, screen: egui::Rect, scale: f32) -> Option<ClippedShape> {
    let mut blocks = Vertices::default();
    patches
        .iter()
        .for_each(|&Rect { min, max }| blocks.push_block(Rect { min: min / scale, max: max / scale }, background));
    (!patches.is_empty()).then(|| Brush::Eraser.paint(blocks, screen, screen))
}

fn in_pixels(rect: egui::Rect, scale: f32) -> Rect {
    let [min, max] = [rect.min, rect.max].map(|corner| Vec2::new(corner.x, corner.y) * scale);
    Rect { min: min.floor(), max: max.ceil() }
}

fn in_points(rect: Rect, scale: f32) -> egui::Rect {
    let [min, max] = [rect.min, rect.max].map(|corner| egui::pos2(corner.x, corner.y) / scale);
    egui::Rect { min, max }
}

fn daubs_of(shapes: Vec<ClippedShape>, screen: egui::Rect, scale: f32) -> Vec<Daub> {
    let mut daubs = Vec::new();
    for ClippedShape { clip_rect, shape } in shapes {
        let mut add = |bounds: egui::Rect, paint| {
            let shown = bounds.intersect(clip_rect).intersect(screen);
            daubs.extend(shown.is_positive().then(|| (in_pixels(shown, scale), (clip_rect, paint))));
        };
        if let egui::Shape::Callback(PaintCallback { callback, .. }) = &shape
            && let Some(Smuggled(ours)) = callback.downcast_ref()
        {
            for placed in ours.iter().filter_map(|&shape| Placed::new(shape, 1.0 / scale)) {
                add(in_points(placed.bounds(), 1.0), Paint::Ours(placed));
            }
        } else {
            // egui feathers its edges, and moves them to whole pixels.
            add(shape.visual_bounding_rect().expand(2.0 / scale), Paint::Eguis(shape));
        }
    }
    daubs
}

/// What paints all that lies in `patch`, and nothing outside it. Each run of our shapes is one draw call.
fn within(patch: Rect, daubs: &[Daub], screen: egui::Rect, scale: f32) -> Vec<ClippedShape> {
    let touching: Vec<_> =
        daubs.iter().filter(|daub| !daub.0.intersect(patch).is_empty()).map(|daub| &daub.1).collect();
    let runs = touching.chunk_by(|a, b| a.0 == b.0 && matches!((&a.1, &b.1), (Paint::Ours(_), Paint::Ours(_))));
    let paint = |run: &[&(egui::Rect, Paint)]| {
        let clip_rect = run[0].0.intersect(in_points(patch, scale));
        if let Paint::Eguis(shape) = &run[0].1 {
            return ClippedShape { clip_rect, shape: shape.clone() };
        }
        let mut vertices = Vertices::for_shapes(run.len());
        for (_, paint) in run {
            if let Paint::Ours(placed) = paint {
                vertices.push_shape(placed);
            }
        }
        Brush::Shapes.paint(vertices, clip_rect, screen)
    };
    runs.map(paint).collect()
}
