//! The board as entities. Each frame they are brought in line with the server's view, and the
//! differences become motion.

mod actors;
mod depth;
mod items;
mod lighting;
mod terrain;

use bevy::prelude::*;
use gridkit_shell::prelude::*;

pub use actors::{Actor, ActorId};
pub use items::item_layers;
use terrain::ShownRound;
pub use terrain::terrain_layers;

use super::screen::Screen;
use super::source::Session;

pub fn plugin(app: &mut App) {
    let build = (
        spawn_board,
        terrain::sync_terrain,
        items::sync_items,
        note_tiles,
        actors::sync_actors,
        actors::show_events,
    )
        .chain();
    let animate =
        (actors::pose_actors, actors::mark_intents, items::animate_items, lighting::shine);
    app.add_systems(
        Update,
        (build, animate)
            .chain()
            .before(Framing)
            .run_if(in_state(Screen::Play).and_then(resource_exists::<Session>)),
    );
}

fn spawn_board(
    mut commands: Commands,
    session: Res<Session>,
    rounds: Query<(Entity, &ShownRound)>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some((room, view)) = session.client.room().zip(session.client.view()) else { return };
    let round = (room.id, room.round);
    if rounds
        .iter()
        .any(|(_, shown)| shown.round == round && shown.tiles.size() == view.tiles.size())
    {
        return;
    }
    rounds.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    commands.spawn((
        ShownRound { round, tiles: view.tiles.map(|_| None) },
        Board::new(view.tiles.map(|_| Vec::new())),
        DespawnOnExit(Screen::Play),
        children![lighting::light_map(view.tiles.size(), &mut images)],
    ));
}

fn note_tiles(session: Res<Session>, mut shown: Single<&mut ShownRound>) {
    if let Some(view) = session.client.view().filter(|view| view.tiles != shown.tiles) {
        shown.tiles.clone_from(&view.tiles);
    }
}

#[cfg(test)]
mod tests {
    use gridkit::Dir;
    use gridkit::content::Content;
    use gridkit::text::Report;
    use maze_rules::{Library, Seat};

    use super::*;
    use crate::window::style;

    #[test]
    fn every_picture_that_a_shipped_maze_or_a_figure_needs_is_there() {
        let (content, mut report) = (Content::new([gridkit_assets::built_in()]), Report::new());
        let (art, library) = (
            gridkit_shell::load_art(&content, &crate::GAME, &mut report),
            Library::load(&content, &mut report),
        );
        let mut names: Vec<String> = Seat::ALL.map(style::emblem).into();
        for seat in Seat::ALL.map(Some).into_iter().chain([None]) {
            names.extend(Dir::ALL.map(|facing| style::figure(seat, facing)));
        }
        for tiles in library.mazes().iter().map(|maze| maze.tiles.map(|&tile| Some(tile))) {
            names.extend(
                tiles.size().positions().flat_map(|pos| {
                    [terrain_layers(&tiles, pos), item_layers(&tiles, pos)].concat()
                }),
            );
        }
        assert_eq!(names.iter().find(|name| !art.has(name)), None);
    }
}
