//! `maze check`.

use std::path::{Path, PathBuf};

use gridkit::content::{Bundle, Content, File};
use gridkit::text::{Fault, MAX_LEVEL_BYTES, Report, Source};
use gridkit_host::{CommonArgs, Failure, built_in, faults_as_json, print_line, print_report};
use maze_rules::{Library, Maze, Solution, Tile, format};
use serde_json::json;

#[derive(clap::Args)]
pub struct Args {
    /// Maze files, folders of mazes, or mod folders; without any, the content that the game loads
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object a maze
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, common: &CommonArgs) -> Result<(), Failure> {
    let mut checker = Checker { json: args.json, failed: false };
    if args.paths.is_empty() {
        let mut report = Report::new();
        let content = common.content(&mut report)?;
        checker.content("assets", &content, &content.files_in("maze/mazes"), report)?;
    }
    for path in &args.paths {
        checker.path(path)?;
    }
    if checker.failed { Err(Failure::reported()) } else { Ok(()) }
}

struct Checker {
    json: bool,
    failed: bool,
}

impl Checker {
    fn path(&mut self, path: &Path) -> Result<(), Failure> {
        let (name, mut report) = (path.display().to_string(), Report::new());
        if path.file_name().is_some_and(|file| file.eq_ignore_ascii_case("rules.ron")) {
            let mut layer = Bundle::new("");
            if let Some(source) = report.keep(Source::read(path)) {
                layer.insert_named("maze/rules.ron", &name, source.text().as_bytes());
            }
            return self.content(&name, &Content::new([built_in(), layer]), &[], report);
        } else if !path.is_dir() {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            return self.maze(&name, &stem, Source::read_up_to(path, MAX_LEVEL_BYTES));
        }
        let is_mod = ["maze", "common"].iter().any(|folder| path.join(folder).is_dir());
        let bundle = if is_mod {
            gridkit_host::read_mod(path, &mut report)
        } else {
            Bundle::read_files(path, &mut report)
        };
        let mazes: Vec<_> = bundle.files_in(if is_mod { "maze/mazes" } else { "" }).collect();
        if !is_mod && mazes.is_empty() {
            report
                .push(Fault::in_file(&name, "this folder has no maze files, and no `maze` folder"));
        }
        self.content(&name, &Content::new([built_in(), bundle.clone()]), &mazes, report)
    }

    /// Checks some mazes one by one, and then the rules and art of `content` together.
    fn content(
        &mut self,
        name: &str,
        content: &Content,
        mazes: &[&File],
        mut report: Report,
    ) -> Result<(), Failure> {
        let mut names = std::collections::BTreeSet::new();
        for file in mazes {
            if !names.insert(file.stem().to_lowercase()) {
                report.push(Fault::in_file(
                    file.name(),
                    format!("there is already a maze called `{}`", file.stem()),
                ));
            }
            self.maze(file.name(), file.stem(), file.source())?;
        }
        Library::load_rules(content, &mut report);
        crate::window::load_art(content, &mut report);
        if report.is_empty() { Ok(()) } else { self.conclude(name, None, &report) }
    }

    fn maze(
        &mut self,
        name: &str,
        stem: &str,
        source: Result<Source, Fault>,
    ) -> Result<(), Failure> {
        let (maze, report) =
            source.map_or_else(|fault| (None, fault.into()), |source| format::read(stem, &source));
        self.conclude(name, maze.as_ref(), &report)
    }

    fn conclude(
        &mut self,
        name: &str,
        maze: Option<&Maze>,
        report: &Report,
    ) -> Result<(), Failure> {
        self.failed |= report.has_errors();
        print_report(report);
        if !self.json {
            return maze
                .filter(|_| !report.has_errors())
                .map_or(Ok(()), |maze| print_line(format!("{name}: {}", describe(maze))));
        }
        let mut line = json!({ "file": name, "ok": !report.has_errors() });
        if let Some(maze) = maze {
            line["rows"] = json!(maze.tiles.size().rows());
            line["cols"] = json!(maze.tiles.size().cols());
            line["keys"] = json!(maze.count(Tile::Key));
            line["gates"] = json!(maze.count(Tile::Gate));
            line["solvable"] = json!(
                (maze.solution != Solution::Unknown)
                    .then_some(maze.solution != Solution::Unsolvable)
            );
            line["steps"] = json!(maze.solution.steps());
        }
        line["faults"] = faults_as_json(report);
        print_line(line)
    }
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
