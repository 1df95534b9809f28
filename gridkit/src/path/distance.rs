//! The distance of every tile from a set of sources.

use super::flood::{self, UNREACHED, stored_cost};
use super::frame::Frame;
use crate::{Dir, Pos, Size};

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
    /// Spreads from `sources` over the tiles that are `open`. A source need not be open; one
    /// outside the grid is ignored.
    pub fn new(
        size: Size,
        sources: impl IntoIterator<Item = Pos>,
        open: impl Fn(Pos) -> bool,
    ) -> Self {
        let frame = Frame::new(size);
        let (mut steps, mut first, mut nearest_first) =
            (frame.filled(UNREACHED, 0), Vec::new(), Vec::new());
        for source in sources.into_iter().filter_map(|source| frame.index(source)) {
            if std::mem::replace(&mut steps[source], 1) == UNREACHED {
                first.push(source as u32);
            }
        }
        flood::by_steps(
            frame,
            &mut steps,
            first,
            |index| open(frame.pos(index)),
            |ring| nearest_first.extend(ring),
        );
        Self { frame, steps, nearest_first }
    }

    /// Steps from `pos` to the nearest source, or `None` if there is no way.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<u32> {
        stored_cost(self.steps[self.frame.index(pos)?])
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
