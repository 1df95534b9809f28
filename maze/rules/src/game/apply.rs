//! Makes events so. Nothing here decides anything.

use gridkit::{Pos, Tick};

use super::{Event, Game, GuardState, PlayerState};
use crate::check::KnownState;
use crate::{Cause, Guard, Life, Player, PlayerId, Seat, Start, Tile};

impl Game {
    pub(super) fn emit(&mut self, event: Event) {
        self.enact(&event);
        self.events.push(event);
    }

    fn enact(&mut self, event: &Event) {
        let (now, delay) = (self.now, self.setup.delay);
        match *event {
            Event::Joined { player, seat, start } => self.admit(player, seat, start),
            Event::Left { player } => {
                self.entity(player).and_then(|entity| self.racers.remove(entity));
                if self.setup.rules.respawn_after.is_some() {
                    self.veterans.remove(&player);
                }
            }
            Event::Disconnected { player } => stand(self.player_mut(player)).away = true,
            Event::Reconnected { player, pos } => self.put(player, pos).away = false,
            Event::Scheduled { at } => {
                self.progress.starts_at = Some(at);
                for entity in self.racers.ids() {
                    enter(&mut self.racers[entity], at);
                }
            }
            Event::Began => {}
            Event::Turned { player, facing } => self.active(player).facing = facing,
            Event::SetOff { player } => self.active(player).going = true,
            Event::Halted { player, .. } => self.active(player).going = false,
            Event::StepHeld { player, dir } => self.active(player).held = Some(dir),
            Event::StepCancelled { player } | Event::StepReleased { player, .. } => {
                self.active(player).held = None;
            }
            Event::Moved { player, to } => {
                self.put(player, to);
                let player = self.active(player);
                player.steps = player.steps.saturating_add(1);
                (player.moved_at, player.ready_at) = (now, now + delay);
            }
            Event::Swapped { player, other } => {
                if let Some((pos, _)) = self.find(player) {
                    self.put(other, pos);
                }
            }
            Event::KeyTaken { player, pos } => {
                self.set_tile(pos, Tile::Floor);
                self.active(player).keys += 1;
            }
            Event::GateOpened { player, pos } => {
                self.set_tile(pos, Tile::OpenGate);
                for entity in self.racers.ids() {
                    self.racers[entity].sight = None;
                }
                self.active(player).keys -= 1;
            }
            Event::KeysDropped { player, ref tiles } => {
                for &pos in tiles {
                    self.set_tile(pos, Tile::Key);
                    self.player_mut(player).keys -= 1;
                }
            }
            Event::Died { player, cause } => {
                stand(self.player_mut(player)).life = Life::Dead { at: now, cause };
                if let Cause::Player(killer) = cause {
                    self.player_mut(killer).keys +=
                        std::mem::take(&mut self.player_mut(player).keys);
                }
            }
            Event::Respawned { player, start } => {
                self.put(player, start.pos);
                let player = self.active(player);
                (player.life, player.facing, player.moved_at) = (Life::Alive, start.facing, now);
            }
            Event::GuardPosted { pos, facing } => {
                let guard = Guard { facing, moving: false, chasing: false };
                self.guards.spawn(pos, GuardState { guard, target: None });
            }
            Event::GuardMoved { guard, to } => {
                self.guards.move_to(guard, to);
            }
            Event::GuardDecided { guard, intent, target } => {
                self.guards[guard] = GuardState { guard: intent, target }
            }
            Event::Stuck(stuck) => self.progress.stuck = stuck,
            Event::Ended(outcome) => {
                self.progress.outcome = Some(outcome);
                for entity in self.racers.ids() {
                    stand(&mut self.racers[entity].player);
                }
            }
        }
    }

    fn admit(&mut self, id: PlayerId, seat: Seat, home: Start) {
        let player = Player {
            id,
            seat,
            facing: home.facing,
            keys: 0,
            steps: 0,
            life: Life::Alive,
            away: false,
            going: false,
            held: None,
            joined_at: Tick(0),
            moved_at: Tick(0),
            ready_at: Tick(0),
        };
        let memory = self.setup.rules.fog_radius.map(|_| self.tiles.map(|_| None));
        let mut racer = PlayerState { player, home, active_at: Tick(0), memory, sight: None };
        enter(&mut racer, self.now.max(self.progress.starts_at.unwrap_or_default()));
        self.racers.spawn(home.pos, racer);
        self.veterans.insert(id);
    }

    fn set_tile(&mut self, pos: Pos, tile: Tile) {
        self.tiles[pos] = tile;
        self.win_distances = None;
    }

    fn racer_mut(&mut self, id: PlayerId) -> &mut PlayerState {
        let entity = self.entity(id).expect("an event is about a player of this game");
        &mut self.racers[entity]
    }

    fn player_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.racer_mut(id).player
    }

    /// The player, who has just shown that they are not idle.
    fn active(&mut self, id: PlayerId) -> &mut Player {
        self.racer_mut(id).active_at = self.now;
        self.player_mut(id)
    }

    fn put(&mut self, id: PlayerId, pos: Pos) -> &mut Player {
        self.entity(id).and_then(|entity| self.racers.move_to(entity, pos));
        self.player_mut(id)
    }
}

/// Starts all of a player's clocks.
fn enter(racer: &mut PlayerState, at: Tick) {
    racer.active_at = at;
    let player = &mut racer.player;
    (player.joined_at, player.moved_at, player.ready_at) = (at, at, at);
}

fn stand(player: &mut Player) -> &mut Player {
    (player.going, player.held) = (false, None);
    player
}
