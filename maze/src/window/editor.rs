//! Mazes, for the level editor.

use bevy::prelude::*;
use gridkit::text::{Report, Source};
use gridkit::{Dir, Grid};
use gridkit_editor::{
    Brush, CheckResult, EditorConfig, EditorPlugin, Field, Form, Input, LevelKind, Mark,
};
use gridkit_shell::prelude::*;
use maze_net::ServerContent;
use maze_rules::{Kinds, MAX_GUARDS, Maze, SIDES, format};

use super::board::{in_look, kind_layers, still_layers};
use super::style;

pub fn plugin(app: &mut App) {
    let has_changed =
        resource_changed::<LoadedContent<ServerContent>>.or_eager(resource_changed::<Language>);
    app.add_plugins(EditorPlugin).add_systems(PreUpdate, configure.run_if(has_changed));
}

fn configure(
    mut commands: Commands,
    content: Res<LoadedContent<ServerContent>>,
    language: Res<Language>,
) {
    let (kinds, new_title) =
        (content.library().kinds().clone(), tr!(language, "maze-editor-new-title"));
    commands.insert_resource(EditorConfig::new(Mazes { kinds, new_title }));
}

/// What mazes are made of, for files from Tiled.
pub fn form(kinds: &Kinds) -> Form {
    Mazes { kinds: kinds.clone(), new_title: String::new() }.form()
}

/// The RON of a maze that was read from `source`. RON is kept as it is, with its legend.
pub fn as_ron(mut maze: Maze, source: &Source) -> String {
    maze.title = maze.title.chars().take(40).collect();
    if format::is_ron(source) { source.text().to_owned() } else { format::write(&maze) }
}

struct Mazes {
    kinds: Kinds,
    /// It goes into a new maze's file, so it is in its author's language.
    new_title: String,
}

impl Mazes {
    fn brushes(&self) -> Vec<Brush> {
        let first = [
            (phrase!("maze-brush-wall"), "art/wall_top_0 art/wall_front_0", Mark::Tile('#')),
            (phrase!("maze-brush-floor"), "art/floor_0", Mark::Tile('.')),
            (phrase!("maze-brush-key"), "art/key", Mark::Tile('k')),
            (phrase!("maze-brush-gate"), "icons/gate", Mark::Tile('G')),
            (phrase!("maze-brush-finish"), "art/finish", Mark::Only('F')),
            (phrase!("maze-brush-start"), "art/player_1_south", Mark::Numbered('4')),
            (phrase!("maze-brush-link"), "art/link_1", Mark::Link("links")),
            (phrase!("maze-brush-route"), "icons/steps", Mark::Route("routes")),
        ];
        let set = &self.kinds.tiles;
        let tiles = set.iter().filter(|(tile, _)| !tile.is_basic()).filter_map(|(tile, kind)| {
            let art = kind_layers(set, set.placed(tile), false);
            Some(Brush { name: Phrase::content(&kind.name), art, mark: Mark::Tile(kind.glyph?) })
        });
        let guards = self.kinds.guards.iter().map(|kind| Brush {
            name: Phrase::content(&kind.name),
            art: vec![style::guard(kind, Dir::South)],
            mark: Mark::Piece(kind.id.clone()),
        });
        first
            .map(|(name, art, mark)| Brush::new(name, art, mark))
            .into_iter()
            .chain(tiles)
            .chain(guards)
            .collect()
    }

    fn fields(&self) -> Vec<Field> {
        let looks = self
            .kinds
            .looks
            .iter()
            .map(|look| [look.id.clone(), look.name.clone(), in_look(look, "floor_0")]);
        vec![
            Field::new("title", "maze-field-title", Input::Text(40))
                .about("maze-field-title-about"),
            Field::new("about", "maze-field-about", Input::Text(200))
                .about("maze-field-about-about"),
            Field::new("guards", "maze-guards", Input::Number(0..=MAX_GUARDS.into(), 2))
                .about("maze-field-guards-about"),
            Field::new("gems", "maze-gems", Input::Number(0..=999, 0))
                .about("maze-field-gems-about"),
            Field::new("players", "lobby-players", Input::Number(1..=4, 1))
                .about("maze-field-players-about"),
            Field::new("par", "maze-field-par", Input::Number(0..=3600, 0))
                .about("maze-field-par-about"),
            Field::new("look", "maze-field-look", Input::Choice(looks.collect())),
        ]
    }
}

impl LevelKind for Mazes {
    fn form(&self) -> Form {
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
            pieces: Some("posts"),
            brushes: self.brushes(),
            fields: self.fields(),
            blank: format!("(version: 1, title: {:?}, guards: 1, map: {map:?})", self.new_title),
        }
    }

    fn layers(&self, map: &Grid<char>, source: &Source) -> Grid<Layers> {
        let maze = format::sketch(map, source, &self.kinds);
        let mut layers = still_layers(&maze.tiles, &maze.layout, &maze.wiring);
        for (pos, number) in map.iter().filter(|(_, glyph)| matches!(glyph, '1'..='4')) {
            layers[pos].push(format!("art/player_{number}_south"));
        }
        layers
    }

    fn check(&self, name: &str, source: &Source) -> CheckResult {
        let (maze, report) = format::read(name, source, &self.kinds);
        let Some(maze) = maze else { return CheckResult { report, ..default() } };
        let verdict = match (maze.solution.steps(), maze.layout.team.and(maze.players)) {
            (Some(steps), _) => phrase!("maze-editor-solved", count = steps),
            (None, Some(players)) => phrase!("maze-editor-team", count = players),
            (None, None) => phrase!("maze-editor-playable"),
        };
        let counts = phrase!("maze-editor-counts", keys = maze.keys(), gates = maze.gates());
        CheckResult {
            report,
            routes: maze.routes(),
            summary: Phrase::join("\n", [verdict, counts]),
        }
    }

    fn convert(&self, name: &str, source: &Source) -> Result<String, Report> {
        let (maze, report) = format::read(name, source, &self.kinds);
        Ok(as_ron(maze.ok_or(report)?, source))
    }
}
