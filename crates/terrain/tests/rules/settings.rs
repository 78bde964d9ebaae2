use masume_terrain::rules::{Action, Algorithm, Band, Terrain};

use crate::{preset, read, recipe};

fn viewer(preset: &str) -> Terrain {
    Terrain::new([("a".to_owned(), recipe(preset))].into(), "a", 1).unwrap()
}

fn edit(terrain: &mut Terrain, text: &str, is_same_drag: bool) {
    terrain.act(Action::Edit { recipe: Box::new(recipe(text)), is_same_drag }, &mut Vec::new());
}

#[test]
fn a_bad_preset_says_where_and_why() {
    let band = |limit: u8, water: bool| format!("{{ up_to_percent = {limit}, colour = '#000', water = {water} }}");
    for (text, fault) in [
        ("\nsize = 20", "2:8: invalid value: integer `20`, expected a whole number from 33 to 4097"),
        (
            "algorithm = 'diamond-square'\nsize = 500",
            "2:1: diamond-square needs a power of two plus one, such as 257 or 513",
        ),
        ("[noise]\noctave = 3", "2:1: unknown field `octave`"),
        ("seed = -1", "1:8: a seed is a whole number"),
        ("coast.cells = '...'", "1:15: at least one cell must be land"),
        ("bands = []", "1:9: there must be 1 to 12 bands"),
        (&format!("bands = [{}, {}]", band(50, false), band(40, false)), "1:9: band 2 ends lower"),
        (&format!("bands = [{}, {}]", band(50, false), band(60, true)), "1:9: band 2 is water"),
    ] {
        let found = read(text).unwrap_err()[0].to_string();
        assert!(found.starts_with(&format!("p.toml:{fault}")), "{found}");
    }
}

#[test]
fn a_saved_preset_reads_back_with_its_seed() {
    let mut read = recipe(&preset("coastline").to_preset(u64::MAX));
    assert_eq!((read.seed.take().map(|seed| seed.0), read), (Some(u64::MAX), preset("coastline")));
}

#[test]
fn default_bands_are_sea_grass_and_mountain() {
    let bands = recipe("").bands;
    assert_eq!(
        ([0.0, 0.2, 0.21, 0.69, 0.71, 1.0].map(|height| bands.index_at(height)), bands.sea()),
        ([0, 0, 1, 1, 2, 2], Some(0.2))
    );
}

#[test]
fn edited_bands_stay_in_order_with_water_first() {
    let mut bands = recipe("").bands;
    bands.split(1);
    bands.set(2, Band { up_to_percent: masume_content::Bounded::clamped(5), water: true, ..bands.all()[2] });
    let found: Vec<_> = bands.all().iter().map(|band| (band.up_to_percent.get(), band.water)).collect();
    assert_eq!(found, [(3, true), (4, true), (5, true), (100, false)]);
}

#[test]
fn one_undo_takes_back_a_whole_drag() {
    let mut terrain = viewer("");
    [(2, false), (3, true), (4, true), (5, false)]
        .into_iter()
        .for_each(|(octaves, goes_on)| edit(&mut terrain, &format!("noise.octaves = {octaves}"), goes_on));
    let octaves = [Action::Undo, Action::Undo, Action::Undo, Action::Redo].map(|action| {
        terrain.act(action, &mut Vec::new());
        terrain.recipe().noise.octaves.get()
    });
    assert_eq!(octaves, [4, 6, 6, 4]);
}

#[test]
fn a_reloaded_preset_changes_only_what_its_file_did() {
    let mut terrain = viewer("size = 100");
    edit(&mut terrain, "size = 100\nnoise.octaves = 2", false);
    terrain.retune(&viewer("size = 100\nnoise.scale_percent = 9"));
    assert_eq!(terrain.recipe(), &recipe("size = 100\nnoise = { octaves = 2, scale_percent = 9 }"));
    assert_eq!(terrain.recipe().by(Algorithm::DiamondSquare).size.get(), 129);
}

#[test]
fn a_heightmap_is_not_eroded_unasked_and_a_rejected_seed_does_not_return() {
    let mut terrain = viewer("erosion.rivers_percent = 50");
    let rivers = [Some("hills.png".to_owned()), None].map(|path| {
        terrain.act(Action::Import(path), &mut Vec::new());
        terrain.recipe().erosion.rivers_percent.get()
    });
    assert_eq!(rivers, [0, 50]);
    let [first, _, second] = [Action::Reroll, Action::Undo, Action::Reroll].map(|action| {
        terrain.act(action, &mut Vec::new());
        terrain.seed()
    });
    assert_ne!(first, second);
}
