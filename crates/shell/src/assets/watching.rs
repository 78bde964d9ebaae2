//! Follows the assets folder.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;
use masume_content::Watch;

use super::{Content, report};
use crate::{
    Config, ShellSystems,
    notice::Notice,
    rest::{Rest, Waker},
    text::Phrase,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, start_watching);
    app.add_systems(PreUpdate, reload.in_set(ShellSystems::Reload).run_if(resource_exists::<Watching>));
}

#[derive(Resource)]
struct Watching {
    is_stale: Arc<AtomicBool>,
    _watch: Option<Watch>,
}

fn start_watching(config: Res<Config>, waker: Res<Waker>, mut commands: Commands) {
    let Some(folder) = &config.assets else { return };
    let is_stale = Arc::new(AtomicBool::new(true));
    let (flag, waker) = (is_stale.clone(), waker.clone());
    let watch = Watch::new(folder, move || {
        flag.store(true, Ordering::Release);
        waker.wake();
    });
    if let Err(error) = &watch {
        commands.write_message(Notice::warning(Phrase::new("notice-not-watching").with("cause", error.to_string())));
    }
    commands.insert_resource(Watching { is_stale, _watch: watch.ok() });
}

fn reload(config: Res<Config>, watching: Res<Watching>, mut content: ResMut<Content>, mut rest: ResMut<Rest>) {
    let Some(folder) = config.assets.as_ref().filter(|_| watching.is_stale.swap(false, Ordering::Acquire)) else {
        return;
    };
    for change in content.bypass_change_detection().refresh(folder) {
        rest.stay_awake();
        report(&change, &mut content.reborrow());
    }
}
