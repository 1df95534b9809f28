//! Memory, and how times grow with the map.

use std::alloc::System;
use std::hint::black_box;

use gridkit::path::{FlowField, JumpMap, Map, Moves, PreparedMap, Searcher};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

use crate::Figure;
use crate::maps::{self, Course};
use crate::race::race;
use crate::routes::{ask_all, check};

/// It passes every call on as it is, `realloc` too, so the peers lose nothing by it.
#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const QUERIES: usize = 20;

/// The bytes that stay allocated for what `make` returns, and that thing.
fn weigh<T>(make: impl FnOnce() -> T) -> (f64, T) {
    let region = Region::new(ALLOCATOR);
    let thing = make();
    let change = region.change();
    (change.bytes_allocated as f64 - change.bytes_deallocated as f64, thing)
}

/// For each row of the table, milliseconds and bytes a tile.
fn measure(course: &Course) -> [(f64, Option<f64>); 5] {
    let (size, open) = (course.open.size(), |pos| course.open[pos]);
    let ((map_bytes, map), four) =
        (weigh(|| Map::new(size, Moves::Eight, open)), Map::new(size, Moves::Four, open));
    let ((jump_bytes, editable), (prepared_bytes, prepared)) =
        (weigh(|| JumpMap::new(size, open)), weigh(|| PreparedMap::new(size, open)));
    let field = || FlowField::new(&four, [course.queries[0].1]);
    let [one, two, three] = &mut [(); 3].map(|()| Searcher::new());
    assert_eq!(
        [check(course, &editable, two), check(course, &prepared, three)],
        [(); 2].map(|()| check(course, &map, one))
    );
    let [astar, jumps, tables, flood, prepare] = race([
        &mut || ask_all(course, &map, one),
        &mut || ask_all(course, &editable, two),
        &mut || ask_all(course, &prepared, three),
        &mut || drop(black_box(field())),
        &mut || drop(black_box(PreparedMap::new(size, open))),
    ]);
    let (each, a_tile) = (1e3 / QUERIES as f64, |bytes: f64| Some(bytes / size.area() as f64));
    [
        (astar * each, a_tile(map_bytes)),
        (jumps * each, a_tile(jump_bytes)),
        (tables * each, a_tile(prepared_bytes)),
        (flood * 1e3, a_tile(weigh(field).0)),
        (prepare * 1e3, None),
    ]
}

pub fn report() -> [Figure; 2] {
    let [small, large] = [512, 2048].map(|side| measure(&maps::generate("coast", side, QUERIES)));
    println!("\nOn a generated cave, with 16 times the tiles:");
    println!(
        "{:<20} {:>10} {:>10} {:>7} {:>13}",
        "", "512² ms", "2048² ms", "growth", "bytes a tile"
    );
    for ((name, (small, bytes)), (large, _)) in
        ["Map query", "JumpMap query", "PreparedMap query", "FlowField", "PreparedMap::new"]
            .into_iter()
            .zip(small)
            .zip(large)
    {
        println!(
            "{name:<20} {small:>10.3} {large:>10.3} {:>7.1} {:>13}",
            large / small,
            bytes.map_or(String::new(), |bytes| format!("{bytes:.1}"))
        );
    }
    println!();
    [
        ("prepared_bytes_per_tile", small[2].1.unwrap_or_default()),
        ("prepared_growth", large[2].0 / small[2].0),
    ]
}
