//! Whom the view follows.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_rules::{Outcome, PlayerId, SeenPlayer, View};

use super::actors::{Actor, ActorId};
use crate::window::source::Session;

/// The tiles that are shown around several players at one computer.
const MARGIN: f32 = 7.0;

/// The players at this computer, unless they are out for good and someone else is still running.
fn followed(session: &Session, view: &View) -> Vec<PlayerId> {
    let rules = &view.setup.rules;
    let is_in = |me: &&SeenPlayer| {
        me.player.is_alive() || me.player.is_dead() && (rules.coop || rules.respawn_after.is_some())
    };
    let own: Vec<PlayerId> = session.figures().filter(is_in).map(|me| me.player.id).collect();
    let other = view.players.iter().find(|seen| seen.pos.is_some() && seen.player.is_alive());
    match view.progress.outcome {
        Some(Outcome::Won(id)) => vec![id],
        _ if own.is_empty() => Vec::from_iter(other.or(session.me()).map(|seen| seen.player.id)),
        _ => own,
    }
}

pub(super) fn follow(
    session: Res<Session>,
    actors: Query<(&Actor, &Glide)>,
    mut board: ResMut<BoardView>,
) {
    let Some(view) = session.view() else { return };
    let ids = followed(&session, view);
    let is_followed = |actor: &Actor| matches!(actor.who, ActorId::Player(id) if ids.contains(&id));
    let points = actors.iter().filter(|found| is_followed(found.0)).map(|found| found.1.point());
    let Some(bounds) =
        points.map(|point| Rect::from_corners(point, point)).reduce(|one, other| one.union(other))
    else {
        return;
    };
    board.follow = Some(bounds.center());

    let is_running = view.progress.outcome.is_none() && session.me().is_some();
    let fog =
        view.setup.rules.fog_radius.filter(|_| is_running).map(|radius| f32::from(radius) + 1.0);
    let size = Vec2::new(view.tiles.size().cols().into(), view.tiles.size().rows().into());
    let fits = (board.area().size() / size).min_element() >= 16.0;
    // In steps, so that the pictures are not drawn anew at every move.
    let spread = (bounds.half_size().max_element() / 3.0).ceil() * 3.0;
    board.close_up = fog.or((ids.len() > 1 && !fits).then_some(MARGIN)).map(|reach| reach + spread);
}
