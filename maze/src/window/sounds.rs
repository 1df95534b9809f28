//! What a race sounds like.

use bevy::prelude::*;
use gridkit_bevy::Sound;
use maze_rules::{News, Outcome, seconds};

use super::session::Session;

/// The player's steps, and the seconds of the countdown, in the last frame.
type Heard = (u32, Option<u32>);

pub fn listen(
    session: If<Res<Session>>,
    mut sounds: MessageWriter<Sound>,
    mut heard: Local<Heard>,
) {
    let me = session.me().map(|me| &me.player);
    let of_news = session.news.iter().filter_map(|news| match *news {
        News::Began => Some("start"),
        News::KeyTaken(_) => Some("key"),
        News::GateOpened(_) => Some("gate"),
        News::Died(..) => Some("fall"),
        News::Respawned(_) => Some("revive"),
        News::Ended(Outcome::Won(id)) if me.is_none_or(|me| me.id == id) => Some("win"),
        News::Ended(_) => Some("lose"),
        _ => None,
    });
    let countdown = session.client.view().and_then(|view| {
        let start = view.progress.starts_at.filter(|&start| start > view.now)?;
        Some(seconds(start - view.now).ceil() as u32)
    });
    let steps = me.map_or(0, |me| me.steps);
    let before = std::mem::replace(&mut *heard, (steps, countdown));
    let others = [
        ("step", steps > before.0),
        ("count", countdown.is_some() && countdown != before.1),
        ("denied", !session.refusals.is_empty()),
        ("chat", session.has_heard_chat),
    ];
    sounds.write_batch(
        of_news.chain(others.into_iter().filter(|sound| sound.1).map(|sound| sound.0)).map(Sound),
    );
}
