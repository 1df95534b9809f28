//! Cards, their groups, and the kinds of attack.

use gridkit::content::Record;
use serde::Serialize;

use super::fields::{self, DisplayInfo, MAX_AMOUNT, MAX_SECONDS, Reader, ids};
use super::{Amounts, Condition, Good, GoodId, Influence, Later, Targeting};

/// The least warning that a player gets of an attack, in seconds.
const MIN_DELAY: u32 = 5;

/// A place in [`Catalog::cards`](super::Catalog::cards).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct CardId(pub(crate) usize);

/// Cards that are shown together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Group {
    /// Its id, name and picture.
    pub info: DisplayInfo,
    /// How many of its other cards a match offers beside the core ones.
    pub draw: usize,
}

/// What defences tell apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AttackKind {
    /// Its id, name and picture.
    pub info: DisplayInfo,
    /// The picture of those who march.
    pub marcher: String,
}

/// A player's only kind of move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Card {
    /// Its id, name and picture.
    pub info: DisplayInfo,
    /// A place in [`Catalog::groups`](super::Catalog::groups).
    pub group: usize,
    /// Whether every match offers it.
    pub core: bool,
    /// Seconds until it can be played again.
    pub cooldown: u32,
    /// Each play adds this percentage of the first price, for resources other than Power.
    pub rise: i64,
    /// What the player must hold, and keeps.
    pub requires: Amounts,
    /// Changes to the player's own goods. The negative ones are its cost.
    pub own: Amounts,
    /// Changes to the opponent's goods: when the attack lands, or at once if there is none.
    pub opponent: Amounts,
    /// How it reaches the opponent.
    pub strike: Option<Strike>,
    /// What it wards off.
    pub defence: Option<Defence>,
    /// Whether it pulls down one of the player's buildings.
    pub demolish: bool,
    /// It can be played only while all of these hold.
    pub when: Vec<Condition>,
    /// The resources that it gives are given for each one that the player has of this.
    pub per: Option<GoodId>,
    /// For how many seconds its defence and its influences hold.
    pub lasts: u32,
    /// What holds in the player's town, from the play on.
    pub own_influence: Influence,
    /// What holds in the opponent's, from the attack's landing on.
    pub rival_influence: Influence,
    /// What follows the play.
    pub later: Option<Later>,
    /// What it does to buildings that the player picks.
    pub targeting: Option<Targeting>,
    /// It is left out, with no error, if a mod takes away what it needs.
    pub optional: bool,
}

impl Card {
    /// Whether it lies in wait, unseen by the opponent.
    pub fn is_trap(&self) -> bool {
        self.defence.as_ref().is_some_and(|defence| !defence.trap.is_empty())
    }

    /// Whether anything of it holds for a time.
    pub fn does_last(&self) -> bool {
        self.defence.is_some() || !self.own_influence.is_empty() || self.harms_for_a_time()
    }

    /// Whether it goes on harming the town that it has attacked.
    pub fn harms_for_a_time(&self) -> bool {
        !self.rival_influence.is_empty() || self.targeting.is_some_and(|aim| aim.halts > 0)
    }

    /// Its changes to the opponent's goods, if it is aimed at `target`.
    pub fn harm(&self, target: Option<GoodId>) -> impl Iterator<Item = (GoodId, i64)> {
        let razed = target.zip(self.targeting).map(|(good, aim)| (good, -aim.razes));
        self.opponent.iter().copied().chain(razed.filter(|change| change.1 != 0))
    }

    /// Every change to the player's goods, now or later.
    pub(crate) fn own_changes(&self) -> impl Iterator<Item = &(GoodId, i64)> + Clone {
        self.own
            .iter()
            .chain(self.later.iter().flat_map(|later| &later.changes))
            .chain(&self.own_influence.flows)
    }
}

/// How an attack travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Strike {
    /// A place in [`Catalog::attack_kinds`](super::Catalog::attack_kinds).
    pub kind: usize,
    /// Seconds until it lands.
    pub delay: u32,
    /// Whether the attacker gets the resources that it takes.
    pub plunder: bool,
}

/// What a defence card does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Defence {
    /// The percentage that it takes off each of these kinds of attack.
    pub blocks: Vec<(usize, i64)>,
    /// For how many seconds.
    pub lasts: u32,
    /// With any changes here it is a trap: hidden, and spent on the first attack that it blocks,
    /// whose sender suffers these.
    pub trap: Amounts,
}

impl Defence {
    /// The percentage that it takes off one kind of attack.
    pub fn against(&self, kind: usize) -> i64 {
        self.blocks.iter().find(|block| block.0 == kind).map_or(0, |block| block.1)
    }
}

