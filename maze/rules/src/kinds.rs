//! Reading the kinds of tile, the kinds of guard and the looks that mazes choose from.

use gridkit::content::{Content, Record};
use gridkit::text::{Fault, Report};
use serde::{Deserialize, Serialize};

use crate::tile::{BEATS, MAX_KINDS};
use crate::{GuardKind, Layout, Look, TileKind, TileSet, Trait, fields};

/// Glyphs that mean something else in a map, or in the console's.
const RESERVED: &str = "1234^>v<!?%/ \"\\";
/// Other spellings of `k`, `G` and `F`.
pub(crate) const ALIASES: [(char, &str); 3] = [('K', "key"), ('g', "gate"), ('f', "finish")];

/// What mazes are made of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kinds {
    /// From `maze/tiles.ron`.
    pub tiles: TileSet,
    /// From `maze/guards.ron`.
    pub guards: Vec<GuardKind>,
    /// From `maze/looks.ron`. The first is that of a maze which names none.
    pub looks: Vec<Look>,
}

impl From<&Layout> for Kinds {
    fn from(layout: &Layout) -> Self {
        let Layout { tiles, guards, look, .. } = layout.clone();
        Self { tiles, guards, looks: vec![look] }
    }
}

impl Kinds {
    pub(crate) const TILES: &str = "maze/tiles.ron";
    pub(crate) const GUARDS: &str = "maze/guards.ron";
    pub(crate) const LOOKS: &str = "maze/looks.ron";

    /// Reads the three tables. What is faulty is reported and left out.
    pub fn load(content: &Content, report: &mut Report) -> Self {
        let table = content.table(Self::TILES, &mut Report::new());
        let basic = TileKind::basic().into_iter().map(|kind| kind.id);
        let ids: Vec<String> = basic.chain(table.into_iter().map(|entry| entry.0)).collect();
        let mut tiles = TileKind::basic();
        for kind in content.entries(Self::TILES, report, |id, record| read_tile(id, record, &ids)) {
            let is_alias = ALIASES.iter().find(|alias| Some(alias.0) == kind.glyph);
            let has_glyph = |other: &&TileKind| other.glyph.is_some() && other.glyph == kind.glyph;
            let owner = tiles.iter().find(has_glyph).map(|other| other.id.as_str());
            let blame = |field, message| blame(content, (Self::TILES, &kind.id, field), message);
            if let Some(owner) = owner.or(is_alias.map(|alias| alias.1)).filter(|&id| id != kind.id)
            {
                let fault = blame("glyph", format!("`{owner}` has this glyph already"));
                report.push(
                    fault.with_help("choose another, or none and give it one in a maze's `legend`"),
                );
            } else if let Some(basic) = tiles.iter_mut().find(|other| other.id == kind.id) {
                *basic = kind;
            } else if tiles.len() < MAX_KINDS {
                tiles.push(kind);
            } else {
                report.push(blame("", too_many_kinds()));
            }
        }
        let mut guards = content.entries(Self::GUARDS, report, GuardKind::read);
        for extra in guards.split_off(guards.len().min(MAX_KINDS)) {
            let message = format!("there are at most {MAX_KINDS} kinds of guard");
            report.push(blame(content, (Self::GUARDS, &extra.id, ""), message));
        }
        Self { tiles: tiles.into(), guards, looks: content.entries(Self::LOOKS, report, read_look) }
    }
}

/// An error at a field of a table's entry.
pub(crate) fn blame(
    content: &Content,
    (path, id, field): (&str, &str, &str),
    message: String,
) -> Fault {
    match content.place_of(path, id, field) {
        Some(place) => place.error(message),
        None => Fault::in_file(path, message),
    }
}

pub(crate) fn too_many_kinds() -> String {
    format!("there are at most {MAX_KINDS} kinds of tile, counting a maze's own")
}

/// Why a character cannot stand for a tile, if so.
pub(crate) fn glyph_fault(glyph: char) -> Option<String> {
    (RESERVED.contains(glyph) || glyph.is_control() || glyph.is_whitespace()).then(|| {
        "a glyph is a visible character, but no digit from 1 to 4 and none of ^ > v < ! ? % / \" \\"
            .to_owned()
    })
}

