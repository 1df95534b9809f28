//! The dialogs of versus: connecting, the menu of a match, its result, and the questions before leaving.

use bevy::prelude::*;
use gridkit_shell::flow::Request;
use gridkit_shell::prelude::*;
use tower_attack_rules::Command;
use tower_attack_rules::versus::{Order, Seat, Verdict, Versus};

use super::room::ready_button;
use super::servers::HostedServer;
use super::session::{Session, SessionRequest};
use crate::window::dialogs::RESULT_DELAY;
use crate::window::{autosave, describe};

pub fn plugin(app: &mut App) {
    let stop_hosting = |losses: Losses| gridkit_lobby::stop_hosting_question(losses.guests());
    let leave = |losses: Losses| {
        Some(Question::new(
            phrase!("lobby-leave-question"),
            losses.of_match()?,
            phrase!("lobby-leave"),
        ))
    };
    app.add_sub_state::<VersusDialog>()
        .add_systems(
            OnEnter(OpenDialog::Quit),
            warn_before_quitting.after(autosave::warn_before_quitting),
        )
        .add_systems(Update, follow_session.run_if(in_state(Page::Game)))
        .add_dialog(VersusDialog::Connecting, show_connecting)
        .add_dialog(VersusDialog::Menu, show_menu)
        .add_dialog(VersusDialog::Result, show_result)
        .add_question(
            VersusDialog::StopHosting,
            stop_hosting,
            systems::write(SessionRequest::StopHosting),
        )
        .add_question(VersusDialog::Leave, leave, systems::write(SessionRequest::LeaveGame));
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Page = Page::Game)]
pub enum VersusDialog {
    #[default]
    None,
    Connecting,
    StopHosting,
    Menu,
    Leave,
    Result,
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

    fn of_match(&self) -> Option<Phrase> {
        self.session.as_ref()?.is_playing().then(|| phrase!("tower-match-lost"))
    }
}

fn warn_before_quitting(losses: Losses, mut warning: ResMut<QuitWarning>) {
    if let Some(loss) = gridkit_lobby::guests_loss(losses.guests()).or(losses.of_match()) {
        warning.0 =
            Some(Question::new(phrase!("lobby-quit-question"), loss, phrase!("shell-quit")));
    }
}

/// Opens and closes the dialogs that depend on what the server says. The board has a banner for a lost connection.
fn follow_session(
    (session, time): (Option<Res<Session>>, Res<Time>),
    (dialog, mut next): (Res<State<VersusDialog>>, ResMut<NextState<VersusDialog>>),
    mut ended_for: Local<f32>,
) {
    let on_board = session.as_ref().filter(|session| session.shows_board);
    let is_waiting = session.as_ref().is_some_and(|session| {
        on_board.is_none()
            && !session.is_private()
            && gridkit_lobby::is_waiting(&session.client, session.lan_address.is_some())
    });
    let verdict = on_board.and_then(|session| session.client.view()?.versus.verdict());
    *ended_for = verdict.map_or(0.0, |_| *ended_for + time.delta_secs());
    match dialog.get() {
        VersusDialog::None if is_waiting => next.set(VersusDialog::Connecting),
        VersusDialog::None | VersusDialog::Menu if *ended_for > RESULT_DELAY => {
            next.set(VersusDialog::Result);
        }
        VersusDialog::Connecting if !is_waiting => next.set(VersusDialog::None),
        VersusDialog::Result if verdict.is_none() => next.set(VersusDialog::None),
        VersusDialog::Menu | VersusDialog::Leave if on_board.is_none() => {
            next.set(VersusDialog::None);
        }
        _ => {}
    }
}

fn show_connecting(
    mut gui: Gui,
    session: Option<Res<Session>>,
    mut requests: MessageWriter<SessionRequest>,
) -> bool {
    let is_cancelled = session.is_some_and(|session| {
        gridkit_lobby::show_connecting(&gui.ctx(), &session.client, &session.address)
    });
    requests.write_batch(is_cancelled.then_some(SessionRequest::Disconnect));
    is_cancelled
}

fn show_menu(mut gui: Gui, mut commands: Commands, session: Option<Res<Session>>) -> bool {
    let Some(session) = session else { return true };
    ui::dialog(
        &gui.ctx(),
        if session.is_private() { phrase!("tower-paused") } else { phrase!("tower-match-goes-on") },
        280.0,
        |ui| {
            let mut button = |label, key| {
                KeyButton::new(label, key)
                    .primary(key == Key::Escape)
                    .min_size(280.0, 38.0)
                    .show(ui)
            };
            let mut is_closed = button(phrase!("tower-resume"), Key::Escape);
            if let Some(seat) = session.seat().filter(|_| session.is_playing())
                && button(phrase!("tower-give-up"), Key::U)
            {
                commands.write_message(Request::<Versus>(Order(seat, Command::GiveUp)));
                is_closed = true;
            }
            if button(phrase!("lobby-leave"), Key::M) {
                commands.set_state(VersusDialog::Leave);
            }
            for (label, key, dialog) in [
                (phrase!("shell-settings"), Key::F10, OpenDialog::Settings),
                (phrase!("shell-help"), Key::F1, OpenDialog::Help),
                (phrase!("shell-quit"), Key::Q, OpenDialog::Quit),
            ] {
                if button(label, key) {
                    commands.set_state(dialog);
                }
            }
            is_closed
        },
    )
}

/// The next match closes it, or leaving the board.
fn show_result(
    mut gui: Gui,
    session: Option<Res<Session>>,
    mut requests: MessageWriter<SessionRequest>,
) -> bool {
    let Some((session, view)) =
        session.as_ref().and_then(|session| Some((session, session.client.view()?)))
    else {
        return true;
    };
    let (versus, own) = (&view.versus, session.seat());
    let heading = match (versus.verdict().and_then(Verdict::winner), own) {
        (Some(winner), Some(own)) if winner == own => phrase!("tower-victory"),
        (Some(_), Some(_)) => phrase!("tower-match-defeat"),
        _ => phrase!("tower-match-over"),
    };
    ui::dialog(&gui.ctx(), heading, 520.0, |ui| {
        ui::wrapped(ui, ui.tr(versus.result().unwrap_or_default()));
        let left = own.unwrap_or(Seat::First);
        for seat in [left, left.rival()] {
            ui::list_row(ui, 44.0, own == Some(seat), |ui| {
                ui::from_the_right(ui, |ui| {
                    let (keep, member) = (
                        versus.keep(seat),
                        view.players[seat.index()].and_then(|id| session.client.room()?.member(id)),
                    );
                    if let Some(member) = member {
                        ui::figure(ui, "icons/trophy", member.wins, phrase!("lobby-rounds-won"));
                    }
                    ui::figure(ui, "icons/tower", keep.towers().len(), phrase!("tower-towers"));
                    ui::figure(
                        ui,
                        "icons/crate",
                        versus.income(seat),
                        phrase!("tower-label-income"),
                    );
                    ui::two_lines(ui, ui.tr(versus.name(seat)), ui.tr(describe::progress(keep)));
                });
            });
        }
        ui.horizontal(|ui| {
            requests.write_batch(
                ready_button(ui, session, phrase!("lobby-rematch"), Key::R, 180.0)
                    .map(SessionRequest::Send),
            );
            for (label, key, request) in [
                (phrase!("tower-lobby"), Key::Escape, SessionRequest::ShowLobby),
                (phrase!("lobby-leave"), Key::M, SessionRequest::LeaveGame),
            ] {
                requests.write_batch(
                    KeyButton::new(label, key).min_size(120.0, 40.0).show(ui).then_some(request),
                );
            }
        });
    });
    false
}
