//! The screens before a game: the title, the servers, and a server's games.

mod games;
mod servers;
mod title;

use bevy::prelude::*;
use gridkit_bevy::egui::{self, Color32, Key};
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, pressed};

pub use servers::Browser;

use super::{Interface, Screen};

/// The title picture's width over its height.
const BACKDROP_ASPECT: f32 = 16.0 / 9.0;

pub fn plugin(app: &mut App) {
    let screens = (
        title::show_title.run_if(in_state(Screen::Title)),
        servers::show_servers.run_if(in_state(Screen::Servers)),
        games::show_games.run_if(in_state(Screen::Games)),
    );
    app.add_systems(EguiPrimaryContextPass, screens.in_set(Interface::Screen)).add_systems(
        OnEnter(Screen::Games),
        |mut commands: Commands| {
            commands.remove_resource::<Browser>();
        },
    );
}

/// A card in the middle of the dimmed title picture.
fn page(screen: &mut egui::Ui, body: impl FnOnce(&mut egui::Ui)) {
    ui::cover(screen, "art/title", BACKDROP_ASPECT, Color32::from_gray(90));
    let rect = egui::Rect::from_center_size(screen.max_rect().center(), egui::vec2(760.0, 540.0));
    screen.scope_builder(egui::UiBuilder::new().max_rect(rect), |ui| {
        ui::card().inner_margin(22).show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            body(ui);
        });
    });
}

/// Moves a selection with the arrow keys, and keeps it within `count`. Says whether it moved.
pub fn select(ui: &egui::Ui, selected: &mut usize, count: usize) -> bool {
    let (down, up) = (pressed(ui, Key::ArrowDown), pressed(ui, Key::ArrowUp));
    *selected =
        (*selected + usize::from(down)).saturating_sub(up.into()).min(count.saturating_sub(1));
    up || down
}

/// One choice in a list. `body` fills it from the left.
pub fn list_row(
    ui: &mut egui::Ui,
    height: f32,
    selected: bool,
    body: impl FnOnce(&mut egui::Ui),
) -> egui::Response {
    let (rect, response) =
        ui.allocate_exact_size(egui::vec2(ui.available_width(), height), egui::Sense::CLICK);
    let edge =
        if selected { egui::Stroke::new(2.0, ui::accent(ui.ctx())) } else { egui::Stroke::NONE };
    let fill = if response.hovered() { ui::EDGE } else { ui::RAISED };
    ui.painter().rect(rect, 8, fill, edge, egui::StrokeKind::Inside);
    let inside = egui::UiBuilder::new()
        .max_rect(rect.shrink(6.0))
        .layout(egui::Layout::left_to_right(egui::Align::Center));
    body(&mut ui.new_child(inside));
    response
}

/// A name over a line of detail, each cut to fit.
pub fn two_lines(ui: &mut egui::Ui, name: egui::RichText, detail: &str) {
    let rect = ui.available_rect_before_wrap();
    let rect = egui::Rect::from_center_size(rect.center(), egui::vec2(rect.width(), 38.0));
    let mut ui = ui.new_child(
        egui::UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(egui::Align::Min)),
    );
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.add(egui::Label::new(name.font(ui::bold(16.0))).truncate());
    ui.add(egui::Label::new(egui::RichText::new(detail).small().color(ui::MUTED)).truncate());
}

/// The words for a list with nothing in it.
fn empty_list(ui: &mut egui::Ui, icon: &str, text: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 70.0).max(0.0));
        ui.add(ui::picture(ui.ctx(), icon, [56.0; 2]));
        ui.label(egui::RichText::new(text).color(ui::MUTED));
    });
}

/// A strip along the bottom of a page.
fn footer(ui: &mut egui::Ui, id: &'static str, body: impl FnOnce(&mut egui::Ui)) {
    let frame = egui::Frame::new().inner_margin(egui::Margin { top: 12, ..egui::Margin::ZERO });
    egui::Panel::bottom(id)
        .frame(frame)
        .resizable(false)
        .show_separator_line(false)
        .show(ui, |ui| ui.horizontal(body));
}
