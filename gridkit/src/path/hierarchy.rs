//! The tables of a prepared map without weights: a contraction hierarchy over its corners.

use std::ops::Range;

use super::contraction::{self, Contracted, NONE};
use super::frame::{pack, unpack};
use super::landmarks::{self, Landmarks};
use super::stretch::Stretch;
use super::subgoals::Subgoals;
use super::{Map, Moves, Regions, least_costs};

/// How many edges contracting may look at for each tile of the map.
const WORK_PER_TILE: u64 = 160;

pub const LANDMARKS: usize = 24;

/// All that a search reads of a corner. It waits for memory more than for anything else, so this is
/// one cache line.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub struct Node {
    pub landmarks: [i16; LANDMARKS],
    pub packed: u32,
    pub first_edge: u32,
    pub edge_count: u16,
    pub is_core: bool,
    pub region: u32,
}

impl Node {
    /// The numbers of its edges.
    #[inline]
    pub fn edges(&self) -> Range<usize> {
        self.first_edge as usize..self.first_edge as usize + usize::from(self.edge_count)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// Its end, then the bearing of its last stretch from there, then that of its first.
    bits: u32,
    pub cost: u32,
}

impl Edge {
    #[inline]
    pub fn new(to: u32, cost: u32, [first, last]: [u8; 2]) -> Self {
        Self { bits: to << 8 | u32::from(last << 4 | first), cost }
    }

    #[inline]
    pub fn to(self) -> usize {
        (self.bits >> 8) as usize
    }

    #[inline]
    pub fn bearings(self) -> [u8; 2] {
        [self.bits as u8 & 0xf, self.bits as u8 >> 4]
    }
}

/// What only the edges of the way that was found are asked for.
#[derive(Clone, Debug, Default)]
pub struct Course {
    pub from: u32,
    /// In [`Hierarchy::stretches`].
    pub stretches: Range<u32>,
}

#[derive(Clone, Debug)]
pub struct Hierarchy {
    pub subgoals: Subgoals,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// By edge.
    pub courses: Vec<Course>,
    pub stretches: Vec<Stretch>,
    /// The power of two that the landmarks' costs count in.
    pub unit: u32,
}

impl Hierarchy {
    pub fn new(map: &Map) -> Self {
        let (subgoals, tiles) = Subgoals::new(map);
        let (graph, regions) = (subgoals.graph(map, &tiles), Regions::of(map));
        let centre =
            landmarks::centre(map, &regions, tiles.iter().copied()).map_or(0, |centre| centre.0);
        let Landmarks { costs, unit } = Landmarks::new(
            [LANDMARKS, LANDMARKS],
            centre,
            |node| tiles[node],
            |landmark| {
                let costs = least_costs(graph.len(), [(landmark, 0)], |node, link| {
                    graph[node]
                        .iter()
                        .for_each(|&(next, cost)| link(next as usize, u64::from(cost)));
                });
                costs.iter().map(|cost| cost.map_or(u64::MAX, |cost| cost.0)).collect()
            },
        );
        let contracted = contraction::contract(
            &tiles,
            &graph,
            WORK_PER_TILE * map.size().area().max(1 << 16) as u64,
        );

        let (mut nodes, mut edges) = (Vec::with_capacity(tiles.len()), Vec::new());
        for (pos, own) in tiles.into_iter().zip(&contracted.edges) {
            let landmarks = std::array::from_fn(|lane| costs[lane][nodes.len()]);
            let first = edges.len() as u32;
            edges.extend(own.iter().map(|edge| Edge::new(edge.to, edge.cost, edge.bearings)));
            nodes.push(Node {
                landmarks,
                packed: pack(pos),
                first_edge: first,
                edge_count: own.len() as u16,
                region: regions.get(pos).unwrap_or(0) as u32,
                is_core: true,
            });
        }
        edges.shrink_to_fit();
        let courses = vec![Course::default(); edges.len()];
        let mut hierarchy = Self { subgoals, nodes, edges, courses, stretches: Vec::new(), unit };
        hierarchy.list_stretches(map.moves(), &contracted);
        hierarchy
    }

    /// A shortcut is two edges of a node that was taken out earlier, so in that order both are
    /// listed before it.
    fn list_stretches(&mut self, moves: Moves, contracted: &Contracted) {
        contracted.order.iter().for_each(|&node| self.nodes[node as usize].is_core = false);
        let core: Vec<u32> =
            (0..).zip(&self.nodes).filter(|node| node.1.is_core).map(|node| node.0).collect();
        for &from in contracted.order.iter().chain(&core) {
            for (number, edge) in
                self.nodes[from as usize].edges().zip(&contracted.edges[from as usize])
            {
                let way: Vec<Stretch> = if edge.middle == NONE {
                    let [from, to] =
                        [from, edge.to].map(|node| unpack(self.nodes[node as usize].packed));
                    Stretch::between(moves, from, to).into()
                } else {
                    let [down, up] = [from, edge.to]
                        .map(|end| self.stretches_between(edge.middle, end).iter().copied());
                    down.rev().map(Stretch::reversed).chain(up).collect()
                };
                let first = self.stretches.len();
                for stretch in way {
                    stretch.append(&mut self.stretches, first);
                }
                self.courses[number] =
                    Course { from, stretches: first as u32..self.stretches.len() as u32 };
            }
        }
        self.stretches.shrink_to_fit();
    }

    fn stretches_between(&self, from: u32, to: u32) -> &[Stretch] {
        let mut edges = self.nodes[from as usize].edges();
        let edge = edges.find(|&edge| self.edges[edge].to() == to as usize);
        self.stretches_of(edge.expect("a shortcut's middle has an edge to each end"))
    }

    #[inline]
    pub fn stretches_of(&self, edge: usize) -> &[Stretch] {
        let Range { start, end } = self.courses[edge].stretches;
        &self.stretches[start as usize..end as usize]
    }
}
