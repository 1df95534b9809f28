//! `maze check`.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::Path;

use gridkit::content::{Bundle, Content, File, Record};
use gridkit::text::{Fault, Report, Source};
use gridkit_host::{Check, CommonArgs, Failure, Finding};
use maze_rules::{Kinds, Library, Maze, Solution, format};
use serde_json::{Value, json};

use crate::GAME;
use crate::serve::MAZES;

/// The tables that can be checked as single files.
const TABLES: [&str; 6] = ["rules", "tiles", "guards", "looks", "pickups", "campaigns"];

pub struct Mazes<'a> {
    common: &'a CommonArgs,
    /// What single files are read with, once one has needed it.
    kinds: OnceCell<Kinds>,
}

impl<'a> Mazes<'a> {
    pub fn new(common: &'a CommonArgs) -> Self {
        Self { common, kinds: OnceCell::new() }
    }

    fn kinds(&self) -> Result<&Kinds, Failure> {
        let load = || crate::kinds(self.common).map(|kinds| self.kinds.get_or_init(|| kinds));
        self.kinds.get().map_or_else(load, Ok)
    }
}

pub fn check_pictures(content: &Content, art: &gridkit_shell::Art, report: &mut Report) {
    let named = maze_rules::check_pictures(content, |stem| art.has(&format!("art/{stem}")), report);
    gridkit_host::warn_of_unused_pictures(content, GAME.id, named, report);
}

impl Check for Mazes<'_> {
    fn content(
        &self,
        name: &str,
        content: &Content,
        is_a_mod: bool,
        mut report: Report,
    ) -> Vec<Finding> {
        let library = Library::load_rules(content, &mut report);
        check_pictures(content, &gridkit_shell::load_art(content, &GAME, &mut report), &mut report);
        let files = match content.layers().last() {
            Some(own) if is_a_mod => own.files_in(MAZES).collect(),
            _ => content.files_in(MAZES),
        };
        if files.is_empty() && !report.has_errors() {
            return vec![Finding {
                summary: Some("no errors".to_owned()),
                ..Finding::new(name, report)
            }];
        }
        check_all(name, &files, library.kinds(), report)
    }

    fn file(&self, path: &Path) -> Result<Vec<Finding>, Failure> {
        let name = path.display().to_string();
        let (mut layer, mut report) = (Bundle::new(""), Report::new());
        let is_named = |table: &&&str| {
            path.file_name().is_some_and(|file| file.eq_ignore_ascii_case(format!("{table}.ron")))
        };
        let source = TABLES.iter().find(is_named).map(|table| (table, Source::read(path)));
        // A maze may be called `guards` too.
        let is_maze =
            |source: &Source| Record::parse(&source.span()).is_ok_and(|record| record.has("map"));
        let Some((table, source)) =
            source.filter(|(_, source)| !source.as_ref().is_ok_and(is_maze))
        else {
            let (maze, report) = crate::convert::open(path, self.kinds()?);
            return Ok(vec![finding(&name, (maze.map(|maze| maze.0), report))]);
        };
        if let Some(source) = report.keep(source) {
            layer.insert_named(&format!("maze/{table}.ron"), &name, source.text().as_bytes());
        }
        Ok(self.content(&name, &Content::new([gridkit_assets::built_in(), layer]), true, report))
    }

    fn folder(&self, path: &Path) -> Option<Vec<Finding>> {
        let (name, mut report) = (path.display().to_string(), Report::new());
        let bundle = Bundle::read_files(path, &mut report);
        let files: Vec<_> = bundle.files_in("").collect();
        if files.is_empty() {
            report
                .push(Fault::in_file(&name, "this folder has no maze files, and no `maze` folder"));
        }
        Some(check_all(&name, &files, self.kinds().ok()?, report))
    }
}

/// A finding for each maze, and one for `report` if it has anything to say.
fn check_all(name: &str, files: &[&File], kinds: &Kinds, mut report: Report) -> Vec<Finding> {
    let mut names = BTreeSet::new();
    for file in files.iter().filter(|file| !names.insert(file.stem().to_lowercase())) {
        report.push(Fault::in_file(
            file.name(),
            format!("there is already a maze called `{}`", file.stem()),
        ));
    }
    let read = |file: &File| {
        file.source().map_or_else(
            |fault| (None, fault.into()),
            |source| format::read(file.stem(), &source, kinds),
        )
    };
    let mazes = files.iter().map(|file| finding(file.name(), read(file)));
    mazes.chain((!report.is_empty()).then(|| Finding::new(name, report))).collect()
}

fn finding(name: &str, (maze, report): (Option<Maze>, Report)) -> Finding {
    let (figures, summary) = maze.map(|maze| (figures(&maze), describe(&maze))).unzip();
    Finding { figures: figures.unwrap_or_default(), summary, ..Finding::new(name, report) }
}

fn figures(maze: &Maze) -> Vec<(&'static str, Value)> {
    let counts =
        maze.layout.tiles.iter().map(|(tile, kind)| (kind.id.clone(), json!(maze.count(tile))));
    let is_known = maze.solution != Solution::Unknown;
    vec![
        ("rows", json!(maze.tiles.size().rows())),
        ("cols", json!(maze.tiles.size().cols())),
        ("keys", json!(maze.keys())),
        ("gates", json!(maze.gates())),
        ("solvable", json!(is_known.then_some(maze.solution != Solution::Unsolvable))),
        ("steps", json!(maze.solution.steps())),
        ("players", json!(maze.players)),
        ("tiles", Value::Object(counts.filter(|count| count.1 != 0).collect())),
    ]
}

fn describe(maze: &Maze) -> String {
    let size = maze.tiles.size();
    let (keys, gates) = (maze.keys(), maze.gates());
    let solution = match (maze.solution.steps(), maze.players) {
        (Some(steps), _) => format!("solved in {steps} steps"),
        (None, Some(1)) => "solvable".to_owned(),
        (None, Some(players)) => format!("solvable by {players} players"),
        (None, None) => "solution unknown".to_owned(),
    };
    format!("{}x{}, keys {keys}, gates {gates}, {solution}", size.rows(), size.cols())
}
