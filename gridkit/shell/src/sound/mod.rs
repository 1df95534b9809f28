//! Sound effects, made from the parameters in `common/sounds.ron`.

#[cfg(any(windows, target_os = "macos"))]
mod bevy_speaker;
#[cfg(target_os = "linux")]
mod mixer;
#[cfg(target_os = "linux")]
mod pulse_speaker;
mod voice;

use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};
use gridkit_host::Settings;

use crate::UserData;
#[cfg(any(windows, target_os = "macos"))]
pub(crate) use bevy_speaker::plugin as speaker_plugin;
#[cfg(target_os = "linux")]
pub(crate) use pulse_speaker::plugin as speaker_plugin;
use voice::Voice;

/// A sound that is asked for again within this time is heard once.
const MIN_GAP: Duration = Duration::from_millis(70);

/// Turns each [`Sound`] into a [`Voice`], which only a window's speaker plays.
pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_message::<Voice>()
        .add_systems(First, collect)
        .add_systems(PostUpdate, start_voices);
}

/// Plays the entry of `common/sounds.ron` with this id. Without one, or without a sound device,
/// there is silence.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound(pub &'static str);

/// Takes the sound that interface code asked for.
fn collect(mut contexts: Query<&mut EguiContext>, mut sounds: MessageWriter<Sound>) {
    for mut context in &mut contexts {
        let asked = context
            .get_mut()
            .data_mut(|data| data.remove_temp::<Option<&'static str>>(egui::Id::NULL));
        sounds.write_batch(asked.flatten().map(Sound));
    }
}

/// The content's sounds.
#[derive(Resource, Deref)]
pub(crate) struct Sounds(pub gridkit_host::Sounds);

fn start_voices(
    mut asked: MessageReader<Sound>,
    (sounds, settings, time): (Res<Sounds>, Res<UserData<Settings>>, Res<Time<Real>>),
    mut voices: MessageWriter<Voice>,
    mut ready_at: Local<HashMap<&'static str, Duration>>,
) {
    // The ear hears the square as even steps.
    let volume = (f32::from(settings.volume.min(100)) / 100.0).powi(2);
    for &Sound(id) in asked.read().filter(|_| volume > 0.0) {
        let ready_at = ready_at.entry(id).or_default();
        if time.elapsed() >= *ready_at {
            *ready_at = time.elapsed() + MIN_GAP;
            voices.write_batch(sounds.samples(id).map(|samples| Voice::new(samples, volume)));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use gridkit::content::Content;
    use gridkit::text::Report;
    use gridkit_host::Sounds;

    /// The root mean square of the loudest 20 ms. A peak says nothing, since it is set to the volume.
    fn loudness(samples: &[f32]) -> f32 {
        let window = Sounds::RATE as usize / 50;
        let energy = |part: &[f32]| part.iter().map(|sample| sample * sample).sum::<f32>();
        (samples.chunks(window).map(energy).fold(0.0, f32::max) / window as f32).sqrt()
    }

    #[test]
    fn shipped_sounds_are_short_all_differ_and_are_within_24_decibels_of_each_other() {
        let mut report = Report::new();
        let sounds = Sounds::load(&Content::new([gridkit_assets::built_in()]), &mut report);
        assert!(report.is_empty(), "{report}");
        let made: BTreeMap<_, _> =
            sounds.ids().map(|id| (id, sounds.samples(id).unwrap())).collect();
        let loudest = made.values().map(|samples| loudness(samples)).fold(0.0, f32::max);
        assert!((0.1..0.4).contains(&loudest), "{loudest}");
        for (id, samples) in &made {
            assert!(samples.len() < 2 * Sounds::RATE as usize, "{id} is too long");
            assert!(loudness(samples) > loudest / 16.0, "{id}: {}", loudness(samples));
            assert_eq!(made.values().filter(|other| *other == samples).count(), 1, "{id}");
        }
    }
}
