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

    #[test]
    fn every_shipped_sound_is_audible_and_starts_and_ends_without_a_click() {
        let mut report = Report::new();
        let sounds = Sounds::load(&Content::new([gridkit_assets::built_in()]), &mut report);
        assert!(report.is_empty() && sounds.0.len() > 20, "{report}");
        for (id, effect) in &*sounds.0 {
            let samples = effect.samples();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.03..=0.7).contains(&peak), "{id}: {peak}");
            assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 0.01, "{id}");
        }
    }
}
