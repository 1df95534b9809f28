//! Where guards are likely to be, and to look, over the next few beats.

use std::collections::BTreeMap;

use gridkit::Pos;
use gridkit::path::DistanceField;

use crate::check::KnownState;
use crate::guard::wander_odds;
use crate::movement::Ground;
use crate::{Movement, SeenGuard, View};

/// A chance of 1.
pub(super) const CERTAIN: u64 = 1 << 20;

type Chances = BTreeMap<Pos, u64>;

/// The chance of being caught on each tile: now, and after each of the next moves.
pub(super) struct Danger {
    /// Of guards that may go any way.
    likely: Vec<Chances>,
    /// Of guards with a routine.
    certain: Vec<Chances>,
}

impl Danger {
    pub fn forecast(view: &View, me: Pos, turns: u32) -> Self {
        let reach = 2 * turns;
        let is_open = |pos: Pos| {
            !view.layout.tiles.is_wall(view.tile(pos)) && view.traits(pos).lock.is_none()
        };
        let is_near = |seen: &&SeenGuard| seen.pos.manhattan(me) <= reach;
        let mut near: Vec<&SeenGuard> = view.guards.iter().filter(is_near).collect();
        if !near.is_empty() {
            let from_me = DistanceField::new(view.size(), [me], |pos| {
                pos == me || (me.manhattan(pos) <= reach && is_open(pos))
            });
            // A gaze goes over fences, and a teleporter past walls.
            near.retain(|seen| {
                seen.guard.post.is_some()
                    || from_me.get(seen.pos).is_some_and(|steps| steps <= reach)
            });
        }
        let turns = if near.is_empty() { 0 } else { turns as usize + 1 };
        let mut danger =
            Self { likely: vec![Chances::new(); turns], certain: vec![Chances::new(); turns] };
        for seen in near {
            let kind = view.kind_of(seen.guard);
            let is_known = match kind.movement {
                Movement::Wander => false,
                Movement::Patrol => view.post_of(seen.guard).is_some(),
                Movement::Turn | Movement::FollowLeftWall | Movement::FollowRightWall => true,
            };
            if is_known && !seen.guard.chasing && kind.pause_percent == 0 {
                danger.follow(view, seen);
            } else {
                danger.guess(view, seen);
            }
        }
        danger
    }

    pub fn is_empty(&self) -> bool {
        self.likely.is_empty()
    }

    pub fn chance(&self, turn: usize, pos: Pos) -> u64 {
        self.likely.get(turn).and_then(|chances| chances.get(&pos)).copied().unwrap_or(0)
    }

    pub fn is_certain(&self, turn: usize, pos: Pos) -> bool {
        self.certain.get(turn).is_some_and(|tiles| tiles.contains_key(&pos))
    }

    fn follow(&mut self, view: &View, seen: &SeenGuard) {
        let (mut seen, kind, post) = (*seen, view.kind_of(seen.guard), view.post_of(seen.guard));
        for (beat, tiles) in (view.beat() + 1..).zip(&mut self.certain) {
            tiles.extend(
                view.cone(&seen, seen.guard.gaze)
                    .into_iter()
                    .chain([seen.pos])
                    .map(|pos| (pos, CERTAIN)),
            );
            seen.pos = seen.guard.next_tile(seen.pos);
            seen.guard = seen.guard.routine((kind, post), (seen.pos, beat), view.size(), |pos| {
                view.admits_guards(pos)
            });
        }
    }

    fn guess(&mut self, view: &View, seen: &SeenGuard) {
        let pause = u64::from(
            match seen.guard.post {
                None => view.setup.rules.guard_pause_percent,
                Some(_) => view.kind_of(seen.guard).pause_percent,
            }
            .min(100),
        );
        for (chances, dir) in self.likely.iter_mut().zip([seen.guard.gaze, seen.guard.facing]) {
            chances.extend(view.cone(seen, dir).into_iter().map(|pos| (pos, CERTAIN)));
        }
        *self.likely[0].entry(seen.pos).or_default() += CERTAIN;
        let mut states =
            BTreeMap::from([((seen.guard.next_tile(seen.pos), seen.guard.facing), CERTAIN)]);
        for chances in &mut self.likely[1..] {
            let mut next = BTreeMap::new();
            for (&(pos, facing), &chance) in &states {
                *chances.entry(pos).or_default() += chance;
                let odds = wander_odds(pos, facing, |pos| view.admits_guards(pos));
                let total: u64 = odds.iter().map(|way| u64::from(way.1)).sum();
                *next.entry((pos, facing)).or_default() +=
                    if total == 0 { chance } else { chance * pause / 100 };
                for (dir, odds) in odds.into_iter().filter(|way| way.1 > 0) {
                    *next.entry((pos.step(dir), dir)).or_default() +=
                        chance * (100 - pause) * u64::from(odds) / (100 * total);
                }
            }
            next.retain(|_, chance| *chance > CERTAIN / 2000);
            states = next;
        }
    }
}
