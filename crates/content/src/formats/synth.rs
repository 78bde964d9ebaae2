//! Short, soft sounds from a few numbers each.

use std::{collections::BTreeMap, f32::consts::TAU, num::NonZero};

use serde::Deserialize;
use toml::Spanned;

use crate::{Bounded, Fault, Format, Source, formats::Wave};

const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();
const MOST_NOTES: usize = 16;
/// A note that began at full strength would click.
const ATTACK_SECONDS: f32 = 0.003;

/// The sounds of one `sounds.toml`, by name.
pub struct Sounds(pub BTreeMap<String, Wave>);

impl Sounds {
    /// The names in a file of recipes, without the work of synthesising them.
    pub fn names(source: &Source) -> Vec<String> {
        source.toml::<BTreeMap<String, Recipe>>().unwrap_or_default().into_keys().collect()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    voice: Voice,
    notes: Spanned<Vec<Bounded<20, 8000>>>,
    #[serde(default)]
    gap_ms: Bounded<0, 500>,
    length_ms: Bounded<10, 2000>,
    #[serde(default)]
    slide: Bounded<-24, 24>,
    volume: Bounded<0, 100>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Voice {
    Pure,
    Wood,
    Bell,
    Reed,
}

impl Voice {
    /// Each overtone's multiple of the pitch, and its strength.
    fn partials(self) -> &'static [(f32, f32)] {
        match self {
            Self::Pure => &[(1.0, 1.0)],
            Self::Wood => &[(1.0, 0.6), (3.9, 0.3), (9.2, 0.1)],
            Self::Bell => &[(1.0, 0.65), (2.0, 0.25), (4.2, 0.1)],
            Self::Reed => &[(1.0, 0.65), (3.0, 0.22), (5.0, 0.13)],
        }
    }
}

impl Recipe {
    fn render(&self) -> Wave {
        let rate = RATE.get() as f32;
        let to_samples = |ms: f32| (ms * rate / 1000.0) as usize;
        let (gap, length) = (to_samples(self.gap_ms.as_f32()), to_samples(self.length_ms.as_f32()));
        let notes = self.notes.get_ref();
        let glide = 2f32.powf(self.slide.as_f32() / 12.0 / length as f32);

        let mut samples = vec![0.0; gap * (notes.len() - 1) + length];
        for (index, note) in notes.iter().enumerate() {
            for &(multiple, strength) in self.voice.partials() {
                // Higher overtones die sooner, as they do in anything that is struck.
                let decay = (-3.0 * multiple.sqrt() / length as f32).exp();
                let (mut step, mut phase, mut level) = (note.as_f32() * multiple / rate, 0f32, strength);
                for (age, sample) in samples[index * gap..][..length].iter_mut().enumerate() {
                    let envelope = (age as f32 / rate / ATTACK_SECONDS).min(1.0 - age as f32 / length as f32);
                    if step < 0.5 {
                        *sample += (phase * TAU).sin() * level * envelope;
                    }
                    (phase, step, level) = ((phase + step).fract(), step * glide, level * decay);
                }
            }
        }
        let peak = samples.iter().fold(1f32, |peak, sample| peak.max(sample.abs()));
        let gain = self.volume.as_f32() / 100.0 / peak;
        Wave {
            samples: samples.iter().map(|sample| sample * gain).collect(),
            channels: NonZero::<u16>::MIN,
            rate: RATE,
        }
    }
}

impl Format for Sounds {
    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let recipes: BTreeMap<Spanned<String>, Recipe> = source.toml()?;
        let mut faults = source.unknown_keys(&[], recipes.keys());
        for recipe in recipes.values().filter(|recipe| !(1..=MOST_NOTES).contains(&recipe.notes.get_ref().len())) {
            faults.push(source.fault_at(recipe.notes.span(), format!("a sound has 1 to {MOST_NOTES} notes")));
        }
        Fault::unless_any(faults, ())?;
        Ok(Self(recipes.into_iter().map(|(name, recipe)| (name.into_inner(), recipe.render())).collect()))
    }
}
