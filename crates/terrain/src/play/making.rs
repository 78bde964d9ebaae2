//! Keeps each land on show in step with the settings: a draft in the same frame, and then finer ones off the main thread.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*, tasks::Task};

use masume_grid::Size;
use masume_shell::{
    draw::{mipmapped, smooth_sampler},
    platform::{self, IS_BROWSER},
    prelude::*,
    rest::Waker,
};

use super::{
    SCREEN,
    importing::{Import, read_import},
    layers,
};
use crate::rules::{
    Cancelled, Land, Order, Painting, Progress, Recipe, Relief, Stage, Surface, Survey, Terrain, at_once, paint,
};

/// A land of this size takes a few milliseconds, erosion and all.
const DRAFT_SIDE: u16 = 129;
const MIDDLE_SIDE: u16 = 513;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (order_lands, take_finer_lands).chain().after(read_import).in_set(GameSystems::React).run_if(in_state(SCREEN)),
    );
}

/// A land that is ready to draw.
pub struct Made {
    /// Its heights and water.
    pub land: Land,
    /// The settings that it was made by.
    pub recipe: Recipe,
    pub(super) surface: Arc<Surface>,
    pub(super) survey: Survey,
    pub(super) times: Vec<(Stage, Duration)>,
    /// Until the renderer takes it.
    pub(super) picture: Option<Image>,
}

/// All that decides what a tract shows.
#[derive(Clone, PartialEq)]
struct Wish {
    recipe: Recipe,
    seed: u64,
    imported: Option<String>,
    steps: Option<usize>,
    painting: Painting,
    is_low_quality: bool,
}

/// Finer lands on their way. Dropping it stops them.
struct Job {
    /// Until they are begun.
    orders: Vec<Order>,
    progress: Arc<Progress>,
    newest: Arc<Mutex<Option<Made>>>,
    task: Option<Task<Result<(), Cancelled>>>,
}

