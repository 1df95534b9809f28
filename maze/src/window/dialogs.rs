//! Connecting, and the questions before leaving a race or closing a server.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_net::Status;

use super::screen::{Dialog, Screen};
use super::source::{HostedServer, PlayerRequest, Session, SessionHandle};

pub fn plugin(app: &mut App) {
    let stop_hosting =
        |losses: Losses| Some(Question::new("Stop hosting?", losses.guests()?, "Stop"));
    let leave = |losses: Losses| Some(Question::new("Leave the game?", losses.race()?, "Leave"));
    let warn = |losses: Losses, mut warning: ResMut<QuitWarning>| {
        warning.0 = losses
            .guests()
            .or(losses.race())
            .map(|loss| Question::new("Quit the game?", loss, "Quit"));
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
    fn guests(&self) -> Option<String> {
        match self.hosted.as_ref()?.guests(self.session.as_deref()) {
            0 => None,
            1 => {
                Some("1 other player is connected to your server, and will lose their game.".into())
            }
            count => Some(format!(
                "{count} other players are connected to your server, and will lose their games."
            )),
        }
    }

    fn race(&self) -> Option<String> {
        self.session.as_ref()?.is_racing().then(|| "You will be out of this race.".to_owned())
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
    let heading = if session.client.id().is_some() { "Reconnecting…" } else { "Connecting…" };
    let is_cancelled = ui::dialog(&gui.ctx(), heading, 380.0, |ui| {
        ui::waiting(ui, &format!("Waiting for {}", session.address));
        KeyButton::new("Cancel", Key::Escape).show(ui)
    });
    if is_cancelled {
        session.request(PlayerRequest::Disconnect);
    }
    is_cancelled
}
