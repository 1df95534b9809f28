//! A priority queue for keys that never fall: a ring of buckets, each a stack.
//!
//! Keys in one bucket come out in any order, so a search must allow a tile to be improved after it
//! was taken, and finish the bucket in which it meets its goal. That keeps it exact. Buckets are so
//! narrow that neither happens often.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A bucket spans 2^this of cost: a seventh of a step.
const WIDTH: u32 = 11;
const BUCKETS: usize = 64 * 64;
/// Entry 0 is never used.
const NONE: u32 = 0;

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    item: u32,
    below: u32,
}

#[derive(Clone, Debug)]
pub struct Queue {
    tops: Box<[u32; BUCKETS]>,
    /// A bit for each bucket that may hold something, and one for each of those words.
    filled: [u64; 64],
    filled_words: u64,
    entries: Vec<Entry>,
    /// A stack of entries to use again.
    spare: u32,
    /// The bucket that is being emptied, counted from key 0.
    current: u64,
    /// What lies beyond the ring: by bucket, and then in the order in which it came.
    far: BinaryHeap<Reverse<(u64, u32, u32)>>,
    far_count: u32,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            tops: Box::new([NONE; BUCKETS]),
            filled: [0; 64],
            filled_words: 0,
            entries: vec![],
            spare: NONE,
            current: 0,
            far: BinaryHeap::new(),
            far_count: 0,
        }
    }
}

impl Queue {
    /// Makes room for so many items.
    pub fn reserve(&mut self, room: usize) {
        self.entries.reserve(room.saturating_sub(self.entries.len()));
        self.far.reserve(room.saturating_sub(self.far.len()));
    }

    /// Empties it, for keys from `least` up.
    pub fn restart(&mut self, least: u64) {
        for word in bits(std::mem::take(&mut self.filled_words)) {
            bits(std::mem::take(&mut self.filled[word]))
                .for_each(|bit| self.tops[word * 64 + bit] = NONE);
        }
        self.entries.clear();
        self.entries.push(Entry::default());
        self.far.clear();
        (self.spare, self.current, self.far_count) = (NONE, least >> WIDTH, 0);
    }

    /// A key below that of the last item taken comes out next.
    #[inline]
    pub fn push(&mut self, key: u64, item: u32) {
        let bucket = (key >> WIDTH).max(self.current);
        if bucket - self.current < BUCKETS as u64 {
            self.stack(bucket, item);
        } else {
            self.put_far(bucket, item);
        }
    }

    #[cold]
    fn put_far(&mut self, bucket: u64, item: u32) {
        self.far_count += 1;
        self.far.push(Reverse((bucket, self.far_count, item)));
    }

    #[inline]
    fn stack(&mut self, bucket: u64, item: u32) {
        let slot = bucket as usize % BUCKETS;
        let entry = Entry { item, below: self.tops[slot] };
        if self.spare == NONE {
            self.tops[slot] = self.entries.len() as u32;
            self.entries.push(entry);
        } else {
            self.tops[slot] = self.spare;
            self.spare = std::mem::replace(&mut self.entries[self.spare as usize], entry).below;
        }
        self.filled[slot / 64] |= 1 << (slot % 64);
        self.filled_words |= 1 << (slot / 64);
    }

    /// The next item, unless all that is left has keys of `limit` or more.
    #[expect(clippy::inline_always, reason = "every search spends its time in the loop around it")]
    #[inline(always)]
    pub fn pop(&mut self, limit: u64) -> Option<u32> {
        if self.tops[self.current as usize % BUCKETS] == NONE {
            self.advance()?;
        }
        if self.current << WIDTH >= limit {
            return None;
        }
        let slot = self.current as usize % BUCKETS;
        let top = self.tops[slot];
        let entry = &mut self.entries[top as usize];
        self.tops[slot] = std::mem::replace(&mut entry.below, self.spare);
        self.spare = top;
        Some(entry.item)
    }

    /// Moves on from an empty bucket to the next that holds something.
    #[inline]
    fn advance(&mut self) -> Option<()> {
        let slot = self.current as usize % BUCKETS;
        self.filled[slot / 64] &= !(1 << (slot % 64));
        let ahead = self.filled[slot / 64] >> (slot % 64);
        if ahead == 0 {
            self.filled_words &= !(u64::from(self.filled[slot / 64] == 0) << (slot / 64));
            self.current = if self.filled_words == 0 {
                self.far.peek()?.0.0
            } else {
                let words = self.filled_words.rotate_right(slot as u32 / 64 + 1).trailing_zeros()
                    as usize
                    + 1;
                (self.current & !63)
                    + words as u64 * 64
                    + u64::from(self.filled[(slot / 64 + words) % 64].trailing_zeros())
            };
        } else {
            self.current += u64::from(ahead.trailing_zeros());
        }
        while let Some(&Reverse((bucket, _, item))) =
            self.far.peek().filter(|far| far.0.0 - self.current < BUCKETS as u64)
        {
            self.far.pop();
            self.stack(bucket, item);
        }
        Some(())
    }
}

fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize % 64);
        word &= word.wrapping_sub(1);
        bit
    })
}
