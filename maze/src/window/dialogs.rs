//! Connecting, and the questions before leaving a race or closing a server.

use bevy::prelude::*;
use gridkit_shell::prelude::*;

use super::screen::{Dialog, Screen};
use super::source::{HostedServer, PlayerRequest, Session, SessionHandle};

pub fn plugin(app: &mut App) {
    let stop_hosting = |losses: Losses| gridkit_lobby::stop_hosting_question(losses.guests());
    let leave = |losses: Losses| {
        Some(Question::new(phrase!("lobby-leave-question"), losses.race()?, phrase!("lobby-leave")))
    };
    let warn = |losses: Losses, mut warning: ResMut<QuitWarning>| {
        warning.0 = gridkit_lobby::guests_loss(losses.guests())
            .or(losses.race())
            .map(|loss| Question::new(phrase!("lobby-quit-question"), loss, phrase!("shell-quit")));
    };
    app.add_systems(OnEnter(OpenDialog::Quit), warn)
        .add_systems(Update, follow_connection.run_if(in_state(Page::Game)))
        .add_dialog(Dialog::Connecting, show_connecting)
        .add_question(Dialog::StopHosting, stop_hosting, systems::write(PlayerRequest::StopHosting))
        .add_question(Dialog::LeaveRace, leave, systems::write(PlayerRequest::LeaveGame));
}

/// What leaving would cost.
#[derive(bevy::ecs::system::SystemParam)]
struct Losses<'w> {
    session: Option<Res<'w, Session>>,
    hosted: Option<Res<'w, HostedServer>>,
}

impl Losses<'_> {
    fn guests(&self) -> usize {
        self.hosted.as_ref().map_or(0, |hosted| Session::guests(self.session.as_deref(), hosted))
    }

    fn race(&self) -> Option<Phrase> {
        self.session.as_ref()?.is_racing().then(|| phrase!("maze-race-lost"))
    }
}

/// The board has a banner instead.
fn follow_connection(
    (session, screen): (Option<Res<Session>>, Res<State<Screen>>),
    (dialog, mut next): (Res<State<Dialog>>, ResMut<NextState<Dialog>>),
) {
    let is_waiting = session.is_some_and(|session| {
        !session.is_private()
            && *screen != Screen::Play
            && gridkit_lobby::is_waiting(&session.client, session.lan_address.is_some())
    });
    match dialog.get() {
        Dialog::None if is_waiting => next.set(Dialog::Connecting),
        Dialog::Connecting if !is_waiting => next.set(Dialog::None),
        _ => {}
    }
}

fn show_connecting(mut gui: Gui, mut session: SessionHandle) -> bool {
    let is_cancelled =
        gridkit_lobby::show_connecting(&gui.ctx(), &session.client, &session.address);
    if is_cancelled {
        session.request(PlayerRequest::Disconnect);
    }
    is_cancelled
}
