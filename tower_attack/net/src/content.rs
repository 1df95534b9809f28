//! What a server offers, and the matches that can be made of it.

use std::sync::Arc;

use gridkit::content::{Content, fold_name};
use gridkit::text::{Fault, Report};
use gridkit_net::{CheckedPlan, Hint, Host, Pictures, RoomInfo};
use tower_attack_rules::Level;
use tower_attack_rules::versus::{Versus, VersusTerms};

use crate::protocol::{Catalog, Listing, TowerVersus, VersusDenial};
use crate::round::Match;

/// At least one map, the terms of versus, and the pictures of the server's mods.
#[derive(Clone)]
pub struct ServerContent {
    maps: Vec<Arc<Level>>,
    terms: VersusTerms,
    pictures: Arc<Pictures>,
}

impl ServerContent {
    /// Loads `content`. What is faulty is reported and skipped, and `None` means that nothing is
    /// left to play.
    pub fn load(content: &Content, report: &mut Report) -> Option<Self> {
        let catalog = tower_attack_rules::Catalog::load(content, report)?;
        let loaded = Self::new(&catalog, content, report);
        if loaded.is_none() {
            report.push(Fault::in_file("tower_attack", "there is nothing to play: versus needs a map in arenas/ and its entry in rules.ron"));
        }
        loaded
    }

    /// From a catalog that was loaded from `content`.
    pub fn new(
        catalog: &tower_attack_rules::Catalog,
        content: &Content,
        report: &mut Report,
    ) -> Option<Self> {
        let terms = catalog.versus().filter(|_| !catalog.arenas().is_empty())?;
        let pictures = gridkit_host::modded_pictures(
            content,
            &gridkit_assets::built_in(),
            &["common/icons", "tower_attack/art"],
            report,
        );
        Some(Self {
            maps: catalog.arenas().to_vec(),
            terms,
            pictures: Arc::new(Pictures::new(&pictures)),
        })
    }
}

impl Host for TowerVersus {
    type Content = ServerContent;
    type Prepared = Arc<Level>;
    type Round = Match;

    fn catalog(content: &ServerContent) -> Catalog {
        Catalog {
            maps: content.maps.iter().map(|map| (&**map).into()).collect(),
            pictures: content.pictures.set(),
        }
    }

    /// A map goes by its name, with or without the number before it.
    fn prepare(content: &ServerContent, name: String) -> Result<CheckedPlan<Self>, VersusDenial> {
        let (maps, wanted) = (|| content.maps.iter(), fold_name(&name));
        let short = |map: &Level| {
            fold_name(
                map.name.trim_start_matches(|glyph: char| glyph.is_ascii_digit() || glyph == '-'),
            )
        };
        let map = maps()
            .find(|map| name.is_empty() || fold_name(&map.name) == wanted)
            .or_else(|| maps().find(|map| short(map) == wanted));
        let map = map.ok_or_else(|| {
            VersusDenial::NoSuchMap(Hint::new(&name, maps().map(|map| map.name.as_str())))
        })?;
        let listing = Listing { name: map.name.clone(), title: map.title.clone() };
        Ok(CheckedPlan {
            plan: map.name.clone(),
            terms: (listing, content.terms),
            prepared: Arc::clone(map),
        })
    }

    fn listing(room: &RoomInfo<Self>) -> Listing {
        room.terms.0.clone()
    }

    fn begin(map: &Arc<Level>, (_, terms): &(Listing, VersusTerms), _: u64) -> Match {
        Match::new(Versus::new(map, *terms))
    }

    fn query(
        _: &ServerContent,
        _: Option<(&RoomInfo<Self>, Option<&Match>)>,
        (): (),
    ) -> Result<(), VersusDenial> {
        Ok(())
    }

    /// It would let an owner escape a defeat.
    fn refusal_to_restart() -> Option<VersusDenial> {
        Some(VersusDenial::NeedsVote)
    }

    fn pictures(content: &ServerContent) -> Option<&Pictures> {
        Some(&content.pictures)
    }

    fn reload(content: &ServerContent, name: String, _: &Arc<Level>) -> Option<CheckedPlan<Self>> {
        Self::prepare(content, name).or_else(|_| Self::prepare(content, String::new())).ok()
    }
}
