//! Presets, which say only how they differ from the defaults.

use masume_content::{Fault, Format, Source};
use serde_json::{Value, json};

use super::{Recipe, recipe::Seed};
use crate::assets::builtin_defaults;

/// The settings that a preset's file names.
#[derive(Clone, Debug)]
pub struct Preset(Value);

impl Format for Recipe {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let recipe: Self = source.toml()?;
        let text = source.text()?;
        let at_the_size = text.lines().position(|line| line.trim_start().starts_with("size")).unwrap_or(0) + 1;
        recipe.check_size().map_err(|cause| Fault { line: at_the_size, ..source.fault(cause) })?;
        Ok(recipe)
    }
}

impl Format for Preset {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let recipe = Recipe::read(&Source { builtin: builtin_defaults(), ..*source })?;
        Ok(Self(named_part(&json!(recipe), &source.toml::<toml::Table>()?.into())))
    }
}

/// The `settings` that `file` names. Its own values will not do, since TOML has spellings that JSON lacks.
fn named_part(settings: &Value, file: &toml::Value) -> Value {
    match file.as_table().filter(|_| settings.is_object()) {
        Some(table) => table.iter().map(|(key, value)| (key, named_part(&settings[key], value))).collect(),
        None => settings.clone(),
    }
}

impl Preset {
    /// Its recipe, with what it leaves out from `defaults`.
    pub fn over(&self, defaults: &Recipe) -> Recipe {
        defaults.changed(&Value::Null, &self.0)
    }
}

impl Recipe {
    /// This recipe with every setting that differs between `old` and `new` as it is in `new`.
    pub fn following(&self, old: &Self, new: &Self) -> Self {
        self.changed(&json!(old), &json!(new))
    }

    fn changed(&self, old: &Value, new: &Value) -> Self {
        let mut settings = json!(self);
        change(&mut settings, old, new);
        serde_json::from_value(settings).expect("each setting is good by itself")
    }

    /// The text of a preset that gives this very land.
    pub fn to_preset(&self, seed: u64) -> String {
        toml::to_string(&Self { seed: Some(Seed(seed)), ..self.clone() }).expect("a recipe has nothing that TOML lacks")
    }
}

fn change(target: &mut Value, old: &Value, new: &Value) {
    match new {
        Value::Object(table) => table.iter().for_each(|(key, value)| change(&mut target[key], &old[key], value)),
        _ if old != new => *target = new.clone(),
        _ => {}
    }
}
