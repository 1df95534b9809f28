use gridkit::path::{Goal, Outcome, Searcher};

use super::*;

/// A unit of some size among others, with none of the library's own bookkeeping.
struct Unit {
    size: u8,
    /// The ground as its top left tile finds it.
    ground: Ground,
    occupied: Grid<bool>,
    extra: Grid<Cost>,
}

fn under(pos: Pos, size: u8) -> impl Iterator<Item = Pos> {
    Size::new(size.into(), size.into()).unwrap().positions().map(move |offset| pos + offset)
}

fn for_size(ground: &Ground, size: u8) -> Ground {
    let weight = |pos: Pos| {
        under(pos, size)
            .try_fold(0, |most, pos| ground.is_open(pos).then(|| ground.weights[pos].max(most)))
    };
    Ground {
        weights: Grid::from_fn(ground.size(), |pos| weight(pos).unwrap_or(0)),
        ..ground.clone()
    }
}

impl Unit {
    fn on(ground: &mut Ground) -> Self {
        let size = [1, 1, 2, 3][ground.rng.below(4)];
        let (crowd, dearest) = ([0, 3, 25][ground.rng.below(3)], [1, 40_000][ground.rng.below(2)]);
        let occupied = Grid::from_fn(ground.size(), |_| ground.rng.percent(crowd));
        let extra = Grid::from_fn(ground.size(), |_| Cost(ground.rng.below(dearest) as u64));
        Self { size, ground: for_size(ground, size), occupied, extra }
    }

    fn step(&self, from: Pos, to: Pos) -> Option<Cost> {
        let step = self
            .ground
            .step(from, to)
            .filter(|_| under(to, self.size).all(|pos| !self.occupied[pos]))?;
        Some(step + under(to, self.size).map(|pos| self.extra[pos]).max()?)
    }

    fn cost_of(&self, way: &[Pos]) -> Cost {
        way.windows(2).map(|pair| self.step(pair[0], pair[1]).unwrap()).sum()
    }

    fn costs_from(&self, starts: &[Pos]) -> Grid<Option<Cost>> {
        self.ground
            .spread(starts.iter().map(|&start| (start, Cost::ZERO)), |pos, to| self.step(pos, to))
    }

    fn distance(&self, one: Pos, other: Pos) -> u64 {
        if self.ground.moves == Moves::Six {
            u64::from(gridkit::hex::distance(one, other)).pow(2)
        } else {
            one.distance_squared(other)
        }
    }
}

macro_rules! query {
    ($searcher:expr, $map:expr, $unit:expr) => {
        $searcher
            .query(&$map)
            .size($unit.size)
            .occupied(|pos| $unit.occupied[pos])
            .extra_cost(|pos| $unit.extra[pos])
    };
}

