//! The dialog that exports the land, and the files that are being written.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};
use bevy_egui::{EguiPrimaryContextPass, egui::Align};
use masume_content::Fault;
use masume_shell::{
    flow::{Dialogs, Request},
    notice::Notice,
    prelude::*,
    text::Translator,
    ui::{Button, Page, Pages, ROW, UiSystems, columns},
};

use super::{
    EXPORT, WIDTH,
    browser::{self, Browser},
};
use crate::{
    assets::PRESETS,
    files::Kind,
    play::{
        SCREEN,
        importing::{Import, failure},
    },
    rules::{Order, Progress, Stage, Terrain},
};

const KINDS: [&str; Kind::ALL.len()] = ["heights", "map", "raw", "mesh", "contours", "preset"];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exports>();
    app.add_systems(EguiPrimaryContextPass, show_export.in_set(UiSystems::Dialog).run_if(in_state(SCREEN)));
    // An export goes on after the viewer is left.
    app.add_systems(Update, report_exports);
}

/// The files that are being written.
#[derive(Resource, Default)]
pub(in crate::play) struct Exports {
    running: Vec<(PathBuf, Arc<Progress>, Task<Result<(), Fault>>)>,
    kind: Kind,
    step: Step,
}

/// How far the dialog has got.
#[derive(Clone, Default, PartialEq)]
enum Step {
    #[default]
    Choosing,
    /// A file is in the way.
    Asking,
    /// It closes when this file is written. The work goes on if it is closed sooner.
    Writing(PathBuf),
    /// As `Choosing`, after this went wrong with this path.
    Failed(PathBuf, Phrase),
}

impl Exports {
    pub fn progress(&self) -> Option<(Stage, f32)> {
        self.running.first().map(|(_, progress, _)| progress.now())
    }
}

fn show_export(
    (dialogs, game, import): (Res<Dialogs>, Res<Playing<Terrain>>, Res<Import>),
    (mut exports, mut browser): (ResMut<Exports>, ResMut<Browser>),
    translator: Res<Translator>,
    mut pages: Pages,
) {
    let Some(order) = import.order(&game).filter(|_| dialogs.top() == Some(EXPORT)) else { return };
    let suggested = |kind: Kind| {
        let own = game
            .imported()
            .and_then(|path| Path::new(path).file_stem())
            .map(|stem| format!("{}-masume", stem.to_string_lossy()));
        let preset = Phrase::from(game.preset().to_owned()).unless_named(PRESETS.path(game.preset()));
        let stem = own.unwrap_or_else(|| file_stem(&format!("{} {}", translator.say(&preset), game.seed())));
        format!("{stem}{}.{}", if kind == Kind::Map { "-map" } else { "" }, kind.ending())
    };
    if dialogs.is_changed() {
        exports.step = Step::Choosing;
        browser.name(&suggested(exports.kind));
    }
    pages.dialog("terrain-export", "terrain-export", WIDTH, |page| {
        let is_confirmed = match exports.step.clone() {
            Step::Asking => ask_to_replace(page, &browser.path(), &mut exports.step),
            Step::Writing(path) => {
                page.prose(
                    Align::Min,
                    Phrase::new("terrain-writing").with("path", path.display().to_string()),
                    page.body(),
                );
                page.prose(Align::Min, "terrain-writing-about", page.detail());
                false
            }
            step => {
                page.prose(Align::Min, facts(&order, exports.kind), page.detail());
                let cause = match step {
                    Step::Failed(path, cause) if path == browser.path() => Some(cause),
                    _ => None,
                };
                let is_pressed = choose_file(page, &mut exports.kind, &mut browser, cause, suggested);
                // One that is still being written counts as there.
                let is_in_the_way =
                    || browser.path().exists() || exports.running.iter().any(|(path, ..)| *path == browser.path());
                let must_ask = is_pressed && is_in_the_way();
                if must_ask {
                    exports.step = Step::Asking;
                }
                is_pressed && !must_ask
            }
        };
        if is_confirmed {
            let (path, progress) = (browser.path(), Arc::<Progress>::default());
            let task = browser::save(order, exports.kind, path.clone(), progress.clone());
            exports.step = Step::Writing(path.clone());
            exports.running.push((path, progress, task));
        }
    });
}

