use std::{
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{
    audio::AudioPlugin,
    ecs::{
        error::{self, FallbackErrorHandler},
        resource::IsResource,
    },
    input::{
        ButtonState,
        gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowFocused},
    winit::WinitPlugin,
};

use crate::{
    Config, Game, ShellPlugin,
    clock::TICK,
    draw::PlayArea,
    flow::{Dialog, Dialogs, Request, Screen},
    game::{Autopilot, Playing, Session},
    notice::Notices,
    rest::Rest,
    store::Disk,
    text::{Language, Translator},
    ui::{Focus, Layout},
    window::{DEFAULT_SIZE, default_plugins},
};

/// Only a broken app keeps a test waiting this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Temporary assets and data folders, which outlive the apps that use them.
pub struct Sandbox(tempfile::TempDir);

impl Default for Sandbox {
    fn default() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }
}

impl Sandbox {
    /// The watched folder.
    pub fn assets(&self) -> PathBuf {
        self.0.path().join("assets")
    }

    /// The data folder.
    pub fn data(&self) -> PathBuf {
        self.0.path().join("data")
    }

    /// A configuration that uses these folders, in English.
    pub fn config(&self) -> Config {
        Config { assets: Some(self.assets()), data: Some(self.data()), language: Some(Language::English), ..default() }
    }

    /// Saves an override in one step.
    pub fn save_asset(&self, path: &str, contents: impl AsRef<[u8]>) {
        let (draft, target) = (self.0.path().join("draft"), self.assets().join(path));
        fs::create_dir_all(target.parent().expect("a path in the folder")).expect("a writable folder");
        fs::write(&draft, contents).and_then(|()| fs::rename(&draft, target)).expect("a writable folder");
    }
}

/// An app with the shell, no window and no renderer, in which every frame is as long as the test says.
#[derive(Deref, DerefMut)]
pub struct Harness {
    #[deref]
    app: App,
    window: Entity,
    pad: Option<Entity>,
}

