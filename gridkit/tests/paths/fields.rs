use gridkit::path::{DistanceField, FlowField, Regions};

use super::*;

proptest! {
    #[test]
    fn a_repaired_field_is_exact_and_flows_as_a_new_one(mut ground in any_ground()) {
        let (mut map, goals) = (ground.map(), ground.some_tiles());
        let most = [1, 200_000][ground.rng.below(2)];
        let priced: Vec<(Pos, Cost)> = goals.iter().map(|&goal| (goal, Cost(ground.rng.below(most) as u64))).collect();
        let mut field = FlowField::with_costs(&map, priced.iter().copied());
        for round in 0..12 {
            let expected = ground.spread(priced.iter().copied(), |pos, from| ground.step(from, pos));
            let fresh = FlowField::with_costs(&map, priced.iter().copied());
            for (pos, &cost) in expected.iter() {
                prop_assert_eq!((field.cost(pos), fresh.cost(pos)), (cost, cost), "{} in round {}", pos, round);
                prop_assert_eq!(field.distance(pos).map(u64::from), cost.map(|cost| cost.0 / Cost::STRAIGHT.0));
                prop_assert_eq!(field.next(&map, pos), fresh.next(&map, pos));
            }
            let start = ground.any_tile();
            let way: Vec<Pos> = field.path_from(&map, start).collect();
            let own_cost = |end: &Pos| priced.iter().filter(|goal| goal.0 == *end).map(|goal| goal.1).min().unwrap();
            prop_assert_eq!(way.last().map(|end| ground.cost_of(&way).unwrap() + own_cost(end)), expected[start]);

            let best = field.next(&map, start);
            prop_assert_eq!(field.next_best(&map, start, |_| true), best);
            let through = |to: Pos| Some(ground.step(start, to)? + expected[to].filter(|&cost| Some(cost) < expected[start])?);
            let others = ground.near(start).filter(|&to| best.is_some_and(|best| to != best));
            prop_assert_eq!(field.next_best(&map, start, |to| Some(to) != best).map(|to| through(to).unwrap()), others.filter_map(through).min());

            let mut changed = ground.edit_with(&mut map, 1 + round % 3);
            if round % 4 == 1 {
                ground.weights[goals[0]] = u8::from(!ground.is_open(goals[0]));
                changed.push(goals[0]);
            }
            for &pos in &changed { map.set(pos, ground.weights[pos]); }
            field.repair(&map, changed);
        }
    }

    #[test]
    fn a_distance_field_is_exact_and_lists_the_nearest_first(mut ground in grounds(&[Moves::Four], &[1])) {
        let sources = ground.some_tiles();
        let field = DistanceField::new(ground.size(), sources.iter().copied().chain([Pos::new(-1, 0)]), |pos| ground.weights[pos] > 0);

        let expected = ground.dijkstra(&sources);
        for (pos, &cost) in expected.iter() {
            prop_assert_eq!(field.get(pos).map(|steps| Cost::STRAIGHT * steps.into()), cost);
            prop_assert_eq!(field.path_from(pos).and_then(|way| ground.cost_of(&way)), cost);
        }
        prop_assert!(field.iter().is_sorted_by_key(|tile| tile.1));
        prop_assert_eq!(field.iter().count(), expected.iter().filter(|tile| tile.1.is_some()).count());
    }

    #[test]
    fn regions_are_what_can_be_reached_through_edits(mut ground in any_ground()) {
        let mut map = ground.map();
        for _ in 0..4 {
            let (home, regions) = (ground.any_tile(), Regions::of(&map));
            if ground.links.is_empty() && ground.moves != Moves::Six {
                prop_assert_eq!(&regions, &Regions::new(ground.size(), |pos| ground.is_open(pos)));
            }
            let (to_home, from_home) = (ground.dijkstra(&[home]), ground.spread([(home, Cost::ZERO)].into_iter(), |pos, to| ground.step(pos, to)));
            let is_mutual = |pos: &Pos| to_home[*pos].is_some() && from_home[*pos].is_some();
            for pos in ground.size().positions() {
                prop_assert_eq!(regions.get(pos).is_some() && regions.get(pos) == regions.get(home), is_mutual(&pos));
            }
            // With one-way links, each yes goes over the map.
            for _ in 0..if ground.links.is_empty() { 300 } else { 10 } {
                let pos = ground.any_tile();
                prop_assert_eq!(map.connects(home, pos), from_home[pos].is_some());
            }
            prop_assert_eq!(regions.get(home).map_or(0, |region| regions.areas()[region]), ground.size().positions().filter(is_mutual).count());
            ground.edit_with(&mut map, 30);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn chokepoints_are_the_tiles_whose_blocking_cuts_a_start_off(mut ground in any_ground().prop_filter("small", |ground| ground.size().area() < 300)) {
        let (starts, goals) = (ground.some_tiles(), ground.some_tiles());
        let served = |ground: &Ground| {
            let costs = ground.dijkstra(&goals);
            starts.iter().filter(|&&start| costs[start].is_some()).count()
        };
        let before = served(&ground);
        let cuts = ground.size().positions().filter(|&pos| {
            let mut blocked = ground.clone();
            blocked.weights[pos] = 0;
            served(&blocked) < before
        });
        prop_assert_eq!(ground.map().chokepoints(&starts, &goals), cuts.collect::<Vec<_>>());
    }
}
