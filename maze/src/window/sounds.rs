//! What a race sounds like.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_rules::{News, Outcome, seconds};

use super::source::{GameEvent, Session};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (sound_events, sound_steps_and_countdown));
}

fn sound_events(
    mut events: MessageReader<GameEvent>,
    session: If<Res<Session>>,
    mut sounds: MessageWriter<Sound>,
) {
    let me = session.me().map(|me| me.player.id);
    let ids = events.read().filter_map(|event| match *event {
        GameEvent::News(News::Began) => Some("start"),
        GameEvent::News(News::KeyTaken(_)) => Some("key"),
        GameEvent::News(News::GateOpened(_)) => Some("gate"),
        GameEvent::News(News::Died(..)) => Some("fall"),
        GameEvent::News(News::Respawned(_)) => Some("revive"),
        GameEvent::News(News::Ended(Outcome::Won(id))) if me.is_none_or(|me| me == id) => {
            Some("win")
        }
        GameEvent::News(News::Ended(_)) => Some("lose"),
        GameEvent::ActionDenied(_, maze_net::Denial::Rules(_)) => Some("denied"),
        GameEvent::Chat(from, _) if Some(from) != session.client.id() => Some("chat"),
        _ => None,
    });
    sounds.write_batch(ids.map(Sound));
}

/// `last` has the player's steps, and the seconds of the countdown, in the frame before.
fn sound_steps_and_countdown(
    session: If<Res<Session>>,
    mut sounds: MessageWriter<Sound>,
    mut last: Local<(u32, Option<u32>)>,
) {
    let countdown = session.client.view().and_then(|view| {
        let start = view.progress.starts_at.filter(|&start| start > view.now)?;
        Some(seconds(start - view.now).ceil() as u32)
    });
    let steps = session.me().map_or(0, |me| me.player.steps);
    let before = std::mem::replace(&mut *last, (steps, countdown));
    sounds.write_batch((steps > before.0).then_some(Sound("step")));
    sounds.write_batch(countdown.filter(|_| countdown != before.1).map(|_| Sound("count")));
}
