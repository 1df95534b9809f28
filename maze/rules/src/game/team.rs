//! What friends do for each other in co-op.

use gridkit::{Pos, Tick};

use super::{Event, Game};
use crate::check::KnownState;
use crate::{Marker, MarkerKind, PlayerId, TICKS_PER_SECOND};

/// How long a ping is shown.
const PING: Tick = Tick(5 * TICKS_PER_SECOND as u64);

impl Game {
    pub(super) fn give(&mut self, player: PlayerId, to: PlayerId) {
        let key = self.player(player).and_then(|state| state.items.keys(&self.layout.tiles).next());
        if let Some(key) = key {
            self.emit(Event::Gave { player, to, key });
        }
    }

    /// Each player has one ping at a time.
    pub(super) fn ping(&mut self, player: PlayerId, pos: Pos) {
        let kind = MarkerKind::Ping(player);
        if let Some(&old) = self.markers.iter().find(|marker| marker.kind == kind) {
            self.emit(Event::Unmarked(old));
        }
        self.emit(Event::Marked(Marker { pos, kind, until: Some(self.now + PING) }));
    }

    /// Frees whoever is held on or next to a friend's tile. Someone who has only just been freed
    /// must move first, or two could free each other for ever under a sentry's eye.
    pub(super) fn free_the_held(&mut self) {
        if !self.setup.rules.coop || self.progress.outcome.is_some() {
            return;
        }
        for player in self.player_ids() {
            let Some((pos, _)) = self.find(player).filter(|found| found.1.is_dead()) else {
                continue;
            };
            let friend = self.players().find(|(at, other)| {
                other.is_present() && at.manhattan(pos) <= 1 && self.now >= other.safe_until
            });
            if let Some(by) = friend.map(|found| found.1.id) {
                self.emit(Event::Freed { player, by });
            }
        }
    }
}
