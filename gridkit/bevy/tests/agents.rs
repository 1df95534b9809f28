//! Agents in an app with no window. Every frame checks that none overlap or stand in a wall.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use gridkit::path::{Cost, Map, Moves};
use gridkit::{Grid, Legend, Pos, Rng, Size, generate};
use gridkit_bevy::{
    Agent, AgentPlugin, Arrived, Destination, NavMap, Path, SearchBudget, TileLayout,
};

const FRAMES_A_SECOND: u32 = 20;

#[derive(Resource, Default)]
struct Arrivals(Vec<Arrived>);

struct Scene(App);

impl Scene {
    fn new(map: Map) -> Self {
        let layout = if map.moves() == Moves::Six { TileLayout::hexagons(1.0) } else { default() };
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AgentPlugin::default()))
            .insert_resource(TimeUpdateStrategy::ManualDuration(
                Duration::from_secs(1) / FRAMES_A_SECOND,
            ))
            .insert_resource(NavMap::with_layout(map, layout))
            .init_resource::<Arrivals>()
            .add_observer(|arrived: On<Arrived>, mut all: ResMut<Arrivals>| all.0.push(*arrived));
        app.update();
        Self(app)
    }

    fn drawn(moves: Moves, ascii: &str) -> Self {
        let weights =
            Grid::from_ascii(ascii, &Legend::new([('#', 0_u8), ('.', 1), ('~', 3)])).unwrap();
        Self::new(Map::new(weights.size(), moves, |pos| weights[pos]))
    }

    fn map(&mut self) -> Mut<'_, NavMap> {
        self.0.world_mut().resource_mut()
    }

    fn stand(&mut self, at: impl Into<Pos>) -> Entity {
        let point = self.map().layout.centre_of(at.into()).with_z(7.0);
        self.0.world_mut().spawn((Agent::default(), Transform::from_translation(point))).id()
    }

    fn send(&mut self, from: impl Into<Pos>, to: impl Into<Pos>) -> Entity {
        let agent = self.stand(from);
        self.0.world_mut().entity_mut(agent).insert(Destination(to.into())).id()
    }

    fn tile(&self, agent: Entity) -> (i32, i32) {
        self.0.world().get::<Agent>(agent).unwrap().tile().unwrap().into()
    }

    fn count<C: Component>(&mut self) -> usize {
        self.0.world_mut().query::<&C>().iter(self.0.world()).count()
    }

    fn frame(&mut self) {
        self.0.update();
        let mut agents = self.0.world_mut().query::<(&Agent, &Transform)>();
        let mut points = Vec::new();
        for (agent, transform) in agents.iter(self.0.world()) {
            assert!(self.0.world().resource::<NavMap>().is_open(agent.tile().unwrap()));
            points.push(transform.translation);
        }
        points.sort_by(|one, other| one.x.total_cmp(&other.x));
        for (at, one) in points.iter().enumerate() {
            let mut near = points[at + 1..].iter().take_while(|other| other.x - one.x < 0.7);
            assert!(
                (one.z - 7.0).abs() < 1e-3 && near.all(|other| one.distance(*other) >= 0.7),
                "{one}"
            );
        }
    }

    /// The frames until all have arrived.
    fn finish(&mut self, most_seconds: u32) -> u32 {
        let done = (1..=most_seconds * FRAMES_A_SECOND).find(|_| {
            self.frame();
            self.count::<Destination>() == 0
        });
        done.unwrap_or_else(|| panic!("{} are still on the way", self.count::<Destination>()))
    }

    fn arrival(&self, agent: Entity) -> (i32, i32) {
        let all = &self.0.world().resource::<Arrivals>().0;
        let [arrived] =
            all.iter().filter(|arrived| arrived.entity == agent).collect::<Vec<_>>()[..]
        else {
            panic!("{all:?}")
        };
        arrived.pos.into()
    }
}

#[test]
fn an_agent_walks_at_its_speed_and_slower_on_heavy_ground() {
    let mut scene = Scene::drawn(Moves::Four, "....~~...");
    let agent = scene.send((0, 0), (0, 8));
    scene.0.world_mut().get_mut::<Agent>(agent).unwrap().speed = 3.0;
    // Six tiles of weight 1 and two of weight 3 take four seconds, after the frame that sets off.
    assert!((81..=82).contains(&scene.finish(5)));
    assert_eq!((scene.arrival(agent), scene.count::<Path>()), ((0, 8), 0));
}

#[test]
fn a_way_is_found_again_when_it_is_blocked_and_ends_as_near_as_it_can() {
    let mut scene = Scene::drawn(Moves::Four, "........\n.######.\n........");
    let agent = scene.send((0, 1), (0, 6));
    scene.frame();
    scene.map().set(Pos::new(0, 5), false);
    scene.frame();
    assert!(scene.0.world().get::<Path>(agent).unwrap().tiles().any(|tile| tile.row == 2));
    scene.finish(9);
    assert_eq!(scene.arrival(agent), (0, 6));

    scene.map().set(Pos::new(2, 5), false);
    let other = scene.send((2, 0), (2, 7));
    scene.finish(9);
    assert_eq!(scene.arrival(other), (2, 4));
}

#[test]
fn a_new_order_replaces_the_old_and_taking_it_away_stops_the_agent() {
    let mut scene = Scene::drawn(Moves::Eight, "....................");
    let agent = scene.send((0, 9), (0, 19));
    scene.frame();
    scene.0.world_mut().entity_mut(agent).insert(Destination(Pos::new(0, 0)));
    (0..18).for_each(|_| scene.frame());
    scene.0.world_mut().entity_mut(agent).remove::<Destination>();
    (0..40).for_each(|_| scene.frame());
    assert_eq!((scene.tile(agent), scene.count::<Path>()), ((0, 7), 0));
}

