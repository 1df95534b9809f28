//! The list of a game's replays, and the viewer that plays one.

mod list;
mod viewer;

use std::marker::PhantomData;

use bevy::prelude::*;

pub use list::Replays;
pub use viewer::Viewer;

use crate::flow::{self, Rules};

/// The Replays screen, and the [source](crate::flow) that plays one of them. A game
/// with several kinds of match adds one for each, and they share the screen.
pub struct ReplayPlugin<G>(PhantomData<G>);

impl<G> Default for ReplayPlugin<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G: Rules> Plugin for ReplayPlugin<G> {
    fn build(&self, app: &mut App) {
        app.add_plugins((flow::plugin::<G>, list::plugin::<G>, viewer::plugin::<G>));
    }
}
