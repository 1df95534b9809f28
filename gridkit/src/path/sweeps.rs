//! Finding the corners that a tile leads to, without looking at the tiles between.
//!
//! Of all equally short ways between two tiles, it is enough to know the one that takes its
//! diagonal steps first and then its straight ones. A *sweep* is all such ways in one diagonal
//! direction: the diagonal, and from each of its tiles a straight *run* to either side. With
//! four-way moves a sweep goes north or south, and its runs east and west.
//!
//! ```text
//!       ↑ ↑ ↗ → →
//!       ↑ ↗ → → S      A run *hits* if it comes to a stop, S, before it comes to a wall.
//!       ● → → → → →    The bitmaps of a sweep say which of its runs do.
//! ```

use super::frame::{COLS, ROWS, directions, moved, opposite, sides, turns};
use super::lines::Lines;
use super::{Map, Moves};
use crate::Pos;

/// In every direction, the bitmap of the tiles that cannot be left that way.
const ENDS: usize = 0;
/// In a run's direction, those of the stops of each class, here and next. A sweep has the hits
/// of its two sides there.
const STOPS: usize = 1;
/// In a sweep's direction, that of the corners that it passes by.
const CORNERS: usize = 3;

/// The tiles at which runs stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stops {
    /// Those just past a corner, where a way that came straight may have to turn.
    JumpPoints,
    /// Those that touch a wall's corner. Sweeps end at them too. A diagonal sweep stops only at the
    /// corners that it passes by, and not at those that it runs into, since no way bends round those.
    Corners,
}

impl Stops {
    /// For each class of sweep, four bits: the directions in which its runs stop at a tile.
    fn of(self, exits: u8, is_four_way: bool) -> u8 {
        match self {
            Self::JumpPoints => (0..4).map(|dir| u8::from(turns(exits, dir) != 0) << dir).sum(),
            Self::Corners if is_four_way => 0xf * u8::from(corners(exits) != 0),
            Self::Corners => {
                0xf * u8::from(corners(exits) & 0b1010 != 0)
                    + 0xf0 * u8::from(corners(exits) & 0b101 != 0)
            }
        }
    }
}

/// A bit for each diagonal, from north-east clockwise, in which a tile with these exits touches a
/// corner: both sides are open, and the tile between them is not.
#[inline]
pub const fn corners(exits: u8) -> u8 {
    let straight = exits & 0xf;
    straight & (straight >> 1 | straight << 3) & !(exits >> 4)
}

#[derive(Clone, Debug)]
struct Sweep {
    lines: Lines<4>,
    dir: usize,
    sides: [usize; 2],
    /// Sweeps of one class have the same stops.
    class: usize,
}

/// The bitmaps of a map with four-way or eight-way moves and no weights.
#[derive(Clone, Debug)]
pub struct Sweeps {
    is_four_way: bool,
    /// By a tile's exits, the directions in which runs stop there: four bits for each class.
    stops: [u8; 256],
    /// All bits set, if sweeps end at the corners that they pass.
    corner_ends: u32,
    /// By straight direction.
    runs: [Lines<3>; 4],
    /// North-east, south-east, south-west and north-west; or north and south.
    all: Vec<Sweep>,
    /// By the number of a bit of `stops`, each sweep that has such runs, and on which side.
    users: [Vec<(usize, usize)>; 8],
}

/// A stop that a sweep has found.
#[derive(Clone, Copy)]
pub struct Hit {
    pub pos: Pos,
    /// Steps along the sweep, and then along the run.
    pub along: i32,
    pub aside: i32,
    /// Which of the sweep's two sides the run is on, and its direction.
    pub side: usize,
    pub dir: usize,
}

impl Sweeps {
    pub fn new(map: &Map, stops: Stops) -> Self {
        let is_four_way = map.moves() == Moves::Four;
        let sweep = |dir: usize| Sweep {
            lines: Lines::new(map.size(), dir),
            dir,
            sides: if is_four_way { [1, 3] } else { sides(dir) },
            class: if stops == Stops::Corners { dir % 2 } else { 0 },
        };
        let sweeps: Vec<Sweep> =
            directions(if is_four_way { 0b101 } else { 0xf0 }).map(sweep).collect();
        let users = std::array::from_fn(|kind| {
            let side =
                |sweep: &Sweep| sweep.sides.iter().position(|&side| sweep.class * 4 + side == kind);
            sweeps.iter().enumerate().filter_map(|(at, sweep)| Some((at, side(sweep)?))).collect()
        });
        let runs = std::array::from_fn(|dir| Lines::new(map.size(), dir));
        let corner_ends = if stops == Stops::Corners { u32::MAX } else { 0 };
        let stops = std::array::from_fn(|exits| stops.of(exits as u8, is_four_way));
        let mut new = Self { is_four_way, stops, corner_ends, runs, all: sweeps, users };
        map.size().positions().for_each(|pos| new.mark(map, pos, 0, true));
        for pos in map.size().positions() {
            for kind in directions(new.stops[usize::from(map.exits[map.frame.at(pos)])]) {
                new.mark_hits(map, pos, kind, |_, _| {});
            }
        }
        new
    }

