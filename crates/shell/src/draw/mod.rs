//! 2D art from code: smooth [`Shape`]s gathered in [`Sketch`]es and drawn by one small shader.
//!
//! A sketch on an entity is part of the board. The same sketch can be a picture in a menu.

mod board;
mod camera;
mod caption;
mod damage;
mod flourish;
mod mesh;
mod picture;
mod pieces;
mod plot;
mod rehearsal;
mod repaint;
mod shape;
mod sketch;
mod solid;

use bevy::prelude::*;
pub use board::{canvas, spawn_canvas};
pub use camera::{Framing, PlayArea, SceneCamera, order};
pub use caption::{Caption, Objection};
pub use damage::damage;
pub(crate) use flourish::Banners;
pub use flourish::{Banner, Burst, Shake};
pub use plot::Plot;
pub use rehearsal::{Rehearsal, Understudy};
pub(crate) use repaint::paint_shapes;
pub use shape::Shape;
pub(crate) use sketch::Mark;
pub use sketch::{Sketch, Words};
pub use solid::{mipmapped, smooth_sampler};

/// The shader that draws every shape.
pub const SHAPES_SHADER: &str = "shaders/shapes.wgsl";

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, board::plugin, repaint::plugin, picture::plugin, rehearsal::plugin));
    app.add_plugins((flourish::plugin, caption::plugin));
}
