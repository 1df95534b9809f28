//! The next step: towards the goal, and away from guards and spikes.

use gridkit::path::StateSearch;
use gridkit::{Dir, Pos};

use super::danger::{CERTAIN, Danger};
use super::navigation::Navigation;
use crate::check::KnownState;
use crate::movement::Ground;
use crate::{Effect, MarkerKind, Player, PlayerId, Refusal, View};

/// How many steps of progress a calm bot would give to avoid a likely death.
const FEAR: u64 = 400;
/// What a death costs that is known in advance. Waiting never makes it acceptable.
const DOOM: u64 = CERTAIN << 24;
/// What a rival's trap costs, in steps.
const TRAP: u64 = 6;

/// The first move of the best plan for the next `foresight` delays. `None` is to stand.
pub(super) fn best_move(
    view: &View,
    (pos, me): (Pos, &Player),
    navigation: &Navigation,
    foresight: u32,
    impatience: u32,
) -> Option<Dir> {
    let danger = Danger::forecast(view, pos, foresight);
    let is_near_spikes = navigation.has_hazards || view.traits(pos).deadly != 0;
    // With nothing near, looking ahead would only repeat the distances.
    let horizon = if danger.is_empty() && !is_near_spikes { 1 } else { foresight as usize };
    // A bot that only ever waited for safety would never pass a guard in a long corridor.
    let fear = (FEAR * 10 / (10 + u64::from(impatience))).max(8);
    let kills = |turn: usize, at: Pos| {
        let traits = view.traits(at);
        traits.is_deadly_on(view.beat() + turn as u64) && !navigation.gear().is_safe_on(traits)
    };
    let is_trapped = |at: Pos| {
        view.markers.iter().any(|marker| {
            marker.pos == at && matches!(marker.kind, MarkerKind::Trap(_, owner) if owner != me.id)
        })
    };

    let mut search = StateSearch::new();
    let outcome = search.find(
        [(0, pos, None)],
        |&(turn, from, _), link| {
            for (rank, dir) in (0..).zip([None].into_iter().chain(Dir::ALL.map(Some))) {
                let path = match dir {
                    Some(dir) if turn == 0 && !may_step(view, me.id, dir) => None,
                    Some(dir) => navigation.path(view, from, dir),
                    None => Some(vec![from]),
                };
                let Some(path) = path else { continue };
                // A slide takes half a beat a tile, and a bot then waits for the next whole one.
                let (to, turns) = (path[path.len() - 1], path.len() / 2 + 1);
                let (mut risk, mut is_fatal) = (0, false);
                for (index, &at) in path.iter().enumerate() {
                    let first = turn + index / 2;
                    // Guards move at the beat, just before the bot does. Spikes spare whoever leaves then.
                    let last = if index + 1 == path.len() {
                        turn + turns
                    } else {
                        turn + index.div_ceil(2)
                    };
                    let guarded = if dir.is_some() { first..=last } else { last..=last };
                    is_fatal |= (first..last.max(first + 1)).any(|turn| kills(turn, at))
                        || guarded.clone().any(|turn| danger.is_certain(turn, at));
                    risk += guarded.map(|turn| danger.chance(turn, at)).sum::<u64>();
                }
                // The first turn's danger is known and final. Later ones can still be reacted to.
                let weight = if turn == 0 { FEAR * 100 } else { fear * 2 / (1 + turn as u64) };
                let left = u64::from(navigation.left(to))
                    + if dir.is_some() && is_trapped(to) {
                        TRAP / (1 + u64::from(impatience))
                    } else {
                        0
                    };
                // With one turn to see, the shorter of two slides to equally good tiles is the better.
                let progress = if horizon == 1 && dir.is_some() {
                    left + path.len() as u64 - 1
                } else {
                    left * turns.min(horizon - turn) as u64
                };
                let cost = risk * weight
                    + progress * CERTAIN / 4
                    + if is_fatal { DOOM >> turn } else { 0 };
                // Of equally good plans, the one that stands, and then by the order of directions.
                let next = ((turn + turns).min(horizon), to, dir.filter(|_| turn == 0));
                link(next, cost * 8 + if turn == 0 { rank } else { 0 });
            }
        },
        |_| 0,
        |&(turn, ..)| turn == horizon,
    );
    outcome.found()?.steps.get(1)?.2
}

/// Whether a step that acts on the tile ahead can be made now, and leaves the bot alive.
pub(super) fn is_safe_step(view: &View, me: PlayerId, pos: Pos, dir: Dir) -> bool {
    let to = pos.step(dir);
    match view.check_step(me, dir) {
        Ok(Effect::Push(_)) => {
            let danger = Danger::forecast(view, pos, 2);
            !view.traits(to).is_deadly_on(view.beat())
                && danger.chance(1, to) == 0
                && !danger.is_certain(1, to)
        }
        verdict => matches!(verdict, Ok(Effect::Open(_) | Effect::Pull(_)) | Err(Refusal::Key)),
    }
}

fn may_step(view: &View, me: PlayerId, dir: Dir) -> bool {
    matches!(view.check_step(me, dir), Ok(_) | Err(Refusal::Key))
}
