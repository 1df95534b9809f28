//! The host's address, to read and to scan.

use bevy::prelude::{App, If, Local, Res};
use gridkit_shell::egui::Rect;
use gridkit_shell::prelude::*;
use qrcode::QrCode;

use crate::window::screen::Dialog;
use crate::window::source::Session;

/// The modules of white that a scanner needs around a code.
const MARGIN: usize = 4;

pub fn plugin(app: &mut App) {
    let show_dialog = |mut gui: Gui, session: If<Res<Session>>, mut chosen: Local<usize>| {
        ui::dialog(&gui.ctx(), phrase!("card-invite"), 380.0, |ui| {
            show(ui, &session.lan_links, &mut chosen);
            ui::close_button(ui, Key::I)
        })
    };
    app.add_dialog(Dialog::Invitation, show_dialog);
}

/// Shows one of the links, with a key for the next.
pub fn show(ui: &mut egui::Ui, links: &[String], chosen: &mut usize) {
    let Some(link) = links.get(*chosen % links.len().max(1)) else {
        return ui::empty_list(ui, "icons/network", phrase!("card-invite-offline"));
    };
    ui.vertical_centered(|ui| {
        ui::caption(ui, phrase!("card-invite-browser"));
        if let Ok(code) = QrCode::new(link) {
            paint(ui, &code, 250.0);
        }
        ui.label(ui::strong(link, 20.0));
        ui.colored_label(MUTED, tr!(ui, "card-invite-advice"));
        if links.len() > 1 && KeyButton::new(phrase!("card-invite-other-address"), Key::D).show(ui)
        {
            *chosen += 1;
        }
    });
}

/// In whole pixels a module, at most `side` points wide.
fn paint(ui: &mut egui::Ui, code: &QrCode, side: f32) {
    let (width, scale) = (code.width(), ui.pixels_per_point());
    let across = (width + 2 * MARGIN) as f32;
    let module = (side * scale / across).floor() / scale;
    let rect = ui::reserve(ui, module * across, module * across);
    ui.painter().rect_filled(rect, 8, Color32::WHITE);
    // A mesh has no smoothed edges, which would leave seams between the modules.
    let mut mesh = egui::Mesh::default();
    for (index, _) in
        code.to_colors().iter().enumerate().filter(|module| *module.1 == qrcode::Color::Dark)
    {
        let corner = rect.min
            + egui::vec2((index % width + MARGIN) as f32, (index / width + MARGIN) as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(corner, egui::Vec2::splat(module)), INK);
    }
    ui.painter().add(mesh);
}
