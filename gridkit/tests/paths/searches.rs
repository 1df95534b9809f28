use gridkit::path::{JumpMap, Outcome, PreparedMap, Searcher, StateSearch, Terrain, astar};

use super::*;

/// Asks for the way to one goal from some starts, with and without a budget.
fn check(ground: &mut Ground, terrain: &impl Terrain, searcher: &mut Searcher) {
    let goal = ground.any_tile();
    let expected = ground.dijkstra(&[goal]);
    for _ in 0..12 {
        let start = ground.any_tile();
        searcher.set_budget(None);
        let found =
            searcher.find(terrain, start, goal).found().map(|way| (way.steps.to_vec(), way.cost));
        assert_eq!(found.as_ref().map(|way| way.1), expected[start], "{start} to {goal}");
        if let Some((steps, cost)) = &found {
            assert_eq!(
                (steps[0], steps[steps.len() - 1], ground.cost_of(steps)),
                (start, goal, Some(*cost))
            );
        }

        searcher.set_budget(Some(ground.rng.below(40)));
        match searcher.find(terrain, start, goal) {
            Outcome::Found(way) => assert_eq!(Some((way.steps.to_vec(), way.cost)), found),
            Outcome::OutOfBudget(way) => {
                assert_eq!((way.steps[0], ground.cost_of(way.steps)), (start, Some(way.cost)));
                assert!(
                    found.is_some() || !ground.links.is_empty(),
                    "the search before has taught the map its regions"
                );
            }
            Outcome::NoPath => assert_eq!(found, None),
        }
    }
    searcher.set_budget(None);
    for outside in [Pos::new(-1, 0), Pos::new(i32::MAX, i32::MIN)] {
        assert_eq!(searcher.find(terrain, outside, goal), Outcome::NoPath);
        assert_eq!(searcher.find(terrain, goal, outside), Outcome::NoPath);
    }
    assert_eq!(searcher.find(terrain, goal, goal).found().is_some(), ground.is_open(goal));
}

proptest! {
    #[test]
    fn astar_is_exact_through_edits(mut ground in any_ground()) {
        let (mut map, mut searcher) = (ground.map(), Searcher::new());
        for _ in 0..3 {
            check(&mut ground, &map, &mut searcher);
            ground.edit_with(&mut map, 20);
        }
    }

    #[test]
    fn jump_point_search_is_exact_through_edits_and_gives_the_tiles_of_a_new_map(mut ground in grounds(&[Moves::Four, Moves::Eight], &[1])) {
        let new = |ground: &Ground| {
            let open = |pos| ground.is_open(pos);
            if ground.moves == Moves::Four { JumpMap::four_way(ground.size(), open) } else { JumpMap::new(ground.size(), open) }
        };
        let (mut map, mut searcher) = (new(&ground), Searcher::new());
        for edits in [1, 2, 5, 14, 14, 60, 0] {
            check(&mut ground, &map, &mut searcher);
            let fresh = new(&ground);
            for _ in 0..12 {
                let (start, goal) = (ground.any_tile(), ground.any_tile());
                prop_assert_eq!(searcher.find(&map, start, goal).found().map(|way| way.to_vec()), Searcher::new().find(&fresh, start, goal).found().map(|way| way.to_vec()));
            }
            for _ in 0..edits {
                let (pos, weight) = ground.edit();
                map.set(pos, weight > 0);
            }
        }
    }

    #[test]
    fn a_hierarchy_is_exact(mut ground in grounds(&[Moves::Four, Moves::Eight], &[1])) {
        let (map, mut searcher) = (PreparedMap::from(ground.map()), Searcher::new());
        (0..6).for_each(|_| check(&mut ground, &map, &mut searcher));
    }

    #[test]
    fn any_prepared_map_is_exact(mut ground in any_ground()) {
        let (map, mut searcher) = (PreparedMap::from(ground.map()), Searcher::new());
        (0..2).for_each(|_| check(&mut ground, &map, &mut searcher));
    }

    #[test]
    fn a_map_lists_its_steps_and_comes_back_from_a_save(ground in any_ground()) {
        let map = ground.map();
        for pos in ground.size().positions().chain([Pos::new(-1, -1), Pos::new(9999, 0)]) {
            let expected: BTreeMap<Pos, Cost> = ground.near(pos).filter_map(|to| Some((to, ground.step(pos, to)?))).collect();
            prop_assert_eq!((map.steps(pos).count(), map.steps(pos).collect()), (expected.len(), expected));
        }
        prop_assert_eq!(ron::from_str::<Map>(&ron::to_string(&map).unwrap()).unwrap(), map);
    }

    #[test]
    fn the_best_of_several_starts_and_goals_is_found(mut ground in any_ground()) {
        let (mut starts, mut goals) = (ground.some_tiles(), ground.some_tiles());
        let costs = ground.dijkstra(&goals);
        let expected = starts.iter().filter_map(|&start| costs[start]).min();
        starts.push(Pos::new(-1, i32::MAX));
        goals.push(Pos::new(i32::MIN, 0));
        let mut searcher = Searcher::new();
        let found = searcher.find_any(&ground.map(), &starts, &goals).found();
        prop_assert_eq!(found.as_ref().map(|way| way.cost), expected);
        if let Some(way) = found {
            prop_assert!(starts.contains(&way.steps[0]) && goals.contains(&way.steps[way.steps.len() - 1]));
            prop_assert_eq!(ground.cost_of(way.steps), expected);
        }
    }

    #[test]
    fn a_search_over_states_is_exact_with_any_estimate_that_is_not_too_high(mut ground in any_ground()) {
        let (start, goal) = (ground.any_tile(), ground.any_tile());
        let (costs, mut rng) = (ground.dijkstra(&[goal]), ground.rng.clone());
        let estimates = costs.map(|cost| cost.map_or(0, |cost| cost.0 * rng.below(101) as u64 / 100));
        let mut search = StateSearch::new();
        let found = search
            .find(
                Some(start).filter(|&start| ground.is_open(start)),
                |&pos, link| ground.near(pos).filter_map(|next| Some((next, ground.step(pos, next)?))).for_each(|(next, cost)| link(next, cost)),
                |&pos| Cost(estimates[pos]),
                |&pos| pos == goal,
            )
            .found();
        prop_assert_eq!(found.map(|way| (way.cost, ground.cost_of(way.steps))), costs[start].map(|cost| (cost, Some(cost))));
    }

    #[test]
    fn the_one_question_astar_is_exact(mut ground in grounds(&[Moves::Four], &[1])) {
        let (start, goal) = (ground.any_tile(), ground.any_tile());
        let way = astar(ground.size(), start, goal, |pos| ground.is_open(pos));
        prop_assert_eq!(way.map(|way| ground.cost_of(&way).unwrap()), ground.dijkstra(&[goal])[start]);
    }
}

