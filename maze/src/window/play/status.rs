//! Words for how a player stands.

use gridkit_shell::prelude::*;
use maze_rules::{Life, Player, View, seconds};

use crate::window::source::Session;

/// Why the first player has no commands to give, if that is so.
pub fn sidelined(session: &Session) -> Option<(Phrase, Color32)> {
    let view = session.view()?;
    let is_seated = session.member().is_some_and(|member| member.seat.is_some());
    Some(match session.me() {
        _ if view.progress.outcome.is_some() => (phrase!("maze-round-over"), MUTED),
        None if is_seated => (phrase!("maze-next-round"), MUTED),
        None => (phrase!("maze-watching"), MUTED),
        Some(_) if !view.progress.has_started(view.now) => (phrase!("maze-goal"), TEXT),
        Some(me) => out_of_play(view, &me.player)?,
    })
}

/// What to tell a player who is dead, held or through the finish.
pub fn out_of_play(view: &View, player: &Player) -> Option<(Phrase, Color32)> {
    let rules = &view.setup.rules;
    Some(match (player.life, rules.respawn_after) {
        (Life::Alive, _) => return None,
        (Life::Finished { place, .. }, _) => {
            (phrase!("maze-you-placed", place = u32::from(place) + 1), GOOD)
        }
        (Life::Dead { at, .. }, Some(wait)) => {
            let left = seconds(at + wait - view.now).ceil().max(1.0);
            (phrase!("maze-fell-for-now", seconds = left), DANGER)
        }
        (Life::Dead { .. }, None) if rules.coop => (phrase!("maze-you-are-held"), DANGER),
        (Life::Dead { .. }, None) => (phrase!("maze-fell"), DANGER),
    })
}
