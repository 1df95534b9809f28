//! Getting in to someone else's server: as a new user, with a one-time code, or with a password.

use bevy::prelude::*;
use card_rts_api::{Credentials, MAX_NAME, PASSWORD_LENGTH};
use gridkit_shell::prelude::*;

use super::widgets::warn_if_unencrypted;
use crate::window::memory::Memory;
use crate::window::refusals::LastRefusal;
use crate::window::screen::Screen;
use crate::window::source::{Connecting, Login, Request, Visited};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Login), fill_in)
        .add_systems(
            OnExit(Screen::Login),
            (systems::remove::<Form>, systems::remove::<Connecting>),
        )
        .add_screen(Screen::Login, show_login);
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Name,
    Code,
    Password,
}

#[derive(Resource)]
struct Form {
    typed: Credentials,
    code: String,
    way: Way,
    /// The field to put the cursor in, counted from the top.
    focus: Option<usize>,
}

fn fill_in(
    mut commands: Commands,
    server: Res<Visited>,
    (memory, settings): (Res<UserData<Memory>>, Res<UserData<Settings>>),
) {
    let known = memory.logins.get(server.0.url());
    // Someone who logged out with a password is remembered by name alone.
    let has_password = known.is_some_and(|login| login.1.is_empty());
    let usual = Some(&settings.name).filter(|name| **name != Settings::default().name);
    let name = known.map(|login| &login.0).or(usual).cloned().unwrap_or_default();
    commands.insert_resource(Form {
        typed: Credentials { name, password: String::new() },
        code: String::new(),
        way: if has_password { Way::Password } else { Way::Name },
        focus: Some(has_password.into()),
    });
}

fn show_login(
    mut gui: Gui,
    (mut login, server): (ResMut<Form>, Res<Visited>),
    (connecting, refusal): (Option<Res<Connecting>>, Res<LastRefusal>),
    (mut requests, mut next): (MessageWriter<Request>, ResMut<NextState<Screen>>),
) {
    let login = &mut *login;
    if refusal.is_changed() && refusal.within(1.0).is_some() {
        login.focus = Some(usize::from(login.way == Way::Password));
    }
    ui::page(&mut gui.screen(), 520.0, |ui| {
        ui.heading(tr!(ui, "card-login-heading"));
        ui.colored_label(MUTED, server.0.url());
        let mut send = false;
        ui::footer(ui, "login", |ui| {
            ui::back_button(ui, &mut next, Screen::Servers);
            ui::from_the_right(ui, |ui| {
                let label = if login.way == Way::Name {
                    phrase!("card-login-join")
                } else {
                    phrase!("card-log-in")
                };
                send =
                    KeyButton::new(label, Key::Enter).primary(true).min_size(190.0, 40.0).show(ui);
            });
        });
        choose_way(ui, login);
        ui.add_space(8.0);
        send |= show_fields(ui, login);
        match login.way {
            Way::Name => drop(ui.colored_label(MUTED, tr!(ui, "card-login-name-advice"))),
            Way::Code => {
                drop(ui.colored_label(MUTED, tr!(ui, "card-login-code-advice")));
            }
            Way::Password => warn_if_unencrypted(ui, server.0.url()),
        }
        if connecting.is_some() {
            return ui::waiting(ui, phrase!("card-login-waiting"));
        }
        refusal.show(ui);
        if send {
            requests.write(Request::LogIn(match login.way {
                Way::Name => Login::Name(login.typed.name.clone()),
                Way::Code => Login::Code(login.code.clone()),
                Way::Password => Login::Password(login.typed.clone()),
            }));
        }
    });
}

fn choose_way(ui: &mut egui::Ui, login: &mut Form) {
    const WAYS: [(Way, &str); 3] = [
        (Way::Name, "card-login-by-name"),
        (Way::Code, "card-login-by-code"),
        (Way::Password, "card-login-by-password"),
    ];
    let before = login.way;
    ui.horizontal(|ui| {
        for (way, label) in WAYS {
            ui.selectable_value(&mut login.way, way, ui.tr(Phrase::key(label)));
        }
        ui::keycap(ui, "F2");
        if ui.input(|input| input.key_pressed(Key::F2)) {
            login.way = WAYS[(before as usize + 1) % WAYS.len()].0;
        }
    });
    if login.way != before {
        login.focus = Some(0);
    }
}

/// Says whether Enter was pressed in the last.
fn show_fields(ui: &mut egui::Ui, login: &mut Form) -> bool {
    let name = (
        phrase!("card-login-name"),
        egui::TextEdit::singleline(&mut login.typed.name).char_limit(MAX_NAME),
    );
    let fields = match login.way {
        Way::Name => vec![name],
        Way::Code => vec![(
            phrase!("card-login-code"),
            egui::TextEdit::singleline(&mut login.code).char_limit(20),
        )],
        Way::Password => {
            let password = egui::TextEdit::singleline(&mut login.typed.password).password(true);
            vec![
                name,
                (phrase!("card-login-password"), password.char_limit(*PASSWORD_LENGTH.end())),
            ]
        }
    };
    let (focus, count, mut is_done) = (login.focus.take(), fields.len(), false);
    for (index, (label, field)) in fields.into_iter().enumerate() {
        ui::caption(ui, label);
        let mut shown = field.desired_width(f32::INFINITY).margin(8.0).show(ui);
        if focus == Some(index) {
            ui::focus_and_select(&mut shown);
        }
        if ui::was_entered(&shown.response) {
            is_done = index + 1 == count;
            login.focus = Some(index + 1).filter(|_| !is_done);
        }
    }
    is_done
}
