//! Which mods there are, and which are on.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gridkit::content::{Bundle, is_litter};
use gridkit::save::{self, SaveError, Stored};
use gridkit::text::{Fault, Report};
use serde::{Deserialize, Serialize};

use crate::mod_archive::{self, is_zip};
use crate::mod_files::{manifest, peek_at_manifest, read_files};
use crate::{CommonArgs, Persistent};

/// A mod that is installed, or that `--mod` names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mod {
    /// Its folder, or its zip file.
    pub folder: PathBuf,
    /// What its manifest calls it, or else its folder's name.
    pub name: String,
    /// What its manifest says of it.
    pub about: String,
    /// Whether it is in the data directory, where it can be turned off.
    pub is_installed: bool,
    /// Whether it applies.
    pub is_on: bool,
    /// When a zip was last written. A watcher would lose a file that is replaced.
    written: Option<SystemTime>,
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
    /// Where mods are installed, each as a folder or a zip. It may not exist yet.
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
        // A folder may be called anything that a file which an editor leaves behind is.
        let is_hidden = |path: &PathBuf| {
            let name = folder_name(path);
            is_litter(&name) && (!path.is_dir() || name.starts_with(['.', '_']))
        };
        let visible = entries.map(|entry| entry.path()).filter(|path| !is_hidden(path));
        let (mut installed, mut others): (Vec<_>, Vec<_>) =
            visible.partition(|path| path.is_dir() || is_zip(path));
        others.sort();
        for other in others {
            let fault =
                Fault::in_file(&other.display().to_string(), "this is not a mod, and is not read");
            report.push(fault.into_warning().with_help("a mod is a folder or a .zip: unpack any other archive, and put a single file into a mod's folder"));
        }
        installed.sort_by_key(|folder| (folder_name(folder).to_lowercase(), folder.clone()));

        let given = self.mods().iter().map(|folder| (folder.clone(), false));
        let describe = |(folder, is_installed): (PathBuf, bool)| {
            let (name, about) = peek_at_manifest(&folder)
                .and_then(|source| manifest(&source, &mut Report::new()))
                .unzip();
            Mod {
                name: name.unwrap_or_else(|| folder_name(&folder)),
                about: about.unwrap_or_default(),
                is_on: !is_installed || !switches.get().off.contains(&folder_name(&folder)),
                is_installed,
                written: is_zip(&folder).then(|| folder.metadata().ok()?.modified().ok()).flatten(),
                folder,
            }
        };
        installed.into_iter().map(|folder| (folder, true)).chain(given).map(describe).collect()
    }

    /// Puts a zip, or a folder as a zip, among the installed mods, and returns where. An installed mod
    /// of the same name is kept, and turned off.
    ///
    /// # Errors
    /// If it cannot be read or written, or has no content.
    pub fn install_mod(&self, path: &Path, base: &Bundle) -> Result<PathBuf, Report> {
        let mut report = Report::new();
        let files = read_files(path, base, &mut report);
        let has_content = files.iter().any(|file| {
            file.0
                .split_once('/')
                .is_some_and(|(top, _)| base.iter().any(|own| own.0.split('/').next() == Some(top)))
        });
        let failed = |cause: &dyn std::fmt::Display| {
            Report::from(Fault::in_file(files.name(), cause.to_string()))
        };
        if report.has_errors() {
            return Err(report);
        } else if !has_content {
            return Err(failed(&"this is not a mod: it has no game's folder"));
        }
        let bytes = mod_archive::pack(&files).map_err(|error| failed(&error))?;
        let name =
            folder_name(&if is_zip(path) { path.with_extension("") } else { path.to_owned() });
        let older = self.mods_dir().join(&name);
        let mut to_turn_off = Vec::from_iter(older.exists().then_some(older));
        let mut target = self.mods_dir().join(format!("{name}.zip"));
        for number in 2.. {
            if !target.exists() || std::fs::read(&target).is_ok_and(|same| same == bytes) {
                break;
            }
            to_turn_off.push(std::mem::replace(
                &mut target,
                self.mods_dir().join(format!("{name}_{number}.zip")),
            ));
        }
        save::write_bytes(&target, &bytes)
            .map_err(|error| failed(&format!("cannot write {}: {error}", target.display())))?;
        let switches = to_turn_off.into_iter().map(|older| (older, false));
        switches
            .chain([(target.clone(), true)])
            .try_for_each(|(path, on)| self.switch_mod(&path, on))
            .map_err(|error| failed(&error))?;
        Ok(target)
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