/// Reads a kind whose traits may name any of `ids`.
pub(crate) fn read_tile(id: &str, record: &mut Record, ids: &[String]) -> Option<TileKind> {
    let (name, about) = fields::labels(record, "name", id);
    let kind = TileKind {
        id: id.to_owned(),
        name,
        about,
        glyph: record.optional("glyph"),
        art: record.optional("art"),
        art_on: record.optional("art_on"),
        motion: record.optional("motion").unwrap_or_default(),
        sound: fields::sound(record),
        traits: record.required("traits")?,
    };
    if let Some(message) = kind.glyph.and_then(glyph_fault) {
        record.refuse("glyph", message);
    }
    if let Some(basic) = TileKind::basic().into_iter().find(|basic| basic.id == id) {
        let is_changed =
            [("glyph", basic.glyph != kind.glyph), ("traits", basic.traits != kind.traits)];
        for (field, _) in is_changed.into_iter().filter(|changed| changed.1) {
            let fault =
                record.span(field).error(format!("the `{field}` of `{id}` cannot be changed"));
            record.push(fault.with_help("classic files depend on it: add a kind with another id"));
        }
        return Some(kind);
    }
    for one in &kind.traits {
        if let Trait::Lock(id) | Trait::Leaves(id) | Trait::Teleport(id) | Trait::SafeWith(id) = one
        {
            fields::find(record, "traits", "kind of tile", id, ids.iter().map(String::as_str));
        }
    }
    if let Some(message) = conflict(&kind.traits) {
        record.refuse("traits", message);
    }
    Some(kind)
}

/// Why these traits do not go together, if so.
fn conflict(traits: &[Trait]) -> Option<String> {
    const ROLES: [&str; 9] =
        ["Item", "Personal", "Gem", "Lock", "Teleport", "Lever", "Plate", "Door", "Pushable"];
    let name = |one: &Trait| format!("{one:?}").split('(').next().unwrap_or_default().to_owned();
    let names: Vec<String> = traits.iter().map(name).collect();
    let has = |name: &str| names.iter().any(|other| other == name);
    let first_of = |list: &[&'static str]| list.iter().copied().find(|name| has(name));
    let needs = |name: &str, any: &[&'static str]| {
        (has(name) && first_of(any).is_none())
            .then(|| format!("`{name}` does nothing without `{}`", any.join("` or `")))
    };
    let excludes = |name: &str, others: &[&'static str]| {
        let other = others.iter().find(|other| has(name) && has(other) && **other != name)?;
        Some(format!("a tile cannot be both `{name}` and `{other}`"))
    };
    let twice = names.iter().enumerate().find(|(index, name)| names[..*index].contains(name));
    let is_off_beat = |one: &Trait| matches!(one, Trait::DeadlyOn(beats) if beats.iter().any(|&beat| beat >= BEATS));
    let acting = ["Solid", "OneWay", "Slippery", "Conveyor", "Deadly", "DeadlyOn", "Fillable"];
    None.or_else(|| twice.map(|(_, name)| format!("`{name}` is given twice")))
        .or_else(|| has("Finish").then(|| "only `finish` can be the finish".to_owned()))
        .or_else(|| {
            traits.iter().any(is_off_beat).then(|| format!("the beats are 0 to {}", BEATS - 1))
        })
        .or_else(|| ROLES.iter().find_map(|role| excludes(role, &ROLES)))
        .or_else(|| excludes("Fillable", &ROLES))
        .or_else(|| excludes("Solid", &["Personal", "Gem", "Teleport", "Plate", "Door"]))
        .or_else(|| excludes("Pushable", &acting))
        .or_else(|| needs("StartsOpen", &["Door"]))
        .or_else(|| needs("NeedsAllPlates", &["Door"]))
        .or_else(|| needs("Leaves", &["Item", "Lock", "Fillable", "Pushable"]))
        .or_else(|| needs("SafeWith", &["Solid", "Slippery", "Conveyor", "Deadly", "DeadlyOn"]))
}

fn read_look(id: &str, record: &mut Record) -> Option<Look> {
    let usual = Look::default();
    Some(Look {
        id: id.to_owned(),
        name: fields::labels(record, "name", id).0,
        prefix: record.optional("prefix").unwrap_or_default(),
        gloom_percent: record.optional_in("gloom_percent", 0..=90).unwrap_or(usual.gloom_percent),
        shadow: record.optional("shadow").unwrap_or(usual.shadow),
        light: record.optional("light").unwrap_or(usual.light),
        floor: record.required("floor")?,
        wall: record.required("wall")?,
    })
}
