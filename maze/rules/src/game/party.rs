//! Boxes, and the pick-ups that they give.

use gridkit::Pos;
use gridkit::path::DistanceField;

use super::{Event, Game};
use crate::check::KnownState;
use crate::movement::Ground;
use crate::solver::open_distances;
use crate::{
    MAX_PLAYERS, Marker, MarkerKind, Movement, Pickup, PickupEffect, PlayerId, Refusal, Tile,
};

/// The most boxes on a board, and the most traps of one player.
const MAX_BOXES: usize = 64;
const MAX_TRAPS: usize = 3;

impl Game {
    pub(super) fn pickup(&self, index: u8) -> Option<&Pickup> {
        self.setup.rules.pickups.get(usize::from(index))
    }

    /// Spreads boxes over the floor, away from the starts. A race against the clock has none.
    pub(super) fn scatter_boxes(&mut self) {
        if self.setup.rules.pickups.is_empty() || self.racers.len() < 2 {
            return;
        }
        let mut tiles: Vec<Pos> = self.tiles.find(Tile::FLOOR).collect();
        self.rng.shuffle(&mut tiles);
        let steps_from = |game: &Self, sources: Vec<Pos>| {
            DistanceField::new(game.size(), sources, |pos| {
                !game.layout.tiles.is_wall(game.tiles[pos])
            })
        };
        let from_starts = steps_from(self, self.players().map(|found| found.0).collect());
        tiles.retain(|&pos| from_starts.get(pos).is_none_or(|steps| steps > 3));
        let spacing = u32::from(self.setup.rules.box_spacing);
        for _ in 0..MAX_BOXES {
            let Some(pos) = tiles.pop() else { break };
            self.emit(Event::Marked(Marker { pos, kind: MarkerKind::Box, until: None }));
            let from_box = steps_from(self, vec![pos]);
            tiles.retain(|&pos| from_box.get(pos).is_none_or(|steps| steps >= spacing));
        }
    }

    /// Takes away what has had its time, and puts back the boxes that are due.
    pub(super) fn age_markers(&mut self) {
        let now = self.now;
        while let Some(&marker) =
            self.markers.iter().find(|marker| marker.until.is_some_and(|until| now >= until))
        {
            self.emit(Event::Unmarked(marker));
        }
        while let Some(&(_, pos)) = self.restock.iter().find(|due| now >= due.0) {
            self.emit(Event::Marked(Marker { pos, kind: MarkerKind::Box, until: None }));
        }
    }

    pub(super) fn meet_markers(&mut self, player: PlayerId, pos: Pos) {
        for marker in
            self.markers.iter().filter(|marker| marker.pos == pos).copied().collect::<Vec<_>>()
        {
            let event = match marker.kind {
                MarkerKind::Box
                    if self.player(player).is_some_and(|state| state.pickup.is_none()) =>
                {
                    self.draw_pickup(player).map(|pickup| Event::PickupFound {
                        player,
                        pickup,
                        pos,
                    })
                }
                MarkerKind::Trap(pickup, owner) if owner != player => self
                    .pickup(pickup)
                    .map(|trap| Event::Trapped { player, until: self.now + trap.duration }),
                _ => None,
            };
            if let Some(event) = event {
                self.emit(Event::Unmarked(marker));
                self.emit(event);
            }
        }
    }

    /// Those who are still racing, from the leader down: by the gems that they lack, and then by
    /// how far they are from the finish if every gate were open.
    fn standings(&self) -> Vec<PlayerId> {
        let distances = open_distances(self.terrain());
        let mut racing: Vec<_> =
            self.players().filter(|(_, player)| player.is_alive() || player.is_dead()).collect();
        racing.sort_by_key(|(pos, player)| {
            (self.layout.gems.saturating_sub(self.gear(player).gems), distances[*pos])
        });
        racing.iter().map(|found| found.1.id).collect()
    }

    fn draw_pickup(&mut self, player: PlayerId) -> Option<u8> {
        let standings = self.standings();
        let place = standings.iter().position(|&id| id == player)?;
        // Whoever is last has the last odds, however few race.
        let column = (place * (MAX_PLAYERS - 1)).checked_div(standings.len() - 1).unwrap_or(0);
        let can_lure = self
            .guards
            .iter()
            .any(|(_, _, state)| self.kind_of(state.guard).movement != Movement::Turn);
        let odds: Vec<(u8, u16)> = (0..=u8::MAX)
            .zip(&self.setup.rules.pickups)
            .filter(|(_, pickup)| can_lure || !matches!(pickup.effect, PickupEffect::Lure(_)))
            .map(|(index, pickup)| (index, pickup.odds[column]))
            .collect();
        self.rng.pick_weighted(&odds).copied()
    }

    /// The nearest rival ahead who is on the board, and their tile.
    fn rival_ahead(&self, player: PlayerId) -> Option<(Pos, PlayerId)> {
        let ahead: Vec<PlayerId> =
            self.standings().into_iter().take_while(|&id| id != player).collect();
        let mut present =
            ahead.iter().rev().filter_map(|&id| self.find(id)).filter(|found| found.1.is_present());
        present.next().map(|(pos, rival)| (pos, rival.id))
    }

    pub(super) fn use_pickup(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let (pos, state) = self.find(player).ok_or(Refusal::NotPlaying)?;
        let index = state.pickup.ok_or(Refusal::NoPickup)?;
        let pickup = self.pickup(index).ok_or(Refusal::NoPickup)?;
        let until = self.now + pickup.duration;
        let effect = match pickup.effect {
            PickupEffect::Dash => Event::Dashed { player, until },
            PickupEffect::Trap => {
                Event::Marked(Marker { pos, kind: MarkerKind::Trap(index, player), until: None })
            }
            PickupEffect::Lure(_) => {
                let pos = self.rival_ahead(player).map_or(pos, |rival| rival.0);
                Event::Marked(Marker { pos, kind: MarkerKind::Lure(index), until: Some(until) })
            }
            PickupEffect::Swap => {
                // Nobody is put on lava without boots, or into a door.
                let is_calm = |pos| self.layout.tiles.is_calm(self.tile(pos));
                let rival =
                    self.rival_ahead(player).filter(|rival| is_calm(rival.0) && is_calm(pos));
                Event::Exchanged { player, other: rival.ok_or(Refusal::NoSwap)?.1 }
            }
        };
        self.emit(Event::PickupUsed { player, pickup: index });
        self.emit(effect);
        let is_own =
            |marker: &&Marker| matches!(marker.kind, MarkerKind::Trap(_, owner) if owner == player);
        if let Some(&oldest) = self.markers.iter().rev().filter(is_own).nth(MAX_TRAPS) {
            self.emit(Event::Unmarked(oldest));
        }
        Ok(())
    }
}
