//! Turning a graph into a contraction hierarchy.
//!
//! Nodes are taken out one at a time, the least important first. Where a shortest way led through
//! one, a shortcut between its neighbours takes its place. A node keeps the edges that it had then,
//! which all lead *up*, to nodes that were taken out later. Between any two nodes some shortest way
//! goes only up and then only down, so a search from each end needs to look at very few.
//!
//! Where walls are scattered like noise, shortcuts multiply and contracting stops paying. The nodes
//! that are left then are the *core*, and keep all their edges to each other.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::subgoals::bearing;
use crate::Pos;

/// A node with more neighbours than this stays in the core.
const MAX_DEGREE: usize = 64;
/// A search for a way round a node gives up after so many nodes, and a shortcut is added.
const MAX_SETTLED: usize = 100;
/// In [`Edge::middle`], of an edge that is no shortcut.
pub const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub to: u32,
    pub cost: u32,
    /// The node that it is a shortcut past.
    pub middle: u32,
    /// The [bearing] of its first stretch from here, and of its last from the other end.
    pub bearings: [u8; 2],
}

pub struct Contracted {
    /// By node: its edges up, or within the core.
    pub edges: Vec<Vec<Edge>>,
    /// The nodes that were taken out, in that order.
    pub order: Vec<u32>,
}

/// `graph` lists each edge at both ends. `budget` is how many edges it may look at.
pub fn contract(tiles: &[Pos], graph: &[Vec<(u32, u32)>], budget: u64) -> Contracted {
    let plain = |(&from, edges): (&Pos, &Vec<(u32, u32)>)| {
        let bearings = |to: Pos| [bearing(from, to), bearing(to, from)];
        edges
            .iter()
            .map(|&(to, cost)| Edge {
                to,
                cost,
                middle: NONE,
                bearings: bearings(tiles[to as usize]),
            })
            .collect()
    };
    let mut state = Contraction {
        edges: tiles.iter().zip(graph).map(plain).collect(),
        costs: vec![u64::MAX; graph.len()],
        bounds: vec![0; graph.len()],
        ..Contraction::default()
    };
    let (mut levels, mut order) = (vec![0_u32; graph.len()], Vec::new());
    // Priorities are worked out only when a node comes up. The first ones are guesses.
    let guess = |node: usize| Reverse((graph[node].len() as u32 * 8, node as u32));
    let mut waiting: BinaryHeap<_> = (0..graph.len()).map(guess).collect();
    while let Some(Reverse((expected, node))) = waiting.pop().filter(|_| state.work < budget) {
        let degree = state.edges[node as usize].len();
        if degree > MAX_DEGREE && expected < u32::MAX {
            waiting.push(Reverse((u32::MAX, node)));
            continue;
        }
        if degree > MAX_DEGREE || !state.find_shortcuts(node) {
            continue;
        }
        let priority =
            8 * levels[node as usize] + (128 * state.shortcuts.len() / degree.max(1)) as u32;
        if waiting.peek().is_some_and(|next| priority > next.0.0.saturating_add(8)) {
            waiting.push(Reverse((priority, node)));
            continue;
        }
        for edge in &state.edges[node as usize] {
            levels[edge.to as usize] = levels[edge.to as usize].max(levels[node as usize] + 1);
        }
        state.take_out(node);
        order.push(node);
    }

    Contracted { edges: state.edges, order }
}

#[derive(Default)]
struct Contraction {
    edges: Vec<Vec<Edge>>,
    /// Those that the node last asked about needs, each as its two edges.
    shortcuts: Vec<[Edge; 2]>,
    /// By node, in a search for ways round: its cost so far, and for a neighbour that has no way
    /// round yet, the most that one may cost.
    costs: Vec<u64>,
    bounds: Vec<u64>,
    reached: Vec<u32>,
    frontier: BinaryHeap<Reverse<u64>>,
    work: u64,
}

impl Contraction {
    /// Lists the shortcuts that taking `node` out needs. Says no if one is too dear for an edge.
    fn find_shortcuts(&mut self, node: u32) -> bool {
        self.shortcuts.clear();
        // Without its edges, no way round leads through it.
        let mut own = std::mem::take(&mut self.edges[node as usize]);
        own.sort_unstable_by_key(|edge| (Reverse(edge.cost), edge.to));
        let fits = own.first().is_none_or(|dearest| dearest.cost < u32::MAX / 2);
        for (at, from) in own.iter().enumerate().filter(|_| fits) {
            self.search_round(*from, &own[at + 1..]);
            for to in &own[at + 1..] {
                if std::mem::take(&mut self.bounds[to.to as usize]) != 0 {
                    self.shortcuts.push([*from, *to]);
                }
            }
        }
        self.edges[node as usize] = own;
        fits
    }

    /// Dijkstra from one neighbour. It leaves a bound on each of `targets`, dearest first, to which
    /// it finds no way as cheap as that through the node.
    fn search_round(&mut self, from: Edge, mut targets: &[Edge]) {
        let Self { edges, costs, bounds, reached, frontier, work, .. } = self;
        for to in targets.iter().filter(|to| to.bearings[0] & from.bearings[0] == 0) {
            bounds[to.to as usize] = u64::from(from.cost + to.cost);
        }
        frontier.clear();
        frontier.push(Reverse(from.to.into()));
        costs[from.to as usize] = 0;
        reached.push(from.to);
        let mut settled = 0;
        while let Some(Reverse(entry)) = frontier.pop() {
            let (cost, node) = (entry >> 32, entry as u32 as usize);
            while targets.first().is_some_and(|to| bounds[to.to as usize] == 0) {
                targets = &targets[1..];
            }
            let limit = targets.first().map_or(0, |to| bounds[to.to as usize]);
            if cost >= limit || settled == MAX_SETTLED {
                break;
            }
            if cost != costs[node] {
                continue;
            }
            settled += 1;
            *work += edges[node].len() as u64 + 4;
            for edge in &edges[node] {
                let (next, cost) = (edge.to as usize, cost + u64::from(edge.cost));
                if cost <= limit && cost < costs[next] {
                    costs[next] = cost;
                    reached.push(edge.to);
                    frontier.push(Reverse(cost << 32 | u64::from(edge.to)));
                    if cost <= bounds[next] {
                        bounds[next] = 0;
                    }
                }
            }
        }
        reached.drain(..).for_each(|node| costs[node as usize] = u64::MAX);
    }

    /// With the shortcuts that were last found.
    fn take_out(&mut self, node: u32) {
        for at in 0..self.edges[node as usize].len() {
            let neighbour = self.edges[node as usize][at].to;
            self.edges[neighbour as usize].retain(|edge| edge.to != node);
        }
        for &[one, other] in &self.shortcuts {
            for (from, to) in [(one, other), (other, one)] {
                let (cost, bearings) = (from.cost + to.cost, [from.bearings[1], to.bearings[1]]);
                // An edge that is there already is dearer, or it would have been a way round.
                self.edges[from.to as usize].retain(|edge| edge.to != to.to);
                self.edges[from.to as usize].push(Edge { to: to.to, cost, middle: node, bearings });
            }
        }
    }
}
