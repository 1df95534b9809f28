//! The entries of `rules.ron`.

use gridkit::content::Record;
use serde::{Deserialize, Serialize};

use crate::level::{MAX_CAPACITY, MAX_MONEY, MAX_REFUND_PERCENT, STARS_IN_ORDER};
use crate::{Ability, MAX_FIGURE};

pub(crate) const STARS_ADVICE: &str =
    "`stars` is the gold to have left at the end, for two stars and for three";
pub(crate) const MAX_WAYPOINTS: u8 = 9;

/// What a defender has besides towers. By default there is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DefenceTerms {
    /// What a tile of wall costs. At 0 none can be laid.
    pub wall_cost: u32,
    /// Its hit points.
    pub wall_health: u32,
    /// The share of its cost that selling something of an earlier turn gives back.
    pub sell_percent: u8,
    /// Its abilities, and how often each can be used in a release.
    pub abilities: Vec<(Ability, u8)>,
    /// The share of a level's gold that the autopilot has against a player, by difficulty.
    pub autopilot_gold_percent: Option<[u16; 4]>,
}

/// The terms of a skirmish. Those that a level leaves out are taken from here too.
#[derive(Clone, Debug)]
pub(crate) struct SkirmishTerms {
    pub gate_health: u32,
    pub arrivals: u32,
    pub money: u32,
    pub budget: u32,
    pub income: u32,
    pub charges: u8,
    pub stars: (u32, u32),
    pub capacity: u16,
    pub spawn_speed: u8,
    pub refund_percent: u8,
    pub slow_floor_percent: u8,
    pub waypoints: u8,
    pub defence: DefenceTerms,
}

impl SkirmishTerms {
    pub fn read(record: &mut Record) -> Option<Self> {
        let [gate_health, arrivals] =
            ["gate_health", "arrivals"].map(|field| record.required_in(field, 1..=MAX_FIGURE));
        let [money, budget, income] =
            ["money", "budget", "income"].map(|field| record.required_in(field, 0..=MAX_MONEY));
        let [spawn_speed, slow_floor_percent] =
            ["spawn_speed", "slow_floor_percent"].map(|field| record.required_in(field, 1..=100));
        let (charges, stars) = (record.required("charges"), record.required::<(u32, u32)>("stars"));
        if stars.is_some_and(|(two, three)| two > three) {
            record.refuse("stars", STARS_IN_ORDER);
        } else if stars.zip(money).is_some_and(|((_, three), money)| three >= money) {
            record.push(
                record
                    .span("stars")
                    .warning("nobody can earn three stars: they need all of the `money` left over")
                    .with_help(STARS_ADVICE),
            );
        }
        let capacity = record.required_in("capacity", 1..=MAX_CAPACITY);
        let refund_percent = record.required_in("refund_percent", 0..=MAX_REFUND_PERCENT);
        let waypoints = record.optional_in("waypoints", 0..=MAX_WAYPOINTS).unwrap_or(0);
        let defence = DefenceTerms {
            wall_cost: record.optional_in("wall_cost", 0..=MAX_FIGURE).unwrap_or(0),
            wall_health: record.optional_in("wall_health", 1..=MAX_FIGURE).unwrap_or(1),
            sell_percent: record.optional_in("sell_percent", 0..=100).unwrap_or(0),
            abilities: Vec::new(),
            autopilot_gold_percent: record.optional("autopilot_gold_percent"),
        };
        Some(Self {
            gate_health: gate_health?,
            arrivals: arrivals?,
            money: money?,
            budget: budget?,
            income: income?,
            charges: charges?,
            stars: stars?,
            capacity: capacity?,
            spawn_speed: spawn_speed?,
            refund_percent: refund_percent?,
            slow_floor_percent: slow_floor_percent?,
            waypoints,
            defence,
        })
    }
}

/// What the endless siege has in place of a skirmish's terms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EndlessTerms {
    pub seed: u64,
    pub money: u32,
    pub budget: u32,
    pub income: u32,
    pub charges: u8,
    pub plunder_percent: u16,
}

impl EndlessTerms {
    pub fn read(record: &mut Record) -> Option<Self> {
        let [money, budget, income] =
            ["money", "budget", "income"].map(|field| record.required_in(field, 1..=MAX_MONEY));
        let (seed, charges) = (record.required("seed"), record.required("charges"));
        let plunder_percent = record.required_in("plunder_percent", 1..=10_000)?;
        Some(Self {
            seed: seed?,
            money: money?,
            budget: budget?,
            income: income?,
            charges: charges?,
            plunder_percent,
        })
    }
}

/// What a versus match has besides its map's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VersusTerms {
    /// How long the players have to plan a round.
    pub planning_seconds: u16,
    /// After so many rounds, the sounder keep wins.
    pub rounds: u8,
    /// Attackers have this much more health in each round than in the last.
    pub growth_percent: u8,
    /// The share of an attacker's price that the defender gets for killing it.
    pub bounty_percent: u8,
}

impl VersusTerms {
    pub(crate) fn read(record: &mut Record) -> Option<Self> {
        let planning_seconds = record.required_in("planning_seconds", 1..=600);
        let rounds = record.required_in("rounds", 1..=100);
        let [growth_percent, bounty_percent] =
            ["growth_percent", "bounty_percent"].map(|field| record.required_in(field, 0..=100));
        Some(Self {
            planning_seconds: planning_seconds?,
            rounds: rounds?,
            growth_percent: growth_percent?,
            bounty_percent: bounty_percent?,
        })
    }
}
