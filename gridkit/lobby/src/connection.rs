//! Telling the player how their connection stands.

use gridkit_net::{Client, Protocol, Status};
use gridkit_shell::prelude::*;

/// Whether the player should be shown [`show_connecting`]. A server of one's own answers too soon for that.
pub fn is_waiting<G: Protocol>(client: &Client<G>, is_own_server: bool) -> bool {
    match client.status() {
        Status::Connecting => !is_own_server,
        status => status == &Status::Reconnecting,
    }
}

/// The dialog for a server that has not answered. Says whether the player has given up.
pub fn show_connecting<G: Protocol>(
    ctx: &egui::Context,
    client: &Client<G>,
    address: &str,
) -> bool {
    let heading = if client.id().is_some() {
        phrase!("lobby-reconnecting")
    } else {
        phrase!("lobby-connecting")
    };
    ui::dialog(ctx, heading, 380.0, |ui| {
        ui::waiting(ui, phrase!("lobby-waiting-for", address = address));
        KeyButton::new(phrase!("lobby-cancel"), Key::Escape).show(ui)
    })
}

/// If the connection is over for good, alerts the player and says so.
pub fn report_ending<G: Protocol>(client: &Client<G>, alerts: &mut Alerts) -> bool {
    let Status::Ended(ending) = client.status() else { return false };
    alerts.push(
        if client.id().is_some() {
            phrase!("lobby-disconnected")
        } else {
            phrase!("lobby-cannot-connect")
        },
        ending,
    );
    true
}