impl Harness {
    /// Starts an app with the shell and whatever `add_plugins` adds.
    pub fn new(config: Config, add_plugins: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        let no_renderer =
            RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
        let plugins = default_plugins("Test", DEFAULT_SIZE).set(no_renderer);
        app.add_plugins(plugins.disable::<WinitPlugin>().disable::<AudioPlugin>().disable::<LogPlugin>());
        app.add_plugins(ShellPlugin(config)).insert_resource(FallbackErrorHandler(error::panic));
        add_plugins(&mut app);
        app.finish();
        app.cleanup();

        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).expect("a primary window");
        let mut harness = Self { app, window, pad: None };
        harness.set_frame_length(TICK);
        harness.frames(4);
        harness
    }

    /// Sets how much time each frame stands for.
    pub fn set_frame_length(&mut self, length: Duration) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(length));
    }

    /// Runs so many frames.
    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.update());
    }

    /// Runs frames until `is_done`.
    ///
    /// # Panics
    /// If that never comes, naming `what` was awaited.
    pub fn until(&mut self, what: &str, mut is_done: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
            self.update();
        }
    }

    /// Runs frames until nothing moves and all is stored.
    pub fn settle(&mut self) {
        self.frames(2);
        self.until("the app to rest", |app| app.get::<Rest>().is_resting() && !app.get::<Disk>().is_busy());
    }

    /// A resource.
    pub fn get<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    /// The state of the game in play.
    pub fn game<G: Game>(&self) -> &G {
        self.get::<Playing<G>>()
    }

    /// What the shell knows of the game in play.
    pub fn session(&self) -> &Session {
        self.get()
    }

    /// The screen.
    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    /// The dialog on show.
    pub fn dialog(&self) -> Option<Dialog> {
        self.get::<Dialogs>().top()
    }

    /// The words of the notices on screen.
    pub fn notices(&self) -> Vec<String> {
        self.get::<Notices>().iter().map(|notice| self.get::<Translator>().say(&notice.phrase)).collect()
    }

    /// How many entities there are, not counting resources.
    pub fn entity_count(&mut self) -> usize {
        self.world_mut().query_filtered::<(), Without<IsResource>>().iter(self.app.world()).count()
    }

    /// Makes a request as a menu would, and closes the first-time help if that opens.
    pub fn request(&mut self, request: Request) {
        let asks_for_help = request == Request::Open(Dialog::Help);
        self.world_mut().write_message(request);
        self.update();
        if self.dialog() == Some(Dialog::Help) && !asks_for_help {
            self.request(Request::Close);
        }
    }

    /// Lets the bot play in a person's place, or stops it.
    pub fn set_autopilot(&mut self, is_on: bool) {
        self.insert_resource(Autopilot(is_on));
    }

    /// Sends a window event the way Bevy does: by itself and in the combined stream.
    fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
        self.world_mut().write_message::<WindowEvent>(event.clone().into());
        self.world_mut().write_message(event);
    }

    /// Sends a key going down or up that types `typed`, without running a frame.
    pub fn send_key(&mut self, key_code: KeyCode, typed: &str, state: ButtonState) {
        let logical_key = match (key_code, typed) {
            (KeyCode::ControlLeft, _) => Key::Control,
            (_, "") => Key::Unidentified(NativeKey::Unidentified),
            _ => Key::Character(typed.into()),
        };
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: self.window });
    }

    /// Presses and releases a key that types `typed`, within one frame.
    pub fn tap_typing(&mut self, key: KeyCode, typed: &str) {
        self.send_key(key, typed, ButtonState::Pressed);
        self.send_key(key, typed, ButtonState::Released);
        self.frames(3);
    }

    /// Empties the text field that has the focus, and types `text` into it.
    pub fn type_over(&mut self, text: &str) {
        self.send_typing(KeyCode::End, Key::End, None);
        (0..300).for_each(|_| self.send_typing(KeyCode::Backspace, Key::Backspace, None));
        self.send_text(text);
        self.frames(3);
    }

    /// Types `text` into the field that has the focus, without running a frame.
    pub fn send_text(&mut self, text: &str) {
        self.send_typing(KeyCode::KeyA, Key::Character(text.into()), Some(text));
    }

    fn send_typing(&mut self, key_code: KeyCode, logical_key: Key, text: Option<&str>) {
        let (state, text) = (ButtonState::Pressed, text.map(Into::into));
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: true, window: self.window });
    }

    /// Presses and releases a key of a US keyboard.
    pub fn tap(&mut self, key: KeyCode) {
        self.tap_typing(key, &format!("{key:?}").strip_prefix("Key").unwrap_or("").to_lowercase());
    }

    /// Presses and releases a pad button, plugging a pad in first if need be.
    pub fn tap_pad(&mut self, button: GamepadButton) {
        let pad = self.pad();
        for value in [1.0, 0.0] {
            self.world_mut()
                .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
            self.frames(2);
        }
    }

    /// The simulated pad, which is plugged in at the first call.
    pub fn pad(&mut self) -> Entity {
        if let Some(pad) = self.pad {
            return pad;
        }
        let pad = self.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "Test pad".to_owned(), vendor_id: None, product_id: None };
        self.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.update();
        *self.pad.insert(pad)
    }

    /// Moves the mouse to a place in the window.
    pub fn move_mouse(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
        self.update();
    }

    /// Presses or releases the left mouse button.
    pub fn set_mouse(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
        self.update();
    }

    /// Turns the mouse wheel toward the player by so many lines.
    pub fn scroll_down(&mut self, lines: f32) {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: 0.0, y: -lines, window: self.window, phase });
        self.frames(20);
    }

    /// Clicks a place in the window.
    pub fn click(&mut self, position: Vec2) {
        self.move_mouse(position);
        self.set_mouse(ButtonState::Pressed);
        self.set_mouse(ButtonState::Released);
        self.frames(2);
    }

    /// Touches a place in the window with a finger, and lifts it.
    pub fn touch(&mut self, position: Vec2) {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            self.send(TouchInput { phase, position, window: self.window, force: None, id: 1 });
            self.frames(2);
        }
    }

    /// Where in the window the game draws `in_game`.
    pub fn on_board(&self, in_game: Vec2) -> Vec2 {
        self.get::<PlayArea>().to_window(in_game)
    }

    /// Whether the widget `id` can be used now.
    pub fn has_widget(&self, id: &str) -> bool {
        self.get::<Focus>().widgets.iter().any(|widget| widget.id == id)
    }

    /// Where in the window the widget `id` is, once it has come to rest.
    pub fn widget(&mut self, id: &str) -> Vec2 {
        self.frames(20);
        let widgets = &self.get::<Focus>().widgets;
        let found =
            widgets.iter().find(|widget| widget.id == id).unwrap_or_else(|| panic!("no `{id}` among {widgets:?}"));
        Vec2::new(found.rect.center().x, found.rect.center().y) * self.get::<Layout>().zoom
    }

    /// Clicks the widget `id`.
    pub fn click_widget(&mut self, id: &str) {
        let position = self.widget(id);
        self.click(position);
    }

    /// Changes the window, as a window manager would.
    pub fn edit_window(&mut self, edit: impl FnOnce(&mut Window)) {
        let window = self.window;
        let mut state = self.world_mut().get_mut::<Window>(window).expect("the primary window");
        edit(&mut state);
        let (focused, width, height) = (state.focused, state.width(), state.height());
        self.send(WindowFocused { window, focused });
        self.send(bevy::window::WindowResized { window, width, height });
        self.frames(4);
    }
}
