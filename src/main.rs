//! The `masume` program.

use std::process::ExitCode;

use clap::Parser;
use masume::cli::Cli;

fn main() -> ExitCode {
    Cli::parse().run()
}
