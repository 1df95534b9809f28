//! Steps in one direction: the form in which ways are kept until their tiles are written out.

use super::Moves;
use super::frame::{COLS, ROWS, moved, opposite};
use crate::Pos;

/// Its steps, times 8, plus its direction.
#[derive(Clone, Copy, Debug)]
pub struct Stretch(u16);

impl Stretch {
    /// The two by which a sweep gets from one tile to another. Either may have no steps.
    #[inline]
    pub fn between(moves: Moves, from: Pos, to: Pos) -> [Self; 2] {
        let (rows, cols) = (to.row - from.row, to.col - from.col);
        let (is_south, is_west) = (usize::from(rows > 0), usize::from(cols < 0));
        let (down, across, rows, cols) = (2 * is_south, 1 + 2 * is_west, rows.abs(), cols.abs());
        let both = if moves == Moves::Four {
            [(down, rows), (across, cols)]
        } else {
            let straight = std::hint::select_unpredictable(rows > cols, down, across);
            [
                (4 + (is_south ^ is_west) + 2 * is_west, rows.min(cols)),
                (straight, (rows - cols).abs()),
            ]
        };
        both.map(|(dir, steps)| Self((steps as u16) << 3 | dir as u16))
    }

    #[inline]
    pub fn reversed(self) -> Self {
        Self(self.0 & !7 | opposite(self.dir()) as u16)
    }

    #[inline]
    fn dir(self) -> usize {
        usize::from(self.0 % 8)
    }

    /// Adds it to a way that begins at `first`, as part of the last stretch if it can.
    pub fn append(self, stretches: &mut Vec<Self>, first: usize) {
        match stretches[first..].last_mut() {
            _ if self.0 >> 3 == 0 => {}
            Some(last) if last.dir() == self.dir() => last.0 += self.0 & !7,
            _ => stretches.push(self),
        }
    }

    /// Adds its tiles after `from`, and returns the last. They are written eight at a time and the
    /// rest is cut off, since a loop of any length would be mispredicted at its end.
    #[inline]
    fn walk(self, steps: &mut Vec<Pos>, from: Pos) -> Pos {
        /// By direction, the offsets of eight steps.
        static BATCHES: [[Pos; 8]; 8] = {
            let (mut batches, mut case) = ([[Pos::new(0, 0); 8]; 8], 0);
            while case < 64 {
                let (dir, steps) = (case / 8, case as i32 % 8 + 1);
                batches[dir][case % 8] = Pos::new(ROWS[dir] * steps, COLS[dir] * steps);
                case += 1;
            }
            batches
        };
        let (count, batch) = (self.0 >> 3, &BATCHES[self.dir()]);
        let (length, mut pos) = (steps.len() + usize::from(count), from);
        loop {
            steps.extend(batch.iter().map(|step| Pos::new(pos.row + step.row, pos.col + step.col)));
            if steps.len() >= length {
                steps.truncate(length);
                return moved(from, self.dir(), count.into());
            }
            pos = Pos::new(pos.row + batch[7].row, pos.col + batch[7].col);
        }
    }
}

/// Adds the tiles of some stretches after `from`, and returns the last.
#[inline]
pub fn walk(steps: &mut Vec<Pos>, from: Pos, stretches: impl IntoIterator<Item = Stretch>) -> Pos {
    stretches.into_iter().fold(from, |pos, stretch| stretch.walk(steps, pos))
}
