//! The ground, as searches see it.

use std::sync::OnceLock;

use super::clearance::Clearances;
use super::connectivity::Connectivity;
use super::frame::{Frame, directions};
use super::links::{Link, Links};
use super::{Cost, Moves};
use crate::{Pos, Size};

/// Open and blocked tiles, with weights and links. It may be edited at any time, and stored with
/// serde.
///
/// ```
/// use gridkit::path::{Cost, Map, Moves, Searcher};
/// use gridkit::{Pos, Size};
///
/// // The middle row is a swamp, and a tile of it costs as much as five.
/// let mut map = Map::new(Size::new(3, 3)?, Moves::Four, |pos| if pos.row == 1 { 5 } else { 1 });
/// let (mut searcher, start, goal) = (Searcher::new(), Pos::new(0, 0), Pos::new(2, 0));
/// assert_eq!(searcher.find(&map, start, goal).found().unwrap().cost, Cost::steps(6));
///
/// map.set(Pos::new(1, 1), 1); // A bridge.
/// assert_eq!(searcher.find(&map, start, goal).found().unwrap().cost, Cost::steps(4));
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Map {
    pub(super) frame: Frame,
    moves: Moves,
    /// 0 is blocked.
    pub(super) weights: Vec<u8>,
    /// The directions in which each tile can be left, links aside. None for a blocked one. With
    /// four-way moves it has the diagonals too, since they tell where the corners are.
    pub(super) exits: Vec<u8>,
    /// How many tiles have a weight above 1.
    heavy: usize,
    pub(super) links: Links,
    /// Measured when a large unit first asks, and kept up to date from then on.
    clearances: OnceLock<Clearances>,
    connectivity: Connectivity,
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        (self.frame, self.moves, &self.weights, &self.links)
            == (other.frame, other.moves, &other.weights, &other.links)
    }
}

impl Eq for Map {}

impl Map {
    /// Asks `weight` about each tile: `true` or 1 for plain ground, up to 255 for harder going, and
    /// `false` or 0 for a wall.
    pub fn new<W: Into<u8>>(size: Size, moves: Moves, weight: impl FnMut(Pos) -> W) -> Self {
        let map = Self::for_one_question(size, moves, weight);
        Self { connectivity: Connectivity::new(map.frame, &map.weights, moves, &map.links), ..map }
    }

    /// Without regions, which pay only from the second question on.
    pub(super) fn for_one_question<W: Into<u8>>(
        size: Size,
        moves: Moves,
        mut weight: impl FnMut(Pos) -> W,
    ) -> Self {
        let frame = Frame::new(size);
        let mut weights = vec![0; frame.len()];
        size.positions().for_each(|pos| weights[frame.at(pos)] = weight(pos).into());
        let mut map = Self {
            frame,
            moves,
            heavy: weights.iter().filter(|&&weight| weight > 1).count(),
            weights,
            exits: vec![0; frame.len()],
            links: Links::default(),
            clearances: OnceLock::new(),
            connectivity: Connectivity::default(),
        };
        for index in frame.stride + 1..frame.len() - frame.stride - 1 {
            map.exits[index] = map.exits_of(index);
        }
        map
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.frame.size
    }

    /// The steps that it allows.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// What it costs to enter a tile: 0 if it is blocked, or outside the map.
    #[inline]
    pub fn weight(&self, pos: Pos) -> u8 {
        self.frame.index(pos).map_or(0, |index| self.weights[index])
    }

