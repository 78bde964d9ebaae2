//! Says when a folder has changed, even one that does not exist yet or is deleted and made again.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

/// A save is several events in a row. This much quiet means that it is over.
const QUIET: Duration = Duration::from_millis(15);
/// A program that never stops writing is still followed this often.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

enum Signal {
    /// Something happened to the folder's contents.
    Contents,
    /// The folder itself, or one above it, came or went.
    Place,
    Stop,
}

/// Watches a folder until it is dropped.
pub struct Watch(Sender<Signal>);

impl Watch {
    /// Calls `changed`, on another thread, shortly after anything in `folder` changes.
    pub fn new(folder: &Path, changed: impl Fn() + Send + 'static) -> notify::Result<Self> {
        let folder = std::path::absolute(folder)?;
        let (sender, signals) = mpsc::channel();
        let mut watcher = watch_place(&folder, sender.clone())?;
        let watch = Self(sender.clone());
        thread::Builder::new().name("asset watch".to_owned()).spawn(move || {
            while let Some(moved) = next_burst(&signals) {
                // A failure here means that the place changed again, which the old watcher reports.
                if moved && let Ok(renewed) = watch_place(&folder, sender.clone()) {
                    drop(std::mem::replace(&mut watcher, renewed));
                }
                changed();
            }
        })?;
        Ok(watch)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.0.send(Signal::Stop);
    }
}

/// Waits for a run of events to end. Says whether the folder itself came or went, or `None` to stop.
fn next_burst(signals: &Receiver<Signal>) -> Option<bool> {
    let mut signal = signals.recv().ok()?;
    let began = Instant::now();
    let mut moved = false;
    loop {
        match signal {
            Signal::Stop => return None,
            Signal::Place => moved = true,
            Signal::Contents => {}
        }
        match (began.elapsed() < LONGEST_WAIT).then(|| signals.recv_timeout(QUIET)) {
            Some(Ok(next)) => signal = next,
            _ => return Some(moved),
        }
    }
}

/// Watches `folder` if it exists, and the nearest folder above it for its coming and going.
fn watch_place(folder: &Path, signals: Sender<Signal>) -> notify::Result<RecommendedWatcher> {
    let root: PathBuf = folder.to_owned();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let signal = match event {
            // Reading the folder is an event too; answering it would never end.
            Ok(event) if matches!(event.kind, EventKind::Access(_)) => return,
            Ok(event) if event.need_rescan() || event.paths.iter().any(|path| root.starts_with(path)) => Signal::Place,
            Ok(event) if event.paths.iter().any(|path| path.starts_with(&root)) => Signal::Contents,
            _ => return,
        };
        let _ = signals.send(signal);
    })?;
    if let Some(above) = folder.ancestors().skip(1).find(|above| above.is_dir()) {
        // The folder above may be closed to us. Edits are still seen then.
        let _ = watcher.watch(above, RecursiveMode::NonRecursive);
    }
    // A folder over the limit is refused by the library, and could take minutes to watch.
    if folder.is_dir() {
        let depth =
            if crate::folder::list(folder).is_ok() { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
        watcher.watch(folder, depth)?;
    }
    Ok(watcher)
}