#[test]
fn two_pass_in_a_corridor_by_its_one_bay_whoever_goes_first() {
    for ends in [[(1, 0), (1, 11)], [(1, 11), (1, 0)]] {
        let mut scene = Scene::drawn(Moves::Eight, "###.########\n............");
        let agents = [scene.send(ends[0], ends[1]), scene.send(ends[1], ends[0])];
        scene.finish(30);
        assert_eq!(agents.map(|agent| scene.arrival(agent)), [ends[1], ends[0]]);
    }
}

#[test]
fn an_idle_agent_makes_way_if_it_can_and_ends_the_walk_if_it_cannot() {
    let mut scene = Scene::drawn(Moves::Four, "..#...###\n.........\n..#...###");
    let (in_the_door, in_the_dead_end) = (scene.stand((1, 2)), scene.stand((1, 8)));
    let agent = scene.send((1, 0), (1, 8));
    scene.finish(15);
    assert_eq!((scene.arrival(agent), scene.tile(in_the_dead_end)), ((1, 7), (1, 8)));
    assert_ne!(scene.tile(in_the_door).0, 1);
}

#[test]
fn two_crowds_change_rooms_through_one_door() {
    for moves in [Moves::Four, Moves::Eight, Moves::Six] {
        let size = Size::new(11, 25).unwrap();
        let mut scene =
            Scene::new(Map::new(size, moves, |pos| !(11..14).contains(&pos.col) || pos.row == 5));
        let homes = size
            .positions()
            .filter(|pos| pos.row % 2 == 0 && pos.col % 2 == 0 && (pos.col - 12).abs() > 5);
        let orders: Vec<_> = homes.map(|pos| (pos, Pos::new(pos.row, 24 - pos.col))).collect();
        let agents: Vec<_> = orders.iter().map(|&(from, to)| scene.send(from, to)).collect();
        scene.finish(240);
        assert!(
            agents.iter().zip(orders).all(|(&agent, order)| scene.arrival(agent) == order.1.into()),
            "{moves:?}"
        );
    }
}

#[test]
fn a_crowd_that_is_sent_to_one_tile_gathers_round_it() {
    let mut scene = Scene::new(Map::new(Size::new(30, 40).unwrap(), Moves::Eight, |_| true));
    let agents: Vec<_> = (0..100).map(|_| scene.send((15, 3), (15, 30))).collect();
    scene.finish(90);
    assert!(agents.iter().all(|&agent| Pos::from(scene.tile(agent)).within(Pos::new(15, 30), 12)));
}

#[test]
fn all_arrive_on_random_caves_that_change_and_the_same_each_time() {
    let run = |seed: u64| {
        let rng = &mut Rng::new(seed);
        let cave = generate::cave(Size::new(30, 40).unwrap(), rng);
        let mut scene = Scene::new(Map::new(
            cave.size(),
            [Moves::Four, Moves::Eight][usize::from(seed.is_multiple_of(2))],
            |pos| cave[pos],
        ));
        let tiles: Vec<Pos> = cave.find(true).collect();
        let mut any = || tiles[rng.below(tiles.len())];
        for speed in [2.0, 4.0, 7.0].into_iter().cycle().take(tiles.len() / 10) {
            let agent = scene.send(any(), any());
            scene.0.world_mut().get_mut::<Agent>(agent).unwrap().speed = speed;
        }
        for _ in 0..20 {
            scene.map().set(any(), false);
            (0..4).for_each(|_| scene.frame());
        }
        (scene.finish(240), scene.0.world().resource::<Arrivals>().0.clone())
    };
    assert_eq!(run(5), run(5));
    (0..5).for_each(|seed| assert!(!run(seed).1.is_empty()));
}

#[test]
fn searches_share_a_budget_for_each_frame() {
    let mut scene = Scene::new(Map::new(Size::new(10, 101).unwrap(), Moves::Four, |_| true));
    scene.0.insert_resource(SearchBudget(40));
    (0..10).for_each(|row| _ = scene.send((row, 0), (row, 100)));
    // Each takes 100 tiles, so two begin in every five frames.
    let paths = [(); 4].map(|()| {
        (0..5).for_each(|_| scene.frame());
        scene.count::<Path>()
    });
    assert_eq!(paths, [2, 4, 6, 8]);
}

#[test]
fn an_agent_takes_a_portal() {
    let mut scene = Scene::drawn(Moves::Eight, "...#...");
    scene.map().edit().link(Pos::new(0, 0), Pos::new(0, 6), Cost::steps(1));
    let agent = scene.send((0, 2), (0, 4));
    scene.finish(3);
    assert_eq!(scene.arrival(agent), (0, 4));
}

#[test]
fn a_layout_finds_the_tile_of_a_point_near_its_centre() {
    let upright = TileLayout { origin: Vec3::ONE, row: Vec3::Z * 2.0, col: Vec3::X * 2.0 };
    for layout in [TileLayout::squares(32.0), TileLayout::hexagons(5.0), upright] {
        for pos in Pos::default().disc(3) {
            let near = layout.centre_of(pos) + layout.row * 0.3 - layout.col * 0.4;
            assert_eq!(layout.tile_at(near), pos);
        }
    }
}
