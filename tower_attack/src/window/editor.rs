//! Sieges, for the level editor.

use bevy::prelude::*;
use gridkit::Grid;
use gridkit::text::{Report, Source};
use gridkit_editor::{
    Brush, CheckResult, EditorConfig, EditorPlugin, Field, Form, Input, LevelKind, Mark,
};
use gridkit_shell::prelude::*;
use tower_attack_rules::{Catalog, DisplayInfo, MAX_SIDE, Tile, format};

use super::{board, describe};

const MOST_GOLD: u64 = 1_000_000_000;

pub fn plugin(app: &mut App) {
    let configure = |mut commands: Commands, catalog: Res<LoadedContent<Catalog>>| {
        commands.insert_resource(EditorConfig::new(Sieges(catalog.clone())));
    };
    app.add_plugins(EditorPlugin)
        .add_systems(PreUpdate, configure.run_if(resource_changed::<LoadedContent<Catalog>>));
}

struct Sieges(Catalog);

impl Sieges {
    fn fields(&self) -> Vec<Field> {
        let choice = |info: &DisplayInfo| [info.id.clone(), info.name.clone(), describe::art(info)];
        let attackers = self.0.attackers().iter().map(|of| choice(&of.info)).collect();
        let towers = self.0.towers().iter().map(|of| choice(&of.info)).collect();
        let abilities = self
            .0
            .abilities()
            .iter()
            .map(|of| [of.id.clone(), of.name.clone(), format!("art/{}", of.art)])
            .collect();
        let (usual, gold) = (self.0.skirmish(0), || Input::Number(0..=MOST_GOLD, 0));
        vec![
            Field::new("title", "Title", Input::Text(40)).about("What players call it."),
            Field::new("about", "About", Input::Text(200)).about("The idea that it brings."),
            Field::new("goal", "Goal", Input::Tagged(&["Gate", "Arrivals"], 1..=1_000_000))
                .about("The gate's health, or how many must get through the exits."),
            Field::new("money", "Your gold", gold()).about("What the player starts with."),
            Field::new("stars", "Gold for 2, 3 stars", Input::Pair(0..=MOST_GOLD))
                .about("What must be left at the end."),
            Field::new("attackers", "Attackers", Input::Subset(attackers))
                .about("What the player can buy."),
            Field::new("towers", "Towers", Input::Subset(towers))
                .about("What the defender can build, and what you can place."),
            Field::new("budget", "Defender's gold", gold())
                .about("What it spends before the first release."),
            Field::new("income", "Defender's income", gold())
                .about("What it gains with each release."),
            Field::new("walls_only", "It builds on walls alone", Input::Flag)
                .about("Then it cannot lengthen the routes."),
            Field::new("abilities", "Uses", Input::Counts(abilities))
                .about("How often the player may use this ability."),
            Field::new("capacity", "Size of a wave", Input::Number(1..=200, usual.capacity.into()))
                .about("The most attackers in one."),
            Field::new(
                "spawn_speed",
                "Speed of entering",
                Input::Number(1..=100, usual.spawn_speed.into()),
            )
            .about("How fast a wave is fed in."),
            Field::new(
                "refund_percent",
                "Refund, %",
                Input::Number(0..=90, usual.refund_percent.into()),
            )
            .about("The share of its price that an arrival pays back."),
            Field::new(
                "slow_floor_percent",
                "Least speed, %",
                Input::Number(1..=100, usual.slow_floor_percent.into()),
            )
            .about("What a slowed attacker keeps."),
            Field::new("seed", "Seed", Input::Number(0..=MOST_GOLD, 0))
                .about("Another number makes the defender choose differently."),
        ]
    }
}

impl LevelKind for Sieges {
    fn form(&self) -> Form {
        let tiles = [
            ("Wall", "art/wall_top_0 art/wall_front_0", Mark::Tile('#')),
            ("Floor", "art/floor_0", Mark::Tile('.')),
            ("Entrance", "art/entrance", Mark::Numbered('9')),
            ("Gate", "art/gate", Mark::Only('O')),
            ("Exit", "art/exit", Mark::Tile('E')),
        ];
        let tiles = tiles.map(|(name, art, mark)| Brush::new(name, art, mark));
        let towers = self.0.towers().iter().map(|of| Brush {
            art: vec![describe::art(&of.info)],
            ..Brush::new(&of.info.name, "", Mark::Piece(of.info.id.clone()))
        });
        let row = |row| match row {
            0 | 12 => "#".repeat(21),
            _ => format!(
                "{}...................{}",
                if row == 1 { '1' } else { '#' },
                if row == 11 { 'O' } else { '#' }
            ),
        };
        let map: Vec<String> = (0..13).map(row).collect();
        Form {
            folder: "tower_attack/levels",
            extensions: crate::files::EXTENSIONS,
            sides: 1..=MAX_SIDE,
            wall: '#',
            floor: '.',
            pieces: Some("placed"),
            brushes: tiles.into_iter().chain(towers).collect(),
            fields: self.fields(),
            blank: format!(
                "(version: 1, title: \"My siege\", goal: Gate(150), money: 700, budget: 300, income: 50, map: {map:?})"
            ),
        }
    }

    fn layers(&self, map: &Grid<char>) -> Grid<Layers> {
        let tiles = map.map(|&glyph| format::tile(glyph).unwrap_or(Tile::Floor));
        Grid::from_fn(map.size(), |pos| board::still_layers(&tiles, pos))
    }

    fn check(&self, name: &str, source: &Source) -> CheckResult {
        let (loaded, report) = format::read(name, source, &self.0);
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
        CheckResult {
            report,
            routes,
            summary: format!(
                "Playable. Steps to the goal, before the defender builds: {}.",
                steps.join(", ")
            ),
        }
    }

    fn convert(&self, name: &str, source: &Source) -> Result<String, Report> {
        let (loaded, report) = format::read(name, source, &self.0);
        Ok(format::write_level(loaded.ok_or(report)?.as_written().level(), &self.0))
    }
}
