//! The jump points of a map, and the jumps between them, kept up to date through edits.
//!
//! Of all equally short ways, jump point search looks only at those that [sweeps](super::sweeps)
//! make. Such a way turns off a straight run only just past a corner, into one *quadrant* or two.
//! So each corner lists, for each quadrant, where its sweep leads.

use rustc_hash::FxHashMap;

use super::frame::{directions, pack, turns, unpack};
use super::prefetch::{CHUNK, chunk_of, prefetch, square_of};
use super::sweeps::{Stops, Sweeps, corners};
use super::{Map, Moves};
use crate::Pos;

#[derive(Clone, Copy, Debug)]
pub struct Jump {
    /// The number of the node that it leads to, times 16, plus a bit for each quadrant to go on in.
    pub to: u32,
    /// That node's tile. The jump costs what the way there over open ground does.
    pub packed: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub packed: u32,
    /// Where its jumps begin.
    first: u32,
    /// How many after that each quadrant's end, from north-east clockwise.
    ends: [u16; 4],
}

/// Nodes are numbered as they appear. No search lets those numbers decide anything, so the order of
/// the edits that led to a map does not matter.
#[derive(Clone, Debug)]
pub struct JumpGraph {
    pub sweeps: Sweeps,
    pub nodes: Vec<Node>,
    jumps: Vec<Jump>,
    /// By packed tile.
    numbers: FxHashMap<u32, u32>,
    /// The map's exits as of the last update.
    exits: Vec<u8>,
    /// How many of the jumps are left over from before an edit.
    unused: usize,
}

impl JumpGraph {
    pub fn new(map: &Map) -> Self {
        let mut graph = Self {
            sweeps: Sweeps::new(map, Stops::JumpPoints),
            nodes: Vec::new(),
            jumps: Vec::new(),
            numbers: FxHashMap::default(),
            exits: map.exits.clone(),
            unused: 0,
        };
        let mut tiles: Vec<Pos> = map
            .size()
            .positions()
            .filter(|&pos| corners(map.exits[map.frame.at(pos)]) != 0)
            .collect();
        tiles.sort_by_key(|&pos| square_of(pos));
        for pos in tiles {
            graph.add_if_corner(map, pos);
        }
        (0..graph.nodes.len()).for_each(|node| graph.list_jumps(map, node));
        graph.jumps.shrink_to_fit();
        graph
    }

    /// After the tiles in `edited` were opened or blocked.
    pub fn update(&mut self, map: &Map, edited: &[Pos]) {
        let mut changed = Vec::new();
        for pos in edited.iter().flat_map(|&pos| map.frame.around(pos)) {
            let index = map.frame.at(pos);
            let before = std::mem::replace(&mut self.exits[index], map.exits[index]);
            if before != map.exits[index] {
                changed.push((pos, before));
                self.add_if_corner(map, pos);
            }
        }
        let mut outdated = Vec::new();
        self.sweeps.update(map, &changed, |pos| outdated.push(pack(pos)));
        outdated.sort_unstable();
        outdated.dedup();
        for packed in outdated {
            self.list_jumps(map, self.numbers[&packed] as usize);
        }
        if self.unused > self.jumps.len() / 2 + 1024 {
            self.drop_unused();
        }
    }

    #[inline]
    pub fn jumps(&self, node: &Node, quadrant: usize) -> &[Jump] {
        let ends = node.ends.iter().rfold(0, |all, &end| all << 16 | u64::from(end));
        let [start, end] = [ends << 16, ends]
            .map(|ends| node.first as usize + usize::from((ends >> (quadrant % 4 * 16)) as u16));
        &self.jumps[start..end]
    }

    /// Whether it is too large to stay in the cache.
    pub fn is_large(&self) -> bool {
        self.nodes.len() > 1 << 14
    }

    /// Reads the nodes around one, and their jumps as far as no edit has moved those.
    pub fn prefetch_chunk(&self, number: usize) {
        let nodes = chunk_of(&self.nodes, number, CHUNK);
        prefetch(nodes, |node| node.packed);
        let count: usize = nodes.iter().map(|node| usize::from(node.ends[3])).sum();
        let jumps = &self.jumps[nodes[0].first as usize..];
        prefetch(&jumps[..count.min(jumps.len())], |jump| jump.to);
    }

    /// Calls `found` with each jump of a sweep from any tile. See [`Sweeps::sweep`].
    #[inline]
    pub fn each_jump(
        &self,
        map: &Map,
        pos: Pos,
        sweep: usize,
        skipped: u8,
        mut found: impl FnMut(Jump),
    ) {
        self.sweeps.sweep(pos, sweep, skipped, |hit| {
            let (packed, onward) =
                (pack(hit.pos), turns(map.exits[map.frame.at(hit.pos)], hit.dir) >> 4);

            found(Jump { to: self.numbers[&packed] << 4 | u32::from(onward), packed });
        });
    }

    fn add_if_corner(&mut self, map: &Map, pos: Pos) {
        if corners(map.exits[map.frame.at(pos)]) != 0 {
            self.numbers.entry(pack(pos)).or_insert_with(|| {
                self.nodes.push(Node { packed: pack(pos), first: 0, ends: [0; 4] });
                self.nodes.len() as u32 - 1
            });
        }
    }

    fn list_jumps(&mut self, map: &Map, number: usize) {
        let Node { packed, mut ends, .. } = self.nodes[number];
        self.unused += usize::from(ends[3]);
        let (pos, mut jumps) = (unpack(packed), std::mem::take(&mut self.jumps));
        let exits = map.exits[map.frame.at(pos)];
        let quadrants = directions(0xf).fold(0, |all, arrival| all | turns(exits, arrival) >> 4);
        let first = jumps.len();
        for (quadrant, end) in ends.iter_mut().enumerate() {
            if quadrants >> quadrant & 1 != 0 {
                let (sweep, skipped) = sweep_of(map.moves(), quadrant);
                self.each_jump(map, pos, sweep, skipped, |jump| jumps.push(jump));
            }
            *end = (jumps.len() - first) as u16;
        }
        (self.nodes[number], self.jumps) = (Node { packed, first: first as u32, ends }, jumps);
    }

    fn drop_unused(&mut self) {
        let mut kept = Vec::with_capacity(self.jumps.len() - self.unused);
        for Node { first, ends, .. } in &mut self.nodes {
            let old = std::mem::replace(first, kept.len() as u32);
            kept.extend_from_slice(&self.jumps[old as usize..][..ends[3].into()]);
        }
        (self.jumps, self.unused) = (kept, 0);
    }
}

/// The sweep of a quadrant, and the side whose first run it skips. With four-way moves, that run
/// would lead back where the way came from.
#[inline]
pub fn sweep_of(moves: Moves, quadrant: usize) -> (usize, u8) {
    if moves == Moves::Four {
        [(0, 2), (1, 2), (1, 1), (0, 1)][quadrant % 4]
    } else {
        (quadrant, 0)
    }
}
