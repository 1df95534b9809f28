//! What a match sounds like.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Command, Event, TICKS_PER_SECOND};

use super::shown::{Events, Replies, Shown};

/// The last seconds of planning are counted aloud.
const COUNTDOWN: u64 = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (play_sounds, count_down));
}

fn play_sounds(
    shown: Shown,
    (mut replies, mut events): (Replies, Events),
    mut sounds: MessageWriter<Sound>,
) {
    let Some(shown) = shown.get() else { return };
    let of_orders = replies.read(shown).into_iter().filter_map(|reply| match reply {
        Err(_) => Some("denied"),
        Ok(Command::Enlist { .. } | Command::Dismiss { .. }) => Some("coin"),
        Ok(_) => None,
    });
    let of_events = events.read(shown).into_iter().filter_map(|(_, event)| match event {
        Event::Released => Some("start"),
        Event::Fired { .. } => Some("shot"),
        Event::Died { .. } => Some("slain"),
        Event::Arrived { damage: 0, .. } | Event::Sold { .. } => Some("coin"),
        Event::Arrived { .. } | Event::Struck { .. } => Some("strike"),
        Event::Fell { .. } | Event::WallFell(_) | Event::Burst { .. } => Some("crash"),
        Event::Used { .. } => Some("spell"),
        Event::WaypointSet(_) => Some("flag"),
        Event::Built { .. } | Event::WallLaid(_) | Event::Upgraded(_) => Some("build"),
        Event::Ended(_) => Some(if shown.has_won() { "win" } else { "lose" }),
        Event::ReleaseOver => shown.versus().map(|_| "news"),
        Event::TurnOver => None,
    });
    sounds.write_batch(of_events.chain(of_orders).map(Sound));
}

fn count_down(shown: Shown, mut sounds: MessageWriter<Sound>, mut last: Local<Option<u64>>) {
    let left = shown.get().and_then(|shown| shown.versus()?.0.time_left());
    let seconds = left.map(|left| left.0.div_ceil(TICKS_PER_SECOND.into()));
    if std::mem::replace(&mut *last, seconds) != seconds
        && seconds.is_some_and(|seconds| seconds <= COUNTDOWN)
    {
        sounds.write(Sound("count"));
    }
}
