//! The window: Bevy's plugins as the shell likes them, full screen and screenshots.

use std::io::Cursor;

use bevy::{
    app::PluginGroupBuilder,
    ecs::error::{self, FallbackErrorHandler},
    log::{DEFAULT_FILTER, LogPlugin},
    pbr::PbrPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        error_handler::{ErrorType, RenderErrorHandler, RenderErrorPolicy},
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    window::{PrimaryWindow, WindowMode, WindowResizeConstraints},
};

use crate::{
    Config,
    engine::LeanEngine,
    input::{Pressed, controls},
    notice::Notice,
    platform,
    rest::Rest,
    settings::Settings,
    text::Phrase,
};

/// The size of a window unless another is asked for.
pub const DEFAULT_SIZE: UVec2 = UVec2::new(1280, 720);

/// Bevy's default plugins, set up for games that rest and that answer a key in the same frame.
///
/// In a browser they draw on the canvas whose id is `title` in lowercase.
pub fn default_plugins(title: &str, size: UVec2) -> PluginGroupBuilder {
    let window = Window {
        title: title.to_owned(),
        name: Some(title.to_lowercase()),
        resolution: size.into(),
        canvas: Some(format!("#{}", title.to_lowercase())),
        fit_canvas_to_parent: true,
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 240.0, ..default() },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { filter: format!("warn,{DEFAULT_FILTER},masume_shell=info"), ..default() })
        // A reloaded shader would otherwise blank the board until it has compiled.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(PbrPlugin { use_gpu_instance_buffer_builder: false, ..default() })
        .add(LeanEngine);
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins
        // It shows every frame one frame late.
        .disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>()
        // It acts in the next frame, which never comes while the program rests.
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    plugins
}

/// Logs errors of systems and of rendering where Bevy would end the program, and the game with it.
pub fn keep_running(app: &mut App) {
    app.insert_resource(FallbackErrorHandler(|mut error, context| match error.take_payload() {
        // A panic may leave a game half changed. Going on would save that over the last good state.
        Some(panic) => std::panic::resume_unwind(panic),
        None => error::error(error, context),
    }));
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        if error.ty == ErrorType::Validation {
            return RenderErrorPolicy::Ignore;
        }
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (answer_window_keys, apply_full_screen.run_if(resource_changed::<Settings>)).chain());
}

fn answer_window_keys(
    mut pressed: MessageReader<Pressed>,
    screenshots: Query<(), With<Screenshot>>,
    (mut settings, mut rest): (ResMut<Settings>, ResMut<Rest>),
    mut commands: Commands,
) {
    for &Pressed { control, .. } in pressed.read() {
        if control == controls::FULL_SCREEN {
            settings.full_screen = !settings.full_screen;
        } else if control == controls::SCREENSHOT && screenshots.is_empty() {
            commands.spawn(Screenshot::primary_window()).observe(save_screenshot);
        }
    }
    if !screenshots.is_empty() {
        rest.stay_awake();
    }
}

fn apply_full_screen(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn save_screenshot(captured: On<ScreenshotCaptured>, config: Res<Config>, mut notices: MessageWriter<Notice>) {
    let folder = config.data.clone().unwrap_or_default().join("screenshots");
    let path = folder.join(jiff::ZonedDateTime::now().strftime("%Y-%m-%d_%H-%M-%S%.3f.png").to_string());
    let save = || -> Result<(), Box<dyn std::error::Error>> {
        let mut png = Cursor::new(Vec::new());
        captured.image.clone().try_into_dynamic()?.to_rgb8().write_to(&mut png, image::ImageFormat::Png)?;
        Ok(platform::deliver(&path, png.get_ref())?)
    };
    notices.write(match save() {
        Ok(()) => Notice::info(Phrase::new("notice-screenshot").with("path", path.display().to_string())),
        Err(cause) => Notice::warning(Phrase::new("notice-no-screenshot").with("cause", cause.to_string())),
    });
}
