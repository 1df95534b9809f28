//! The distance of every tile from a set of sources.

use super::frame::Frame;
use crate::{Dir, Pos, Size};

/// Steps are stored plus one. This is a tile that has no way, or none yet, and 0 is the border.
const UNREACHED: u32 = u32::MAX;

/// How many steps each tile is from the nearest source, by four directions.
///
/// It needs no [`Map`](super::Map), and asks only about the tiles that it comes to. For weights,
/// eight directions or repairs, use a [`FlowField`](super::FlowField).
///
/// ```
/// use gridkit::{Dir, Pos, Size, path::DistanceField};
///
/// let exit = Pos::new(0, 4);
/// let field = DistanceField::new(Size::new(1, 5)?, [exit], |_| true);
/// assert_eq!(field.get(Pos::new(0, 1)), Some(3));
/// assert_eq!(field.downhill(Pos::new(0, 1)), Some(Dir::East));
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DistanceField {
    frame: Frame,
    steps: Vec<u32>,
    nearest_first: Vec<u32>,
}

impl DistanceField {
    /// Spreads from `sources` over the tiles that are `open`. A source that is blocked, or
    /// outside the grid, is ignored.
    pub fn new(
        size: Size,
        sources: impl IntoIterator<Item = Pos>,
        open: impl Fn(Pos) -> bool,
    ) -> Self {
        let frame = Frame::new(size);
        let (mut steps, mut nearest_first) = (frame.filled(UNREACHED, 0), Vec::new());
        let sources = sources.into_iter().filter(|&source| size.contains(source) && open(source));
        for source in sources.map(|source| frame.at(source)) {
            if std::mem::replace(&mut steps[source], 1) == UNREACHED {
                nearest_first.push(source as u32);
            }
        }
        let mut done = 0;
        while let Some(tile) = nearest_first.get(done).map(|&tile| tile as usize) {
            for next in [tile - frame.stride, tile + 1, tile + frame.stride, tile - 1] {
                if steps[next] == UNREACHED && open(frame.pos(next)) {
                    steps[next] = steps[tile] + 1;
                    nearest_first.push(next as u32);
                }
            }
            done += 1;
        }
        Self { frame, steps, nearest_first }
    }

    /// Steps from `pos` to the nearest source, or `None` if there is no way.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<u32> {
        Some(self.steps[self.frame.index(pos)?])
            .filter(|&steps| steps != UNREACHED)
            .map(|steps| steps - 1)
    }

    /// Every tile that has a way to a source, with its distance, nearest first.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.nearest_first
            .iter()
            .map(|&index| (self.frame.pos(index as usize), self.steps[index as usize] - 1))
    }

    /// The first of [`Dir::ALL`] that leads nearer to a source. `None` at a source, or with no way.
    pub fn downhill(&self, pos: Pos) -> Option<Dir> {
        let nearer = self.get(pos)?.checked_sub(1)?;
        Dir::ALL.into_iter().find(|&dir| self.get(pos.step(dir)) == Some(nearer))
    }

    /// A shortest way from `pos` to a source, both included.
    pub fn path_from(&self, pos: Pos) -> Option<Vec<Pos>> {
        self.get(pos)?;
        let next = |&pos: &Pos| self.downhill(pos).map(|dir| pos.step(dir));
        Some(std::iter::successors(Some(pos), next).collect())
    }
}