fn facts(order: &Order, kind: Kind) -> Phrase {
    Phrase::new("terrain-facts")
        .with("size", order.within(kind.longest_side()).size().to_string())
        .with("relief", order.recipe.shape.relief_percent.get())
        .with("sea", format!("{:.2}", order.recipe.bands.sea().unwrap_or(0.0)))
}

/// Says whether Export was pressed, with a name that ends as a known kind.
fn choose_file(
    page: &mut Page,
    kind: &mut Kind,
    browser: &mut Browser,
    failure: Option<Phrase>,
    suggested: impl Fn(Kind) -> String,
) -> bool {
    let [format, about, path] = [ROW, 22.0, ROW].map(|height| page.row(height));
    if let Some(cause) = failure {
        page.prose(Align::Min, cause, page.detail().coloured(page.look.danger));
    }
    let export = page.row(ROW);
    let is_known = follow_ending(kind, browser);
    // It comes first so that it has the focus: Enter exports as things stand.
    let is_pressed =
        page.button(export, Button::saying("terrain-export/go", "terrain-export").primary().dimmed(!is_known));
    let (was_suggested, before) = (browser.path().ends_with(suggested(*kind)), *kind);
    page.choose(
        format,
        "terrain-kind",
        &Kind::ALL.map(|kind| (kind, Phrase::new(format!("terrain-kind-{}", KINDS[kind as usize])))),
        kind,
    );
    if *kind != before {
        let renamed =
            browser.path().with_extension(kind.ending()).file_name().unwrap_or_default().to_string_lossy().into_owned();
        browser.name(&if was_suggested { suggested(*kind) } else { renamed });
    }
    match is_known {
        true => page.label(
            about,
            Align::Min,
            Phrase::new(format!("terrain-kind-{}-about", KINDS[*kind as usize])),
            page.detail(),
        ),
        false => page.label(about, Align::Min, "terrain-no-ending", page.detail().coloured(page.look.danger)),
    };
    let is_entered = browser.show(page, path, &[]);
    // The last letters may have been typed in the same frame as Enter.
    let is_known = follow_ending(kind, browser);
    (is_entered || is_pressed) && is_known
}

/// Sets `kind` by the ending of the name. Says whether that is a known one.
fn follow_ending(kind: &mut Kind, browser: &Browser) -> bool {
    Kind::of(&browser.path(), *kind == Kind::Map).map(|typed| *kind = typed).is_some()
}

/// `name` with hyphens in place of all that a file system might refuse or misread.
fn file_stem(name: &str) -> String {
    name.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

fn ask_to_replace(page: &mut Page, path: &Path, step: &mut Step) -> bool {
    page.prose(Align::Min, Phrase::new("terrain-exists").with("name", path.display().to_string()), page.body());
    let places: Vec<_> = columns(page.row(ROW), 2, 8.0).collect();
    if page.button(places[0], Button::new("terrain-keep")) {
        *step = Step::Choosing;
    }
    page.button(places[1], Button::new("terrain-replace").alarmed(true))
}

fn report_exports(dialogs: Res<Dialogs>, mut exports: ResMut<Exports>, mut rest: ResMut<Rest>, mut commands: Commands) {
    let Exports { running, step, .. } = &mut *exports;
    running.retain_mut(|(path, _, task)| {
        rest.stay_awake();
        let Some(outcome) = check_ready(task) else { return true };
        let is_awaited = dialogs.top() == Some(EXPORT) && *step == Step::Writing(path.clone());
        commands.write_message(Cue::new(if outcome.is_ok() { "terrain/done" } else { "refuse" }));
        match outcome {
            Ok(()) => {
                commands.write_message(Notice::info(
                    Phrase::new("terrain-exported").with("path", path.display().to_string()),
                ));
                if is_awaited {
                    commands.write_message(Request::Close);
                }
            }
            Err(fault) if is_awaited => *step = Step::Failed(path.clone(), failure(fault)),
            Err(fault) => _ = commands.write_message(Notice::warning(failure(fault))),
        }
        false
    });
}
