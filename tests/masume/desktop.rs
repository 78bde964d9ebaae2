//! A virtual screen with the built binary on it, driven by real keys and clicks.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use masume_shell::{Game, testing::Sandbox};
use x11rb::{
    connection::Connection,
    protocol::xproto::{ConnectionExt, ImageFormat, InputFocus},
    rust_connection::RustConnection,
};

/// Only a broken program keeps a test waiting this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// A process that ends with its owner.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Desktop {
    pub sandbox: Sandbox,
    display: String,
    connection: RustConnection,
    _server: Process,
}

impl Desktop {
    /// Starts a 1280×720 screen of its own.
    pub fn new() -> Self {
        Self::of_size(1280, 720)
    }

    pub fn of_size(width: u16, height: u16) -> Self {
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-screen", "0", &format!("{width}x{height}x24"), "-nolisten", "tcp"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(command.spawn().expect("Xvfb is installed; `./x test` installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let connection = RustConnection::connect(Some(&display)).unwrap().0;
        Self { sandbox: Sandbox::default(), display, connection, _server: server }
    }

    fn log_path(&self) -> PathBuf {
        self.sandbox.data().with_file_name("log")
    }

    /// The command that starts the program here, in an unrelated folder and with no sound device.
    pub fn command(&self) -> Command {
        self.command_for(env!("CARGO_BIN_EXE_masume").into())
    }

    pub fn command_for(&self, program: PathBuf) -> Command {
        let mut command = Command::new(program);
        command
            .arg("--data")
            .arg(self.sandbox.data())
            .arg("--assets")
            .arg(self.sandbox.assets())
            .args(["--lang", "en"]);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("RUST_LOG")
            .env("ALSA_CONFIG_PATH", "/dev/null");
        command.current_dir(std::env::temp_dir()).stderr(fs::File::create(self.log_path()).unwrap());
        command
    }

    /// Starts the program and gives its window the focus, as there is no window manager to do so.
    pub fn start(&self, arguments: &[&str]) -> Process {
        self.spawn(self.command().args(arguments))
    }

    pub fn spawn(&self, command: &mut Command) -> Process {
        let program = Process(command.spawn().unwrap());
        self.await_log("entered ");
        self.xdotool("search --sync --onlyvisible --name Masume windowfocus --sync");
        program
    }

    pub fn xdotool(&self, arguments: &str) {
        assert!(
            Command::new("xdotool")
                .args(arguments.split(' '))
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        );
    }

    /// The state in the autosave of the game `G`.
    pub fn saved<G: Game>(&self) -> Option<G> {
        let bytes = fs::read(self.sandbox.data().join(format!("saves/{}.json", G::DESCRIPTOR.id))).ok()?;
        serde_json::from_value(
            serde_json::from_slice::<serde_json::Value>(&bytes).ok()?["data"]["current"]["state"].take(),
        )
        .ok()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log_path()).unwrap()
    }

    pub fn pixel(&self, x: i16, y: i16) -> [u8; 3] {
        let root = self.connection.setup().roots[0].root;
        let bytes =
            self.connection.get_image(ImageFormat::Z_PIXMAP, root, x, y, 1, 1, !0).unwrap().reply().unwrap().data;
        [bytes[2], bytes[1], bytes[0]]
    }

    /// All pixels, once they have stopped changing.
    pub fn still_picture(&self) -> Vec<u8> {
        let screen = &self.connection.setup().roots[0];
        let (mut picture, mut alike) = (Vec::new(), 0);
        self.until("a still picture", || {
            thread::sleep(Duration::from_millis(300));
            let image = self.connection.get_image(
                ImageFormat::Z_PIXMAP,
                screen.root,
                0,
                0,
                screen.width_in_pixels,
                screen.height_in_pixels,
                !0,
            );
            let now = image.unwrap().reply().unwrap().data;
            alike = if now == picture { alike + 1 } else { 0 };
            picture = now;
            // Longer than a caption shows an objection for.
            alike == 10
        });
        picture
    }

    pub fn take_focus_away(&self) {
        self.connection.set_input_focus(InputFocus::NONE, x11rb::NONE, x11rb::CURRENT_TIME).unwrap().check().unwrap();
    }

    pub fn until(&self, what: &str, mut is_done: impl FnMut() -> bool) {
        let began = Instant::now();
        while !is_done() {
            assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}. The log:\n{}", self.log());
            thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn await_log(&self, words: &str) {
        self.until(words, || self.log().contains(words));
    }

    pub fn await_colour(&self, x: i16, y: i16, colour: [u8; 3]) {
        let is_near = || self.pixel(x, y).iter().zip(colour).all(|(found, wanted)| found.abs_diff(wanted) <= 2);
        self.until(&format!("{colour:?} at {x}, {y}"), is_near);
    }
}
