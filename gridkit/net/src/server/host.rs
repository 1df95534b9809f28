//! What a game adds to the server.

use std::time::Duration;

use gridkit::PlayerId;
use gridkit_host::Archive;

use crate::protocol::{Member, Pictures, Protocol, RoomInfo};

/// A plan that has been checked against a server's content.
pub struct CheckedPlan<G: Host> {
    /// What was asked for.
    pub plan: G::Plan,
    /// What the room is told.
    pub terms: G::Terms,
    /// What a round is begun from.
    pub prepared: G::Prepared,
}

/// The server's half of a game.
pub trait Host: Protocol + Sized {
    /// What a server offers. It can be [replaced](crate::Server::offer) while the server runs.
    type Content: Clone + Send + Sync + 'static;
    /// What a plan needs from the content. It stays on the server.
    type Prepared: Send + Sync + 'static;
    /// One round.
    type Round: Round<Self>;

    /// What a client is told of the content.
    fn catalog(content: &Self::Content) -> Self::Catalog;

    /// Checks a plan.
    ///
    /// # Errors
    /// If the content does not have what it names.
    fn prepare(
        content: &Self::Content,
        plan: Self::Plan,
    ) -> Result<CheckedPlan<Self>, Self::Denial>;

    /// A game's line in the list of games.
    fn listing(room: &RoomInfo<Self>) -> Self::Listing;

    /// A round with nobody in it yet.
    fn begin(prepared: &Self::Prepared, terms: &Self::Terms, seed: u64) -> Self::Round;

    /// Answers a query. `room` is the one that the client is in, with its last round.
    ///
    /// # Errors
    /// As the game sees fit.
    fn query(
        content: &Self::Content,
        room: Option<(&RoomInfo<Self>, Option<&Self::Round>)>,
        query: Self::Query,
    ) -> Result<Self::Report, Self::Denial>;

    /// The pictures of the content's mods.
    fn pictures(_content: &Self::Content) -> Option<&Pictures> {
        None
    }

    /// A room's plan under new content. With `None` the room keeps what it has.
    fn reload(
        content: &Self::Content,
        plan: Self::Plan,
        _old: &Self::Prepared,
    ) -> Option<CheckedPlan<Self>> {
        Self::prepare(content, plan).ok()
    }

    /// Why a game's owner may not start another round without a vote, if so.
    fn refusal_to_restart() -> Option<Self::Denial> {
        None
    }

    /// How many rounds a plan's cup has. With fewer than 2 there is none.
    fn cup_length(_plan: &Self::Plan) -> u8 {
        0
    }

    /// The plan for a cup's next round.
    fn next_plan(_content: &Self::Content, plan: Self::Plan) -> Self::Plan {
        plan
    }
}

/// What a round brings a player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    /// It counts as a win.
    pub has_won: bool,
    /// For a cup.
    pub points: u32,
}

/// One round on the server, with its bots and its clock.
pub trait Round<G: Protocol>: Send + Sync + 'static {
    /// What one connection has been sent, so that only changes need follow.
    type Sent: Send + Sync;

    /// Takes in a member who has a seat, before the start or after it. `seed` is for a bot.
    ///
    /// # Errors
    /// If there is no place for them. They keep the seat for the next round.
    fn join(&mut self, member: &Member<G>, seed: u64) -> Result<(), G::Denial>;

    /// Everyone in a seat has joined. `at_once` asks for no countdown.
    fn start(&mut self, _at_once: bool) {}

    /// Someone has left, who may not have been playing.
    fn leave(&mut self, id: PlayerId);

    /// Someone has lost their connection, or has it back.
    fn set_away(&mut self, _id: PlayerId, _is_away: bool) {}

    /// Carries out what someone in the room asks, who may be a spectator.
    ///
    /// # Errors
    /// If the rules refuse it.
    fn act(&mut self, id: PlayerId, action: G::Action) -> Result<G::Effect, G::Denial>;

    /// The game's owner ends the round.
    ///
    /// # Errors
    /// If the rules refuse that.
    fn stop(&mut self, owner: PlayerId) -> Result<(), G::Denial>;

    /// Lets time pass.
    fn advance(&mut self, _elapsed: Duration) {}

    /// Whether it has ended.
    fn is_over(&self) -> bool;

    /// Whether someone takes part.
    fn is_playing(&self, id: PlayerId) -> bool;

    /// Once it is over, what it brings someone.
    fn score(&self, id: PlayerId) -> Score;

    /// Once it is over, whether it is one of a cup's rounds.
    fn counts(&self) -> bool {
        true
    }

    /// Once it is over, stores its replay.
    fn record(&mut self, _archive: &Archive) {}

    /// The news since the last call, each with its one recipient if it is private.
    fn take_news(&mut self) -> Vec<(G::News, Option<PlayerId>)> {
        Vec::new()
    }

    /// All that someone may know.
    fn view(&self, viewer: PlayerId) -> (G::View, Self::Sent);

    /// What has changed for them since `sent`, which it brings up to date.
    fn change(&self, viewer: PlayerId, sent: &mut Self::Sent) -> Option<G::Change>;
}
