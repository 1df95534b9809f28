//! Sieges, for the level editor.

use bevy::prelude::*;
use gridkit::Grid;
use gridkit::content::{Record, fold_name};
use gridkit::text::{Report, Source};
use gridkit_editor::{
    Brush, CheckResult, EditorConfig, EditorPlugin, Field, Form, Input, LevelKind, Mark,
};
use gridkit_shell::prelude::*;
use tower_attack_rules::{Catalog, DisplayInfo, MAX_SIDE, Tile, format};

use super::board::Scenery;
use super::describe;

const MOST_GOLD: u64 = 1_000_000_000;
const GOALS: &[(&str, &str)] = &[("Gate", "tower-gate"), ("Arrivals", "tower-field-arrivals")];

pub fn plugin(app: &mut App) {
    app.add_plugins(EditorPlugin).add_systems(
        PreUpdate,
        configure.run_if(
            resource_changed::<LoadedContent<Catalog>>.or_eager(resource_changed::<Language>),
        ),
    );
}

fn configure(
    mut commands: Commands,
    catalog: Res<LoadedContent<Catalog>>,
    language: Res<Language>,
) {
    let new_title = tr!(language, "tower-new-level-title");
    commands.insert_resource(EditorConfig::new(Sieges { catalog: catalog.clone(), new_title }));
}

/// What levels are made of, for files from Tiled.
pub fn form(catalog: &Catalog) -> Form {
    Sieges { catalog: catalog.clone(), new_title: String::new() }.form()
}

struct Sieges {
    catalog: Catalog,
    /// The title that a new level starts with. It is its author's text, so it is in their language.
    new_title: String,
}

impl Sieges {
    fn fields(&self) -> Vec<Field> {
        let choice = |info: &DisplayInfo| [info.id.clone(), info.name.clone(), describe::art(info)];
        let attackers = self.catalog.attackers().iter().map(|of| choice(&of.info)).collect();
        let towers = self.catalog.towers().iter().map(|of| choice(&of.info)).collect();
        let abilities = self
            .catalog
            .abilities()
            .iter()
            .map(|of| [of.id.clone(), of.name.clone(), format!("art/{}", of.art)])
            .collect();
        let (usual, gold) = (self.catalog.skirmish(0), || Input::Number(0..=MOST_GOLD, 0));
        vec![
            Field::new("title", "tower-field-title", Input::Text(40))
                .about("tower-field-title-about"),
            Field::new("about", "tower-field-idea", Input::Text(200))
                .about("tower-field-idea-about"),
            Field::new("goal", "tower-field-goal", Input::Tagged(GOALS, 1..=1_000_000))
                .about("tower-field-goal-about"),
            Field::new("money", "tower-your-gold", gold()).about("tower-field-money-about"),
            Field::new("stars", "tower-field-stars", Input::Pair(0..=MOST_GOLD))
                .about("tower-field-stars-about"),
            Field::new("attackers", "tower-field-attackers", Input::Subset(attackers))
                .about("tower-field-attackers-about"),
            Field::new("towers", "tower-towers", Input::Subset(towers))
                .about("tower-field-towers-about"),
            Field::new("budget", "tower-field-budget", gold()).about("tower-field-budget-about"),
            Field::new("income", "tower-field-income", gold()).about("tower-field-income-about"),
            Field::new("walls_only", "tower-field-walls", Input::Flag)
                .about("tower-field-walls-about"),
            Field::new("abilities", "tower-field-uses", Input::Counts(abilities))
                .about("tower-field-uses-about"),
            Field::new(
                "capacity",
                "tower-field-capacity",
                Input::Number(1..=200, usual.capacity.into()),
            )
            .about("tower-field-capacity-about"),
            Field::new(
                "spawn_speed",
                "tower-field-spawn",
                Input::Number(1..=100, usual.spawn_speed.into()),
            )
            .about("tower-field-spawn-about"),
            Field::new(
                "refund_percent",
                "tower-field-refund",
                Input::Number(0..=90, usual.refund_percent.into()),
            )
            .about("tower-field-refund-about"),
            Field::new(
                "slow_floor_percent",
                "tower-field-slow",
                Input::Number(1..=100, usual.slow_floor_percent.into()),
            )
            .about("tower-field-slow-about"),
            Field::new(
                "waypoints",
                "tower-field-waypoints",
                Input::Number(0..=9, usual.waypoints.into()),
            )
            .about("tower-field-waypoints-about"),
            Field::new(
                "wall_cost",
                "tower-field-wall-cost",
                Input::Number(0..=1_000_000, usual.defence.wall_cost.into()),
            )
            .about("tower-field-wall-cost-about"),
            Field::new("look", "tower-field-look", Input::Text(40)).about("tower-field-look-about"),
            Field::new("seed", "tower-field-seed", Input::Number(0..=MOST_GOLD, 0))
                .about("tower-field-seed-about"),
        ]
    }
}

