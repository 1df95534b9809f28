//! What every gridkit window shares: art, a board, its camera, picking, motion and the theme.
//!
//! [`window`] makes an app. Spawn a [`Board`] for the ground, and sprites from [`Art`] for what
//! stands on it. In an egui system, lay out panels and give the rest to [`BoardView::show`], which
//! frames the board there and says which tile is under the pointer. `examples/window/` shows all
//! of this in one file.
//!
//! A whole game opens its window through [`shell`], which adds mods and their hot reload, settings,
//! sound, [`replay`]s and the level [`editor`]. A program that shows other people's SVG files calls
//! [`isolate_pictures`] first.
//!
//! One world unit is one tile, and the board's top left corner is the origin: see [`centre_of`].
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod art;
mod board;
mod camera;
pub mod editor;
mod exit;
mod fleeting;
mod glide;
mod graphics;
mod isolation;
mod motion;
mod picture;
mod picture_files;
pub mod replay;
mod retain;
pub mod shell;
mod sound;
pub mod ui;
mod walls;
mod window;

pub use art::Art;
pub use bevy_egui::{self, egui};
pub use board::{Board, Layers, Sheet};
pub use camera::{BoardView, Framing, centre_of, tile_at};
pub use exit::run;
pub use fleeting::{Fleeting, Floater, Floaters};
pub use glide::Glide;
pub use isolation::isolate_pictures;
pub use motion::Ambient;
pub use sound::Sound;
pub use walls::ground_layers;
pub use window::{WindowError, window};
