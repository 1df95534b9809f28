//! Everything that one player can do next, found by spreading over the ground as it is.

use gridkit::{Dir, Grid, Pos};

use super::state::{ANY_TIME, Entrant, Leg, Move, Task, Walker, World};
use crate::movement::{self, Gear, Ground, Scene, Step, Terrain};
use crate::{BEATS, Tile};

/// What a search is after.
#[derive(Clone, Copy)]
pub(crate) enum Goal<'a> {
    /// One player on the finish, with gems of their own.
    Anyone,
    /// All on the finish. The team has found so many gems already.
    Together(u16),
    /// One player on a tile that this accepts.
    Reach(&'a dyn Fn(Pos) -> bool),
}

/// Where a flood ends a walk that changes nothing.
#[derive(Clone, Copy)]
pub(super) enum Halt<'a> {
    /// Only at the goal.
    Goal,
    /// Also on coming into another of these regions, each known by its first tile.
    Region(&'a Grid<Pos>),
    /// Only on this tile.
    At(Pos),
}

pub(super) struct Node {
    pub walker: Walker,
    steps: u32,
    pub parent: Option<usize>,
}

/// A maze with players in it, and the memory for searching it.
pub(crate) struct Puzzle<'a> {
    pub(super) terrain: Terrain<'a>,
    pub(super) entrants: Vec<Entrant>,
    pub(super) goal: Goal<'a>,
    /// The tiles that may still be visited.
    pub(super) budget: u32,
    /// The terrain's tiles with `changes` made.
    pub(super) tiles: Grid<Tile>,
    changes: Vec<(Pos, Tile)>,
    pub(super) nodes: Vec<Node>,
    /// For each tile and heading, the arrivals that this flood has had.
    seen: Grid<[u16; 5]>,
}

/// The half-beats on which a tile with these deadly beats is safe.
fn safe_times(deadly: u8) -> u16 {
    if deadly == 0 {
        return ANY_TIME;
    }
    (0..BEATS).filter(|beat| deadly >> beat & 1 == 0).map(|beat| 0b11 << (2 * beat)).sum()
}

/// When someone who arrived at these times can leave a tile alive.
fn departures(arrivals: u16, safe: u16, is_carried: bool) -> u16 {
    let after_half = |times: u16| (times & safe).rotate_left(1);
    if is_carried {
        return after_half(arrivals);
    }
    let mut times = after_half(after_half(arrivals));
    while after_half(times) & !times != 0 {
        times |= after_half(times);
    }
    times
}

/// The walker after a move from `pos` at one of `times`, unless that is sure to kill them.
fn walk(scene: &Scene, pos: Pos, dir: Dir, times: u16, gear: Gear) -> Option<Walker> {
    let pos = movement::destination(scene, pos.step(dir));
    let traits = scene.traits(pos);
    let arrivals = times & safe_times(gear.deadly_beats(traits));
    let heading = traits.slippery.then_some(dir);
    let walker = Walker { heading, arrivals, ..Walker::at(pos) };
    (arrivals != 0).then_some(if traits.is_unsteady() { walker } else { Walker::at(pos) })
}

impl<'a> Puzzle<'a> {
    pub fn new(terrain: Terrain<'a>, entrants: &[Entrant], goal: Goal<'a>, budget: u32) -> Self {
        Self {
            terrain,
            entrants: entrants.to_vec(),
            goal,
            budget,
            tiles: terrain.tiles.clone(),
            changes: Vec::new(),
            nodes: Vec::new(),
            seen: terrain.tiles.map(|_| [0; 5]),
        }
    }

    pub(super) fn origin(&self) -> (World, Vec<Walker>) {
        let items = self.entrants.iter().map(|entrant| entrant.items.clone()).collect();
        let gems = if let Goal::Together(gems) = self.goal { gems } else { 0 };
        (
            World { changes: Vec::new(), items, gems },
            self.entrants.iter().map(|entrant| entrant.walker).collect(),
        )
    }