impl LevelKind for Sieges {
    fn form(&self) -> Form {
        let tiles = [
            ("tower-brush-wall", "art/wall_top_0 art/wall_front_0", Mark::Tile('#')),
            ("tower-brush-floor", "art/floor_0", Mark::Tile('.')),
            ("tower-brush-entrance", "art/entrance", Mark::Numbered('9')),
            ("tower-gate", "art/gate", Mark::Only('O')),
            ("tower-brush-exit", "art/exit", Mark::Tile('E')),
        ];
        let tiles = tiles.map(|(name, art, mark)| Brush::new(Phrase::key(name), art, mark));
        let terrains = self.catalog.terrains().iter().map(|of| Brush {
            art: vec![format!("art/{}", of.art)],
            ..Brush::new(Phrase::content(&of.name), "", Mark::Tile(of.glyph))
        });
        let towers = self.catalog.towers().iter().map(|of| Brush {
            art: vec![describe::art(&of.info)],
            ..Brush::new(of.info.shown_name(), "", Mark::Piece(of.info.id.clone()))
        });
        let row = |row| match row {
            0 | 12 => "#".repeat(21),
            _ => format!(
                "{}...................{}",
                if row == 1 { '1' } else { '#' },
                if row == 11 { 'O' } else { '#' }
            ),
        };
        let title = &self.new_title;
        let map: Vec<String> = (0..13).map(row).collect();
        Form {
            folder: "tower_attack/levels",
            extensions: crate::files::EXTENSIONS,
            sides: 1..=MAX_SIDE,
            wall: '#',
            floor: '.',
            pieces: Some("placed"),
            brushes: tiles.into_iter().chain(towers).chain(terrains).collect(),
            fields: self.fields(),
            blank: format!(
                "(version: 1, title: {title:?}, goal: Gate(150), money: 700, budget: 300, income: 50, map: {map:?})"
            ),
        }
    }

    fn layers(&self, map: &Grid<char>, source: &Source) -> Grid<Layers> {
        let terrains = self.catalog.terrains();
        let tiles = map.map(|&glyph| format::tile(glyph, terrains).unwrap_or(Tile::Floor));
        let look = Record::parse(&source.span())
            .ok()
            .and_then(|mut level| level.optional::<String>("look"));
        Scenery { tiles: &tiles, terrains, look: &fold_name(&look.unwrap_or_default()) }
            .still_layers()
    }

    fn check(&self, name: &str, source: &Source) -> CheckResult {
        let (loaded, report) = format::read(name, source, &self.catalog);
        let Some(game) = loaded.map(|loaded| loaded.as_written()) else {
            return CheckResult { report, ..default() };
        };
        let routes: Vec<_> = game
            .level()
            .entrances()
            .iter()
            .map(|entrance| game.shortest_route(entrance.1))
            .collect();
        let steps: Vec<_> =
            routes.iter().map(|route| route.len().saturating_sub(1).to_string()).collect();
        CheckResult { report, routes, summary: phrase!("tower-playable", steps = steps.join(", ")) }
    }

    fn convert(&self, name: &str, source: &Source) -> Result<String, Report> {
        let (loaded, report) = format::read(name, source, &self.catalog);
        Ok(format::write_level(loaded.ok_or(report)?.as_written().level(), &self.catalog))
    }
}
