//! How a match reaches the screen.
//!
//! ```text
//! keys and widgets → Request → one source → GameEvent, Answer, Current → board, sound, recorder, …
//! ```
//!
//! The source is the [`LocalRulesPlugin`](crate::LocalRulesPlugin) or the
//! [`ReplayPlugin`](crate::ReplayPlugin). A game with a server has a source of its own, in
//! [`SourceSystems`], with its own requests and events.

use bevy::prelude::*;
use gridkit::Tick;
use gridkit::replay::Replayable;

use crate::dialogs::ModalCount;

/// Rules whose events and refusals can be sent as messages.
pub trait Rules: Replayable<Event: Send + Sync, Refusal: Send + Sync> {}

impl<G: Replayable<Event: Send + Sync, Refusal: Send + Sync>> Rules for G {}

pub(crate) fn plugin<G: Rules>(app: &mut App) {
    const {
        assert!(
            G::TICKS_PER_SECOND > 0,
            "the shell ticks by the clock, so it needs a rate above 0"
        );
    };
    let set_timestep = |speed: Res<PlaySpeed>, mut time: ResMut<Time<Fixed>>| {
        time.set_timestep_hz(f64::from(G::TICKS_PER_SECOND) * f64::from(speed.rate()));
    };
    let is_running =
        |speed: Res<PlaySpeed>, modals: Res<ModalCount>| !speed.is_paused && !modals.is_any_open();
    app.add_message::<GameEvent<G>>()
        .init_resource::<PlaySpeed>()
        .add_systems(PreUpdate, set_timestep.after(SourceSystems))
        .configure_sets(FixedUpdate, SourceSystems.run_if(is_running));
}

/// The source's systems. In `PreUpdate` they take requests. In `FixedUpdate` they tick, unless the
/// match is paused or a dialog covers it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SourceSystems;

/// Asks the rules to carry out a command.
#[derive(Message)]
pub struct Request<G: Rules>(pub G::Command);

/// What came of a [`Request`].
#[derive(Message)]
pub enum Answer<G: Rules> {
    /// It was carried out after this tick.
    Applied(G::Command, Tick),
    /// The rules forbade it.
    Refused(G::Refusal),
}

/// Something that happened in the match.
#[derive(Message)]
pub struct GameEvent<G: Rules>(pub G::Event);

/// [`Current`] is another match, or a replay has jumped in time.
#[derive(Event)]
pub struct MatchBegan;

/// The match as it is now. Only the source changes it. Remove it to end the match.
#[derive(Resource, Deref)]
pub struct Current<G: Rules> {
    #[deref]
    pub(crate) game: G,
    takes_requests: bool,
}

impl<G: Rules> Current<G> {
    /// Whether the player can act in it, or only watch.
    pub fn takes_requests(&self) -> bool {
        self.takes_requests
    }

    /// For a game's own source: the same match has moved on.
    pub fn follow(&mut self, game: &G) {
        self.game.clone_from(game);
    }

    /// For a game's own source: shows another match, and triggers [`MatchBegan`].
    pub fn replace(game: G, takes_requests: bool) -> impl Command {
        move |world: &mut World| {
            world.resource_mut::<Messages<GameEvent<G>>>().clear();
            world.insert_resource(Self { game, takes_requests });
            world.trigger(MatchBegan);
        }
    }
}

/// How fast ticks come. It never changes the outcome of a match.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct PlaySpeed {
    /// Each step doubles the speed, up to [`PlaySpeed::FASTEST`].
    pub step: u8,
    /// Whether time stands still. Requests are still carried out.
    pub is_paused: bool,
}

impl PlaySpeed {
    /// The last step.
    pub const FASTEST: u8 = 4;

    /// How many seconds of the match pass in one of the player's, while it runs.
    pub fn rate(self) -> u8 {
        1 << self.step.min(Self::FASTEST)
    }
}
