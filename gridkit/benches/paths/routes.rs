//! One way at a time.

use std::hint::black_box;

use gridkit::path::{Cost, JumpMap, Map, Moves, PreparedMap, Searcher, Terrain};
use gridkit::{Pos, Rng};

use crate::maps::Course;
use crate::peers::{Cutting, Graph};
use crate::{race, race_cold_and_warm};

/// Times are seconds for one query, edit or preparation.
pub struct Figures {
    pub peer: f64,
    /// `pathfinding` over our three, and `grid_pathfinding` over the editable one; then
    /// `pathfinding` over the two jump searches with cold caches.
    pub ratios: [f64; 6],
    pub edit: f64,
    pub prepare: f64,
}

pub fn ask_all(course: &Course, terrain: &impl Terrain, searcher: &mut Searcher) {
    for &(start, goal, _) in &course.queries {
        black_box(searcher.find(terrain, start, goal).found().map(|way| way.steps));
    }
}

/// Walks each way, tile by tile.
pub fn check(course: &Course, terrain: &impl Terrain, searcher: &mut Searcher) -> Vec<Cost> {
    let check = |&(start, goal, length): &(Pos, Pos, f64)| {
        let way = searcher.find(terrain, start, goal).found().expect("each query has a way");
        let walked = way.steps.windows(2).fold(Cost(0), |cost, pair| {
            let (from, to) = (pair[0], pair[1]);
            assert!(from != to && from.row.abs_diff(to.row) <= 1 && from.col.abs_diff(to.col) <= 1);
            assert!(
                course.open[to]
                    && course.open[Pos::new(from.row, to.col)]
                    && course.open[Pos::new(to.row, from.col)]
            );
            cost + if from.manhattan(to) == 2 { Cost::DIAGONAL } else { Cost::STRAIGHT }
        });
        assert_eq!((way.steps[0], way.steps[way.steps.len() - 1], walked), (start, goal, way.cost));
        assert!(
            (walked.tiles() - length).abs() <= 0.0051 + 1e-6 * length,
            "{}: {start} to {goal}",
            course.name
        );
        walked
    };
    course.queries.iter().map(check).collect()
}

pub fn measure(course: &Course) -> Figures {
    let (size, open) = (course.open.size(), |pos| course.open[pos]);
    let (map, mut editable, prepared) = (
        Map::new(size, Moves::Eight, open),
        JumpMap::new(size, open),
        PreparedMap::new(size, open),
    );
    let (graph, cutting) =
        (Graph::new(&course.open.map(|&open| open.into())), Cutting::new(&course.open));

    let mut rng = Rng::new(1);
    let edits: Vec<Pos> = (0..10_000).filter_map(|_| size.pos(rng.below(size.area()))).collect();
    let [edit, prepare] = race([
        &mut || {
            for &pos in &edits {
                editable.set(pos, !open(pos));
                editable.set(pos, open(pos));
            }
        },
        &mut || drop(black_box(PreparedMap::new(size, open))),
    ]);

    let [one, two, three] = &mut [(); 3].map(|()| Searcher::new());
    let peers: Vec<Cost> = course
        .queries
        .iter()
        .filter_map(|query| Some(Cost(graph.astar(query.0, query.1)?.1.into())))
        .collect();
    assert!(
        [check(course, &map, one), check(course, &editable, two), check(course, &prepared, three)]
            .iter()
            .all(|costs| *costs == peers)
    );
    let (cold, [peer, astar, jumps, tables, cuts]) = race_cold_and_warm([
        &mut || {
            course.queries.iter().for_each(|query| drop(black_box(graph.astar(query.0, query.1))));
        },
        &mut || ask_all(course, &map, one),
        &mut || ask_all(course, &editable, two),
        &mut || ask_all(course, &prepared, three),
        &mut || {
            course.queries.iter().for_each(|query| drop(black_box(cutting.find(query.0, query.1))));
        },
    ]);
    Figures {
        peer: peer / course.queries.len() as f64,
        ratios: [
            peer / astar,
            peer / jumps,
            peer / tables,
            cuts / jumps,
            cold[0] / cold[2],
            cold[0] / cold[3],
        ],
        edit: edit / (2 * edits.len()) as f64,
        prepare,
    }
}
