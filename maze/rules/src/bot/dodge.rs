//! The next step: towards the goal, and away from where guards are likely to be.

use std::collections::BTreeMap;

use gridkit::path::{DistanceField, StateSearch};
use gridkit::{Dir, Pos};

use crate::check::KnownState;
use crate::guard::wander_odds;
use crate::{Effect, PlayerId, Tile, View, ticks};

/// A chance of 1.
const CERTAIN: u64 = 1 << 20;
/// How many steps of progress a calm bot would give to avoid a certain death.
const FEAR: u64 = 400;

type Chances = BTreeMap<Pos, u64>;

/// The first move of the best plan for the next `foresight` delays. `None` is to stand.
pub(super) fn best_move(
    view: &View,
    me: PlayerId,
    pos: Pos,
    to_goal: &DistanceField,
    foresight: u32,
    impatience: u32,
) -> Option<Dir> {
    let danger = forecast(view, pos, foresight);
    let chance = |turn: usize, pos: Pos| danger[turn].get(&pos).copied().unwrap_or(0);
    // A bot that only ever waited for safety would never pass a guard in a long corridor.
    let fear = (FEAR * 10 / (10 + u64::from(impatience))).max(8);
    let left = |pos: Pos| u64::from(to_goal.get(pos).unwrap_or(10_000));

    let mut search = StateSearch::new();
    let outcome = search.find(
        [(0, pos)],
        |&(turn, from), link| {
            for (rank, dir) in (0..).zip([None].into_iter().chain(Dir::ALL.map(Some))) {
                let to = dir.map_or(from, |dir| from.step(dir));
                let is_open = view.tile(to).is_ground() || view.tile(to) == Tile::Finish;
                if dir.is_some_and(|dir| !is_open || (turn == 0 && !may_step(view, me, dir))) {
                    continue;
                }
                let risk = if dir.is_some() { chance(turn, to) } else { 0 } + chance(turn + 1, to);
                // The first turn's danger is known and final. Later ones can still be reacted to.
                let weight = if turn == 0 { FEAR * 100 } else { fear * 2 / (1 + turn as u64) };
                let cost = risk * weight + left(to) * CERTAIN / 4;
                // Of equally good plans, the one that stands, and then by the order of directions.
                link((turn + 1, to), cost * 8 + if turn == 0 { rank } else { 0 });
            }
        },
        |_| 0,
        |&(turn, _)| turn + 1 == danger.len(),
    );
    pos.dir_to(outcome.found()?.steps.get(1)?.1)
}

/// Starts lie side by side, so a bot kills nobody before they have had time to move.
fn may_step(view: &View, me: PlayerId, dir: Dir) -> bool {
    match view.check_step(me, dir) {
        Ok(Effect::Kill(_, other)) => {
            view.player(other).is_some_and(|seen| view.time_in_game(&seen.player) > ticks(5.0))
        }
        verdict => verdict.is_ok(),
    }
}

/// The chance of a guard on each tile: now, and after each of the next `turns` moves.
fn forecast(view: &View, me: Pos, turns: u32) -> Vec<Chances> {
    let open = |pos: Pos| view.tile(pos).is_ground();
    let from_me = DistanceField::new(view.tiles.size(), [me], |pos| {
        pos == me || (me.manhattan(pos) <= 2 * turns && open(pos))
    });
    let near: Vec<_> = view
        .guards
        .iter()
        .filter(|seen| from_me.get(seen.pos).is_some_and(|steps| steps <= 2 * turns))
        .collect();
    // With no guard near, looking ahead would only repeat the distance field.
    let turns = if near.is_empty() { 1 } else { turns };
    let pause = u64::from(view.setup.rules.guard_pause_percent);
    let mut danger = vec![Chances::new(); turns as usize + 1];
    for seen in near {
        *danger[0].entry(seen.pos).or_default() += CERTAIN;
        let mut states =
            BTreeMap::from([((seen.guard.next_tile(seen.pos), seen.guard.facing), CERTAIN)]);
        for chances in &mut danger[1..] {
            let mut next = BTreeMap::new();
            for (&(pos, facing), &chance) in &states {
                *chances.entry(pos).or_default() += chance;
                let odds = wander_odds(pos, facing, open);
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
    danger
}
