//! Leading a modder to their own line, when the fault shows somewhere else.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::raw::RawEntries;
use super::table::{ALL, removed_ids};
use super::{Content, File, fold_name};
use crate::text::{Fault, Report, Span, closest, has_extension};

impl Content {
    /// Whether the file that messages call `name` is of the first layer, the game's own.
    pub fn is_own_file(&self, name: &str) -> bool {
        self.layers.first().is_some_and(|own| own.iter().any(|file| file.1.name() == name))
    }

    /// Moves each fault of the game's own files that names an id which a mod has removed from a table
    /// in `folder` to that `Remove`, and makes one fault of all that it causes.
    pub fn blame_removals(&self, folder: &str, report: &Report) -> Report {
        let removals = if report.is_empty() { BTreeMap::new() } else { self.removals(folder) };
        let (mut blamed, mut causes) =
            (Report::new(), Vec::<(&Span, BTreeSet<&str>, Vec<&Fault>)>::new());
        for fault in report.faults() {
            let mut names = fault.message().split('`').skip(1).step_by(2);
            let cause = names
                .find_map(|name| removals.get_key_value(name))
                .filter(|_| self.is_own_file(fault.file()));
            let Some((id, place)) = cause else {
                blamed.push(fault.clone());
                continue;
            };
            let index = causes.iter().position(|cause| cause.0 == place).unwrap_or_else(|| {
                causes.push((place, BTreeSet::new(), Vec::new()));
                causes.len() - 1
            });
            causes[index].1.insert(id);
            causes[index].2.push(fault);
        }
        for (place, ids, faults) in causes {
            let own_name =
                |fault: &&Fault| Some(Path::new(fault.file()).file_name()?.to_str()?.to_owned());
            let files: BTreeSet<String> = faults.iter().filter_map(own_name).collect();
            let (ids, files) = (Vec::from_iter(ids).join("`, `"), Vec::from_iter(files).join(", "));
            let fault =
                place.error(format!("this removes `{ids}`, which the game still uses in {files}"));
            blamed.push(fault.with_help(
                "remove or change what uses it too, in your mod's files of those names",
            ));
        }
        blamed
    }

    /// By id, where a mod removes an entry from a table in `folder` for good.
    pub fn removals(&self, folder: &str) -> BTreeMap<String, Span> {
        let mut removals = BTreeMap::new();
        for (count, layer) in self.layers.iter().enumerate().skip(1) {
            let is_table = |path: &str| {
                path.rsplit_once('/').is_some_and(|split| split.0 == folder)
                    && has_extension(path, "ron")
            };
            for (path, file) in layer.iter().filter(|file| is_table(file.0)) {
                let Ok(whole) = file.source().map(|source| source.span()) else { continue };
                let Ok(RawEntries(entries)) = whole.check_size().and_then(|()| whole.parse_ron())
                else {
                    continue;
                };
                let ids = |count| {
                    self.with_table(path, count, |table| {
                        table.iter().map(|entry| entry.0.clone()).collect::<BTreeSet<_>>()
                    })
                };
                let (before, after) = (ids(count), ids(self.layers.len()));
                for (removed, place) in removed_ids(&whole, &entries) {
                    let gone =
                        before.difference(&after).filter(|&id| removed == ALL || *id == removed);
                    removals.extend(gone.map(|id| (id.clone(), place.clone())));
                }
            }
        }
        removals
    }

    /// What to do about a picture that `folder` has no usable file for. `None` if there is a file of
    /// that name, which has a fault of its own.
    pub fn advice_on_picture(&self, folder: &str, name: &str) -> Option<String> {
        let stems: Vec<String> =
            self.files_in(folder).into_iter().map(File::stem).map(fold_name).collect();
        let bare = Path::new(name).file_stem().and_then(|stem| stem.to_str()).unwrap_or(name);
        if stems.iter().any(|stem| stem == name) {
            None
        } else if bare != name {
            Some(format!("write \"{bare}\", with no folder and no extension"))
        } else if let Some(meant) = closest(name, stems.iter().map(String::as_str)) {
            Some(format!("did you mean `{meant}`? If not, add {folder}/{name}.svg or .png"))
        } else {
            Some(format!("add {folder}/{name}.svg or .png, or name another picture"))
        }
    }
}
