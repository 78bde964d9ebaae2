//! What stands for folders in a web browser: a name to download under, and the browser's own way to pick a file.

use std::{path::PathBuf, sync::Arc};

use bevy::{prelude::*, tasks::Task};
use bevy_egui::egui;
use masume_content::Fault;
use masume_shell::{flow::Request, platform, ui::Page};

use crate::{
    files::{Kind, write},
    rules::{Order, Progress},
};

const LONGEST_NAME: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browser>();
}

#[derive(Resource, Default)]
pub(super) struct Browser {
    typed: String,
}

impl Browser {
    pub fn path(&self) -> PathBuf {
        self.typed.trim().into()
    }

    pub fn name(&mut self, name: &str) {
        name.clone_into(&mut self.typed);
    }

    /// Says whether a name was entered. A file with one of these `endings` is picked elsewhere, and comes as a drop.
    pub fn show(&mut self, page: &mut Page, field: egui::Rect, endings: &[&str]) -> bool {
        if endings.is_empty() {
            return page.field(field, "terrain-file-name", &mut self.typed, LONGEST_NAME);
        }
        platform::pick_file(&format!(".{}", endings.join(",.")));
        page.request(Request::Close);
        false
    }
}

pub(super) fn save(order: Order, kind: Kind, path: PathBuf, progress: Arc<Progress>) -> Task<Result<(), Fault>> {
    platform::spawn(async move {
        let mut bytes = Vec::new();
        let written = write(&order, kind, &mut bytes, &progress).await.and_then(|()| platform::deliver(&path, &bytes));
        written.map_err(|error| Fault::new(&path.to_string_lossy(), error))
    })
}
