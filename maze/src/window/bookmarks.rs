//! Where the player left off.

use bevy::prelude::*;
use gridkit::save::Stored;
use gridkit_shell::prelude::*;
use maze_net::MazeChoice;
use maze_rules::News;
use serde::{Deserialize, Serialize};

use super::source::{GameEvent, Session};

pub fn plugin(app: &mut App) {
    app.add_plugins(UserData::<Bookmarks>::plugin("maze.ron")).add_systems(Update, bookmark_maze);
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmarks {
    /// The maze that "Play" starts.
    pub maze: String,
    /// The address last typed.
    pub address: String,
}

impl Stored for Bookmarks {
    const KIND: &str = "maze bookmarks";
    const VERSION: u32 = 1;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;
}

/// Makes "Play" start the maze that was last played alone, or the one after it once that is won.
fn bookmark_maze(
    mut events: MessageReader<GameEvent>,
    session: If<Res<Session>>,
    mut bookmarks: ResMut<UserData<Bookmarks>>,
) {
    let room = session.client.room().filter(|_| session.is_private() && !session.is_trial);
    let names = events.read().filter_map(|event| match (event, &room?.plan.maze) {
        (GameEvent::News(News::Began), MazeChoice::Named(name)) => Some(name.clone()),
        (GameEvent::News(News::Ended(_)), _) if session.has_won() => match session.next_maze()? {
            MazeChoice::Named(name) => Some(name),
            MazeChoice::Generated { .. } => None,
        },
        _ => None,
    });
    if let Some(name) = names.last() {
        bookmarks.update(|bookmarks| bookmarks.maze = name);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bookmarks_of_version_1_open() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/samples/v1/maze.ron");
        assert_eq!(gridkit::save::read::<Bookmarks>(path.as_ref()).unwrap().maze, "cloister");
    }
}
