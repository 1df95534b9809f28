//! A board in a window, and a walker who goes where you click: `cargo run --example board`.

use bevy::prelude::*;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit::{Grid, Legend, Pos, path};
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui};
use gridkit_bevy::{Art, Board, BoardView, Glide, egui};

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

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let floor = Grid::from_ascii(MAP, &Legend::new([('#', false), ('.', true)]))?;
    let content = Content::new([gridkit_host::built_in()]);
    let art = Art::load(&content, &["maze/art"], &mut Report::new());
    gridkit_bevy::window("Board", egui::Color32::GOLD, art)?
        .insert_resource(Floor(floor))
        .add_systems(Startup, spawn_board)
        .add_systems(Update, walk)
        .add_systems(EguiPrimaryContextPass, pick_goal)
        .run();
    Ok(())
}

fn spawn_board(
    mut commands: Commands,
    floor: Res<Floor>,
    mut art: ResMut<Art>,
    images: Res<Assets<Image>>,
) {
    let picture =
        |&open: &bool| vec![if open { "art/floor_0" } else { "art/wall_top_0" }.to_owned()];
    commands.spawn(Board::new(floor.0.map(picture)));
    let start = Pos::new(1, 1);
    commands.spawn((art.sprite("art/player_1_south", &images), Glide::at(start), Goal(start)));
}

fn pick_goal(mut gui: Gui, mut view: ResMut<BoardView>, mut goal: Single<&mut Goal>) {
    let mut screen = gui.screen();
    egui::Panel::top("help").frame(ui::panel()).show(&mut screen, |ui| {
        ui.label("Click a tile to walk there. The wheel zooms, and a drag pans.");
    });
    if let (response, Some(tile)) = view.show(&mut screen)
        && response.clicked()
    {
        goal.0 = tile;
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
