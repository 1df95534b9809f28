//! The sound effects of `common/sounds.ron`. Windows play them, and servers send them to browsers.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use gridkit::content::Content;
use gridkit::text::Report;

use crate::synth::{Effect, RATE};

/// Every sound effect, by its id. Each is synthesised when it is first asked for.
#[derive(Default)]
pub struct Sounds(BTreeMap<String, (Effect, OnceLock<Arc<[f32]>>)>);

impl Sounds {
    /// Samples a second.
    pub const RATE: u32 = RATE;

    /// Reads them. Faulty ones are reported, and left out.
    pub fn load(content: &Content, report: &mut Report) -> Self {
        let read = |id: &str, record: &mut _| {
            Some((id.to_owned(), (Effect::read(record)?, OnceLock::new())))
        };
        // A game need have no sounds.
        let path = "common/sounds.ron";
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
