//! A board of tiles, its camera, picking and path agents, as plugins for any Bevy app.
//!
//! Add [`GridPlugins`], put [`BoardCamera`] on a `Camera2d`, and spawn a [`Board`] whose tiles are
//! layers of ordinary images. [`TileClicked`] then says where the player clicks, and [`Glide`] slides
//! a sprite from tile to tile. `examples/window/board.rs` shows all of this in one file.
//!
//! [`AgentPlugin`] walks entities to their [`Destination`]s, with or without a board. With the feature
//! `gizmos`, `AgentGizmosPlugin` draws their paths. `examples/window/agents.rs` has 2,000 of them.
//!
//! One world unit is one tile, and the board's top left corner is the origin: see [`centre_of`].
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod agents;
mod board;
mod camera;
mod decoration;
mod fade_out;
mod glide;
mod picking;
mod pixels;
mod view;

use bevy::app::{App, Plugin, PluginGroup, PluginGroupBuilder};

pub use agents::{
    Agent, AgentPlugin, AgentSystems, Arrived, Destination, NavMap, Path, SearchBudget, TileLayout,
};
#[cfg(feature = "gizmos")]
pub use agents::{AgentGizmosPlugin, ShowField, ShowPath};
pub use board::{Board, BoardPlugin, GroundSprite};
pub use camera::{BoardCamera, CameraPlugin, Framing};
pub use decoration::{DecorationClock, visible_if};
pub use fade_out::FadeOut;
pub use glide::Glide;
pub use picking::{HoveredTile, PickingPlugin, TileClicked};
pub use pixels::{TilePainter, to_image};
pub use view::{BoardView, centre_of, standing_at, tile_at};

/// Boards of images, the camera, picking and motion.
pub struct GridPlugins;

impl PluginGroup for GridPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(CameraPlugin)
            .add(BoardPlugin::default())
            .add(PickingPlugin)
            .add(MotionPlugin)
    }
}

/// Moves [`Glide`]s and [`FadeOut`]s, and runs the [`DecorationClock`].
pub struct MotionPlugin;

impl Plugin for MotionPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((decoration::plugin, fade_out::plugin, glide::plugin));
    }
}
