//! `maze check`.

use std::collections::BTreeSet;
use std::path::Path;

use gridkit::content::{Bundle, Content, File};
use gridkit::text::{Fault, Report, Source};
use gridkit_host::{Check, Failure, Finding};
use maze_rules::{Library, Maze, Solution, Tile, format};
use serde_json::{Value, json};

use crate::GAME;
use crate::serve::MAZES;

pub struct Mazes;

impl Check for Mazes {
    fn content(
        &self,
        name: &str,
        content: &Content,
        is_a_mod: bool,
        mut report: Report,
    ) -> Vec<Finding> {
        Library::load_rules(content, &mut report);
        gridkit_shell::load_art(content, &GAME, &mut report);
        gridkit_host::warn_of_unused_pictures(content, GAME.id, [], &mut report);
        let files = match content.layers().last() {
            Some(own) if is_a_mod => own.files_in(MAZES).collect(),
            _ => content.files_in(MAZES),
        };
        check_all(name, &files, report)
    }

    fn file(&self, path: &Path) -> Result<Vec<Finding>, Failure> {
        let name = path.display().to_string();
        if !path.file_name().is_some_and(|file| file.eq_ignore_ascii_case("rules.ron")) {
            return Ok(vec![finding(&name, crate::convert::open(path))]);
        }
        let (mut layer, mut report) = (Bundle::new(""), Report::new());
        if let Some(source) = report.keep(Source::read(path)) {
            layer.insert_named("maze/rules.ron", &name, source.text().as_bytes());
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
        Some(check_all(&name, &files, report))
    }
}

/// A finding for each maze, and one for `report` if it has anything to say.
fn check_all(name: &str, files: &[&File], mut report: Report) -> Vec<Finding> {
    let mut names = BTreeSet::new();
    for file in files.iter().filter(|file| !names.insert(file.stem().to_lowercase())) {
        report.push(Fault::in_file(
            file.name(),
            format!("there is already a maze called `{}`", file.stem()),
        ));
    }
    let read = |file: &File| {
        file.source()
            .map_or_else(|fault| (None, fault.into()), |source| format::read(file.stem(), &source))
    };
    let mazes = files.iter().map(|file| finding(file.name(), read(file)));
    mazes.chain((!report.is_empty()).then(|| Finding::new(name, report))).collect()
}

fn finding(name: &str, (maze, report): (Option<Maze>, Report)) -> Finding {
    let (figures, summary) = maze.map(|maze| (figures(&maze), describe(&maze))).unzip();
    Finding { figures: figures.unwrap_or_default(), summary, ..Finding::new(name, report) }
}

fn figures(maze: &Maze) -> Vec<(&'static str, Value)> {
    let is_known = maze.solution != Solution::Unknown;
    vec![
        ("rows", json!(maze.tiles.size().rows())),
        ("cols", json!(maze.tiles.size().cols())),
        ("keys", json!(maze.count(Tile::Key))),
        ("gates", json!(maze.count(Tile::Gate))),
        ("solvable", json!(is_known.then_some(maze.solution != Solution::Unsolvable))),
        ("steps", json!(maze.solution.steps())),
    ]
}

fn describe(maze: &Maze) -> String {
    let size = maze.tiles.size();
    let (keys, gates) = (maze.count(Tile::Key), maze.count(Tile::Gate));
    let solution = maze
        .solution
        .steps()
        .map_or("solution unknown".to_owned(), |steps| format!("solved in {steps} steps"));
    format!("{}x{}, keys {keys}, gates {gates}, {solution}", size.rows(), size.cols())
}
