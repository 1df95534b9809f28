//! The player's user on a server: a code for another device, a password, and logging out.

use bevy::prelude::*;
use card_rts_api::{DeviceCode, PASSWORD_LENGTH};
use gridkit_shell::prelude::*;

use super::widgets::warn_if_unencrypted;
use crate::window::refusals::LastRefusal;
use crate::window::screen::Dialog;
use crate::window::source::{GameEvent, Place, Request, Session};

const WIDTH: f32 = 440.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Account), systems::write(Request::Account))
        .add_systems(Update, follow_answers)
        .add_dialog(Dialog::Account, show_account)
        .add_dialog(Dialog::DeviceCode, show_code)
        .add_dialog(Dialog::Password, ask_for_a_password)
        .add_question(Dialog::LogOut, ask_before_logging_out, systems::write(Request::LogOut));
}

#[derive(Resource)]
pub struct ShownCode(pub DeviceCode);

fn follow_answers(mut commands: Commands, mut events: MessageReader<GameEvent>) {
    for event in events.read() {
        match event {
            GameEvent::PasswordSet => commands.set_state(Dialog::Account),
            GameEvent::DeviceCode(code) => {
                commands.insert_resource(ShownCode(code.clone()));
                commands.set_state(Dialog::DeviceCode);
            }
            _ => {}
        }
    }
}

fn has_password(session: &Session) -> bool {
    session.account.as_ref().is_some_and(|account| account.has_password)
}

fn show_account(
    mut gui: Gui,
    mut commands: Commands,
    session: If<Res<Session>>,
    refusal: Res<LastRefusal>,
) -> bool {
    ui::dialog(&gui.ctx(), phrase!("card-your-account"), WIDTH, |ui| {
        ui.label(if has_password(&session) {
            tr!(ui, "card-account-with-password", player = &session.name)
        } else {
            tr!(ui, "card-account-remembered", player = &session.name)
        });
        let button = |label, key| KeyButton::new(label, key).min_size(WIDTH, 38.0);
        if button(phrase!("card-get-code"), Key::C).show(ui) {
            commands.write_message(Request::DeviceCode);
        }
        if !has_password(&session) && button(phrase!("card-choose-password"), Key::P).show(ui) {
            commands.set_state(Dialog::Password);
        }
        if session.place == Place::Guest && button(phrase!("card-log-out"), Key::O).show(ui) {
            commands.set_state(Dialog::LogOut);
        }
        refusal.show(ui);
        button(phrase!("shell-close"), Key::Escape).primary(true).show(ui)
    })
}

fn ask_before_logging_out(session: If<Res<Session>>) -> Option<Question> {
    let loss = phrase!("card-log-out-warning", player = &session.name);
    (!has_password(&session))
        .then(|| Question::new(phrase!("card-log-out-question"), loss, phrase!("card-log-out")))
}

fn show_code(mut gui: Gui, shown: Res<ShownCode>) -> bool {
    let DeviceCode { code, seconds } = &shown.0;
    ui::dialog(&gui.ctx(), phrase!("card-your-code"), WIDTH, |ui| {
        ui.label(tr!(ui, "card-code-advice"));
        ui.vertical_centered(|ui| ui.label(ui::strong(code, 40.0).color(ui::accent(ui.ctx()))));
        ui.colored_label(MUTED, tr!(ui, "card-code-lifetime", count = seconds / 60));
        ui::close_button(ui, Key::Enter)
    })
}

fn ask_for_a_password(
    mut gui: Gui,
    (session, refusal, dialog): (If<Res<Session>>, Res<LastRefusal>, Res<State<Dialog>>),
    mut requests: MessageWriter<Request>,
    mut typed: Local<String>,
) -> bool {
    if dialog.is_changed() {
        typed.clear();
    }
    let answer = ui::dialog(&gui.ctx(), phrase!("card-choose-password"), WIDTH, |ui| {
        ui::caption(ui, phrase!("card-password-length", count = *PASSWORD_LENGTH.start()));
        let field = egui::TextEdit::singleline(&mut *typed).password(true);
        let by_key = ui::only_field(ui, field.char_limit(*PASSWORD_LENGTH.end()));
        warn_if_unencrypted(ui, &session.url);
        refusal.show(ui);
        ui::yes_or_no(
            ui,
            KeyButton::new(phrase!("card-set-password"), Key::Enter),
            phrase!("card-cancel"),
        )
        .or(by_key)
    });
    requests
        .write_batch((answer == Some(Choice::Yes)).then(|| Request::SetPassword(typed.clone())));
    answer == Some(Choice::No)
}
