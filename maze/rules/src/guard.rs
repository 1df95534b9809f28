//! Guards, and how they choose their way.

use gridkit::content::Record;
use gridkit::path::astar;
use gridkit::{Dir, Pos, Size, cone_of_sight};
use serde::{Deserialize, Serialize};

use crate::fields;

/// The most guards that roam in a game, and the most that a maze can post.
pub const MAX_GUARDS: u8 = 20;
/// The farthest that a player or a guard can see.
pub(crate) const MAX_SIGHT: u8 = 20;

/// How a guard gets about when it is after nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Movement {
    /// By chance.
    Wander,
    /// Along its route.
    Patrol,
    /// With a wall on its left.
    FollowLeftWall,
    /// With a wall on its right.
    FollowRightWall,
    /// It stands, and looks each way in turn.
    Turn,
}

/// One entry of `assets/maze/guards.ron`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuardKind {
    /// What files call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// A sentence for its tooltip.
    pub about: String,
    /// What the names of its pictures begin with.
    pub art: String,
    /// How it gets about.
    pub movement: Movement,
    /// It moves or turns once in so many beats.
    pub pace: u8,
    /// How often it rests in place of a step.
    pub pause_percent: u8,
    /// How far it notices a player. `None` never gives chase.
    pub chase_radius: Option<u8>,
    /// How far its gaze catches players.
    pub cone_range: Option<u8>,
    /// How wide that gaze is.
    pub cone_degrees: u16,
}

impl Default for GuardKind {
    /// The guard of races that were stored before guards had kinds.
    fn default() -> Self {
        Self {
            id: "wanderer".to_owned(),
            name: String::new(),
            about: String::new(),
            art: "guard".to_owned(),
            movement: Movement::Wander,
            pace: 1,
            pause_percent: 0,
            chase_radius: None,
            cone_range: None,
            cone_degrees: 90,
        }
    }
}

impl GuardKind {
    pub(crate) fn read(id: &str, record: &mut Record) -> Option<Self> {
        let ((name, about), usual) = (fields::labels(record, "name", id), Self::default());
        // 0 is "off", so that a mod can turn off what an earlier layer turned on.
        let [chase_radius, cone_range] = ["chase_radius", "cone_range"]
            .map(|field| record.optional_in(field, 0..=MAX_SIGHT).filter(|&tiles| tiles > 0));
        Some(Self {
            id: id.to_owned(),
            name,
            about,
            art: record.optional("art").unwrap_or_else(|| id.to_owned()),
            pace: record.optional_in("pace", 1..=60).unwrap_or(usual.pace),
            pause_percent: record.optional_in("pause_percent", 0..=100).unwrap_or(0),
            chase_radius,
            cone_range,
            cone_degrees: record.optional_in("cone_degrees", 1..=360).unwrap_or(usual.cone_degrees),
            movement: record.required("movement")?,
        })
    }

    /// Whether its numbers are those that a file may have.
    pub(crate) fn is_in_range(&self) -> bool {
        self.pause_percent <= 100 && self.chase_radius.max(self.cone_range) <= Some(MAX_SIGHT)
    }

    /// Whether it moves or turns on this beat.
    pub fn is_due(&self, beat: u64) -> bool {
        beat.is_multiple_of(self.pace.max(1).into())
    }

    /// The tiles on which it catches players, if it stands at `pos` and looks in `dir`.
    pub(crate) fn cone(&self, pos: Pos, dir: Dir, opaque: impl Fn(Pos) -> bool) -> Vec<Pos> {
        let Some(range) = self.cone_range.map(|range| range.min(MAX_SIGHT).into()) else {
            return Vec::new();
        };
        let mut tiles = cone_of_sight(pos, dir, self.cone_degrees, range, &opaque);
        tiles.retain(|&tile| tile != pos && !opaque(tile));
        tiles
    }
}

/// Where a maze puts one of its own guards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    /// The place of its kind in the maze's layout.
    pub kind: u8,
    /// Its tile.
    pub pos: Pos,
    /// The tiles that its route names after its own.
    pub waypoints: Vec<Pos>,
    /// Every tile of one round of a patrol, from its own.
    pub tour: Vec<Pos>,
    /// The way that it faces at first.
    pub facing: Dir,
}

