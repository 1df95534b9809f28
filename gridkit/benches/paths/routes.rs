//! One way at a time.

use std::hint::black_box;

use gridkit::path::{Cost, JumpMap, Map, Moves, PreparedMap, Searcher, Terrain};
use gridkit::{Grid, Pos, Rng};

use crate::Figure;
use crate::cutting::Cutting;
use crate::maps::Course;
use crate::peers::Graph;
use crate::race::{race, race_cold_and_warm, seconds};

/// The side of a square of tiles that have one weight.
const PATCH: i32 = 16;
const UPDATES: usize = 250;

pub struct Figures {
    pub ratios: Vec<Figure>,
    pub times: Vec<Figure>,
}

impl Figures {
    pub fn append(&mut self, other: Self) {
        self.ratios.extend(other.ratios);
        self.times.extend(other.times);
    }
}

pub fn ask_all(course: &Course, terrain: &impl Terrain, searcher: &mut Searcher) {
    for &(start, goal, _) in &course.queries {
        black_box(searcher.find(terrain, start, goal).found().map(|way| way.steps));
    }
}

fn ask_peer<T>(course: &Course, find: impl Fn(Pos, Pos) -> T) {
    course.queries.iter().for_each(|query| drop(black_box(find(query.0, query.1))));
}

fn peer_costs(
    course: &Course,
    unit: u64,
    find: impl Fn(Pos, Pos) -> Option<(Vec<u32>, u32)>,
) -> Vec<Cost> {
    course
        .queries
        .iter()
        .filter_map(|query| Some(Cost(unit) * find(query.0, query.1)?.1.into()))
        .collect()
}

/// Walks each way, tile by tile.
pub fn check(course: &Course, terrain: &impl Terrain, searcher: &mut Searcher) -> Vec<Cost> {
    let check = |&(start, goal, _): &(Pos, Pos, f64)| {
        let way = searcher.find(terrain, start, goal).found().expect("each query has a way");
        let step = |pair: &[Pos]| {
            let (from, to) = (pair[0], pair[1]);
            let corners = [to, Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
            assert!(
                terrain.map().moves().steps_between(from, to) == 1
                    && corners.iter().all(|&pos| course.open[pos])
            );
            let length = if from.manhattan(to) == 2 { Cost::DIAGONAL } else { Cost::STRAIGHT };
            length * terrain.map().weight(to).into()
        };
        assert_eq!(
            (*way.start(), *way.end(), way.windows(2).map(step).sum()),
            (start, goal, way.cost)
        );
        way.cost
    };
    course.queries.iter().map(check).collect()
}

pub fn eight_way(course: &Course) -> Figures {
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
    let (mut updated, mut searcher, here) =
        (editable.clone(), Searcher::new(), course.queries[0].0);
    let [edit, update] = race([
        &mut || {
            for &pos in &edits {
                editable.set(pos, !open(pos));
                editable.set(pos, open(pos));
            }
        },
        // A search for no steps at all still brings the map's graph up to date.
        &mut || {
            for (pos, open) in
                edits[..UPDATES].iter().flat_map(|&pos| [(pos, !open(pos)), (pos, open(pos))])
            {
                updated.set(pos, open);
                black_box(searcher.find(&updated, here, here).found());
            }
        },
    ]);
    let prepare = seconds(|| drop(black_box(PreparedMap::new(size, open))));

    let [one, two, three] = &mut [(); 3].map(|()| Searcher::new());
    let peers = peer_costs(course, 1, |start, goal| graph.astar(start, goal));
    for costs in
        [check(course, &map, one), check(course, &updated, two), check(course, &prepared, three)]
    {
        assert_eq!(costs, peers, "{}", course.name);
    }
    for (cost, &(start, goal, length)) in peers.iter().zip(&course.queries) {
        assert!(
            (cost.tiles() - length).abs() <= 0.0051 + 1e-6 * length,
            "{}: {start} to {goal}",
            course.name
        );
    }
    let (cold, [peer, astar, jumps, tables, cuts]) = race_cold_and_warm([
        &mut || ask_peer(course, |start, goal| graph.astar(start, goal)),
        &mut || ask_all(course, &map, one),
        &mut || ask_all(course, &updated, two),
        &mut || ask_all(course, &prepared, three),
        &mut || ask_peer(course, |start, goal| cutting.find(start, goal)),
    ]);
    Figures {
        ratios: vec![
            ("astar", peer / astar),
            ("editable", peer / jumps),
            ("editable_cold", cold[0] / cold[2]),
            ("prepared", peer / tables),
            ("prepared_cold", cold[0] / cold[3]),
            ("editable_over_grid_pathfinding", cuts / jumps),
        ],
        times: vec![
            ("edit_ns", edit * 1e9 / (2 * edits.len()) as f64),
            ("update_us", update * 1e6 / (2 * UPDATES) as f64),
            ("prepare_ms", prepare * 1e3),
        ],
    }
}

/// Weights 1 to 4, in square patches.
pub fn patches(open: &Grid<bool>) -> Grid<u8> {
    let mut rng = Rng::new(1);
    let of_patch = open.map(|_| 1 + rng.below(4) as u8);
    Grid::from_fn(open.size(), |pos| {
        u8::from(open[pos]) * of_patch[Pos::new(pos.row / PATCH, pos.col / PATCH)]
    })
}

pub fn weighted(course: &Course) -> Figures {
    let weights = patches(&course.open);
    let prepare = || PreparedMap::from(Map::new(weights.size(), Moves::Eight, |pos| weights[pos]));
    let (prepared, graph, mut searcher) = (prepare(), Graph::new(&weights), Searcher::new());
    let find = |start, goal| graph.weighted_astar(start, goal);
    assert_eq!(
        check(course, &prepared, &mut searcher),
        peer_costs(course, 1, find),
        "{}",
        course.name
    );
    let (cold, [peer, ours]) = race_cold_and_warm([&mut || ask_peer(course, find), &mut || {
        ask_all(course, &prepared, &mut searcher);
    }]);
    Figures {
        ratios: vec![("weighted", peer / ours), ("weighted_cold", cold[0] / cold[1])],
        times: vec![("weighted_prepare_ms", seconds(|| drop(black_box(prepare()))) * 1e3)],
    }
}

pub fn four_way(course: &Course) -> Figures {
    let map = JumpMap::four_way(course.open.size(), |pos| course.open[pos]);
    let (graph, mut searcher) =
        (Graph::new(&course.open.map(|&open| open.into())), Searcher::new());
    let find = |start, goal| graph.four_way_astar(start, goal);
    assert_eq!(
        check(course, &map, &mut searcher),
        peer_costs(course, Cost::STRAIGHT.0, find),
        "{}",
        course.name
    );
    let (cold, [peer, ours]) = race_cold_and_warm([&mut || ask_peer(course, find), &mut || {
        ask_all(course, &map, &mut searcher);
    }]);
    Figures {
        ratios: vec![("four_way", peer / ours), ("four_way_cold", cold[0] / cold[1])],
        times: vec![],
    }
}