proptest! {
    #[test]
    fn the_cheapest_of_any_goals_is_found_for_any_unit(mut ground in any_ground()) {
        let (map, mut searcher) = (ground.map(), Searcher::new());
        for _ in 0..4 {
            let (unit, starts) = (Unit::on(&mut ground), ground.some_tiles());
            let wishes: Vec<_> = ground.some_tiles().into_iter().map(|pos| (pos, ground.rng.below(9), Cost(ground.rng.below(90_000) as u64))).collect();
            let goal = |&(pos, kind, cost): &(Pos, usize, Cost)| match kind {
                7 => Goal::at(pos),
                8 => Goal::beside(pos),
                radius => Goal::within(pos, radius.try_into().unwrap()),
            }.with_cost(cost);
            let own_cost = |end: Pos| wishes.iter().filter(|&&(pos, kind, _)| match kind {
                7 => end == pos,
                8 => under(end, unit.size).any(|tile| unit.ground.moves.steps_between(tile, pos) <= 1),
                radius => under(end, unit.size).any(|tile| unit.distance(tile, pos) <= (radius * radius) as u64),
            }).map(|wish| wish.2).min();
            let expected = unit.costs_from(&starts).iter().filter_map(|(pos, &cost)| Some(cost? + own_cost(pos)?)).min();

            let goals: Vec<Goal> = wishes.iter().map(goal).collect();
            searcher.set_budget(None);
            let found = query!(searcher, map, unit).find_any(&starts, &goals).found();
            prop_assert_eq!(found.map(|way| way.cost), expected);
            prop_assert!(found.is_none_or(|way| starts.contains(way.start()) && unit.cost_of(&way) + own_cost(*way.end()).unwrap() == way.cost));
            searcher.set_budget(Some(ground.rng.below(30)));
            match query!(searcher, map, unit).find_any(&starts, &goals) {
                Outcome::OutOfBudget(way) => prop_assert!(starts.contains(way.start()) && unit.cost_of(&way) == way.cost),
                outcome => prop_assert_eq!(outcome.found().map(|way| way.cost), expected),
            }
        }
    }

    #[test]
    fn the_nearest_tile_that_can_be_reached_is_found(mut ground in any_ground()) {
        let (mut map, mut searcher) = (ground.map(), Searcher::new());
        for round in 0..4 {
            let (mut unit, start) = (Unit::on(&mut ground), ground.any_tile());
            let goal = if round == 3 { ground.any_tile() * -3 + (9, 70) } else { ground.any_tile() };
            let found = if round == 0 {
                unit = Unit { size: 1, ground: ground.clone(), occupied: unit.occupied.map(|_| false), extra: unit.extra.map(|_| Cost::ZERO) };
                searcher.find_nearest(&map, start, goal).found()
            } else {
                query!(searcher, map, unit).find_nearest(start, goal).found()
            };
            let expected = unit.costs_from(&[start]).iter().filter_map(|(pos, &cost)| Some((unit.distance(pos, goal), cost?))).min();
            prop_assert_eq!(found.map(|way| (unit.distance(*way.end(), goal), way.cost)), expected);
            prop_assert!(found.is_none_or(|way| *way.start() == start && unit.cost_of(&way) == way.cost));
            ground.edit_with(&mut map, 20);
        }
    }

    #[test]
    fn a_range_has_exactly_the_tiles_within_its_budget(mut ground in any_ground()) {
        let (map, mut searcher) = (ground.map(), Searcher::new());
        searcher.set_budget(Some(1));
        for steps in [0, 3, 12, 900] {
            let (unit, start, budget) = (Unit::on(&mut ground), ground.any_tile(), Cost::steps(steps));
            let expected = unit.costs_from(&[start]).map(|cost| cost.filter(|&cost| cost <= budget));
            let range = query!(searcher, map, unit).range(start, budget);
            prop_assert!(range.iter().eq(expected.iter().filter_map(|(pos, &cost)| Some((pos, cost?)))));
            let end = ground.any_tile();
            prop_assert_eq!(range.way_to(end).map(|way| (way[0], way[way.len() - 1], unit.cost_of(&way))), expected[end].map(|cost| (start, end, cost)));
        }
    }

    #[test]
    fn clearances_follow_edits(mut ground in any_ground()) {
        let mut map = ground.map();
        for size in [2, 3, 2, 5] {
            prop_assert_eq!(map.for_size(size), for_size(&ground, size).map());
            ground.edit_with(&mut map, 10);
        }
    }
}

#[test]
fn units_larger_than_the_clearances_fit_exactly() {
    let (size, mut rng) = (Size::new(50, 60).unwrap(), Rng::new(1));
    let mut map = Map::new(size, Moves::Eight, |_| true);
    for _ in 0..4 {
        for side in [15, 16, 17, 33, 50, 255] {
            assert!(
                size.positions()
                    .all(|pos| map.fits(pos, side) == under(pos, side).all(|pos| map.is_open(pos)))
            );
        }
        map.set(size.pos(rng.below(size.area())).unwrap(), false);
    }
}

#[test]
fn a_range_and_a_blocked_goal_take_no_more_work_on_a_large_map() {
    let work = |side: usize| {
        let (centre, mut searcher) = (Pos::new(20, 20), Searcher::new());
        let map =
            Map::new(Size::new(side, side).unwrap(), Moves::Eight, |pos| pos != Pos::new(20, 25));
        let tiles = searcher.range(&map, centre, Cost::steps(5)).iter().len();
        assert_eq!(searcher.work(), tiles);
        assert_eq!(
            searcher.find_nearest(&map, centre, Pos::new(20, 25)).found().unwrap().cost,
            Cost::steps(4)
        );
        (tiles, searcher.work())
    };
    assert_eq!(work(40), work(1000));
}
