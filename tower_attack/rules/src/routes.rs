//! The way to the goal from every tile, for each strategy. All attackers share these fields.

use std::sync::OnceLock;

use gridkit::path::{DistanceField, least_costs};
use gridkit::{Dir, Grid, Pos, Size};

use crate::{Level, Route, Tile};

/// How many steps a cautious attacker walks to stay out of one tower's range for one step.
const FEAR: u32 = 2000;
/// More towers than this over a tile are no worse, which keeps the sums inside a `u32`.
const MAX_COVER: u32 = 30;
const NO_WAY: u32 = u32::MAX;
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

/// The fields for one set of towers. Those but the shortest are worked out when first asked for.
#[derive(Debug)]
pub(crate) struct Routes {
    open: Grid<bool>,
    goals: Vec<Pos>,
    /// The tile and range of each tower that fires.
    threats: Vec<(Pos, u8)>,
    pub shortest: DistanceField,
    cautious: OnceLock<(Grid<u32>, Vec<u32>)>,
    /// By run length: the cost from each tile and heading for a walker who is free to turn.
    straight: [OnceLock<Vec<u32>>; 33],
}

impl Routes {
    /// `towers` gives each tower's tile and the place of its type.
    pub fn new(level: &Level, towers: impl Iterator<Item = (Pos, usize)>) -> Self {
        let mut open = level.tiles.map(|&tile| tile != Tile::Wall);
        let mut threats = Vec::new();
        for (pos, kind) in towers {
            open[pos] = false;
            threats
                .extend(level.towers[kind].is_armed().then_some((pos, level.towers[kind].range)));
        }
        let goals: Vec<Pos> =
            level.tiles.iter().filter(|(_, tile)| tile.is_goal()).map(|(pos, _)| pos).collect();
        let shortest = DistanceField::new(open.size(), goals.iter().copied(), |pos| open[pos]);
        Self {
            open,
            goals,
            threats,
            shortest,
            cautious: OnceLock::new(),
            straight: std::array::from_fn(|_| OnceLock::new()),
        }
    }

    /// The walker after its next step, or `None` at the goal or with no way to it.
    pub fn step(&self, route: Route, walker: Walker) -> Option<Walker> {
        let nearer = self.shortest.downhill(walker.pos)?;
        let chosen = match route {
            Route::Shortest => None,
            Route::Cautious => self.cautious_step(walker).map(|dir| (dir, 0)),
            Route::Straight(_) if walker.committed == FALLEN_BACK => None,
            Route::Straight(run) => self.straight_step(walker, run),
        };
        // Keeping on, where that is as short, spares the eye a staircase.
        let keeps_on = |&dir: &Dir| {
            self.shortest.get(walker.pos.step(dir)) == self.shortest.get(walker.pos.step(nearer))
        };
        let (dir, committed) = chosen
            .unwrap_or_else(|| (walker.heading.filter(keeps_on).unwrap_or(nearer), FALLEN_BACK));
        Some(Walker { pos: walker.pos.step(dir), heading: Some(dir), committed })
    }

    /// Every tile from `start` to the goal.
    pub fn trace(&self, route: Route, start: Pos) -> Vec<Pos> {
        let first = Walker { pos: start, heading: None, committed: 0 };
        std::iter::successors(Some(first), |&walker| self.step(route, walker))
            .map(|walker| walker.pos)
            .collect()
    }

    /// The shortest ways if `pos` were blocked too, or `None` if one of `starts` would be cut off.
    pub fn without(&self, pos: Pos, starts: &[Pos]) -> Option<DistanceField> {
        let field = DistanceField::new(self.size(), self.goals.iter().copied(), |other| {
            other != pos && self.open[other]
        });
        starts.iter().all(|&start| field.get(start).is_some()).then_some(field)
    }

    fn size(&self) -> Size {
        self.open.size()
    }

    fn is_open(&self, pos: Pos) -> bool {
        self.open.get(pos) == Some(&true)
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.shortest.get(pos) == Some(0)
    }

    fn cautious_step(&self, walker: Walker) -> Option<Dir> {
        let size = self.size();
        let (tolls, costs) = self.cautious.get_or_init(|| {
            let mut tolls = Grid::filled(size, 1);
            for pos in self.threats.iter().flat_map(|&(pos, range)| pos.disc(range)) {
                if let Some(toll) = tolls.get_mut(pos).filter(|toll| **toll < FEAR * MAX_COVER) {
                    *toll += FEAR;
                }
            }
            let goals = self.goals.iter().filter_map(|&goal| Some((size.index(goal)?, 0)));
            let costs = least_costs(size.area(), goals, |index, link| {
                let Some(pos) = size.pos(index) else { return };
                for from in pos.neighbours().into_iter().filter(|&from| self.is_open(from)) {
                    link(size.index(from).unwrap_or(usize::MAX), tolls[pos]);
                }
            });
            (tolls, costs)
        });
        let cost = |dir: &Dir| {
            let next = walker.pos.step(*dir);
            size.index(next)
                .filter(|_| self.open[next])
                .map_or(NO_WAY, |index| costs[index].saturating_add(tolls[next]))
        };
        walker
            .heading
            .into_iter()
            .chain(Dir::ALL)
            .min_by_key(cost)
            .filter(|dir| cost(dir) != NO_WAY)
    }

    /// The way to go, and how many more tiles that commits the walker to.
    fn straight_step(&self, walker: Walker, run: u8) -> Option<(Dir, u8)> {
        let size = self.size();
        let state = |pos: Pos, dir: Dir| {
            size.index(pos).map_or(usize::MAX, |index| index * 4 + dir as usize)
        };
        let costs = self.straight.get(usize::from(run))?.get_or_init(|| {
            let goals =
                self.goals.iter().flat_map(|&goal| Dir::ALL.map(|dir| (state(goal, dir), 0)));
            least_costs(size.area() * 4, goals, |number, link| {
                let Some(pos) = size.pos(number / 4) else { return };
                let (dir, mut from) = (Dir::ALL[number % 4], pos);
                for length in 1..=u32::from(run) {
                    from = from.step(dir.opposite());
                    if !self.is_open(from) || self.is_goal(from) {
                        break;
                    }
                    // One gets here by keeping on, or by a turn a whole run back. The last leg
                    // ends in no turn, so it may be shorter.
                    if length == u32::from(run) || self.is_goal(pos) {
                        for before in Dir::ALL {
                            link(state(from, before), length);
                        }
                    } else if length == 1 {
                        link(state(from, dir), 1);
                    }
                }
            })
        });
        let cost = |&(dir, length): &(Dir, u8)| {
            let mut pos = walker.pos;
            for walked in 1..=u32::from(length) {
                pos = pos.step(dir);
                if !self.is_open(pos) {
                    return NO_WAY;
                } else if self.is_goal(pos) {
                    return walked;
                }
            }
            costs[state(pos, dir)].saturating_add(length.into())
        };
        let keep_on = walker.heading.map(|dir| (dir, walker.committed.max(1)));
        // The first leg follows no turn, so it may be shorter too.
        let turns = Dir::ALL.map(|dir| (dir, if walker.heading.is_some() { run } else { 1 }));
        let legs = keep_on.into_iter().chain(turns.into_iter().filter(|_| walker.committed == 0));
        legs.min_by_key(cost)
            .filter(|leg| cost(leg) != NO_WAY)
            .map(|(dir, length)| (dir, length - 1))
    }
}
