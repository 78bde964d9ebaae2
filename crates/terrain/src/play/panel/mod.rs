//! The panel of settings, in four tabs.

mod colours;
mod land;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use masume_content::Bounded;
use masume_shell::{
    assets::Workshop,
    flow::Request,
    prelude::*,
    ui::{Button, Page, Pages, SidePanel, UiSystems, columns},
};

use super::{SCREEN, SHELF, Tract, algorithm_name, controls, dialogs, importing::Import, pictures, preset_name};
use crate::{
    assets::{DEFAULTS, recipe_of},
    rules::{Action, Algorithm, Recipe, Step, Terrain},
};

/// The height of a chooser or a button here, and of a slider.
const ROW: f32 = 34.0;
const DIAL: f32 = 42.0;
const TABS: [&str; 4] = ["terrain-tab-land", "terrain-tab-shape", "terrain-tab-colours", "terrain-tab-tools"];

pub(super) fn plugin(app: &mut App) {
    SHELF.add_dialog(app, |preset, files, _| {
        let recipe = preset.over(files.get(DEFAULTS));
        pictures::relief_model(&recipe, recipe.seed.map_or(1, |seed| seed.0))
    });
    app.add_message::<Order>().add_systems(OnEnter(SCREEN), |mut panel: ResMut<SidePanel>| panel.is_open = true);
    app.add_systems(EguiPrimaryContextPass, show_panel.in_set(UiSystems::Screen).run_if(in_state(SCREEN)));
    app.add_systems(Update, carry_out_orders.in_set(GameSystems::Input).run_if(in_state(SCREEN)));
}

/// What the panel asks for.
#[derive(Message)]
enum Order {
    Do(Action),
    SavePreset,
}

/// What the panel keeps in mind.
#[derive(Default)]
struct Memory {
    tab: usize,
    bands: colours::Chosen,
    has_edited_in_this_drag: bool,
    imported: Option<String>,
}

fn show_panel(
    (game, content, import): (Res<Playing<Terrain>>, Res<Content>, Res<Import>),
    tracts: Query<&Tract>,
    mut memory: Local<Memory>,
    mut pages: Pages,
    mut orders: MessageWriter<Order>,
) {
    let (mut recipe, mut asked) = (game.recipe().clone(), Vec::new());
    // The first tab says what was opened.
    if memory.imported.as_deref() != game.imported() {
        (memory.imported, memory.tab) = (game.imported().map(str::to_owned), 0);
    }
    pages.side_panel(|page| {
        for (index, place) in columns(page.row(ROW), TABS.len(), 4.0).enumerate() {
            let button = Button::new(TABS[index]).small();
            if page.button(place, if index == memory.tab { button.primary() } else { button }) {
                memory.tab = index;
            }
        }
        match (memory.tab, tracts.iter().find(|tract| tract.index == 0)) {
            (0, _) => {
                asked.extend(choose_preset(page, &game, content.files()).map(Order::Do));
                asked.extend(land::show(page, &game, &import, &mut recipe).map(Order::Do));
            }
            (1, _) => shape(page, &mut recipe, game.imported().is_none()),
            (2, tract) => colours::show(page, &mut recipe, &mut memory.bands, tract.map(|tract| &tract.made.survey)),
            _ => tools(page, &game, &mut asked),
        }
        let is_edited = recipe != *game.recipe();
        if is_edited {
            asked.push(Order::Do(Action::Edit {
                recipe: Box::new(recipe),
                is_same_drag: memory.has_edited_in_this_drag,
            }));
        }
        memory.has_edited_in_this_drag = page.is_dragging() && (is_edited || memory.has_edited_in_this_drag);
    });
    orders.write_batch(asked);
}

fn dial<const MIN: i32, const MAX: i32>(
    page: &mut Page,
    id: &'static str,
    unit: &'static str,
    value: &mut Bounded<MIN, MAX>,
) {
    let row = page.row(DIAL);
    page.dial(row, id, unit, value);
}

fn percent<const MIN: i32, const MAX: i32>(page: &mut Page, id: &'static str, value: &mut Bounded<MIN, MAX>) {
    dial(page, id, "terrain-percent", value);
}

fn choose<T: Copy + PartialEq>(page: &mut Page, id: &'static str, choices: &[(T, Phrase)], value: &mut T) {
    let row = page.row(ROW);
    page.choose(row, id, choices, value);
}

