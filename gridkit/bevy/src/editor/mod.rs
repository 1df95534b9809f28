//! A level editor for any game whose levels are RON with a `map` of rows of text.
//!
//! The game describes its levels with a [`LevelKind`] and [`install`]s it. The editor knows no
//! rules: it writes the level as text, and the game's own reader judges that.

mod canvas;
mod dialogs;
mod draft;
mod form;
mod panels;
mod settings;
mod shelf;
mod tools;
mod work;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Key;
use gridkit::text::Source;

pub use form::{Brush, Field, Form, Input, LevelKind, Mark, Verdict};

use crate::BoardView;
use crate::camera::Framing;
use crate::shell::{Activity, Overlays, Page, offer};
use crate::ui::{EguiPrimaryContextPass, Gui, KeyButton};

/// Plays the level, and comes back.
const TRY: Key = Key::F5;

/// The game's [`LevelKind`]. Insert another when the content changes.
#[derive(Resource, Clone)]
pub struct Workshop(Arc<dyn LevelKind>, Arc<Form>);

impl Workshop {
    /// A workshop for levels of this kind.
    pub fn new(kind: impl LevelKind) -> Self {
        let form = Arc::new(kind.form());
        Self(Arc::new(kind), form)
    }
}

/// Asks the game to start a level at once. When the game is back at its title, the editor returns.
#[derive(Message)]
#[non_exhaustive]
pub struct TryOut {
    /// Its file's stem.
    pub name: String,
    /// Its text, which [`LevelKind::check`] found no error in.
    pub source: Source,
}

/// A level is being tried, and whether the game has left its title for it yet.
#[derive(Resource)]
struct Trial(bool);

/// Gives the app of a [`Shell`](crate::shell::Shell) an editor.
pub fn install(app: &mut App, workshop: Workshop) {
    let is_open = || in_state(Page::Editor).and_then(resource_exists::<work::Work>);
    app.insert_resource(workshop)
        .add_message::<TryOut>()
        .add_systems(OnEnter(Page::Editor), work::resume)
        .add_systems(Update, (work::check, canvas::sync_board).before(Framing).run_if(is_open()))
        .add_systems(
            EguiPrimaryContextPass,
            (
                (dialogs::show, panels::show, work::commit)
                    .chain()
                    .after(Overlays)
                    .run_if(is_open()),
                end_trial.in_set(Overlays).run_if(in_state(Page::Game)),
            ),
        );
}

fn end_trial(
    mut gui: Gui,
    mut trial: If<ResMut<Trial>>,
    activity: Res<Activity>,
    board: Res<BoardView>,
    mut page: ResMut<NextState<Page>>,
) {
    let Trial(has_begun) = &mut **trial;
    *has_begun |= *activity != Activity::Title;
    let ctx = gui.ctx();
    // Also under the game's dialogs, such as the result.
    let is_pressed =
        ctx.input_mut(|input| input.consume_key(bevy_egui::egui::Modifiers::NONE, TRY));
    let is_clicked = *activity == Activity::Playing
        && offer(&ctx, board.area, None, KeyButton::new("Back to the editor", TRY));
    if *has_begun && (is_pressed || is_clicked || *activity == Activity::Title) {
        page.set(Page::Editor);
    }
}
