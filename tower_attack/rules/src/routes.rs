//! The way to the goal from every tile, for each strategy. All attackers share these fields.

use std::sync::OnceLock;

use gridkit::path::{Cost, FlowField, LeastCosts, Map, Moves, least_costs};
use gridkit::{Dir, Grid, Pos, Size};

use crate::{Level, Movement, Route};

/// How many steps a cautious attacker walks to stay out of one tower's range for one step.
const FEAR: u32 = 2000;
/// More towers than this over a tile are no worse, which keeps the sums inside a `u32`.
const MAX_COVER: u32 = 30;

const MAX_RUN: u8 = 32;
/// In place of a commitment: the walker keeps to the shortest way until a tower falls.
pub(crate) const FALLEN_BACK: u8 = u8::MAX;

/// Where an attacker is, and what binds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Walker {
    pub pos: Pos,
    pub heading: Option<Dir>,
    /// Tiles that it must still go straight.
    pub committed: u8,
}

/// The fields for one movement and one set of towers. Those but the shortest are worked out when first asked for.
#[derive(Clone, Debug)]
pub(crate) struct Routes {
    open: Map,
    movement: Movement,
    goals: Vec<Pos>,
    /// The tile and range of each tower that fires.
    threats: Vec<(Pos, u8)>,
    pub shortest: FlowField,
    /// How many towers reach each tile, and the cost from each.
    cautious: OnceLock<(Grid<u32>, LeastCosts)>,
    /// By run length: the cost from each tile and heading for a walker who is free to turn.
    straight: [OnceLock<LeastCosts>; MAX_RUN as usize + 1],
}

impl Routes {
    /// The ways to `goals`. `built` gives each tile that is built on, and the range of what stands there
    /// if it fires at those who move like this.
    pub fn new(
        level: &Level,
        movement: Movement,
        goals: Vec<Pos>,
        built: impl Iterator<Item = (Pos, Option<u8>)>,
    ) -> Self {
        let mut open = Grid::from_fn(level.tiles.size(), |pos| level.is_open(pos, movement));
        let mut threats = Vec::new();
        for (pos, range) in built {
            open[pos] = movement == Movement::Fly;
            threats.extend(range.map(|range| (pos, range)));
        }
        let open = Map::new(open.size(), Moves::Four, |pos| open[pos]);
        let shortest = FlowField::new(&open, goals.iter().copied());
        Self {
            open,
            movement,
            goals,
            threats,
            shortest,
            cautious: OnceLock::new(),
            straight: std::array::from_fn(|_| OnceLock::new()),
        }
    }

    /// The ways on foot to a level's goal, past the towers that it places.
    pub fn at_the_start(level: &Level) -> Self {
        Self::new(
            level,
            Movement::Walk,
            level.goals(),
            level.placed.iter().map(|placed| (placed.1, None)),
        )
    }

    /// The walker after its next step, or `None` at the goal or with no way to it.
    pub fn step(&self, route: Route, walker: Walker) -> Option<Walker> {
        let nearer = self.shortest.distance(walker.pos)?.checked_sub(1)?;
        let chosen = match route {
            Route::Shortest => None,
            Route::Cautious => self.cautious_step(walker).map(|dir| (dir, 0)),
            Route::Straight(_) if walker.committed == FALLEN_BACK => None,
            Route::Straight(run) => self.straight_step(walker, run),
        };
        // Keeping on, where that is as short, spares the eye a staircase.
        let keeps_on = |&dir: &Dir| self.shortest.distance(walker.pos.step(dir)) == Some(nearer);
        let shortest = || {
            Some((
                walker
                    .heading
                    .filter(keeps_on)
                    .or_else(|| walker.pos.dir_to(self.shortest.next(&self.open, walker.pos)?))?,
                FALLEN_BACK,
            ))
        };
        let (dir, committed) = chosen.or_else(shortest)?;
        Some(Walker { pos: walker.pos.step(dir), heading: Some(dir), committed })
    }

    /// Every tile from `start` to the goal.
    pub fn trace(&self, route: Route, start: Pos) -> Vec<Pos> {
        let first = Walker { pos: start, heading: None, committed: 0 };
        std::iter::successors(Some(first), |&walker| self.step(route, walker))
            .map(|walker| walker.pos)
            .collect()
    }

    /// The tiles on which a tower would cut one of `starts` off from the goal, sorted.
    pub fn chokepoints(&self, starts: &[Pos]) -> Vec<Pos> {
        self.open.chokepoints(starts, &self.goals)
    }

    /// The ground and the shortest ways, to try towers on.
    pub fn trial(&self) -> (Map, FlowField) {
        (self.open.clone(), self.shortest.clone())
    }

    fn size(&self) -> Size {
        self.open.size()
    }

    fn is_open(&self, pos: Pos) -> bool {
        self.open.is_open(pos)
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.shortest.distance(pos) == Some(0)
    }

