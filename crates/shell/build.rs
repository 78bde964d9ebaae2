//! Cargo cannot see which files `include_dir!` embeds, so it is told.

fn main() {
    for folder in ["fonts", "locales", "shaders"] {
        println!("cargo::rerun-if-changed=../../assets/{folder}");
    }
}
