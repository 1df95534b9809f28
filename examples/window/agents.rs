//! 2,000 agents on a map that you paint: `cargo run --example agents`.
//!
//! The left button paints walls, and the right one erases them. Space calls everyone to the pointer,
//! P shows some paths, and F shows the field that leads to the pointer. The wheel zooms.

use bevy::prelude::*;
use gridkit::path::{FlowField, Map, Moves};
use gridkit::{Grid, Pos, Rng, Size, generate, line};
use gridkit_bevy::{
    Agent, AgentGizmosPlugin, AgentPlugin, AgentSystems, Arrived, Board, BoardCamera, BoardPlugin,
    BoardView, CameraPlugin, Destination, NavMap, ShowField, ShowPath, centre_of, to_image,
};

const AGENTS: usize = 2000;

#[derive(Resource)]
struct Dice(Rng);

/// The pictures of a wall and of the floor.
#[derive(Resource)]
struct Tiles([Handle<Image>; 2]);

/// While everyone has been called to one place, nobody wanders off.
#[derive(Resource, Default)]
struct IsCalled(bool);

fn main() -> Result<AppExit, gridkit::SizeError> {
    let (size, mut rng) = (Size::new(120, 213)?, Rng::new(3));
    let cave = generate::cave(Size::new(40, 71)?, &mut rng);
    let map = Map::new(size, Moves::Eight, |pos| cave[Pos::new(pos.row / 3, pos.col / 3)]);
    let title = "Agents: paint with the mouse; Space, P and F".to_owned();
    let window = WindowPlugin { primary_window: Some(Window { title, ..default() }), ..default() };
    Ok(App::new()
        .add_plugins(DefaultPlugins.set(window))
        // With Bevy's default features, `DefaultPlugins` has these two already.
        .add_plugins((bevy_gizmos::GizmoPlugin, bevy_gizmos_render::GizmoRenderPlugin))
        .add_plugins((
            CameraPlugin,
            BoardPlugin::default(),
            AgentPlugin::default(),
            AgentGizmosPlugin,
        ))
        .insert_resource(NavMap::new(map))
        .insert_resource(Dice(rng))
        .init_resource::<IsCalled>()
        .add_systems(Startup, (spawn_board, spawn_agents))
        .add_systems(
            Update,
            (paint, call_everyone, toggle_paths, show_field, zoom).before(AgentSystems),
        )
        .add_observer(wander_on)
        .run())
}

fn spawn_board(mut commands: Commands, map: Res<NavMap>, mut images: ResMut<Assets<Image>>) {
    let tiles = [[96, 104, 128, 255], [24, 27, 38, 255]]
        .map(|colour| images.add(to_image(colour.into(), UVec2::ONE)));
    let pictures =
        Grid::from_fn(map.size(), |pos| vec![tiles[usize::from(map.is_open(pos))].clone()]);
    commands.spawn((BoardCamera, Msaa::Off));
    commands.spawn(Board::new(pictures));
    commands.insert_resource(Tiles(tiles));
}

/// An open tile, unless nearly all have been painted over.
fn any_tile(map: &Map, rng: &mut Rng) -> Pos {
    let tries = (0..100).filter_map(|_| map.size().pos(rng.below(map.size().area())));
    tries.into_iter().find(|&pos| map.is_open(pos)).unwrap_or_default()
}

fn spawn_agents(mut commands: Commands, map: Res<NavMap>, mut dice: ResMut<Dice>) {
    for hue in (0..360_u16).step_by(7).cycle().take(AGENTS) {
        commands.spawn((
            Sprite::from_color(Color::hsl(hue.into(), 0.8, 0.65), Vec2::splat(0.7)),
            Transform::from_translation(centre_of(any_tile(&map, &mut dice.0)).extend(10.0)),
            Agent::with_speed(6.0 + f32::from(hue % 4)),
            Destination(any_tile(&map, &mut dice.0)),
        ));
    }
}

fn wander_on(
    arrived: On<Arrived>,
    mut commands: Commands,
    map: Res<NavMap>,
    mut dice: ResMut<Dice>,
    called: Res<IsCalled>,
) {
    if !called.0 {
        commands.entity(arrived.entity).insert(Destination(any_tile(&map, &mut dice.0)));
    }
}

fn pointed_tile(window: &Window, view: &BoardView) -> Option<Pos> {
    view.tile_under(window.cursor_position()?)
}

fn paint(
    buttons: Res<ButtonInput<MouseButton>>,
    (window, view): (Single<&Window>, Res<BoardView>),
    (mut map, mut board, tiles): (ResMut<NavMap>, Single<&mut Board>, Res<Tiles>),
    mut last: Local<Option<Pos>>,
) {
    let here = pointed_tile(&window, &view)
        .filter(|_| buttons.any_pressed([MouseButton::Left, MouseButton::Right]));
    let before = std::mem::replace(&mut *last, here);
    let Some(here) = here else { return };
    let is_open = buttons.pressed(MouseButton::Right);
    // A quick stroke passes many tiles between two frames.
    for pos in line(before.unwrap_or(here), here).flat_map(|pos| pos.disc(1)) {
        if map.size().contains(pos) && map.is_open(pos) != is_open {
            map.set(pos, is_open);
            board.set(pos, vec![tiles.0[usize::from(is_open)].clone()]);
        }
    }
}

fn call_everyone(
    mut commands: Commands,
    (keys, window, view): (Res<ButtonInput<KeyCode>>, Single<&Window>, Res<BoardView>),
    (map, mut dice, mut called): (Res<NavMap>, ResMut<Dice>, ResMut<IsCalled>),
    agents: Query<Entity, With<Agent>>,
) {
    let Some(here) = pointed_tile(&window, &view).filter(|_| keys.just_pressed(KeyCode::Space))
    else {
        return;
    };
    called.0 = !called.0;
    for agent in &agents {
        commands.entity(agent).insert(Destination(if called.0 {
            here
        } else {
            any_tile(&map, &mut dice.0)
        }));
    }
}

fn toggle_paths(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    agents: Query<(Entity, &Sprite, Has<ShowPath>), With<Agent>>,
) {
    if !keys.just_pressed(KeyCode::KeyP) {
        return;
    }
    for (agent, sprite, is_shown) in agents.iter().sort::<Entity>().step_by(50) {
        if is_shown {
            commands.entity(agent).remove::<ShowPath>();
        } else {
            commands.entity(agent).insert(ShowPath(sprite.color));
        }
    }
}

fn show_field(
    mut commands: Commands,
    (keys, window, view): (Res<ButtonInput<KeyCode>>, Single<&Window>, Res<BoardView>),
    map: Res<NavMap>,
    shown: Option<Single<(Entity, &mut ShowField)>>,
) {
    let field = || FlowField::new(&map, pointed_tile(&window, &view));
    match (shown, keys.just_pressed(KeyCode::KeyF)) {
        (None, true) => {
            _ = commands.spawn(ShowField { field: field(), colour: Color::srgb(0.25, 0.4, 0.55) });
        }
        (Some(shown), true) => commands.entity(shown.0).despawn(),
        (Some(mut shown), false) => shown.1.field = field(),
        (None, false) => {}
    }
}

fn zoom(
    wheel: Res<bevy::input::mouse::AccumulatedMouseScroll>,
    window: Single<&Window>,
    mut view: ResMut<BoardView>,
) {
    view.prefer_whole_board();
    if let Some(pointer) = window.cursor_position().filter(|_| wheel.delta.y != 0.0) {
        view.zoom_at(pointer, 1.25_f32.powf(wheel.delta.y.signum()));
    }
}
