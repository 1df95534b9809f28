//! Loading the levels, which are read with the types.

use gridkit::content::Content;
use gridkit::text::{Fault, Report};

use crate::Catalog;
use crate::format::{self, Loaded};

impl Catalog {
    /// Loads the content. What is faulty is reported and left out.
    ///
    /// `None` if there is nothing to play with: no attacker, no tower, or no sound `rules.ron`.
    pub fn load(content: &Content, report: &mut Report) -> Option<Self> {
        let mut catalog = Self::load_types(content, report)?;
        for file in content.files_in("tower_attack/levels") {
            let Some(source) = report.keep(file.source()) else { continue };
            let (loaded, faults) = format::read(file.stem(), &source, &catalog);
            report.append(faults);
            match loaded {
                Some(Loaded::Level(level)) => catalog.campaign.push(level),
                Some(Loaded::Save(_)) => {
                    report.push(Fault::in_file(file.name(), "this is a saved game, not a level"));
                }
                None => {}
            }
        }
        Some(catalog)
    }
}
