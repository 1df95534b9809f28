//! The screens and dialogs. Once there is a session, the screen follows what the server says.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_net::{GameId, Request};

use super::source::{PlayerRequest, Session};

pub fn plugin(app: &mut App) {
    app.add_sub_state::<Screen>()
        .add_sub_state::<Dialog>()
        .add_systems(PreUpdate, choose_screen.after(SourceSystems))
        .add_systems(Update, (note_activity, report_ending));
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Page = Page::Game)]
pub enum Screen {
    #[default]
    Title,
    Campaign,
    /// Looking for a server.
    Servers,
    /// A server's list of games.
    Games,
    /// A game's lobby: maze, terms and seats.
    Room,
    Play,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Page = Page::Game)]
pub enum Dialog {
    #[default]
    None,
    Connecting,
    StopHosting,
    LeaveRace,
}

/// The screen that fits, and for a board its game and round. `None` while there is nothing to show.
fn fitting_screen(session: &Session) -> Option<(Screen, Option<(GameId, u32)>)> {
    let is_first_game = session.games.is_none()
        && session.awaits(|request| matches!(request, Request::Create { .. }));
    match (session.client.room(), session.view()) {
        (Some(room), Some(_)) => Some((Screen::Play, Some((room.id, room.round)))),
        (Some(_), None) => (!session.skips_lobby).then_some((Screen::Room, None)),
        (None, _) => {
            (session.client.id().is_some() && !is_first_game).then_some((Screen::Games, None))
        }
    }
}

/// Acts only on a change, so that the player can go between a round's board and its lobby.
fn choose_screen(
    session: Option<Res<Session>>,
    mut next: ResMut<NextState<Screen>>,
    mut last: Local<Option<(Screen, Option<(GameId, u32)>)>>,
) {
    let fitting = session.and_then(|session| fitting_screen(&session));
    if std::mem::replace(&mut *last, fitting) != fitting {
        (*next).set_if_neq(fitting.map_or(Screen::Title, |fitting| fitting.0));
    }
}

/// On the board, an ending is shown there instead, so that the result and the log stay.
fn report_ending(
    (session, screen): (If<Res<Session>>, If<Res<State<Screen>>>),
    mut alerts: ResMut<Alerts>,
    mut requests: MessageWriter<PlayerRequest>,
) {
    if **screen != Screen::Play && gridkit_lobby::report_ending(&session.client, &mut alerts) {
        requests.write(PlayerRequest::Disconnect);
    }
}

fn note_activity(
    screen: If<Res<State<Screen>>>,
    session: Option<Res<Session>>,
    mut activity: ResMut<Activity>,
) {
    activity.set_if_neq(match screen.get() {
        Screen::Play => Activity::Playing,
        Screen::Title if session.is_none() => Activity::Title,
        _ => Activity::Waiting,
    });
}
