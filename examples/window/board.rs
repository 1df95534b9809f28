//! A board in a plain Bevy app, and a walker who goes where you click: `cargo run --example board`.
//! The wheel zooms, and a drag pans.

use bevy::prelude::*;
use gridkit::{Grid, Legend, Pos, path};
use gridkit_bevy::{Board, BoardCamera, Glide, GridPlugins, TileClicked, to_image};

const MAP: &str = "
############
#....#.....#
#.##.#.###.#
#.#......#.#
#.#.####...#
############";

/// Which tiles can be walked on.
#[derive(Resource)]
struct Floor(Grid<bool>);

#[derive(Component)]
struct Goal(Pos);

fn main() -> Result<AppExit, gridkit::AsciiError> {
    let floor = Grid::from_ascii(MAP, &Legend::new([('#', false), ('.', true)]))?;
    Ok(App::new()
        .add_plugins((DefaultPlugins, GridPlugins))
        .insert_resource(Floor(floor))
        .add_systems(Startup, spawn_board)
        .add_systems(Update, (pick_goal, walk).chain())
        .run())
}

fn spawn_board(mut commands: Commands, floor: Res<Floor>, mut images: ResMut<Assets<Image>>) {
    // Any image will do, such as one from the `AssetServer`. These are two-by-two checks.
    let mut checks = |one: [u8; 4], other: [u8; 4]| {
        images.add(to_image([one, other, other, one].concat(), UVec2::splat(2)))
    };
    let grass = checks([96, 160, 80, 255], [88, 150, 74, 255]);
    let stone = checks([70, 72, 90, 255], [62, 64, 82, 255]);
    commands.spawn(BoardCamera);
    commands
        .spawn(Board::new(floor.0.map(|&open| vec![if open { &grass } else { &stone }.clone()])));
    let (start, body) =
        (Pos::new(1, 1), Sprite::from_color(Color::srgb(1.0, 0.8, 0.2), Vec2::splat(0.6)));
    commands.spawn((body, Glide::at(start), Goal(start)));
}

fn pick_goal(mut clicks: MessageReader<TileClicked>, mut goal: Single<&mut Goal>) {
    for click in clicks.read() {
        goal.0 = click.pos;
    }
}

fn walk(floor: Res<Floor>, walker: Single<(&mut Glide, &Goal)>) {
    let (mut glide, goal) = walker.into_inner();
    if glide.progress() >= 1.0
        && let Some(way) = path::astar(floor.0.size(), glide.tile(), goal.0, |pos| floor.0[pos])
        && let Some(&next) = way.get(1)
    {
        glide.go(next, 0.15);
    }
}
