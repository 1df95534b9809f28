//! The content: types, abilities, the terms of a skirmish, and the campaign.

use std::sync::Arc;

use gridkit::Grid;
use gridkit::content::{Content, Record, fold_name};
use gridkit::text::{Fault, Report, Span, did_you_mean};

use crate::level::{MAX_CAPACITY, MAX_MONEY, MAX_REFUND_PERCENT, MAX_TYPES, STARS_IN_ORDER};
use crate::{Ability, AttackerType, Campaign, Goal, Level, MAX_FIGURE, Tile, TowerType};

const ABILITIES: &str = "tower_attack/abilities.ron";
const ATTACKERS: &str = "tower_attack/attackers.ron";
const TOWERS: &str = "tower_attack/towers.ron";
pub(crate) const STARS_ADVICE: &str =
    "`stars` is the gold to have left at the end, for two stars and for three";
const RULES: &str = "tower_attack/rules.ron";

/// Everything in `assets/tower_attack/` and its mods, but the art.
#[derive(Clone, Debug)]
pub struct Catalog {
    pub(crate) attackers: Vec<AttackerType>,
    pub(crate) towers: Vec<TowerType>,
    pub(crate) abilities: Vec<Ability>,
    skirmish: Skirmish,
    pub(crate) levels: Vec<Arc<Level>>,
    pub(crate) campaigns: Vec<Campaign>,
}

/// The terms of a skirmish. Those that a level leaves out are taken from here too.
#[derive(Clone, Debug)]
struct Skirmish {
    gate_health: u32,
    arrivals: u32,
    money: u32,
    budget: u32,
    income: u32,
    charges: u8,
    stars: (u32, u32),
    capacity: u16,
    spawn_speed: u8,
    refund_percent: u8,
    slow_floor_percent: u8,
}

impl Catalog {
    /// Everything but the levels.
    pub(crate) fn load_types(content: &Content, report: &mut Report) -> Option<Self> {
        let mut towers = content.entries(TOWERS, report, TowerType::read);
        let mut attackers =
            content.entries(ATTACKERS, report, |id, record| read_attacker(id, record, &towers));
        let abilities = content.entries(ABILITIES, report, Ability::read);
        let skirmish = content
            .entries(RULES, report, |id, record| {
                if id != "skirmish" {
                    record.refuse(
                        "",
                        format!("the only entry of this file is `skirmish`, not `{id}`"),
                    );
                }
                Skirmish::read(record)
            })
            .pop();
        if towers.len().max(attackers.len()) > MAX_TYPES {
            let (path, info) = match towers.get(MAX_TYPES) {
                Some(tower) => (TOWERS, &tower.info),
                None => (ATTACKERS, &attackers[MAX_TYPES].info),
            };
            let message = format!("there are at most {MAX_TYPES} types of attacker, and of tower");
            report.push(blame(content, path, &info.id, "", message));
            towers.truncate(MAX_TYPES);
            attackers.truncate(MAX_TYPES);
        }
        let Some(skirmish) = skirmish.filter(|_| !attackers.is_empty() && !towers.is_empty())
        else {
            let path = [(ATTACKERS, attackers.is_empty()), (TOWERS, towers.is_empty())]
                .into_iter()
                .find_map(|(path, is_empty)| is_empty.then_some(path));
            let message = "the game needs a sound `skirmish` entry, an attacker and a tower";
            report.push(blame(content, path.unwrap_or(RULES), "", "", message.to_owned()));
            return None;
        };
        Some(Self {
            attackers,
            towers,
            abilities,
            skirmish,
            levels: Vec::new(),
            campaigns: Vec::new(),
        })
    }

    /// Every level once, in the order of the campaigns.
    pub fn levels(&self) -> &[Arc<Level>] {
        &self.levels
    }

    /// The game's own campaign, and then those of mods.
    pub fn campaigns(&self) -> &[Campaign] {
        &self.campaigns
    }

    /// The level with this name, with or without the number before it, or with this number from 1.
    pub fn level(&self, name: &str) -> Option<&Arc<Level>> {
        let wanted = fold_name(name);
        let named = |trimmed: fn(char) -> bool| {
            self.levels
                .iter()
                .find(|level| fold_name(level.name.trim_start_matches(trimmed)) == wanted)
        };
        let numbered = || self.levels.get(name.parse::<usize>().ok()?.checked_sub(1)?);
        named(|_| false)
            .or_else(|| named(|glyph| glyph.is_ascii_digit() || glyph == '-'))
            .or_else(numbered)
    }

    /// Every attacker type.
    pub fn attackers(&self) -> &[AttackerType] {
        &self.attackers
    }

    /// Every tower type.
    pub fn towers(&self) -> &[TowerType] {
        &self.towers
    }

    /// Every ability.
    pub fn abilities(&self) -> &[Ability] {
        &self.abilities
    }

