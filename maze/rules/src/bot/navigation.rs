//! How far each tile is from where a bot wants to be, by the moves that the tiles allow.

use gridkit::path::least_costs;
use gridkit::{Dir, Grid, Pos};

use crate::check::KnownState;
use crate::movement::{self, Gear, Ground, Scene, Step, Terrain};
use crate::solver::Task;
use crate::{Items, Player, Tile, View};

/// Further than any tile that leads to the goal.
const NO_WAY: u32 = 100_000;
/// A slide that is longer than this goes round in a circle.
const MAX_SLIDE: usize = 512;

/// Where a bot should go, and what it should do there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Order {
    pub to: Pos,
    pub task: Task,
    /// The way that the solver has in mind. Only its spikes are known to be passable.
    pub route: Vec<Pos>,
    /// Where a person is needed.
    pub hint: Option<Pos>,
}

impl Order {
    pub fn stand(to: Pos) -> Self {
        Self { to, task: Task::Stand, route: Vec::new(), hint: None }
    }
}

/// The maze as a view has it, with wall for what is in fog.
pub(super) fn known_tiles(view: &View) -> Grid<Tile> {
    view.tiles.map(|tile| tile.unwrap_or(Tile::WALL))
}

pub(super) fn terrain<'a>(view: &'a View, tiles: &'a Grid<Tile>) -> Terrain<'a> {
    Terrain { layout: &view.layout, wiring: &view.wiring, tiles }
}

#[derive(Clone, Debug)]
pub(super) struct Navigation {
    goal: Pos,
    tiles: Grid<Tile>,
    items: Items,
    gems: u16,
    /// The plates on which others stand.
    pressed: Vec<Pos>,
    /// The deadly tiles that may be crossed, in order.
    crossings: Vec<Pos>,
    left: Grid<u32>,
    pub has_hazards: bool,
}

impl Navigation {
    /// The one for this order, which is the last one if nothing has changed that it depends on.
    pub fn update<'a>(
        last: &'a mut Option<Self>,
        view: &View,
        (pos, me): (Pos, &Player),
        order: &Order,
    ) -> &'a Self {
        let (tiles, gems) = (known_tiles(view), view.gems(me));
        let others = view.players().filter(|(at, other)| {
            other.id != me.id && other.is_present() && view.traits(*at).plate
        });
        let pressed: Vec<Pos> = others.map(|found| found.0).collect();
        last.take_if(|last| {
            (last.goal, &last.tiles, &last.items, last.gems, &last.pressed)
                != (order.to, &tiles, &me.items, gems, &pressed)
                || last.left(pos) == NO_WAY && view.layout.has_special_tiles
        });
        last.get_or_insert_with(|| {
            let mut crossings: Vec<Pos> =
                order.route.iter().copied().filter(|&at| view.traits(at).deadly != 0).collect();
            crossings.sort_unstable();
            let (left, items) = (tiles.map(|_| NO_WAY), me.items.clone());
            let mut new = Self {
                goal: order.to,
                tiles,
                items,
                gems,
                pressed,
                crossings,
                left,
                has_hazards: false,
            };
            new.measure(view, pos);
            new
        })
    }

    pub fn left(&self, pos: Pos) -> u32 {
        self.left.get(pos).copied().unwrap_or(NO_WAY)
    }

    pub fn gear(&self) -> Gear<'_> {
        Gear { items: &self.items, gems: self.gems }
    }

    /// The tiles that a step from `pos` leads over, slide and all. A key that is in the way is taken
    /// first, and a gate is opened only if it is the goal.
    pub fn path(&self, view: &View, pos: Pos, mut dir: Dir) -> Option<Vec<Pos>> {
        let scene =
            |mover| Scene { terrain: terrain(view, &self.tiles), mover, others: &self.pressed };
        match movement::step(&scene(pos), pos, dir, self.gear()).ok()? {
            Step::Walk | Step::Take => {}
            Step::Unlock if pos.step(dir) == self.goal => {}
            Step::Unlock | Step::Push | Step::Pull => return None,
        }
        let (mut path, mut at) = (Vec::new(), pos);
        while path.len() < MAX_SLIDE {
            at = movement::destination(&scene(at), at.step(dir));
            path.push(at);
            if self.gear().deadly_beats(view.traits(at)) == u8::MAX {
                break;
            }
            match movement::drift(&scene(at), at, Some(dir), self.gear()) {
                Some(next) if at != self.goal || !view.traits(at).item => dir = next,
                _ => return Some(path),
            }
        }
        None
    }

    fn measure(&mut self, view: &View, start: Pos) {
        let size = self.tiles.size();
        let (mut sources, mut open) = (vec![Vec::new(); size.area()], vec![start]);
        let mut is_reached = self.tiles.map(|_| false);
        while let Some(pos) = open.pop() {
            for path in Dir::ALL.map(|dir| self.path(view, pos, dir)).into_iter().flatten() {
                let mut hazards = path
                    .iter()
                    .filter(|&&at| self.gear().deadly_beats(view.traits(at)) != 0)
                    .peekable();
                let is_hazardous = hazards.peek().is_some();
                let (end, is_passable) = (
                    path[path.len() - 1],
                    hazards.all(|at| self.crossings.binary_search(at).is_ok()),
                );
                let Some((from, to)) = size.index(pos).zip(size.index(end)).filter(|_| is_passable)
                else {
                    continue;
                };
                self.has_hazards |= is_hazardous;
                sources[to].push((from, path.len() as u64));
                if !std::mem::replace(&mut is_reached[end], true) && end != start {
                    open.push(end);
                }
            }
        }
        let goal = size.index(self.goal).map(|goal| (goal, 0));
        let costs = least_costs(size.area(), goal, |to, link| {
            sources[to].iter().for_each(|&(from, steps)| link(from, steps));
        });
        self.left = Grid::from_fn(size, |pos| {
            size.index(pos).and_then(|index| costs.get(index)?.0.try_into().ok()).unwrap_or(NO_WAY)
        });
    }
}