    /// Whether a tile can be entered.
    #[inline]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.weight(pos) != 0
    }

    /// Changes a tile, in constant time. A tile outside the map stays blocked.
    pub fn set(&mut self, pos: Pos, weight: impl Into<u8>) {
        let (Some(index), weight) = (self.frame.index(pos), weight.into()) else { return };
        let before = std::mem::replace(&mut self.weights[index], weight);
        self.heavy = self.heavy + usize::from(weight > 1) - usize::from(before > 1);
        if (before == 0) == (weight == 0) {
            return;
        }
        self.exits[index] = self.exits_of(index);
        let offsets = self.frame.offsets();
        for near in offsets.map(|offset| index.wrapping_add(offset)) {
            if self.weights[near] != 0 {
                self.exits[near] = self.exits_of(near);
            }
        }
        if let Some(clearances) = self.clearances.get_mut() {
            clearances.update(self.frame, &self.weights, pos);
        }
        if weight == 0 {
            return self.connectivity.blur();
        }
        let beside = directions(self.exits[index]).map(|dir| index.wrapping_add(offsets[dir]));
        let far = [self.links.out_of(index), self.links.leading_to(index)].into_iter().flatten();
        let far = far.filter(|link| link.1.is_some() && self.weights[link.0] != 0);
        self.connectivity.join(index, beside.chain(far.map(|link| link.0)));
    }

    /// Every step that leads from a tile, with its cost: to its neighbours by the map's moves, and
    /// then along its links. A blocked tile has none.
    ///
    /// ```
    /// use gridkit::path::{Cost, Map, Moves};
    /// use gridkit::{Pos, Size};
    ///
    /// // The wall to the east also rules out the step to the south-east.
    /// let map = Map::new(Size::new(2, 2)?, Moves::Eight, |pos| pos != Pos::new(0, 1));
    /// assert!(map.steps(Pos::new(0, 0)).eq([(Pos::new(1, 0), Cost::STRAIGHT)]));
    /// # Ok::<(), gridkit::SizeError>(())
    /// ```
    pub fn steps(&self, from: Pos) -> impl Iterator<Item = (Pos, Cost)> {
        // The first tile of the border stands in for all that is off the map.
        let steps = self.steps_from(self.frame.index(from).unwrap_or(0));
        steps.map(|(next, cost)| (self.frame.pos(next), Cost(cost)))
    }

    /// The cost of going from one tile to another in one step, if that can be done.
    pub fn step(&self, from: Pos, to: Pos) -> Option<Cost> {
        self.steps(from).find(|step| step.0 == to).map(|step| step.1)
    }

    /// Adds a step from one tile to any other, at a cost of its own: a portal, stairs, a jump. It
    /// works one way, while both tiles are open. Between neighbours it replaces the usual step.
    ///
    /// The cost is raised to `Cost(1)` or lowered to 39 million steps if it is beyond those. A link
    /// with an end outside the map, or from a tile to itself, is ignored.
    ///
    /// ```
    /// use gridkit::path::{Cost, Map, Moves};
    /// use gridkit::{Pos, Size};
    ///
    /// let mut map = Map::new(Size::new(1, 9)?, Moves::Four, |pos| pos.col != 4);
    /// let (cellar, attic) = (Pos::new(0, 0), Pos::new(0, 8));
    /// map.link(attic, cellar, Cost::steps(2)); // A trapdoor.
    /// assert!(map.connects(attic, cellar) && !map.connects(cellar, attic));
    /// # Ok::<(), gridkit::SizeError>(())
    /// ```
    pub fn link(&mut self, from: Pos, to: Pos, cost: Cost) {
        self.set_link(from, to, Some(cost));
    }

    /// [Links](Map::link) two tiles in both directions.
    pub fn link_both_ways(&mut self, one: Pos, other: Pos, cost: Cost) {
        self.link(one, other, cost);
        self.link(other, one, cost);
    }

    /// Takes away the step from one tile to a neighbour, and leaves the step back: a ledge, or a
    /// one-way door. With eight-way moves the diagonal steps beside it remain.
    pub fn forbid(&mut self, from: Pos, to: Pos) {
        self.set_link(from, to, None);
    }

    /// Undoes [`Map::link`] or [`Map::forbid`] for one direction.
    pub fn unlink(&mut self, from: Pos, to: Pos) {
        if let Some((from, to)) = self.frame.index(from).zip(self.frame.index(to)) {
            self.links.remove(from, to);
            self.connectivity.blur();
        }
    }

    /// Each link's start, end and cost, in reading order. A forbidden step has no cost.
    pub fn links(&self) -> Vec<(Pos, Pos, Option<Cost>)> {
        let named = |(from, to, cost): (usize, usize, Option<u64>)| {
            (self.frame.pos(from), self.frame.pos(to), cost.map(Cost))
        };
        let mut links: Vec<_> = self.links.iter().map(named).collect();
        links.sort_unstable();
        links
    }

    pub(super) fn set_link(&mut self, from: Pos, to: Pos, cost: Option<Cost>) {
        let ends = self.frame.index(from).zip(self.frame.index(to));
        let Some((start, end)) = ends.filter(|_| from != to) else { return };
        self.links.insert(start, end, cost);
        if cost.is_none() {
            self.connectivity.blur();
        } else if self.is_open(from) && self.is_open(to) {
            self.connectivity.join(start, [end]);
        }
    }

    /// Whether a unit of `size` by `size` tiles has room with its top left tile at `pos`. It takes
    /// constant time, except for the map's first question about a size above 1.
    #[inline]
    pub fn fits(&self, pos: Pos, size: u8) -> bool {
        self.frame.index(pos).is_some_and(|index| self.fits_at(index, size))
    }

    /// The map as a unit of `size` by `size` tiles finds it, for a field or a prepared map of its
    /// own. A tile is open where the unit [fits](Map::fits), and is as heavy as the heaviest under
    /// the unit. To search the map itself with all its later edits, use
    /// [`Query::size`](super::Query::size).
    pub fn for_size(&self, size: u8) -> Self {
        let weight = |pos: Pos| {
            if self.fits(pos, size) { self.heaviest_under(self.frame.at(pos), size) } else { 0 }
        };
        let mut map = Self::new(self.size(), self.moves, weight);
        self.links().into_iter().for_each(|(from, to, cost)| map.set_link(from, to, cost));
        map
    }

    /// Whether there is any way from one tile to another.
    ///
    /// It takes constant time, except for the first yes after a tile was blocked, which goes over
    /// the whole map. So does every yes on a map with one-way links or forbidden steps.
    pub fn connects(&self, from: Pos, to: Pos) -> bool {
        self.may_connect(from, to)
            && {
                self.refresh_regions();
                self.may_connect(from, to)
            }
            && (self.links.are_two_way() || self.floods_to(from, to))
    }

    fn floods_to(&self, from: Pos, to: Pos) -> bool {
        let (mut is_reached, mut waiting) =
            (vec![false; self.frame.len()], vec![self.frame.at(from)]);
        while let Some(index) = waiting.pop() {
            if index == self.frame.at(to) {
                return true;
            }
            let steps = self.steps_from(index).map(|step| step.0);
            waiting.extend(steps.filter(|&next| !std::mem::replace(&mut is_reached[next], true)));
        }
        false
    }

    /// A no is certain.
    #[inline]
    pub(super) fn may_connect(&self, one: Pos, other: Pos) -> bool {
        self.is_open(one)
            && self.is_open(other)
            && self.connectivity.may_connect(self.frame.at(one), self.frame.at(other))
    }

    /// Makes the regions exact, if edits have blurred them.
    pub(super) fn refresh_regions(&self) {
        self.connectivity.refresh(self.frame, &self.weights, self.moves, &self.links);
    }

    /// Whether every open tile has weight 1.
    pub(super) fn is_uniform(&self) -> bool {
        self.heavy == 0
    }

    #[inline]
    pub(super) fn fits_at(&self, index: usize, size: u8) -> bool {
        if size <= 1 {
            return self.weights[index] != 0;
        }
        let clearances = self.clearances.get_or_init(|| Clearances::new(self.frame, &self.weights));
        clearances.fits(self.frame, index, size)
    }

    /// For a unit that fits there.
    #[inline]
    pub(super) fn heaviest_under(&self, index: usize, size: u8) -> u8 {
        let width = if self.is_uniform() { 1 } else { usize::from(size.max(1)) };
        let row = |row: usize| &self.weights[index + row * self.frame.stride..][..width];
        (0..width).flat_map(row).fold(0, |heaviest, &weight| weight.max(heaviest))
    }

    /// The directions of the usual steps from a tile.
    #[inline]
    pub(super) fn exits_at(&self, index: usize) -> u8 {
        self.exits[index] & self.moves.directions()
    }

    /// Each tile that a step from this one leads to, with the cost.
    #[inline]
    pub(super) fn steps_from(&self, index: usize) -> impl Iterator<Item = (usize, u64)> {
        self.steps_at(index, self.links.out_of(index), |next| next)
    }

    /// Each tile from which a step leads to this one, with the cost.
    #[inline]
    pub(super) fn steps_to(&self, index: usize) -> impl Iterator<Item = (usize, u64)> {
        self.steps_at(index, self.links.leading_to(index), move |_| index)
    }

    /// `entered` says whose weight a step to or from a neighbour pays.
    #[inline]
    fn steps_at(
        &self,
        index: usize,
        links: &[Link],
        entered: impl Fn(usize) -> usize,
    ) -> impl Iterator<Item = (usize, u64)> {
        let lengths = self.moves.lengths();
        let usual = directions(self.exits_at(index)).map(move |dir| {
            let other = index.wrapping_add(self.frame.offset(dir));
            (other, lengths[dir] * u64::from(self.weights[entered(other)]))
        });
        let usual = usual.filter(|step| links.iter().all(|link| link.0 != step.0));
        usual.chain(self.open_links(index, links))
    }

    /// Those of a tile's links that can be taken now.
    #[inline]
    pub(super) fn open_links(
        &self,
        index: usize,
        links: &[Link],
    ) -> impl Iterator<Item = (usize, u64)> {
        let open = move |link: &&Link| self.weights[index] != 0 && self.weights[link.0] != 0;
        links.iter().filter(open).filter_map(|&(other, cost)| Some((other, cost?)))
    }

    #[inline]
    fn exits_of(&self, index: usize) -> u8 {
        let offsets = self.frame.offsets();
        let open = (0..8).fold(0, |open, dir| {
            open | u8::from(self.weights[index.wrapping_add(offsets[dir])] != 0) << dir
        });
        let straight = open & 0xf;
        let unhindered = straight & (straight >> 1 | straight << 3);
        let allowed = match self.moves {
            Moves::Six => Moves::Six.directions(),
            _ => straight | unhindered << 4,
        };
        if self.weights[index] == 0 { 0 } else { open & allowed }
    }
}
