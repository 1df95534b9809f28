//! Our own levels: RON, with the map as rows of text.

use std::collections::BTreeMap;
use std::path::Path;

use gridkit::content::Record;
use gridkit::text::{Report, Source, Span, did_you_mean};
use gridkit::{AsciiFault, Grid, Legend, Pos};

use super::{Drawing, place_tower, warn_if_too_poor};
use crate::catalog::{read_all, read_attacker};
use crate::display_info::ron_of;
use crate::level::{
    MAX_CAPACITY, MAX_MONEY, MAX_REFUND_PERCENT, MAX_TYPES, MAX_WAVES, STARS_IN_ORDER,
};
use crate::terms::{MAX_WAYPOINTS, STARS_ADVICE};
use crate::{Ability, Catalog, DisplayInfo, Level, MAX_FIGURE, Terrain, Tile, TowerType};

const VERSION: u32 = 1;
const KEY: &str = "use `#` wall, `.` floor, `1` to `9` entrances, and `O` the gate or `E` exits";

fn legend(terrains: &[Terrain]) -> Legend<Tile> {
    let plain = [
        ('#', Tile::Wall),
        ('.', Tile::Floor),
        (' ', Tile::Floor),
        ('O', Tile::Gate),
        ('E', Tile::Exit),
    ];
    let terrains =
        terrains.iter().map(|terrain| terrain.glyph).zip((0..=u8::MAX).map(Tile::Terrain));
    Legend::new(plain.into_iter().chain(terrains).chain(('1'..='9').zip((1..).map(Tile::Entrance))))
}

/// The tile that a glyph of a `map` stands for.
pub fn tile(glyph: char, terrains: &[Terrain]) -> Option<Tile> {
    legend(terrains).tile(glyph).copied()
}

pub(super) fn read(
    name: &str,
    source: &Source,
    catalog: &Catalog,
    report: &mut Report,
) -> Option<Level> {
    let mut record = report.keep(Record::parse_versioned(&source.span(), VERSION))?;
    let map = read_map(&mut record, &catalog.terrains, report);
    // The other fields are checked even if the map is broken.
    let tiles = map.as_ref().map_or_else(
        || gridkit::Size::new(1, 1).ok().map(|size| Grid::filled(size, Tile::Wall)),
        |map| Some(map.0.clone()),
    );
    let mut level =
        Level { name: name.to_owned(), title: name.to_owned(), ..catalog.on_map(tiles?) };
    read_terms(&mut record, &mut level);
    read_types(&mut record, &mut level, catalog, report);
    let placed =
        if record.has("placed") { record.list::<(String, i32, i32)>("placed") } else { None };
    let (money, stars) = (record.span("money"), record.span("stars"));
    report.append(record.finish());

    let (_, drawing) = map?;
    for ((id, row, col), span) in placed.unwrap_or_default() {
        match level.towers.iter().position(|tower| tower.info.id == id) {
            Some(kind) => drop(place_tower(&mut level, kind, Pos::new(row, col), &span, report)),
            None => report.push(unknown(
                "tower",
                &id,
                &span,
                level.towers.iter().map(|tower| tower.info.id.as_str()),
            )),
        }
    }
    drawing.vet(&level, report);
    // In versus the gold comes round by round.
    let is_arena =
        Path::new(source.name()).parent().is_some_and(|folder| folder.ends_with("arenas"));
    if !report.has_errors() && !is_arena {
        warn_if_too_poor(&level, level.money, 0, &money, report);
        warn_of_stars_out_of_reach(&level, &stars, report);
    }
    Some(level)
}

fn warn_of_stars_out_of_reach(level: &Level, place: &Span, report: &mut Report) {
    let Some((two, three)) = level.stars else { return };
    let left = u64::from(level.money).checked_sub(level.least_spending());
    if let Some((left, (count, needed))) = left.and_then(|left| {
        Some((
            left,
            [("two", two), ("three", three)].into_iter().find(|stars| u64::from(stars.1) > left)?,
        ))
    }) {
        let message = format!(
            "nobody can earn {count} stars: they need {needed} gold left, and a win leaves at most {left}"
        );
        report.push(place.warning(message).with_help(STARS_ADVICE));
    }
}

fn read_map(
    record: &mut Record,
    terrains: &[Terrain],
    report: &mut Report,
) -> Option<(Grid<Tile>, Drawing)> {
    let (texts, spans): (Vec<String>, Vec<Span>) = record.list("map")?.into_iter().unzip();
    let drawing = Drawing {
        rows: spans.iter().map(Span::after_quote).collect(),
        whole: record.span("map").char_at(0),
    };
    report.keep(drawing.size(texts.len(), texts.first().map_or(0, |row| row.chars().count())))?;
    match Grid::from_rows(&texts, &legend(terrains)) {
        Ok(tiles) => Some((tiles, drawing)),
        Err(error) => {
            for (pos, fault) in error.faults() {
                let error = drawing.at(*pos).error(fault.to_string());
                report.push(if let AsciiFault::Unknown(_) = fault {
                    let named = terrains
                        .iter()
                        .take(12)
                        .map(|terrain| format!("`{}` {}", terrain.glyph, terrain.id));
                    error.with_help(
                        [KEY.to_owned()].into_iter().chain(named).collect::<Vec<_>>().join("; "),
                    )
                } else {
                    error
                });
            }
            None
        }
    }
}

