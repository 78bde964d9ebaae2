//! The workshop's panel: building, solving, opening and saving.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Align};
use masume_grid::Search;
use masume_shell::{
    assets::Workshop as Keeper,
    prelude::*,
    ui::{Button, Page, Pages, ROW, UiSystems, columns},
};

use crate::{
    play::{
        SCREEN,
        controls::{self, PLAY, STEP, WALK},
        options::{self, BRAIDS, SHELF, SIDES},
        pictures,
    },
    rules::{Action, Generator, Job, Labyrinth, Workshop},
};

const SOLVERS: [(Search, &str); 3] = [
    (Search::BreadthFirst, "maze-breadth-first"),
    (Search::DepthFirst, "maze-depth-first"),
    (Search::AStar, "maze-a-star"),
];
const SHORT_ROW: f32 = ROW - 8.0;

pub(super) fn plugin(app: &mut App) {
    SHELF.add_dialog(app, |maze, _, look| pictures::plan(maze, |_| true, look).0);
    app.add_message::<Order>();
    app.add_systems(EguiPrimaryContextPass, show_panel.in_set(UiSystems::Screen).run_if(in_state(SCREEN)));
    app.add_systems(Update, carry_out_orders.in_set(GameSystems::Input).run_if(in_state(SCREEN)));
}

/// What the panel asks for.
#[derive(Message)]
enum Order {
    Do(Job),
    Save,
}

fn show_panel(
    game: Res<Playing<Labyrinth>>,
    content: Res<Content>,
    mut pages: Pages,
    mut orders: MessageWriter<Order>,
) {
    let Some(workshop) = game.bench() else { return };
    pages.side_panel(|page| {
        let jobs = [
            building(page, workshop),
            solving(page, workshop),
            showing(page, workshop),
            opening(page, workshop, content.files()),
        ];
        orders.write_batch(jobs.into_iter().flatten().map(Order::Do));
        let [walk, row] = [ROW, SHORT_ROW].map(|height| page.row(height));
        page.button_for(WALK, walk, Button::saying("panel/walk", WALK.id).primary());
        orders.write_batch(SHELF.buttons(page, row, Button::new("maze-save")).then_some(Order::Save));
        page.prose(Align::Min, "maze-save-about", page.detail());
    });
}

fn building(page: &mut Page, workshop: &Workshop) -> Option<Job> {
    let mut recipe = workshop.recipe();
    let rows = [SHORT_ROW; 4].map(|height| page.row(height));
    let methods = Generator::ALL.map(|generator| (generator, Phrase::new(format!("maze-{}", generator.id()))));
    page.choose(rows[0], "maze-method", &methods, &mut recipe.generator);
    page.choose(rows[1], "maze-size", &SIDES.map(|side| (side, options::size_name(side))), &mut recipe.side);
    page.choose(
        rows[2],
        "maze-loops",
        &BRAIDS.map(|percent| (percent, options::loops_name(percent))),
        &mut recipe.braid_percent,
    );
    (page.button(rows[3], Button::new("maze-build").small()) || recipe != workshop.recipe())
        .then_some(Job::Build(recipe))
}

fn solving(page: &mut Page, workshop: &Workshop) -> Option<Job> {
    let mut search = workshop.search();
    let rows = [4.0, SHORT_ROW, SHORT_ROW].map(|height| page.row(height));
    page.choose(rows[1], "maze-solver", &SOLVERS.map(|(search, name)| (search, name.into())), &mut search);
    (page.button(rows[2], Button::new("maze-solve").small()) || search != workshop.search())
        .then_some(Job::Solve(search))
}

fn showing(page: &mut Page, workshop: &Workshop) -> Option<Job> {
    let rows = [4.0, SHORT_ROW, SHORT_ROW].map(|height| page.row(height));
    let mut has_more = false;
    for (place, control) in columns(rows[1], 2, 8.0).zip([PLAY, STEP]) {
        let state = controls::at_the_bench(workshop, control)?;
        has_more = state.is_ready;
        page.button_for(control, place, Button::saying(control.id, state.label).small().dimmed(!has_more));
    }
    page.button(rows[2], Button::new("maze-finish").small().dimmed(!has_more)).then_some(Job::Finish)
}

fn opening(page: &mut Page, workshop: &Workshop, files: &Files) -> Option<Job> {
    let [_, row] = [4.0, SHORT_ROW].map(|height| page.row(height));
    let words = ["maze-open", "maze-unsaved"];
    SHELF
        .chooser((page, row), words, files, options::drawn_name, |maze| maze == workshop.maze())
        .cloned()
        .map(Job::Open)
}

fn carry_out_orders(
    mut orders: MessageReader<Order>,
    game: Res<Playing<Labyrinth>>,
    mut keeper: Keeper,
    mut actions: ResMut<Actions<Labyrinth>>,
    mut commands: Commands,
) {
    for order in orders.read() {
        match (order, game.bench().map(Workshop::maze)) {
            (Order::Do(job), _) => actions.push(Action::Work(job.clone())),
            (Order::Save, Some(maze)) if maze.shortest_route().is_some() => {
                keeper.keep(&SHELF, &maze.to_string());
            }
            (Order::Save, _) => _ = commands.write_message(Objection("maze-bench-no-route".into())),
        }
    }
}
