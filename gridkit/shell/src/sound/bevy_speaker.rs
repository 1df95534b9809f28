//! Playing through Bevy's audio, on Windows and macOS.

use std::num::NonZero;
use std::time::Duration;

use bevy::prelude::*;
use bevy_audio::{AddAudioSource, AudioPlayer, AudioPlugin, Decodable, PlaybackSettings, Source};
use gridkit_host::Sounds;

use super::voice::{MAX_VOICES, Voice};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin::default()).add_audio_source::<Voice>().add_systems(Last, play);
}

impl Decodable for Voice {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Source for Voice {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> NonZero<u32> {
        const { NonZero::new(Sounds::RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Without a device no voice ever ends, so the limit also bounds those.
fn play(
    mut commands: Commands,
    mut started: MessageReader<Voice>,
    mut voices: ResMut<Assets<Voice>>,
    playing: Query<(), With<AudioPlayer<Voice>>>,
) {
    for voice in started.read().take(MAX_VOICES.saturating_sub(playing.count())) {
        commands.spawn((AudioPlayer(voices.add(voice.clone())), PlaybackSettings::DESPAWN));
    }
    started.clear();
}
