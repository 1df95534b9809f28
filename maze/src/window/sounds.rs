//! What a race sounds like.

use bevy::prelude::*;
use gridkit::{Grid, Pos};
use gridkit_shell::prelude::*;
use maze_net::GameId;
use maze_rules::{Marker, MarkerKind, News, Outcome, SOUNDS, SeenPlayer, Tile, View, seconds};

use super::source::{GameEvent, Session};

/// How near spikes must be to be heard.
const EARSHOT: u32 = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (sound_board, sound_events, sound_countdown).chain());
}

fn named(id: Option<&String>) -> Option<&'static str> {
    SOUNDS.into_iter().find(|known| Some(*known) == id.map(String::as_str))
}

fn sound_events(
    mut events: MessageReader<GameEvent>,
    session: If<Res<Session>>,
    mut sounds: MessageWriter<Sound>,
) {
    let Some(view) = session.view() else {
        let is_chat = |event: &&GameEvent| matches!(event, GameEvent::Chat(from, _) if session.local_index(*from).is_none());
        sounds.write_batch(events.read().filter(is_chat).map(|_| Sound("chat")));
        return;
    };
    let ids = events.read().filter_map(|event| match *event {
        GameEvent::News(News::Began) => Some("start"),
        GameEvent::News(News::Died(..) | News::Caught(_)) => Some("fall"),
        GameEvent::News(News::Respawned(_) | News::Freed(..)) => Some("revive"),
        GameEvent::News(News::Gave(..)) => Some("key"),
        GameEvent::News(News::Trapped(_)) => Some("snap"),
        GameEvent::News(News::Finished(..)) => Some("flag"),
        GameEvent::News(News::Used(_, index)) => {
            named(view.setup.rules.pickups.get(usize::from(index))?.sound.as_ref())
        }
        GameEvent::News(News::Ended(Outcome::Won(_) | Outcome::Escaped))
            if session.me().is_none() || session.has_won() =>
        {
            Some("win")
        }
        GameEvent::News(News::Ended(_)) => Some("lose"),
        GameEvent::ActionDenied(_, _, maze_net::Denial::Game(maze_net::MazeDenial::Rules(_))) => {
            Some("denied")
        }
        GameEvent::Chat(from, _) if session.local_index(from).is_none() => Some("chat"),
        _ => None,
    });
    sounds.write_batch(ids.map(Sound));
}

/// The board in the frame before.
struct Heard {
    round: (GameId, u32),
    beat: u64,
    tiles: Grid<Option<Tile>>,
    figures: Vec<SeenPlayer>,
    markers: Vec<Marker>,
}

/// Tiles sound when they change, and under the feet of the players at this computer.
fn sound_board(
    session: If<Res<Session>>,
    mut sounds: MessageWriter<Sound>,
    mut last: Local<Option<Heard>>,
) {
    let Some((room, view)) = session.client.room().zip(session.view()) else { return *last = None };
    let (round, beat, figures) =
        ((room.id, room.round), view.current_beat(), session.figures().cloned().collect());
    let now =
        Heard { round, beat, tiles: view.tiles.clone(), figures, markers: view.markers.clone() };
    if let Some(before) = last.take().filter(|before| before.round == round) {
        let changes =
            (before.tiles != now.tiles).then(|| before.tiles.tiles().iter().zip(now.tiles.tiles()));
        let mut ids: Vec<&str> = changes
            .into_iter()
            .flatten()
            .filter_map(|(old, new)| of_change(view, (*old)?, (*new)?))
            .collect();
        for (old, new) in before.figures.iter().zip(&now.figures) {
            ids.extend(of_player(view, old, new));
            ids.extend(
                new.pos
                    .filter(|_| beat != before.beat)
                    .and_then(|pos| of_spikes(view, pos, before.beat)),
            );
        }
        let is_new_ping = |marker: &Marker| {
            matches!(marker.kind, MarkerKind::Ping(_)) && !before.markers.contains(marker)
        };
        ids.extend(now.markers.iter().any(is_new_ping).then_some("ping"));
        sounds.write_batch(ids.into_iter().map(Sound));
    }
    *last = Some(now);
}

fn of_kind(view: &View, tile: Tile) -> Option<&'static str> {
    named(view.layout.tiles.kind(tile).sound.as_ref())
}

fn of_change(view: &View, old: Tile, new: Tile) -> Option<&'static str> {
    match old.load() {
        _ if old == new => None,
        Some(load) if new.load().is_none() => of_kind(view, load),
        _ if old.kind() != new.kind() || old.is_on() != new.is_on() => of_kind(view, old),
        _ => None,
    }
}

fn of_player(view: &View, old: &SeenPlayer, new: &SeenPlayer) -> Option<&'static str> {
    let (from, to) = old.pos.zip(new.pos).filter(|_| new.player.steps > old.player.steps)?;
    let tile = (*view.tiles.get(to)?)?;
    let traits = view.layout.tiles.traits(tile);
    let is_silent = traits.door
        || traits.plate
        || traits.deadly != 0
        || traits.item && old.player.items == new.player.items
        || traits.checkpoint && old.player.checkpoint == new.player.checkpoint;
    let teleporter = view
        .wiring
        .sources(to)
        .find(|source| source.manhattan(from) == 1 && from.manhattan(to) > 1);
    if old.player.pickup.is_none() && new.player.pickup.is_some() {
        Some("box")
    } else if let Some(tile) = teleporter.and_then(|source| *view.tiles.get(source)?) {
        of_kind(view, tile)
    } else {
        of_kind(view, tile).filter(|_| !is_silent).or(Some("step"))
    }
}

fn of_spikes(view: &View, pos: Pos, last_beat: u64) -> Option<&'static str> {
    let rises = |tile: &Tile| {
        let traits = view.layout.tiles.traits(*tile);
        traits.is_deadly_on(view.current_beat()) && !traits.is_deadly_on(last_beat)
    };
    of_kind(view, pos.disc(EARSHOT).filter_map(|at| *view.tiles.get(at)?).find(rises)?)
}

/// `last` has the seconds of the countdown in the frame before.
fn sound_countdown(
    session: If<Res<Session>>,
    mut sounds: MessageWriter<Sound>,
    mut last: Local<Option<u32>>,
) {
    let countdown = session.view().and_then(|view| {
        let start = view.progress.starts_at.filter(|&start| start > view.now)?;
        Some(seconds(start - view.now).ceil() as u32)
    });
    let before = std::mem::replace(&mut *last, countdown);
    sounds.write_batch(countdown.filter(|_| countdown != before).map(|_| Sound("count")));
}