    /// Writes the ends and stops of a tile that had the exits `before`: those that differ, or all.
    #[inline]
    fn mark(&mut self, map: &Map, pos: Pos, before: u8, is_new: bool) {
        let exits = map.exits[map.frame.at(pos)];
        let stops = self.stops[usize::from(exits)];
        // Clear bits say that a tile can be left in every direction.
        let changed = exits ^ if is_new { 0xff } else { before };
        for dir in directions(changed & 0xf) {
            self.runs[dir].set(ENDS, pos, exits >> dir & 1 == 0);
        }
        for sweep in self.all.iter_mut().filter(|sweep| changed >> sweep.dir & 1 != 0) {
            sweep.lines.set(ENDS, pos, exits >> sweep.dir & 1 == 0);
        }
        if corners(exits) != corners(before) {
            for sweep in &mut self.all {
                let passed = if self.is_four_way { 0b1111 } else { 0b1010 >> (sweep.dir % 2) };
                sweep.lines.set(CORNERS, pos, corners(exits) & passed != 0);
            }
        }
        for kind in directions(stops ^ self.stops[usize::from(before)]) {
            self.runs[kind % 4].set(STOPS + kind / 4, pos, stops >> kind & 1 != 0);
        }
    }

    /// Writes whether a run hits, for `pos` and for the tiles behind it whose runs come to it, and
    /// shows `visit` each that hits or did. `kind` is their direction, plus four for the second class.
    fn mark_hits(&mut self, map: &Map, pos: Pos, kind: usize, mut visit: impl FnMut(&Self, Pos)) {
        let (back, mut hits) =
            (opposite(kind % 4), self.first_stop(pos, kind % 4, kind / 4).is_some());
        for steps in 0.. {
            let pos = moved(pos, back, steps);
            let mut matters = hits;
            for &(sweep, side) in &self.users[kind] {
                matters |= self.all[sweep].lines.set(STOPS + side, pos, hits);
            }
            if matters {
                visit(self, pos);
            }
            let exits = map.exits[map.frame.at(pos)];
            let is_stop = self.stops[usize::from(exits)] >> kind & 1 != 0;
            if exits >> back & 1 == 0 || (is_stop && steps > 0) {
                return;
            }
            hits |= is_stop;
        }
    }

    /// For jump points: takes note of the tiles whose exits have changed, each with those that it
    /// had. Calls `outdated`, perhaps often, with every corner whose sweeps may now hit otherwise.
    pub fn update(&mut self, map: &Map, changed: &[(Pos, u8)], mut outdated: impl FnMut(Pos)) {
        for &(pos, before) in changed {
            self.mark(map, pos, before, false);
        }
        for &(pos, before) in changed {
            let exits = map.exits[map.frame.at(pos)];
            (0..self.count()).for_each(|sweep| self.each_origin(pos, sweep, &mut outdated));
            for dir in directions(if self.is_four_way { 0b1010 } else { 0b1111 }) {
                if (exits ^ before) >> dir & 1 != 0 || turns(exits, dir) != turns(before, dir) {
                    self.mark_hits(map, pos, dir, |sweeps, pos| {
                        sweeps.users[dir]
                            .iter()
                            .for_each(|user| sweeps.each_origin(pos, user.0, &mut outdated));
                    });
                }
            }
        }
    }