fn read_terms(record: &mut Record, level: &mut Level) {
    level.title = record.optional("title").unwrap_or_else(|| level.name.clone());
    level.about = record.optional("about").unwrap_or_default();
    level.tutorial = record.optional("tutorial").unwrap_or(false);
    level.goal = record.required("goal").unwrap_or(level.goal);
    if !(1..=MAX_FIGURE).contains(&level.goal.amount()) {
        record.refuse("goal", format!("a goal is from 1 to {MAX_FIGURE}"));
    }
    level.gate_damage =
        record.optional_in("gate_damage", 0..=level.goal.amount().saturating_sub(1)).unwrap_or(0);
    level.money = record.required_in("money", 0..=MAX_MONEY).unwrap_or(0);
    [level.budget, level.income] =
        ["budget", "income"].map(|field| record.optional_in(field, 0..=MAX_MONEY).unwrap_or(0));
    level.waves =
        record.optional_in("waves", level.waves.max(1)..=MAX_WAVES).unwrap_or(level.waves);
    level.capacity = record.optional_in("capacity", 1..=MAX_CAPACITY).unwrap_or(level.capacity);
    level.spawn_speed = record.optional_in("spawn_speed", 1..=100).unwrap_or(level.spawn_speed);
    level.refund_percent = record
        .optional_in("refund_percent", 0..=MAX_REFUND_PERCENT)
        .unwrap_or(level.refund_percent);
    level.slow_floor_percent =
        record.optional_in("slow_floor_percent", 1..=100).unwrap_or(level.slow_floor_percent);
    level.walls_only = record.optional("walls_only").unwrap_or(false);
    level.seed = record.optional("seed").unwrap_or(0);
    level.look =
        gridkit::content::fold_name(&record.optional::<String>("look").unwrap_or_default());
    level.waypoints = record.optional_in("waypoints", 0..=MAX_WAYPOINTS).unwrap_or(level.waypoints);
    level.defence.wall_cost =
        record.optional_in("wall_cost", 0..=MAX_FIGURE).unwrap_or(level.defence.wall_cost);
    level.stars = record.optional("stars");
    if level.stars.is_some_and(|(two, three)| two > three) {
        record.refuse("stars", STARS_IN_ORDER);
    }
}

fn read_types(record: &mut Record, level: &mut Level, catalog: &Catalog, report: &mut Report) {
    let own_towers = read_all(record.table("tower_types"), report, TowerType::read);
    let all_towers = [own_towers.as_slice(), &catalog.towers].concat();
    let own_attackers = read_all(record.table("attacker_types"), report, |id, record| {
        read_attacker(id, record, &all_towers)
    });
    // A boss comes only by name.
    let shared = if record.has("towers") { &catalog.towers } else { &level.towers };
    level.towers = choose(record, "towers", own_towers, shared, |tower| &tower.info, report);
    level.attackers = choose(
        record,
        "attackers",
        own_attackers,
        &catalog.attackers,
        |attacker| &attacker.info,
        report,
    );

    let charges = record.lenient_map::<u8>("abilities");
    let uses = |id: &str| charges.iter().find(|charge| charge.0 == id).map(|charge| charge.1);
    level.abilities = catalog
        .abilities
        .iter()
        .filter_map(|ability| Some((ability.clone(), uses(&ability.id)?)))
        .collect();
    for (id, _, place) in charges
        .iter()
        .filter(|charge| catalog.abilities.iter().all(|ability| ability.id != charge.0))
    {
        report.push(unknown(
            "ability",
            id,
            place,
            catalog.abilities.iter().map(|ability| ability.id.as_str()),
        ));
    }
    if let Some((ability, _)) = level.abilities.get(Ability::KEYS) {
        report.push(record.span("abilities").warning(ability.has_no_key()));
    }
}

