//! Which maze a game has, and on what terms.

use std::sync::Arc;

use gridkit::content::fold_name;
use gridkit::{Grid, Tick};
use maze_rules::{Label, Layout, Maze, Options, RuleSet, Tile, Wiring};
use serde::{Deserialize, Serialize};

/// The most mazes in a cup.
pub const MAX_CUP: u8 = 20;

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
        /// Whether it has special tiles too.
        furnished: bool,
    },
}

impl MazeChoice {
    /// The maze after this one: the next seed, or the next of `mazes` that is, or is not, for a team.
    pub fn next(&self, mazes: &[MazeSummary]) -> Self {
        match *self {
            Self::Generated { seed, rows, cols, furnished } => {
                Self::Generated { seed: seed.wrapping_add(1), rows, cols, furnished }
            }
            Self::Named(ref name) => {
                let index = mazes.iter().position(|maze| fold_name(&maze.name) == fold_name(name));
                let next = index.and_then(|index| {
                    let mut later = mazes[index + 1..].iter().chain(mazes);
                    later.find(|maze| maze.team.is_some() == mazes[index].team.is_some())
                });
                Self::Named(next.map_or(name, |maze| &maze.name).clone())
            }
        }
    }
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
    /// How many mazes in a row count towards a cup, from this one on. With fewer than 2 there is none.
    pub cup: u8,
}

impl Plan {
    /// The default game in one of the server's mazes.
    pub fn for_maze(name: &str) -> Self {
        let (maze, rules) = (MazeChoice::Named(name.to_owned()), RuleSet::DEFAULT.to_owned());
        Self { maze, rules, options: Options::default(), cup: 0 }
    }

    /// The game that the window offers in a maze: co-op if it is for a team, and else a party race.
    pub fn offered(maze: &MazeSummary, rule_sets: &[RuleSet]) -> Self {
        let fits = |rules: &&RuleSet| {
            if maze.team.is_some() { rules.coop } else { rules.name == RuleSet::OFFERED }
        };
        let usual = Self::for_maze(&maze.name);
        Self {
            rules: rule_sets
                .iter()
                .find(fits)
                .map_or(usual.rules.clone(), |rules| rules.name.clone()),
            ..usual
        }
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
    pub gems: u16,
    pub posts: usize,
    pub team: Option<u8>,
    pub par: Option<Tick>,
}

impl From<&Maze> for MazeSummary {
    fn from(maze: &Maze) -> Self {
        Self {
            name: maze.name.clone(),
            title: Label::from_stored(&maze.title),
            about: Label::from_stored(&maze.about),
            rows: maze.tiles.size().rows(),
            cols: maze.tiles.size().cols(),
            keys: maze.keys(),
            gates: maze.gates(),
            steps: maze.solution.steps(),
            gems: maze.layout.gems,
            posts: maze.wiring.posts.len(),
            team: maze.layout.team,
            par: maze.par,
        }
    }
}

/// What it takes to draw a maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields are those of `Maze`")]
pub struct Preview {
    pub tiles: Grid<Tile>,
    pub layout: Arc<Layout>,
    pub wiring: Arc<Wiring>,
}

impl From<&Maze> for Preview {
    fn from(maze: &Maze) -> Self {
        Self {
            tiles: maze.tiles.clone(),
            layout: Arc::clone(&maze.layout),
            wiring: Arc::clone(&maze.wiring),
        }
    }
}
