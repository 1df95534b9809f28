//! Reading one mod, and telling its author of files that the game will not read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use gridkit::content::{Bundle, File, Record, fold_name};
use gridkit::text::{Fault, Report, Source, did_you_mean, has_extension};

use crate::lang::is_language_file;
use crate::mod_archive::{self, is_zip};

/// The file in which a mod says what it is. A mod works without one.
pub(crate) const MANIFEST: &str = "mod.ron";

/// The name, and what is said of the mod.
pub(crate) fn manifest(source: &Source, report: &mut Report) -> Option<(String, String)> {
    let mut record = report.keep(Record::parse_versioned(&source.span(), 1))?;
    let (name, about) = (record.required("name"), record.optional("about"));
    report.append(record.finish());
    Some((name?, about.unwrap_or_default()))
}

/// The manifest of a mod, without reading the rest. Its faults are reported when the mod is read.
pub(crate) fn peek_at_manifest(path: &Path) -> Option<Source> {
    if is_zip(path) {
        let wanted = |path: &str| {
            path.split('/').count() <= 2 && fold_name(path).rsplit('/').next() == Some(MANIFEST)
        };
        let found = mod_archive::read(path, wanted, &mut Report::new());
        return found.file(MANIFEST).or(found.iter().next().map(|file| file.1))?.source().ok();
    }
    let inside = path.read_dir().ok()?.flatten().map(|entry| entry.path());
    let mut files = [path.to_owned()].into_iter().chain(inside).map(|folder| folder.join(MANIFEST));
    Source::read(&files.find(|file| file.is_file())?).ok()
}

/// The files of a mod's folder or zip. If they are all inside one more folder, that is taken for the
/// top. What cannot be read is reported and left out.
pub(crate) fn read_files(path: &Path, base: &Bundle, report: &mut Report) -> Bundle {
    let bundle = if is_zip(path) {
        mod_archive::read(path, |_| true, report)
    } else {
        Bundle::read(path, report)
    };
    let tops = |bundle: &Bundle| -> BTreeSet<String> {
        bundle.iter().filter_map(|file| Some(file.0.split_once('/')?.0.to_owned())).collect()
    };
    let [only] = &Vec::from_iter(tops(&bundle))[..] else { return bundle };
    let inner = bundle.inside(only);
    let is_a_mod = inner.file(MANIFEST).is_some() || !tops(&inner).is_disjoint(&tops(base));
    if is_a_mod && !(bundle.file(MANIFEST).is_some() && tops(base).contains(only)) {
        inner
    } else {
        bundle
    }
}

/// Reads a mod's folder or zip, checks its manifest, and warns of files that have no place in the
/// game's `base` content. What cannot be read is reported and left out.
pub fn read_mod(path: &Path, base: &Bundle, report: &mut Report) -> Bundle {
    let mut bundle = read_files(path, base, report);
    if let Some(source) = bundle.file(MANIFEST).and_then(|file| report.keep(file.source())) {
        manifest(&source, report);
    }
    // Files in one folder that have one cause get one warning.
    let mut causes = BTreeMap::<(String, String), Vec<File>>::new();
    for (path, help) in unread_files(&bundle, base) {
        causes
            .entry((parent(&path).to_owned(), help))
            .or_default()
            .extend(bundle.file(&path).cloned());
        bundle.set(&path, None);
    }
    for ((_, help), files) in causes {
        let message = match files.len() - 1 {
            0 => "the game does not read this file".to_owned(),
            more => format!("the game does not read this file, nor {more} more beside it"),
        };
        report.push(Fault::in_file(files[0].name(), message).into_warning().with_help(help));
    }
    bundle
}

