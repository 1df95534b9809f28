use gridkit::path::{DistanceField, FlowField, Regions};

use super::*;

proptest! {
    #[test]
    fn a_repaired_field_is_exact_and_flows_as_a_new_one(mut ground in any_ground()) {
        let (mut map, goals) = (ground.map(), ground.some_tiles());
        let mut field = FlowField::new(&map, goals.iter().copied());
        for round in 0..12 {
            let (expected, fresh) = (ground.dijkstra(&goals), FlowField::new(&map, goals.iter().copied()));
            for (pos, &cost) in expected.iter() {
                prop_assert_eq!((field.cost(pos), fresh.cost(pos)), (cost, cost), "{} in round {}", pos, round);
                prop_assert_eq!(field.distance(pos).map(u64::from), cost.map(|cost| cost.0 / Cost::STRAIGHT.0));
                prop_assert_eq!(field.next(&map, pos), fresh.next(&map, pos));
            }
            let start = ground.any_tile();
            let way: Vec<Pos> = field.path_from(&map, start).collect();
            prop_assert_eq!(way.last().map(|end| (goals.contains(end), ground.cost_of(&way))), expected[start].map(|cost| (true, Some(cost))));

            let mut changed: Vec<Pos> = (0..=round % 3).map(|_| ground.edit().0).collect();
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
        for &source in &sources { ground.weights[source] = 1; }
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
            let (home, regions) = (ground.any_tile(), Regions::new(ground.size(), |pos| ground.is_open(pos)));
            let reached = ground.dijkstra(&[home]).map(Option::is_some);
            for (pos, &is_reached) in reached.iter() {
                prop_assert_eq!(map.connects(home, pos), is_reached);
                prop_assert_eq!(regions.get(pos).is_some() && regions.get(pos) == regions.get(home), is_reached);
            }
            prop_assert_eq!(regions.get(home).map_or(0, |region| regions.areas()[region]), reached.find(true).count());
            for _ in 0..30 {
                let (pos, weight) = ground.edit();
                map.set(pos, weight);
            }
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
