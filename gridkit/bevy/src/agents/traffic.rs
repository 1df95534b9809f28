//! Who steps where. The agents choose in the order of their tickets. One that wants an occupied tile
//! has its occupant choose first, and that one may do the same: priority inheritance.

use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use gridkit::Pos;
use gridkit::path::{Map, Moves};

use super::state::{Outdated, Step, Tickets};
use super::{Agent, Arrived, Destination, NavMap, Path};

/// After so many seconds with no step to take or to wait for, an agent gives way and plans again.
const PATIENCE: f32 = 1.0;
/// How many agents in a row one push may move.
const LONGEST_PUSH: usize = 48;
/// How many tiles of a path are looked at: to step off another's, or back on to one's own.
const HORIZON: usize = 6;

struct Walker<'a> {
    entity: Entity,
    agent: Mut<'a, Agent>,
    path: Option<Mut<'a, Path>>,
    tile: Pos,
    is_idle: bool,
    has_chosen: bool,
}

impl Walker<'_> {
    fn ahead(&self, steps: usize) -> Option<Pos> {
        self.path.as_ref()?.tiles.get(steps).copied()
    }

    fn outdate(&mut self, reason: Outdated) {
        if let Some(path) = &mut self.path {
            path.outdated = path.outdated.or(Some(reason));
        }
    }
}

struct Traffic<'a> {
    map: &'a Map,
    /// In the order in which they choose.
    walkers: Vec<Walker<'a>>,
    /// By tile, who stands on it or steps to or from it.
    holders: HashMap<Pos, usize>,
    /// The tiles that someone waits for, which those who choose later leave alone.
    claims: HashSet<Pos>,
    /// Whether the present push has met anything that may be gone later.
    is_contested: bool,
}

pub(super) fn start_steps(
    mut commands: Commands,
    mut agents: Query<(Entity, &mut Agent, Option<&mut Path>, Has<Destination>)>,
    map: Res<NavMap>,
    time: Res<Time>,
    mut tickets: ResMut<Tickets>,
) {
    let walkers = agents.iter_mut().filter_map(|(entity, agent, path, has_destination)| {
        Some(Walker {
            entity,
            tile: agent.tile?,
            agent,
            path,
            is_idle: !has_destination,
            has_chosen: false,
        })
    });
    let mut traffic = Traffic::new(&map, walkers.collect());
    traffic.arrive(&mut commands);
    for number in 0..traffic.walkers.len() {
        if traffic.walkers[number].has_chosen || traffic.walkers[number].path.is_none() {
            continue;
        }
        traffic.is_contested = false;
        if traffic.choose(number, number, 0) {
            continue;
        }
        let walker = &mut traffic.walkers[number];
        walker.agent.stuck_for += time.delta_secs();
        if walker.agent.stuck_for >= PATIENCE {
            (walker.agent.ticket, walker.agent.stuck_for) = (tickets.take(), 0.0);
            walker.outdate(if traffic.is_contested {
                Outdated::Jammed
            } else {
                Outdated::BlockedByIdle
            });
        }
    }
}

impl<'a> Traffic<'a> {
    fn new(map: &'a Map, mut walkers: Vec<Walker<'a>>) -> Self {
        walkers.sort_unstable_by_key(|walker| (walker.agent.ticket, walker.entity));
        let held = |(number, walker): (usize, &Walker)| {
            walker.agent.held_tiles().map(move |tile| (tile, number))
        };
        let holders = walkers.iter().enumerate().flat_map(held).collect();
        Self { map, walkers, holders, claims: HashSet::new(), is_contested: false }
    }

    /// Ends the walks that are at their end, or at the edge of those who came there first.
    fn arrive(&mut self, commands: &mut Commands) {
        let mut gathered = HashMap::<Pos, usize>::new();
        for destination in self.walkers.iter().filter_map(|walker| walker.agent.arrived_for) {
            *gathered.entry(destination).or_default() += 1;
        }
        for number in 0..self.walkers.len() {
            let walker = &self.walkers[number];
            let Some(path) = walker.path.as_ref().filter(|path| path.outdated.is_none()) else {
                continue;
            };
            let blocker = walker.ahead(0).and_then(|next| self.holders.get(&next));
            // Until they are enough to fill the distance, it pushes in, so that they stand close.
            let joins_group = blocker.is_some_and(|&other| {
                self.walkers[other].agent.arrived_for == Some(path.destination)
            }) && gathered
                .get(&path.destination)
                .is_some_and(|&count| path.tiles.len().pow(2) <= count);
            if (path.tiles.is_empty() || joins_group) && !walker.agent.is_moving() {
                let (pos, destination, walker) =
                    (walker.tile, path.destination, &mut self.walkers[number]);
                (walker.agent.arrived_for, walker.path, walker.is_idle) =
                    (Some(destination), None, true);
                commands.entity(walker.entity).try_remove::<(Destination, Path)>();
                commands.trigger(Arrived { entity: walker.entity, pos });
            }
        }
    }

