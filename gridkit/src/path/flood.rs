//! The costs of all tiles from the nearest of some goals: the loops under every field.
//!
//! A walker pays for the tile that it enters, so a tile offers each neighbour its own cost plus its
//! own weight.

use super::Map;
use super::frame::{Frame, LENGTHS, STRAIGHT, directions};

/// An open tile that has no way, or none yet.
pub const UNREACHED: u32 = u32::MAX;

/// Four-way costs are whole steps times weights, which 32 bits just hold. Each is stored plus one,
/// and a blocked tile is 0, so that one read tells whether a neighbour is open and unreached.
#[inline]
pub fn stored_cost(stored: u32) -> Option<u32> {
    Some(stored.wrapping_sub(1)).filter(|&cost| cost < UNREACHED - 1)
}

/// Breadth first, by four directions, over the tiles that are [`UNREACHED`] and `open`. `ring` has
/// the goals, which are stored as 1 already. `reached` is shown them, and then each further ring.
#[inline]
pub fn by_steps(
    frame: Frame,
    costs: &mut [u32],
    mut ring: Vec<u32>,
    open: impl Fn(usize) -> bool,
    mut reached: impl FnMut(&[u32]),
) {
    let (stride, mut cost, mut count, mut room) = (frame.stride, 1, ring.len(), Vec::new());
    while count > 0 {
        reached(&ring[..count]);
        cost += 1;
        if room.len() < count * 4 {
            room.resize(count * 8, 0);
        }
        let (found, tiles) = (&mut room[..], &ring[..std::mem::take(&mut count)]);
        for corner in tiles.iter().map(|&tile| tile as usize - stride) {
            let column = &mut costs[corner..=corner + 2 * stride];
            for next in [0, stride + 1, 2 * stride, stride - 1] {
                if column[next] == UNREACHED && open(corner + next) {
                    (column[next], found[count]) = (cost, (corner + next) as u32);
                    count += 1;
                }
            }
        }
        std::mem::swap(&mut ring, &mut room);
    }
}

/// The [stored costs](stored_cost) by four directions.
pub fn four_ways(map: &Map, goals: &[usize]) -> Vec<u32> {
    let mut costs: Vec<u32> =
        map.weights.iter().map(|&weight| if weight == 0 { 0 } else { UNREACHED }).collect();
    for &goal in goals {
        costs[goal] = 1;
    }
    if map.is_uniform() {
        by_steps(
            map.frame,
            &mut costs,
            goals.iter().map(|&goal| goal as u32).collect(),
            |_| true,
            |_| {},
        );
        return costs;
    }
    // Taken in the order of what they offer, tiles give each neighbour its least cost at once.
    let last = usize::from(map.weights.iter().fold(0, |heaviest, &weight| weight.max(heaviest)))
        .next_power_of_two()
        - 1;
    let (mut by_offer, mut room) = (vec![Vec::new(); last + 1], Vec::new());
    for &goal in goals {
        by_offer[usize::from(map.weights[goal]) & last].push(goal as u32);
    }
    let (mut offer, mut waiting) = (0, goals.len());
    while waiting > 0 {
        offer += 1;
        let tiles = &mut by_offer[offer & last];
        let found = spread(map.frame.stride, &mut costs, tiles, offer as u32 + 1, &mut room);
        waiting = waiting + found.len() - tiles.len();
        tiles.clear();
        for &tile in found {
            by_offer[(offer + usize::from(map.weights[tile as usize])) & last].push(tile);
        }
    }
    costs
}

/// Gives `cost` to each neighbour of `tiles` that is [`UNREACHED`], and returns those.
///
/// With weights, which those are cannot be predicted, so each is written whether it is new or not.
#[inline]
fn spread<'a>(
    stride: usize,
    costs: &mut [u32],
    tiles: &[u32],
    cost: u32,
    room: &'a mut Vec<u32>,
) -> &'a [u32] {
    if room.len() < tiles.len() * 4 {
        room.resize(tiles.len() * 8, 0);
    }
    let (mut count, found) = (0, &mut room[..]);
    for index in tiles.iter().map(|&tile| tile as usize) {
        let nexts = [index - stride, index + 1, index + stride, index - 1];
        let olds = nexts.map(|next| costs[next]);
        let (slots, mut new) = (&mut found[count..count + 4], 0);
        for (next, old) in nexts.into_iter().zip(olds) {
            costs[next] = std::hint::select_unpredictable(old == UNREACHED, cost, old);
            slots[new] = next as u32;
            new += usize::from(old == UNREACHED);
        }
        count += new;
    }
    &room[..count]
}

/// By eight directions. A tile with no way, blocked or not, is left at `u64::MAX`.
pub fn eight_ways(map: &Map, goals: &[usize], costs: &mut Vec<u64>) {
    // The dearest step spans 361 buckets.
    const BUCKETS: usize = 512;
    costs.clear();
    costs.resize(map.frame.len(), u64::MAX);
    // A bucket is as wide as the cheapest step, so no tile in it can improve another.
    let (mut buckets, offsets): ([Vec<u32>; BUCKETS], _) =
        (std::array::from_fn(|_| Vec::new()), map.frame.offsets());
    for &goal in goals {
        costs[goal] = 0;
        buckets[0].push(goal as u32);
    }
    let (mut bucket, mut waiting) = (0, goals.len());
    while waiting > 0 {
        let mut tiles = std::mem::take(&mut buckets[bucket as usize % BUCKETS]);
        waiting -= tiles.len();
        for index in tiles.drain(..).map(|index| index as usize) {
            let (cost, weight) = (costs[index], u64::from(map.weights[index]));
            if cost / STRAIGHT != bucket {
                continue;
            }
            let is_cheaper =
                |dir: usize| cost + LENGTHS[dir] * weight < costs[index.wrapping_add(offsets[dir])];
            let improved =
                (0..8).fold(0, |improved, dir| improved | u8::from(is_cheaper(dir)) << dir);
            for dir in directions(improved & map.exits[index]) {
                let (next, offer) =
                    (index.wrapping_add(offsets[dir]), cost + LENGTHS[dir] * weight);
                if std::mem::replace(&mut costs[next], offer) / STRAIGHT != offer / STRAIGHT {
                    buckets[(offer / STRAIGHT) as usize % BUCKETS].push(next as u32);
                    waiting += 1;
                }
            }
        }
        buckets[bucket as usize % BUCKETS] = tiles;
        bucket += 1;
    }
}
