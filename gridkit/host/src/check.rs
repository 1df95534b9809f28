//! `GAME check`: what is the same for every game.

use std::path::{Path, PathBuf};

use gridkit::content::Content;
use gridkit::text::{Fault, Report, Severity};
use serde_json::{Value, json};

use crate::mod_files::read_files;
use crate::{CommonArgs, Failure, GameInfo, is_zip, print_line, print_report, read_mod};

/// The arguments of every game's `check` subcommand.
#[derive(Clone, Debug, clap::Args)]
pub struct CheckArgs {
    /// Files, or mods as folders or zips; without any, the content that the game loads
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object for each thing that is checked
    #[arg(long)]
    json: bool,
}

/// What was found about one level, file or mod.
#[derive(Debug)]
pub struct Finding {
    /// What was checked.
    pub name: String,
    /// Its faults.
    pub report: Report,
    /// Its keys in `--json`.
    pub figures: Vec<(&'static str, Value)>,
    /// The same for people. It is printed unless there is an error.
    pub summary: Option<String>,
}

impl Finding {
    /// A finding with no figures.
    pub fn new(name: &str, report: impl Into<Report>) -> Self {
        Self { name: name.to_owned(), report: report.into(), figures: Vec::new(), summary: None }
    }

    pub(crate) fn print(self, as_json: bool) -> Result<(), Failure> {
        print_report(&self.report);
        let is_ok = !self.report.has_errors();
        if as_json {
            let head = [("file", json!(self.name)), ("ok", json!(is_ok))];
            let faults = [("faults", faults_as_json(&self.report))];
            return print_line(
                head.into_iter().chain(self.figures).chain(faults).collect::<Value>(),
            );
        }
        self.summary
            .filter(|_| is_ok)
            .map_or(Ok(()), |words| print_line(format!("{}: {words}", self.name)))
    }
}

/// A game's part of `check`.
pub trait Check {
    /// Checks the game's whole content or, if `is_a_mod`, the mod that is its top layer. `report`
    /// has what went wrong in reading it.
    fn content(
        &self,
        name: &str,
        content: &Content,
        is_a_mod: bool,
        report: Report,
    ) -> Vec<Finding>;

    /// Checks a single file.
    ///
    /// # Errors
    /// If the content that the file needs cannot be loaded.
    fn file(&self, path: &Path) -> Result<Vec<Finding>, Failure> {
        let name = path.display().to_string();
        Ok(vec![Finding::new(&name, Fault::in_file(&name, "this is not a mod's folder"))])
    }

    /// Checks a folder that is not a mod, if the game has a use for one.
    fn folder(&self, _path: &Path) -> Option<Vec<Finding>> {
        None
    }
}

impl CheckArgs {
    /// Checks each path, and prints what is found.
    ///
    /// # Errors
    /// If anything has an error.
    pub fn run(
        &self,
        game: &GameInfo,
        common: &CommonArgs,
        check: &impl Check,
    ) -> Result<(), Failure> {
        let mut has_errors = false;
        let mut print = |findings: Vec<Finding>| {
            has_errors |= findings.iter().any(|finding| finding.report.has_errors());
            findings.into_iter().try_for_each(|finding| finding.print(self.json))
        };
        if self.paths.is_empty() {
            let mut report = Report::new();
            let content = common.content(game, &mut report)?;
            print(check.content("assets", &content, false, report))?;
        }
        for path in &self.paths {
            print(if path.is_dir() || is_zip(path) {
                check_mod(path, game, check)
            } else {
                check.file(path)?
            })?;
        }
        if has_errors { Err(Failure::reported()) } else { Ok(()) }
    }
}

pub(crate) fn check_mod(path: &Path, game: &GameInfo, check: &impl Check) -> Vec<Finding> {
    let (name, base, mut report) = (path.display().to_string(), (game.built_in)(), Report::new());
    let is_ours = |path: &str| {
        path.split_once('/').is_some_and(|(top, _)| [game.id, "common"].contains(&top))
    };
    let has_folder = [game.id, "common"].iter().any(|top| path.join(top).is_dir());
    let is_a_mod = has_folder
        || read_files(path, &base, &mut Report::new()).iter().any(|file| is_ours(file.0));
    if !is_a_mod
        && path.is_dir()
        && let Some(findings) = check.folder(path)
    {
        return findings;
    }
    let layer = read_mod(path, &base, &mut report);
    if is_a_mod {
        return check.content(&name, &Content::new([base, layer]), true, report);
    }
    if !report.has_errors() {
        report.push(Fault::in_file(
            &name,
            format!("this is not a mod: it has no `{}` folder", game.id),
        ));
    }
    vec![Finding::new(&name, report)]
}

/// A report's first 200 faults as a JSON list, for `check --json`.
fn faults_as_json(report: &Report) -> Value {
    let describe = |fault: &Fault| {
        let severity = if fault.severity() == Severity::Error { "error" } else { "warning" };
        let (line, column) = fault.position().unzip();
        json!({
            "severity": severity, "file": fault.file(), "line": line, "column": column,
            "message": fault.message(), "help": fault.help(),
        })
    };
    report.faults().iter().take(200).map(describe).collect()
}
