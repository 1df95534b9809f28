//! Finding a server: those that announce themselves on the LAN, or a typed address.

use crate::tr;
use crate::ui::Translate;
use bevy::prelude::*;
use bevy_egui::egui::{self, Key};
use gridkit::{Phrase, phrase};
use gridkit_host::discovery::{DiscoveryError, Found, Search};

use crate::ui::{self, KeyButton};

/// A screen that lists servers. The LAN is searched only while this exists.
#[derive(Resource)]
pub struct ServerBrowser {
    search: Result<Search, DiscoveryError>,
    version: u32,
    address: String,
    selected: usize,
}

/// What the player did in a [`ServerBrowser`].
#[derive(Debug, PartialEq, Eq)]
pub enum BrowserChoice {
    /// Left it.
    Back,
    /// Chose the server with this address.
    Connect(String),
}

impl ServerBrowser {
    /// Searches for servers of a game and a version of its protocol. `address` is filled in.
    pub fn new(game: &str, version: u32, address: &str) -> Self {
        Self { search: Search::start(game), version, address: address.to_owned(), selected: 0 }
    }

    /// What the player has typed, which is worth offering next time.
    pub fn typed_address(&self) -> &str {
        self.address.trim()
    }

    /// Shows the screen, with the game's own `rows` under the address.
    pub fn show(
        &mut self,
        screen: &mut egui::Ui,
        heading: impl Into<Phrase>,
        rows: impl FnOnce(&mut egui::Ui),
    ) -> Option<BrowserChoice> {
        let (servers, version) =
            (self.search.as_mut().map(Search::servers).unwrap_or_default(), self.version);
        let mismatch = |server: &Found| {
            (server.version != version).then_some(phrase!("servers-other-version"))
        };
        let (mut choice, mut joins) = (None, false);
        ui::page(screen, 760.0, |ui| {
            ui.heading(ui.tr(heading));
            ui::footer(ui, "servers", |ui| {
                let obstacle =
                    servers.get(self.selected).map_or(Some(phrase!("servers-none")), mismatch);
                joins = KeyButton::large(phrase!("servers-join"), Key::Enter)
                    .primary(true)
                    .unless(obstacle)
                    .show(ui);
                if KeyButton::back().show(ui) {
                    choice = Some(BrowserChoice::Back);
                }
            });
            ui::footer(ui, "address", |ui| {
                ui.vertical(|ui| {
                    if ui.horizontal(|ui| self.show_address(ui)).inner {
                        choice = Some(BrowserChoice::Connect(self.typed_address().to_owned()));
                    }
                    rows(ui);
                });
            });
            if servers.is_empty() {
                let failed =
                    |error| phrase!("servers-type-address", cause = ui::sentence(ui.tr(error)));
                let text = self.search.as_ref().err().map_or(phrase!("servers-looking"), failed);
                return ui::empty_list(ui, "icons/network", text);
            }
            ui::list(ui, &mut self.selected, servers.len(), 54.0, |ui, index| {
                let (server, address) = (&servers[index], servers[index].address.to_string());
                let is_pointed_at = ui.rect_contains_pointer(ui.max_rect());
                joins |= is_pointed_at && ui.input(|input| input.pointer.primary_clicked());
                ui::icon(ui, "icons/network", 36.0);
                ui::two_lines(ui, &server.name, mismatch(server).map_or(address, |why| ui.tr(why)));
            });
        });
        let chosen =
            servers.get(self.selected).filter(|server| joins && mismatch(server).is_none());
        chosen.map(|server| BrowserChoice::Connect(server.address.to_string())).or(choice)
    }

    /// Says whether to connect to it.
    fn show_address(&mut self, ui: &mut egui::Ui) -> bool {
        let edit = egui::TextEdit::singleline(&mut self.address)
            .hint_text(tr!(ui, "servers-address-hint"));
        let field =
            ui::labelled_field(ui, phrase!("servers-address"), Key::A, edit.char_limit(260), 190.0);
        let obstacle = self.address.trim().is_empty().then_some(phrase!("servers-address-first"));
        KeyButton::new(phrase!("servers-connect"), Key::C)
            .min_size(120.0, 34.0)
            .unless(obstacle.as_ref())
            .show(ui)
            || (ui::was_entered(&field) && obstacle.is_none())
    }
}
