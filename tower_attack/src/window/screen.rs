//! The screens, and the dialogs of a siege.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use tower_attack_rules::Game;
use tower_attack_rules::versus::Versus;

pub fn plugin(app: &mut App) {
    app.add_sub_state::<Screen>()
        .add_sub_state::<Dialog>()
        .add_observer(show_siege)
        .add_systems(
            OnExit(Screen::Play),
            (systems::remove::<Current<Game>>, systems::remove::<Current<Versus>>),
        )
        .add_systems(Update, note_activity);
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Page = Page::Game)]
pub enum Screen {
    #[default]
    Title,
    Campaigns,
    Campaign,
    NewGame,
    Files,
    Load,
    /// The ways into a versus match.
    Versus,
    /// Looking for a server.
    Servers,
    /// A server's list of games.
    Games,
    /// A game's lobby.
    Room,
    Play,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum Dialog {
    #[default]
    None,
    Menu,
    /// The chosen type and the last release, in full.
    Details,
    Save,
    Result,
}

fn show_siege(
    _: On<MatchBegan>,
    mut screen: ResMut<NextState<Screen>>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    (*screen).set_if_neq(Screen::Play);
    (*dialog).set_if_neq(Dialog::None);
}

fn note_activity(screen: If<Res<State<Screen>>>, mut activity: ResMut<Activity>) {
    activity.set_if_neq(match screen.get() {
        Screen::Play => Activity::Playing,
        Screen::Title => Activity::Title,
        Screen::Versus | Screen::Servers | Screen::Games | Screen::Room => Activity::Waiting,
        _ => Activity::Menu,
    });
}