    /// Reports each type or ability whose picture is missing. `has_art` is asked for a stem. Returns
    /// every picture that they may show, as `art/NAME`.
    pub fn check_pictures(
        &self,
        content: &Content,
        has_art: impl Fn(&str) -> bool,
        report: &mut Report,
    ) -> Vec<String> {
        let attackers = self.attackers.iter().map(|of| (ATTACKERS, &of.info.id, &of.info.art));
        let towers = self.towers.iter().map(|of| (TOWERS, &of.info.id, &of.info.art));
        let abilities = self.abilities.iter().map(|of| (ABILITIES, &of.id, &of.art));
        let placed = attackers
            .chain(towers)
            .chain(abilities)
            .filter_map(|(path, id, art)| Some((art.clone(), content.place_of(path, id, "art")?)));
        let mut named: Vec<(String, Span)> = placed.collect();
        // A level's own types.
        for file in content.files_in("tower_attack/levels") {
            let Ok(mut level) = file.source().and_then(|source| Record::parse(&source.span()))
            else {
                continue;
            };
            for (id, mut record) in
                [level.table("attacker_types"), level.table("tower_types")].concat()
            {
                named.push((fold_name(&record.optional("art").unwrap_or(id)), record.span("art")));
            }
        }
        for (art, place) in named.iter().filter(|named| !has_art(&named.0)) {
            if let Some(help) = content.advice_on_picture("tower_attack/art", art) {
                report.push(place.error(format!("there is no picture `{art}`")).with_help(help));
            }
        }
        // An entry with an error is left out, and its picture is no second mistake.
        let unread = [ATTACKERS, TOWERS, ABILITIES]
            .map(|path| content.table(path, &mut Report::new()))
            .concat();
        let unread = unread
            .into_iter()
            .map(|(id, mut record)| fold_name(&record.optional("art").unwrap_or(id)));
        let turned =
            |art: String| ["", "_north", "_south"].map(|facing| format!("art/{art}{facing}"));
        named.into_iter().map(|named| named.0).chain(unread).flat_map(turned).collect()
    }

    /// A nameless level on a map, with a skirmish's types, money and goal.
    pub(crate) fn on_map(&self, tiles: Grid<Tile>) -> Level {
        let terms = &self.skirmish;
        let has_gate = tiles.find(Tile::Gate).next().is_some();
        let mut level = Level {
            name: String::new(),
            title: String::new(),
            about: String::new(),
            tutorial: false,
            tiles,
            waves: 0,
            goal: if has_gate {
                Goal::Gate(terms.gate_health)
            } else {
                Goal::Arrivals(terms.arrivals)
            },
            gate_damage: 0,
            money: terms.money,
            capacity: terms.capacity,
            spawn_speed: terms.spawn_speed,
            refund_percent: terms.refund_percent,
            slow_floor_percent: terms.slow_floor_percent,
            stars: Some(terms.stars),
            attackers: self.attackers.clone(),
            towers: self.towers.clone(),
            abilities: self
                .abilities
                .iter()
                .map(|ability| (ability.clone(), terms.charges))
                .collect(),
            placed: Vec::new(),
            budget: terms.budget,
            income: terms.income,
            walls_only: false,
            seed: 0,
        };
        level.waves = level.entrances().len();
        level
    }
}

/// An error at an entry's field; without such an entry, at the start of the table's last file.
fn blame(content: &Content, path: &str, id: &str, field: &str, message: String) -> Fault {
    let start = || Some(content.file(path)?.source().ok()?.span().char_at(0));
    match content.place_of(path, id, field).or_else(start) {
        Some(place) => place.error(message),
        None => Fault::in_file(path, message),
    }
}

/// The sound entries of a level's own table. The others are reported.
pub(crate) fn read_all<T>(
    table: Vec<(String, Record)>,
    report: &mut Report,
    read: impl Fn(&str, &mut Record) -> Option<T>,
) -> Vec<T> {
    let mut entries = Vec::new();
    for (id, mut record) in table {
        if entries.len() == MAX_TYPES {
            report.push(record.span("").error(format!("a table has at most {MAX_TYPES} entries")));
            break;
        }
        let entry = read(&id, &mut record);
        let faults = record.finish();
        entries.extend(entry.filter(|_| !faults.has_errors()));
        report.append(faults);
    }
    entries
}

/// Reads an attacker type whose resistances are to the kinds of `towers`.
pub(crate) fn read_attacker(
    id: &str,
    record: &mut Record,
    towers: &[TowerType],
) -> Option<AttackerType> {
    let read = AttackerType::read(id, record)?;
    let kinds: std::collections::BTreeSet<&str> =
        towers.iter().map(|tower| tower.kind.as_str()).collect();
    for unknown in read.resistance.keys().filter(|kind| !kinds.contains(kind.as_str())) {
        record.refuse(
            "resistance",
            format!(
                "no tower is of the kind `{unknown}`: {}",
                did_you_mean(unknown, kinds.iter().copied())
            ),
        );
    }
    Some(read)
}

impl Skirmish {
    fn read(record: &mut Record) -> Option<Self> {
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
        })
    }
}
