//! What a match's checksum covers. Stored matches depend on these shapes: add facts, change none.

use gridkit::Facts;
use serde::Serialize;

use crate::catalog::Strike;
use crate::{Attack, Effect, Holdings, Match, Phase, Side};

/// What the replays that name no facts cover.
pub(crate) const FIRST: &[&str] = &[
    "mode",
    "seed",
    "now",
    "deadline",
    "offered",
    "sides",
    "attacks_launched",
    "lesson",
    "outcome",
];

pub(crate) fn list(game: &Match, facts: &mut Facts) {
    facts.add("mode", game.mode);
    facts.add("seed", game.seed);
    facts.add("now", game.now);
    facts.add("deadline", game.deadline);
    facts.add("offered", &game.offered);
    facts.add("sides", game.sides.each_ref().map(side));
    facts.add("attacks_launched", game.attacks_launched);
    facts.add("lesson", game.lesson);
    facts.add("outcome", game.outcome().map(|outcome| (outcome.winner, outcome.ending)));
    facts.add("setup", (&game.setup.preset, game.setup.draft, game.began));
    facts.add(
        "picks",
        (
            game.sides.each_ref().map(|side| &side.cards),
            game.draft.as_ref().map(|draft| (&draft.picks, draft.turn_ends)),
        ),
    );
    facts.add(
        "effects",
        game.sides.each_ref().map(|side| side.effects.iter().map(effect).collect::<Vec<_>>()),
    );
    facts.add(
        "targets",
        game.sides
            .each_ref()
            .map(|side| side.incoming.iter().map(|attack| attack.target).collect::<Vec<_>>()),
    );
}

fn effect(&Effect { card, phase, until }: &Effect) -> impl Serialize {
    let (strength, target) = if let Phase::Inflicted { strength, target } = phase {
        (Some(strength), target)
    } else {
        (None, None)
    };
    (card, until, phase == Phase::Due, strength, target)
}

fn side(Side { holdings, town, uses, wards, incoming, .. }: &Side) -> impl Serialize {
    let Holdings { parts, reserved, output, .. } = holdings;
    let wards: Vec<_> = wards.iter().map(|ward| (ward.card, ward.until)).collect();
    let incoming: Vec<_> = incoming.iter().map(attack).collect();
    ((parts, reserved, output), &town.0, uses, wards, incoming)
}

fn attack(Attack { number, card, strike, lands, way_out, way_in, .. }: &Attack) -> impl Serialize {
    let Strike { kind, delay, plunder } = strike;
    (number, card, (kind, delay, plunder), lands, way_out, way_in)
}