#[test]
fn a_goal_that_is_cut_off_is_refused_without_a_search() {
    let size = Size::new(40, 40).unwrap();
    let (mut map, mut searcher) = (JumpMap::new(size, |pos| pos.col != 20), Searcher::new());
    let (start, goal, door) = (Pos::new(0, 0), Pos::new(0, 39), Pos::new(30, 20));
    let mut ask = |map: &JumpMap| {
        (searcher.find(map, start, goal).found().is_some(), searcher.reached().count() > 0)
    };
    assert_eq!(ask(&map), (false, false));
    map.set(door, true);
    assert_eq!(ask(&map), (true, true));
    map.set(door, false);
    assert_eq!([ask(&map), ask(&map)], [(false, true), (false, false)]);
}

#[test]
fn a_budget_leads_towards_the_goal_and_endless_states_stop_at_one() {
    let (map, mut searcher) =
        (Map::new(Size::new(50, 50).unwrap(), Moves::Eight, |_| true), Searcher::new());
    searcher.set_budget(Some(20));
    let Outcome::OutOfBudget(way) = searcher.find(&map, Pos::new(0, 0), Pos::new(49, 49)) else {
        panic!()
    };
    assert_eq!(way.steps.last(), Some(&Pos::new(20, 20)));

    let mut search = StateSearch::new();
    search.set_budget(Some(20));
    let outcome =
        search.find([0_u64], |&count, link| link(count + 1, 1), |&count| 1000 - count, |_| false);
    assert!(matches!(outcome, Outcome::OutOfBudget(way) if way.cost == Cost(20)));
}

fn cave() -> (Grid<bool>, Vec<Pos>) {
    let cave = gridkit::generate::cave(Size::new(90, 120).unwrap(), &mut Rng::new(3));
    let mut tiles: Vec<Pos> = cave.find(true).collect();
    Rng::new(4).shuffle(&mut tiles);
    (cave, tiles)
}