    /// Takes a fallen tower or wall out. That only ever makes ways cheaper, so the fields are mended in
    /// place, and come out just as if they were worked out afresh.
    pub fn remove_tower(&mut self, level: &Level, pos: Pos) {
        let size = self.size();
        let opens = !self.is_open(pos) && level.is_open(pos, self.movement);
        if opens {
            self.open.set(pos, true);
        }
        let range = self
            .threats
            .iter()
            .position(|threat| threat.0 == pos)
            .map(|index| self.threats.swap_remove(index).1);
        if let Some((mut cover, mut costs)) = self.cautious.take() {
            let relieved: Vec<Pos> = range
                .into_iter()
                .flat_map(|range| pos.disc(range.into()))
                .filter(|&pos| size.contains(pos))
                .collect();
            for &pos in &relieved {
                cover[pos] -= 1;
            }
            let from =
                relieved.into_iter().chain(pos.neighbours()).filter_map(|pos| size.index(pos));
            costs.lower(from, |index, link| self.cautious_links(&cover, index, link));
            self.cautious = (cover, costs).into();
        }
        if !opens {
            return;
        }
        self.shortest.repair(&self.open, [pos]);
        for run in 1..=MAX_RUN {
            let Some(mut costs) = self.straight[usize::from(run)].take() else { continue };
            let from =
                pos.disc(run.into()).flat_map(|pos| Dir::ALL.map(|dir| self.state(pos, dir)));
            costs.lower(from, |state, link| self.straight_links(run, state, link));
            self.straight[usize::from(run)] = costs.into();
        }
    }

    /// Links a tile to those from which it is entered.
    fn cautious_links(&self, cover: &Grid<u32>, index: usize, link: &mut dyn FnMut(usize, u64)) {
        let Some(pos) = self.size().pos(index) else { return };
        for from in pos.neighbours().into_iter().filter(|&from| self.is_open(from)) {
            link(self.size().index(from).unwrap_or(usize::MAX), toll(cover[pos]));
        }
    }

    fn cautious_step(&self, walker: Walker) -> Option<Dir> {
        let size = self.size();
        let (cover, costs) = self.cautious.get_or_init(|| {
            let mut cover = Grid::filled(size, 0);
            for pos in self
                .threats
                .iter()
                .flat_map(|&(pos, range)| pos.disc(range.into()))
                .filter(|&pos| size.contains(pos))
            {
                cover[pos] += 1;
            }
            let goals = self.goals.iter().filter_map(|&goal| Some((size.index(goal)?, 0)));
            let costs = least_costs(size.area(), goals, |index, link| {
                self.cautious_links(&cover, index, link);
            });
            (cover, costs)
        });
        let cost = |dir: &Dir| {
            let next = walker.pos.step(*dir);
            let index = size.index(next).filter(|_| self.is_open(next))?;
            Some(costs.get(index)? + Cost(toll(cover[next])))
        };
        cheapest(walker.heading.into_iter().chain(Dir::ALL), cost)
    }

    /// The number of a tile with a heading.
    fn state(&self, pos: Pos, dir: Dir) -> usize {
        self.size().index(pos).map_or(usize::MAX, |index| index * 4 + dir as usize)
    }

    /// Links a state to those from which it is reached: by keeping on, or by a turn a whole run
    /// back. The last leg ends in no turn, so it may be shorter.
    fn straight_links(&self, run: u8, state: usize, link: &mut dyn FnMut(usize, u64)) {
        let Some(pos) = self.size().pos(state / 4) else { return };
        let (dir, mut from) = (Dir::ALL[state % 4], pos);
        for length in 1..=u64::from(run) {
            from = from.step(dir.opposite());
            if !self.is_open(from) || self.is_goal(from) {
                break;
            }
            if length == u64::from(run) || self.is_goal(pos) {
                for before in Dir::ALL {
                    link(self.state(from, before), length);
                }
            } else if length == 1 {
                link(self.state(from, dir), 1);
            }
        }
    }

    /// The way to go, and how many more tiles that commits the walker to.
    fn straight_step(&self, walker: Walker, run: u8) -> Option<(Dir, u8)> {
        let costs = self.straight.get(usize::from(run))?.get_or_init(|| {
            let goals =
                self.goals.iter().flat_map(|&goal| Dir::ALL.map(|dir| (self.state(goal, dir), 0)));
            least_costs(self.size().area() * 4, goals, |state, link| {
                self.straight_links(run, state, link);
            })
        });
        let cost = |&(dir, length): &(Dir, u8)| {
            let mut pos = walker.pos;
            for walked in 1..=u64::from(length) {
                pos = pos.step(dir);
                if !self.is_open(pos) {
                    return None;
                } else if self.is_goal(pos) {
                    return Some(Cost(walked));
                }
            }
            Some(costs.get(self.state(pos, dir))? + Cost(length.into()))
        };
        let keep_on = walker.heading.map(|dir| (dir, walker.committed.max(1)));
        // The first leg follows no turn, so it may be shorter too.
        let turns = Dir::ALL.map(|dir| (dir, if walker.heading.is_some() { run } else { 1 }));
        let legs = keep_on.into_iter().chain(turns.into_iter().filter(|_| walker.committed == 0));
        cheapest(legs, cost).map(|(dir, length)| (dir, length - 1))
    }
}

/// What a cautious attacker counts for a step under this many towers.
fn toll(cover: u32) -> u64 {
    (1 + FEAR * cover.min(MAX_COVER)).into()
}

/// The first of the cheapest choices that have a way.
fn cheapest<T>(choices: impl Iterator<Item = T>, cost: impl Fn(&T) -> Option<Cost>) -> Option<T> {
    let priced = choices.filter_map(|choice| Some((cost(&choice)?, choice)));
    priced.min_by_key(|priced| priced.0).map(|priced| priced.1)
}
