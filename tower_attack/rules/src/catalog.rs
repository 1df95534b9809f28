//! The content: types, abilities, terrain, terms, and the levels.

use std::sync::Arc;

use gridkit::Grid;
use gridkit::content::{Content, Record, fold_name};
use gridkit::text::{Fault, Report, Span, did_you_mean};

use crate::level::MAX_TYPES;
use crate::terms::{EndlessTerms, SkirmishTerms, VersusTerms};
use crate::{
    Ability, AttackerType, Campaign, DefenceTerms, Goal, Level, Side, Terrain, Tile, TowerType,
};

const ABILITIES: &str = "tower_attack/abilities.ron";
const ATTACKERS: &str = "tower_attack/attackers.ron";
const TOWERS: &str = "tower_attack/towers.ron";
const TERRAIN: &str = "tower_attack/terrain.ron";
const RULES: &str = "tower_attack/rules.ron";
/// Those of sieges, and those of versus.
pub(crate) const LEVEL_FOLDERS: [&str; 2] = ["tower_attack/levels", "tower_attack/arenas"];
/// What a look may have its own of.
const LOOK_PICTURES: &str = "floor_0 floor_1 floor_2 floor_3 decor_0 decor_1 decor_2 decor_3 tree_0 tree_1 \
    shadow_north shadow_west shadow_corner wall_top_0 wall_top_1 wall_top_2 wall_front_0 wall_front_1 \
    wall_front_2 wall_edge_north wall_edge_west wall_edge_east wall_join_west wall_join_east";

/// Everything in `assets/tower_attack/` and its mods, but the art.
#[derive(Clone, Debug)]
pub struct Catalog {
    pub(crate) attackers: Vec<AttackerType>,
    pub(crate) towers: Vec<TowerType>,
    pub(crate) abilities: Vec<Ability>,
    defences: Vec<Ability>,
    pub(crate) terrains: Vec<Terrain>,
    skirmish: SkirmishTerms,
    pub(crate) endless: Option<EndlessTerms>,
    pub(crate) versus: Option<VersusTerms>,
    pub(crate) arenas: Vec<Arc<Level>>,
    pub(crate) levels: Vec<Arc<Level>>,
    pub(crate) campaigns: Vec<Campaign>,
}

enum Entry {
    Skirmish(SkirmishTerms),
    Endless(EndlessTerms),
    Versus(VersusTerms),
}

impl Catalog {
    /// Everything but the levels.
    pub(crate) fn load_types(content: &Content, report: &mut Report) -> Option<Self> {
        let mut towers = content.entries(TOWERS, report, TowerType::read);
        let mut attackers =
            content.entries(ATTACKERS, report, |id, record| read_attacker(id, record, &towers));
        let abilities = content.entries(ABILITIES, report, Ability::read);
        let (abilities, defences): (_, Vec<_>) =
            abilities.into_iter().partition(|ability| ability.power.side() == Side::Attacker);
        if let Some(ability) = defences.get(Ability::KEYS)
            && let Some(place) = content.place_of(ABILITIES, &ability.id, "")
        {
            report.push(place.warning(ability.has_no_key()));
        }
        let terrains = read_terrains(content, report);
        let (mut skirmish, mut endless, mut versus) = (None, None, None);
        let entries = content.entries(RULES, report, |id, record| match id {
            "endless" => EndlessTerms::read(record).map(Entry::Endless),
            "versus" => VersusTerms::read(record).map(Entry::Versus),
            _ => {
                if id != "skirmish" {
                    let known = "`skirmish`, `endless` and `versus`";
                    record.refuse("", format!("the entries of this file are {known}, not `{id}`"));
                }
                SkirmishTerms::read(record).map(Entry::Skirmish)
            }
        });
        for entry in entries {
            match entry {
                Entry::Skirmish(terms) => skirmish = Some(terms),
                Entry::Endless(terms) => endless = Some(terms),
                Entry::Versus(terms) => versus = Some(terms),
            }
        }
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
            defences,
            terrains,
            skirmish,
            endless,
            versus,
            arenas: Vec::new(),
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

    /// Every kind of ground.
    pub fn terrains(&self) -> &[Terrain] {
        &self.terrains
    }

    /// The maps for versus, by name.
    pub fn arenas(&self) -> &[Arc<Level>] {
        &self.arenas
    }

    /// The terms of versus, unless a mod has removed them.
    pub fn versus(&self) -> Option<VersusTerms> {
        self.versus
    }

    /// Every ability of the attacker's.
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
        let abilities =
            self.abilities.iter().chain(&self.defences).map(|of| (ABILITIES, &of.id, &of.art));
        let terrains = self.terrains.iter().map(|of| (TERRAIN, &of.id, &of.art));
        let placed =
            attackers.chain(towers).chain(abilities).chain(terrains).filter_map(
                |(path, id, art)| Some((art.clone(), content.place_of(path, id, "art")?)),
            );
        let mut named: Vec<(String, Span)> = placed.collect();
        // A level's own types.
        let mut looks = Vec::new();
        for file in LEVEL_FOLDERS.into_iter().flat_map(|folder| content.files_in(folder)) {
            let Ok(mut level) = file.source().and_then(|source| Record::parse(&source.span()))
            else {
                continue;
            };
            if let Some(look) = level.optional::<String>("look").filter(|look| !look.is_empty()) {
                named.push((format!("{}_floor_0", fold_name(&look)), level.span("look")));
                looks.push(fold_name(&look));
            }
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
        let turned = |art: String| {
            ["", "_north", "_south", "_edge"].map(|facing| format!("art/{art}{facing}"))
        };
        let of_looks = looks.iter().flat_map(|look| {
            LOOK_PICTURES.split(' ').map(move |name| format!("art/{look}_{name}"))
        });
        named
            .into_iter()
            .map(|named| named.0)
            .chain(unread)
            .flat_map(turned)
            .chain(of_looks)
            .collect()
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
            towers: self.towers.iter().filter(|of| !of.boss).cloned().collect(),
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
            terrains: self.terrains.clone(),
            look: String::new(),
            waypoints: terms.waypoints,
            defence: DefenceTerms {
                abilities: self.defences.iter().map(|ability| (ability.clone(), 1)).collect(),
                ..terms.defence.clone()
            },
            plunder_percent: 0,
        };
        level.waves = level.entrances().len();
        level
    }
}

fn read_terrains(content: &Content, report: &mut Report) -> Vec<Terrain> {
    let mut terrains: Vec<Terrain> = Vec::new();
    for terrain in content.entries(TERRAIN, report, Terrain::read) {
        let problem = match terrains.iter().find(|other| other.glyph == terrain.glyph) {
            Some(other) => format!("`{}` has this glyph already", other.id),
            None if terrains.len() == MAX_TYPES => {
                format!("there are at most {MAX_TYPES} kinds of terrain")
            }
            None => {
                terrains.push(terrain);
                continue;
            }
        };
        report.push(blame(content, TERRAIN, &terrain.id, "glyph", problem));
    }
    terrains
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