impl Job {
    fn begin(&mut self, wish: Wish, waker: Waker) {
        let (orders, progress, newest) = (std::mem::take(&mut self.orders), self.progress.clone(), self.newest.clone());
        self.task = Some(platform::spawn(async move {
            for order in &orders {
                let made = make(order, &wish, &progress).await?;
                *newest.lock().map_err(|_| Cancelled)? = Some(made);
                waker.wake();
            }
            Ok(())
        }));
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// A place for a land. There is one, or two side by side in a comparison.
#[derive(Component)]
pub struct Tract {
    /// The finest land yet.
    pub made: Made,
    pub(super) index: usize,
    pub(super) middle: Vec3,
    wish: Wish,
    /// The size of the last land that is to come.
    pub(super) full_size: Size,
    job: Option<Job>,
}

impl Tract {
    /// How far the finer lands have got, while any are to come.
    pub fn progress(&self) -> Option<(Stage, f32)> {
        self.job.as_ref().map(|job| job.progress.now())
    }
}

fn order_lands(
    (game, import, overlays): (Res<Playing<Terrain>>, Res<Import>, Res<Overlays>),
    (look, waker): (Res<Look>, Res<Waker>),
    mut tracts: Query<(Entity, &mut Tract)>,
    mut commands: Commands,
) {
    let Some(first) = import.order(&game) else { return };
    let second = game.compared().map(|algorithm| Order::new(game.recipe().by(algorithm), game.seed()));
    let orders: Vec<Order> = [first].into_iter().chain(second).collect();
    tracts
        .iter()
        .filter(|(_, tract)| tract.index >= orders.len())
        .for_each(|(entity, _)| commands.entity(entity).despawn());

    for (index, order) in orders.iter().enumerate() {
        let wish = Wish {
            recipe: order.recipe.clone(),
            seed: order.seed,
            imported: order.imported.as_ref().and(game.imported()).map(str::to_owned),
            steps: game.steps_shown(),
            painting: layers::painting(&overlays),
            is_low_quality: look.low_quality,
        };
        let middle = Vec3::X * 1.12 * (index as f32 - (orders.len() - 1) as f32 / 2.0);
        match tracts.iter_mut().find(|(_, tract)| tract.index == index) {
            Some((_, mut tract)) if tract.wish == wish && tract.middle == middle => {
                // Begun a frame sooner, finer lands would take the cores from the draft's frame, and from each frame of a drag.
                if let Some(job) = &mut tract.bypass_change_detection().job
                    && job.task.is_none()
                {
                    job.begin(wish, waker.clone());
                }
            }
            Some((_, mut tract)) => *tract = draft(order, wish, index, middle),
            None => _ = commands.spawn((draft(order, wish, index, middle), DespawnOnExit(SCREEN))),
        }
    }
}

fn draft(order: &Order, wish: Wish, index: usize, middle: Vec3) -> Tract {
    // A software renderer or a browser would stall on a larger picture.
    let order = Order {
        steps_taken: wish.steps.unwrap_or(usize::MAX),
        ..order.within(if wish.is_low_quality || IS_BROWSER { 2049 } else { 4097 })
    };
    let made =
        at_once(make(&order.within(DRAFT_SIDE), &wish, &Progress::default())).expect("nobody can cancel a draft");
    let mut finer = vec![order.within(DRAFT_SIDE), order.within(MIDDLE_SIDE), order.clone()];
    finer.dedup_by_key(|order| order.size());
    let orders = finer.split_off(1);
    let job = (!orders.is_empty()).then(|| Job { orders, progress: default(), newest: default(), task: None });
    Tract { made, index, middle, wish, full_size: order.size(), job }
}

async fn make(order: &Order, wish: &Wish, progress: &Progress) -> Result<Made, Cancelled> {
    let (recipe, mut times, mut began) = (&order.recipe, Vec::new(), Instant::now());
    let mut finished = |stage| times.push((stage, std::mem::replace(&mut began, Instant::now()).elapsed()));
    let mut land = order.make_watched(progress, &mut finished).await?;
    progress.begin(Stage::Colours)?;
    let colours = paint(&land, recipe, wish.painting, progress).await?;
    let picture = Some(mipmapped(colours.size(), [colours.cells()].into_iter(), smooth_sampler(wish.is_low_quality)));
    finished(Stage::Colours);
    progress.begin(Stage::Mesh)?;
    let surface = Surface::new(&land.heights, recipe.bands.sea().unwrap_or(0.0), recipe.relief(), progress).await?;
    let survey = Survey::of(&land.heights, recipe.bands.sea());
    finished(Stage::Mesh);
    land.waters = None;
    Ok(Made { land, recipe: recipe.clone(), surface: Arc::new(surface), survey, times, picture })
}

fn take_finer_lands(mut tracts: Query<&mut Tract>, mut rest: ResMut<Rest>) {
    for mut tract in &mut tracts {
        let Some(job) = &tract.job else { continue };
        rest.stay_awake();
        let (is_finished, newest) = (
            job.task.as_ref().is_some_and(Task::is_finished),
            job.newest.lock().ok().and_then(|mut newest| newest.take()),
        );
        if let Some(made) = newest {
            tract.made = made;
        }
        if is_finished {
            tract.bypass_change_detection().job = None;
        }
    }
}

impl Tract {
    /// How high the ground or the sea is at a place in the scene, if that is on this land.
    pub(super) fn altitude_at(&self, place: Vec3) -> Option<f32> {
        self.made.surface.altitude_at(place.x - self.middle.x, place.z)
    }

    /// The place in the scene of a point on this land.
    pub(super) fn place_of(&self, point: [f32; 2]) -> Vec3 {
        let ground = (Vec2::from(point) - 0.5) * Vec2::from(self.made.surface.extent());
        let place = self.middle + Vec3::new(ground.x, 0.0, ground.y);
        place.with_y(self.altitude_at(place).unwrap_or(0.0))
    }

    /// The point of the grid that is nearest to a place in the scene.
    pub(super) fn pos_at(&self, place: Vec3) -> masume_grid::Pos {
        let heights = &self.made.land.heights;
        let pos = (((place - self.middle).xz() + Vec2::from(self.made.surface.extent()) / 2.0) * heights.span())
            .round()
            .as_ivec2();
        heights.size().clamp(masume_grid::Pos::new(pos.x, pos.y))
    }
}
