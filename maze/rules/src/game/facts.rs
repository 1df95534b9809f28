//! What a race's checksum covers. Stored races depend on these shapes: add facts, change none.

use gridkit::Facts;
use serde::Serialize;

use super::{Game, GuardState, PlayerState};
use crate::{Guard, Player, Progress, RuleSet, Setup, Tile};

/// What the replays that name no facts cover.
pub(crate) const FIRST: &[&str] = &[
    "now", "rng", "setup", "progress", "tiles", "starts", "solution", "racers", "sentries",
    "veterans",
];

pub(super) fn list(game: &Game, facts: &mut Facts) {
    let Progress { starts_at, stuck, outcome, leader, gems } = game.progress;
    let starts: Vec<_> = game.starts.iter().map(|start| (start.pos, start.facing)).collect();
    facts.add("now", game.now);
    facts.add("rng", &game.rng);
    facts.add("setup", setup(&game.setup));
    facts.add("progress", (starts_at, stuck, outcome));
    facts.add("tiles", game.tiles.map(|tile| tile.index()));
    facts.add("starts", starts);
    facts.add("solution", game.solution);
    facts.add("racers", game.racers.map(racer));
    facts.add("sentries", game.guards.map(guard_state));
    facts.add("veterans", &game.veterans);

    let markers: Vec<_> = game.markers.iter().map(|one| (one.pos, one.kind, one.until)).collect();
    facts.add("switches and crates", game.tiles.map(|tile| (tile.is_on(), tile.load())));
    facts.add("finish", (leader, gems, game.review_at));
    facts.add("markers", (markers, &game.restock));
    facts.add("equipment", game.racers.map(equipment));
    facts.add(
        "routines",
        game.guards.map(|state| (state.guard.gaze, state.guard.post, state.guard.leg)),
    );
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

fn racer(PlayerState { player, home, active_at, memory, .. }: &PlayerState) -> impl Serialize {
    let Player { id, seat, facing, steps, life, away, going, held, .. } = player;
    let times = (player.joined_at, player.moved_at, player.ready_at);
    let player = (id, seat, facing, player.keys(), steps, life, away, going, held, times);
    let memory = memory.as_ref().map(|memory| memory.map(|tile| tile.map(Tile::index)));
    (player, (home.pos, home.facing), active_at, memory)
}

fn equipment(PlayerState { player, footing, .. }: &PlayerState) -> impl Serialize {
    let times = (player.safe_until, player.dash_until, player.trapped_until);
    (player.items.facts(), player.pickup, player.carried, times, player.checkpoint, footing)
}

fn guard_state(GuardState { guard, target }: &GuardState) -> impl Serialize {
    let Guard { facing, moving, chasing, .. } = guard;
    ((facing, moving, chasing), target)
}
