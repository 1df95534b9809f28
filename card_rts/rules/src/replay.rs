//! What a recorded match begins with.

use std::collections::BTreeMap;
use std::sync::Arc;

use gridkit::content::{Bundle, Content};
use gridkit::replay::Replayable;
use gridkit::text::{Report, has_extension};
use serde::{Deserialize, Serialize};

use crate::catalog::FOLDER;
use crate::{Catalog, Match, Mode, RULES_VERSION, Setup};

/// More than anyone stacks. Each costs a reading of the tables below it.
const MAX_LAYERS: usize = 256;

/// A match's content, mode and seed, and what its players were called.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchStart {
    names: [String; 2],
    mode: Mode,
    seed: u64,
    #[serde(default)]
    setup: Setup,
    /// The text of each table by its path, for each layer. Pictures are not kept.
    layers: Vec<BTreeMap<String, String>>,
}

impl MatchStart {
    /// The opening of `game`, whose catalogue was read from `content`.
    pub fn new(content: &Content, game: &Match, names: [String; 2]) -> Self {
        let tables = |layer: &Bundle| -> BTreeMap<_, _> {
            let files = layer
                .iter()
                .filter(|(path, _)| path.starts_with(FOLDER) && has_extension(path, "ron"));
            files
                .filter_map(|(path, file)| {
                    Some((path.to_owned(), file.source().ok()?.text().to_owned()))
                })
                .collect()
        };
        let layers =
            content.layers().iter().map(tables).filter(|layer| !layer.is_empty()).collect();
        Self { names, mode: game.mode, seed: game.seed, setup: game.setup.clone(), layers }
    }

    /// By seat.
    pub fn names(&self) -> &[String; 2] {
        &self.names
    }
}

impl Replayable for Match {
    const KIND: &str = "card_rts replay";
    const RULES_VERSION: u32 = RULES_VERSION;
    const FIRST_FACTS: &[&str] = crate::game::facts::FIRST;
    #[expect(clippy::cast_possible_truncation, reason = "it is 10")]
    const TICKS_PER_SECOND: u32 = crate::TICKS_A_SECOND as u32;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;
    type Start = MatchStart;

    fn begin(opening: &MatchStart) -> Result<Self, String> {
        if opening.layers.len() > MAX_LAYERS {
            return Err(format!("it has more than {MAX_LAYERS} mods"));
        }
        let content = Content::new(opening.layers.iter().map(|files| {
            let mut layer = Bundle::new("recorded");
            for (path, text) in files {
                layer.insert(path, text.as_bytes());
            }
            layer
        }));
        // Entries with errors were skipped in the match too.
        let mut report = Report::new();
        let catalog = Catalog::load(&content, &mut report).ok_or_else(|| report.to_string())?;
        Ok(Self::with_setup(Arc::new(catalog), opening.mode, opening.seed, opening.setup.clone()))
    }
}
