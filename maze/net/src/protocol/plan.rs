//! Which maze a game has, and on what terms.

use maze_rules::{Label, Maze, Options, RuleSet, Tile};
use serde::{Deserialize, Serialize};

/// Which maze to play.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MazeChoice {
    /// One of the server's.
    Named(String),
    /// One that the server generates.
    Generated {
        /// The same seed and size give the same maze.
        seed: u64,
        /// Its rows.
        rows: u16,
        /// Its columns.
        cols: u16,
    },
}

/// Everything that a game's creator chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The maze.
    pub maze: MazeChoice,
    /// The rule set's name.
    pub rules: String,
    /// Delay, guards, placement and contact.
    pub options: Options,
}

impl Plan {
    /// The default game in one of the server's mazes.
    pub fn for_maze(name: &str) -> Self {
        let (maze, rules) = (MazeChoice::Named(name.to_owned()), RuleSet::DEFAULT.to_owned());
        Self { maze, rules, options: Options::default() }
    }
}

/// A maze without its map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields are those of `Maze`, or counts of its tiles")]
pub struct MazeSummary {
    pub name: String,
    pub title: Label,
    pub about: Label,
    pub rows: u16,
    pub cols: u16,
    pub keys: usize,
    pub gates: usize,
    pub steps: Option<u32>,
}

impl From<&Maze> for MazeSummary {
    fn from(maze: &Maze) -> Self {
        Self {
            name: maze.name.clone(),
            title: Label::from_stored(&maze.title),
            about: Label::from_stored(&maze.about),
            rows: maze.tiles.size().rows(),
            cols: maze.tiles.size().cols(),
            keys: maze.count(Tile::Key),
            gates: maze.count(Tile::Gate),
            steps: maze.solution.steps(),
        }
    }
}
