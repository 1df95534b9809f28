//! What a siege's checksum covers. Stored sieges depend on these shapes: add facts, change none.

use gridkit::Facts;
use serde::Serialize;

use super::{Game, Tally};
use crate::{Ability, Attacker, AttackerType, DisplayInfo, Level, Tower, TowerType};

/// What the replays that name no facts cover.
pub(crate) const FIRST: &[&str] = &[
    "level",
    "difficulty",
    "seed",
    "now",
    "rng",
    "outcome",
    "money",
    "gate_damage",
    "arrivals",
    "releases",
    "waves",
    "releasing",
    "spawn_progress",
    "attackers",
    "next_attacker",
    "towers",
    "budget",
    "charges",
    "clouds",
    "tally",
];

pub(super) fn list(game: &Game, facts: &mut Facts) {
    facts.add("level", level(&game.level));
    facts.add("difficulty", game.difficulty);
    facts.add("seed", game.seed);
    facts.add("now", game.now);
    facts.add("rng", &game.rng);
    facts.add("outcome", game.outcome);
    facts.add("money", game.money);
    facts.add("gate_damage", game.gate_damage);
    facts.add("arrivals", game.arrivals);
    facts.add("releases", game.releases);
    facts.add("waves", &game.waves);
    facts.add("releasing", game.releasing);
    facts.add("spawn_progress", game.spawn_progress);
    facts.add("attackers", each(&game.attackers, attacker));
    facts.add("next_attacker", game.next_attacker);
    facts.add("towers", game.towers.map(tower));
    facts.add("budget", game.budget);
    facts.add("charges", &game.charges);
    facts.add("clouds", each(&game.clouds, |cloud| (cloud.pos, cloud.range, cloud.until)));
    facts.add("tally", tally(&game.tally));
    facts.add("level_extras", level_extras(&game.level));
    facts.add("turn", (game.side, game.is_defenders_turn, &game.defence_charges));
    facts.add("ranks", game.towers.map(|tower| (tower.rank, tower.just_paid)));
    facts.add(
        "walls",
        game.walls.iter().map(|(pos, wall)| (pos, wall.health, wall.is_new)).collect::<Vec<_>>(),
    );
    facts.add("waypoint", (game.waypoint, game.waypoints_left));
    facts.add("last_army", &game.last_army);
    facts.add("extra_health_percent", game.extra_health_percent);
    facts.add(
        "attacker_extras",
        each(&game.attackers, |one| (one.full_health, one.is_piece, one.is_detouring)),
    );
}

fn each<'a, T, U>(items: &'a [T], fact: impl Fn(&'a T) -> U) -> Vec<U> {
    items.iter().map(fact).collect()
}

fn level(level: &Level) -> impl Serialize {
    (
        (&level.name, &level.title, &level.about, level.tutorial, &level.tiles),
        (level.waves, level.goal, level.gate_damage, level.money, level.capacity),
        (level.spawn_speed, level.refund_percent, level.slow_floor_percent, level.stars),
        each(&level.attackers, attacker_type),
        each(&level.towers, tower_type),
        each(&level.abilities, |(of, charges)| (ability(of), charges)),
        (&level.placed, level.budget, level.income, level.walls_only, level.seed),
    )
}

fn level_extras(level: &Level) -> impl Serialize {
    let defence = &level.defence;
    let upgrade =
        |step: &crate::Upgrade| (step.cost, step.attack_percent, step.speed_percent, step.range);
    (
        each(&level.terrains, |of| (of.speed_percent, of.water, of.buildable)),
        each(&level.attackers, |of| of.income),
        each(&level.towers, move |of| (of.hits, of.boss, each(&of.upgrades, upgrade))),
        each(&defence.abilities, |(of, charges)| (of.range, of.power, charges)),
        (
            defence.wall_cost,
            defence.wall_health,
            defence.sell_percent,
            level.waypoints,
            level.plunder_percent,
        ),
    )
}

fn info(DisplayInfo { id, name, glyph, colour, art }: &DisplayInfo) -> impl Serialize {
    (id, name, glyph, colour, art)
}

fn attacker_type(of: &AttackerType) -> impl Serialize {
    let figures = (of.health, of.speed, of.attack, of.price);
    (info(&of.info), figures, &of.resistance, of.route, &of.traits)
}

fn tower_type(of: &TowerType) -> impl Serialize {
    let figures = (of.health, of.speed, of.range, of.attack, of.resistance, of.cost);
    (info(&of.info), &of.kind, figures, of.targeting, &of.effects)
}

fn ability(Ability { id, name, art, range, power }: &Ability) -> impl Serialize {
    (id, name, art, range, power)
}

fn attacker(one: &Attacker) -> impl Serialize {
    (
        (one.id, one.kind, one.wave, one.pos, one.heading),
        (one.health, one.shielded, one.slowed, one.burning),
        (one.committed, one.progress, one.recharge),
    )
}

fn tower(Tower { kind, health, stunned_until, progress, .. }: &Tower) -> impl Serialize {
    (kind, health, stunned_until, progress)
}

fn tally(tally: &Tally) -> impl Serialize {
    let Tally { sent, arrived, killed, graves, gate_damage, refunded, towers_felled } = tally;
    (sent, arrived, killed, graves, gate_damage, refunded, towers_felled)
}
