//! `tower_attack check`.

use std::path::{Path, PathBuf};

use gridkit::content::Content;
use gridkit::text::{Fault, Report};
use gridkit_host::{CommonArgs, Failure, built_in, faults_as_json, print_line, print_report};
use serde_json::{Value, json};
use tower_attack_rules::Catalog;
use tower_attack_rules::format::Loaded;

use crate::files;

#[derive(clap::Args)]
pub struct Args {
    /// Levels, saves, classic files, sketches or mod folders; without any, the content that the game loads
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, common: &CommonArgs) -> Result<(), Failure> {
    let (mut sound, mut catalog) = (true, None);
    if args.paths.is_empty() {
        let mut report = Report::new();
        sound &= check_content(None, &common.content(&mut report)?, report, args.json)?;
    }
    for path in &args.paths {
        sound &= if path.is_dir() {
            check_mod(path, args.json)?
        } else {
            let catalog = match &catalog {
                Some(catalog) => catalog,
                None => catalog.insert(files::catalog(common)?),
            };
            let (loaded, report) = files::open(path, catalog);
            conclude(&path.display().to_string(), loaded.as_ref(), &report, args.json)?
        };
    }
    if sound { Ok(()) } else { Err(Failure::reported()) }
}

fn check_mod(path: &Path, json: bool) -> Result<bool, Failure> {
    let (name, mut report) = (path.display().to_string(), Report::new());
    let bundle = gridkit_host::read_mod(path, &mut report);
    if !bundle
        .iter()
        .any(|(path, _)| path.starts_with("tower_attack/") || path.starts_with("common/"))
    {
        return conclude(
            &name,
            None,
            &Fault::in_file(&name, "this is not a mod: it has no `tower_attack` folder").into(),
            json,
        );
    }
    check_content(Some(&name), &Content::new([built_in(), bundle]), report, json)
}

/// With the name of a mod, that is the top layer of `content`.
fn check_content(
    of_mod: Option<&str>,
    content: &Content,
    mut report: Report,
    json: bool,
) -> Result<bool, Failure> {
    let (name, is_a_mod) = (of_mod.unwrap_or("assets"), of_mod.is_some());
    let art = crate::window::load_art(content, &mut report);
    if let Some(catalog) = Catalog::load(content, &mut report) {
        catalog.check_pictures(content, |stem| art.has(&format!("art/{stem}")), &mut report);
        // A mod's check lists its own levels alone.
        let own = content.layers().last().filter(|_| is_a_mod);
        let is_listed = |name: &str| {
            own.is_none_or(|own| {
                own.files_in("tower_attack/levels").any(|file| file.stem() == name)
            })
        };
        for level in catalog.campaign().iter().filter(|level| is_listed(&level.name)) {
            conclude(&level.name, Some(&Loaded::Level(level.clone())), &Report::new(), json)?;
        }
    }
    if !json && !report.has_errors() && is_a_mod {
        print_line(format!("{name}: no errors"))?;
    }
    if report.is_empty() && !is_a_mod { Ok(true) } else { conclude(name, None, &report, json) }
}

/// Prints what was found, and says whether it is free of errors.
fn conclude(
    name: &str,
    loaded: Option<&Loaded>,
    report: &Report,
    json: bool,
) -> Result<bool, Failure> {
    print_report(report);
    let figures = loaded.map(figures).unwrap_or_default();
    if json {
        let head = [("file", json!(name)), ("ok", json!(!report.has_errors()))];
        print_line(
            head.into_iter()
                .chain(figures)
                .chain([("faults", faults_as_json(report))])
                .collect::<Value>(),
        )?;
    } else if !figures.is_empty() {
        let words: Vec<String> = figures
            .iter()
            .filter(|figure| !figure.1.is_null())
            .map(|(key, value)| format!("{key} {value}"))
            .collect();
        print_line(format!("{name}: {}", words.join(", ")))?;
    }
    Ok(!report.has_errors())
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
