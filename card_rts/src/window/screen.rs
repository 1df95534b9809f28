//! The screens and dialogs, and the events that lead from one to another.

use bevy::prelude::*;
use card_rts_api::Status;
use gridkit_shell::prelude::*;

use super::source::{GameEvent, Place, Request, Session};

pub fn plugin(app: &mut App) {
    let end_session = systems::remove::<Session>;
    let close_dialog = |mut next: ResMut<NextState<Dialog>>| (*next).set_if_neq(Dialog::None);
    app.add_sub_state::<Screen>()
        .add_sub_state::<Dialog>()
        .add_systems(OnEnter(Screen::Title), end_session)
        .add_systems(OnEnter(Screen::Servers), end_session)
        .add_systems(OnExit(Page::Game), end_session)
        .add_systems(OnEnter(OpenDialog::Quit), warn_before_quitting)
        .add_systems(PreUpdate, follow_events.after(SourceSystems))
        .add_systems(Update, (note_activity, close_dialog.run_if(state_changed::<Screen>)));
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Page = Page::Game)]
pub enum Screen {
    #[default]
    Title,
    Solo,
    Servers,
    Login,
    Rooms,
    Achievements,
    History,
    Cup,
    Battle,
}

impl Screen {
    /// Where the player goes after a match.
    pub fn lobby(session: &Session) -> Self {
        match session.place {
            Place::Alone => Self::Title,
            _ if session.battle.as_ref().is_some_and(|battle| battle.game.cup) => Self::Cup,
            _ => Self::Rooms,
        }
    }
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Page = Page::Game)]
pub enum Dialog {
    #[default]
    None,
    /// Whether to give up the unfinished match for a new one.
    StartOver,
    StopHosting,
    NewRoom,
    Invitation,
    Account,
    DeviceCode,
    Password,
    LogOut,
    /// The notifications and chat of this match.
    Journal,
    Resign,
    Mutes,
    LeaveCup,
}

pub const STOPPING: Phrase = Phrase::key("card-stop-hosting-warning");

fn follow_events(
    mut events: MessageReader<GameEvent>,
    (session, screen): (Option<Res<Session>>, Option<Res<State<Screen>>>),
    (mut next, mut requests): (ResMut<NextState<Screen>>, MessageWriter<Request>),
) {
    let screen = screen.map(|screen| *screen.get());
    for event in events.read() {
        let wanted = match (event, session.as_deref()) {
            (GameEvent::LoginNeeded, _) => Screen::Login,
            (GameEvent::LoggedOut, _) => Screen::Servers,
            (GameEvent::Opened(Place::Alone), _) => Screen::Achievements,
            (GameEvent::Opened(Place::Replay), _) => Screen::Battle,
            (GameEvent::Opened(_), _) => Screen::Rooms,
            (GameEvent::CutOff, Some(session)) if screen == Some(Screen::Battle) => {
                Screen::lobby(session)
            }
            // Alone, a match that was left for later waits until it is asked for.
            (GameEvent::Unfinished(status), Some(Session { place: Place::Alone, .. }))
                if matches!(screen, Some(Screen::Achievements | Screen::History)) =>
            {
                requests.write_batch((*status == Status::Running).then_some(Request::Pause(true)));
                continue;
            }
            (GameEvent::Unfinished(_) | GameEvent::Watching, _) => Screen::Battle,
            _ => continue,
        };
        (*next).set_if_neq(wanted);
    }
}

/// Quitting loses nothing unless others depend on this window.
fn warn_before_quitting(session: Option<Res<Session>>, mut warning: ResMut<QuitWarning>) {
    let consequence = session.and_then(|session| match session.place {
        Place::Host => Some(STOPPING),
        Place::Guest
            if session.battle.as_ref()?.game.result.is_none() && session.watching.is_none() =>
        {
            Some(phrase!("card-quit-warning"))
        }
        _ => None,
    });
    warning.0 = consequence.map(|consequence| {
        Question::new(phrase!("card-quit-question"), consequence, phrase!("shell-quit"))
    });
}

fn note_activity(
    screen: If<Res<State<Screen>>>,
    session: Option<Res<Session>>,
    mut activity: ResMut<Activity>,
) {
    activity.set_if_neq(match screen.get() {
        Screen::Battle => Activity::Playing,
        Screen::Title if session.is_none() => Activity::Title,
        Screen::Solo if session.is_none() => Activity::Menu,
        _ => Activity::Waiting,
    });
}
