//! Where the keys of the dead, the departed and the idle fall.

use gridkit::Pos;
use gridkit::path::DistanceField;

use super::{Event, Game};
use crate::check::KnownState;
use crate::{PlayerId, Tile};

impl Game {
    /// Puts a player's keys on the nearest free floor that another living player can walk to.
    pub(super) fn drop_keys(&mut self, player: PlayerId) {
        let set = &self.layout.tiles;
        let keys = self.find(player).map(|(pos, state)| (pos, state.items.keys(set).count()));
        let Some((pos, keys)) = keys.filter(|found| found.1 > 0) else { return };
        let reach_of = |sources: Vec<Pos>| {
            DistanceField::new(self.tiles.size(), sources.iter().copied(), |pos| {
                set.is_free(self.tiles[pos]) || sources.contains(&pos)
            })
        };
        let others = |present: bool| {
            let living = self.players().filter(|(_, other)| other.id != player && other.is_alive());
            living.filter(|(_, other)| other.is_present() == present).map(|found| found.0).collect()
        };
        // In order of preference: for those playing, for those who may come back, for a newcomer.
        let homes = self.racers.iter().map(|(_, _, racer)| racer.home.pos).collect();
        let reaches = [reach_of(others(true)), reach_of(others(false)), reach_of(homes)];

        let around =
            DistanceField::new(self.tiles.size(), [pos], |pos| !set.is_wall(self.tiles[pos]));
        let is_taken = |pos: Pos| {
            self.has_guard(pos) || self.players().any(|(at, other)| at == pos && other.is_alive())
        };
        let mut tiles: Vec<Pos> =
            self.tiles.find(Tile::FLOOR).filter(|&pos| !is_taken(pos)).collect();
        tiles.sort_by_cached_key(|&tile| {
            let preference = reaches.iter().position(|reach| reach.get(tile).is_some());
            (preference.unwrap_or(reaches.len()), around.get(tile).unwrap_or(u32::MAX))
        });
        tiles.truncate(keys);
        self.emit(Event::KeysDropped { player, tiles });
    }
}