    /// Makes `tiles` those of `world`.
    pub(super) fn load(&mut self, world: &World) {
        for &(pos, _) in &self.changes {
            self.tiles[pos] = self.terrain.tiles[pos];
        }
        self.changes.clone_from(&world.changes);
        for &(pos, tile) in &self.changes {
            self.tiles[pos] = tile;
        }
    }

    pub(super) fn gear<'w>(&self, world: &'w World, who: usize) -> Gear<'w> {
        let items = &world.items[who];
        Gear { items, gems: items.gems(&self.terrain.layout.tiles).saturating_add(world.gems) }
    }

    fn scene<'s>(&'s self, mover: Pos, others: &'s [Pos]) -> Scene<'s> {
        Scene { terrain: Terrain { tiles: &self.tiles, ..self.terrain }, mover, others }
    }

    pub(super) fn is_goal(&self, pos: Pos) -> bool {
        match self.goal {
            Goal::Reach(accepts) => accepts(pos),
            Goal::Anyone | Goal::Together(_) => self.tiles[pos] == Tile::FINISH,
        }
    }

    /// Whether a player can stay where they are while others act.
    pub(super) fn can_wait(&self, world: &World, walkers: &[Walker], who: usize) -> bool {
        let (others, walker, gear) = (others(walkers, who), walkers[who], self.gear(world, who));
        let scene = self.scene(walker.pos, &others);
        walker.is_held
            || gear.deadly_beats(scene.traits(walker.pos)) == 0
                && movement::drift(&scene, walker.pos, walker.heading, gear).is_none()
    }

    /// The moves of one player in the loaded `world`, nearest first.
    pub(super) fn flood(
        &mut self,
        world: &World,
        walkers: &[Walker],
        who: usize,
        halt: Halt,
    ) -> Vec<Move> {
        let (mut nodes, mut moves) = (std::mem::take(&mut self.nodes), Vec::new());
        for node in nodes.drain(..) {
            self.seen[node.walker.pos] = [0; 5];
        }
        nodes.push(Node { walker: walkers[who], steps: 0, parent: None });
        let (others, gear, start) = (others(walkers, who), self.gear(world, who), walkers[who].pos);
        let mut next = 0;
        while let Some(&Node { walker, steps, .. }) = nodes.get(next).filter(|_| self.budget > 0) {
            let (node, pos) = (next, walker.pos);
            (next, self.budget) = (next + 1, self.budget - 1);
            let scene = Scene {
                terrain: Terrain { tiles: &self.tiles, ..self.terrain },
                mover: pos,
                others: &others,
            };
            let (traits, drift) =
                (scene.traits(pos), movement::drift(&scene, pos, walker.heading, gear));
            let deadly = gear.deadly_beats(traits);
            let is_steady = drift.is_none() && deadly == 0;
            let stopped =
                if is_steady { Walker::at(pos) } else { Walker { heading: drift, ..walker } };
            let mut offer = |task, walker, steps| {
                moves.push(Move { leg: Leg { who, to: pos, task }, walker, steps, node });
            };

            let frees = walkers.iter().any(|other| other.is_held && other.pos.manhattan(pos) <= 1);
            let acts = frees || node > 0 && gear.picks_up(traits, pos);
            let halts = match halt {
                Halt::At(tile) => tile == pos,
                Halt::Goal => node > 0 && drift.is_none() && self.is_goal(pos),
                Halt::Region(regions) => {
                    is_steady
                        && (regions[pos] != regions[start] || stopped != walkers[who] && node == 0)
                }
            };
            if acts || halts {
                offer(Task::Stand, stopped, steps);
                if acts || !matches!(halt, Halt::At(_)) {
                    continue;
                }
            }
            if is_steady && matches!(self.goal, Goal::Together(_)) {
                let near = (0..walkers.len())
                    .filter(|&other| other != who && walkers[other].pos.manhattan(pos) <= 1);
                for (from, to) in near.flat_map(|other| [(who, other), (other, who)]) {
                    if world.items[from].keys(&scene.layout().tiles).next().is_some() {
                        offer(Task::Give(from, to), stopped, steps);
                    }
                }
            }
            let times = departures(walker.arrivals, safe_times(deadly), drift.is_some());
            for dir in Dir::ALL.into_iter().filter(|&dir| drift.is_none_or(|drift| drift == dir)) {
                match movement::step(&scene, pos, dir, gear) {
                    Err(_) => {}
                    Ok(Step::Unlock | Step::Pull | Step::Take) => {
                        offer(Task::Step(dir), stopped, steps);
                    }
                    Ok(Step::Push) => {
                        if let Some(after) = walk(&scene, pos, dir, times, gear) {
                            offer(Task::Step(dir), after, steps + 1);
                        }
                    }
                    Ok(Step::Walk) => {
                        let Some(mut walker) = walk(&scene, pos, dir, times, gear) else {
                            continue;
                        };
                        let seen = &mut self.seen[walker.pos]
                            [walker.heading.map_or(4, |dir| dir as usize)];
                        walker.arrivals &= !*seen;
                        *seen |= walker.arrivals;
                        if walker.arrivals != 0 {
                            nodes.push(Node { walker, steps: steps + 1, parent: Some(node) });
                        }
                    }
                }
            }
        }
        self.nodes = nodes;
        moves
    }

    /// Carries out a move in the loaded `world`. Returns the world after it, if that is another.
    pub(super) fn after(
        &self,
        world: &World,
        walkers: &mut [Walker],
        found: &Move,
    ) -> Option<World> {
        let Leg { who, to, task } = found.leg;
        let (others, gear) = (others(walkers, who), self.gear(world, who));
        let scene = self.scene(to, &others);
        walkers[who] = found.walker;
        for other in walkers.iter_mut().filter(|other| other.pos.manhattan(found.walker.pos) <= 1) {
            other.is_held = false;
        }
        if task == Task::Stand && (found.node == 0 || !gear.picks_up(scene.traits(to), to)) {
            return None;
        }
        let (mut next, mut changes) = (world.clone(), Vec::new());
        let mut take = |pos: Pos| {
            let traits = scene.traits(pos);
            let is_shared = traits.gem && matches!(self.goal, Goal::Together(_));
            if is_shared {
                next.gems = next.gems.saturating_add(1);
            } else {
                next.items[who].add(scene.tile(pos).kind());
            }
            if is_shared || traits.is_key() {
                changes.push((pos, traits.remains()));
            } else {
                next.items[who].collect(pos);
            }
        };
        match task {
            Task::Stand => take(to),
            Task::Give(from, to) => {
                let key = world.items[from].keys(&scene.layout().tiles).next()?;
                next.items[from].remove(key);
                next.items[to].add(key);
            }
            Task::Step(dir) => {
                let (ahead, tile) = (to.step(dir), scene.tile(to.step(dir)));
                match movement::step(&scene, to, dir, gear).ok()? {
                    Step::Walk => {}
                    Step::Take => take(ahead),
                    Step::Push => changes.extend(movement::push(&scene, ahead, dir)),
                    Step::Pull => changes.push((ahead, tile.switched(!tile.is_on()))),
                    Step::Unlock => {
                        next.items[who].remove(scene.traits(ahead).lock?);
                        changes.push((ahead, scene.traits(ahead).remains()));
                    }
                }
            }
        }
        next.changes.retain(|old| changes.iter().all(|new| new.0 != old.0));
        next.changes.extend(changes.iter().filter(|(pos, tile)| self.terrain.tiles[*pos] != *tile));
        next.changes.sort_unstable();
        Some(next)
    }
}

/// Where the other players stand. One who is held presses no plate, and is left out.
fn others(walkers: &[Walker], who: usize) -> Vec<Pos> {
    let others =
        walkers.iter().enumerate().filter(|&(index, other)| index != who && !other.is_held);
    others.map(|(_, other)| other.pos).collect()
}
