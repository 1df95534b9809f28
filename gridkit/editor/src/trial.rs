//! Playing the level that is being edited, and coming back.

use bevy::prelude::*;
use gridkit::text::Source;
use gridkit_shell::prelude::*;
use gridkit_shell::{Interface, offer};

/// Plays the level, and comes back.
pub(crate) const TRY: Key = Key::F5;

pub(crate) fn plugin(app: &mut App) {
    let end_trial = end_trial.in_set(Interface::Overlays).run_if(in_state(Page::Game));
    app.add_message::<TryOut>()
        .add_systems(OnEnter(Page::Editor), systems::remove::<Trial>)
        .add_systems(ui::EguiPrimaryContextPass, end_trial);
}

/// Asks the game to start a level at once. When the game is back at its title, the editor returns.
#[derive(Message, Clone)]
#[non_exhaustive]
pub struct TryOut {
    /// Its file's stem.
    pub name: String,
    /// Its text, which [`LevelKind::check`](crate::LevelKind::check) found no error in.
    pub source: Source,
}

/// A level is being tried.
#[derive(Resource, Default)]
pub(crate) struct Trial {
    /// Whether the game has left its title for it yet.
    has_begun: bool,
}

fn end_trial(
    mut gui: Gui,
    mut trial: If<ResMut<Trial>>,
    (activity, board): (Res<Activity>, Res<BoardView>),
    mut page: ResMut<NextState<Page>>,
) {
    trial.has_begun |= *activity != Activity::Title;
    // Also under the game's dialogs, such as the result.
    let is_pressed = ui::take_key(&gui.ctx(), TRY);
    let is_clicked = *activity == Activity::Playing
        && offer(&gui.ctx(), board.ui_area(), None, KeyButton::new(phrase!("editor-return"), TRY));
    if trial.has_begun && (is_pressed || is_clicked || *activity == Activity::Title) {
        page.set(Page::Editor);
    }
}
