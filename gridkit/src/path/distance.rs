//! The distance of every tile from a set of sources.

use crate::{Dir, Grid, Pos, Size};

const UNREACHED: u32 = u32::MAX;

/// How many steps each tile is from the nearest source. One field serves any number of walkers.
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
    steps: Grid<u32>,
    nearest_first: Vec<Pos>,
}

impl DistanceField {
    /// Spreads from `sources` over the tiles that are `open`. A source need not be open; one
    /// outside the grid is ignored.
    pub fn new(
        size: Size,
        sources: impl IntoIterator<Item = Pos>,
        open: impl Fn(Pos) -> bool,
    ) -> Self {
        let mut steps = Grid::filled(size, UNREACHED);
        let mut nearest_first = Vec::new();
        for source in sources {
            if steps.get(source) == Some(&UNREACHED) {
                steps[source] = 0;
                nearest_first.push(source);
            }
        }
        let mut done = 0;
        while let Some(&pos) = nearest_first.get(done) {
            done += 1;
            for next in pos.neighbours() {
                if steps.get(next) == Some(&UNREACHED) && open(next) {
                    steps[next] = steps[pos] + 1;
                    nearest_first.push(next);
                }
            }
        }
        Self { steps, nearest_first }
    }

    /// Steps from `pos` to the nearest source, or `None` if there is no way.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<u32> {
        self.steps.get(pos).copied().filter(|&steps| steps != UNREACHED)
    }

    /// Every tile that has a way to a source, with its distance, nearest first.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.nearest_first.iter().map(|&pos| (pos, self.steps[pos]))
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
