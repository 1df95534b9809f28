//! What a search knows of each tile or node. Nothing is cleared between searches: each entry says
//! which search wrote it.

use super::prefetch::{CHUNK, chunk_of, prefetch};

/// For each tile a word: the number of the search that wrote it, the least cost so far, counted
/// down, and four bits of the search's own. So one comparison says "unseen, or dearer than this",
/// and nothing is cleared between searches.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub words: Vec<u64>,
    /// The word of cost 0 in this search.
    pub zero: u64,
}

impl Marks {
    /// Enough for 4,096² diagonal steps of weight 255.
    const COST_BITS: u32 = 47;
    const ONE_SEARCH: u64 = 1 << (Self::COST_BITS + 4);

    pub fn restart(&mut self, tiles: usize) {
        if self.words.len() < tiles {
            self.words = vec![0; tiles];
        }
        self.zero =
            self.zero.checked_add(Self::ONE_SEARCH).filter(|_| self.zero != 0).unwrap_or_else(
                || {
                    if self.zero != 0 {
                        self.words.fill(0);
                    }
                    2 * Self::ONE_SEARCH - 16
                },
            );
    }

    #[inline]
    pub fn cost(&self, word: u64) -> u64 {
        (self.zero - (word & !0xf)) >> 4
    }

    pub fn is_set(&self, index: usize) -> bool {
        self.words[index] / Self::ONE_SEARCH == self.zero / Self::ONE_SEARCH
    }
}

/// A cost of any size, and a number that says where the way came from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Label {
    pub cost: u64,
    pub before: u32,
    /// The number of the search, doubled, plus one while it waits in the queue.
    stamp: u32,
}

/// For searches in which a direction does not tell the way back.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    all: Vec<Label>,
    /// By chunk of labels, the stamp of the last search that entered it.
    chunks: Vec<u32>,
    stamp: u32,
}

impl Labels {
    /// In [`Label::before`], of a start.
    pub const NONE: u32 = u32::MAX;

    pub fn reserve(&mut self, count: usize) {
        self.all.reserve(count.saturating_sub(self.all.len()));
        self.chunks.reserve((count / CHUNK + 1).saturating_sub(self.chunks.len()));
    }

    #[inline]
    pub fn restart(&mut self, count: usize) {
        if self.stamp == u32::MAX - 1 {
            self.all.clear();
            self.chunks.clear();
            self.stamp = 0;
        }
        self.stamp += 2;
        if self.all.len() < count {
            self.all.resize(count, Label::default());
            self.chunks.resize(count / CHUNK + 1, 0);
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<Label> {
        Some(self.all[index]).filter(|label| label.stamp >= self.stamp)
    }

    #[inline]
    pub fn cost_or_max(&self, index: usize) -> u64 {
        let label = self.all[index];
        std::hint::select_unpredictable(label.stamp >= self.stamp, label.cost, u64::MAX)
    }

    /// `index` and those before it, where [`Label::before`] is the number of a label.
    pub fn chain(&self, index: usize) -> impl Iterator<Item = usize> {
        let before = |&index: &usize| self.get(index).map(|label| label.before);
        std::iter::successors(Some(index), move |index| {
            before(index).filter(|&before| before != Self::NONE).map(|before| before as usize)
        })
    }

    /// Whether this is the first time that the search asks about the chunk of a label. If so, the
    /// chunk is prefetched.
    #[inline]
    pub fn enters_chunk(&mut self, index: usize) -> bool {
        let is_new = std::mem::replace(&mut self.chunks[index / CHUNK], self.stamp) != self.stamp;
        if is_new {
            prefetch(chunk_of(&self.all, index, CHUNK), |label| label.stamp);
        }
        is_new
    }

    /// Whether `cost` is the first, or less than the one so far.
    #[inline]
    pub fn is_improved_by(&self, index: usize, cost: u64) -> bool {
        let label = self.all[index];
        (label.stamp < self.stamp) | (cost < label.cost)
    }

    /// Gives it a cost, and marks it as waiting.
    #[inline]
    pub fn set(&mut self, index: usize, cost: u64, before: u32) {
        self.all[index] = Label { cost, before, stamp: self.stamp + 1 };
    }

    /// One that was waiting, and now is not.
    #[inline]
    pub fn take_waiting(&mut self, index: usize) -> Option<Label> {
        let label = &mut self.all[index];
        (std::mem::replace(&mut label.stamp, self.stamp) != self.stamp).then_some(*label)
    }
}
