//! Mazes, for the level editor.

use bevy::prelude::*;
use gridkit::Grid;
use gridkit::text::{Report, Source};
use gridkit_editor::{
    Brush, CheckResult, EditorConfig, EditorPlugin, Field, Form, Input, LevelKind, Mark,
};
use gridkit_shell::prelude::*;
use maze_rules::{MAX_GUARDS, SIDES, Tile, format};

use super::board::{item_layers, terrain_layers};

pub fn plugin(app: &mut App) {
    app.insert_resource(EditorConfig::new(Mazes)).add_plugins(EditorPlugin);
}

struct Mazes;

impl LevelKind for Mazes {
    fn form(&self) -> Form {
        let brushes = [
            ("Wall", "art/wall_top_0 art/wall_front_0", Mark::Tile('#')),
            ("Floor", "art/floor_0", Mark::Tile('.')),
            ("Key", "art/key", Mark::Tile('k')),
            ("Gate", "icons/gate", Mark::Tile('G')),
            ("Finish", "art/finish", Mark::Only('F')),
            ("Start", "art/player_1_south", Mark::Numbered('4')),
        ];
        let fields = vec![
            Field::new("title", "Title", Input::Text(40)).about("What the lobby calls it."),
            Field::new("about", "About", Input::Text(200)).about("A sentence for the lobby."),
            Field::new("guards", "Guards", Input::Number(0..=MAX_GUARDS.into(), 2))
                .about("How many a game has, unless its owner chooses."),
        ];
        let row = |row| match row {
            0 | 19 => "#".repeat(20),
            _ => format!(
                "#{}................{}#",
                if row == 1 { '1' } else { '.' },
                if row == 18 { 'F' } else { '.' }
            ),
        };
        let map: Vec<String> = (0..20).map(row).collect();
        Form {
            folder: crate::serve::MAZES,
            extensions: &["ron", "txt", "maze"],
            sides: SIDES,
            wall: '#',
            floor: '.',
            pieces: None,
            brushes: brushes.map(|(name, art, mark)| Brush::new(name, art, mark)).into(),
            fields,
            blank: format!("(version: 1, title: \"My maze\", guards: 1, map: {map:?})"),
        }
    }

    fn layers(&self, map: &Grid<char>) -> Grid<Layers> {
        let tiles = map.map(|&glyph| Some(format::tile(glyph).unwrap_or(Tile::Floor)));
        Grid::from_fn(map.size(), |pos| {
            let start =
                ('1'..='4').contains(&map[pos]).then(|| format!("art/player_{}_south", map[pos]));
            terrain_layers(&tiles, pos)
                .into_iter()
                .chain(item_layers(&tiles, pos))
                .chain(start)
                .collect()
        })
    }

    fn check(&self, name: &str, source: &Source) -> CheckResult {
        let (maze, report) = format::read(name, source);
        let Some(maze) = maze else { return CheckResult { report, ..default() } };
        let steps = maze.solution.steps().map_or("Playable".to_owned(), |steps| {
            format!("Solved in {steps} step{}", if steps == 1 { "" } else { "s" })
        });
        let summary = format!(
            "{steps}.\nKeys: {}. Gates: {}.",
            maze.count(Tile::Key),
            maze.count(Tile::Gate)
        );
        CheckResult { report, routes: maze.routes(), summary }
    }

    fn convert(&self, name: &str, source: &Source) -> Result<String, Report> {
        let (maze, report) = format::read(name, source);
        let mut maze = maze.ok_or(report)?;
        maze.title = maze.title.chars().take(40).collect();
        Ok(format::write(&maze))
    }
}
