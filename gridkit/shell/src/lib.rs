//! What surrounds every gridkit game: its window, art and theme, its content and the reloading of it,
//! dialogs, the Mods screen, settings, sound, gamepads and replays.
//!
//! A game is one plugin, which [`Shell::run`] adds to an app after the [`ShellPlugins`]. Its screens
//! and dialogs are states, which it registers through [`ShellApp`]. Its widgets write requests, and
//! its board and sounds read events: see [`flow`]. `docs/tutorial.md` builds a whole game this way.
//!
//! [`window()`] makes an app with only the art and the theme: see `examples/window/crates.rs`.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod art;
mod content;
mod context;
mod dialogs;
mod exit;
mod floating_text;
pub mod flow;
mod frame_rate;
mod gamepad;
mod graphics;
mod isolation;
mod language;
mod local;
mod mod_drops;
mod mods;
mod notices;
mod page;
mod panics;
mod picture;
mod picture_files;
mod plugins;
mod replay;
mod server_browser;
mod settings;
mod sound;
mod spawner;
mod svg;
pub mod systems;
mod title;
mod toasts;
pub mod ui;
mod user_data;
mod walls;
mod window;

pub use art::{Art, Board, Layers};
pub use bevy_egui::{self, egui};
pub use content::{ContentFiles, LoadedContent, load_art};
pub use context::GameContext;
pub use dialogs::{Alerts, ModalCount, OpenDialog, Question, QuitWarning, ShellApp};
pub use exit::main;
pub use floating_text::{FloatingText, FloatingTexts};
pub use gamepad::{GamepadInput, PadState};
pub use isolation::isolate_pictures;
pub use language::Language;
pub use local::{BeginMatch, LocalRulesPlugin, Restyle};
pub use mod_drops::dropped_file;
pub use notices::{offer, offer_restart};
pub use page::{Activity, Interface, Page};
pub use panics::without_panicking;
pub use plugins::{Load, Shell, ShellPlugins};
pub use replay::{ReplayPlugin, Replays, Viewer};
pub use server_browser::{BrowserChoice, ServerBrowser};
pub use sound::Sound;
pub use spawner::BoardSpawner;
pub use title::{HasEditor, TitleScreen};
pub use toasts::Toasts;
pub use user_data::UserData;
pub use walls::ground_layers;
pub use window::{BasePlugin, WindowError, window};

/// What most of a game's window needs.
pub mod prelude {
    pub use gridkit::{Phrase, phrase};
    pub use gridkit_bevy::{
        BoardView, DecorationClock, FadeOut, Framing, Glide, centre_of, tile_at, visible_if,
    };
    pub use gridkit_host::{Settings, Translator};

    pub use crate::egui::{
        self, Align2, Color32, FontId, Key, RichText, Sense, Stroke, StrokeKind,
    };
    pub use crate::flow::{Current, MatchBegan, PlaySpeed, SourceSystems};
    pub use crate::systems;
    pub use crate::ui::{self, BoardUi, ChatLine, Choice, Gui, KeyButton, PadKeys, Translate};
    pub use crate::ui::{DANGER, EDGE, GOOD, INK, MUTED, PANEL, RAISED, TEXT};
    pub use crate::{
        Activity, Alerts, Art, Board, BoardSpawner, FloatingText, FloatingTexts, GameContext,
        Language, Layers, LoadedContent, ModalCount, OpenDialog, Page, Question, QuitWarning,
        Shell, ShellApp, Sound, TitleScreen, Toasts, UserData, tr,
    };
}