/// The path of each file that looks like content but is not read, and what to do about it.
fn unread_files(bundle: &Bundle, base: &Bundle) -> Vec<(String, String)> {
    let mut unread = Vec::new();
    let own = || {
        base.iter().map(|file| file.0).filter(|path| {
            path.contains('/') && !path.starts_with("example_mods/") && !is_language_file(path)
        })
    };
    let folders: BTreeSet<&str> =
        own().filter_map(|path| Some(parent(path).split_once('/')?.1)).collect();
    // What must be right for a file to be read: a table's path, or else the folder that it is in.
    let place = |path| -> &str {
        let folder = parent(path);
        if folder.contains('/') || folders.contains(folder) { folder } else { path }
    };
    let places: BTreeSet<&str> = own().map(place).collect();
    for (path, _) in bundle.iter().filter(|(path, _)| *path != MANIFEST) {
        let is_picture = has_extension(path, "svg") || has_extension(path, "png");
        let is_in_a_game = path.split_once('/').is_some_and(|(top, _)| {
            places.iter().any(|known| known.split('/').next() == Some(top))
        });
        let help = if has_extension(path, "ftl") || path.split('/').nth(1) == Some("lang") {
            if is_language_file(path) && (is_in_a_game || path.starts_with("common/")) {
                continue;
            }
            "a translation's place is `GAME/lang/CODE/NAME.ftl`".to_owned()
        } else if is_in_a_game && ["tmx", "tsx"].iter().any(|kind| has_extension(path, kind)) {
            "open a Tiled map in the editor, or `convert` it, and keep Tiled's files outside the game's folder".to_owned()
        } else if !places.contains(place(path)) {
            let tail = |known: &&str| known.rsplit('/').next() == place(path).rsplit('/').next();
            let moved = places.iter().copied().filter(tail).collect::<Vec<_>>();
            if moved.is_empty() {
                did_you_mean(place(path), places.iter().copied())
            } else {
                format!("its place is `{}`", moved.join("` or `"))
            }
        } else if !is_picture && ["/art", "/icons"].iter().any(|end| place(path).ends_with(end)) {
            "pictures are SVG or PNG".to_owned()
        } else if let Some(stem) =
            path.strip_suffix(".png").filter(|stem| bundle.file(&format!("{stem}.svg")).is_some())
        {
            format!("it has the name of {stem}.svg, which is used instead: delete one of the two")
        } else {
            continue;
        };
        // A mod may have notes, a licence or screenshots beside its content.
        let is_data = has_extension(path, "ron") || has_extension(path, "ftl");
        let is_misplaced = parent(path)
            .rsplit('/')
            .next()
            .is_some_and(|folder| path.contains('/') && folders.contains(folder));
        if is_in_a_game || is_data || is_misplaced {
            unread.push((path.to_owned(), help));
        }
    }
    unread
}

fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |split| split.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misnamed_or_misplaced_file_gets_a_warning_that_says_where_it_goes() {
        let mut base = Bundle::new("base");
        for path in [
            "tower_attack/attackers.ron",
            "card_rts/cards.ron",
            "maze/mazes/a.ron",
            "maze/art/a.svg",
        ] {
            base.insert(path, b"");
        }
        for (path, help) in [
            ("tower_attack/attacker.ron", Some("did you mean `tower_attack/attackers.ron`?")),
            ("card_rts/cards.ron.txt", Some("did you mean `card_rts/cards.ron`?")),
            ("cards.ron", Some("its place is `card_rts/cards.ron`")),
            ("mazes/mine.ron", Some("its place is `maze/mazes`")),
            ("maze/art/key.jpg", Some("pictures are SVG or PNG")),
            ("Maze/Mazes/mine.txt", None),
            ("a/b/maze/art/key.svg", Some("its place is `maze/art`")),
            (
                "maze/mazes/cave.tmx",
                Some(
                    "open a Tiled map in the editor, or `convert` it, and keep Tiled's files outside the game's folder",
                ),
            ),
            ("pink/maze/art/key.svg", None),
            ("maze/maze/art/key.svg", None),
            ("README.md", None),
            ("shots/one.png", None),
        ] {
            let (folder, mut report) = (tempfile::tempdir().unwrap(), Report::new());
            gridkit::save::write_text(&folder.path().join(path), "").unwrap();
            read_mod(folder.path(), &base, &mut report);
            assert_eq!(report.faults().first().and_then(Fault::help), help, "{path}");
        }
    }
}
