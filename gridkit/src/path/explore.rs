//! The A* under every [`Query`](super::Query), which takes links, crowds and any goals.

use super::costs::DEAREST;
use super::frame::{pack, unpack};
use super::marks::{Label, Labels};
use super::searcher::End;
use super::unit::Unit;
use super::{Cost, Map, Searcher};
use crate::Pos;

/// With more shortcuts than this, the estimate no longer asks how far the nearest one is.
const FEW_SHORTCUTS: usize = 16;

/// Lowers an estimate that ignores links to one that is true with them. A way that takes shortcuts
/// must get to the first, and pay for the last and for what is left after it.
pub fn past_links(map: &Map, estimate: impl Fn(Pos) -> u64) -> impl Fn(Pos) -> u64 {
    let (mut entrances, mut count, mut after) = ([Pos::default(); FEW_SHORTCUTS], 0, u64::MAX);
    for (from, to, cost) in map.links.iter() {
        let (from, to) = (map.frame.pos(from), map.frame.pos(to));
        if let Some(cost) = cost.filter(|&cost| cost < map.moves().cost_between(from, to).0) {
            entrances[count % FEW_SHORTCUTS] = from;
            (count, after) = (count + 1, after.min(cost.saturating_add(estimate(to))));
        }
    }
    move |pos| {
        let near = entrances.get(..count).unwrap_or_default().iter();
        let before = near.map(|&entrance| map.moves().cost_between(pos, entrance).0).min();
        estimate(pos).min(after.saturating_add(before.unwrap_or(0)))
    }
}

impl Searcher {
    /// A* over the places that cost at most `limit`. `finish` gives the cost of ending at a place,
    /// if a way may end there.
    pub(super) fn explore<O: Fn(Pos) -> bool, E: Fn(Pos) -> Cost>(
        &mut self,
        unit: &Unit<'_, O, E>,
        starts: &[Pos],
        limit: u64,
        estimate: impl Fn(Pos) -> u64,
        finish: impl Fn(Pos) -> Option<u64>,
    ) -> End {
        let (Self { labels, labelled, queue, effort, .. }, frame) = (&mut *self, unit.map.frame);
        let sum = |one: u64, other: u64| one.saturating_add(other).min(DEAREST);
        labels.restart(frame.len());
        let starts = || starts.iter().copied().filter(|&start| unit.map.fits(start, unit.size));
        queue.restart(sum(0, starts().map(&estimate).min()?));
        for start in starts().rev() {
            labels.set(frame.at(start), 0, Labels::NONE);
            labelled.push(pack(start));
            queue.push(sum(0, estimate(start)), pack(start));
        }

        let (mut best, mut nearest) = ((u64::MAX, 0), (u64::MAX, frame.at(starts().next()?)));
        while let Some(pos) = queue.pop(best.0).map(unpack) {
            let index = frame.at(pos);
            let Some(Label { cost, .. }) = labels.take_waiting(index) else { continue };
            if let Some(total) =
                finish(pos).map(|own| sum(cost, own)).filter(|&total| total < best.0)
            {
                best = (total, index);
            }
            let left = estimate(pos);
            if sum(cost, left) >= best.0 {
                continue;
            }
            nearest = nearest.min((left, index));
            if !effort.spend() {
                self.trace_labels(unit.map, nearest.1);
                // A tile on the way may have become cheaper since the end got its cost.
                return Some((unit.cost_of(&self.steps), false));
            }
            unit.each_step(index, |next, step| {
                // The crowd can only add to it, and need not be asked if this is too much already.
                if !labels.is_improved_by(next, sum(cost, step)) {
                    return;
                }
                let pos = frame.pos(next);
                let total = unit.toll(pos).map(|toll| sum(sum(cost, step), toll));
                if let Some(total) =
                    total.filter(|&total| total <= limit && labels.is_improved_by(next, total))
                {
                    labelled.extend(labels.get(next).is_none().then(|| pack(pos)));
                    labels.set(next, total, index as u32);
                    queue.push(sum(total, estimate(pos)), pack(pos));
                }
            });
        }
        (best.0 != u64::MAX).then(|| {
            self.trace_labels(unit.map, best.1);
            (best.0, true)
        })
    }

    /// Follows the labels from `end` to a start. Returns the cost of `end`.
    pub(super) fn trace_labels(&mut self, map: &Map, end: usize) -> u64 {
        self.steps.extend(self.labels.chain(end).map(|index| map.frame.pos(index)));
        self.steps.reverse();
        self.labels.get(end).map_or(0, |label| label.cost)
    }
}
