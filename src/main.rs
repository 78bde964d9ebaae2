//! The `masume` program.

/// A frame makes thousands of small allocations, which this serves faster than the system's allocator.
#[cfg(not(target_family = "wasm"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    <masume::cli::Cli as clap::Parser>::parse().run()
}

#[cfg(target_family = "wasm")]
fn main() {
    masume::web::run();
}
