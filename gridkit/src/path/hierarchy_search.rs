//! A* up a [`Hierarchy`] from both ends. Only the search from the start goes on through the core.

use super::frame::{pack, unpack};
use super::hierarchy::{Edge, Hierarchy, LANDMARKS};
use super::landmarks::Target;
use super::marks::{Label, Labels};
use super::prefetch::{CHUNK, chunk_of, prefetch};
use super::queue::Queue;
use super::searcher::End;
use super::stretch::{Stretch, walk};
use super::subgoals::bearing;
use super::{Map, Moves, Searcher};
use crate::Pos;

/// A node has a label for each side, at twice its number plus the side.
const FORWARD: usize = 0;
const BACKWARD: usize = 1;

struct Search<'a> {
    hierarchy: &'a Hierarchy,
    moves: Moves,
    labels: &'a mut Labels,
    labelled: &'a mut Vec<u32>,
    queue: &'a mut Queue,
    /// By side, the end that it makes for.
    targets: [(Pos, Target<LANDMARKS>); 2],
    /// The cost of the cheapest way so far, and the node where its halves meet.
    best: (u64, usize),
    /// The estimate and the number of the node that seems nearest the goal.
    nearest: (u64, usize),
}

#[expect(clippy::inline_always, reason = "a call costs more than most offers do")]
impl Search<'_> {
    #[inline(always)]
    fn estimate(&self, node: usize, side: usize) -> u64 {
        let (node, (pos, landmarks)) = (&self.hierarchy.nodes[node], &self.targets[side]);
        let by_landmarks = landmarks.least_from(&node.landmarks) << self.hierarchy.unit;
        by_landmarks.max(self.moves.cost_between(unpack(node.packed), *pos).0)
    }

    #[inline(always)]
    fn offer(&mut self, edge: Edge, side: usize, before: u64, number: u32, is_allowed: bool) {
        let (node, cost) = (edge.to(), before + u64::from(edge.cost));
        let label = 2 * node + side;
        if !(self.labels.is_improved_by(label, cost) & is_allowed) {
            return;
        }
        self.labels.set(label, cost, number << 4 | u32::from(edge.bearings()[1]));
        let whole = self.labels.cost_or_max(label ^ 1).saturating_add(cost);
        self.best = std::hint::select_unpredictable(whole < self.best.0, (whole, node), self.best);
        let total = cost + self.estimate(node, side);
        if total < self.best.0 {
            self.queue.push(total, label as u32);
        }
    }
}

