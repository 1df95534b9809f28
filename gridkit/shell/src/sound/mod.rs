//! Sound effects, made from the parameters in `common/sounds.ron`.

#[cfg(any(feature = "sound", windows, target_os = "macos"))]
mod speaker;
mod synth;

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};
use gridkit::content::Content;
use gridkit::text::Report;

/// Whether this build can play sounds.
pub(crate) const IS_BUILT_IN: bool = cfg!(any(feature = "sound", windows, target_os = "macos"));

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(First, collect);
    #[cfg(any(feature = "sound", windows, target_os = "macos"))]
    speaker::plugin(app);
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

/// Every sound, by its id.
#[derive(Resource, Clone, Default)]
pub(crate) struct Sounds(
    #[cfg_attr(
        not(any(test, feature = "sound", windows, target_os = "macos")),
        expect(dead_code, reason = "it is checked, and never played")
    )]
    Arc<BTreeMap<String, synth::Effect>>,
);

impl Sounds {
    pub fn load(content: &Content, report: &mut Report) -> Self {
        let read = |id: &str, record: &mut _| Some((id.to_owned(), synth::Effect::read(record)?));
        Self(Arc::new(content.entries("common/sounds.ron", report, read).into_iter().collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The root mean square of the loudest 20 ms. A peak says nothing, since it is set to the volume.
    fn loudness(samples: &[f32]) -> f32 {
        let window = synth::RATE as usize / 50;
        let energy = |part: &[f32]| part.iter().map(|sample| sample * sample).sum::<f32>();
        (samples.chunks(window).map(energy).fold(0.0, f32::max) / window as f32).sqrt()
    }

    #[test]
    fn shipped_sounds_are_short_all_differ_and_are_within_24_decibels_of_each_other() {
        let mut report = Report::new();
        let sounds = Sounds::load(&Content::new([gridkit_assets::built_in()]), &mut report);
        assert!(report.is_empty(), "{report}");
        let made: BTreeMap<_, _> =
            sounds.0.iter().map(|(id, sound)| (id, sound.samples())).collect();
        let loudest = made.values().map(|samples| loudness(samples)).fold(0.0, f32::max);
        assert!((0.1..0.4).contains(&loudest), "{loudest}");
        for (id, samples) in &made {
            assert!(samples.len() < 2 * synth::RATE as usize, "{id} is too long");
            assert!(loudness(samples) > loudest / 16.0, "{id}: {}", loudness(samples));
            assert_eq!(made.values().filter(|other| *other == samples).count(), 1, "{id}");
        }
    }
}