/// The direction that comes nearest to leading from one tile to another.
pub(crate) fn bearing(from: Pos, to: Pos) -> Dir {
    let along = |dir: &Dir| {
        let (rows, cols) = dir.delta();
        rows * (to.row - from.row) + cols * (to.col - from.col)
    };
    Dir::ALL.into_iter().max_by_key(along).unwrap_or(Dir::North)
}

/// A guard, apart from where it stands.
///
/// A guard settles each move one delay ahead and turns to face it, so a watchful player always
/// knows which tile is about to be deadly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guard {
    /// The way in which it next steps or looks.
    pub facing: Dir,
    /// It steps that way next, rather than pausing.
    pub moving: bool,
    /// It is after a player or a lure.
    pub chasing: bool,
    /// The way in which its cone points now.
    pub gaze: Dir,
    /// The places of its post and of its kind. A guard without them is the rule set's.
    pub post: Option<(u8, u8)>,
    /// The place in its tour that it is making for.
    pub leg: u16,
}

impl Guard {
    /// The tile that a guard at `pos` will be on after its next move.
    pub fn next_tile(self, pos: Pos) -> Pos {
        if self.moving { pos.step(self.facing) } else { pos }
    }

    /// Its kind, which is `roaming` unless it has a post.
    pub(crate) fn kind<'a>(self, posted: &'a [GuardKind], roaming: &'a GuardKind) -> &'a GuardKind {
        self.post.and_then(|(_, kind)| posted.get(usize::from(kind))).unwrap_or(roaming)
    }

    /// What it settles on, just after `beat`, as far as no chance and no player have a say.
    pub(crate) fn routine(
        mut self,
        (kind, post): (&GuardKind, Option<&Post>),
        (pos, beat): (Pos, u64),
        size: Size,
        open: impl Fn(Pos) -> bool,
    ) -> Self {
        if kind.is_due(beat) {
            self.gaze = self.facing;
        }
        let dir = match kind.movement {
            Movement::Turn => {
                if kind.is_due(beat) {
                    self.facing = self.next_gaze(post);
                }
                None
            }
            _ if !kind.is_due(beat + 1) => None,
            Movement::Wander => None,
            Movement::Patrol => post.and_then(|post| self.along(&post.tour, pos, size, &open)),
            Movement::FollowLeftWall => follow_wall(pos, self.facing, self.facing.left(), &open),
            Movement::FollowRightWall => follow_wall(pos, self.facing, self.facing.right(), &open),
        };
        let moving = dir.is_some_and(|dir| open(pos.step(dir)));
        Self { facing: dir.unwrap_or(self.facing), moving, chasing: false, ..self }
    }

    fn next_gaze(&mut self, post: Option<&Post>) -> Dir {
        let Some(post) = post.filter(|post| !post.waypoints.is_empty()) else {
            return self.gaze.right();
        };
        bearing(post.pos, self.advance(&post.waypoints))
    }

    fn along(
        &mut self,
        tour: &[Pos],
        pos: Pos,
        size: Size,
        open: impl Fn(Pos) -> bool,
    ) -> Option<Dir> {
        let mut target = *tour.get(usize::from(self.leg))?;
        if target == pos {
            target = self.advance(tour);
        }
        // It is away from its tour only after a chase.
        pos.dir_to(target)
            .or_else(|| pos.dir_to(*astar(size, pos, target, |at| at == pos || open(at))?.get(1)?))
    }

    /// Goes on to the next of `stops`, which are not empty, and after the last to the first.
    fn advance(&mut self, stops: &[Pos]) -> Pos {
        let next = (usize::from(self.leg) + 1) % stops.len();
        self.leg = next.try_into().unwrap_or(0);
        stops[next]
    }
}

/// It turns to its wall's `side` only round a corner, so that it does not circle in the open.
fn follow_wall(pos: Pos, facing: Dir, side: Dir, open: impl Fn(Pos) -> bool) -> Option<Dir> {
    let has_passed_a_corner = !open(pos.step(side).step(facing.opposite()));
    let rest = [facing, side.opposite(), side, facing.opposite()];
    has_passed_a_corner.then_some(side).into_iter().chain(rest).find(|&dir| open(pos.step(dir)))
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
