//! Spoilt coasts, heightmaps, saves and assets: whatever is accepted must make a land.

use std::{io::Cursor, path::Path, sync::Arc};

use image::{DynamicImage, GrayImage, ImageFormat};
use masume_content::{Bounded, Files};
use masume_fuzz::{Game, Random, run, run_on_pack, spoil_bytes, spoil_text};
use masume_terrain::{
    assets::{DEFAULTS, PRESETS, pack},
    files::{Kind, read_heightmap, write},
    rules::{Action, Algorithm, Cells, Order, Painting, Progress, Recipe, Surface, Survey, Terrain, at_once, paint},
};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{files, preset, read};

pub const GAME: Game<Terrain> = Game {
    id: "terrain",
    check: Terrain::check,
    play,
    can_go_on: |game| {
        let mut later = game.clone();
        later.act(Action::Seed(!game.seed()), &mut Vec::new());
        later.seed() != game.seed()
    },
};

/// Makes a small land of `order`, and one of the things that the viewer and the exports make of it.
fn assert_makes_land(order: &Order, random: &mut Random) {
    let (order, progress) = (order.within(*[17, 33].choose(random).unwrap()), Progress::default());
    let (land, recipe) = (order.make(&progress).unwrap(), &order.recipe);
    assert!(land.heights.cells().iter().all(|height| (0.0..=1.0).contains(height)), "a height is out of range");
    assert!(Survey::of(&land.heights, recipe.bands.sea()).land < 1.001);
    match Kind::ALL.get(random.random_range(0..8)) {
        Some(&kind) => {
            let mut file = Vec::new();
            at_once(write(&order, kind, &mut file, &progress)).unwrap();
            let text = String::from_utf8_lossy(&file);
            match kind {
                Kind::Heights => assert!(read_heightmap(Path::new("land.png"), &file).is_ok()),
                Kind::Contours => assert!(!text.contains("NaN") && !text.contains("inf")),
                Kind::Preset => assert_eq!(read(&text).unwrap().to_preset(order.seed), text),
                Kind::Map | Kind::Raw | Kind::Mesh => assert!(!file.is_empty()),
            }
        }
        None => {
            let painting = *[Painting::Slope, Painting::Flow].choose(random).unwrap();
            assert_eq!(at_once(paint(&land, recipe, painting, &progress)).unwrap().size(), land.heights.size());
            let sea = recipe.bands.sea().unwrap_or(0.0);
            let surface = at_once(Surface::new(&land.heights, sea, recipe.relief(), &progress)).unwrap();
            assert!(surface.triangles([0.0, 1.0, 0.0], 0.01).points.as_flattened().iter().all(|it| it.is_finite()));
        }
    }
}

fn any_action(game: &Terrain, random: &mut Random) -> Action {
    let algorithm = *Algorithm::ALL.choose(random).unwrap();
    let loaded = game.presets().iter().choose(random);
    match random.random_range(0..14) {
        0 | 1 => {
            let mut recipe = Box::new(Recipe { algorithm, ..game.recipe().clone() });
            recipe.size = Bounded::clamped(random.random_range(0..600));
            let [band, other] = [(); 2].map(|()| random.random_range(0..recipe.bands.all().len()));
            match random.random_range(0..3) {
                0 => recipe.bands.split(band),
                1 => recipe.bands.remove(band),
                _ => recipe.bands.set(band, recipe.bands.all()[other]),
            }
            Action::Edit { recipe, is_same_drag: random.random() }
        }
        2 => loaded.map_or(Action::Tour, |(name, recipe)| Action::Load(name.clone(), Box::new(recipe.clone()))),
        3 => Action::Seed(random.random()),
        4 => Action::Reroll,
        5 => Action::Import(random.random_ratio(1, 2).then(|| "land.png".to_owned())),
        6 => Action::Compare(random.random::<bool>().then_some(algorithm)),
        7 => Action::ToggleReplay,
        8 => Action::ShowSteps(random.random_range(0..20)),
        9 | 10 => Action::Redo,
        _ => Action::Undo,
    }
}

