//! Logging in to someone else's server, or making a user there.

use bevy::prelude::*;
use card_rts_api::{Client, Credentials, MAX_NAME, PASSWORD_LENGTH};
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui, KeyButton};
use gridkit_host::Settings;

use crate::window::dialogs::Desk;
use crate::window::home::Home;
use crate::window::link::Errand;
use crate::window::session::{Place, Session};
use crate::window::{Interface, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Login), |mut commands: Commands| {
        commands.remove_resource::<Login>();
    })
    .add_systems(
        EguiPrimaryContextPass,
        show_login.run_if(in_state(Screen::Login)).in_set(Interface::Screen),
    );
}

#[derive(Resource)]
pub struct Login {
    client: Client,
    typed: Credentials,
    is_new: bool,
    /// The field to put the cursor in: 0 for the name, 1 for the password.
    focus: Option<usize>,
    asking: Option<Errand<card_rts_api::Session>>,
    problem: Option<String>,
}

impl Login {
    pub fn new(client: Client, home: &Home) -> Self {
        let known = home.memory().logins.get(client.url()).map(|login| login.0.clone());
        let (is_new, name) = (
            known.is_none(),
            known.unwrap_or_else(|| {
                if home.name() == Settings::default().name { String::new() } else { home.name() }
            }),
        );
        Self {
            client,
            typed: Credentials { name, password: String::new() },
            is_new,
            focus: Some(usize::from(!is_new)),
            asking: None,
            problem: None,
        }
    }

    fn send(&mut self) {
        let (client, typed, is_new) = (self.client.clone(), self.typed.clone(), self.is_new);
        self.problem = None;
        self.asking = Some(Errand::start(move || {
            if is_new { client.sign_up(&typed) } else { client.log_in(&typed) }
        }));
    }
}

fn show_login(mut gui: Gui, mut desk: Desk, login: If<ResMut<Login>>) {
    let login = login.0.into_inner();
    match Errand::finish(&mut login.asking) {
        Some(Ok(card_rts_api::Session { token, name })) => {
            desk.commands.insert_resource(Session::new(
                Place::Guest,
                login.client.with_token(&token),
                name.clone(),
                None,
            ));
            desk.home.remember(|memory| {
                drop(memory.logins.insert(login.client.url().to_owned(), (name, token)));
            });
            desk.next.set(Screen::Rooms);
        }
        Some(Err(error)) => (login.problem, login.focus) = (Some(error.to_string()), Some(1)),
        None => {}
    }
    ui::page(&mut gui.screen(), 520.0, |ui| {
        ui.heading("Who are you?");
        ui.colored_label(ui::MUTED, login.client.url());
        let mut send = false;
        ui::footer(ui, "login", |ui| {
            if super::back_button(ui) {
                desk.next.set(Screen::Servers);
            }
            super::from_the_right(ui, |ui| {
                let label = if login.is_new { "Create user" } else { "Log in" };
                send =
                    KeyButton::new(label, Key::Enter).primary(true).min_size(190.0, 40.0).show(ui);
            });
        });
        ui.horizontal(|ui| {
            ui.selectable_value(&mut login.is_new, true, "Create a user");
            ui.selectable_value(&mut login.is_new, false, "Log in");
            ui::keycap(ui, "F2");
            login.is_new ^= ui.input(|input| input.key_pressed(Key::F2));
        });
        ui.add_space(8.0);
        let focus = login.focus.take();
        let fields = [
            ("Name", egui::TextEdit::singleline(&mut login.typed.name).char_limit(MAX_NAME)),
            (
                "Password",
                egui::TextEdit::singleline(&mut login.typed.password)
                    .password(true)
                    .char_limit(*PASSWORD_LENGTH.end()),
            ),
        ];
        for (index, (label, field)) in fields.into_iter().enumerate() {
            ui::caption(ui, label);
            let mut shown = field.desired_width(f32::INFINITY).margin(8.0).show(ui);
            if focus == Some(index) {
                ui::focus_and_select(&mut shown);
            }
            match (ui::was_entered(&shown.response), index) {
                (true, 0) => login.focus = Some(1),
                (entered, _) => send |= entered,
            }
        }
        if login.is_new {
            ui.colored_label(
                ui::MUTED,
                format!("At least {} characters.", PASSWORD_LENGTH.start()),
            );
        }
        if login.client.url().starts_with("http:") {
            ui.colored_label(
                ui::MUTED,
                "This connection is not encrypted: use a password that you use nowhere else.",
            );
        }
        if let Some(problem) = &login.problem {
            super::problem(ui, problem);
        }
        if login.asking.is_some() {
            super::waiting(ui, "Asking the server…");
        } else if send {
            login.send();
        }
    });
}
