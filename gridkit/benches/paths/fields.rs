//! Whole fields, and their repair.

use std::hint::black_box;

use gridkit::path::{FlowField, Map, Moves};
use gridkit::{Grid, Pos, Rng, Size};

use crate::Figure;
use crate::maps::Course;
use crate::peers::Graph;
use crate::race::{race, seconds};

/// Fields are made to the goal of every so many queries.
const EVERY: usize = 20;
const EDITS: usize = 40;

/// The ratios without weights, with them, and of a whole field to a repair.
pub fn measure(course: &Course) -> [Figure; 3] {
    let goals: Vec<Pos> = course.queries.iter().step_by(EVERY).map(|query| query.1).collect();
    let mut rng = Rng::new(1);
    let [(plain, whole), (weighted, _)] = [1, 4].map(|heaviest| {
        compare(&course.open.map(|&open| u8::from(open) * (1 + rng.below(heaviest) as u8)), &goals)
    });
    [
        ("field", plain),
        ("weighted_field", weighted),
        ("repair", whole / median_repair(course, &goals, &mut rng)),
    ]
}

/// One winding corridor of the heaviest tiles, where a queue holds a tile at a time.
pub fn snake() -> Figure {
    let is_open = |pos: Pos| pos.row % 2 == 0 || pos.col == if pos.row % 4 == 1 { 510 } else { 0 };
    let size = Size::new(511, 511).expect("a size within the limit");
    (
        "snake_field",
        compare(&Grid::from_fn(size, |pos| u8::from(is_open(pos)) * 255), &[Pos::new(0, 0)]).0,
    )
}

/// The ratio, and our seconds for one field.
fn compare(weights: &Grid<u8>, goals: &[Pos]) -> (f64, f64) {
    let (map, graph) =
        (Map::new(weights.size(), Moves::Four, |pos| weights[pos]), Graph::new(weights));
    for &goal in goals {
        let (ours, theirs) = (FlowField::new(&map, [goal]), graph.field(goal));
        assert!(weights.size().positions().all(|pos| pos == goal
            || ours.distance(pos) == theirs.get(&graph.id(pos)).map(|found| found.1)));
    }
    let [peer, ours] = race([
        &mut || goals.iter().for_each(|&goal| drop(black_box(graph.field(goal)))),
        &mut || goals.iter().for_each(|&goal| drop(black_box(FlowField::new(&map, [goal])))),
    ]);
    (peer / ours, ours / goals.len() as f64)
}

/// Blocks tiles that have a way, one at a time, and opens each again.
fn median_repair(course: &Course, goals: &[Pos], rng: &mut Rng) -> f64 {
    let (mut map, mut times) =
        (Map::new(course.open.size(), Moves::Four, |pos| course.open[pos]), Vec::new());
    for &goal in goals {
        let mut field = FlowField::new(&map, [goal]);
        let reached: Vec<Pos> =
            course.open.find(true).filter(|&pos| field.cost(pos).is_some()).collect();
        for edit in 0..EDITS {
            let pos = reached[rng.below(reached.len())];
            for open in [false, true] {
                times.push(seconds(|| {
                    map.set(pos, open);
                    field.repair(&map, [pos]);
                }));
                if edit % 10 == 0 {
                    let fresh = FlowField::new(&map, [goal]);
                    assert!(
                        course
                            .open
                            .size()
                            .positions()
                            .all(|pos| field.cost(pos) == fresh.cost(pos))
                    );
                }
            }
        }
    }
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
