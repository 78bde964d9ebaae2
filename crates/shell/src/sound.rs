//! Plays synthesised sounds, or the WAV files that stand in for them.

use std::time::Duration;

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, Decodable, SampleRate, Source, Volume},
    prelude::*,
};
use masume_content::{
    Files,
    formats::{Sounds, Wave},
};

use crate::{assets::Content, settings::Settings};

/// More at once would only be noise.
const MOST_VOICES: usize = 16;
/// A voice is kept this much longer than its sound, since the device starts it a little late.
const GRACE: Duration = Duration::from_millis(300);

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Cue>();
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>();
    } else {
        app.init_asset::<Clip>();
    }
    app.add_systems(Last, (retire_voices, play_cues).chain());
}

/// Asks for a sound.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    name: &'static str,
    semitones: f32,
}

impl Cue {
    /// The sound `name`: `confirm` from the shell's `sounds.toml`, or `reversi/flip` from a game's.
    pub const fn new(name: &'static str) -> Self {
        Self { name, semitones: 0.0 }
    }

    /// The sound raised by `steps` of a pentatonic scale, so that a run of them climbs in tune.
    pub fn climbing(self, steps: u32) -> Self {
        const SCALE: [u32; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
        Self { semitones: SCALE[(steps as usize).min(SCALE.len() - 1)] as f32, ..self }
    }

    /// The samples that this cue plays.
    pub fn wave(self, files: &Files) -> Option<&Wave> {
        let (folder, name) = self.name.split_at(self.name.find('/').map_or(0, |slash| slash + 1));
        let recorded = files.at::<Wave>(&format!("{folder}sounds/{name}.wav"));
        recorded.or_else(|| files.at::<Sounds>(&format!("{folder}sounds.toml"))?.0.get(name))
    }
}

/// A sound that is playing. Bevy would never despawn it on a machine with no sound device.
#[derive(Component)]
pub(crate) struct Voice {
    ends: Duration,
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    (content, settings, time): (Res<Content>, Res<Settings>, Res<Time<Real>>),
    voices: Query<(), With<Voice>>,
    mut clips: ResMut<Assets<Clip>>,
    mut commands: Commands,
) {
    let mut distinct: Vec<Cue> = Vec::new();
    for cue in cues.read() {
        if !distinct.contains(cue) && settings.gain() > 0.0 {
            distinct.push(*cue);
        }
    }
    for cue in distinct.into_iter().take(MOST_VOICES.saturating_sub(voices.count())) {
        let Some(wave) = cue.wave(content.files()) else {
            warn!("there is no sound `{}`", cue.name);
            continue;
        };
        commands.spawn((
            Voice { ends: time.elapsed() + wave.duration() + GRACE },
            AudioPlayer(clips.add(Clip { wave: wave.clone(), played: 0 })),
            PlaybackSettings::ONCE
                .with_volume(Volume::Linear(settings.gain()))
                .with_speed(ops::exp2(cue.semitones / 12.0)),
        ));
    }
}

fn retire_voices(time: Res<Time<Real>>, voices: Query<(Entity, &Voice, Option<&AudioSink>)>, mut commands: Commands) {
    for (entity, voice, sink) in &voices {
        if sink.map_or(time.elapsed() > voice.ends, AudioSink::empty) {
            commands.entity(entity).despawn();
        }
    }
}

/// Samples that are already decoded, so that no bad file can reach the audio thread.
#[derive(Asset, TypePath, Clone)]
pub(crate) struct Clip {
    wave: Wave,
    played: usize,
}

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.wave.samples.get(self.played - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.wave.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.wave.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        Some(self.wave.duration())
    }
}
