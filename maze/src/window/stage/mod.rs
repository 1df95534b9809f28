//! The board as entities. Each frame they are brought in line with the server's view, and the
//! differences become motion.

mod actors;
mod effects;
mod items;
mod lighting;
mod terrain;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit::Grid;
use gridkit_bevy::{Art, Board, Framing};
use maze_net::GameId;
use maze_rules::Tile;

pub use actors::{Actor, Who};
pub use items::item_layers;
pub use terrain::terrain_layers;

use super::Screen;
use super::session::Session;

/// How deep each kind of thing is drawn. The ground is at 0, and actors are from 10 up.
mod depth {
    pub const LIGHT: f32 = 1.0;
    pub const GLOW: f32 = 2.0;
    pub const MARK: f32 = 3.0;
    pub const ITEM: f32 = 4.0;
}

pub fn plugin(app: &mut App) {
    let build =
        (set_stage, terrain::sync_terrain, items::sync_items, note_tiles, actors::sync_actors)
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

/// The parent of everything on the board of one round.
#[derive(Component)]
struct Stage {
    round: (GameId, u32),
    /// The tiles as they are shown.
    tiles: Grid<Option<Tile>>,
}

/// What it takes to put things on the stage.
#[derive(SystemParam)]
struct Props<'w, 's> {
    commands: Commands<'w, 's>,
    art: ResMut<'w, Art>,
    images: Res<'w, Assets<Image>>,
    stage: Single<'w, 's, (Entity, &'static Stage)>,
}

impl Props<'_, '_> {
    fn sprite(&mut self, name: &str) -> Sprite {
        self.art.sprite(name, &self.images)
    }

    fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.commands.spawn((bundle, ChildOf(self.stage.0))).id()
    }

    fn shown(&self) -> &Grid<Option<Tile>> {
        &self.stage.1.tiles
    }
}

fn set_stage(
    mut commands: Commands,
    session: Res<Session>,
    stages: Query<(Entity, &Stage)>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some((room, view)) = session.client.room().zip(session.client.view()) else { return };
    let round = (room.id, room.round);
    if stages
        .iter()
        .any(|(_, stage)| stage.round == round && stage.tiles.size() == view.tiles.size())
    {
        return;
    }
    stages.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    commands.spawn((
        Stage { round, tiles: view.tiles.map(|_| None) },
        Board::new(view.tiles.map(|_| Vec::new())),
        DespawnOnExit(Screen::Play),
        children![lighting::light_map(view.tiles.size(), &mut images)],
    ));
}

fn note_tiles(session: Res<Session>, mut stage: Single<&mut Stage>) {
    if let Some(view) = session.client.view().filter(|view| view.tiles != stage.tiles) {
        stage.tiles.clone_from(&view.tiles);
    }
}

#[cfg(test)]
mod tests {
    use gridkit::Dir;
    use gridkit::content::Content;
    use gridkit::text::Report;
    use maze_rules::{Library, Seat};

    use super::*;
    use crate::window::{load_art, look};

    #[test]
    fn every_picture_that_a_shipped_maze_or_a_figure_needs_is_there() {
        let (content, mut report) = (Content::new([gridkit_host::built_in()]), Report::new());
        let (art, library) =
            (load_art(&content, &mut report), Library::load(&content, &mut report));
        let mut names: Vec<String> = Seat::ALL.map(look::emblem).into();
        for seat in Seat::ALL.map(Some).into_iter().chain([None]) {
            names.extend(Dir::ALL.map(|facing| look::figure(seat, facing)));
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
