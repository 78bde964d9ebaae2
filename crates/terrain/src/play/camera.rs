//! Orbiting, flying, walking and the map. All four steer one point and a direction.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{
    camera::ScalingMode,
    input::{
        mouse::{MouseScrollUnit, MouseWheel},
        touch::Touch,
    },
    prelude::*,
};
use masume_shell::{clock::Halt, draw::SceneCamera, input::Held, prelude::*};

use super::{
    SCREEN, Tract,
    controls::{CAMERA, GO, LOOK, MAP, PAN, ZOOM_IN, ZOOM_OUT},
};
use crate::rules::Terrain;

pub(super) const FIELD_OF_VIEW: f32 = 0.82;
const EYE_HEIGHT: f32 = 0.008;
/// How far the camera may stray from the middle.
const RANGE: f32 = 1.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), |mut commands: Commands| {
        _ = commands.spawn((Rig::default(), SceneCamera::default(), DespawnOnExit(SCREEN)));
    });
    app.add_systems(
        Update,
        (steer.in_set(GameSystems::Input), place_camera.in_set(GameSystems::Draw)).run_if(in_state(SCREEN)),
    );
}

/// How the land is looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "modes name themselves")]
pub enum Mode {
    #[default]
    Orbit,
    Fly,
    Walk,
    Map,
}

/// Where the camera is going, or is.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Aim {
    /// What is orbited, or where the eye is.
    focus: Vec3,
    /// To the left, and up.
    turn: Vec2,
    /// From the focus, as a share of what fits the lands in the window.
    distance: f32,
}

const HOME: Aim = Aim { focus: Vec3::new(0.0, 0.0, 0.0), turn: Vec2::new(-0.5, -0.41), distance: 1.0 };
const MAP_HOME: Aim = Aim { turn: Vec2::new(0.0, -FRAC_PI_2), ..HOME };

/// The camera's controls.
#[derive(Component)]
pub struct Rig {
    /// How the land is looked at.
    pub mode: Mode,
    wanted: Aim,
    shown: Aim,
    /// Where the pointer is, in the game's coordinates, while it is over the view.
    pub(super) pointer: Option<Vec2>,
    is_dragging: bool,
    /// The middle of two fingers and their distance, while they are down.
    pinch: Option<(Vec2, f32)>,
    tour_ticks: Option<u32>,
    /// Whether it was last framed for two lands.
    is_comparing: bool,
    /// How much further back it stands for a land that reaches into its corners.
    retreat: f32,
}

impl Default for Rig {
    fn default() -> Self {
        Self {
            mode: Mode::Orbit,
            wanted: HOME,
            shown: HOME,
            pointer: None,
            is_dragging: false,
            pinch: None,
            tour_ticks: None,
            is_comparing: false,
            retreat: 1.0,
        }
    }
}

impl Rig {
    fn home(&self) -> Aim {
        match self.mode {
            Mode::Map => MAP_HOME,
            _ if self.is_comparing => Aim { turn: Vec2::new(0.0, -0.75), ..HOME },
            _ => HOME,
        }
    }

    fn switch(&mut self, control: Control, tracts: &Query<&Tract>) {
        self.mode = match (control, self.mode) {
            (MAP, Mode::Map) | (CAMERA, Mode::Map | Mode::Walk) => Mode::Orbit,
            (MAP, _) => Mode::Map,
            (_, Mode::Orbit) => Mode::Fly,
            _ => Mode::Walk,
        };
        let Aim { focus, turn, .. } = self.wanted;
        let (ahead, ground) = (Quat::from_rotation_y(turn.x) * Vec3::NEG_Z, |place| altitude(tracts, place));
        self.wanted = match self.mode {
            Mode::Fly => Aim { focus: (focus - ahead * 0.55).with_y(0.12), turn: turn.with_y(-0.14), distance: 0.0 },
            // A walk begins on the highest ground ahead, facing back, so that it opens on a view.
            Mode::Walk => {
                let line = (0..200_u8).map(|step| focus + ahead * 0.005 * f32::from(step));
                let top = line.max_by(|&a, &b| ground(a).total_cmp(&ground(b))).filter(|&top| ground(top) > 0.0);
                Aim { focus: top.unwrap_or(focus), turn: Vec2::new(turn.x + PI, -0.3), distance: 0.0 }
            }
            Mode::Orbit | Mode::Map => self.home(),
        };
        if self.mode == Mode::Map || control == MAP {
            self.shown = Aim { distance: 1.12, ..self.wanted };
        }
    }

