//! What a siege sounds like.

use bevy::prelude::*;
use gridkit_bevy::Sound;
use tower_attack_rules::{Command, Event, Outcome};

use super::siege::Siege;

pub fn listen(mut siege: If<ResMut<Siege>>, mut sounds: MessageWriter<Sound>) {
    let of_order = siege.last_order.take().and_then(|order| match order {
        (_, false) => Some("denied"),
        (Command::Enlist { .. } | Command::Dismiss { .. }, _) => Some("coin"),
        _ => None,
    });
    let of_events = siege.events.iter().filter_map(|event| match event {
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
