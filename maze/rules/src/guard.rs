//! Guards, and how they choose their way.

use gridkit::{Dir, Pos};
use serde::{Deserialize, Serialize};

/// A guard, apart from where it stands.
///
/// A guard settles each move one delay ahead and turns to face it, so a watchful player always
/// knows which tile is about to be deadly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guard {
    /// The way it faces.
    pub facing: Dir,
    /// It steps that way next, rather than pausing.
    pub moving: bool,
    /// It is after a player.
    pub chasing: bool,
}

impl Guard {
    /// The tile that a guard at `pos` will be on after its next move.
    pub fn next_tile(self, pos: Pos) -> Pos {
        if self.moving { pos.step(self.facing) } else { pos }
    }
}

/// The odds of each way for a wandering guard that came in facing `facing`.
///
/// It mostly keeps on, so that it passes by rather than dithering in a corridor, and seldom turns
/// into an alcove, so that one is worth hiding in.
pub(crate) fn wander_odds(pos: Pos, facing: Dir, open: impl Fn(Pos) -> bool) -> [(Dir, u16); 4] {
    Dir::ALL.map(|dir| {
        let next = pos.step(dir);
        let is_alcove =
            || next.neighbours().into_iter().all(|beyond| beyond == pos || !open(beyond));
        let odds = match dir {
            _ if !open(next) => 0,
            _ if dir == facing.opposite() => 1,
            _ if is_alcove() => 2,
            _ if dir == facing => 60,
            _ => 30,
        };
        (dir, odds)
    })
}

/// The most guards in a game.
pub const MAX_GUARDS: u8 = 20;
