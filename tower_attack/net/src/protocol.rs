//! Tower attack's own messages.

use std::sync::LazyLock;

use gridkit::content::Content;
use gridkit::text::Report;
use gridkit::{Grid, Phrase, PlayerId, Simulation, Tick, phrase};
use gridkit_host::Languages;
use gridkit_net::{Hint, PictureSet, Protocol};
use serde::{Deserialize, Serialize};
use tower_attack_rules::versus::{
    Order, Seat, Strength, Verdict, Versus, VersusEvent, VersusTerms,
};
use tower_attack_rules::{Command, Level, Refusal, Terrain, Tile};

/// A client that never takes its events keeps no more than this many.
const MAX_EVENTS: usize = 4096;

/// Versus as a networked game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TowerVersus;

impl Protocol for TowerVersus {
    const GAME: &str = "tower";
    const VERSION: u32 = 1;
    const DEFAULT_PORT: u16 = 47617;
    const SEATS: &[Seat] = &Seat::ALL;
    const MIN_PLAYERS: usize = 2;

    type Seat = Seat;
    type Skill = Strength;
    /// A map's name, or nothing for the first.
    type Plan = String;
    type Terms = (Listing, VersusTerms);
    type Listing = Listing;
    type Catalog = Catalog;
    type Query = ();
    type Report = ();
    type Action = Command;
    type Effect = ();
    type News = News;
    type Denial = VersusDenial;
    type View = View;
    type Change = Change;

    fn apply(view: &mut View, Change { steps, now, is_halted }: Change) {
        for (tick, step) in steps {
            view.run_until(tick);
            match step {
                Step::Order(order) => {
                    view.events.extend(view.versus.apply(&order).unwrap_or_default());
                }
                Step::Reveal(seat, waves) => view.versus.reveal(seat, &waves),
            }
        }
        view.run_until(now);
        view.is_halted = is_halted;
    }

    fn explain(denial: &VersusDenial) -> Phrase {
        match denial {
            VersusDenial::Rules(refusal) => (*refusal).into(),
            VersusDenial::NoSuchMap(hint) => phrase!("tower-denial-no-such-map", hint = hint),
            VersusDenial::NeedsVote => phrase!("tower-denial-needs-vote"),
            VersusDenial::NotPlaying => phrase!("tower-denial-not-playing"),
        }
    }

    fn languages() -> &'static Languages {
        static SHIPPED: LazyLock<Languages> = LazyLock::new(|| {
            Languages::load(
                &Content::new([gridkit_assets::built_in()]),
                "tower_attack",
                &mut Report::new(),
            )
        });
        &SHIPPED
    }
}

/// Which map is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// What commands call it.
    pub name: String,
    /// What players call it.
    pub title: String,
}

/// What it takes to show a map in a lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields are those of `Level`")]
pub struct MapInfo {
    pub name: String,
    pub title: String,
    pub about: String,
    pub look: String,
    pub tiles: Grid<Tile>,
    pub terrains: Vec<Terrain>,
}

impl From<&Level> for MapInfo {
    fn from(level: &Level) -> Self {
        let Level { name, title, about, look, tiles, terrains, .. } = level.clone();
        Self { name, title, about, look, tiles, terrains }
    }
}

/// What a server offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalog {
    /// Its maps.
    pub maps: Vec<MapInfo>,
    /// The pictures of its mods.
    pub pictures: PictureSet,
}

/// A turn in a match, for clients that do not watch the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    /// The planning of this round has begun.
    Planning(u8),
    /// The armies are on their way.
    Battle,
    /// The match is over.
    Ended(Verdict),
}

/// Why tower attack refuses a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant has its message")]
pub enum VersusDenial {
    Rules(Refusal),
    NoSuchMap(Hint),
    NotPlaying,
    NeedsVote,
}

/// A match as one client may know it.
#[derive(Debug, Serialize, Deserialize)]
pub struct View {
    /// Without what others have queued.
    pub versus: Versus,
    /// Who has each seat.
    pub players: [Option<PlayerId>; 2],
    /// Time stands still, since a player's connection is lost.
    pub is_halted: bool,
    /// What has happened since they were last taken out.
    #[serde(skip)]
    pub events: Vec<VersusEvent>,
}

impl View {
    /// The seat in which someone plays.
    pub fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|seat| self.players[seat.index()] == Some(id))
    }

    fn run_until(&mut self, tick: Tick) {
        while self.versus.now() < tick && self.versus.verdict().is_none() {
            self.events.drain(..self.events.len().saturating_sub(MAX_EVENTS));
            self.events.extend(self.versus.tick());
        }
    }
}

/// What a client needs in order to play a match on.
#[derive(Debug, Serialize, Deserialize)]
pub struct Change {
    /// Each with the tick after which it happened.
    pub(crate) steps: Vec<(Tick, Step)>,
    pub(crate) now: Tick,
    pub(crate) is_halted: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Step {
    Order(Order),
    /// What a seat has queued, as the battle begins.
    Reveal(Seat, Vec<Vec<usize>>),
}

impl Step {
    pub fn is_for(&self, viewer: Option<Seat>) -> bool {
        match self {
            Self::Order(Order(seat, command)) => {
                !command.edits_the_queue() || viewer == Some(*seat)
            }
            Self::Reveal(seat, _) => viewer != Some(*seat),
        }
    }
}
