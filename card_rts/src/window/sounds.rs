//! What a match sounds like.

use std::time::Instant;

use bevy::prelude::*;
use card_rts_api::Outcome;
use gridkit_bevy::Sound;

use super::session::{Battle, Session};

/// What there was in the last frame. Each thing is heard when it grows.
#[derive(Default)]
pub struct Heard {
    of_match: Option<i64>,
    counts: Vec<u64>,
    chat: Option<Instant>,
    complaint: Option<Instant>,
}

pub fn listen(
    session: If<Res<Session>>,
    mut sounds: MessageWriter<Sound>,
    mut heard: Local<Heard>,
) {
    let chat =
        session.chat.last().filter(|line| line.0.user != session.name).and_then(|line| line.1);
    let complaint = session.complaint.as_ref().map(|complaint| complaint.1);
    let Heard { of_match, counts, chat: last_chat, complaint: last_complaint } = &mut *heard;
    for (id, now, last) in [("chat", chat, last_chat), ("denied", complaint, last_complaint)] {
        sounds.write_batch((now > std::mem::replace(last, now)).then_some(Sound(id)));
    }
    let Some(battle) = &session.battle else { return };
    let (ids, now): (Vec<_>, Vec<_>) = tally(battle).into_iter().unzip();
    if of_match.replace(battle.game.id) == Some(battle.game.id) {
        let grown =
            ids.iter().zip(now.iter().zip(&*counts)).filter(|(_, (now, before))| now > before);
        sounds.write_batch(grown.map(|(id, _)| Sound(id)));
    } else if battle.game.seconds < 1.0 {
        sounds.write(Sound("start"));
    }
    *counts = now;
}

fn tally(battle: &Battle) -> [(&'static str, u64); 10] {
    let (game, outcome) =
        (&battle.game, battle.game.result.as_ref().map(|verdict| verdict.outcome));
    let latest =
        |attacks: &[card_rts_api::Attack]| attacks.last().map_or(0, |attack| attack.id + 1);
    let landed = |at_you: bool, is_held: bool| {
        let mut landings = game.landed.iter().rev();
        landings
            .find(|landing| {
                landing.at_you == at_you && (at_you && landing.blocked >= 50) == is_held
            })
            .map_or(0, |landing| landing.number)
    };
    [
        ("card", battle.pending.len() as u64),
        ("build", game.you.town.len() as u64),
        ("alarm", latest(&game.you.incoming)),
        ("start", latest(&game.opponent.incoming)),
        ("crash", landed(true, false)),
        ("blocked", landed(true, true)),
        ("strike", landed(false, false)),
        ("news", (battle.notifications.len() + game.earned.len()) as u64),
        ("win", (outcome == Some(Outcome::Won)).into()),
        ("lose", outcome.is_some_and(|outcome| outcome != Outcome::Won).into()),
    ]
}
