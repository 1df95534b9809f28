//! Makes events so. Nothing here decides anything.

use gridkit::{Pos, Tick};

use super::{Event, Game, GuardState, PlayerState};
use crate::check::KnownState;
use crate::movement::Ground;
use crate::{Cause, Guard, Items, Life, MarkerKind, Player, PlayerId, Seat, Start, Tile};

impl Game {
    pub(super) fn emit(&mut self, event: Event) {
        self.enact(&event);
        self.events.push(event);
    }

    #[expect(clippy::too_many_lines, reason = "one short arm for each event")]
    fn enact(&mut self, event: &Event) {
        let (now, delay, safe_start) = (self.now, self.setup.delay, self.setup.rules.safe_start);
        let half_delay = Tick(delay.0.div_ceil(2));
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
                    enter(&mut self.racers[entity], at, safe_start);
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
                let pace = if now < player.dash_until { half_delay } else { delay };
                (player.moved_at, player.ready_at) = (now, now + pace);
            }
            Event::Swapped { player, other } => {
                if let Some((pos, _)) = self.find(player) {
                    self.put(other, pos);
                }
            }
            Event::KeyTaken { player, pos } => self.take(player, pos),
            Event::GateOpened { player, pos } => {
                let (key, remains) = (self.traits(pos).lock, self.traits(pos).remains());
                self.set_tile(pos, remains);
                if let Some(key) = key {
                    self.active(player).items.remove(key);
                }
            }
            Event::KeysDropped { player, ref tiles } => {
                for (&pos, key) in tiles.iter().zip(self.keys_of(player)) {
                    self.set_tile(pos, key);
                    self.player_mut(player).items.remove(key);
                }
            }
            Event::Died { player, cause } => {
                stand(self.player_mut(player)).life = Life::Dead { at: now, cause };
                if let Cause::Player(killer) = cause {
                    self.keys_of(player)
                        .into_iter()
                        .for_each(|key| self.hand_over(key, player, killer));
                }
            }
            Event::Caught { player, cause, pos } => {
                stand(self.put(player, pos)).life = Life::Dead { at: now, cause };
            }
            Event::Freed { player, .. } => {
                let player = self.active(player);
                (player.life, player.moved_at, player.safe_until) =
                    (Life::Alive, now, now + safe_start);
            }
            Event::Finished { player, place } => {
                let deadline = now + self.setup.rules.finish_within.unwrap_or_default();
                self.progress.leader.get_or_insert((player, deadline));
                self.progress.stuck = false;
                stand(self.player_mut(player)).life = Life::Finished { at: now, place };
            }
            Event::TileChanged { pos, tile } => self.set_tile(pos, tile),
            Event::Pulled { player } => _ = self.active(player),
            Event::Teleported { player, to } => _ = self.put(player, to),
            Event::Carried { player, dir } => {
                let player = self.player_mut(player);
                player.carried = dir;
                if dir.is_some() {
                    player.ready_at = (now + half_delay).max(player.trapped_until);
                }
            }
            Event::CheckpointReached { player, pos } => {
                let racer = self.racer_mut(player);
                (racer.home.pos, racer.player.checkpoint) = (pos, pos);
            }
            Event::Gave { player, to, key } => self.hand_over(key, player, to),
            Event::Marked(marker) => {
                self.restock.retain(|due| (MarkerKind::Box, due.1) != (marker.kind, marker.pos));
                self.markers.push(marker);
            }
            Event::Unmarked(marker) => {
                if let Some(index) = self.markers.iter().position(|other| *other == marker) {
                    self.markers.remove(index);
                }
            }
            Event::PickupFound { player, pickup, pos } => {
                self.restock.push((now + self.setup.rules.box_returns_after, pos));
                self.player_mut(player).pickup = Some(pickup);
            }
            Event::PickupUsed { player, .. } => self.active(player).pickup = None,
            Event::Dashed { player, until } => self.player_mut(player).dash_until = until,
            Event::Trapped { player, until } => {
                let player = self.player_mut(player);
                (player.trapped_until, player.ready_at) = (until, until.max(player.ready_at));
            }
            Event::Exchanged { player, other } => {
                if let Some((here, there)) =
                    self.find(player).zip(self.find(other)).map(|(one, other)| (one.0, other.0))
                {
                    stand(self.put(player, there));
                    stand(self.put(other, here));
                }
            }
            Event::Respawned { player, start } => {
                self.put(player, start.pos);
                let player = self.active(player);
                (player.life, player.facing, player.moved_at) = (Life::Alive, start.facing, now);
                player.safe_until = now + safe_start;
            }
            Event::GuardPosted { pos, facing, post } => {
                let guard =
                    Guard { facing, moving: false, chasing: false, gaze: facing, post, leg: 0 };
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
            items: Items::default(),
            pickup: None,
            steps: 0,
            life: Life::Alive,
            away: false,
            going: false,
            held: None,
            joined_at: Tick(0),
            moved_at: Tick(0),
            ready_at: Tick(0),
            carried: None,
            safe_until: Tick(0),
            dash_until: Tick(0),
            trapped_until: Tick(0),
            checkpoint: home.pos,
        };
        let memory = self.setup.rules.fog_radius.map(|_| self.tiles.map(|_| None));
        let mut racer = PlayerState {
            player,
            home,
            active_at: Tick(0),
            footing: home.pos,
            memory,
            sight: None,
        };
        enter(
            &mut racer,
            self.now.max(self.progress.starts_at.unwrap_or_default()),
            self.setup.rules.safe_start,
        );
        self.racers.spawn(home.pos, racer);
        self.veterans.insert(id);
    }

    /// What is personal stays for the others, and so does a gem in a race.
    fn take(&mut self, player: PlayerId, pos: Pos) {
        let (kind, traits, coop) =
            (self.tile(pos).kind(), self.traits(pos).clone(), self.setup.rules.coop);
        let items = &mut self.active(player).items;
        if traits.gem && coop {
            self.progress.gems = self.progress.gems.saturating_add(1);
        } else {
            items.add(kind);
            if traits.personal || traits.gem {
                return items.collect(pos);
            }
        }
        self.set_tile(pos, traits.remains());
    }

    fn keys_of(&self, id: PlayerId) -> Vec<Tile> {
        self.player(id).iter().flat_map(|player| player.items.keys(&self.layout.tiles)).collect()
    }

    fn hand_over(&mut self, key: Tile, from: PlayerId, to: PlayerId) {
        self.player_mut(from).items.remove(key);
        self.player_mut(to).items.add(key);
    }

    fn set_tile(&mut self, pos: Pos, tile: Tile) {
        let old = std::mem::replace(&mut self.tiles[pos], tile);
        self.win_distances = None;
        if self.layout.tiles.is_opaque(old) != self.layout.tiles.is_opaque(tile) {
            self.racers.iter_mut().for_each(|(_, _, racer)| racer.sight = None);
        }
    }

    fn racer_mut(&mut self, id: PlayerId) -> &mut PlayerState {
        let entity = self.entity(id).expect("an event is about a player of this game");
        &mut self.racers[entity]
    }

    fn player_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.racer_mut(id).player
    }

    /// The player, who has just shown that they are not idle, and that they can move.
    fn active(&mut self, id: PlayerId) -> &mut Player {
        let (now, racer) = (self.now, self.racer_mut(id));
        (racer.active_at, racer.player.safe_until) = (now, Tick(0));
        &mut racer.player
    }

    fn put(&mut self, id: PlayerId, pos: Pos) -> &mut Player {
        self.entity(id).and_then(|entity| self.racers.move_to(entity, pos));
        let is_steady = !self.traits(pos).is_unsteady();
        let racer = self.racer_mut(id);
        racer.player.carried = None;
        if is_steady {
            racer.footing = pos;
        }
        &mut racer.player
    }
}

/// Starts all of a player's clocks.
fn enter(racer: &mut PlayerState, at: Tick, safe_start: Tick) {
    (racer.active_at, racer.player.safe_until) = (at, at + safe_start);
    let player = &mut racer.player;
    (player.joined_at, player.moved_at, player.ready_at) = (at, at, at);
}

fn stand(player: &mut Player) -> &mut Player {
    (player.going, player.held, player.carried) = (false, None, None);
    player
}
