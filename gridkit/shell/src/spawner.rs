//! Putting pictures on the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use gridkit_bevy::FadeOut;

use crate::art::{Art, Board};
use crate::ui::to_bevy;

/// Spawns children of the [`Board`], so that they go when it does. A system that takes this is
/// skipped while there is no board.
#[derive(SystemParam)]
pub struct BoardSpawner<'w, 's> {
    /// For anything else.
    pub commands: Commands<'w, 's>,
    /// The pictures.
    pub art: ResMut<'w, Art>,
    board: Single<'w, 's, Entity, With<Board>>,
}

impl BoardSpawner<'_, '_> {
    /// A sprite that is so many tiles wide and high.
    pub fn sprite(&mut self, name: &str, tiles: f32) -> Sprite {
        Sprite { custom_size: Some(Vec2::splat(tiles)), ..self.art.sprite(name) }
    }

    /// The same, in a colour.
    pub fn tinted(&mut self, name: &str, tiles: f32, colour: Color32) -> Sprite {
        Sprite { color: to_bevy(colour), ..self.sprite(name, tiles) }
    }

    /// Puts an entity on the board.
    pub fn spawn(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, ChildOf(*self.board)))
    }

    /// Sends copies of a picture flying from a point.
    pub fn burst(&mut self, name: &str, point: Vec2, colour: Color32, count: u8) {
        for spark in FadeOut::burst(point, self.tinted(name, 1.0, colour), count) {
            self.spawn(spark);
        }
    }
}
