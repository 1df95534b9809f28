//! What a match sounds like.

use bevy::prelude::*;
use card_rts_api::{Landing, Outcome};
use gridkit_shell::prelude::*;

use super::source::GameEvent;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds);
}

fn play_sounds(mut events: MessageReader<GameEvent>, mut sounds: MessageWriter<Sound>) {
    let ids = events.read().filter_map(|event| match event {
        GameEvent::Began { is_at_start: true } | GameEvent::Launched { at_you: false } => {
            Some("start")
        }
        GameEvent::Launched { at_you: true } => Some("alarm"),
        GameEvent::Landed(Landing { at_you: false, .. }) => Some("strike"),
        GameEvent::Landed(Landing { blocked: 50.., .. }) => Some("blocked"),
        GameEvent::Landed(_) => Some("crash"),
        GameEvent::CardPlayed | GameEvent::Picked => Some("card"),
        GameEvent::Built => Some("build"),
        GameEvent::Notified(_) | GameEvent::Earned(_) => Some("news"),
        GameEvent::Ended(Outcome::Won) => Some("win"),
        GameEvent::Ended(_) => Some("lose"),
        GameEvent::ChatHeard => Some("chat"),
        GameEvent::Refused(_) => Some("denied"),
        _ => None,
    });
    sounds.write_batch(ids.map(Sound));
}
