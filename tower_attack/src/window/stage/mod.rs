//! The map as entities. Each frame they are brought in line with the game, and its events become
//! shots, sparks and numbers.

mod buildings;
mod marchers;
mod shots;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use gridkit::{Grid, Pos, Rng};
use gridkit_bevy::egui::Color32;
use gridkit_bevy::ui::to_bevy;
use gridkit_bevy::{Art, Board, Fleeting, Layers, ground_layers};
use tower_attack_rules::Tile;

pub use marchers::Marcher;

use super::Screen;
use super::siege::Siege;

pub fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let sync = (set_stage, shots::show_events, buildings::sync_buildings, marchers::sync_marchers);
    (sync.chain(), shots::fly_shots, shots::billow_smoke).chain().run_if(resource_exists::<Siege>)
}

/// The parent of everything on the map of the siege with this number.
#[derive(Component)]
struct Stage(u32);

/// What it takes to put things on the stage.
#[derive(SystemParam)]
struct Props<'w, 's> {
    commands: Commands<'w, 's>,
    art: ResMut<'w, Art>,
    images: Res<'w, Assets<Image>>,
    stage: Single<'w, 's, Entity, With<Stage>>,
}

impl Props<'_, '_> {
    /// A sprite of `art/NAME`, this many tiles wide.
    fn sprite(&mut self, name: &str, tiles: f32) -> Sprite {
        Sprite {
            custom_size: Some(Vec2::splat(tiles)),
            ..self.art.sprite(&format!("art/{name}"), &self.images)
        }
    }

    fn tinted(&mut self, name: &str, tiles: f32, colour: Color32) -> Sprite {
        Sprite { color: to_bevy(colour), ..self.sprite(name, tiles) }
    }

    fn spawn(&mut self, bundle: impl Bundle) {
        self.commands.spawn((bundle, ChildOf(*self.stage)));
    }

    fn burst(&mut self, name: &str, at: Vec2, colour: Color32, count: u8) {
        for spark in Fleeting::burst(at, self.tinted(name, 1.0, colour), count) {
            self.spawn(spark);
        }
    }
}

/// What stands lower on the screen is drawn in front.
fn standing(at: Vec2) -> Vec3 {
    at.extend(10.0 - at.y / 100.0)
}

fn ground(tiles: &Grid<Tile>, pos: Pos) -> Layers {
    let mut layers = ground_layers(pos, |pos| tiles.get(pos) == Some(&Tile::Wall));
    // Trees break up wide stretches of stone, well away from where anyone walks.
    let around = (-1..=1).flat_map(|row| (-1..=1).map(move |col| pos.offset(row, col)));
    let is_inland =
        around.into_iter().all(|pos| tiles.get(pos).is_none_or(|&tile| tile == Tile::Wall));
    let mut rng = Rng::new(u64::from(pos.row.unsigned_abs() * 977 + pos.col.unsigned_abs()));
    if is_inland && tiles.get(pos.offset(1, 0)).is_some() && rng.percent(38) {
        layers.push(format!("art/tree_{}", rng.below(2)));
    }
    layers
}

/// A tile with what stands on it, for a preview.
pub fn still_layers(tiles: &Grid<Tile>, pos: Pos) -> Layers {
    let mut layers = ground(tiles, pos);
    layers.extend(buildings::fixture(tiles[pos]).map(|name| format!("art/{name}")));
    layers
}

fn set_stage(mut commands: Commands, siege: Res<Siege>, stages: Query<(Entity, &Stage)>) {
    if stages.iter().any(|(_, stage)| stage.0 == siege.number) {
        return;
    }
    stages.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    let level = siege.game.level();
    commands.spawn((
        Stage(siege.number),
        Board::new(Grid::from_fn(level.tiles.size(), |pos| ground(&level.tiles, pos))),
        DespawnOnExit(Screen::Play),
    ));
}
