//! Cargo cannot see which files `include_dir!` embeds, so it is told.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/terrain");
}
