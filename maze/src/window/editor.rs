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
    app.insert_resource(EditorConfig::new(Mazes::default()))
        .add_plugins(EditorPlugin)
        .add_systems(PreUpdate, follow_language.run_if(resource_changed::<Language>));
}

fn follow_language(language: Res<Language>, mut config: ResMut<EditorConfig>) {
    *config = EditorConfig::new(Mazes { new_title: tr!(language, "maze-editor-new-title") });
}

/// What mazes are made of, for files from Tiled.
pub fn form() -> Form {
    Mazes::default().form()
}

#[derive(Default)]
struct Mazes {
    /// It goes into a new maze's file, so it is in its author's language.
    new_title: String,
}

impl LevelKind for Mazes {
    fn form(&self) -> Form {
        let brushes = [
            (phrase!("maze-brush-wall"), "art/wall_top_0 art/wall_front_0", Mark::Tile('#')),
            (phrase!("maze-brush-floor"), "art/floor_0", Mark::Tile('.')),
            (phrase!("maze-key"), "art/key", Mark::Tile('k')),
            (phrase!("maze-gate"), "icons/gate", Mark::Tile('G')),
            (phrase!("maze-brush-finish"), "art/finish", Mark::Only('F')),
            (phrase!("maze-brush-start"), "art/player_1_south", Mark::Numbered('4')),
        ];
        let fields = vec![
            Field::new("title", "maze-field-title", Input::Text(40))
                .about("maze-field-title-about"),
            Field::new("about", "maze-field-about", Input::Text(200))
                .about("maze-field-about-about"),
            Field::new("guards", "maze-guards", Input::Number(0..=MAX_GUARDS.into(), 2))
                .about("maze-field-guards-about"),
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
            extensions: &["ron", "txt", "maze", "tmx"],
            sides: SIDES,
            wall: '#',
            floor: '.',
            pieces: None,
            brushes: brushes.map(|(name, art, mark)| Brush::new(name, art, mark)).into(),
            fields,
            blank: format!("(version: 1, title: {:?}, guards: 1, map: {map:?})", self.new_title),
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
        let steps = maze.solution.steps().map_or(phrase!("maze-editor-playable"), |steps| {
            phrase!("maze-editor-solved", count = steps)
        });
        let counts = phrase!(
            "maze-editor-counts",
            keys = maze.count(Tile::Key),
            gates = maze.count(Tile::Gate)
        );
        let summary = Phrase::join("\n", [steps, counts]);
        CheckResult { report, routes: maze.routes(), summary }
    }

    fn convert(&self, name: &str, source: &Source) -> Result<String, Report> {
        let (maze, report) = format::read(name, source);
        let mut maze = maze.ok_or(report)?;
        maze.title = maze.title.chars().take(40).collect();
        Ok(format::write(&maze))
    }
}
