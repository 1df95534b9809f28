//! The sound effects of `common/sounds.ron`. Windows play them, and servers send them to browsers.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use gridkit::content::{Content, Record};
use gridkit::text::{Report, did_you_mean};

use crate::synth::{Effect, RATE};

/// Every sound effect, by its id. Each is synthesised when it is first asked for.
#[derive(Default)]
pub struct Sounds(BTreeMap<String, (Effect, OnceLock<Arc<[f32]>>)>);

impl Sounds {
    /// Samples a second.
    pub const RATE: u32 = RATE;

    /// Reads them. Faulty ones are reported, and left out.
    pub fn load(content: &Content, report: &mut Report) -> Self {
        let path = "common/sounds.ron";
        let own = Content::new(content.layers().first().cloned()).table(path, &mut Report::new());
        let read = |id: &str, record: &mut Record| {
            if own.iter().all(|entry| entry.0 != id) {
                let help = did_you_mean(id, own.iter().map(|entry| entry.0.as_str()));
                record.push(
                    record
                        .span("")
                        .warning(format!("nothing plays the sound `{id}`"))
                        .with_help(help),
                );
            }
            Some((id.to_owned(), (Effect::read(record)?, OnceLock::new())))
        };
        // A game need have no sounds.

        Self(
            content
                .file(path)
                .into_iter()
                .flat_map(|_| content.entries(path, report, read))
                .collect(),
        )
    }

    /// The ids, in alphabetical order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// One channel of samples from -1 to 1.
    pub fn samples(&self, id: &str) -> Option<Arc<[f32]>> {
        let (effect, samples) = self.0.get(id)?;
        Some(Arc::clone(samples.get_or_init(|| effect.samples().into())))
    }
}
