//! `bevy_northstar`'s hierarchical search beside gridkit's, with the length of its ways:
//! `cargo run --release --manifest-path gridkit/benches/northstar/Cargo.toml -- [DIR]`.
//!
//! Both move eight ways and cut no corners. The last line of output is JSON.

#[path = "../paths/maps.rs"]
mod maps;
#[allow(dead_code, reason = "only the eight-way search is needed here")]
#[path = "../paths/peers.rs"]
mod peers;
#[allow(dead_code, reason = "only the cold times are needed here")]
#[path = "../paths/race.rs"]
mod race;

use std::hint::black_box;

use bevy::math::UVec3;
use bevy_northstar::filter::NoCornerCuttingFlat;
use bevy_northstar::prelude::{Grid, GridSettingsBuilder, Nav, OrdinalNeighborhood, PathfindArgs};
use gridkit::Pos;
use gridkit::path::{JumpMap, PreparedMap, Searcher};

use maps::Course;

const KEYS: [&str; 5] =
    ["northstar_cold", "editable_cold", "prepared_cold", "northstar_length", "northstar_found"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let courses = maps::from_arguments()?;
    println!("{:<16} {}", "map", KEYS.map(|key| format!("{key:>17}")).concat());
    let mut logs = [0.0; KEYS.len()];
    for course in &courses {
        let figures = measure(course);
        println!(
            "{:<16} {}",
            course.name,
            figures.map(|figure| format!("{figure:>17.3}")).concat()
        );
        logs.iter_mut().zip(figures).for_each(|(log, figure)| *log += figure.ln());
    }
    let means = KEYS
        .iter()
        .zip(logs)
        .map(|(key, log)| format!("\"{key}\": {:.3}", (log / courses.len() as f64).exp()));
    println!("{{{}}}", means.collect::<Vec<_>>().join(", "));
    Ok(())
}

/// The `pathfinding` crate's time over that of each of the three; the length of Northstar's ways
/// over the shortest; and the share of the queries for which it finds a way.
fn measure(course: &Course) -> [f64; KEYS.len()] {
    let (size, open) = (course.open.size(), |pos| course.open[pos]);
    let cell = |pos: Pos| UVec3::new(pos.col.unsigned_abs(), pos.row.unsigned_abs(), 0);
    let settings = GridSettingsBuilder::new_2d(size.cols().into(), size.rows().into())
        .add_neighbor_filter(NoCornerCuttingFlat);
    let mut grid = Grid::<OrdinalNeighborhood>::new(&settings.build());
    course.open.find(false).for_each(|pos| grid.set_nav(cell(pos), Nav::Impassable));
    grid.build();
    let find =
        |start: Pos, goal: Pos| grid.pathfind(&mut PathfindArgs::new(cell(start), cell(goal)));

    let (mut walked, mut shortest, mut found) = (0.0, 0.0, 0.0);
    for &(start, goal, length) in &course.queries {
        let Some(path) = find(start, goal) else { continue };
        let before = std::iter::once(cell(start)).chain(path.path().iter().copied());
        walked += before
            .zip(path.path())
            .map(|(from, to)| from.as_dvec3().distance(to.as_dvec3()))
            .sum::<f64>();
        (shortest, found) = (shortest + length, found + 1.0);
    }

    let graph = peers::Graph::new(&course.open.map(|&open| open.into()));
    let (editable, prepared) = (JumpMap::new(size, open), PreparedMap::new(size, open));
    let [one, two] = &mut [(); 2].map(|()| Searcher::new());
    let ends = || course.queries.iter().map(|query| (query.0, query.1));
    let ([peer, northstar, editable, prepared], _) = race::race_cold_and_warm([
        &mut || ends().for_each(|(start, goal)| drop(black_box(graph.astar(start, goal)))),
        &mut || ends().for_each(|(start, goal)| drop(black_box(find(start, goal)))),
        &mut || ends().for_each(|(start, goal)| _ = black_box(one.find(&editable, start, goal))),
        &mut || ends().for_each(|(start, goal)| _ = black_box(two.find(&prepared, start, goal))),
    ]);
    [
        peer / northstar,
        peer / editable,
        peer / prepared,
        walked / shortest,
        found / course.queries.len() as f64,
    ]
}
