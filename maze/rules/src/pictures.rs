//! Whether the pictures that the content names are there.

use gridkit::content::{Content, Record, fold_name};
use gridkit::text::Report;

use crate::{Kinds, Motion, Pickup};

/// What the names of a look's pictures end with.
const LOOK_PARTS: [&str; 22] = [
    "floor_0",
    "floor_1",
    "floor_2",
    "floor_3",
    "decor_0",
    "decor_1",
    "decor_2",
    "decor_3",
    "wall_top_0",
    "wall_top_1",
    "wall_top_2",
    "wall_front_0",
    "wall_front_1",
    "wall_front_2",
    "wall_edge_north",
    "wall_edge_west",
    "wall_edge_east",
    "wall_join_west",
    "wall_join_east",
    "torch",
    "flame",
    "banner",
];

/// Reports each picture that an entry needs and that `has_art` lacks. Returns all that entries can
/// show, as `art/NAME`.
pub fn check_pictures(
    content: &Content,
    has_art: impl Fn(&str) -> bool,
    report: &mut Report,
) -> Vec<String> {
    let table = |path| content.table(path, &mut Report::new());
    let mut shown = Vec::new();
    // Any one of `names` will do.
    let mut need = |record: &Record, field: &str, names: &[String]| {
        let names: Vec<String> = names.iter().map(|name| fold_name(name)).collect();
        if !names.iter().any(|name| has_art(name))
            && let Some(help) = content.advice_on_picture("maze/art", &names[0])
        {
            report.push(
                record
                    .span(field)
                    .error(format!("there is no picture `{}`", names[0]))
                    .with_help(help),
            );
        }
        shown.extend(names.iter().map(|name| format!("art/{name}")));
    };
    let mazes = content
        .files_in("maze/mazes")
        .into_iter()
        .filter_map(|file| Record::parse(&file.source().ok()?.span()).ok());
    for (_, mut record) in
        table(Kinds::TILES).into_iter().chain(mazes.flat_map(|mut maze| maze.table("tiles")))
    {
        let parts: &[&str] = match record.optional("motion") {
            Some(Motion::Swing) => &["_door", "_frame", "_side_door", "_side_frame"],
            _ => &[""],
        };
        for field in ["art", "art_on"] {
            if let Some(art) = record.optional::<String>(field) {
                for part in parts {
                    need(&record, field, &[format!("{art}{part}")]);
                }
            }
        }
    }
    for (id, mut record) in table(Kinds::GUARDS) {
        let art = record.optional("art").unwrap_or(id);
        for facing in ["north", "east", "south"] {
            need(&record, "art", &[art.clone(), format!("{art}_{facing}")]);
        }
    }
    for (id, mut record) in table(Pickup::FILE) {
        let art = record.optional("art").unwrap_or(id);
        need(&record, "art", &[art]);
    }
    for (_, mut record) in table(Kinds::LOOKS) {
        let prefix: String = record.optional("prefix").unwrap_or_default();
        for part in LOOK_PARTS {
            need(&record, "prefix", &[format!("{prefix}{part}"), part.to_owned()]);
        }
    }
    shown
}
