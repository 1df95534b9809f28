//! Playing through Bevy's audio.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy_audio::{
    AddAudioSource, AudioPlayer, AudioPlugin, Decodable, PlaybackSettings, Source, Volume,
};

use super::synth::RATE;
use super::{Sound, Sounds};
use crate::UserData;

/// A sound that is asked for again within this time is heard once.
const REST: Duration = Duration::from_millis(70);
/// The most that sound together. Without a device none ever ends, so this also bounds those.
const VOICES: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin::default()).add_audio_source::<Clip>().add_systems(Update, play);
}

/// Samples, and how many have been played.
#[derive(Asset, TypePath, Clone)]
struct Clip(Arc<[f32]>, usize);

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.1 += 1;
        self.0.get(self.1 - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> NonZero<u32> {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// The sounds that have been made so far, each with when it may next be played.
type SoundCache = HashMap<&'static str, (Handle<Clip>, Duration)>;

fn play(
    mut commands: Commands,
    mut asked: MessageReader<Sound>,
    (sounds, settings, time): (Res<Sounds>, Res<UserData<gridkit_host::Settings>>, Res<Time<Real>>),
    mut clips: ResMut<Assets<Clip>>,
    voices: Query<(), With<AudioPlayer<Clip>>>,
    mut made: Local<SoundCache>,
) {
    if sounds.is_changed() {
        made.clear();
    }
    let mut voices = voices.count();
    for &Sound(id) in asked.read() {
        let Some(effect) = sounds.0.get(id) else { continue };
        let (clip, ready_at) = made
            .entry(id)
            .or_insert_with(|| (clips.add(Clip(effect.samples().into(), 0)), Duration::ZERO));
        // The ear hears the square as even steps.
        let volume = (f32::from(settings.volume.min(100)) / 100.0).powi(2);
        if volume > 0.0 && voices < VOICES && time.elapsed() >= *ready_at {
            (voices, *ready_at) = (voices + 1, time.elapsed() + REST);
            commands.spawn((
                AudioPlayer(clip.clone()),
                PlaybackSettings::DESPAWN.with_volume(Volume::Linear(volume)),
            ));
        }
    }
}
