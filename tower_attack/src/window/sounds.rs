//! What a siege sounds like.

use bevy::prelude::*;
use gridkit_shell::flow::{Answer, GameEvent};
use gridkit_shell::prelude::*;
use tower_attack_rules::{Command, Event, Game, Outcome};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds);
}

fn play_sounds(
    mut answers: MessageReader<Answer<Game>>,
    mut events: MessageReader<GameEvent<Game>>,
    mut sounds: MessageWriter<Sound>,
) {
    let of_order = answers.read().filter_map(|answer| match answer {
        Answer::Refused(_) => Some("denied"),
        Answer::Applied(Command::Enlist { .. } | Command::Dismiss { .. }, _) => Some("coin"),
        Answer::Applied(..) => None,
    });
    let of_events = events.read().filter_map(|event| match event.0 {
        Event::Released => Some("start"),
        Event::Fired { .. } => Some("shot"),
        Event::Died { .. } => Some("slain"),
        Event::Arrived { damage: 0, .. } => Some("coin"),
        Event::Arrived { .. } | Event::Struck { .. } => Some("strike"),
        Event::Fell { .. } => Some("crash"),
        Event::Used { .. } => Some("spell"),
        Event::Built { .. } => Some("build"),
        Event::Ended(Outcome::Won) => Some("win"),
        Event::Ended(Outcome::Lost) => Some("lose"),
        Event::ReleaseOver => None,
    });
    sounds.write_batch(of_events.chain(of_order).map(Sound));
}
