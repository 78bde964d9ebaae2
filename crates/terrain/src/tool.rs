//! `masume terrain …`: making land without a window.

use std::{
    error::Error,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use clap::error::ErrorKind;
use masume_content::{Bounded, Files, Format, random_seed, read_input, read_source};

use crate::{
    assets::{DEFAULTS, PRESETS},
    files::{Kind, MOST_IMPORT_BYTES, export, read_heightmap},
    rules::{Algorithm, Order, Preset, Progress, Recipe},
};

/// A headless command.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Write a land to a file, of the kind that its name ends in
    Export {
        /// How to make it, in place of the preset's way; diamond-square alone makes an island
        #[arg(long, value_name = "ID", ignore_case = true, conflicts_with = "from")]
        algorithm: Option<Algorithm>,
        /// The settings to start from: a preset's name, or a file
        #[arg(long, value_name = "NAME|FILE")]
        preset: Option<String>,
        /// A PNG or .r16 heightmap to take, in place of making heights
        #[arg(long, value_name = "HEIGHTMAP")]
        from: Option<PathBuf>,
        /// Points along a side, from 33 to 4097; a heightmap is only ever made smaller
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(33..=4097))]
        size: Option<u16>,
        /// The seed; by default the preset's, or else a random one
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Write the coloured map to a .png, in place of heights
        #[arg(long)]
        map: bool,
        /// A .png, .r16, .glb or .svg file, or a .toml preset
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
}

impl Command {
    /// Runs the command with the defaults and presets in `files`. Wrong usage comes back as a [`clap::Error`].
    pub fn run(self, files: &Files, output: &mut dyn Write) -> Result<(), Box<dyn Error>> {
        let Self::Export { algorithm, preset, from, size, seed, map, out } = self;
        let usage = |cause: &str| clap::Error::raw(ErrorKind::InvalidValue, format!("{cause}\n"));
        let kind = Kind::of(&out, map)
            .ok_or_else(|| usage("the name after --out must end in .png, .r16, .glb, .svg or .toml"))?;
        if map && kind != Kind::Map {
            return Err(usage("--map is for a .png").into());
        }
        let mut recipe =
            preset.map_or_else(|| Ok(files.get(DEFAULTS).clone()), |preset| recipe_named(&preset, files))?;
        recipe.algorithm = algorithm.unwrap_or(recipe.algorithm);
        recipe.size = size.map_or(recipe.size, |size| Bounded::clamped(size.into()));
        if from.is_none() {
            recipe.check_size().map_err(|cause| usage(&cause))?;
        }
        let seed = seed.or(recipe.seed.map(|seed| seed.0)).unwrap_or_else(random_seed);
        let imported =
            from.map(|path| read_heightmap(&path, &read_input(&path, MOST_IMPORT_BYTES)?)).transpose()?.map(Arc::new);
        let order = Order { imported, ..Order::new(recipe, seed) }.within(size.unwrap_or(u16::MAX));
        with_progress_shown(|progress| export(&order, kind, &out, progress))?;
        let origin = if order.imported.is_some() { String::new() } else { format!(", seed {seed}") };
        Ok(writeln!(output, "{}: {}{origin}", out.display(), order.within(kind.longest_side()).size())?)
    }
}

fn recipe_named(name: &str, files: &Files) -> Result<Recipe, Box<dyn Error>> {
    let looks_like_a_file = name == "-" || name.contains(['.', '/', '\\']) || Path::new(name).is_file();
    if files.find(PRESETS, name).is_some() || !looks_like_a_file {
        return Ok(files.require(PRESETS, "preset", name)?.over(files.get(DEFAULTS)));
    }
    read_source(Path::new(name), Preset::MAX_BYTES, |source| {
        let preset = Preset::read(source)
            .map_err(|faults| faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))?;
        Ok(preset.over(files.get(DEFAULTS)))
    })
}

/// On a terminal, a job that takes more than a moment says how far it has got.
fn with_progress_shown<R>(job: impl FnOnce(&Progress) -> R) -> R {
    let (progress, (is_working, is_done)) = (&Progress::default(), mpsc::channel::<()>());
    thread::scope(|scope| {
        scope.spawn(move || {
            while io::stderr().is_terminal()
                && is_done.recv_timeout(Duration::from_millis(200)) == Err(mpsc::RecvTimeoutError::Timeout)
            {
                let (stage, share) = progress.now();
                eprint!("{:8}{:4.0}%\r", stage.id(), share * 100.0);
            }
            eprint!("{}", if io::stderr().is_terminal() { "             \r" } else { "" });
        });
        let _is_working = is_working;
        job(progress)
    })
}