fn play(game: &mut Terrain, random: &mut Random) {
    if random.random_ratio(1, 3) {
        let steps_taken = game.steps_shown().unwrap_or(usize::MAX);
        let recipe = game.recipe().by(game.compared().filter(|_| random.random()).unwrap_or(game.recipe().algorithm));
        assert_makes_land(&Order { steps_taken, ..Order::new(recipe, game.seed()) }, random);
    }
    for _ in 0..random.random_range(1..200) {
        assert!(game.steps_shown().is_none_or(|shown| (1..=game.steps().len()).contains(&shown)));
        let action = if random.random_ratio(1, 20) { any_action(game, random) } else { Action::Tour };
        game.act(action, &mut Vec::new());
        game.tick(&mut Vec::new());
    }
}

fn phase_of(game: &Terrain) -> &'static str {
    match game.steps_shown() {
        Some(_) if game.is_replaying() => "replaying",
        Some(_) => "holding a step",
        None if game.can_undo_and_redo()[1] => "undone",
        None => "viewing",
    }
}

pub fn start(files: &Files, name: &str, seed: u64) -> Terrain {
    let presets = files.all(PRESETS).map(|(name, preset)| (name.to_owned(), preset.over(files.get(DEFAULTS))));
    Terrain::new(presets.collect(), name, seed).unwrap()
}

#[test]
fn text_of_coasts() {
    let mut samples = ["#", "#.\n.#", "###\n#.#\n##.", "#####\n#...#\n#.#.#\n#...#\n#####"].map(String::from).to_vec();
    samples.extend([preset("coastline").coast.cells.into(), "#.#.#.#.#\n.#.###.#.\n".repeat(4)]);
    run(
        500,
        |random| spoil_text(&samples, random),
        |text, random| {
            let Ok(cells) = Cells::try_from(text.clone()) else { return false };
            assert_eq!(Cells::try_from(String::from(cells.clone())).as_ref(), Ok(&cells));
            let mut recipe = preset("coastline");
            (recipe.coast.cells, recipe.coast.splits) = (cells, Bounded::clamped(random.random_range(0..3)));
            assert_makes_land(&Order::new(recipe, random.random()), random);
            true
        },
    );
}

#[test]
fn text_of_heightmaps() {
    let mut random = Random::seed_from_u64(0);
    let mut samples = vec![vec![0; 8], vec![255; 18], (0..200).collect()];
    for (width, height) in [(1, 5), (2, 2), (2, 90), (70, 3), (9, 9)] {
        let grey = DynamicImage::from(GrayImage::from_fn(width, height, |_, _| [random.random()].into()));
        for image in [grey.to_luma16().into(), grey.to_rgba8().into(), grey] {
            let mut png = Cursor::new(Vec::new());
            DynamicImage::write_to(&image, &mut png, ImageFormat::Png).unwrap();
            samples.push(png.into_inner());
        }
    }
    run(
        2000,
        |random| spoil_bytes(&samples, random),
        |bytes, random| {
            let name = if bytes.0.starts_with(b"\x89PNG") { "land.png" } else { "land.r16" };
            let Ok(heights) = read_heightmap(Path::new(name), &bytes.0) else { return false };
            let mut recipe = files().all(PRESETS).choose(random).unwrap().1.over(files().get(DEFAULTS));
            recipe.shape.stretch = random.random();
            assert_makes_land(&Order { imported: Some(Arc::new(heights)), ..Order::new(recipe, 0) }, random);
            true
        },
    );
}

#[test]
fn saves() {
    let games = files().all(PRESETS).map(|(name, _)| start(files(), name, 7)).collect();
    GAME.run_on_saves(150, (games, 6), (phase_of, &["holding a step", "replaying", "undone", "viewing"]));
}

#[test]
fn assets() {
    run_on_pack(120, &pack(), |path, changed, random| {
        let any = changed.all(PRESETS).choose(random).unwrap();
        let (name, _) = changed.all(PRESETS).find(|(name, _)| PRESETS.path(name) == path).unwrap_or(any);
        let (mut game, fresh) = (start(files(), name, 7), start(changed, name, random.random()));
        assert_makes_land(&Order::new(fresh.recipe().clone(), fresh.seed()), random);
        let bare = changed.get(DEFAULTS).by(*Algorithm::ALL.choose(random).unwrap());
        assert_makes_land(&Order::new(bare, fresh.seed()), random);
        play(&mut game, random);
        game.retune(&fresh);
        GAME.assert_playable(game, random);
    });
}
