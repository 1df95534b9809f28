//! Who may see what.

use std::collections::BTreeSet;
use std::sync::Arc;

use gridkit::{Grid, Pos, line_of_sight};

use super::{Game, PlayerState};
use crate::check::KnownState;
use crate::movement::Ground;
use crate::{Marker, MarkerKind, PlayerId, SeenGuard, SeenPlayer, View, Wiring};

impl Game {
    /// The game as `viewer` may know it. In fog, anyone who is not a player of this game sees what
    /// the players have seen. The end lifts the fog.
    pub fn view(&self, viewer: PlayerId) -> View {
        let radius = self.setup.rules.fog_radius.filter(|_| self.progress.outcome.is_none());
        let is_player = self.entity(viewer).is_some();
        let eyes =
            || self.racers.iter().filter(|(_, _, racer)| !is_player || racer.player.id == viewer);
        let sights: Option<Vec<_>> = radius.map(|radius| {
            eyes().map(|(_, pos, racer)| self.sight_of(racer, pos, radius)).collect()
        });
        let sees = |pos: Pos| {
            sights
                .as_ref()
                .is_none_or(|sights| sights.iter().any(|sight| sight.binary_search(&pos).is_ok()))
        };

        let memories = || eyes().filter_map(|(_, _, racer)| racer.memory.as_ref());
        let tiles = match memories().next() {
            _ if radius.is_none() => self.tiles.map(|&tile| Some(tile)),
            Some(own) if is_player => own.clone(),
            // Several memories may disagree, so a spectator is told how things are now.
            _ => Grid::from_fn(self.tiles.size(), |pos| {
                memories().find_map(|memory| memory[pos]).map(|_| self.tiles[pos])
            }),
        };
        let mut players: Vec<SeenPlayer> = self
            .players()
            .map(|(pos, player)| {
                let is_secret = radius.is_some() && player.id != viewer;
                let player = if is_secret { player.without_places() } else { player.clone() };
                SeenPlayer { pos: sees(pos).then_some(pos), player }
            })
            .collect();
        players.sort_by_key(|seen| seen.player.seat);
        let guards = (self.guards.iter())
            .filter(|&(_, pos, _)| sees(pos))
            .map(|(id, pos, guard_state)| SeenGuard { id, pos, guard: guard_state.guard })
            .collect();
        let is_shown =
            |marker: &&Marker| matches!(marker.kind, MarkerKind::Ping(_)) || sees(marker.pos);
        let markers = self.markers.iter().filter(is_shown).copied().collect();
        let wiring = if radius.is_none() || *self.wiring == Wiring::default() {
            Arc::clone(&self.wiring)
        } else {
            let is_known = |link: &&(Pos, Pos)| tiles[link.0].is_some() && tiles[link.1].is_some();
            let links = self.wiring.links.iter().filter(is_known).copied().collect();
            Arc::new(Wiring { links, posts: Vec::new() })
        };
        View {
            now: self.now,
            setup: Arc::clone(&self.setup),
            layout: Arc::clone(&self.layout),
            wiring,
            progress: self.progress,
            tiles,
            players,
            guards,
            markers,
        }
    }

    /// Working this out for every view would take half of a busy server's time.
    fn sight_of(&self, racer: &PlayerState, eye: Pos, radius: u8) -> Arc<[Pos]> {
        match &racer.sight {
            Some((from, seen)) if *from == eye => Arc::clone(seen),
            _ => sight(eye, radius, self).into_iter().collect(),
        }
    }

    pub(super) fn remember_sights(&mut self) {
        let Some(radius) = self.setup.rules.fog_radius else { return };
        for entity in self.racers.ids() {
            let Some(pos) = self.racers.pos(entity) else { continue };
            let in_sight = self.sight_of(&self.racers[entity], pos, radius);
            self.racers[entity].sight = Some((pos, Arc::clone(&in_sight)));
            if let PlayerState { memory: Some(memory), .. } = &mut self.racers[entity] {
                for &pos in &*in_sight {
                    if let Some(known) = memory.get_mut(pos) {
                        *known = Some(self.tiles[pos]);
                    }
                }
            }
        }
    }
}

/// The tiles seen from `eye`: open ones in a straight line, and the walls and gates that touch
/// those, so that a corridor shows its sides.
pub(crate) fn sight(eye: Pos, radius: u8, ground: &impl Ground) -> BTreeSet<Pos> {
    // A crate hides from a guard, but a player must see where it can be pushed.
    let opaque = |pos: Pos| ground.is_opaque(pos) && ground.tile(pos).load().is_none();
    let block = |centre: Pos| {
        (-1..=1).flat_map(move |row| (-1..=1).map(move |col| centre.offset(row, col)))
    };
    eye.disc(radius.into())
        .filter(|&pos| !opaque(pos) && line_of_sight(eye, pos, opaque))
        .flat_map(|open| block(open).filter(move |&pos| pos == open || opaque(pos)))
        .collect()
}

impl View {
    /// The tiles that a player at `eye` has in sight now, or `None` if nothing is hidden.
    pub fn sight_from(&self, eye: Pos) -> Option<BTreeSet<Pos>> {
        let radius = self.setup.rules.fog_radius.filter(|_| self.progress.outcome.is_none())?;
        Some(sight(eye, radius, self))
    }
}
