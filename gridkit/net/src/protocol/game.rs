//! What a game adds to the protocol.

use std::fmt::Debug;
use std::sync::LazyLock;

use gridkit::content::Content;
use gridkit::text::Report;
use gridkit::{BotSkill, Phrase, PlayerName, Tick};
use gridkit_host::Languages;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A value that can be sent and compared. Every type with these traits is one.
pub trait Wire: Clone + Debug + Eq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Debug + Eq + Serialize + DeserializeOwned + Send + Sync + 'static> Wire for T {}

/// What a player of `G` is called.
pub type Name<G> = PlayerName<<G as Protocol>::Skill>;

/// A game's own messages. Implement it for a type without fields, and use `()` for what the game
/// does not have. Messages are in postcard, which has no room for fields that may be missing.
pub trait Protocol: Clone + Debug + Eq + Send + Sync + 'static {
    /// The name under which its servers are announced: at most 12 letters.
    const GAME: &str;
    /// Raise it with any change to a type that crosses the wire.
    const VERSION: u32;
    /// The UDP port used when none is given.
    const DEFAULT_PORT: u16;
    /// In the order in which they are filled.
    const SEATS: &[Self::Seat];
    /// A round starts only with so many seats taken.
    const MIN_PLAYERS: usize = 1;

    /// A place in a game.
    type Seat: Wire + Copy;
    /// How well a bot plays: [`NoBots`](gridkit::NoBots) if there are none.
    type Skill: Wire + BotSkill;
    /// What a game's owner chooses.
    type Plan: Wire;
    /// What a plan comes to on the server, for those in the room.
    type Terms: Wire;
    /// What the list of games says of one.
    type Listing: Wire;
    /// What a server offers.
    type Catalog: Wire;
    /// A question that needs no round.
    type Query: Wire;
    /// Its answer.
    type Report: Wire;
    /// What a player does in a round.
    type Action: Wire;
    /// What an action did.
    type Effect: Wire;
    /// Something that happened in a round.
    type News: Wire;
    /// Why the game refuses a request.
    type Denial: Wire;
    /// A round as one client may know it.
    type View: Debug + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// The difference between two views.
    type Change: Debug + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Brings a view up to date.
    fn apply(view: &mut Self::View, change: Self::Change);

    /// A denial in words.
    fn explain(denial: &Self::Denial) -> Phrase;

    /// A view's clock and its ticks a second, if a client should run it on between updates.
    fn clock(_view: &mut Self::View) -> Option<(&mut Tick, u32)> {
        None
    }

    /// The shipped languages, for what no mod and no setting may change. By default they have only
    /// this library's words.
    fn languages() -> &'static Languages {
        static LIBRARY: LazyLock<Languages> =
            LazyLock::new(|| Languages::load(&Content::new([]), "", &mut Report::new()));
        &LIBRARY
    }

    /// The words that scripts read and files store.
    fn in_english(phrase: impl Into<Phrase>) -> String {
        Self::languages().english().format(&phrase.into())
    }
}
