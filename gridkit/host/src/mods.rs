//! Mod folders: which there are, which are on, and what is in one.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gridkit::content::{Bundle, Record};
use gridkit::save::{SaveError, Stored};
use gridkit::text::{Fault, Report, Source, did_you_mean, has_extension};
use serde::{Deserialize, Serialize};

use crate::lang::is_language_file;
use crate::{CommonArgs, Persistent};

/// The file in which a mod says what it is. A mod works without one.
pub(crate) const MANIFEST: &str = "mod.ron";

/// A mod that is installed, or that `--mod` names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mod {
    /// Where it is.
    pub folder: PathBuf,
    /// What its manifest calls it, or else its folder's name.
    pub name: String,
    /// What its manifest says of it.
    pub about: String,
    /// Whether it is in the data directory, where it can be turned off.
    pub is_installed: bool,
    /// Whether it applies.
    pub is_on: bool,
}

/// The data directory's `mods.ron`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Switches {
    /// By the names of their folders. A mod that is new is on.
    off: BTreeSet<String>,
}

impl Stored for Switches {
    const KIND: &str = "mod switches";
    const VERSION: u32 = 1;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;
}

fn folder_name(folder: &Path) -> String {
    folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy().into_owned()
}

impl CommonArgs {
    /// Where mods are installed, each in a folder of its own. It may not exist yet.
    pub fn mods_dir(&self) -> PathBuf {
        self.data_dir().join("mods")
    }

    /// Every mod, in the order in which they apply: the installed ones by their folders' names,
    /// then each `--mod`.
    pub(crate) fn all_mods(&self, report: &mut Report) -> Vec<Mod> {
        let path = self.data_dir().join("mods.ron");
        let (switches, problem) = Persistent::<Switches>::load(path.clone());
        if let Some(problem) = problem {
            let message = format!("every mod is on, since {problem}");
            report.push(Fault::in_file(&path.display().to_string(), message).into_warning());
        }
        let entries = std::fs::read_dir(self.mods_dir()).into_iter().flatten().flatten();
        let is_mod = |path: &PathBuf| path.is_dir() && !folder_name(path).starts_with('.');
        let mut installed: Vec<_> = entries.map(|entry| entry.path()).filter(is_mod).collect();
        installed.sort_by_key(|folder| (folder_name(folder).to_lowercase(), folder.clone()));

        let given = self.mods().iter().map(|folder| (folder.clone(), false));
        let describe = |(folder, is_installed): (PathBuf, bool)| {
            let path = folder.join(MANIFEST);
            let source = path.is_file().then(|| Source::read(&path).ok()).flatten();
            // A mod that is on has its faults reported when it is read.
            let (name, about) =
                source.and_then(|source| manifest(&source, &mut Report::new())).unzip();
            Mod {
                name: name.unwrap_or_else(|| folder_name(&folder)),
                about: about.unwrap_or_default(),
                is_on: !is_installed || !switches.get().off.contains(&folder_name(&folder)),
                is_installed,
                folder,
            }
        };
        installed.into_iter().map(|folder| (folder, true)).chain(given).map(describe).collect()
    }

    /// Turns an installed mod on or off, for every game.
    ///
    /// # Errors
    /// If that cannot be stored.
    pub fn switch_mod(&self, folder: &Path, on: bool) -> Result<(), SaveError> {
        let (mut switches, problem) =
            Persistent::<Switches>::load(self.data_dir().join("mods.ron"));
        problem.filter(|_| !on).map_or(Ok(()), Err)?;
        switches.update(|switches| {
            switches.off.remove(&folder_name(folder));
            switches.off.extend((!on).then(|| folder_name(folder)));
        })
    }
}

/// The name, and what is said of the mod.
fn manifest(source: &Source, report: &mut Report) -> Option<(String, String)> {
    let mut record = report.keep(Record::parse_versioned(&source.span(), 1))?;
    let (name, about) = (record.required("name"), record.optional("about"));
    report.append(record.finish());
    Some((name?, about.unwrap_or_default()))
}

/// Reads a mod's folder, checks its manifest, and warns of files that have no place in the game's
/// `base` content. What cannot be read is reported and left out.
pub fn read_mod(folder: &Path, base: &Bundle, report: &mut Report) -> Bundle {
    let bundle = Bundle::read(folder, report);
    if let Some(source) = bundle.file(MANIFEST).and_then(|file| report.keep(file.source())) {
        manifest(&source, report);
    }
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
    for (path, file) in bundle.iter().filter(|(path, _)| *path != MANIFEST) {
        let is_picture = has_extension(path, "svg") || has_extension(path, "png");
        let is_in_a_game = path.split_once('/').is_some_and(|(top, _)| {
            places.iter().any(|known| known.split('/').next() == Some(top))
        });
        let help = if has_extension(path, "ftl") || path.split('/').nth(1) == Some("lang") {
            if is_language_file(path) && (is_in_a_game || path.starts_with("common/")) {
                continue;
            }
            "a translation's place is `GAME/lang/CODE/NAME.ftl`".to_owned()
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
        } else {
            continue;
        };
        // A mod may have notes, a licence or screenshots beside its content.
        let is_data = has_extension(path, "ron") || has_extension(path, "ftl");
        if is_in_a_game || is_data || (is_picture && path.starts_with("art/")) {
            let fault = Fault::in_file(file.name(), "the game does not read this file");
            report.push(fault.into_warning().with_help(help));
        }
    }
    bundle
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
