//! The board as entities. Each frame they are brought in line with the server's view, and the
//! differences become motion.

mod actors;
mod camera;
mod depth;
mod figures;
mod ghost;
mod items;
mod lighting;
mod marks;
mod pictures;
mod terrain;

use bevy::prelude::*;
use gridkit_shell::prelude::*;

pub use actors::{Actor, ActorId};
#[cfg(test)]
pub use ghost::Ghost;
pub use pictures::{kind_layers, landmark, still_layers};
use terrain::ShownRound;
pub use terrain::in_look;

use super::screen::Screen;
use super::source::Session;

pub fn plugin(app: &mut App) {
    let build = (
        spawn_board,
        terrain::sync_terrain,
        items::sync_items,
        note_tiles,
        items::sync_faces,
        marks::sync_marks,
        ghost::sync_ghost,
        actors::sync_actors,
        actors::show_events,
    )
        .chain();
    let animate = (
        figures::pose_actors,
        figures::mark_intents,
        camera::follow,
        items::animate_items,
        lighting::shine,
    );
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
    let Some((room, view)) = session.client.room().zip(session.view()) else { return };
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
    if let Some(view) = session.view().filter(|view| view.tiles != shown.tiles) {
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
        for facing in Dir::ALL {
            names.extend(Seat::ALL.map(|seat| style::figure(seat, facing)));
            names.extend(library.kinds().guards.iter().map(|kind| style::guard(kind, facing)));
        }
        for maze in library.mazes() {
            names.extend(still_layers(&maze.tiles, &maze.layout, &maze.wiring).tiles().concat());
        }
        crate::check::check_pictures(&content, &art, &mut report);
        assert!(report.is_empty(), "{report}");
        assert_eq!(names.iter().find(|name| !art.has(name)), None);
    }
}
