//! Banners, shakes and bursts: the moments that every game marks in the same way.

use bevy::prelude::*;

use super::{Shape, Sketch};
use crate::{
    GameSystems,
    clock::{Clock, Halt},
    flow::Screen,
    look::Look,
    rest::Rest,
    text::Phrase,
};

const BANNER_SECONDS: f32 = 1.3;
const SHAKE_SECONDS: f32 = 0.25;
const SPARK_SECONDS: f32 = 0.7;
/// Successive sparks leave at this angle to each other, which spreads any number of them evenly.
const GOLDEN_ANGLE: f32 = 2.4;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Banner>().add_message::<Shake>().add_message::<Burst>();
    app.init_resource::<Banners>().init_resource::<Tremor>();
    app.add_systems(Update, (run_banners, run_tremor, (spawn_sparks, move_sparks).chain()).in_set(GameSystems::Draw));
}

/// Announces something across the board. It replaces any older one in the same place.
///
/// Those of one frame and one place take turns.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Banner {
    /// A few words.
    pub phrase: Phrase,
    /// Where its middle is, in the game's coordinates.
    pub at: Vec2,
    /// The colour of its rim.
    pub colour: Color,
}

/// Shakes the board for a moment, unless motion is reduced.
#[derive(Message, Clone, Copy, Debug)]
pub struct Shake;

/// Throws sparks, unless motion is reduced.
#[derive(Message, Clone, Copy, Debug)]
pub struct Burst {
    /// Where from.
    pub at: Vec2,
    /// About how far.
    pub reach: f32,
    /// Their colour.
    pub colour: Color,
}

/// The banners on show, each with its age in seconds.
#[derive(Resource, Default)]
pub(crate) struct Banners(Vec<(Banner, f32)>);

impl Banners {
    /// The banners on show, each with how far it has faded in.
    pub fn shown(&self) -> impl Iterator<Item = (&Banner, f32)> {
        let is_first_in_its_place = |&(index, (banner, _)): &(usize, &(Banner, f32))| {
            self.0[..index].iter().all(|(other, _)| other.at != banner.at)
        };
        let firsts = self.0.iter().enumerate().filter(is_first_in_its_place);
        firsts.map(|(_, (banner, age))| (banner, (age.min(BANNER_SECONDS - age) / 0.15).clamp(0.0, 1.0)))
    }
}

fn run_banners(
    mut posted: MessageReader<Banner>,
    (clock, screen): (Res<Clock>, Res<State<Screen>>),
    (mut banners, mut rest): (ResMut<Banners>, ResMut<Rest>),
) {
    if screen.is_changed() {
        banners.0.clear();
    }
    let fresh: Vec<_> = posted.read().map(|banner| (banner.clone(), 0.0)).collect();
    banners.0.retain(|(old, _)| fresh.iter().all(|(new, _)| new.at != old.at));
    banners.0.extend(fresh);
    let delta = if clock.halt() == Some(Halt::Resuming) { clock.real().as_secs_f32() } else { clock.delta() };
    let places: Vec<Vec2> = banners.0.iter().map(|(banner, _)| banner.at).collect();
    for (index, (banner, age)) in banners.0.iter_mut().enumerate().filter(|_| delta > 0.0) {
        rest.stay_awake();
        // A backlog is hurried along, so that a banner is never about the distant past.
        if !places[..index].contains(&banner.at) {
            *age += delta * places.iter().filter(|&&place| place == banner.at).count() as f32;
        }
    }
    banners.0.retain(|&(_, age)| age < BANNER_SECONDS);
}

/// The seconds left of a shake.
#[derive(Resource, Default)]
pub(super) struct Tremor(f32);

impl Tremor {
    /// How far the board is off its place, in points.
    pub fn offset(&self) -> Vec2 {
        Vec2::new(ops::sin(self.0 * 83.0), ops::sin(self.0 * 61.0)) * 5.0 * self.0 / SHAKE_SECONDS
    }
}

fn run_tremor(mut shakes: MessageReader<Shake>, clock: Res<Clock>, look: Res<Look>, mut tremor: ResMut<Tremor>) {
    let is_shaken = shakes.read().count() > 0 && !look.reduced_motion;
    tremor.0 = if is_shaken { SHAKE_SECONDS } else { (tremor.0 - clock.real().as_secs_f32()).max(0.0) };
}

#[derive(Component)]
struct Spark {
    from: Vec2,
    to: Vec2,
    age: f32,
}

fn spawn_sparks(mut bursts: MessageReader<Burst>, look: Res<Look>, screen: Res<State<Screen>>, mut commands: Commands) {
    for burst in bursts.read().filter(|_| !look.reduced_motion) {
        let count = (burst.reach / if look.low_quality { 10.0 } else { 5.0 }).clamp(3.0, 30.0) as u32;
        for index in 0..count {
            let scatter = (index as f32 * 0.618).fract();
            let to = burst.at + Vec2::from_angle(index as f32 * GOLDEN_ANGLE) * burst.reach * (0.5 + 0.5 * scatter);
            let size = burst.reach * (0.1 - 0.05 * scatter);
            let shape = Shape::rounded(Vec2::splat(size), size * 0.3, burst.colour.lighter(0.1 * scatter));
            commands.spawn((Spark { from: burst.at, to, age: 0.0 }, Sketch::from(shape), DespawnOnExit(*screen.get())));
        }
    }
}

fn move_sparks(clock: Res<Clock>, mut sparks: Query<(Entity, &mut Spark, &mut Transform)>, mut commands: Commands) {
    for (entity, mut spark, mut transform) in &mut sparks {
        spark.age += clock.delta() / SPARK_SECONDS;
        let flown = EaseFunction::CubicOut.sample_clamped(spark.age);
        transform.set_if_neq(Transform {
            translation: spark.from.lerp(spark.to, flown).extend(100.0),
            rotation: Quat::from_rotation_z(spark.to.x + 4.0 * flown),
            scale: Vec3::splat((1.0 - spark.age.powi(3)).max(0.0)),
        });
        if spark.age >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
