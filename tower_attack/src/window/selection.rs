//! What the player has picked or is aiming.

use bevy::prelude::*;
use gridkit::Pos;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Command, Event, Side};

use super::shown::{Events, Match, Replies, Shown};
use crate::tool::Tool;

pub fn plugin(app: &mut App) {
    let is_not_aiming = |selection: Res<Selection>| selection.aiming.is_none();
    app.init_resource::<Selection>()
        .add_observer(reset)
        .add_systems(Update, follow_the_game)
        .configure_sets(FixedUpdate, SourceSystems.run_if(is_not_aiming));
}

#[derive(Resource, Default)]
pub struct Selection {
    /// Whose orders the top of the screen offers. In versus the player switches.
    pub side: Side,
    pub wave: usize,
    pub kind: usize,
    /// A place in the wave. With none, orders are about the last.
    pub slot: Option<usize>,
    /// What is being aimed, and the tile.
    pub aiming: Option<(Tool, Pos)>,
    /// The aim is the hint's, so a mouse that moves leaves it alone.
    pub is_prompted: bool,
    pub shows_ranges: bool,
}

impl Selection {
    pub fn aim(&mut self, aiming: Option<(Tool, Pos)>) {
        (self.aiming, self.is_prompted) = (aiming, false);
    }
}

fn reset(
    _: On<MatchBegan>,
    mut selection: ResMut<Selection>,
    shown: Shown,
    mut speed: ResMut<PlaySpeed>,
) {
    let side = if let Some(Match::Siege(game)) = shown.get() {
        // A save in mid-release waits for its player.
        speed.is_paused |= shown.takes_requests() && game.is_running();
        game.side()
    } else {
        Side::Defender
    };
    *selection = Selection { side, ..default() };
}

pub fn follow_the_game(
    shown: Shown,
    (mut replies, mut events): (Replies, Events),
    mut selection: ResMut<Selection>,
    mut speed: ResMut<PlaySpeed>,
) {
    let Some(shown) = shown.get() else { return };
    for command in replies.read(shown).into_iter().flatten() {
        match command {
            Command::Enlist { wave, kind } => {
                (selection.wave, selection.kind, selection.slot) = (wave, kind, None);
            }
            Command::Reorder { to, .. } => selection.slot = Some(to),
            // The hint may have prompted for the next one already.
            Command::Use { .. } | Command::Counter { .. } | Command::Waypoint(_) => {
                selection.aiming.take_if(|(tool, at)| tool.command(*at) == command);
            }
            Command::Release | Command::EndTurn(_) => {
                selection.aiming.take_if(|aim| aim.0.builds());
                speed.is_paused = false;
            }
            _ => {}
        }
    }
    for (_, event) in events.read(shown) {
        match event {
            Event::Released => _ = selection.aiming.take_if(|aim| aim.0.builds()),
            Event::ReleaseOver | Event::Ended(_) => {
                (selection.slot, selection.aiming) = (None, None);
            }
            _ => {}
        }
    }
}
