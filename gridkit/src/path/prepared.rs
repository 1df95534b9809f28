//! A map that never changes, with tables that make it the fastest to search.

use super::hierarchy::Hierarchy;
use super::landmarks::Landmarks;
use super::searcher::{End, Sealed};
use super::{Map, Moves, Searcher, Terrain};
use crate::{Pos, Size};

/// A map with tables that make it the fastest to search. It cannot be edited.
///
/// Any [`Map`] converts into one. With four-way or eight-way moves and no weights it gets a
/// contraction hierarchy over its corners, and otherwise landmarks that guide A*. A map with links
/// gains nothing. Preparing takes up to a second for 512 by 512 tiles.
///
/// ```
/// use gridkit::path::{Map, Moves, PreparedMap, Searcher};
/// use gridkit::{Pos, Size};
///
/// let (size, start, goal) = (Size::new(64, 64)?, Pos::new(0, 0), Pos::new(0, 63));
/// let walled = PreparedMap::new(size, |pos| pos.col != 32 || pos.row == 63);
/// let mut searcher = Searcher::new();
/// assert!(searcher.find(&walled, start, goal).found().unwrap().contains(&Pos::new(63, 32)));
///
/// let hills = PreparedMap::from(Map::new(size, Moves::Six, |pos| if pos.row < 2 { 4 } else { 1 }));
/// assert!(searcher.find(&hills, start, goal).found().unwrap().contains(&Pos::new(2, 32)));
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PreparedMap {
    map: Map,
    tables: Tables,
}

#[derive(Clone, Debug)]
enum Tables {
    None,
    Hierarchy(Box<Hierarchy>),
    Landmarks(Landmarks),
}

impl PreparedMap {
    /// For eight-way moves without weights. Asks `open` about each tile, and prepares the tables.
    pub fn new(size: Size, open: impl FnMut(Pos) -> bool) -> Self {
        Map::new(size, Moves::Eight, open).into()
    }
}

impl From<Map> for PreparedMap {
    fn from(map: Map) -> Self {
        let tables = if !map.links.is_empty() {
            Tables::None
        } else if map.is_uniform() && map.moves() != Moves::Six {
            Tables::Hierarchy(Box::new(Hierarchy::new(&map)))
        } else {
            Tables::Landmarks(Landmarks::of_tiles(&map))
        };
        Self { map, tables }
    }
}

impl Terrain for PreparedMap {
    fn map(&self) -> &Map {
        &self.map
    }
}

impl Sealed for PreparedMap {
    fn search(&self, searcher: &mut Searcher, start: Pos, goal: Pos) -> End {
        let map = &self.map;
        match &self.tables {
            Tables::None => map.search(searcher, start, goal),
            Tables::Hierarchy(hierarchy) => hierarchy.search(map, searcher, start, goal),
            Tables::Landmarks(landmarks) => {
                let bound = landmarks.bound(map.frame.at(start), map.frame.at(goal));
                searcher.astar(map, start, goal, bound)
            }
        }
    }
}
