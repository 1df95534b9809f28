//! The player's user on a server: a code for another device, a password, and logging out.

use bevy::prelude::*;
use card_rts_api::{Client, ClientError, DeviceCode, PASSWORD_LENGTH};
use gridkit_bevy::egui::{self, Key, RichText};
use gridkit_bevy::ui::{self, Choice, EguiPrimaryContextPass, Gui, KeyButton};

use crate::window::dialogs::Desk;
use crate::window::link::{Pending, take_answer};
use crate::window::session::{Place, Session};
use crate::window::{Interface, Screen};

const WIDTH: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Rooms), |mut commands: Commands| {
        commands.remove_resource::<AccountDialog>();
    })
    .add_systems(EguiPrimaryContextPass, show_account.in_set(Interface::Dialogs));
}

/// It is open while this is there.
#[derive(Resource, Default)]
pub struct AccountDialog {
    step: Step,
    asking: Option<Pending<Done>>,
    problem: Option<String>,
}

#[derive(Default)]
enum Step {
    #[default]
    Choosing,
    ShowingCode(DeviceCode),
    TypingPassword(String),
    ConfirmingLogOut,
}

enum Done {
    Code(DeviceCode),
    PasswordSet,
    LoggedOut,
}

impl AccountDialog {
    fn ask(
        &mut self,
        session: &Session,
        request: impl FnOnce(&Client) -> Result<Done, ClientError> + Send + 'static,
    ) {
        self.problem = None;
        self.asking =
            session.client.clone().map(|client| blocking::unblock(move || request(&client)));
    }

    fn log_out(&mut self, session: &Session) {
        self.step = Step::Choosing;
        self.ask(session, |client| client.log_out().map(|()| Done::LoggedOut));
    }
}

fn show_account(
    mut gui: Gui,
    mut desk: Desk,
    session: If<Res<Session>>,
    dialog: If<ResMut<AccountDialog>>,
) {
    let (ctx, session, dialog) = (gui.ctx(), &**session, dialog.0.into_inner());
    let has_password = session.account.as_ref().is_some_and(|account| account.has_password);
    match take_answer(&mut dialog.asking) {
        Some(Ok(Done::Code(code))) => dialog.step = Step::ShowingCode(code),
        Some(Ok(Done::PasswordSet)) => {
            session.fetch_account();
            dialog.step = Step::Choosing;
        }
        Some(Ok(Done::LoggedOut)) => {
            desk.home.remember(|memory| {
                memory.logins.remove(&session.url);
                memory.logins.extend(
                    has_password
                        .then(|| (session.url.clone(), (session.name.clone(), String::new()))),
                );
            });
            desk.commands.remove_resource::<Session>();
            return desk.next.set(Screen::Servers);
        }
        Some(Err(error)) => dialog.problem = Some(error.to_string()),
        None => {}
    }
    if matches!(dialog.step, Step::ConfirmingLogOut) {
        let consequence = format!(
            "You have no password. Unless another device is logged in, you cannot come back as {}.",
            session.name
        );
        return match ui::confirm(&ctx, "Log out for good?", &consequence, "Log out") {
            Some(Choice::Yes) => dialog.log_out(session),
            Some(Choice::No) => dialog.step = Step::Choosing,
            None => {}
        };
    }
    ui::dialog(&ctx, "Your account", WIDTH, |ui| {
        let is_closed = match &mut dialog.step {
            Step::ShowingCode(code) => show_code(ui, code),
            Step::TypingPassword(typed) => {
                let answer = ask_for_a_password(ui, typed, &session.url);
                if answer == Some(Choice::Yes) {
                    let password = typed.clone();
                    dialog.ask(session, move |client| {
                        client.set_password(&password).map(|()| Done::PasswordSet)
                    });
                }
                answer == Some(Choice::No)
            }
            Step::Choosing | Step::ConfirmingLogOut => {
                show_choices(ui, dialog, session, has_password)
            }
        };
        if let Some(problem) = &dialog.problem {
            super::problem(ui, problem);
        } else if dialog.asking.is_some() {
            super::waiting(ui, "Asking the server…");
        }
        if is_closed {
            desk.commands.remove_resource::<AccountDialog>();
        }
    });
}

/// Says whether it has been closed.
fn show_choices(
    ui: &mut egui::Ui,
    dialog: &mut AccountDialog,
    session: &Session,
    has_password: bool,
) -> bool {
    let way_back =
        if has_password { "You have a password." } else { "This computer remembers you." };
    ui.label(format!("You are {}. {way_back}", session.name));
    let button = |label, key| KeyButton::new(label, key).min_size(WIDTH, 38.0);
    if button("Get a code for another device", Key::C).show(ui) {
        dialog.ask(session, |client| client.device_code().map(Done::Code));
    }
    if !has_password && button("Choose a password", Key::P).show(ui) {
        dialog.step = Step::TypingPassword(String::new());
    }
    if session.place == Place::Guest && button("Log out", Key::O).show(ui) {
        if has_password {
            dialog.log_out(session);
        } else {
            dialog.step = Step::ConfirmingLogOut;
        }
    }
    button("Close", Key::Escape).primary(true).show(ui)
}

/// Says whether it has been closed.
fn show_code(ui: &mut egui::Ui, code: &DeviceCode) -> bool {
    ui.label("On the other device, open this server, choose “I have a code”, and type:");
    ui.vertical_centered(|ui| {
        ui.label(RichText::new(&code.code).font(ui::bold(40.0)).color(ui::accent(ui.ctx())))
    });
    ui.colored_label(ui::MUTED, format!("It works once, within {} minutes.", code.seconds / 60));
    KeyButton::new("Close", Key::Escape).primary(true).show(ui)
}

fn ask_for_a_password(ui: &mut egui::Ui, typed: &mut String, url: &str) -> Option<Choice> {
    ui::caption(ui, &format!("A password of at least {} characters", PASSWORD_LENGTH.start()));
    let field = egui::TextEdit::singleline(typed).password(true).char_limit(*PASSWORD_LENGTH.end());
    let answer = super::only_field(ui, field);
    super::warn_if_unencrypted(ui, url);
    super::yes_or_cancel(ui, "Set the password").or(answer)
}