/// The types that a field lists; without it the file's own, or if it has none, all of the game's.
fn choose<T: Clone>(
    record: &mut Record,
    field: &'static str,
    own: Vec<T>,
    shared: &[T],
    info: fn(&T) -> &DisplayInfo,
    report: &mut Report,
) -> Vec<T> {
    if !record.has(field) {
        record.optional::<()>(field);
        return if own.is_empty() { shared.to_vec() } else { own };
    }
    let mut chosen: Vec<T> = Vec::new();
    for (id, span) in record.list::<String>(field).unwrap_or_default().into_iter().take(MAX_TYPES) {
        match own.iter().chain(shared).find(|one| info(one).id == id) {
            Some(_) if chosen.iter().any(|one| info(one).id == id) => {
                report.push(span.error(format!("`{id}` is listed twice")));
            }
            Some(one) => chosen.push(one.clone()),
            None => report.push(unknown(
                "type",
                &id,
                &span,
                own.iter().chain(shared).map(|one| info(one).id.as_str()),
            )),
        }
    }
    for unused in own.iter().map(info).filter(|own| chosen.iter().all(|one| info(one).id != own.id))
    {
        report.push(record.span(field).warning(format!(
            "the level's own type `{}` is not in this list, so it is never used",
            unused.id
        )));
    }
    chosen
}

fn unknown<'a>(
    what: &str,
    id: &str,
    span: &Span,
    known: impl Iterator<Item = &'a str>,
) -> gridkit::text::Fault {
    span.error(format!("there is no {what} `{id}` here")).with_help(did_you_mean(id, known))
}

/// A level as tidy RON. Types that `catalog` lacks, or has otherwise, are written out in it.
pub fn write(level: &Level, catalog: &Catalog) -> String {
    let ids =
        |infos: Vec<&DisplayInfo>| ron_of(&infos.iter().map(|info| &info.id).collect::<Vec<_>>());
    let block = |open: char, lines: Vec<String>, close: char| {
        format!(
            "{open}\n{}    {close}",
            lines.iter().map(|line| ["        ", line, ",\n"].concat()).collect::<String>()
        )
    };
    let entry = |info: &DisplayInfo, fields: Vec<(&str, String)>| {
        let fields: Vec<String> =
            fields.iter().map(|(name, value)| format!("{name}: {value}")).collect();
        format!("{}: ({})", ron_of(&info.id), fields.join(", "))
    };
    let abilities: BTreeMap<&str, u8> =
        level.abilities.iter().map(|(ability, charges)| (ability.id.as_str(), *charges)).collect();
    let placed: Vec<_> = level
        .placed
        .iter()
        .map(|&(kind, pos)| (&level.towers[kind].info.id, pos.row, pos.col))
        .collect();
    let attackers: Vec<_> = level
        .attackers
        .iter()
        .filter(|one| !catalog.attackers.contains(one))
        .map(|one| entry(&one.info, one.fields()))
        .collect();
    let towers: Vec<_> = level
        .towers
        .iter()
        .filter(|one| !catalog.towers.contains(one))
        .map(|one| entry(&one.info, one.fields()))
        .collect();
    let rows = level
        .tiles
        .to_ascii(&legend(&level.terrains))
        .unwrap_or_default()
        .lines()
        .map(|row| ron_of(&row))
        .collect();

    let usual = catalog.on_map(level.tiles.clone());
    let fields = [
        ("version", true, VERSION.to_string()),
        ("title", true, ron_of(&level.title)),
        ("about", !level.about.is_empty(), ron_of(&level.about)),
        ("tutorial", level.tutorial, "true".to_owned()),
        ("look", !level.look.is_empty(), ron_of(&level.look)),
        ("goal", true, ron_of(&level.goal)),
        ("gate_damage", level.gate_damage > 0, level.gate_damage.to_string()),
        ("money", true, level.money.to_string()),
        ("stars", level.stars.is_some(), ron_of(&level.stars.unwrap_or_default())),
        ("waves", level.waves != level.entrances().len(), level.waves.to_string()),
        ("capacity", true, level.capacity.to_string()),
        ("spawn_speed", true, level.spawn_speed.to_string()),
        ("refund_percent", true, level.refund_percent.to_string()),
        ("slow_floor_percent", true, level.slow_floor_percent.to_string()),
        ("abilities", !abilities.is_empty(), ron_of(&abilities)),
        ("waypoints", level.waypoints != usual.waypoints, level.waypoints.to_string()),
        (
            "wall_cost",
            level.defence.wall_cost != usual.defence.wall_cost,
            level.defence.wall_cost.to_string(),
        ),
        ("budget", true, level.budget.to_string()),
        ("income", true, level.income.to_string()),
        ("walls_only", level.walls_only, "true".to_owned()),
        ("seed", level.seed > 0, level.seed.to_string()),
        ("attackers", true, ids(level.attackers.iter().map(|one| &one.info).collect())),
        ("towers", true, ids(level.towers.iter().map(|one| &one.info).collect())),
        ("placed", !placed.is_empty(), ron_of(&placed)),
        ("attacker_types", !attackers.is_empty(), block('{', attackers, '}')),
        ("tower_types", !towers.is_empty(), block('{', towers, '}')),
        ("map", true, block('[', rows, ']')),
    ];
    let lines: String = fields
        .iter()
        .filter(|field| field.1)
        .map(|(name, _, value)| ["    ", name, ": ", value, ",\n"].concat())
        .collect();
    format!("(\n{lines})\n")
}
