//! `tower_attack check`.

use std::cell::OnceCell;
use std::path::Path;

use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_host::{Check, CommonArgs, Failure, Finding};
use serde_json::{Value, json};
use tower_attack_rules::Catalog;
use tower_attack_rules::format::Loaded;

use crate::{GAME, files};

pub struct Levels<'a> {
    common: &'a CommonArgs,
    /// The types that single files are read with, once one has needed them.
    catalog: OnceCell<Catalog>,
}

impl<'a> Levels<'a> {
    pub fn new(common: &'a CommonArgs) -> Self {
        Self { common, catalog: OnceCell::new() }
    }
}

impl Check for Levels<'_> {
    fn content(
        &self,
        name: &str,
        content: &Content,
        is_a_mod: bool,
        mut report: Report,
    ) -> Vec<Finding> {
        let (art, mut findings) =
            (gridkit_shell::load_art(content, &GAME, &mut report), Vec::new());
        if let Some(catalog) = Catalog::load(content, &mut report) {
            check_pictures(&catalog, content, &art, &mut report);
            // A mod's check lists its own levels alone.
            let own = content.layers().last().filter(|_| is_a_mod);
            let is_listed = |name: &str| {
                own.is_none_or(|own| {
                    own.files_in("tower_attack/levels").any(|file| file.stem() == name)
                })
            };
            for level in catalog.levels().iter().filter(|level| is_listed(&level.name)) {
                findings.push(describe(
                    &level.name,
                    Some(&Loaded::Level(level.clone())),
                    Report::new(),
                ));
            }
        }
        if is_a_mod || !report.is_empty() {
            let summary = is_a_mod.then(|| "no errors".to_owned());
            findings.push(Finding { summary, ..Finding::new(name, report) });
        }
        findings
    }

    fn file(&self, path: &Path) -> Result<Vec<Finding>, Failure> {
        let load =
            || files::catalog(self.common).map(|catalog| self.catalog.get_or_init(|| catalog));
        let (loaded, report) = files::open(path, self.catalog.get().map_or_else(load, Ok)?);
        Ok(vec![describe(&path.display().to_string(), loaded.as_ref(), report)])
    }
}

pub fn check_pictures(
    catalog: &Catalog,
    content: &Content,
    art: &gridkit_shell::Art,
    report: &mut Report,
) {
    let named = catalog.check_pictures(content, |stem| art.has(&format!("art/{stem}")), report);
    gridkit_host::warn_of_unused_pictures(content, GAME.id, named, report);
}

fn describe(name: &str, loaded: Option<&Loaded>, report: Report) -> Finding {
    let figures = loaded.map(figures).unwrap_or_default();
    let words = figures
        .iter()
        .filter(|figure| !figure.1.is_null())
        .map(|(key, value)| format!("{key} {value}"));
    let summary = loaded.map(|_| words.collect::<Vec<_>>().join(", "));
    Finding { figures, summary, ..Finding::new(name, report) }
}

fn figures(loaded: &Loaded) -> Vec<(&'static str, Value)> {
    let game = loaded.as_written();
    let level = game.level();
    vec![
        ("rows", json!(level.tiles.size().rows())),
        ("cols", json!(level.tiles.size().cols())),
        ("gate_hp", json!(game.gate_health())),
        ("money", json!(game.money())),
        ("attacker_types", json!(level.attackers.len())),
        ("tower_types", json!(level.towers.len())),
        ("attackers", json!(game.attackers().len())),
        ("towers", json!(game.towers().len())),
        ("routes", level.entrances().iter().map(|entrance| game.steps_from(entrance.1)).collect()),
    ]
}
