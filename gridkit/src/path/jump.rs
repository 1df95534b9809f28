//! Jump point search: A* over a [`JumpGraph`].

use super::frame::{directions, opposite, pack, unpack};
use super::jump_graph::{Jump, JumpGraph, sweep_of};
use super::searcher::End;
use super::stretch::{Stretch, walk};
use super::{Map, Moves, Searcher};
use crate::Pos;

/// In a label, the number of the node before the first.
const START: u32 = u32::MAX >> 4;

impl JumpGraph {
    /// A node's label holds the number of the node before it, times 16, plus its own quadrants.
    pub fn search<const FOUR_WAY: bool>(
        &self,
        map: &Map,
        searcher: &mut Searcher,
        start: Pos,
        goal: Pos,
    ) -> End {
        let moves = if FOUR_WAY { Moves::Four } else { Moves::Eight };
        let estimate = |pos: Pos| moves.cost_between(pos, goal).0;
        // The graph knows nothing of the goal. By direction, this is how long a run to it may be.
        let approaches = [0, 1, 2, 3].map(|dir| self.sweeps.run_length(goal, opposite(dir)));
        let passes_goal = |pos: Pos, sweep: usize| {
            let (along, run, aside) = self.sweeps.split(pos, goal, sweep);
            (along >= 0) & (aside <= approaches[run])
                && along <= self.sweeps.sweep_length(pos, sweep)
        };
        searcher.labelled.push(pack(start));
        if self.sweeps.leads_to(start, goal) {
            self.trace(moves, searcher, start, START, Some(goal));
            return Some((estimate(start), true));
        }

        let Searcher { labels, labelled, queue, effort, .. } = searcher;
        labels.restart(self.nodes.len());
        queue.restart(estimate(start));
        macro_rules! offer {
            ($jump:expr, $before:expr, $from:expr, $cost:expr) => {{
                let Jump { to, packed } = $jump;
                let (next, cost) =
                    (to as usize >> 4, $cost + moves.cost_between($from, unpack(packed)).0);
                if labels.is_improved_by(next, cost) {
                    labels.set(next, cost, $before << 4 | to & 0xf);
                    queue.push(cost + estimate(unpack(packed)), next as u32);
                }
            }};
        }
        for sweep in 0..self.sweeps.count() {
            self.each_jump(map, start, sweep, 0, |jump| offer!(jump, START, start, 0));
        }

        // The cost of the cheapest way so far, and its last node.
        let (mut best, mut nearest) = ((u64::MAX, START), (estimate(start), START));
        while let Some(number) = queue.pop(best.0) {
            let Some(label) = labels.take_waiting(number as usize) else { continue };
            if self.is_large() && labels.enters_chunk(number as usize) {
                self.prefetch_chunk(number as usize);
            }
            let node = &self.nodes[number as usize];
            let (pos, left) = (unpack(node.packed), estimate(unpack(node.packed)));
            if label.cost + left >= best.0 {
                continue;
            }
            nearest = std::hint::select_unpredictable(left < nearest.0, (left, number), nearest);
            if !effort.spend() {
                self.trace(moves, searcher, start, nearest.1, None);
                return Some((moves.cost_of(&searcher.steps), false));
            }
            labelled.push(node.packed);
            for quadrant in directions(label.before as u8 & 0xf) {
                if passes_goal(pos, sweep_of(moves, quadrant).0) {
                    best = (label.cost + left, number);
                }
                for &jump in self.jumps(node, quadrant) {
                    offer!(jump, number, pos, label.cost);
                }
            }
        }
        (best.0 != u64::MAX).then(|| {
            self.trace(moves, searcher, start, best.1, Some(goal));
            (best.0, true)
        })
    }

    /// Writes the steps from the start to a node, and on to the goal.
    fn trace(
        &self,
        moves: Moves,
        searcher: &mut Searcher,
        start: Pos,
        mut number: u32,
        goal: Option<Pos>,
    ) {
        let Searcher { labels, turns, steps, .. } = searcher;
        turns.extend(goal.map(pack));
        while number != START {
            turns.push(self.nodes[number as usize].packed);
            number = labels.get(number as usize).map_or(START, |label| label.before >> 4);
        }
        steps.push(start);
        turns
            .iter()
            .rev()
            .fold(start, |pos, &next| walk(steps, pos, Stretch::between(moves, pos, unpack(next))));
    }
}
