//! Linux, macOS and Windows.

use std::{fs, io, path::Path, thread, time::Duration};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task},
};
use bevy_egui::EguiClipboard;
pub use masume_content::read_input as read_file;

use crate::{flow::Pasted, rest::Waker};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(crate::assets::watching::plugin);
}

/// Does long work without holding up frames. It should yield every few milliseconds: dropping the task stops it there.
pub fn spawn<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> Task<T> {
    AsyncComputeTaskPool::get().spawn(work)
}

pub(crate) fn after(delay: Duration, then: impl FnOnce() + Send + 'static) {
    thread::spawn(move || {
        thread::sleep(delay);
        then();
    });
}

/// Pads are not window events, so Bevy sees them only during a frame. A second listener asks for that frame.
pub(crate) fn wake_on_gamepads(waker: Waker) {
    thread::spawn(move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            if pads.next_event_blocking(None).is_some() {
                waker.wake();
            }
        }
    });
}

/// 53 random bits.
pub(crate) fn entropy() -> u64 {
    masume_content::random_seed() >> 11
}

/// What is passed on for others to play the game of `code`.
pub(crate) fn invitation(code: &str) -> String {
    code.to_owned()
}

pub(crate) fn ask_to_paste(world: &mut World) {
    let text = world.resource_mut::<EguiClipboard>().get_text();
    world.write_message(Pasted(text.unwrap_or_default()));
}

/// A desktop has a keyboard, so text is typed in its field.
pub(crate) fn ask_for_text(_question: &str, _text: &str) -> Option<String> {
    None
}

/// Opens a file manager at `folder`.
pub(crate) fn reveal(folder: &Path) -> io::Result<()> {
    open::that_detached(folder)
}

/// Hands the player a file that they asked for.
pub fn deliver(path: &Path, bytes: &[u8]) -> io::Result<()> {
    storage::replace(path, bytes)
}

/// Where the [`Store`](crate::store::Store) keeps its files.
pub(crate) mod storage {
    pub use std::fs::rename;
    use std::io::{Read, Write};

    use atomic_write_file::AtomicWriteFile;

    use super::{Path, fs, io};

    /// Holds other copies off until it is dropped. The system releases it if this process dies.
    pub fn lock(folder: &Path) -> Option<impl Sized + use<>> {
        fs::create_dir_all(folder).ok()?;
        fs::File::create(folder.join(".lock")).ok().filter(|file| file.lock().is_ok())
    }

    pub fn exists(path: &Path) -> bool {
        path.exists()
    }

    pub fn read(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        fs::File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
        path.parent().map(fs::create_dir_all).transpose()?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    }
}
