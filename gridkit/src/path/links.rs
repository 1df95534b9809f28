//! Portals, stairs and one-way steps: the exceptions to a map's rule of steps.

use rustc_hash::FxHashMap;

use super::Cost;

/// The dearest link. A way through every tile of the largest map by such links still fits 63 bits.
const DEAREST_LINK: u64 = 1 << 39;

/// The tile at the other end, and the cost; `None` if the step is forbidden.
pub type Link = (usize, Option<u64>);

/// Each link is kept under both of its ends. The lists are sorted, so that the order in which links
/// were made decides nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Links {
    by_start: FxHashMap<usize, Vec<Link>>,
    by_end: FxHashMap<usize, Vec<Link>>,
}

impl Links {
    pub fn is_empty(&self) -> bool {
        self.by_start.is_empty()
    }

    #[inline]
    pub fn out_of(&self, tile: usize) -> &[Link] {
        self.by_start.get(&tile).map_or(&[], Vec::as_slice)
    }

    #[inline]
    pub fn leading_to(&self, tile: usize) -> &[Link] {
        self.by_end.get(&tile).map_or(&[], Vec::as_slice)
    }

    /// Each start, end and cost, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize, Option<u64>)> {
        let starts = self.by_start.iter();
        starts.flat_map(|(&from, links)| links.iter().map(move |&(to, cost)| (from, to, cost)))
    }

    /// Whether nothing is forbidden, and every link has one that leads back.
    pub fn are_two_way(&self) -> bool {
        self.iter().all(|(from, to, cost)| {
            cost.is_some() && self.out_of(to).iter().any(|back| back.0 == from)
        })
    }

    pub fn insert(&mut self, from: usize, to: usize, cost: Option<Cost>) {
        // With no link free, a field's every step leads to a lower cost.
        let cost = cost.map(|cost| cost.0.clamp(1, DEAREST_LINK));
        self.remove(from, to);
        for (lists, tile, other) in [(&mut self.by_start, from, to), (&mut self.by_end, to, from)] {
            let list = lists.entry(tile).or_default();
            list.insert(list.partition_point(|link| link.0 < other), (other, cost));
        }
    }

    pub fn remove(&mut self, from: usize, to: usize) {
        for (lists, tile, other) in [(&mut self.by_start, from, to), (&mut self.by_end, to, from)] {
            if let Some(list) = lists.get_mut(&tile) {
                list.retain(|link| link.0 != other);
                if list.is_empty() {
                    lists.remove(&tile);
                }
            }
        }
    }
}
