//! Finding a server, or hosting one.

use std::sync::Mutex;

use bevy::prelude::*;
use card_rts_api::{Client, ClientError, GAME, MAX_NAME, VERSION};
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui, KeyButton};
use gridkit_host::discovery::{Found, Search};

use super::login::Login;
use crate::window::dialogs::Desk;
use crate::window::home::Home;
use crate::window::link::{Pending, take_answer};
use crate::window::session::{Place, Session};
use crate::window::{Interface, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Servers), begin_search)
        .add_systems(OnExit(Screen::Servers), |mut commands: Commands| {
            commands.remove_resource::<Finder>();
        })
        .add_systems(
            EguiPrimaryContextPass,
            show_servers.run_if(in_state(Screen::Servers)).in_set(Interface::Screen),
        );
}

#[derive(Resource)]
struct Finder {
    search: Result<Mutex<Search>, String>,
    selected: usize,
    address: String,
    name: String,
    /// Gives the server, and the remembered name and token that it accepts.
    knocking: Option<Pending<(Client, Option<(String, String)>)>>,
    problem: Option<String>,
}

fn begin_search(mut commands: Commands, home: Res<Home>) {
    commands.insert_resource(Finder {
        search: Search::start(GAME).map(Mutex::new).map_err(ui::sentence),
        selected: 0,
        address: home.memory().address.clone(),
        name: home.name(),
        knocking: None,
        problem: None,
    });
}

impl Finder {
    fn knock(&mut self, address: &str, home: &Home) {
        let (address, memory) = (address.to_owned(), home.memory().clone());
        self.problem = None;
        self.knocking = Some(blocking::unblock(move || {
            let client = Client::new(&address)?;
            client.catalog(None)?;
            for login in memory.logins_at(client.url()) {
                match client.with_token(&login.1).rooms() {
                    Err(ClientError::Refused(401, _)) => {}
                    Ok(_) => return Ok((client, Some(login))),
                    Err(error) => return Err(error),
                }
            }
            Ok((client, None))
        }));
    }
}

fn show_servers(mut gui: Gui, mut desk: Desk, finder: If<ResMut<Finder>>) {
    let finder = finder.0.into_inner();
    let answer = take_answer(&mut finder.knocking);
    if let Some(Ok((client, _))) = &answer
        && Client::new(&finder.address).is_ok_and(|typed| typed.url() == client.url())
    {
        desk.home.remember(|memory| finder.address.trim().clone_into(&mut memory.address));
    }
    match answer {
        Some(Ok((client, Some(login)))) => {
            let session =
                Session::new(Place::Guest, client.with_token(&login.1), login.0.clone(), None);
            desk.commands.insert_resource(session);
            desk.home.remember(|memory| memory.add_login(client.url(), login));
            desk.next.set(Screen::Rooms);
        }
        Some(Ok((client, None))) => {
            desk.commands.insert_resource(Login::new(client, &desk.home));
            desk.next.set(Screen::Login);
        }
        Some(Err(error)) => finder.problem = Some(error.to_string()),
        None => {}
    }
    let found = finder
        .search
        .as_ref()
        .ok()
        .and_then(|search| Some(search.lock().ok()?.servers()))
        .unwrap_or_default();
    ui::page(&mut gui.screen(), 720.0, |ui| {
        ui.heading("Play with friends");
        let mut join = false;
        ui::footer(ui, "servers", |ui| {
            if super::back_button(ui) {
                desk.next.set(Screen::Title);
            }
            super::from_the_right(ui, |ui| {
                let obstacle = found.get(finder.selected).map_or(
                    Some("No server has been found yet"),
                    |server| {
                        (server.version != VERSION).then_some("That server runs another version")
                    },
                );
                join = KeyButton::new("Join", Key::Enter)
                    .primary(true)
                    .min_size(130.0, 40.0)
                    .unless(obstacle)
                    .show(ui);
            });
        });
        egui::Panel::bottom("by hand")
            .frame(egui::Frame::NONE)
            .resizable(false)
            .show_separator_line(false)
            .show(ui, |ui| show_forms(ui, finder, &mut desk));
        ui::caption(ui, "On your network");
        join |= show_found(ui, finder, &found);
        if let Some(server) = found.get(finder.selected).filter(|_| join) {
            finder.knock(&server.address.to_string(), &desk.home);
        }
    });
}

fn show_found(ui: &mut egui::Ui, finder: &mut Finder, found: &[Found]) -> bool {
    if found.is_empty() {
        ui::empty_list(
            ui,
            "icons/network",
            finder
                .search
                .as_ref()
                .err()
                .map_or("Looking for games… None has answered yet.", String::as_str),
        );
        return false;
    }
    ui::list(ui, &mut finder.selected, found.len(), 52.0, |ui, index| {
        ui.add(ui::picture(ui.ctx(), "icons/network", [36.0; 2]));
        ui::two_lines(ui, found[index].name.as_str().into(), &found[index].address.to_string());
    })
}

fn show_forms(ui: &mut egui::Ui, finder: &mut Finder, desk: &mut Desk) {
    let field = |ui: &mut egui::Ui, label: &str, key: Key, edit: egui::TextEdit| {
        ui.add_sized([96.0, 34.0], egui::Label::new(label));
        ui::keycap(ui, key.name());
        let wanted = ui::pressed(ui, key);
        let mut shown = edit.desired_width(330.0).margin(7.0).show(ui);
        if wanted {
            ui::focus_and_select(&mut shown);
        }
        ui::was_entered(&shown.response)
    };
    ui.horizontal(|ui| {
        let entered = field(
            ui,
            "Address",
            Key::A,
            egui::TextEdit::singleline(&mut finder.address).hint_text("192.168.1.20, or https://…"),
        );
        let obstacle = finder.address.trim().is_empty().then_some("Type an address first");
        if KeyButton::new("Connect", Key::C).min_size(150.0, 34.0).unless(obstacle).show(ui)
            || (entered && obstacle.is_none())
        {
            let address = finder.address.trim().to_owned();
            finder.knock(&address, &desk.home);
        }
    });
    ui.horizontal(|ui| {
        field(
            ui,
            "Your name",
            Key::N,
            egui::TextEdit::singleline(&mut finder.name).char_limit(MAX_NAME),
        );
        let obstacle = finder.name.trim().is_empty().then_some("Type your name first");
        if obstacle.is_none() && !ui::is_typing(ui.ctx()) && finder.name.trim() != desk.home.name()
        {
            desk.home.rename(&finder.name);
        }
        if KeyButton::new("Host a game", Key::H).min_size(150.0, 34.0).unless(obstacle).show(ui) {
            desk.home.rename(&finder.name);
            if let Some(session) = desk.home.open(Place::Host) {
                desk.commands.insert_resource(session);
                desk.next.set(Screen::Rooms);
            }
        }
    });
    match (&finder.problem, &finder.knocking) {
        (Some(problem), _) => super::problem(ui, problem),
        (None, Some(_)) => super::waiting(ui, "Connecting…"),
        (None, None) => {
            drop(ui.colored_label(ui::MUTED, "Hosting opens this computer to your network."));
        }
    }
}
