//! A map that may change, with the graph for jump point search.

use std::sync::{PoisonError, RwLock};

use super::jump_graph::JumpGraph;
use super::searcher::{End, Sealed};
use super::{Map, Moves, Searcher, Terrain};
use crate::{Pos, Size};

/// Open and blocked tiles without weights or links, searched many times faster than a [`Map`] and
/// just as freely edited.
///
/// ```
/// use gridkit::path::{Cost, JumpMap, Searcher};
/// use gridkit::{Pos, Size};
///
/// let (mut map, mut searcher) = (JumpMap::new(Size::new(9, 9)?, |_| true), Searcher::new());
/// let (start, goal) = (Pos::new(0, 0), Pos::new(8, 8));
/// assert_eq!(searcher.find(&map, start, goal).found().unwrap().cost, Cost::DIAGONAL * 8);
///
/// map.set(Pos::new(4, 4), false);
/// assert_eq!(searcher.find(&map, start, goal).found().unwrap().steps.len(), 11);
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Debug)]
pub struct JumpMap {
    map: Map,
    graph: RwLock<LaggingGraph>,
}

#[derive(Clone, Debug)]
struct LaggingGraph {
    graph: JumpGraph,
    /// The tiles that were edited since its last update. The list stops one past [`most_edits`].
    edited: Vec<Pos>,
}

/// After more edits than this, making the graph anew is quicker than updating it.
fn most_edits(map: &Map) -> usize {
    16 + map.size().area() / 256
}

impl Clone for JumpMap {
    fn clone(&self) -> Self {
        let graph = self.graph.read().unwrap_or_else(PoisonError::into_inner).clone();
        Self { map: self.map.clone(), graph: RwLock::new(graph) }
    }
}

impl JumpMap {
    /// For eight-way moves. Asks `open` about each tile.
    pub fn new(size: Size, open: impl FnMut(Pos) -> bool) -> Self {
        Self::of(Map::new(size, Moves::Eight, open))
    }

    /// The same for four-way moves.
    pub fn four_way(size: Size, open: impl FnMut(Pos) -> bool) -> Self {
        Self::of(Map::new(size, Moves::Four, open))
    }

    fn of(map: Map) -> Self {
        Self {
            graph: RwLock::new(LaggingGraph { graph: JumpGraph::new(&map), edited: Vec::new() }),
            map,
        }
    }

    /// Opens or blocks a tile, in constant time. The next search first updates the jumps that
    /// passed near it, which takes some microseconds. A tile outside the map stays blocked.
    pub fn set(&mut self, pos: Pos, open: bool) {
        if self.map.size().contains(pos) && self.map.is_open(pos) != open {
            self.map.set(pos, open);
            let edited = &mut self.graph.get_mut().unwrap_or_else(PoisonError::into_inner).edited;
            if edited.len() <= most_edits(&self.map) {
                edited.push(pos);
            }
        }
    }

    #[cold]
    fn catch_up(&self) {
        let LaggingGraph { graph, edited } =
            &mut *self.graph.write().unwrap_or_else(PoisonError::into_inner);
        if edited.len() > most_edits(&self.map) {
            *graph = JumpGraph::new(&self.map);
        } else {
            graph.update(&self.map, edited);
        }
        edited.clear();
    }
}

impl Terrain for JumpMap {
    fn map(&self) -> &Map {
        &self.map
    }
}

impl Sealed for JumpMap {
    fn search(&self, searcher: &mut Searcher, start: Pos, goal: Pos) -> End {
        self.map.may_connect(start, goal).then_some(())?;
        let read = || self.graph.read().unwrap_or_else(PoisonError::into_inner);
        let lagging = Some(read()).filter(|lagging| lagging.edited.is_empty());
        let lagging = lagging.unwrap_or_else(|| {
            self.catch_up();
            read()
        });
        let search = if self.map.moves() == Moves::Four {
            JumpGraph::search::<true>
        } else {
            JumpGraph::search::<false>
        };
        let end = search(&lagging.graph, &self.map, searcher, start, goal);
        if end.is_none() {
            self.map.refresh_regions();
        }
        end
    }
}
