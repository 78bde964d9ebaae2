//! Damaged saves and odd presets, by example.

use masume_terrain::rules::Action;
use serde_json::json;

use crate::{
    files,
    fuzzing::{GAME, start},
    recipe,
};

#[test]
fn what_undo_and_redo_would_bring_back_is_checked() {
    let mut game = start(files(), "island", 1);
    [Action::Seed(2), Action::Seed(3), Action::Undo].into_iter().for_each(|action| game.act(action, &mut Vec::new()));
    for stack in ["earlier", "undone"] {
        let [algorithm, size] = ["algorithm", "size"].map(|key| format!("/{stack}/0/recipe/{key}"));
        assert!(GAME.open_changed(&game, &[(&algorithm, json!("diamond-square")), (&size, json!(100))]).is_err());
    }
}

#[test]
fn a_preset_may_spell_a_choice_as_a_table() {
    assert_eq!(
        recipe("[algorithm.cells]\n[noise.style.ridged]"),
        recipe("algorithm = 'cells'\nnoise.style = 'ridged'")
    );
}
