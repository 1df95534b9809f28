//! One way of asking, for every kind of map.

use super::frame::{Frame, unpack};
use super::marks::{Labels, Marks};
use super::queue::Queue;
use super::{Cost, Map, Outcome, Way};
use crate::Pos;

/// What a [`Searcher`] can search: a [`Map`], a [`JumpMap`](super::JumpMap) or a [`PreparedMap`](super::PreparedMap).
pub trait Terrain: sealed::Sealed {
    /// Its tiles, for a [`FlowField`](super::FlowField) or any other question.
    fn map(&self) -> &Map;
}

mod sealed {
    use super::{Pos, Searcher};

    /// The cost of the steps that the searcher now holds, and whether they reach a goal.
    pub type End = Option<(u64, bool)>;

    pub trait Sealed {
        /// Between two tiles of a map without links.
        fn search(&self, searcher: &mut Searcher, start: Pos, goal: Pos) -> End;
    }
}

pub(super) use sealed::{End, Sealed};

impl Terrain for Map {
    fn map(&self) -> &Map {
        self
    }
}

impl Sealed for Map {
    fn search(&self, searcher: &mut Searcher, start: Pos, goal: Pos) -> End {
        searcher.astar(self, start, goal, |_| 0)
    }
}

/// The memory of a search. Keep one, or one for each thread: it fits itself to the largest map that
/// it has seen, and after that a question allocates nothing.
///
/// ```
/// use gridkit::path::{JumpMap, Map, Moves, Outcome, Searcher};
/// use gridkit::{Pos, Size};
///
/// let (size, start, goal) = (Size::new(1, 100)?, Pos::new(0, 0), Pos::new(0, 99));
/// let mut searcher = Searcher::new();
/// searcher.set_budget(Some(10));
///
/// // A* looks at every tile of the corridor, and runs out. Jump point search takes it in one.
/// let outcome = searcher.find(&Map::new(size, Moves::Eight, |_| true), start, goal);
/// assert!(matches!(outcome, Outcome::OutOfBudget(way) if way.steps.len() == 11));
/// assert!(searcher.find(&JumpMap::new(size, |_| true), start, goal).found().is_some());
///
/// let cut = JumpMap::new(size, |pos| pos.col != 50);
/// assert_eq!(searcher.find(&cut, start, goal), Outcome::NoPath);
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Searcher {
    pub(super) marks: Marks,
    pub(super) labels: Labels,
    /// The packed tiles that have a label.
    pub(super) labelled: Vec<u32>,
    pub(super) queue: Queue,
    pub(super) steps: Vec<Pos>,

    /// Packed tiles where a way turns, or the numbers of its edges.
    pub(super) turns: Vec<u32>,
    pub(super) effort: Effort,
    /// The frame of the last search.
    frame: Option<Frame>,
}

/// How many tiles a search has gone on from, and how many it may.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effort {
    pub spent: usize,
    pub budget: Option<usize>,
}

impl Effort {
    /// Counts one more, unless the budget has run out.
    #[inline]
    pub fn spend(&mut self) -> bool {
        let is_allowed = self.spent < self.budget.unwrap_or(usize::MAX);
        self.spent += usize::from(is_allowed);
        is_allowed
    }
}

impl Searcher {
    /// One with no budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits each search to going on from so many tiles, which on a [`JumpMap`](super::JumpMap) or
    /// a [`PreparedMap`](super::PreparedMap) are only those where a way may turn. It counts work,
    /// not time, so it gives the same everywhere.
    pub fn set_budget(&mut self, tiles: Option<usize>) {
        self.effort.budget = tiles;
    }

    /// How much of a budget the last search used, or would have used.
    pub fn work(&self) -> usize {
        self.effort.spent
    }

    /// A cheapest way from `start` to `goal`.
    ///
    /// A goal in another region is refused in constant time. If blocking a tile has just cut it
    /// off, the first such question takes a whole search to learn that, and later ones do not.
    pub fn find(&mut self, terrain: &impl Terrain, start: Pos, goal: Pos) -> Outcome<'_> {
        let map = terrain.map();
        if !map.links.is_empty() {
            return self.query(map).find(start, goal);
        }
        self.begin(map);
        let is_inside = map.size().contains(start) && map.size().contains(goal);
        let end = is_inside.then(|| terrain.search(self, start, goal)).flatten();
        self.outcome(map, end)
    }

    /// The tiles that the last search reached, in reading order: for watching it work.
    pub fn reached(&self) -> impl Iterator<Item = Pos> {
        let tiles = self
            .frame
            .into_iter()
            .flat_map(|frame| frame.size.positions().map(move |pos| (pos, frame.at(pos))));
        let marked = tiles.filter(|tile| self.marks.is_set(tile.1)).map(|tile| tile.0);
        let mut reached: Vec<Pos> =
            marked.chain(self.labelled.iter().copied().map(unpack)).collect();
        reached.sort_unstable();
        reached.dedup();
        reached.into_iter()
    }

    /// Forgets the last search.
    #[inline]
    pub(super) fn begin(&mut self, map: &Map) {
        self.marks.restart(map.frame.len());
        self.steps.clear();

        self.turns.clear();
        self.labelled.clear();
        self.effort.spent = 0;
        if self.frame.replace(map.frame) != Some(map.frame) {
            // Room that is never used is never touched, so it takes no real memory.
            let room = map.frame.len().min(1 << 22);
            self.steps.reserve(room);

            self.turns.reserve(room);
            self.labelled.reserve(room);
            self.labels.reserve(2 * room);
            self.queue.reserve(room);
        }
    }

    #[inline]
    pub(super) fn outcome(&self, map: &Map, end: End) -> Outcome<'_> {
        let Some((cost, is_found)) = end else {
            // A search that failed has gone over a whole region, and so may this.
            if self.effort.spent > 0 {
                map.refresh_regions();
            }
            return Outcome::NoPath;
        };
        let way = Way { steps: &self.steps[..], cost: Cost(cost) };
        if is_found { Outcome::Found(way) } else { Outcome::OutOfBudget(way) }
    }
}
