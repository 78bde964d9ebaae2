use std::{num::NonZero, sync::Arc, time::Duration};

use hound::{SampleFormat, WavReader};

use crate::{Fault, Format, Source};

const LONGEST_SECONDS: u32 = 10;

/// A sound as samples, from a WAV file or from the synthesiser.
#[derive(Clone, Debug, PartialEq)]
pub struct Wave {
    /// Samples from -1 to 1, the channels taking turns.
    pub samples: Arc<[f32]>,
    /// The number of channels.
    pub channels: NonZero<u16>,
    /// Samples a second in each channel.
    pub rate: NonZero<u32>,
}

impl Wave {
    /// How long it plays.
    pub fn duration(&self) -> Duration {
        let frames = self.samples.len() / usize::from(self.channels.get());
        Duration::from_secs_f64(frames as f64 / f64::from(self.rate.get()))
    }
}

impl Format for Wave {
    const MAX_BYTES: u64 = 16 * 1024 * 1024;

    fn read(source: &Source) -> Result<Self, Vec<Fault>> {
        let not_wav = |error| source.fault(format!("this is not a whole, uncompressed WAV file: {error}"));
        let reader = WavReader::new(source.bytes).map_err(not_wav)?;
        let spec = reader.spec();
        let (Some(channels), Some(rate)) = (
            NonZero::new(spec.channels).filter(|channels| channels.get() <= 2),
            NonZero::new(spec.sample_rate).filter(|rate| (8000..=192_000).contains(&rate.get())),
        ) else {
            return Err(source.fault("a sound is mono or stereo, at 8 to 192 kHz").into());
        };
        if reader.duration() > rate.get() * LONGEST_SECONDS {
            return Err(source
                .fault(format!("the sound is longer than the limit of {LONGEST_SECONDS} seconds"))
                .into());
        }
        let full_scale = 2f32.powi(i32::from(spec.bits_per_sample) - 1);
        let samples: Result<Arc<[f32]>, _> = match spec.sample_format {
            SampleFormat::Float => reader.into_samples().map(|sample| sample.map(within_full_scale)).collect(),
            SampleFormat::Int => reader.into_samples::<i32>().map(|sample| Ok(sample? as f32 / full_scale)).collect(),
        };
        Ok(Self { samples: samples.map_err(not_wav)?, channels, rate })
    }
}

/// Floats can hold any loudness, and one that is no number would silence all that is mixed with it.
fn within_full_scale(sample: f32) -> f32 {
    if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) }
}