pub(super) fn groups(reader: &mut Reader) -> Vec<Group> {
    reader.entries("groups.ron", |id, record| {
        let draw = record.optional_in("draw", 0..=1024).unwrap_or(4);
        Some(Group { info: fields::info(id, record, None), draw })
    })
}

pub(super) fn attack_kinds(reader: &mut Reader) -> Vec<AttackKind> {
    reader.entries("attack_kinds.ron", |id, record| {
        let marcher = fields::picture(record, "marcher", "march_troops");
        Some(AttackKind { info: fields::info(id, record, None), marcher })
    })
}

pub(super) fn read(
    reader: &mut Reader,
    goods: &[Good],
    groups: &[Group],
    kinds: &[AttackKind],
) -> Vec<Card> {
    reader.entries("cards.ron", |id, record| {
        record.advise(
            &["cost", "costs", "price"],
            "a card's cost is the negative amounts in `own`, as in `own: {\"gold\": -20}`",
        );
        record.advise(
            &["gives", "gain", "effect", "effects"],
            "what a card gives is the positive amounts in `own`, as in `own: {\"farm\": 1}`",
        );
        let change = || -MAX_AMOUNT..=MAX_AMOUNT;
        let own = super::goods::amounts(record, "own", goods, change());
        let opponent = super::goods::amounts(record, "opponent", goods, change());
        let gained = own.iter().find(|change| change.1 > 0 && !goods[change.0.0].is_resource());
        let info = fields::info(id, record, gained.map(|change| &goods[change.0.0].info));
        let group = record.required::<String>("group").and_then(|group| {
            let place = record.span("group");
            fields::find(record, &place, "group", &group, ids(groups, |group| &group.info))
        });
        if opponent.iter().any(|change| change.1 < 0) && !record.has("attack") {
            let fault = record.span("opponent").error("what takes from the opponent is an attack");
            record.push(fault.with_help("name its kind, as in `attack: \"troops\"`"));
        }
        let lasts = record.optional_in("lasts", 1..=MAX_SECONDS).unwrap_or(15);
        fields::needs_one_of(
            record,
            "lasts",
            &["blocks", "flow", "boost", "rival_flow", "rival_boost", "halts"],
        );
        Some(Card {
            core: record.optional("core").unwrap_or(false),
            cooldown: record.optional_in("cooldown", 0..=MAX_SECONDS).unwrap_or(5),
            rise: record.optional_in("rise", 0..=1000).unwrap_or(10),
            requires: super::goods::amounts(record, "requires", goods, 0..=MAX_AMOUNT),
            strike: strike(record, kinds),
            defence: defence(record, goods, kinds, lasts),
            when: if record.has("when") {
                super::triggers::conditions(record, goods, None)?
            } else {
                Vec::new()
            },
            per: record.optional::<String>("per").and_then(|id| {
                let place = record.span("per");
                fields::find(
                    record,
                    &place,
                    "resource, building or upgrade",
                    &id,
                    ids(goods, |good| &good.info),
                )
                .map(GoodId)
            }),
            lasts,
            own_influence: Influence::read(record, ["flow", "boost"], goods),
            rival_influence: Influence::read(record, ["rival_flow", "rival_boost"], goods),
            later: Later::read(record, goods),
            targeting: Targeting::read(record),
            optional: record.optional("optional").unwrap_or(false),
            demolish: record.optional("demolish").unwrap_or(false),
            group: group?,
            info,
            own,
            opponent,
        })
    })
}

fn strike(record: &mut Record, kinds: &[AttackKind]) -> Option<Strike> {
    let delay = record.optional_in("delay", MIN_DELAY..=MAX_SECONDS).unwrap_or(10);
    let plunder = record.optional("plunder").unwrap_or(false);
    for field in ["delay", "plunder", "rival_flow", "rival_boost", "razes", "halts"] {
        fields::needs_one_of(record, field, &["attack"]);
    }
    let (kind, place) = (record.optional::<String>("attack")?, record.span("attack"));
    let kind =
        fields::find(record, &place, "kind of attack", &kind, ids(kinds, |kind| &kind.info))?;
    Some(Strike { kind, delay, plunder })
}

/// The percentage that an entry's `blocks` takes off each kind of attack.
pub(super) fn blocks(record: &mut Record, kinds: &[AttackKind]) -> Vec<(usize, i64)> {
    fields::numbers(record, "blocks", "kind of attack", ids(kinds, |kind| &kind.info), 0..=100)
}

fn defence(
    record: &mut Record,
    goods: &[Good],
    kinds: &[AttackKind],
    lasts: u32,
) -> Option<Defence> {
    let blocks = blocks(record, kinds);
    let trap = super::goods::amounts(record, "trap", goods, -MAX_AMOUNT..=MAX_AMOUNT);
    fields::needs_one_of(record, "trap", &["blocks"]);
    (!blocks.is_empty()).then_some(Defence { blocks, lasts, trap })
}
