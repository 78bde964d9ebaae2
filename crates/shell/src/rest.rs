//! Stops drawing frames while nothing moves, and starts again the moment something might.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    window::RequestRedraw,
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::{Config, platform, store::WriteSystems};

/// Frames drawn after the last change, since an effect can take a few to reach the screen.
const LINGER_FRAMES: u32 = 5;
const LONGEST_REST: Duration = Duration::from_secs(3600);

pub(crate) fn plugin(app: &mut App) {
    let waker = Waker(app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()));
    if waker.0.is_some() {
        platform::wake_on_gamepads(waker.clone());
    }
    let compiling = Compiling::default();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(compiling.clone())
            .add_systems(Render, note_compiling.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(waker).insert_resource(compiling).init_resource::<Rest>();
    app.add_systems(Last, choose_update_mode.after(WriteSystems));
}

/// Decides whether another frame follows this one. Input, ticks and changed sketches ask for one by themselves.
#[derive(Resource, Default)]
pub struct Rest {
    quiet_frames: u32,
    frames_since_resting: u32,
}

impl Rest {
    /// Asks for more frames.
    pub fn stay_awake(&mut self) {
        self.quiet_frames = 0;
    }

    /// Whether no further frame is wanted.
    pub fn is_resting(&self) -> bool {
        self.quiet_frames > LINGER_FRAMES
    }

    /// Whether Bevy's frame time may include a rest. The renderer reports time a frame late, so that lasts for two.
    pub(crate) fn has_just_woken(&self) -> bool {
        self.frames_since_resting < 2
    }
}

/// Ends a rest from any thread.
#[derive(Resource, Clone)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    /// Asks for a frame now.
    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // This fails only when the program is ending.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }

    /// Asks for a frame after `delay`.
    pub fn wake_after(&self, delay: Duration) {
        let waker = self.clone();
        platform::after(delay, move || waker.wake());
    }
}

/// Something that the renderer tells the rest of the app.
#[derive(Clone, Default)]
pub(crate) struct RenderFlag(Arc<AtomicBool>);

impl RenderFlag {
    pub fn set(&self, is_so: bool) {
        self.0.store(is_so, Ordering::Relaxed);
    }

    pub fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Whether the renderer still waits for a pipeline, without which the last frame was incomplete.
#[derive(Resource, Clone, Default)]
pub(crate) struct Compiling(RenderFlag);

impl Compiling {
    pub fn is_so(&self) -> bool {
        self.0.get()
    }
}

fn note_compiling(pipelines: Res<PipelineCache>, compiling: Res<Compiling>) {
    compiling.0.set(pipelines.waiting_pipelines().next().is_some());
}

fn choose_update_mode(
    config: Res<Config>,
    compiling: Res<Compiling>,
    (mut redraws, mut images): (MessageReader<RequestRedraw>, MessageReader<AssetEvent<Image>>),
    mut rest: ResMut<Rest>,
    winit: Option<ResMut<WinitSettings>>,
) {
    let is_stirring = redraws.read().count() + images.read().count() > 0;
    if is_stirring || config.demo || compiling.is_so() {
        rest.stay_awake();
    }
    rest.quiet_frames = rest.quiet_frames.saturating_add(1);
    rest.frames_since_resting = if rest.is_resting() { 0 } else { rest.frames_since_resting.saturating_add(1) };
    let Some(mut winit) = winit else { return };
    let mode = if rest.is_resting() { UpdateMode::reactive_low_power(LONGEST_REST) } else { UpdateMode::Continuous };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
