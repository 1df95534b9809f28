//! `card_rts check`.

use std::path::Path;

use card_rts_rules::Catalog;
use card_rts_rules::catalog::{FOLDER, Kind};
use gridkit::content::{Bundle, Content};
use gridkit::text::{Fault, Report, Source, did_you_mean};
use gridkit_host::{Check, Failure, Finding};

use crate::GAME;

pub struct Tables;

impl Check for Tables {
    fn content(&self, name: &str, content: &Content, _: bool, mut report: Report) -> Vec<Finding> {
        let art = gridkit_shell::load_art(content, &GAME, &mut report);
        let Some(catalog) = Catalog::load(content, &mut report) else {
            return vec![Finding::new(name, report)];
        };
        audit(&catalog, content, &art, &mut report);
        let counts = figures(&catalog);
        let words: Vec<String> =
            counts.iter().map(|(key, count)| format!("{count} {key}")).collect();
        let figures = counts.into_iter().map(|(key, count)| (key, count.into())).collect();
        vec![Finding { figures, summary: Some(words.join(", ")), ..Finding::new(name, report) }]
    }

    fn file(&self, path: &Path) -> Result<Vec<Finding>, Failure> {
        let (name, base) = (path.display().to_string(), gridkit_assets::built_in());
        Ok(match as_a_mod(path, &base) {
            Ok(layer) => self.content(&name, &Content::new([base, layer]), true, Report::new()),
            Err(fault) => vec![Finding::new(&name, fault)],
        })
    }
}

pub fn audit(catalog: &Catalog, content: &Content, art: &gridkit_shell::Art, report: &mut Report) {
    catalog.audit(content, |picture| art.has(picture), report);
    gridkit_host::warn_of_unused_pictures(
        content,
        GAME.id,
        Catalog::named_pictures(content),
        report,
    );
}

/// A mod that has only this table.
fn as_a_mod(path: &Path, base: &Bundle) -> Result<Bundle, Fault> {
    let (source, own) =
        (Source::read(path)?, path.file_name().unwrap_or_default().to_string_lossy());
    let (name, place) = (source.name(), format!("{FOLDER}/{own}"));
    if base.file(&place).is_none() {
        let known = base.files_in(FOLDER).filter_map(|file| file.name().rsplit('/').next());
        return Err(Fault::in_file(name, "the game reads no file of this name")
            .with_help(did_you_mean(&own, known)));
    }
    let mut bundle = Bundle::new(name);
    bundle.insert_named(&place, name, source.text().as_bytes());
    Ok(bundle)
}

fn figures(catalog: &Catalog) -> Vec<(&'static str, usize)> {
    let count =
        |wanted: fn(&Kind) -> bool| catalog.goods.iter().filter(|good| wanted(&good.kind)).count();
    vec![
        ("resources", count(|kind| matches!(kind, Kind::Resource { .. }))),
        ("buildings", count(|kind| matches!(kind, Kind::Building { .. }))),
        ("upgrades", count(|kind| matches!(kind, Kind::Upgrade { .. }))),
        ("cards", catalog.cards.len()),
        ("achievements", catalog.achievements.len()),
        ("notifications", catalog.notifications.len()),
    ]
}
