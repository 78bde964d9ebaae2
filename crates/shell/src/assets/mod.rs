//! The asset library as a resource, kept up to date with the watched folder.

mod dropped;
mod labels;
mod made;
mod shaders;
mod shelf;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod watching;

use bevy::prelude::*;
pub use dropped::{OpensFiles, take_in_dropped};
use include_dir::{Dir, include_dir};
pub(crate) use labels::Labels;
pub use made::{Workshop, add_made_files};
use masume_content::{
    Change, Library, Pack, Slot,
    formats::{self, Messages, Sounds, Typeface, Wave},
};
pub use shaders::shader;
pub use shelf::Shelf;

use crate::{Game, draw::SHAPES_SHADER, text::Language, theme::THEME};

static FONTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/fonts");
static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/locales");
static SHADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/shaders");

/// The built-in font.
pub const FONT: Slot<Typeface> = Slot::new("fonts/Mplus1-Medium.otf");

pub(crate) fn plugin(app: &mut App) {
    let mut library = Library::default();
    library.add(pack());
    app.insert_resource(Content(library)).add_plugins((made::plugin, shaders::plugin));
}

/// Every asset file, in its last good version. It counts as changed whenever a file is reloaded.
#[derive(Resource, Deref, DerefMut)]
pub struct Content(Library);

/// The shell's own files.
pub fn pack() -> Pack {
    let pack = Pack::default()
        .file("theme.toml", include_bytes!("../../../../assets/theme.toml"))
        .file("sounds.toml", include_bytes!("../../../../assets/sounds.toml"))
        .folder("fonts", &FONTS)
        .folder("locales", &LOCALES)
        .folder("shaders", &SHADERS)
        .slot(THEME)
        .pattern::<Typeface>("fonts/*.otf")
        .pattern::<Typeface>("fonts/*.ttf")
        .pattern::<formats::Shader>(SHAPES_SHADER);
    with_text_and_sound(pack, "")
}

/// A game's files, with the slots for text and sound that every game has.
pub fn pack_of<G: Game>() -> Pack {
    with_text_and_sound(G::pack(), &format!("{}/", G::DESCRIPTOR.id))
}

fn with_text_and_sound(mut pack: Pack, folder: &str) -> Pack {
    for language in Language::ALL {
        pack = pack.pattern::<Messages>(&format!("{folder}locales/{}.ftl", language.id()));
    }
    let recipes = format!("{folder}sounds.toml");
    // One slot a name, so that a misspelt WAV file is reported and not ignored.
    for name in pack.builtin_source(&recipes).map_or_default(|source| Sounds::names(&source)) {
        pack = pack.pattern::<Wave>(&format!("{folder}sounds/{name}.wav"));
    }
    pack.pattern::<Sounds>(&recipes)
}

/// Logs what became of a file, and lets all that depends on it know.
fn report(change: &Change, content: &mut Mut<Content>) {
    match change {
        Change::Reloaded(path) => {
            info!("reloaded {path}");
            content.set_changed();
        }
        Change::Rejected(faults) => faults.iter().for_each(|fault| warn!("rejected {fault}")),
    }
}
