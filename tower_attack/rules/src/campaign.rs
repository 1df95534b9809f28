//! The levels, and the campaigns that put them in order.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use gridkit::content::{Bundle, Content, File, Record, fold_name};
use gridkit::text::{Fault, Report, did_you_mean, plain_line};

use crate::catalog::LEVEL_FOLDERS;
use crate::format::{self, Loaded};
use crate::{Catalog, Goal, Level};

const CAMPAIGNS: &str = "tower_attack/campaigns.ron";
const LEVELS: &str = LEVEL_FOLDERS[0];
const ARENAS: &str = LEVEL_FOLDERS[1];
/// The campaign of the first release, which every mod's author has known of.
const FIRST_CAMPAIGN: usize = 0;

/// Levels to be won one after another.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Campaign {
    /// What players call it.
    pub title: String,
    /// A sentence about it, or nothing.
    pub about: String,
    /// In order. There is at least one.
    pub levels: Vec<Arc<Level>>,
}

/// A campaign whose levels are known by their folded names.
struct Listing {
    title: String,
    about: String,
    names: Vec<String>,
}

impl Catalog {
    /// Loads the content. What is faulty is reported and left out.
    ///
    /// `None` if there is nothing to play with: no attacker, no tower, or no sound `rules.ron`.
    pub fn load(content: &Content, report: &mut Report) -> Option<Self> {
        let (mut faults, mut casualties) = (Report::new(), Report::new());
        let catalog = Self::load_types(content, &mut faults)
            .map(|types| types.with_levels(content, &mut faults, &mut casualties));
        report.append(content.blame_removals("tower_attack", &faults));
        // A removal that is an error has its one message already.
        if !faults.has_errors() {
            report.append(content.blame_removals("tower_attack", &casualties).into_warnings());
        }
        catalog
    }

    /// A mod may be older than the game's later levels, and remove what they use. That costs the
    /// player those levels and not the mod, so their faults go to `casualties`.
    fn with_levels(
        mut self,
        content: &Content,
        report: &mut Report,
        casualties: &mut Report,
    ) -> Self {
        let own = Content::new(content.layers().first().cloned());
        let first = read_table(&own, &mut Report::new())
            .into_iter()
            .nth(FIRST_CAMPAIGN)
            .map(|listing| listing.names)
            .unwrap_or_default();
        let is_later = |file: &File| {
            content.is_own_file(file.name()) && !first.contains(&fold_name(file.stem()))
        };
        for file in content.files_in(ARENAS) {
            let report = if is_later(file) { &mut *casualties } else { &mut *report };
            match self.read_level(file, report) {
                Some(level) if matches!(level.goal, Goal::Gate(_)) => self.arenas.push(level),
                Some(_) => report.push(Fault::in_file(
                    file.name(),
                    "a map for versus needs a gate, and `goal: Gate(…)`",
                )),
                None => {}
            }
        }
        let listings = listings(content, &own, report);
        let listed: BTreeSet<&String> =
            listings.iter().flat_map(|listing| &listing.names).collect();
        let files = content
            .files_in(LEVELS)
            .into_iter()
            .filter(|file| listed.contains(&fold_name(file.stem())));
        let levels: Vec<(String, Arc<Level>)> = files
            .filter_map(|file| {
                self.read_level(file, if is_later(file) { casualties } else { report })
            })
            .map(|level| (fold_name(&level.name), level))
            .collect();
        for Listing { title, about, names } in listings {
            let named = |name: &String| {
                levels
                    .iter()
                    .filter(|level| level.0 == *name)
                    .map(|level| Arc::clone(&level.1))
                    .collect::<Vec<_>>()
            };
            let campaign =
                Campaign { title, about, levels: names.iter().flat_map(named).collect() };
            for level in &campaign.levels {
                if !self.levels.iter().any(|known| Arc::ptr_eq(known, level)) {
                    self.levels.push(Arc::clone(level));
                }
            }
            self.campaigns.extend(Some(campaign).filter(|campaign| !campaign.levels.is_empty()));
        }
        self
    }

    fn read_level(&self, file: &File, report: &mut Report) -> Option<Arc<Level>> {
        let (loaded, faults) = format::read(file.stem(), &report.keep(file.source())?, self);
        report.append(faults);
        match loaded? {
            Loaded::Level(level) => Some(level),
            Loaded::Save(_) => {
                report.push(Fault::in_file(file.name(), "this is a saved game, not a level"));
                None
            }
        }
    }
}

/// The campaigns of the table. Then, for each layer, one of its levels that no campaign lists.
fn listings(content: &Content, own: &Content, report: &mut Report) -> Vec<Listing> {
    let mut listings = read_table(content, report);
    let names = |listings: &[Listing]| -> BTreeSet<String> {
        listings.iter().flat_map(|listing| listing.names.clone()).collect()
    };
    // A mod that takes the game's own levels out of the campaigns is rid of them.
    let own = names(&read_table(own, &mut Report::new()));
    let mut placed = names(&listings);
    for (index, layer) in content.layers().iter().enumerate() {
        let names = layer.files_in(LEVELS).map(|file| fold_name(file.stem()));
        let mut names: Vec<String> = names
            .filter(|name| (index > 0 || !own.contains(name)) && placed.insert(name.clone()))
            .collect();
        names.sort();
        let (title, about) = describe(layer);
        listings.push(Listing { title, about, names });
    }
    listings
}

fn read_table(content: &Content, report: &mut Report) -> Vec<Listing> {
    if content.file(CAMPAIGNS).is_none() {
        return Vec::new();
    }
    let known: Vec<String> =
        content.files_in(LEVELS).iter().map(|file| fold_name(file.stem())).collect();
    content.entries(CAMPAIGNS, report, |id, record| {
        record.advise(&["name"], "a campaign's name is its `title`");
        let (title, about) = (record.optional("title"), record.optional("about"));
        let mut names = Vec::new();
        for (written, place) in record.list::<String>("levels")? {
            let name = fold_name(&written);
            if !known.contains(&name) {
                let help = did_you_mean(&name, known.iter().map(String::as_str));
                record.push(place.error(format!("there is no level `{written}`")).with_help(help));
            } else if names.contains(&name) {
                record.push(place.error(format!("`{written}` is listed twice")));
            }
            names.push(name);
        }
        if names.is_empty() {
            record.refuse("levels", "a campaign has at least one level");
        }
        Some(Listing {
            title: title.unwrap_or_else(|| id.to_owned()),
            about: about.unwrap_or_default(),
            names,
        })
    })
}

/// What a mod's manifest calls it and says of it; or else the name of its folder or zip.
fn describe(layer: &Bundle) -> (String, String) {
    let manifest =
        layer.file("mod.ron").and_then(|file| Record::parse(&file.source().ok()?.span()).ok());
    let [name, about] =
        ["name", "about"].map(|field| plain_line(&manifest.clone()?.optional::<String>(field)?));
    let stem =
        || Path::new(layer.name()).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    (name.unwrap_or_else(stem), about.unwrap_or_default())
}
