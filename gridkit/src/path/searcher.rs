//! One way of asking, for every kind of map.

use super::frame::Frame;
use super::queue::Queue;
use super::{Cost, Map};
use crate::Pos;

/// A way, borrowed from the search that found it until its next question.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Way<'a, S = Pos, C = Cost> {
    /// Every tile or state of it, the start and the end included.
    pub steps: &'a [S],
    /// What it costs.
    pub cost: C,
}

/// What a search came to.
#[derive(Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome<'a, S = Pos, C = Cost> {
    /// A cheapest way.
    Found(Way<'a, S, C>),
    /// The budget ran out first. This leads to what seemed nearest the goal; there may be a way
    /// on from there, or none at all.
    OutOfBudget(Way<'a, S, C>),
    /// There is certainly no way.
    NoPath,
}

impl<'a, S, C> Outcome<'a, S, C> {
    /// The way, if it is a cheapest one to a goal.
    pub fn found(self) -> Option<Way<'a, S, C>> {
        if let Self::Found(way) = self { Some(way) } else { None }
    }
}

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
        fn search(&self, searcher: &mut Searcher, start: Pos, goal: Pos) -> End;
    }
}

pub(super) use sealed::{End, Sealed};

impl Terrain for Map {
    fn map(&self) -> &Map {
        self
    }
}

impl sealed::Sealed for Map {
    fn search(&self, searcher: &mut Searcher, start: Pos, goal: Pos) -> End {
        searcher.astar(self, &[start], &[goal])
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
    pub(super) queue: Queue,
    pub(super) steps: Vec<Pos>,
    pub(super) jumps: Vec<Jump>,
    pub(super) budget: Option<usize>,
    /// The frame of the last search.
    frame: Option<Frame>,
}

impl Searcher {
    /// One with no budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits each search to going on from so many tiles, which in a jump point search are only
    /// those where a way may turn. It counts work, not time, so it gives the same everywhere.
    pub fn set_budget(&mut self, tiles: Option<usize>) {
        self.budget = tiles;
    }

    /// A cheapest way from `start` to `goal`.
    ///
    /// A goal in another region is refused in constant time. If blocking a tile has just cut it
    /// off, the first such question takes a whole search to learn that, and later ones do not.
    pub fn find(&mut self, terrain: &impl Terrain, start: Pos, goal: Pos) -> Outcome<'_> {
        self.ask(terrain.map(), terrain.map().may_connect(start, goal), |searcher| {
            terrain.search(searcher, start, goal)
        })
    }

    /// A cheapest way from any of `starts` to any of `goals`, by A* on every kind of map. Each goal
    /// slows it a little; for hundreds, use a [`FlowField`](super::FlowField).
    pub fn find_any(
        &mut self,
        terrain: &impl Terrain,
        starts: &[Pos],
        goals: &[Pos],
    ) -> Outcome<'_> {
        let map = terrain.map();
        let is_possible =
            starts.iter().any(|&start| goals.iter().any(|&goal| map.may_connect(start, goal)));
        self.ask(map, is_possible, |searcher| searcher.astar(map, starts, goals))
    }

    /// The tiles that the last search reached, in reading order: for watching it work.
    pub fn reached(&self) -> impl Iterator<Item = Pos> {
        let tiles = self
            .frame
            .into_iter()
            .flat_map(|frame| frame.size.positions().map(move |pos| (pos, frame.at(pos))));
        tiles.filter(|tile| self.marks.is_set(tile.1)).map(|tile| tile.0)
    }

    fn ask(
        &mut self,
        map: &Map,
        is_possible: bool,
        search: impl FnOnce(&mut Self) -> End,
    ) -> Outcome<'_> {
        self.frame = Some(map.frame);
        self.marks.restart(map.frame.len());
        self.steps.clear();
        self.steps.reserve(room(map));
        self.jumps.clear();
        self.jumps.reserve(room(map));
        self.queue.reserve(room(map));
        match is_possible.then(|| search(self)) {
            Some(Some((cost, is_found))) => {
                let way = Way { steps: &self.steps[..], cost: Cost(cost) };
                if is_found { Outcome::Found(way) } else { Outcome::OutOfBudget(way) }
            }
            Some(None) => {
                map.refresh_regions();
                Outcome::NoPath
            }
            None => Outcome::NoPath,
        }
    }
}

/// How many items to make room for in a list that grows during a search. Room that is never used
/// is never touched, so it takes no real memory.
fn room(map: &Map) -> usize {
    map.frame.len().min(1 << 22)
}

/// For each tile a word: the number of the search that wrote it, the least cost so far, counted
/// down, and four bits of the search's own. So one comparison says "unseen, or dearer than this",
/// and nothing is cleared between searches.
#[derive(Clone, Debug, Default)]
pub(super) struct Marks {
    pub words: Vec<u64>,
    /// The word of cost 0 in this search.
    pub zero: u64,
}

impl Marks {
    /// Enough for 4,096² diagonal steps of weight 255.
    const COST_BITS: u32 = 47;
    const ONE_SEARCH: u64 = 1 << (Self::COST_BITS + 4);

    fn restart(&mut self, tiles: usize) {
        if self.words.len() < tiles {
            self.words = vec![0; tiles];
        }
        self.zero =
            self.zero.checked_add(Self::ONE_SEARCH).filter(|_| self.zero != 0).unwrap_or_else(
                || {
                    if self.zero != 0 {
                        self.words.fill(0);
                    }
                    2 * Self::ONE_SEARCH - 16
                },
            );
    }

    #[inline]
    pub fn word(&self, cost: u64) -> u64 {
        self.zero - (cost << 4)
    }

    #[inline]
    pub fn cost(&self, word: u64) -> u64 {
        (self.zero - (word & !0xf)) >> 4
    }

    fn is_set(&self, index: usize) -> bool {
        self.words[index] / Self::ONE_SEARCH == self.zero / Self::ONE_SEARCH
    }
}

/// A tile that was queued, and how it was reached: diagonally from the jump before, then straight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jump {
    pub cost: u64,
    /// The estimate of what is left.
    pub left: u32,
    pub row: u16,
    pub col: u16,
    pub before: u32,
    /// The directions to go on in.
    pub onward: u8,
}
