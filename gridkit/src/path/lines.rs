//! Bits of tiles, in the order in which a walker in one direction passes them.

use super::frame::{COLS, ROWS};
use crate::{Pos, Size};

/// `N` bitmaps over one map. The next tile in the direction is always the next bit, so one read
/// tells of 64 steps. All bits begin clear.
#[derive(Clone, Debug)]
pub struct Lines<const N: usize> {
    words: Vec<[u64; N]>,
    /// What a row and a column add to the number of a line, and to the place along it.
    across: [i32; 2],
    along: [i32; 2],
    /// The place of the tile in row 0 and column 0.
    origin: i32,
    /// Diagonals wrap round, so that they need no more lines than the columns do, within a half.
    line_mask: i32,
    line_length: i32,
}

impl<const N: usize> Lines<N> {
    pub fn new(size: Size, dir: usize) -> Self {
        let (rows, cols) = (i32::from(size.rows()), i32::from(size.cols()));
        let (across, along, lines, line_length) = match (ROWS[dir], COLS[dir]) {
            (0, right) => ([1, 0], [0, right], rows, cols),
            (down, 0) => ([0, 1], [down, 0], cols, rows),
            (down, right) => {
                ([-down * right, 1], [down, 0], size.cols().next_power_of_two().into(), rows)
            }
        };
        Self {
            words: vec![[0; N]; (lines * line_length) as usize / 64 + 2],
            across,
            along,
            origin: if along[0] + along[1] < 0 { line_length - 1 } else { 0 },
            line_mask: if dir < 4 { -1 } else { lines - 1 },
            line_length,
        }
    }

    /// The number of a tile's bits.
    #[inline]
    pub fn bit(&self, pos: Pos) -> usize {
        let line = (pos.row * self.across[0] + pos.col * self.across[1]) & self.line_mask;
        (line * self.line_length + self.origin + pos.row * self.along[0] + pos.col * self.along[1])
            as u32 as usize
    }

    #[inline]
    pub fn prefetch(&self, pos: Pos) {
        std::hint::black_box(self.words[self.bit(pos) / 64][0]);
    }

    /// 64 bits of each bitmap, from `bit` on.
    #[inline]
    pub fn window(&self, bit: usize) -> [u64; N] {
        let pair = &self.words[bit / 64..bit / 64 + 2];
        std::array::from_fn(|map| {
            ((u128::from(pair[1][map]) << 64 | u128::from(pair[0][map])) >> (bit % 64)) as u64
        })
    }

    /// How many bits after `bit` the first set one of a bitmap is. There must be one.
    #[inline]
    pub fn distance_to_set(&self, map: usize, bit: usize) -> i32 {
        let mut steps = 0;
        loop {
            let pair = &self.words[(bit + steps) / 64..][..2];
            let window =
                ((u128::from(pair[1][map]) << 64 | u128::from(pair[0][map])) >> (bit % 64)) as u64;
            if window != 0 {
                return steps as i32 + window.trailing_zeros() as i32;
            }
            steps += 64;
        }
    }

    /// Returns what the bit was.
    #[inline]
    pub fn set(&mut self, map: usize, pos: Pos, is_set: bool) -> bool {
        let bit = self.bit(pos);
        let word = &mut self.words[bit / 64][map];
        std::mem::replace(word, *word & !(1 << (bit % 64)) | u64::from(is_set) << (bit % 64))
            >> (bit % 64)
            & 1
            != 0
    }
}
