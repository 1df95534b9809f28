//! A level editor for any game whose levels are RON with a `map` of rows of text.
//!
//! The game describes its levels with a [`LevelKind`] in an [`EditorConfig`], and adds the
//! [`EditorPlugin`]. The editor knows no rules: it writes the level as text, and the game's own
//! reader judges that.
#![expect(
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod arrows;
mod canvas;
mod dialogs;
mod document;
mod draft;
mod form;
mod level_list;
mod panels;
mod settings;
pub mod tiled;
mod tools;
mod trial;

use bevy::prelude::*;
use gridkit_shell::HasEditor;
use gridkit_shell::prelude::*;

use document::Document;
pub use form::{Brush, CheckResult, EditorConfig, Field, Form, Input, LevelKind, Mark};
pub use trial::TryOut;

/// The editor, for an app that has the [`ShellPlugins`](gridkit_shell::ShellPlugins).
pub struct EditorPlugin;

impl Plugin for EditorPlugin {
    fn build(&self, app: &mut App) {
        let is_open = || in_state(Page::Editor).and_then(resource_exists::<Document>);
        app.insert_resource(HasEditor)
            .add_plugins((dialogs::plugin, level_list::plugin, trial::plugin))
            .add_systems(OnEnter(Page::Editor), document::resume)
            .add_systems(
                Update,
                (document::check, canvas::sync_board).before(Framing).run_if(is_open()),
            )
            .add_screen(Page::Editor, (panels::show, document::commit).chain().run_if(is_open()));
    }
}
