//! Connecting, and the questions before leaving a race or closing a server.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_net::Status;

use super::screen::{Dialog, Screen};
use super::source::{HostedServer, PlayerRequest, Session, SessionHandle};

pub fn plugin(app: &mut App) {
    let stop_hosting = |losses: Losses| {
        Some(Question::new(
            phrase!("maze-stop-hosting-question"),
            losses.guests()?,
            phrase!("maze-stop-hosting-yes"),
        ))
    };
    let leave = |losses: Losses| {
        Some(Question::new(phrase!("maze-leave-question"), losses.race()?, phrase!("maze-leave")))
    };
    let warn = |losses: Losses, mut warning: ResMut<QuitWarning>| {
        warning.0 = losses
            .guests()
            .or(losses.race())
            .map(|loss| Question::new(phrase!("maze-quit-question"), loss, phrase!("shell-quit")));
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
    fn guests(&self) -> Option<Phrase> {
        let count = self.hosted.as_ref()?.guests(self.session.as_deref());
        (count > 0).then(|| phrase!("maze-guests-lose", count = count))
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
    let is_waiting = session.is_some_and(|session| match session.client.status() {
        _ if session.is_private() || *screen == Screen::Play => false,
        Status::Connecting => session.lan_address.is_none(),
        status => status == &Status::Reconnecting,
    });
    match dialog.get() {
        Dialog::None if is_waiting => next.set(Dialog::Connecting),
        Dialog::Connecting if !is_waiting => next.set(Dialog::None),
        _ => {}
    }
}

fn show_connecting(mut gui: Gui, mut session: SessionHandle) -> bool {
    let heading = if session.client.id().is_some() {
        phrase!("maze-reconnecting")
    } else {
        phrase!("maze-connecting")
    };
    let is_cancelled = ui::dialog(&gui.ctx(), heading, 380.0, |ui| {
        ui::waiting(ui, phrase!("maze-waiting-for", address = &session.address));
        KeyButton::new(phrase!("maze-cancel"), Key::Escape).show(ui)
    });
    if is_cancelled {
        session.request(PlayerRequest::Disconnect);
    }
    is_cancelled
}
