//! Whose screen is shown, and what the game is doing.

use bevy::prelude::*;

use crate::ui::EguiPrimaryContextPass;

pub(crate) fn plugin(app: &mut App) {
    let order = (Interface::Overlays, Interface::Dialogs, Interface::Screen).chain();
    app.init_state::<Page>()
        .init_resource::<Activity>()
        .configure_sets(EguiPrimaryContextPass, order)
        .add_systems(OnExit(Page::Game), |mut activity: ResMut<Activity>| {
            *activity = Activity::Title;
        });
}

/// Whose screen is shown. A game's own screens are a sub-state of [`Page::Game`].
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Page {
    /// One of the game's own.
    #[default]
    Game,
    /// The list of mods.
    Mods,
    /// The list of replays.
    Replays,
    /// The level editor.
    Editor,
}

/// The order of the interface. What comes earlier takes keys first.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Interface {
    /// Notices, and keys that work everywhere.
    Overlays,
    /// Dialogs.
    Dialogs,
    /// The screen under them.
    Screen,
}

/// What the game is doing, which decides how often it is drawn. The game keeps it up to date.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// Showing its title screen, with nothing under way. The shell adds its own buttons.
    #[default]
    Title,
    /// Showing something else that only input changes.
    Menu,
    /// Showing something that the network may change: ten frames a second.
    Waiting,
    /// Showing a board on which things move: every frame.
    Playing,
}
