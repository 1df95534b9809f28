//! Fields that several of the maze's files have.

use gridkit::content::Record;
use gridkit::text::{did_you_mean, plain_line};

use crate::tile::SOUNDS;

const MAX_NAME_CHARS: usize = 40;
const MAX_ABOUT_CHARS: usize = 200;

/// Reads the name in `field`, which is `id` if it is left out, and `about`.
pub(crate) fn labels(record: &mut Record, field: &'static str, id: &str) -> (String, String) {
    let mut label = |field: &'static str, most: usize| {
        let text = record.optional::<String>(field)?;
        if text.chars().count() > most {
            record.refuse(field, format!("`{field}` has at most {most} characters"));
        }
        plain_line(&text)
    };
    let name = label(field, MAX_NAME_CHARS).unwrap_or_else(|| id.to_owned());
    (name, label("about", MAX_ABOUT_CHARS).unwrap_or_default())
}

pub(crate) fn sound(record: &mut Record) -> Option<String> {
    let id: String = record.optional("sound")?;
    find(record, "sound", "sound", &id, SOUNDS).map(|_| id)
}

/// The place of `id` among the `known` ids of a `thing`. If it has none, `field` is at fault.
pub(crate) fn find<'a>(
    record: &mut Record,
    field: &str,
    thing: &str,
    id: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<usize> {
    let known: Vec<&str> = known.into_iter().collect();
    let found = known.iter().position(|other| *other == id);
    if found.is_none() {
        let fault = record.span(field).error(format!("there is no {thing} `{id}`"));
        record.push(fault.with_help(did_you_mean(id, known)));
    }
    found
}
