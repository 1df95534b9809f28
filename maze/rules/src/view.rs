//! What one client knows of a game, and how that changes.

use std::sync::Arc;

use gridkit::{Dir, EntityId, Grid, Pos, Size, Tick};
use serde::{Deserialize, Serialize};

use crate::check::{self, KnownState};
use crate::movement::Ground;
use crate::{
    Action, Effect, Guard, GuardKind, Layout, Life, Marker, Outcome, Player, PlayerId, Post,
    Progress, Refusal, Setup, Tile, Wiring,
};

/// A player in a view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenPlayer {
    /// Where they are, unless fog hides them.
    pub pos: Option<Pos>,
    /// The rest.
    pub player: Player,
}

/// A guard in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenGuard {
    /// Which one.
    pub id: EntityId,
    /// Where it is.
    pub pos: Pos,
    /// What it is about to do.
    pub guard: Guard,
}

/// A game as one player, or a spectator, may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The game's clock when this was taken.
    pub now: Tick,
    /// The game's terms.
    pub setup: Arc<Setup>,
    /// What the tiles mean.
    pub layout: Arc<Layout>,
    /// In fog, only the links of which both ends have been seen, and no posts.
    pub wiring: Arc<Wiring>,
    /// How far it has got.
    pub progress: Progress,
    /// Each tile as it was last seen; `None` if it never was.
    pub tiles: Grid<Option<Tile>>,
    /// Every player, by seat.
    pub players: Vec<SeenPlayer>,
    /// The guards in sight.
    pub guards: Vec<SeenGuard>,
    /// The boxes, traps and lures in sight, and all pings.
    pub markers: Vec<Marker>,
}

/// The difference between two views of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ViewChange {
    now: Tick,
    progress: Option<Progress>,
    tiles: Vec<(Pos, Option<Tile>)>,
    players: Vec<SeenPlayer>,
    departed: Vec<PlayerId>,
    guards: Option<Vec<SeenGuard>>,
    markers: Option<Vec<Marker>>,
    wiring: Option<Arc<Wiring>>,
}

impl View {
    /// The player with this id.
    pub fn player(&self, id: PlayerId) -> Option<&SeenPlayer> {
        self.players.iter().find(|seen| seen.player.id == id)
    }

    /// What the game would answer to an action, as far as this view can tell.
    ///
    /// # Errors
    /// The reason for which it would be refused.
    pub fn check(&self, id: PlayerId, action: Action) -> Result<Effect, Refusal> {
        check::check(self, id, action)
    }

    /// What a step in `dir` would do once the delay allows it, whichever way the player faces.
    ///
    /// # Errors
    /// What is in the way.
    pub fn check_step(&self, id: PlayerId, dir: Dir) -> Result<Effect, Refusal> {
        let (pos, player) = self.find(id).ok_or(Refusal::NotPlaying)?;
        check::step(self, pos, player, dir)
    }

    /// How long the game has run, without the countdown.
    pub fn game_time(&self) -> Tick {
        self.now - self.progress.starts_at.unwrap_or(self.now)
    }

    /// How long a player has been in the game, up to their death if that is final.
    pub fn time_in_game(&self, player: &Player) -> Tick {
        match player.life {
            Life::Dead { at, .. } if self.setup.rules.respawn_after.is_none() => {
                at - player.joined_at
            }
            Life::Finished { at, .. } => at - player.joined_at,
            _ => self.now - player.joined_at,
        }
    }

    /// How many places a player came behind the winner, once they have reached the finish.
    pub fn place(&self, player: &Player) -> Option<u8> {
        match player.life {
            Life::Finished { place, .. } => Some(place),
            _ => (self.progress.outcome == Some(Outcome::Won(player.id))).then_some(0),
        }
    }

    /// The gems that count for a player at the finish.
    pub fn gems(&self, player: &Player) -> u16 {
        self.gear(player).gems
    }

    /// How many whole delays have passed since the countdown.
    pub fn current_beat(&self) -> u64 {
        self.beat()
    }

    /// What kind a guard is of.
    pub fn kind_of(&self, guard: Guard) -> &GuardKind {
        guard.kind(&self.layout.guards, &self.setup.rules.guard)
    }

    /// Where a guard belongs, unless it roams or fog hides that.
    pub fn post_of(&self, guard: Guard) -> Option<&Post> {
        self.wiring.posts.get(usize::from(guard.post?.0))
    }

    /// The tiles on which a guard would catch a player if it looked in `dir`.
    pub fn cone(&self, seen: &SeenGuard, dir: Dir) -> Vec<Pos> {
        self.kind_of(seen.guard).cone(seen.pos, dir, |pos| self.is_opaque(pos))
    }

