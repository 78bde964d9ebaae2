//! The command line.

use std::{
    env,
    error::Error,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use bevy::math::UVec2;
use clap::{
    CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
};
use masume_content::{Fault, Library, Pack};
use masume_shell::{
    Config,
    assets::add_made_files,
    flow::Request,
    game::{CodeError, GameCode},
    store::Store,
    text::Language,
    window::DEFAULT_SIZE,
};

use crate::{
    bench,
    games::{GAMES, Listing},
    tools::Tool,
    window,
};

const SMALLEST_WINDOW: UVec2 = UVec2::new(320, 240);
const LARGEST_WINDOW: UVec2 = UVec2::splat(8192);

type Outcome = Result<(), Box<dyn Error>>;

/// Grid games in one program. With no command, opens the launcher.
#[derive(Debug, Parser)]
#[command(name = "masume", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// A folder whose files override the built-in assets; it is watched while you play
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// The folder for settings, records and saved games
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The language, in place of the one in the settings
    #[arg(long, global = true, value_name = "LANG", ignore_case = true, value_parser = languages())]
    lang: Option<Language>,
    /// The size of the window, such as 1280x720
    #[arg(long, global = true, value_name = "WxH", value_parser = parse_window)]
    window: Option<UVec2>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Go straight into a game, continuing its saved one if there is one
    Play {
        /// A game, such as reversi, or a game code
        #[arg(value_name = "GAME|CODE")]
        game: String,
        /// Start a new game with this seed
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Let the bot play until stopped, and store nothing
        #[arg(long)]
        demo: bool,
    },
    /// Write out or check asset files
    #[command(subcommand)]
    Assets(AssetsCommand),
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Time the program
    #[command(subcommand)]
    Bench(BenchCommand),
    #[command(flatten)]
    Tool(Tool),
}

#[derive(Debug, Subcommand)]
enum BenchCommand {
    /// Print frame times in a real window, as a line of JSON for each scene
    Frames {
        /// empty, launcher, a game or a game code; by default, all but codes
        #[arg(value_name = "SCENE")]
        scenes: Vec<String>,
    },
}

#[derive(Debug, Subcommand)]
enum AssetsCommand {
    /// Write out the built-in assets for editing; never overwrites
    Export {
        /// Where to put them
        dir: PathBuf,
    },
    /// Report every fault in a folder of assets
    Check {
        /// The folder; by default, the one that the games would use
        dir: Option<PathBuf>,
    },
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::id))
        .try_map(|id| Language::of_locale(&id).ok_or("no such language"))
}

fn parse_window(text: &str) -> Result<UVec2, String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or_default();
    let size = width.trim().parse().ok().zip(height.trim().parse().ok()).map(UVec2::from);
    let ([min_x, min_y], [max_x, max_y]) = (SMALLEST_WINDOW.to_array(), LARGEST_WINDOW.to_array());
    size.filter(|&size| size == size.clamp(SMALLEST_WINDOW, LARGEST_WINDOW))
        .ok_or_else(|| format!("give a size from {min_x}x{min_y} to {max_x}x{max_y}, such as 1280x720"))
}

impl Cli {
    /// Does what was asked. A fault goes to standard error and gives exit code 1; wrong usage gives 2.
    pub fn run(mut self) -> ExitCode {
        let outcome = match self.command.take() {
            None => self.open_window(None, false),
            Some(Command::Play { game, seed, demo }) => {
                self.opening(&game, seed).and_then(|opening| self.open_window(Some(opening), demo))
            }
            Some(Command::Assets(AssetsCommand::Export { dir })) => export(&dir),
            Some(Command::Assets(AssetsCommand::Check { dir })) => self.check(dir),
            Some(Command::Bench(BenchCommand::Frames { scenes })) => self.bench_frames(scenes),
            Some(Command::Completions { shell }) => completions(shell),
            Some(Command::Tool(tool)) => self.run_tool(tool),
        };
        // A reader that has had enough, as `head` does, is no fault.
        let is_unheard = |error: &(dyn Error + 'static)| {
            error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
        };
        match &outcome {
            Err(error) if let Some(usage) = error.downcast_ref::<clap::Error>() => usage.exit(),
            Err(error) if !is_unheard(&**error) => {
                eprintln!("{error}");
                ExitCode::FAILURE
            }
            _ => ExitCode::SUCCESS,
        }
    }

    fn data_folder(&self) -> Option<PathBuf> {
        self.data.clone().or_else(|| Some(directories::ProjectDirs::from("", "", "Masume")?.data_dir().to_owned()))
    }

    fn assets_folder(&self) -> Option<PathBuf> {
        // Cargo sets these for the program that it runs.
        let is_cargo_run = env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"));
        let checkout = env::var_os("CARGO_MANIFEST_DIR").filter(|_| is_cargo_run).map(PathBuf::from);
        self.assets.clone().or_else(|| Some(checkout.or_else(|| self.data_folder())?.join("assets")))
    }

    /// The files that a game would have: built in, overridden, and made in editors.
    fn players_library(&self, packs: impl IntoIterator<Item = Pack>) -> Library {
        let mut library = library_of(packs, self.assets_folder().as_deref());
        add_made_files(&mut library, &mut Store::read_only(self.data_folder()));
        library
    }