    /// Moves by so many window heights, to the right and ahead.
    fn go(&mut self, by: Vec2) {
        let Aim { focus, turn, distance } = &mut self.wanted;
        let (pitch, pace) = match self.mode {
            Mode::Orbit | Mode::Map => (0.0, *distance),
            Mode::Fly => (turn.y, 0.25),
            Mode::Walk => (0.0, 0.04),
        };
        *focus += Quat::from_euler(EulerRot::YXZ, turn.x, pitch, 0.0) * Vec3::new(by.x, 0.0, -by.y) * pace;
        // What is orbited stays on a land, so that the land stays in view.
        let range = match self.mode {
            Mode::Orbit | Mode::Map => Vec3::new(if self.is_comparing { 1.0 } else { 0.45 }, RANGE, 0.45),
            Mode::Fly | Mode::Walk => Vec3::splat(RANGE),
        };
        *focus = focus.clamp(-range, range);
    }

    /// Answers a drag of so many window heights, which takes hold of the land.
    fn drag(&mut self, by: Vec2, pans: bool) {
        match self.mode {
            _ if pans || self.mode == Mode::Map => self.go(-by),
            Mode::Orbit => {
                self.wanted.turn = (self.wanted.turn + Vec2::new(-by.x, by.y) * 3.0)
                    .clamp(Vec2::new(f32::MIN, -1.5), Vec2::new(f32::MAX, -0.06));
            }
            _ => {
                self.wanted.turn = (self.wanted.turn + Vec2::new(by.x, -by.y) * 1.2)
                    .clamp(Vec2::new(f32::MIN, -1.4), Vec2::new(f32::MAX, 1.4));
            }
        }
    }

    fn zoom(&mut self, by: f32) {
        match self.mode {
            Mode::Orbit | Mode::Map => self.wanted.distance = (self.wanted.distance * ops::exp(-by)).clamp(0.03, 2.0),
            Mode::Fly | Mode::Walk => self.go(Vec2::Y * by),
        }
    }
}

fn altitude(tracts: &Query<&Tract>, place: Vec3) -> f32 {
    tracts.iter().find_map(|tract| tract.altitude_at(place)).unwrap_or(0.0)
}

fn steer(
    (mut pointer, mut pressed, mut wheel): (MessageReader<Pointer>, MessageReader<Pressed>, MessageReader<MouseWheel>),
    (game, held, clock, framing): (Res<Playing<Terrain>>, Res<Held>, Res<Clock>, Res<Framing>),
    (mut rig, tracts): (Single<&mut Rig>, Query<&Tract>),
    (touches, area): (Res<Touches>, Res<PlayArea>),
    mut cues: MessageWriter<Cue>,
) {
    let (pans, height) = (held.contains(PAN), framing.0.height());
    let is_on_land = |touch: &&Touch| clock.halt() != Some(Halt::Menu) && area.contains(touch.start_position());
    // Two fingers zoom by their distance, and pan by their middle.
    if let [a, b] = touches.iter().filter(is_on_land).collect::<Vec<_>>()[..] {
        let [a, b] = [a, b].map(|touch| area.to_game(touch.position()));
        let (middle, apart) = (a.midpoint(b), a.distance(b).max(1.0));
        if let Some((was_middle, was_apart)) = rig.pinch.replace((middle, apart)) {
            rig.drag((middle - was_middle) / height, true);
            rig.zoom(ops::ln(apart / was_apart));
        }
        rig.is_dragging = false;
    } else {
        rig.pinch = None;
    }
    for &Pointer { phase, at } in pointer.read() {
        if let Some(from) = rig.pointer.filter(|_| phase == PointerPhase::Moved && (rig.is_dragging || pans)) {
            rig.drag((at - from) / height, pans);
        }
        rig.is_dragging = phase == PointerPhase::Pressed || (rig.is_dragging && phase == PointerPhase::Moved);
        rig.pointer = (!matches!(phase, PointerPhase::Left | PointerPhase::Cancelled)).then_some(at);
    }
    for notches in wheel.read().map(|turn| turn.y * if turn.unit == MouseScrollUnit::Line { 1.0 } else { 0.02 }) {
        let Some(at) = rig.pointer else { continue };
        // On the map, what is under the pointer stays there.
        let toward = at / height * f32::from(rig.mode == Mode::Map);
        rig.go(toward);
        rig.zoom(0.15 * notches);
        rig.go(-toward);
    }
    for press in pressed.read().filter(|press| [CAMERA, MAP].contains(&press.control)) {
        rig.switch(press.control, &tracts);
        cues.write(Cue::new("terrain/view"));
    }

    let axis = |less: Control, more: Control| {
        (f32::from(held.contains(more)) - f32::from(held.contains(less))) * clock.real().as_secs_f32()
    };
    let look = Vec2::new(axis(LOOK[0], LOOK[1]), axis(LOOK[3], LOOK[2]));
    let orbits = rig.mode == Mode::Orbit && !pans;
    rig.drag(-look * if orbits { 0.5 } else { 1.0 }, pans);
    rig.go(Vec2::new(axis(GO[1], GO[3]), axis(GO[2], GO[0])) * 0.8);
    rig.zoom(axis(ZOOM_OUT, ZOOM_IN) * 1.4);

    let toured = rig.tour_ticks.replace(game.tour_ticks()).map_or(0, |before| game.tour_ticks().saturating_sub(before));
    rig.wanted.turn.x += 0.003 * toured as f32 * f32::from(rig.mode != Mode::Map);
    if std::mem::replace(&mut rig.is_comparing, game.compared().is_some()) != rig.is_comparing
        && matches!(rig.mode, Mode::Orbit | Mode::Map)
    {
        rig.wanted = rig.home();
    }
}

