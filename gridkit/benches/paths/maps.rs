//! The maps and the questions.

use std::path::Path;

use gridkit::path::{FlowField, Map, Moves, Regions};
use gridkit::text::{Source, has_extension};
use gridkit::{Grid, Pos, Rng, Size, generate, movingai};

const QUERIES: usize = 100;

pub struct Course {
    pub name: String,
    pub open: Grid<bool>,
    /// Each start and goal, with its length in tiles, shortest first.
    pub queries: Vec<(Pos, Pos, f64)>,
}

/// So many of them, spread evenly over their lengths.
fn spread(mut queries: Vec<(Pos, Pos, f64)>, count: usize) -> Vec<(Pos, Pos, f64)> {
    queries.sort_by(|one, other| one.2.total_cmp(&other.2));
    let count = count.min(queries.len());
    (0..count).map(|number| queries[(2 * number + 1) * queries.len() / (2 * count)]).collect()
}

/// The maps in the folder that the command line names, or else generated ones.
pub fn from_arguments() -> Result<Vec<Course>, Box<dyn std::error::Error>> {
    // Cargo adds `--bench`.
    let folder = std::env::args().skip(1).find(|arg| !arg.starts_with("--"));
    folder.map_or_else(|| Ok(generated()), |folder| read(folder.as_ref()))
}

fn read(folder: &Path) -> Result<Vec<Course>, Box<dyn std::error::Error>> {
    let entries = std::fs::read_dir(folder)
        .map_err(|error| format!("cannot read {}: {error}", folder.display()))?;
    let mut paths: Vec<_> = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| has_extension(path, "map"))
        .collect();
    paths.sort();
    if paths.is_empty() {
        return Err(format!("{} has no .map files", folder.display()).into());
    }
    let course = |path: &std::path::PathBuf| {
        let (open, scenario) =
            (movingai::read_map(&Source::read(path)?)?, path.with_added_extension("scen"));
        let queries = movingai::read_queries(&Source::read(&scenario)?, open.size())?;
        let queries = spread(
            queries.iter().map(|query| (query.start, query.goal, query.length)).collect(),
            QUERIES,
        );
        let map = Map::new(open.size(), Moves::Eight, |pos| open[pos]);
        if queries.is_empty() || !queries.iter().all(|query| map.connects(query.0, query.1)) {
            return Err(
                format!("{} needs queries, each of which has a way", scenario.display()).into()
            );
        }
        Ok(Course {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            open,
            queries,
        })
    };
    paths.iter().map(course).collect()
}

fn generated() -> Vec<Course> {
    ["cave", "coast", "rooms", "maze", "noise"]
        .into_iter()
        .map(|kind| generate(kind, 512, QUERIES))
        .collect()
}

pub fn generate(kind: &str, side: usize, queries: usize) -> Course {
    let (rng, square) =
        (&mut Rng::new(1), |side| Size::new(side, side).expect("a size within the limit"));
    let enlarged = |small: Grid<bool>, by: i32| {
        Grid::from_fn(square(side), |pos| small[Pos::new(pos.row / by, pos.col / by)])
    };
    let open = match kind {
        "cave" => generate::cave(square(side), rng),
        "coast" => enlarged(generate::cave(square(side / 4), rng), 4),
        "maze" => enlarged(generate::maze(square(side / 8), rng), 8),
        "rooms" => Grid::from_fn(square(side), |pos| {
            (pos.row % 32 != 0 && pos.col % 32 != 0) || rng.percent(5)
        }),
        _ => Grid::from_fn(square(side), |_| rng.percent(80)),
    };
    let (map, regions) = (
        Map::new(open.size(), Moves::Eight, |pos| open[pos]),
        Regions::new(open.size(), |pos| open[pos]),
    );
    let largest = regions.largest();
    let tiles: Vec<Pos> = open.find(true).filter(|&pos| regions.get(pos) == largest).collect();
    let mut all = Vec::new();
    for _ in 0..queries / 2 {
        let goal = tiles[rng.below(tiles.len())];
        let field = FlowField::new(&map, [goal]);
        all.extend(
            (0..8)
                .map(|_| tiles[rng.below(tiles.len())])
                .filter_map(|start| Some((start, goal, field.cost(start)?.tiles()))),
        );
    }
    Course { name: kind.to_owned(), open, queries: spread(all, queries) }
}