impl Hierarchy {
    pub fn search(&self, map: &Map, searcher: &mut Searcher, start: Pos, goal: Pos) -> End {
        let least = map.moves().cost_between(start, goal).0;
        searcher.steps.push(start);
        // The map's own arrays are not read, since each read would be a wait for memory. A blocked
        // tile leads nowhere but to itself, and a corner knows its region.
        let (moves, sweeps) = (map.moves(), &self.subgoals.sweeps);
        if sweeps.leads_to(start, goal) {
            walk(&mut searcher.steps, start, Stretch::between(moves, start, goal));
            return (start != goal || map.is_open(start)).then_some((least, true));
        }
        if sweeps.leads_to(goal, start) {
            walk(&mut searcher.steps, start, arrival(moves, start, goal));
            return Some((least, true));
        }
        sweeps.prefetch(start);
        sweeps.prefetch(goal);
        let Searcher { labels, labelled, queue, turns, effort, .. } = searcher;
        // The corners of both ends: first their tiles, and then their numbers with a bearing.
        let [of_start, _] = [start, goal].map(|end| {
            turns.extend(self.subgoals.number(end).map(|_| pack(end)));
            self.subgoals.each_neighbour(end, 0xf, |pos| turns.push(pack(pos)));
            turns.len()
        });
        for corner in turns.iter_mut() {
            *corner = self.subgoals.number(unpack(*corner))?;
        }
        let firsts = turns.split_at(of_start);
        let region = |corners: &[u32]| Some(self.nodes[*corners.first()? as usize].region);
        (region(firsts.0)? == region(firsts.1)?).then_some(())?;
        let edge_to = |end: Pos, corner: u32| {
            let pos = unpack(self.nodes[corner as usize].packed);
            Edge::new(corner, map.moves().cost_between(end, pos).0 as u32, [0, bearing(pos, end)])
        };
        let targets = [(goal, firsts.1), (start, firsts.0)].map(|(end, corners)| {
            let mut target = Target::NO_NEIGHBOURS;
            for &corner in corners {
                target.add(
                    &self.nodes[corner as usize].landmarks,
                    u64::from(edge_to(end, corner).cost) >> self.unit,
                );
            }
            (end, target)
        });
        labels.restart(2 * self.nodes.len());
        queue.restart(least);

        let (best, nearest) = ((u64::MAX, 0), (u64::MAX, 0));

        let mut search = Search {
            hierarchy: self,
            moves: map.moves(),
            labels,
            labelled,
            queue,
            targets,
            best,
            nearest,
        };
        for (side, end, corners) in [(FORWARD, start, firsts.0), (BACKWARD, goal, firsts.1)] {
            for &corner in corners {
                search.offer(edge_to(end, corner), side, 0, Labels::NONE, true);
            }
        }

        while let Some(label) = search.queue.pop(search.best.0) {
            let (number, side) = (label as usize / 2, label as usize % 2);
            let Some(Label { cost, before, .. }) = search.labels.take_waiting(label as usize)
            else {
                continue;
            };
            let (node, left) = (&self.nodes[number], search.estimate(number, side));
            if cost + left >= search.best.0 || (side == BACKWARD && node.is_core) {
                continue;
            }
            if side == FORWARD {
                search.nearest = search.nearest.min((left, number));
            }
            if !effort.spend() {
                let nearest = Some(search.nearest).filter(|nearest| nearest.0 != u64::MAX);
                nearest.inspect(|nearest| _ = self.walk_up(moves, searcher, start, nearest.1));
                return Some((map.moves().cost_of(&searcher.steps), false));
            }
            search.labelled.push(node.packed);

            let came_from = before as u8 & 0xf;
            if node.is_core && search.labels.enters_chunk(label as usize) {
                self.prefetch_chunk(number);
            }
            for (edge, number) in self.edges[node.edges()].iter().zip(node.first_edge..) {
                search.offer(*edge, side, cost, number, edge.bearings()[0] & came_from == 0);
            }
        }
        let (cost, meeting) = Some(search.best).filter(|best| best.0 != u64::MAX)?;
        let top = self.walk_up(moves, searcher, start, meeting);
        let Searcher { labels, steps, .. } = searcher;
        let corner = self.edges_back(labels, meeting, BACKWARD).fold(top, |pos, edge| {
            walk(steps, pos, self.stretches_of(edge).iter().rev().map(|stretch| stretch.reversed()))
        });
        walk(steps, corner, arrival(moves, corner, goal));
        Some((cost, true))
    }

    /// Reads the nodes around one, and their edges.
    fn prefetch_chunk(&self, node: usize) {
        let nodes = chunk_of(&self.nodes, node, CHUNK / 2);
        prefetch(nodes, |node| node.packed);
        prefetch(&self.edges[nodes[0].edges().start..nodes[nodes.len() - 1].edges().end], |edge| {
            edge.cost
        });
    }

    /// The edges by which one side came to a node, the last first.
    fn edges_back(&self, labels: &Labels, node: usize, side: usize) -> impl Iterator<Item = usize> {
        let edge_to = move |node: usize| {
            Some(labels.get(2 * node + side)?.before as usize >> 4)
                .filter(|&edge| edge < self.edges.len())
        };
        std::iter::successors(edge_to(node), move |&edge| edge_to(self.courses[edge].from as usize))
    }

    /// Adds the tiles after the start and up to `node`, and returns the last.
    fn walk_up(&self, moves: Moves, searcher: &mut Searcher, start: Pos, node: usize) -> Pos {
        let Searcher { labels, turns, steps, .. } = searcher;
        turns.clear();
        turns.extend(self.edges_back(labels, node, FORWARD).map(|edge| edge as u32));
        let first = turns.last().map_or(node, |&edge| self.courses[edge as usize].from as usize);
        let first =
            walk(steps, start, Stretch::between(moves, start, unpack(self.nodes[first].packed)));
        turns.iter().rev().fold(first, |pos, &edge| {
            walk(steps, pos, self.stretches_of(edge as usize).iter().copied())
        })
    }
}

/// The way to `goal` that a sweep from the goal has found.
fn arrival(moves: Moves, from: Pos, goal: Pos) -> [Stretch; 2] {
    let [first, second] = Stretch::between(moves, goal, from);
    [second.reversed(), first.reversed()]
}
