//! What a race's checksum covers. Stored races depend on these shapes: add facts, change none.

use gridkit::Facts;
use serde::Serialize;

use super::{Game, GuardState, PlayerState};
use crate::{Guard, Player, Progress, RuleSet, Setup};

/// What the replays that name no facts cover.
pub(crate) const FIRST: &[&str] = &[
    "now", "rng", "setup", "progress", "tiles", "starts", "solution", "racers", "sentries",
    "veterans",
];

pub(super) fn list(game: &Game, facts: &mut Facts) {
    let Progress { starts_at, stuck, outcome } = game.progress;
    let starts: Vec<_> = game.starts.iter().map(|start| (start.pos, start.facing)).collect();
    facts.add("now", game.now);
    facts.add("rng", &game.rng);
    facts.add("setup", setup(&game.setup));
    facts.add("progress", (starts_at, stuck, outcome));
    facts.add("tiles", &game.tiles);
    facts.add("starts", starts);
    facts.add("solution", game.solution);
    facts.add("racers", game.racers.map(racer));
    facts.add("sentries", game.guards.map(guard_state));
    facts.add("veterans", &game.veterans);
}

fn setup(Setup { rules, delay, guards, spawn, contact }: &Setup) -> impl Serialize {
    (rule_set(rules), delay, guards, spawn, contact)
}

fn rule_set(rules: &RuleSet) -> impl Serialize {
    (
        (&rules.name, &rules.title, &rules.about),
        (rules.min_delay, rules.max_delay, rules.default_delay),
        (rules.default_guards, rules.guard_pause_percent, rules.guard_start_distance),
        (rules.swap_after_delays, rules.drop_keys_after, rules.fair_start_percent),
        (rules.respawn_after, rules.fog_radius, rules.chase_radius),
    )
}

fn racer(
    PlayerState { player, home, active_at, memory, sight: _ }: &PlayerState,
) -> impl Serialize {
    let Player { id, seat, facing, keys, steps, life, away, going, held, .. } = player;
    let times = (player.joined_at, player.moved_at, player.ready_at);
    let player = (id, seat, facing, keys, steps, life, away, going, held, times);
    (player, (home.pos, home.facing), active_at, memory)
}

fn guard_state(GuardState { guard, target }: &GuardState) -> impl Serialize {
    let Guard { facing, moving, chasing } = guard;
    ((facing, moving, chasing), target)
}
