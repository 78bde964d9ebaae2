//! Settings, records and saved games on disk, written off the main thread.

mod files;

use std::{
    ops::DerefMut,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on},
    window::ExitSystems,
};
pub use files::{Document, Store, Trouble, VERSION};

use crate::{Config, notice::Notice, platform::IS_BROWSER, rest::Rest, text::Phrase};

pub(crate) fn plugin(app: &mut App) {
    let config = app.world().resource::<Config>();
    let store = match (config.data.clone(), config.demo) {
        (Some(folder), false) => Store::at(folder),
        (folder, _) => Store::read_only(folder),
    };
    app.insert_resource(Disk { store: Arc::new(Mutex::new(store)), pending: None });
    app.configure_sets(Last, WriteSystems.after(ExitSystems));
    app.add_systems(Last, (finish_writing.run_if(on_message::<AppExit>), report_troubles).chain().after(WriteSystems));
}

/// Systems in `Last` that store things. They see an exit coming, and the program waits for their writes.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WriteSystems;

/// The [`Store`], behind a queue so that a slow disk never delays a frame.
#[derive(Resource)]
pub struct Disk {
    store: Arc<Mutex<Store>>,
    pending: Option<Task<()>>,
}

impl Disk {
    /// Runs `job` in the background, after the jobs before it.
    pub fn later(&mut self, job: impl FnOnce(&mut Store) + Send + 'static) {
        // A page cannot wait for a task, and its storage is quick.
        if IS_BROWSER {
            return job(&mut lock(&self.store));
        }
        let (store, before) = (self.store.clone(), self.pending.take());
        self.pending = Some(IoTaskPool::get().spawn(async move {
            if let Some(before) = before {
                before.await;
            }
            job(&mut lock(&store));
        }));
    }

    /// The store, once the queued jobs are done.
    pub fn now(&mut self) -> impl DerefMut<Target = Store> + '_ {
        self.pending.take().map(block_on);
        lock(&self.store)
    }

    /// Whether a job is still running.
    pub fn is_busy(&self) -> bool {
        self.pending.as_ref().is_some_and(|task| !task.is_finished())
    }
}

fn lock(store: &Mutex<Store>) -> MutexGuard<'_, Store> {
    store.lock().unwrap_or_else(PoisonError::into_inner)
}

fn finish_writing(mut disk: ResMut<Disk>) {
    drop(disk.now());
}

fn report_troubles(mut disk: ResMut<Disk>, mut notices: MessageWriter<Notice>, mut rest: ResMut<Rest>) {
    if disk.is_busy() {
        return rest.stay_awake();
    }
    for trouble in disk.now().take_troubles() {
        rest.stay_awake();
        notices.write(Notice::warning(match trouble {
            Trouble::Damaged { file, kept_as, was_restored } => {
                Phrase::new(if was_restored { "notice-restored" } else { "notice-damaged" })
                    .with("file", file)
                    .with("kept", kept_as)
            }
            Trouble::Newer { file } => Phrase::new("notice-newer").with("file", file),
            Trouble::Unreadable { file, cause } => {
                Phrase::new("notice-unreadable").with("file", file).with("cause", cause)
            }
            Trouble::Unwritable { cause } => Phrase::new("notice-unwritable").with("cause", cause),
            Trouble::PlayedElsewhere => Phrase::new("notice-played-elsewhere"),
        }));
    }
}