    /// Lets a walker start a step, or claim a tile that is being left. Says whether it has. It is
    /// pushed by `leader`, through `depth` others, unless it is the leader itself.
    fn choose(&mut self, number: usize, leader: usize, depth: usize) -> bool {
        self.walkers[number].has_chosen = true;
        if self.walkers[number].agent.is_moving() {
            // Its next tile is cleared while it is on the way, or whoever it has pushed would be back.
            if let Some(next) =
                self.walkers[number].ahead(0).filter(|&next| self.claims.insert(next))
            {
                self.will_be_left(next, number, depth);
            }
            return true;
        }
        let from = self.walkers[number].tile;
        for to in self.options(number, leader) {
            if !self.claims.insert(to) {
                // A tile that the push itself goes through is no reason to try again later.
                self.is_contested |= self
                    .holders
                    .get(&to)
                    .is_none_or(|&other| !self.walkers[other].is_idle && other != leader);
            } else if !self.holders.contains_key(&to) {
                if !self.is_crossed(from, to) {
                    self.start(number, to);
                }
                return true;
            } else if self.will_be_left(to, leader, depth) {
                return true;
            }
        }
        false
    }

    /// Whether whoever holds a tile is on the move, or can be made to move.
    fn will_be_left(&mut self, tile: Pos, leader: usize, depth: usize) -> bool {
        let Some(&holder) = self.holders.get(&tile) else { return true };
        let walker = &self.walkers[holder];
        if walker.agent.is_moving() {
            return true;
        }
        self.is_contested |= (!walker.is_idle && holder != leader) || depth == LONGEST_PUSH;
        !walker.has_chosen && depth < LONGEST_PUSH && self.choose(holder, leader, depth + 1)
    }

    /// The tiles that a walker may step to, the best first.
    fn options(&mut self, number: usize, leader: usize) -> Vec<Pos> {
        let (map, walker) = (self.map, &self.walkers[number]);
        let (next, after) = (walker.ahead(0), walker.ahead(1));
        let is_free = |pos: Pos| !self.holders.contains_key(&pos) && !self.claims.contains(&pos);
        if let Some(next) =
            next.filter(|&next| is_free(next) && map.step(walker.tile, next).is_some())
        {
            return vec![next];
        }
        let goes_round = |pos: Pos| {
            next.zip(after).is_some_and(|(next, after)| {
                map.weight(pos) <= map.weight(next) && map.step(pos, after).is_some()
            })
        };
        let is_in_the_way =
            |pos: Pos| (0..HORIZON).any(|steps| self.walkers[leader].ahead(steps) == Some(pos));
        let rank = |pos: Pos| match () {
            () if Some(pos) != next && is_free(pos) && goes_round(pos) => Some(0),
            () if Some(pos) == next => Some(1),
            () if number == leader => None,
            () => Some(2 + 2 * u8::from(is_in_the_way(pos)) + u8::from(!is_free(pos))),
        };
        let mut options: Vec<(u8, Pos)> =
            map.steps(walker.tile).filter_map(|(pos, _)| Some((rank(pos)?, pos))).collect();
        options.sort_by_key(|option| option.0);
        if next.is_some() && options.iter().all(|option| Some(option.1) != next) {
            self.walkers[number].outdate(Outdated::MapChanged);
        }
        options.into_iter().map(|option| option.1).collect()
    }

    /// Whether someone steps along the other diagonal of the same four tiles.
    fn is_crossed(&self, from: Pos, to: Pos) -> bool {
        let [one, other] = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)]
            .map(|pos| self.holders.get(&pos));
        self.map.moves() == Moves::Eight && from.manhattan(to) == 2 && one.is_some() && one == other
    }

    fn start(&mut self, number: usize, to: Pos) {
        let (map, walker) = (self.map, &mut self.walkers[number]);
        let (from, agent) = (walker.tile, &mut *walker.agent);
        let length = map.step(from, to).map_or(1.0, |cost| cost.tiles() as f32);
        let done = (agent.spare_time * agent.speed).min(length);
        (agent.tile, agent.step, agent.stuck_for) =
            (Some(to), Some(Step { from, length, done }), 0.0);
        self.holders.insert(to, number);
        let Some(path) = &mut walker.path else { return };
        let tiles = &mut path.tiles;
        if tiles.front() == Some(&to) {
            tiles.pop_front();
            return;
        }
        // It has left its path, and joins it again as far on as one step takes it.
        tiles.push_front(from);
        let joins = |pos: &Pos| *pos == to || map.step(to, *pos).is_some();
        let passed = tiles.iter().take(HORIZON).rposition(joins).unwrap_or(0);
        tiles.drain(..passed + usize::from(tiles[passed] == to));
    }
}