#[test]
fn a_searcher_allocates_nothing_after_its_first_question() {
    let (cave, tiles) = cave();
    let map = Map::new(cave.size(), Moves::Eight, |pos| {
        u8::from(cave[pos]) * if pos.row % 7 == 0 { 200 } else { 1 }
    });
    let (jumps, prepared) = (
        JumpMap::new(cave.size(), |pos| cave[pos]),
        PreparedMap::new(cave.size(), |pos| cave[pos]),
    );
    let mut walled = map.clone();
    let mut searcher = Searcher::new();
    assert!(searcher.find(&map, tiles[0], tiles[0]).found().is_some());
    let counted = allocation_counter::measure(|| {
        for ends in tiles.chunks_exact(3).take(300) {
            assert!(searcher.find(&map, ends[0], ends[1]).found().is_some());
            assert!(searcher.find(&prepared, ends[0], ends[1]).found().is_some());
            assert!(searcher.find_any(&prepared, &ends[..1], &ends[1..]).found().is_some());
            assert!(searcher.find(&jumps, ends[0], ends[1]).found().is_some());
            assert!(searcher.range(&map, ends[0], Cost::steps(9)).contains(ends[0]));
            ends[2].neighbours().into_iter().for_each(|pos| walled.set(pos, false));
            assert_eq!(searcher.find(&walled, ends[0], ends[2]), Outcome::NoPath);
        }
    });
    assert_eq!(counted.count_total, 0);
}

/// The marks count 8,191 searches, and then start again.
#[test]
fn a_searcher_gives_the_same_tiles_whatever_it_was_asked_before() {
    let (cave, tiles) = cave();
    let (map, small) = (
        JumpMap::new(cave.size(), |pos| cave[pos]),
        Map::new(Size::new(2, 2).unwrap(), Moves::Four, |_| true),
    );
    let mut worn = Searcher::new();
    for round in 0..20_000 {
        if round % 8191 < 3 || round % 8191 > 8188 {
            assert_eq!(
                worn.find(&map, tiles[0], tiles[1]),
                Searcher::new().find(&map, tiles[0], tiles[1])
            );
        } else {
            assert_eq!(
                worn.find(&small, Pos::new(0, 0), Pos::new(1, 1)).found().unwrap().steps[1],
                Pos::new(1, 0)
            );
        }
    }
}

/// Its one way is over 2^32 parts of a step long, and beyond what a landmark's cost can hold.
#[test]
fn a_very_long_way_overflows_nothing() {
    let size = Size::new(161, 4096).unwrap();
    let open = |pos: Pos| pos.row % 2 == 0 || pos.col == if pos.row % 4 == 1 { 4095 } else { 0 };
    let (start, goal, mut searcher) = (Pos::new(0, 0), Pos::new(160, 4095), Searcher::new());
    let cost = Cost::STRAIGHT * (81 * 4095 + 160);
    assert_eq!(
        searcher.find(&PreparedMap::new(size, open), start, goal).found().unwrap().cost,
        cost
    );
    assert_eq!(searcher.find(&JumpMap::new(size, open), goal, start).found().unwrap().cost, cost);
    for moves in [Moves::Four, Moves::Eight] {
        let map = Map::new(size, moves, |pos| u8::from(open(pos)) * 255);
        assert_eq!(searcher.find(&map, start, goal).found().unwrap().cost, cost * 255);
        assert_eq!(gridkit::path::FlowField::new(&map, [goal]).cost(start), Some(cost * 255));
    }
}

/// Noise leaves a core that is not contracted, and so many jump points that they are prefetched.
#[test]
fn large_maps_of_noise_caves_and_mazes_are_searched_exactly() {
    let (size, mut rng) = (Size::new(250, 300).unwrap(), Rng::new(1));
    let cave = gridkit::generate::cave(Size::new(63, 75).unwrap(), &mut rng);
    let maps = [
        Grid::from_fn(size, |_| rng.percent(88)),
        Grid::from_fn(size, |pos| cave[Pos::new(pos.row / 4, pos.col / 4)]),
        gridkit::generate::maze(size, &mut rng),
    ];
    for (open, moves) in maps.iter().zip([Moves::Eight, Moves::Eight, Moves::Four]) {
        let weights = open.map(|&open| open.into());
        let mut ground =
            Ground { weights, moves, heaviest: 1, links: BTreeMap::new(), rng: rng.clone() };
        let (prepared, jumps) =
            (PreparedMap::from(ground.map()), JumpMap::new(size, |pos| open[pos]));
        for _ in 0..6 {
            check(&mut ground, &prepared, &mut Searcher::new());
            if moves == Moves::Eight {
                check(&mut ground, &jumps, &mut Searcher::new());
            }
        }
    }
}

#[test]
fn least_costs_has_a_way_however_dear() {
    let dear = u64::from(u32::MAX);
    let costs = gridkit::path::least_costs(5, [(0, dear)], |state, link| {
        link((state + 1) % 4, [dear, u64::MAX][state.min(1)]);
    });
    assert_eq!(costs.get(1), Some(Cost(2 * dear)));
    assert!(costs.iter().map(|cost| cost.is_some()).eq([true, true, true, true, false]));
}
