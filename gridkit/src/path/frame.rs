//! How searches number tiles and directions.
//!
//! Tiles lie row by row inside a border of blocked ones, so that no step needs to ask whether it
//! leaves the map. Directions are the bits of a byte:
//!
//! ```text
//!   7 0 4
//!   3 · 1
//!   6 2 5
//! ```

use super::Cost;
use crate::{Pos, Size};

pub const STRAIGHT: u64 = Cost::STRAIGHT.0;
pub const DIAGONAL: u64 = Cost::DIAGONAL.0;

/// By direction.
pub const ROWS: [i32; 8] = [-1, 0, 1, 0, -1, 1, 1, -1];
pub const COLS: [i32; 8] = [0, 1, 0, -1, 1, 1, -1, -1];
pub const LENGTHS: [u64; 8] =
    [STRAIGHT, STRAIGHT, STRAIGHT, STRAIGHT, DIAGONAL, DIAGONAL, DIAGONAL, DIAGONAL];

/// The two straight directions that a diagonal one lies between.
pub const fn sides(diagonal: usize) -> [usize; 2] {
    [diagonal - 4, (diagonal - 3) % 4]
}

/// The directions that a corner opens to one who arrives straight in `dir` at a tile with `exits`:
/// each side that is open here and was blocked a step ago, and the diagonal towards it.
#[inline]
pub const fn turns(exits: u8, dir: usize) -> u8 {
    let (right, back, left) = ((dir + 1) % 4, (dir + 2) % 4, (dir + 3) % 4);
    let to_right = exits >> right & !(exits >> (4 + right)) & 1;
    let to_left = exits >> left & !(exits >> (4 + back)) & 1;
    (to_right * (1 << right | 1 << (4 + dir))) | (to_left * (1 << left | 1 << (4 + left)))
}

pub const fn opposite(dir: usize) -> usize {
    dir ^ 2
}

/// The directions in a byte, lowest first.
#[inline]
pub fn directions(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let dir = (bits != 0).then(|| bits.trailing_zeros() as usize % 8);
        bits &= bits.wrapping_sub(1);
        dir
    })
}

/// The cost between two tiles if nothing is in the way, by eight directions.
#[inline]
pub fn octile(one: Pos, other: Pos) -> u64 {
    let (rows, cols) =
        (u64::from(one.row.abs_diff(other.row)), u64::from(one.col.abs_diff(other.col)));
    (rows + cols) * STRAIGHT - rows.min(cols) * (2 * STRAIGHT - DIAGONAL)
}

/// The same by four directions.
#[inline]
pub fn manhattan(one: Pos, other: Pos) -> u64 {
    (u64::from(one.row.abs_diff(other.row)) + u64::from(one.col.abs_diff(other.col))) * STRAIGHT
}

/// A position on a map, in 32 bits.
#[inline]
pub fn pack(pos: Pos) -> u32 {
    (pos.row as u32) << 16 | pos.col as u32
}

#[inline]
pub fn unpack(packed: u32) -> Pos {
    Pos::new((packed >> 16) as i32, (packed & 0xffff) as i32)
}

/// `pos` after so many steps. Unlike [`Pos::offset`] it does not guard against overflow.
#[inline]
pub fn moved(pos: Pos, dir: usize, steps: i32) -> Pos {
    Pos::new(pos.row + ROWS[dir] * steps, pos.col + COLS[dir] * steps)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub size: Size,
    /// Tiles in a row, with the border.
    pub stride: usize,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self { size, stride: usize::from(size.cols()) + 2 }
    }

    /// Rows, with the border.
    pub fn height(self) -> usize {
        usize::from(self.size.rows()) + 2
    }

    /// Tiles, with the border.
    pub fn len(self) -> usize {
        self.stride * self.height()
    }

    /// The number of a tile of the map, or of its border.
    #[inline]
    pub fn at(self, pos: Pos) -> usize {
        (pos.row + 1) as usize * self.stride + (pos.col + 1) as usize
    }

    /// The number of any position that is on the map.
    #[inline]
    pub fn index(self, pos: Pos) -> Option<usize> {
        self.size.contains(pos).then(|| self.at(pos))
    }

    #[inline]
    pub fn pos(self, index: usize) -> Pos {
        let (index, stride) = (index as u32, self.stride as u32);
        Pos::new((index / stride) as i32 - 1, (index % stride) as i32 - 1)
    }

    /// What a step in a direction adds to a tile's number, wrapping.
    #[inline]
    pub fn offset(self, dir: usize) -> usize {
        (ROWS[dir] as isize * self.stride as isize + COLS[dir] as isize) as usize
    }

    /// The same for each direction.
    #[inline]
    pub fn offsets(self) -> [usize; 8] {
        std::array::from_fn(|dir| self.offset(dir))
    }

    /// A tile's block of nine, without what is off the map.
    pub fn around(self, pos: Pos) -> impl Iterator<Item = Pos> {
        let block = (-1..=1).flat_map(move |rows| (-1..=1).map(move |cols| pos.offset(rows, cols)));
        block.filter(move |&pos| self.size.contains(pos))
    }

    /// `inside` on the map, and `border` around it.
    pub fn filled<T: Clone>(self, inside: T, border: T) -> Vec<T> {
        let mut tiles = vec![border; self.len()];
        for row in tiles.chunks_exact_mut(self.stride).skip(1).take(self.size.rows().into()) {
            row[1..self.stride - 1].fill(inside.clone());
        }
        tiles
    }
}