    fn open_window(&self, opening: Option<Request>, demo: bool) -> Outcome {
        // A folder that is not there yet is watched for, but a file never becomes one.
        if let Some(file) = self.assets.as_ref().filter(|path| path.exists()) {
            require_folder(file)?;
        }
        let data =
            self.data_folder().ok_or("there is no home folder to keep saved games in; name one with --data DIR")?;
        let config = Config { assets: self.assets_folder(), data: Some(data), language: self.lang, demo, opening };
        Ok(window::run(config, self.window.unwrap_or(DEFAULT_SIZE), |_| {})?)
    }

    fn bench_frames(&self, wanted: Vec<String>) -> Outcome {
        let games = GAMES.iter().map(|game| game.entry.descriptor.id);
        let names = if wanted.is_empty() {
            ["empty", "launcher"].into_iter().chain(games).map(str::to_owned).collect()
        } else {
            wanted
        };
        let scene = |name: String| {
            let opening = match name.as_str() {
                "empty" => None,
                "launcher" => Some(Request::Leave),
                game => Some(self.opening(game, Listing::find(game).map(|_| 1))?),
            };
            let name = if let Some(Request::Code(code)) = &opening { code.to_string() } else { name.to_lowercase() };
            Ok::<_, Box<dyn Error>>(bench::Scene { name, opening })
        };
        let mut scenes = names.into_iter().map(scene).collect::<Result<Vec<_>, _>>()?;
        // Nothing leads back to an empty window.
        scenes.sort_by_key(|scene| scene.opening.is_some());
        // With no data folder, every option is at its default.
        let config = Config { assets: self.assets.clone(), language: self.lang, demo: true, ..Config::default() };
        Ok(window::run(config, self.window.unwrap_or(DEFAULT_SIZE), bench::plugin(scenes))?)
    }

    fn opening(&self, wanted: &str, seed: Option<u64>) -> Result<Request, Box<dyn Error>> {
        if let Some(game) = Listing::find(wanted) {
            let id = game.entry.descriptor.id;
            return Ok(if seed.is_some() { Request::New(id, seed) } else { Request::Play(id) });
        }
        let library = self.players_library(all_packs());
        let usage = |message: String| Self::command().error(ErrorKind::InvalidValue, message).exit();
        match GameCode::read(wanted, &GAMES.each_ref().map(|game| game.entry), library.files()) {
            Ok(_) if seed.is_some() => usage("a game code has its own seed; leave out --seed".to_owned()),
            Ok(code) => Ok(Request::Code(code)),
            Err(CodeError::Malformed) => {
                let ids = GAMES.each_ref().map(|game| game.entry.descriptor.id).join(", ");
                usage(format!("'{wanted}' is neither a game ({ids}) nor a game code"))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn check(&self, dir: Option<PathBuf>) -> Outcome {
        dir.as_deref().or(self.assets.as_deref()).map(require_folder).transpose()?;
        let folder = dir.or_else(|| self.assets_folder()).ok_or("name the folder to check")?;
        let library = library_of(all_packs(), Some(&folder));
        refuse_faults(library.faults(), &folder)?;
        let changed = library.overridden().count();
        Ok(writeln!(
            io::stdout(),
            "{}: no faults; files that differ from the built-in ones: {changed}",
            folder.display()
        )?)
    }

    fn run_tool(&self, tool: Tool) -> Outcome {
        self.assets.as_deref().map(require_folder).transpose()?;
        let folder = self.assets_folder();
        let library = self.players_library([tool.pack()]);
        // An answer from the last good file would be a wrong answer to whoever has just edited it.
        refuse_faults(
            library.faults().filter(|fault| fault.file == "." || library.pack().reads(&fault.file)),
            &folder.unwrap_or_default(),
        )?;
        tool.run(library.files(), &mut io::stdout().lock())
    }
}

fn all_packs() -> impl Iterator<Item = Pack> {
    std::iter::once(masume_shell::assets::pack()).chain(GAMES.iter().map(|game| (game.entry.pack)()))
}

fn library_of(packs: impl IntoIterator<Item = Pack>, folder: Option<&Path>) -> Library {
    let mut library = Library::default();
    packs.into_iter().for_each(|pack| library.add(pack));
    folder.map(|folder| library.refresh(folder));
    library
}

fn require_folder(path: &Path) -> Result<(), Fault> {
    path.is_dir().ok_or_else(|| Fault::new(&path.to_string_lossy(), "there is no such folder"))
}

fn refuse_faults<'a>(faults: impl Iterator<Item = &'a Fault>, folder: &Path) -> Result<(), String> {
    let in_folder =
        |fault: &Fault| Fault { file: folder.join(&fault.file).display().to_string(), ..fault.clone() }.to_string();
    let lines: Vec<String> = faults.map(in_folder).collect();
    lines.is_empty().ok_or_else(|| lines.join("\n"))
}

fn export(folder: &Path) -> Outcome {
    let exported = library_of(all_packs(), None).pack().export(folder)?;
    let (written, kept) = (exported.written, exported.kept);
    let files = if written == 1 { "file" } else { "files" };
    Ok(writeln!(io::stdout(), "{}: {written} {files} written, {kept} already there and left alone", folder.display())?)
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "masume", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