pub(super) fn place_camera(
    (clock, look, area): (Res<Clock>, Res<Look>, Res<PlayArea>),
    camera: Single<(&mut Rig, &mut Transform, &mut Projection)>,
    tracts: Query<&Tract>,
    (mut framing, mut rest): (ResMut<Framing>, ResMut<Rest>),
) {
    framing.set_if_neq(Framing(area.filled()));
    let (mut rig, mut transform, mut projection) = camera.into_inner();
    let Rig { mode, wanted, shown, is_comparing, retreat, .. } = &mut *rig;
    let ground = altitude(&tracts, wanted.focus);
    wanted.focus.y = match mode {
        Mode::Orbit => ground * (1.0 - wanted.distance).max(0.0),
        Mode::Fly => wanted.focus.y.max(ground + EYE_HEIGHT),
        Mode::Walk => ground + EYE_HEIGHT,
        Mode::Map => 0.0,
    };
    // Eased in hundredths, since an ease ends when it is within a few thousandths.
    let ease =
        |from: f32, to: f32| if look.reduced_motion { to } else { clock.ease(from * 100.0, to * 100.0, 0.22) / 100.0 };
    let before = (*shown, *retreat);
    let land = tracts.iter().map(|tract| tract.made.survey.land).fold(0.0, f32::max);
    *retreat = ease(*retreat, 1.0 + (land - 0.6).clamp(0.0, 0.24));
    shown.focus = Vec3::from_array([0, 1, 2].map(|axis| ease(shown.focus[axis], wanted.focus[axis])));
    shown.turn = Vec2::new(ease(shown.turn.x, wanted.turn.x), ease(shown.turn.y, wanted.turn.y));
    shown.distance = ease(shown.distance, wanted.distance);
    if (*shown, *retreat) != before {
        rest.stay_awake();
    }

    let fit = (if *is_comparing { 2.16 } else { 1.0 } / area.aspect()).max(if *mode == Mode::Map { 1.0 } else { 0.72 });
    let rotation = Quat::from_euler(EulerRot::YXZ, shown.turn.x, shown.turn.y, 0.0);
    let mut eye = shown.focus
        + rotation * Vec3::Z * if *mode == Mode::Map { 1.0 } else { 1.56 * *retreat * fit * shown.distance };
    eye.y = eye.y.max(altitude(&tracts, eye) + 0.6 * EYE_HEIGHT);
    // Looking a little over the focus from afar shows the horizon.
    let lift = Quat::from_rotation_x(if *mode == Mode::Orbit {
        0.08 * shown.distance.min(1.0) * (1.0 + shown.turn.y).max(0.0)
    } else {
        0.0
    });
    transform.set_if_neq(Transform { translation: eye, rotation: rotation * lift, ..default() });
    *projection = match mode {
        Mode::Map => {
            let scaling_mode = ScalingMode::FixedVertical { viewport_height: 1.04 * fit * shown.distance };
            OrthographicProjection { scaling_mode, far: 2.0, ..OrthographicProjection::default_3d() }.into()
        }
        _ => PerspectiveProjection { fov: FIELD_OF_VIEW, near: 0.001, ..default() }.into(),
    };
}
