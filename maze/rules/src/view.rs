//! What one client knows of a game, and how that changes.

use gridkit::{Dir, EntityId, Grid, Pos, Tick};
use serde::{Deserialize, Serialize};

use crate::check::{self, KnownState};
use crate::{Action, Effect, Guard, Life, Player, PlayerId, Progress, Refusal, Setup, Tile};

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
    pub setup: Setup,
    /// How far it has got.
    pub progress: Progress,
    /// Each tile as it was last seen; `None` if it never was.
    pub tiles: Grid<Option<Tile>>,
    /// Every player, by seat.
    pub players: Vec<SeenPlayer>,
    /// The guards in sight.
    pub guards: Vec<SeenGuard>,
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
            _ => self.now - player.joined_at,
        }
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
            && change.guards.is_none();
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

    fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos).copied().flatten().unwrap_or(Tile::Wall)
    }

    fn find(&self, id: PlayerId) -> Option<(Pos, &Player)> {
        self.player(id).and_then(|seen| Some((seen.pos?, &seen.player)))
    }

    fn occupant(&self, pos: Pos) -> Option<&Player> {
        let here = self.players.iter().filter(|seen| seen.pos == Some(pos));
        here.map(|seen| &seen.player).find(|player| player.is_present())
    }
}