    /// Adds what the player `viewer` of the same game sees, for a screen that they share.
    pub fn merge(&mut self, other: &Self, viewer: PlayerId) {
        let Some(sight) = other.find(viewer).and_then(|(eye, _)| other.sight_from(eye)) else {
            return;
        };
        let changed: Vec<(Pos, Tile)> = (other.tiles.iter())
            .filter_map(|(pos, &tile)| {
                Some((pos, tile.filter(|_| self.tiles.get(pos).is_some_and(|own| *own != tile))?))
            })
            .filter(|&(pos, _)| self.tiles[pos].is_none() || sight.contains(&pos))
            .collect();
        for (pos, tile) in changed {
            self.tiles[pos] = Some(tile);
        }
        for seen in &mut self.players {
            seen.pos = seen.pos.or_else(|| other.player(seen.player.id)?.pos);
            if let Some(own) = other.player(viewer).filter(|_| seen.player.id == viewer) {
                seen.player.clone_from(&own.player);
            }
        }
        let guards =
            other.guards.iter().filter(|seen| self.guards.iter().all(|own| own.id != seen.id));
        self.guards.extend(guards.copied().collect::<Vec<_>>());
        let markers = other.markers.iter().filter(|marker| !self.markers.contains(marker));
        self.markers.extend(markers.copied().collect::<Vec<_>>());
    }

    /// What turns this view into `new`, or `None` if only the clock differs.
    pub fn change_to(&self, new: &Self) -> Option<ViewChange> {
        let mut change = ViewChange {
            now: new.now,
            progress: (new.progress != self.progress).then_some(new.progress),
            tiles: Vec::new(),
            players: new
                .players
                .iter()
                .filter(|seen| !self.players.contains(seen))
                .cloned()
                .collect(),
            departed: self
                .players
                .iter()
                .map(|seen| seen.player.id)
                .filter(|&id| new.player(id).is_none())
                .collect(),
            guards: (new.guards != self.guards).then(|| new.guards.clone()),
            markers: (new.markers != self.markers).then(|| new.markers.clone()),
            wiring: (new.wiring != self.wiring).then(|| Arc::clone(&new.wiring)),
        };
        for (row, (old, new)) in (0..).zip(self.tiles.rows().zip(new.tiles.rows())) {
            // Without a branch, so that a whole row is compared at once.
            if old.iter().zip(new).map(|(old, new)| usize::from(old != new)).sum::<usize>() > 0 {
                let changed = (0..).zip(old.iter().zip(new)).filter(|(_, (old, new))| old != new);
                change.tiles.extend(changed.map(|(col, (_, &tile))| (Pos::new(row, col), tile)));
            }
        }
        let same = change.progress.is_none()
            && change.tiles.is_empty()
            && change.players.is_empty()
            && change.departed.is_empty()
            && change.guards.is_none()
            && change.markers.is_none()
            && change.wiring.is_none();
        (!same).then_some(change)
    }

    /// Brings this view up to date.
    pub fn apply(&mut self, change: ViewChange) {
        self.now = change.now;
        self.progress = change.progress.unwrap_or(self.progress);
        for (pos, tile) in change.tiles {
            if let Some(known) = self.tiles.get_mut(pos) {
                *known = tile;
            }
        }
        let outdated = |id| {
            change.departed.contains(&id) || change.players.iter().any(|new| new.player.id == id)
        };
        self.players.retain(|seen| !outdated(seen.player.id));
        self.players.extend(change.players);
        self.players.sort_by_key(|seen| seen.player.seat);
        if let Some(guards) = change.guards {
            self.guards = guards;
        }
        if let Some(markers) = change.markers {
            self.markers = markers;
        }
        if let Some(wiring) = change.wiring {
            self.wiring = wiring;
        }
    }
}

impl KnownState for View {
    fn now(&self) -> Tick {
        self.now
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn size(&self) -> Size {
        self.tiles.size()
    }

    fn players(&self) -> impl Iterator<Item = (Pos, &Player)> {
        self.players.iter().filter_map(|seen| Some((seen.pos?, &seen.player)))
    }
}

impl Ground for View {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn wiring(&self) -> &Wiring {
        &self.wiring
    }

    fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos).copied().flatten().unwrap_or(Tile::WALL)
    }

    fn is_occupied(&self, pos: Pos) -> bool {
        self.has_player(pos) || self.guards.iter().any(|seen| seen.pos == pos)
    }
}
