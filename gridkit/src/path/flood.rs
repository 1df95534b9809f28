//! The costs of all tiles from the nearest of some goals: the loops under every field.
//!
//! A walker pays for the tile that it enters, so a tile offers each neighbour its own cost plus its
//! own weight.

use super::Map;

use super::frame::{STRAIGHT, directions};

/// An open tile that has no way, or none yet.
const UNREACHED: u32 = u32::MAX;

/// Four-way costs are whole steps times weights, which 32 bits just hold. Each is stored plus one,
/// and a blocked tile is 0, so that one read tells whether a neighbour is open and unreached.
#[inline]
pub fn stored_cost(stored: u32) -> Option<u32> {
    Some(stored.wrapping_sub(1)).filter(|&cost| cost < UNREACHED - 1)
}

/// The [stored costs](stored_cost) by four directions.
pub fn four_ways(map: &Map, goals: &[usize]) -> Vec<u32> {
    let mut costs: Vec<u32> =
        map.weights.iter().map(|&weight| if weight == 0 { 0 } else { UNREACHED }).collect();
    for &goal in goals {
        costs[goal] = 1;
    }
    let goals = goals.iter().map(|&goal| goal as u32).collect();
    let heaviest = if map.is_uniform() {
        1
    } else {
        map.weights.iter().fold(0, |heaviest, &weight| weight.max(heaviest))
    };
    match heaviest {
        1 => by_steps(map, &mut costs, goals),
        ..8 => by_offers::<false>(map, heaviest, &mut costs, goals),
        _ => by_offers::<true>(map, heaviest, &mut costs, goals),
    }
    costs
}

/// Known to be small, it lets the compiler drop the bounds checks within a column of three rows.
#[inline]
fn small_stride(map: &Map) -> usize {
    usize::from(map.frame.stride as u16).max(2)
}

/// Breadth first. `ring` has the goals.
fn by_steps(map: &Map, costs: &mut [u32], mut ring: Vec<u32>) {
    let (stride, mut cost, mut count, mut room) = (small_stride(map), 1, ring.len(), Vec::new());
    while count > 0 {
        cost += 1;
        if room.len() < count * 4 {
            room.resize(count * 8, 0);
        }
        let (found, tiles) = (&mut room[..], &ring[..std::mem::take(&mut count)]);
        for corner in tiles.iter().map(|&tile| tile as usize - stride) {
            let column = &mut costs[corner..][..2 * stride + 2];
            for next in [0, stride + 1, 2 * stride, stride - 1] {
                if column[next] == UNREACHED {
                    (column[next], found[count]) = (cost, (corner + next) as u32);
                    count += 1;
                }
            }
        }
        std::mem::swap(&mut ring, &mut room);
    }
}

/// Taken in the order of what they offer, tiles give each neighbour its least cost at once. With
/// `SKIPS`, it does not look at each empty bucket, of which heavy tiles leave many.
fn by_offers<const SKIPS: bool>(map: &Map, heaviest: u8, costs: &mut [u32], mut found: Vec<u32>) {
    let last = if SKIPS { 255 } else { usize::from(heaviest).next_power_of_two() - 1 };
    let (mut by_offer, mut filled) = (vec![Vec::new(); last + 1], [0_u64; 4]);

    let (stride, mut offer, mut count, mut waiting) = (small_stride(map), 0, found.len(), 0);
    loop {
        // In a corridor, one tile leads to one more, and nothing needs to be sorted.
        while SKIPS && (count, waiting) == (1, 0) {
            offer += usize::from(map.weights[found[0] as usize]);
            count = spread(stride, costs, &[found[0]], offer as u32 + 1, &mut found);
        }
        for &tile in &found[..count] {
            let bucket = (offer + usize::from(map.weights[tile as usize])) & last;
            by_offer[bucket].push(tile);
            if SKIPS {
                filled[bucket / 64] |= 1 << (bucket % 64);
            }
        }
        waiting += count;
        if waiting == 0 {
            return;
        }
        offer += 1;
        if SKIPS {
            while filled[offer / 64 % 4] >> (offer % 64) == 0 {
                offer = (offer | 63) + 1;
            }
            offer += (filled[offer / 64 % 4] >> (offer % 64)).trailing_zeros() as usize;
            filled[offer / 64 % 4] ^= 1 << (offer % 64);
        }
        let tiles = &mut by_offer[offer & last];
        count = spread(stride, costs, tiles, offer as u32 + 1, &mut found);
        waiting -= tiles.len();
        tiles.clear();
    }
}

/// Gives `cost` to each neighbour of `tiles` that is [`UNREACHED`], writes those to the start of
/// `found`, and counts them.
///
/// With weights, which those are cannot be predicted, so each is written whether it is new or not.
#[inline]
fn spread(
    stride: usize,
    costs: &mut [u32],
    tiles: &[u32],
    cost: u32,
    found: &mut Vec<u32>,
) -> usize {
    if found.len() < tiles.len() * 4 {
        found.resize(tiles.len() * 8, 0);
    }
    let (found, mut count) = (&mut found[..], 0);
    for corner in tiles.iter().map(|&tile| tile as usize - stride) {
        let column = &mut costs[corner..][..2 * stride + 2];
        let nexts = [0, stride + 1, 2 * stride, stride - 1];
        let olds = nexts.map(|next| column[next]);
        let (slots, mut new) = (&mut found[count..count + 4], 0);
        for (next, old) in nexts.into_iter().zip(olds) {
            column[next] = std::hint::select_unpredictable(old == UNREACHED, cost, old);
            slots[new] = (corner + next) as u32;
            new += usize::from(old == UNREACHED);
        }
        count += new;
    }
    count
}

/// By six or eight directions. A tile with no way, blocked or not, is left at `u64::MAX`.
pub fn any_ways(map: &Map, goals: &[usize]) -> Vec<u64> {
    // The dearest step spans 361 buckets.
    const BUCKETS: usize = 512;
    let (mut costs, lengths) = (vec![u64::MAX; map.frame.len()], map.moves().lengths());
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
                |dir: usize| cost + lengths[dir] * weight < costs[index.wrapping_add(offsets[dir])];
            let improved =
                (0..8).fold(0, |improved, dir| improved | u8::from(is_cheaper(dir)) << dir);
            for dir in directions(improved & map.exits[index]) {
                let (next, offer) =
                    (index.wrapping_add(offsets[dir]), cost + lengths[dir] * weight);
                if std::mem::replace(&mut costs[next], offer) / STRAIGHT != offer / STRAIGHT {
                    buckets[(offer / STRAIGHT) as usize % BUCKETS].push(next as u32);
                    waiting += 1;
                }
            }
        }
        buckets[bucket as usize % BUCKETS] = tiles;
        bucket += 1;
    }
    costs
}
