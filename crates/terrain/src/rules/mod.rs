//! From a recipe and a seed to heights, water and colours, with no engine.
//!
//! Every generator works in coordinates from 0 to 1, so a small land is the same land as a large one. Work is cut
//! into strips of fixed size, so the result does not depend on the number of threads.

mod coast;
mod contours;
mod detail;
mod diamond;
mod drainage;
mod erosion;
mod heights;
mod lattice;
mod noise;
mod order;
mod paint;
mod preset;
mod progress;
mod recipe;
mod rivers;
mod shape;
mod survey;
mod viewer;

pub use coast::Coastline;
pub use contours::contours;
pub use detail::{LEAST_PER_SIDE, Surface, Triangles};
pub use heights::{Heights, Point, Relief};
pub use lattice::Lattice;
pub use order::{Land, Order, Step};
pub use paint::{CONTOUR_INTERVAL, Painting, paint};
pub use preset::Preset;
pub use progress::{Cancelled, Progress, Stage, at_once};
pub use recipe::{Algorithm, Band, Bands, Cells, Recipe, SIZES, Start, Style};
pub use rivers::Waters;
pub use survey::Survey;
pub use viewer::{Action, Event, Terrain};

type Random = rand::rngs::Xoshiro256PlusPlus;
