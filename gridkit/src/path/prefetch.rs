//! Fetching from memory ahead of need.
//!
//! On a map with very many corners, a search waits for memory at nearly every node. Nodes that are
//! near on the map are near in memory, and reading a whole chunk of them at once takes little
//! longer than reading one.

use crate::Pos;

/// What nodes are sorted by.
pub fn square_of(pos: Pos) -> (i32, i32) {
    (pos.row / 16, pos.col / 16)
}

/// In labels.
pub const CHUNK: usize = 64;

/// The `length` items among which `index` falls.
#[inline]
pub fn chunk_of<T>(items: &[T], index: usize, length: usize) -> &[T] {
    let first = index / length * length;
    &items[first..items.len().min(first + length)]
}

/// Reads a number from each cache line of `items`.
#[inline]
pub fn prefetch<T>(items: &[T], number: impl Fn(&T) -> u32) {
    let lines = items.iter().step_by((64 / size_of::<T>()).max(1));
    std::hint::black_box(lines.fold(0, |all, item| all ^ number(item)));
}