    /// Calls `found` with each corner from which a sweep comes to `pos`.
    #[inline]
    fn each_origin(&self, pos: Pos, sweep: usize, found: &mut impl FnMut(Pos)) {
        let back = &self.all[(sweep + self.count() / 2) % self.count()];
        for done in (0..).step_by(64) {
            let window = back.lines.window(back.lines.bit(pos) + done);
            let mut origins = window[CORNERS] & (window[ENDS] ^ window[ENDS].wrapping_sub(1));
            while origins != 0 {
                found(moved(pos, back.dir, done as i32 + origins.trailing_zeros() as i32));
                origins &= origins - 1;
            }
            if window[ENDS] != 0 {
                return;
            }
        }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// The direction of a sweep.
    #[inline]
    pub fn dir(&self, sweep: usize) -> usize {
        self.all[sweep].dir
    }

    /// Reads what sweeps from `pos` begin with, so that it all comes from memory at once.
    #[inline]
    pub fn prefetch(&self, pos: Pos) {
        self.runs.iter().for_each(|run| run.prefetch(pos));
        self.all.iter().for_each(|sweep| sweep.lines.prefetch(pos));
    }

    /// The sweep from `from` that may pass `to`.
    #[inline]
    fn towards(&self, from: Pos, to: Pos) -> usize {
        let (is_south, is_west) = (to.row > from.row, to.col < from.col);
        if self.is_four_way {
            is_south.into()
        } else {
            usize::from(is_south != is_west) + 2 * usize::from(is_west)
        }
    }

    /// The steps of a sweep from `pos`.
    #[inline]
    pub fn sweep_length(&self, pos: Pos, sweep: usize) -> i32 {
        let lines = &self.all[sweep].lines;
        lines.distance_to_set(ENDS, lines.bit(pos))
    }

    /// The steps to the stop that the run from `pos` hits.
    #[inline]
    fn first_stop(&self, pos: Pos, dir: usize, class: usize) -> Option<i32> {
        let (run, mut done) = (&self.runs[dir], 0);
        loop {
            let window = run.window(run.bit(pos) + done);
            let ends = window[ENDS];
            let stops =
                window[STOPS + class] & (ends ^ ends.wrapping_sub(1)) & !u64::from(done == 0);
            if stops != 0 || ends != 0 {
                return (stops != 0).then(|| done as i32 + stops.trailing_zeros() as i32);
            }
            done += 64;
        }
    }

    /// How many steps can be taken from `pos` in a straight direction.
    #[inline]
    pub fn run_length(&self, pos: Pos, dir: usize) -> i32 {
        self.runs[dir].distance_to_set(ENDS, self.runs[dir].bit(pos))
    }

    /// Calls `hit` for each run of a sweep from `pos` that hits, the nearer ones of a side first,
    /// and returns the steps to the corner that the sweep ends at, if it does. `skipped` has a bit for each side whose run from `pos`
    /// itself is left out.
    #[inline]
    pub fn sweep(
        &self,
        pos: Pos,
        sweep: usize,
        skipped: u8,
        mut hit: impl FnMut(Hit),
    ) -> Option<i32> {
        let Sweep { lines, dir, sides, class } = &self.all[sweep];
        let (bit, mut done) = (lines.bit(pos), 0);
        let mut unwanted = u64::from(skipped & 1) | u64::from(skipped >> 1) << 32;
        // 32 steps at a time, so that both sides fit one word and one loop.
        loop {
            let [walls, one, other, corners] =
                lines.window(bit + done as usize).map(|bits| bits as u32);
            let corners = corners & self.corner_ends & !u32::from(done == 0);
            let ends = walls | corners;
            let to_end = ends ^ ends.wrapping_sub(1);
            let passed = to_end & !corners;
            let mut hits = (u64::from(one & passed) | u64::from(other & passed) << 32) & !unwanted;
            while hits != 0 {
                let (side, along) = (
                    hits.trailing_zeros() as usize / 32 % 2,
                    done + hits.trailing_zeros() as i32 % 32,
                );
                hits &= hits - 1;
                let (from, dir) = (moved(pos, *dir % 8, along), sides[side] % 4);
                let aside = 1 + self.runs[dir]
                    .distance_to_set(STOPS + class % 2, self.runs[dir].bit(from) + 1);
                hit(Hit { pos: moved(from, dir, aside), along, aside, side, dir });
            }
            if ends != 0 {
                return (to_end & corners != 0).then_some(done + ends.trailing_zeros() as i32);
            }
            (done, unwanted) = (done + 32, 0);
        }
    }

    /// Whether the sweep from `from` would pass `to`, if nothing but walls stopped it.
    #[inline]
    pub fn leads_to(&self, from: Pos, to: Pos) -> bool {
        let sweep = self.towards(from, to);
        let (along, run, aside) = self.split(from, to, sweep);
        (aside <= self.run_length(to, opposite(run))) & (along <= self.sweep_length(from, sweep))
    }

    /// The way from `from` to `to` as one sweep makes it: the steps along the sweep, which are
    /// negative if it leads away, and the direction and steps of the run.
    #[inline]
    pub fn split(&self, from: Pos, to: Pos, sweep: usize) -> (i32, usize, i32) {
        let (dir, rows, cols) = (self.all[sweep].dir % 8, to.row - from.row, to.col - from.col);
        let along = if self.is_four_way {
            rows * ROWS[dir]
        } else {
            (rows * ROWS[dir]).min(cols * COLS[dir])
        };
        let (rows, cols) = (rows - along * ROWS[dir], cols - along * COLS[dir]);
        let run = usize::from(cols != 0) + 2 * usize::from(rows > 0 || cols < 0);
        (along, run % 4, rows.abs() + cols.abs())
    }
}