fn button(page: &mut Page, button: Button) -> bool {
    let row = page.row(ROW);
    page.button(row, button.small())
}

fn choose_preset(page: &mut Page, game: &Terrain, files: &Files) -> Option<Action> {
    let (presets, mut name): (Vec<_>, _) =
        (SHELF.all(files).map(|(name, _)| (name, preset_name(name))).collect(), game.preset());
    choose(page, "terrain-preset", &presets, &mut name);
    let recipe = (name != game.preset()).then(|| recipe_of(name, files)).flatten()?;
    Some(Action::Load(name.to_owned(), Box::new(recipe)))
}

fn shape(page: &mut Page, recipe: &mut Recipe, is_generated: bool) {
    if is_generated {
        percent(page, "terrain-raise", &mut recipe.shape.raise_percent);
        percent(page, "terrain-peaks", &mut recipe.shape.peaks_percent);
        dial(page, "terrain-terraces", "terrain-number", &mut recipe.shape.terraces);
    }
    percent(page, "terrain-relief", &mut recipe.shape.relief_percent);
    percent(page, "terrain-hydraulic", &mut recipe.erosion.hydraulic_percent);
    percent(page, "terrain-thermal", &mut recipe.erosion.thermal_percent);
    percent(page, "terrain-rivers", &mut recipe.erosion.rivers_percent);
    dial(page, "terrain-rock", "terrain-degrees", &mut recipe.look.rock_from_degrees);
}

pub(super) fn step_name(game: &Terrain, step: Step) -> Phrase {
    match (step, game.recipe().algorithm) {
        (Step::Detail(count), Algorithm::Coast | Algorithm::DiamondSquare) => {
            Phrase::new("terrain-step-splits").with("number", count - 1)
        }
        (Step::Detail(count), _) => Phrase::new("terrain-step-octaves").with("number", count),
        (Step::Import, _) => "terrain-step-import".into(),
        (Step::Erosion, _) => "terrain-stage-erosion".into(),
        (Step::Rivers, _) => "terrain-stage-rivers".into(),
    }
}

fn tools(page: &mut Page, game: &Terrain, asked: &mut Vec<Order>) {
    let others = Algorithm::ALL.map(|algorithm| (Some(algorithm), algorithm_name(algorithm)));
    let mut compared = game.compared();
    choose(page, "terrain-compare", &[&[(None, "terrain-compare-off".into())], &others[..]].concat(), &mut compared);
    asked.extend((compared != game.compared()).then_some(Order::Do(Action::Compare(compared))));

    let steps = (1..).zip(game.steps()).map(|(count, step)| (Some(count), step_name(game, step)));
    let mut shown = game.steps_shown();
    choose(
        page,
        "terrain-step",
        &[(None, "terrain-step-all".into())].into_iter().chain(steps).collect::<Vec<_>>(),
        &mut shown,
    );
    asked.extend(
        (shown != game.steps_shown()).then(|| Order::Do(shown.map_or(Action::ToggleReplay, Action::ShowSteps))),
    );

    for control in [controls::REPLAY, controls::EXPORT] {
        let label = game.control_state(control).map_or(control.id, |state| state.label);
        let (row, plain) = (page.row(ROW), Button::saying(format!("panel/{}", control.id), label).small());
        page.button_for(control, row, if control == controls::EXPORT { plain.primary() } else { plain });
    }
    if button(page, Button::new("terrain-open")) {
        page.request(Request::Open(dialogs::OPEN));
    }
    let row = page.row(ROW);
    asked.extend(SHELF.buttons(page, row, Button::new("terrain-save-preset")).then_some(Order::SavePreset));
}

fn carry_out_orders(
    mut orders: MessageReader<Order>,
    game: Res<Playing<Terrain>>,
    mut workshop: Workshop,
    mut actions: ResMut<Actions<Terrain>>,
) {
    for order in orders.read() {
        match order {
            Order::Do(action) => actions.push(action.clone()),
            Order::SavePreset => {
                let kept = workshop.keep(&SHELF, &game.recipe().to_preset(game.seed()));
                // A preset holds no heightmap, so going over to it would close the one on show.
                if let Some(id) = kept.filter(|id| id != game.preset() && game.imported().is_none()) {
                    actions.push(Action::Load(id, Box::new(game.recipe().clone())));
                }
            }
        }
    }
}
