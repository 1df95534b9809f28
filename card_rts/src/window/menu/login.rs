//! Getting in to someone else's server: as a new user, with a one-time code, or with a password.

use bevy::prelude::*;
use card_rts_api::{Client, ClientError, Credentials, MAX_NAME, PASSWORD_LENGTH};
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui, KeyButton};
use gridkit_host::Settings;

use crate::window::dialogs::Desk;
use crate::window::home::Home;
use crate::window::link::{Pending, take_answer};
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

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Name,
    Code,
    Password,
}

#[derive(Resource)]
pub struct Login {
    client: Client,
    typed: Credentials,
    code: String,
    way: Way,
    /// The field to put the cursor in, counted from the top.
    focus: Option<usize>,
    asking: Option<Pending<card_rts_api::Session>>,
    problem: Option<String>,
}

impl Login {
    pub fn new(client: Client, home: &Home) -> Self {
        let known = home.memory().logins.get(client.url());
        // Someone who logged out with a password is remembered by name alone.
        let way =
            if known.is_some_and(|login| login.1.is_empty()) { Way::Password } else { Way::Name };
        let usual = || Some(home.name()).filter(|name| *name != Settings::default().name);
        Self {
            client,
            typed: Credentials {
                name: known.map(|login| login.0.clone()).or_else(usual).unwrap_or_default(),
                password: String::new(),
            },
            code: String::new(),
            way,
            focus: Some(usize::from(way == Way::Password)),
            asking: None,
            problem: None,
        }
    }

    fn send(&mut self) {
        let (client, typed, code, way) =
            (self.client.clone(), self.typed.clone(), self.code.clone(), self.way);
        self.problem = None;
        self.asking = Some(blocking::unblock(move || match way {
            Way::Name => client.join_as(&typed.name),
            Way::Code => client.log_in_with_code(&code),
            Way::Password => client.log_in(&typed),
        }));
    }

    fn refuse(&mut self, error: &ClientError) {
        let is_taken =
            matches!(error, ClientError::Refused(_, problem) if problem.error == "name_taken");
        let advice = if is_taken { ". If that is you, use a code or your password" } else { "" };
        self.problem = Some(format!("{error}{advice}"));
        self.focus = Some(usize::from(self.way == Way::Password));
    }
}

fn show_login(mut gui: Gui, mut desk: Desk, login: If<ResMut<Login>>) {
    let login = login.0.into_inner();
    match take_answer(&mut login.asking) {
        Some(Ok(card_rts_api::Session { token, name })) => {
            desk.commands.insert_resource(Session::new(
                Place::Guest,
                login.client.with_token(&token),
                name.clone(),
                None,
            ));
            desk.home.remember(|memory| memory.add_login(login.client.url(), (name, token)));
            desk.next.set(Screen::Rooms);
        }
        Some(Err(error)) => login.refuse(&error),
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
                let label = if login.way == Way::Name { "Join" } else { "Log in" };
                send =
                    KeyButton::new(label, Key::Enter).primary(true).min_size(190.0, 40.0).show(ui);
            });
        });
        choose_way(ui, login);
        ui.add_space(8.0);
        send |= show_fields(ui, login);
        match login.way {
            Way::Name => drop(
                ui.colored_label(ui::MUTED, "A name is all you need. This computer remembers you."),
            ),
            Way::Code => drop(
                ui.colored_label(ui::MUTED, "Where you are logged in, choose Account for a code."),
            ),
            Way::Password => super::warn_if_unencrypted(ui, login.client.url()),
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

fn choose_way(ui: &mut egui::Ui, login: &mut Login) {
    const WAYS: [(Way, &str); 3] = [
        (Way::Name, "I am new here"),
        (Way::Code, "I have a code"),
        (Way::Password, "I have a password"),
    ];
    let before = login.way;
    ui.horizontal(|ui| {
        for (way, label) in WAYS {
            ui.selectable_value(&mut login.way, way, label);
        }
        ui::keycap(ui, "F2");
        if ui.input(|input| input.key_pressed(Key::F2)) {
            login.way = WAYS[(before as usize + 1) % WAYS.len()].0;
        }
    });
    if login.way != before {
        (login.focus, login.problem) = (Some(0), None);
    }
}

/// Says whether Enter was pressed in the last.
fn show_fields(ui: &mut egui::Ui, login: &mut Login) -> bool {
    let name = ("Name", egui::TextEdit::singleline(&mut login.typed.name).char_limit(MAX_NAME));
    let fields = match login.way {
        Way::Name => vec![name],
        Way::Code => vec![("Code", egui::TextEdit::singleline(&mut login.code).char_limit(20))],
        Way::Password => {
            let password = egui::TextEdit::singleline(&mut login.typed.password).password(true);
            vec![name, ("Password", password.char_limit(*PASSWORD_LENGTH.end()))]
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
