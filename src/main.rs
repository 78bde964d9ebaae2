//! The `masume` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    <masume::cli::Cli as clap::Parser>::parse().run()
}

#[cfg(target_family = "wasm")]
fn main() {
    masume::web::run();
}
