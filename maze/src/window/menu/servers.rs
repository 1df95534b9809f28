//! Finding a server: those that announce themselves, or a typed address.

use bevy::prelude::*;
use gridkit_bevy::egui::{self, Key, RichText};
use gridkit_bevy::ui::{self, Gui, KeyButton, keycap, pressed};
use gridkit_host::discovery::{DiscoveryError, Found, Search};
use maze_net::{Ending, GAME, VERSION};

use crate::window::home::Home;
use crate::window::session::Session;
use gridkit_bevy::ui::sentence;
use gridkit_bevy::ui::{empty_list, footer, list_row, page, select, two_lines};

/// The LAN is searched only while this exists.
#[derive(Resource)]
pub struct Browser {
    search: Result<Search, DiscoveryError>,
    address: String,
    selected: usize,
}

impl Browser {
    pub fn start(home: &Home) -> Self {
        Self { search: Search::start(GAME), address: home.bookmarks().address.clone(), selected: 0 }
    }
}

pub fn show_servers(
    mut gui: Gui,
    mut commands: Commands,
    mut browser: If<ResMut<Browser>>,
    mut home: ResMut<Home>,
) {
    let servers = browser.search.as_mut().map(Search::servers).unwrap_or_default();
    let mut target = None;
    page(&mut gui.screen(), 760.0, |ui| {
        ui.heading("Join a LAN game");
        let moved = select(ui, &mut browser.selected, servers.len());
        let chosen = servers.get(browser.selected);
        footer(ui, "servers", |ui| {
            let problem = chosen.map_or(Some("No server has been found".to_owned()), mismatch);
            if KeyButton::new("Join server", Key::Enter)
                .primary(true)
                .min_size(170.0, 40.0)
                .unless(problem)
                .show(ui)
            {
                target = chosen.map(|server| server.address.to_string());
            }
            if KeyButton::new("Back", Key::Escape).min_size(110.0, 40.0).show(ui) {
                commands.remove_resource::<Browser>();
            }
        });
        footer(ui, "address", |ui| {
            if typed_address(ui, &mut browser.address) {
                home.bookmark(|bookmarks| {
                    browser.address.trim().clone_into(&mut bookmarks.address);
                });
                target = Some(browser.address.trim().to_owned());
            }
        });
        match &browser.search {
            Err(error) => empty_list(
                ui,
                "icons/network",
                &format!("{}\nType the host's address below.", sentence(error)),
            ),
            Ok(_) if servers.is_empty() => {
                empty_list(
                    ui,
                    "icons/network",
                    "Looking for servers…\nOne appears here when a friend chooses “Host on LAN”.",
                );
            }
            Ok(_) => {
                egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    for (index, server) in servers.iter().enumerate() {
                        let row = server_row(ui, server, index == browser.selected);
                        if moved && index == browser.selected {
                            row.scroll_to_me(None);
                        }
                        if row.clicked() {
                            browser.selected = index;
                            target = mismatch(server).is_none().then(|| server.address.to_string());
                        }
                    }
                });
            }
        }
    });
    if let Some(address) = target {
        commands.insert_resource(Session::connect(&address, &home.name()));
    }
}

fn mismatch(server: &Found) -> Option<String> {
    (server.version != VERSION).then(|| sentence(Ending::WrongVersion(server.version)))
}

fn server_row(ui: &mut egui::Ui, server: &Found, selected: bool) -> egui::Response {
    list_row(ui, 58.0, selected, |ui| {
        ui.add(ui::picture(ui.ctx(), "icons/network", [36.0; 2]));
        two_lines(
            ui,
            RichText::new(&server.name),
            &mismatch(server).unwrap_or_else(|| server.address.to_string()),
        );
    })
}

/// Says whether to connect to it.
fn typed_address(ui: &mut egui::Ui, address: &mut String) -> bool {
    ui.set_height(34.0);
    ui.label("Or type an address");
    let edit = egui::TextEdit::singleline(address)
        .hint_text("Host name or IP address")
        .margin(egui::vec2(8.0, 7.0));
    let field = ui.add(edit.char_limit(260).desired_width(ui.available_width() - 160.0));
    keycap(ui, "A");
    if pressed(ui, Key::A) {
        field.request_focus();
    }
    let is_empty = address.trim().is_empty();
    let entered = ui::was_entered(&field);
    let button = KeyButton::new("Connect", Key::C)
        .min_size(120.0, 34.0)
        .unless(is_empty.then_some("Type an address first"));
    button.show(ui) || entered && !is_empty
}
