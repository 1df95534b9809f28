//! The maze's own messages.

use std::sync::LazyLock;

use gridkit::content::Content;
use gridkit::text::Report;
use gridkit::{Phrase, Tick, phrase};
use gridkit_host::Languages;
use gridkit_net::{Hint, PictureSet, Protocol};
use maze_rules::{
    Action, CLASSIC_SIDES, Effect, Label, News, Refusal, RuleSet, Seat, Setup, SetupError, Skill,
    TICKS_PER_SECOND, View, ViewChange,
};
use serde::{Deserialize, Serialize};

use crate::plan::{MAX_CUP, MazeChoice, MazeSummary, Plan, Preview};

/// The maze as a networked game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeRace;

impl Protocol for MazeRace {
    const GAME: &str = "maze";
    const VERSION: u32 = 3;
    const DEFAULT_PORT: u16 = 47615;
    const SEATS: &[Seat] = &Seat::ALL;

    type Seat = Seat;
    type Skill = Skill;
    type Plan = Plan;
    type Terms = Terms;
    type Listing = Listing;
    type Catalog = Catalog;
    /// Asks for a maze's map. It is refused in a game with fog.
    type Query = MazeChoice;
    type Report = (MazeChoice, Preview);
    type Action = Action;
    type Effect = Effect;
    type News = News;
    type Denial = MazeDenial;
    type View = View;
    type Change = ViewChange;

    fn apply(view: &mut View, change: ViewChange) {
        view.apply(change);
    }

    fn explain(denial: &MazeDenial) -> Phrase {
        match denial {
            MazeDenial::Rules(refusal) => (*refusal).into(),
            MazeDenial::Setup(error) => (*error).into(),
            MazeDenial::NoSuchMaze(hint) => phrase!("maze-denial-no-such-maze", hint = hint),
            MazeDenial::NoSuchRules(hint) => phrase!("maze-denial-no-such-rules", hint = hint),
            MazeDenial::MazeSize => phrase!(
                "maze-denial-maze-size",
                least = *CLASSIC_SIDES.start(),
                most = *CLASSIC_SIDES.end()
            ),
            MazeDenial::CupLength => phrase!("maze-denial-cup-length", most = MAX_CUP),
            MazeDenial::Fog => phrase!("maze-denial-fog"),
        }
    }

    fn clock(view: &mut View) -> Option<(&mut Tick, u32)> {
        view.progress.outcome.is_none().then_some((&mut view.now, TICKS_PER_SECOND))
    }

    fn languages() -> &'static Languages {
        static SHIPPED: LazyLock<Languages> = LazyLock::new(|| {
            Languages::load(
                &Content::new([gridkit_assets::built_in()]),
                MazeRace::GAME,
                &mut Report::new(),
            )
        });
        &SHIPPED
    }
}

/// What a plan comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The maze that it names.
    pub maze: MazeSummary,
    /// Its rules and options.
    pub setup: Setup,
}

/// What is played in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// The maze's name.
    pub maze: String,
    /// How to ask for its preview.
    pub choice: MazeChoice,
    /// The maze's title.
    pub title: Label,
    /// The rule set's name.
    pub rules: String,
}

/// What a server offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalog {
    /// Its mazes, in the library's order.
    pub mazes: Vec<MazeSummary>,
    /// Its rule sets.
    pub rule_sets: Vec<RuleSet>,
    /// The pictures of its mods.
    pub pictures: PictureSet,
}

/// Why the maze refuses a request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant has its message")]
pub enum MazeDenial {
    Rules(Refusal),
    Setup(SetupError),
    NoSuchMaze(Hint),
    NoSuchRules(Hint),
    MazeSize,
    Fog,
    CupLength,
}

impl From<Refusal> for MazeDenial {
    fn from(refusal: Refusal) -> Self {
        Self::Rules(refusal)
    }
}

impl From<SetupError> for MazeDenial {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}
