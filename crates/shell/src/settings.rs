//! What the player has chosen. Change the resource, and it is applied and stored.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use masume_content::Bounded;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    game::Options,
    input::Bindings,
    store::{Disk, Document},
    text::Language,
};

const FILE: &str = "settings.json";

pub(crate) fn plugin(app: &mut App) {
    let settings: Settings = app.world_mut().resource_mut::<Disk>().now().load(FILE).unwrap_or_default();
    app.insert_resource(Stored(settings.clone())).insert_resource(settings);
    app.add_systems(Last, store_settings.run_if(resource_changed::<Settings>).in_set(crate::store::WriteSystems));
}

/// The player's choices.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The language, or `None` to follow the system.
    pub language: Option<Language>,
    /// Loudness in percent.
    pub volume: Bounded<0, 100>,
    /// Whether all sound is off.
    pub muted: bool,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// The size of menus and text in percent, on top of what suits the window.
    pub ui_scale: Bounded<70, 150>,
    /// Whether shakes and flashes are left out.
    pub reduced_motion: bool,
    /// Which palette pieces have.
    pub colour_vision: ColourVision,
    /// How much is spent on effects.
    pub quality: Quality,
    /// Milliseconds before a held sideways move repeats.
    pub shift_delay_ms: Bounded<60, 400>,
    /// Milliseconds between its repeats.
    pub shift_interval_ms: Bounded<10, 150>,
    /// The name on new records.
    pub name: String,
    /// The controls that were rebound, by id.
    pub bindings: BTreeMap<String, Bindings>,
    /// What is printed on the keys of this keyboard, where it is not what a US keyboard has.
    pub key_labels: BTreeMap<String, String>,
    /// What is remembered of each game, by id.
    pub games: BTreeMap<String, GameSettings>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: Bounded::clamped(70),
            muted: false,
            full_screen: false,
            ui_scale: Bounded::clamped(100),
            reduced_motion: false,
            colour_vision: ColourVision::Standard,
            quality: Quality::Auto,
            shift_delay_ms: Bounded::clamped(170),
            shift_interval_ms: Bounded::clamped(40),
            name: String::new(),
            bindings: BTreeMap::new(),
            key_labels: BTreeMap::new(),
            games: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The factor on every sound's samples. It is squared so that the slider feels even.
    pub fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { (self.volume.as_f32() / 100.0).powi(2) }
    }

    /// The options last chosen for the game `id`.
    pub fn options_of(&self, id: &str) -> Options {
        self.games.get(id).map_or_default(|game| game.options.clone())
    }

    /// What is remembered of the game `id`, to change.
    pub fn game_mut(&mut self, id: &str) -> &mut GameSettings {
        self.games.entry(id.to_owned()).or_default()
    }
}

impl Document for Settings {}

/// What is remembered of one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSettings {
    /// The options last chosen.
    pub options: Options,
    /// Whether the how-to-play has been shown.
    pub has_seen_help: bool,
    /// The modes with a how-to-play of their own that has been shown.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub modes_with_help_seen: BTreeSet<String>,
}

/// The kind of colour vision that pieces are coloured for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ColourVision {
    /// Most eyes.
    Standard,
    /// Protanopia and deuteranopia.
    RedGreen,
    /// Tritanopia.
    BlueYellow,
}

/// How much is spent on effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    /// Low on a software renderer, otherwise high.
    Auto,
    /// No large soft shadows or glows, and fewer particles.
    Low,
    /// Everything.
    High,
}

/// The settings as this copy of the program last stored them.
#[derive(Resource)]
struct Stored(Settings);

/// Stores only what changed here, so that changes made in another window survive.
fn store_settings(settings: Res<Settings>, mut stored: ResMut<Stored>, mut disk: ResMut<Disk>) -> Result {
    if *settings == stored.0 {
        return Ok(());
    }
    let before = serde_json::to_value(std::mem::replace(&mut stored.0, settings.clone()))?;
    let after = serde_json::to_value(&*settings)?;
    disk.later(move |store| {
        store.update(FILE, |on_disk: &mut Settings| {
            let mut merged = serde_json::to_value(&*on_disk).unwrap_or_default();
            apply_difference(&mut merged, &before, &after);
            if let Ok(merged) = serde_json::from_value(merged) {
                *on_disk = merged;
            }
        });
    });
    Ok(())
}

fn apply_difference(target: &mut Value, before: &Value, after: &Value) {
    match (target, after) {
        _ if before == after => {}
        (Value::Object(target), Value::Object(after)) => {
            target.retain(|key, _| after.contains_key(key) || before.get(key).is_none());
            for (key, value) in after.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
                apply_difference(target.entry(key).or_insert(Value::Null), &before[key], value);
            }
        }
        (target, _) => *target = after.clone(),
    }
}
