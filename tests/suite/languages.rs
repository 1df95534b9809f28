//! The shipped languages are whole, and agree with the source that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_host::Languages;

const GAMES: [&str; 3] = ["maze", "tower_attack", "card_rts"];

fn load(game: &str) -> Languages {
    let mut report = Report::new();
    let languages = Languages::load(&Content::new([gridkit_assets::built_in()]), game, &mut report);
    assert!(report.is_empty(), "{report}");
    languages
}

/// The text of each message in these files, by its key.
fn messages<'a>(files: impl Iterator<Item = &'a str>) -> BTreeMap<String, String> {
    let (mut messages, mut key) = (BTreeMap::<String, String>::new(), "");
    for line in files.flat_map(str::lines).filter(|line| !line.starts_with('#')) {
        let start = line.split_once(" =").filter(|_| !line.starts_with([' ', '}']));
        key = start.map_or(key, |start| start.0);
        *messages.entry(key.to_owned()).or_default() += start.map_or(line, |start| start.1);
    }
    messages.retain(|key, _| !key.is_empty() && !key.starts_with('-'));
    messages
}

fn variables(message: &str) -> BTreeSet<&str> {
    let is_the_end = |glyph: char| !glyph.is_ascii_alphanumeric() && glyph != '_';
    message.split('$').skip(1).filter_map(|rest| rest.split(is_the_end).next()).collect()
}

/// The programs' source, without their tests.
fn source(folder: &Path) -> String {
    let read = |entry: std::fs::DirEntry| match entry.file_name().to_str().unwrap() {
        "tests" | "tests.rs" | "target" | "vendor" => String::new(),
        _ if entry.path().is_dir() => source(&entry.path()),
        name if [".rs", ".js", ".html"].iter().any(|end| name.ends_with(end)) => {
            let text = std::fs::read_to_string(entry.path()).unwrap();
            let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            lines.filter(|line| !line.trim_start().starts_with("//")).collect()
        }
        _ => String::new(),
    };
    std::fs::read_dir(folder).unwrap().flatten().map(read).collect()
}

/// The key and the arguments' names of the macro call whose brackets `rest` starts inside.
fn call(rest: &str) -> Option<(&str, BTreeSet<&str>)> {
    let (mut depth, mut is_quoted, mut start, mut parts) = (0, false, 0, Vec::new());
    for (index, glyph) in rest.char_indices() {
        match glyph {
            '"' => is_quoted ^= true,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ',' | ')' if depth == 0 => {
                parts.push(rest[start..index].trim());
                start = index + 1;
                if glyph == ')' {
                    break;
                }
            }
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    let key = parts.iter().find_map(|part| part.strip_prefix('"')?.strip_suffix('"'))?;
    Some((key, parts.iter().filter_map(|part| Some(part.split_once(" =")?.0)).collect()))
}

#[test]
fn czech_and_russian_have_every_message_and_every_text_of_the_content() {
    for (game, languages) in GAMES.map(|game| (game, load(game))) {
        let names: Vec<_> = languages.all().map(gridkit_host::Translator::name).collect();
        assert_eq!(names, ["English", "Čeština", "Русский"]);
        for code in ["cs", "ru"] {
            assert_eq!(languages.missing(code), [""; 0], "{game} in {code}");
        }
    }
}

#[test]
fn every_key_is_used_and_every_use_has_its_key_and_its_arguments() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let of_any_game = GAMES.map(|game| source(&root.join(game))).concat();
    for game in GAMES {
        let source = source(&root.join("gridkit")) + &source(&root.join(game));
        let english = messages(load(game).english().sources());
        let is_used = |key: &&String| {
            let is_in = |source: &str| {
                ['"', '\''].iter().any(|it| source.contains(&format!("{it}{key}{it}")))
            };
            // Games share the lobby's words.
            is_in(&source) || key.starts_with("lobby-") && is_in(&of_any_game)
        };
        assert_eq!(english.keys().filter(|key| !is_used(key)).collect::<Vec<_>>(), [""; 0]);

        let calls = ["phrase!(", " tr!(", "(tr!(", "&tr!(", "Phrase::key("];
        let calls: Vec<_> =
            calls.iter().flat_map(|start| source.split(start).skip(1)).filter_map(call).collect();
        assert!(calls.len() > 200, "{}", calls.len());
        for (key, arguments) in calls {
            let message = english.get(key).unwrap_or_else(|| panic!("there is no `{key}`"));
            assert_eq!(variables(message), arguments, "{key}");
        }

        // Tables of labels hold their keys as plain strings.
        let prefixes: BTreeSet<_> =
            english.keys().filter_map(|key| key.split('-').next()).collect();
        let is_a_key = |text: &&str| {
            text.split_once('-').is_some_and(|split| prefixes.contains(split.0))
                && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
        };
        let keys = source.split(['"', '\'']).filter(is_a_key);
        let is_markup =
            |key: &str| key.starts_with("card-") && source.contains(&format!("id=\"{key}\""));
        let unknown = keys.filter(|key| !english.contains_key(*key) && !is_markup(key));
        assert_eq!(unknown.collect::<Vec<_>>(), [""; 0]);
    }
}
