//! How large a square fits with its top left corner on each tile.

use super::frame::Frame;
use crate::Pos;

/// Clearances stop here, so that an edit changes at most this many rows and columns of them.
const LARGEST: u8 = 16;

#[derive(Clone, Debug)]
pub struct Clearances(Vec<u8>);

impl Clearances {
    pub fn new(frame: Frame, weights: &[u8]) -> Self {
        let mut all = Self(vec![0; frame.len()]);
        (0..frame.len()).rev().for_each(|index| all.measure(frame, weights, index));
        all
    }

    /// After the tile at `pos` was opened or blocked.
    pub fn update(&mut self, frame: Frame, weights: &[u8], pos: Pos) {
        let back = |from: i32| (0.max(from + 1 - i32::from(LARGEST))..=from).rev();
        for row in back(pos.row) {
            back(pos.col)
                .for_each(|col| self.measure(frame, weights, frame.at(Pos::new(row, col))));
        }
    }

    /// Whether a square of `side` fits at a tile of the map.
    #[inline]
    pub fn fits(&self, frame: Frame, index: usize, side: u8) -> bool {
        if side <= LARGEST {
            return self.0[index] >= side;
        }
        // A larger one is covered by squares of the largest side, each of which begins inside one
        // that has fitted or just beyond it, and so inside the border.
        let last = usize::from(side - LARGEST);
        let offsets = || (0..last).step_by(LARGEST.into()).chain([last]);
        offsets()
            .all(|row| offsets().all(|col| self.0[index + row * frame.stride + col] == LARGEST))
    }

    #[inline]
    fn measure(&mut self, frame: Frame, weights: &[u8], index: usize) {
        self.0[index] = if weights[index] == 0 {
            0
        } else {
            let below = index + frame.stride;
            LARGEST.min(1 + self.0[index + 1].min(self.0[below]).min(self.0[below + 1]))
        };
    }
}
