//! `card_rts check`.

use std::path::{Path, PathBuf};

use card_rts_rules::Catalog;
use card_rts_rules::catalog::{FOLDER, Kind};
use gridkit::content::{Bundle, Content};
use gridkit::text::{Fault, Report};
use gridkit_host::{CommonArgs, Failure, built_in, faults_as_json, print_line, print_report};
use serde_json::{Value, json};

#[derive(clap::Args)]
pub struct Args {
    /// Mod folders, or single files such as `cards.ron`; without any, the content that the game loads
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object a path
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, common: &CommonArgs) -> Result<(), Failure> {
    let mut sound = true;
    if args.paths.is_empty() {
        let mut report = Report::new();
        sound &= check("assets", Some(common.content(&mut report)?), report, args.json)?;
    }
    for path in &args.paths {
        let mut report = Report::new();
        let bundle = read(path, &mut report);
        let content = report.keep(bundle).map(|bundle| Content::new([built_in(), bundle]));
        sound &= check(&path.display().to_string(), content, report, args.json)?;
    }
    if sound { Ok(()) } else { Err(Failure::reported()) }
}

/// A mod folder, or a mod of one file.
fn read(path: &Path, report: &mut Report) -> Result<Bundle, Fault> {
    let name = path.display().to_string();
    if path.is_dir() {
        let bundle = gridkit_host::read_mod(path, report);
        let is_a_mod = bundle
            .iter()
            .any(|(path, _)| path.starts_with("card_rts/") || path.starts_with("common/"));
        return is_a_mod.then_some(bundle).ok_or_else(|| {
            Fault::in_file(&name, "this is not a mod: it has no `card_rts` folder")
        });
    }
    let source = gridkit::text::Source::read(path)?;
    let (shipped, own) = (built_in(), path.file_name().unwrap_or_default().to_string_lossy());
    let place = format!("{FOLDER}/{own}");
    if shipped.file(&place).is_none() {
        let known = shipped.files_in(FOLDER).filter_map(|file| file.name().rsplit('/').next());
        return Err(Fault::in_file(&name, "the game reads no file of this name")
            .with_help(gridkit::text::did_you_mean(&own, known)));
    }
    let mut bundle = Bundle::new(&name);
    bundle.insert_named(&place, &name, source.text().as_bytes());
    Ok(bundle)
}

/// Prints what was found, and says whether it is free of errors.
fn check(
    name: &str,
    content: Option<Content>,
    mut report: Report,
    json: bool,
) -> Result<bool, Failure> {
    let catalog = content.and_then(|content| {
        let art = crate::window::load_art(&content, &mut report);
        let catalog = Catalog::load(&content, &mut report)?;
        catalog.audit(&content, |picture| art.has(picture), &mut report);
        Some(catalog)
    });
    print_report(&report);
    let figures = catalog.as_ref().map(figures).unwrap_or_default();
    if json {
        let head = [("file", json!(name)), ("ok", json!(!report.has_errors()))];
        let figures = figures.into_iter().map(|(key, count)| (key, json!(count)));
        print_line(
            head.into_iter()
                .chain(figures)
                .chain([("faults", faults_as_json(&report))])
                .collect::<Value>(),
        )?;
    } else if !report.has_errors() {
        let words: Vec<String> =
            figures.iter().map(|(key, count)| format!("{count} {key}")).collect();
        print_line(format!("{name}: {}", words.join(", ")))?;
    }
    Ok(!report.has_errors())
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
