//! What the widgets of a siege read and write, and the pieces that they are laid out with.

use gridkit_shell::prelude::*;
use tower_attack_rules::{Catalog, Command, Game};

use crate::window::advice::Advice;
use crate::window::describe::ACCENT;
use crate::window::selection::Selection;
use crate::window::shown::Match;

pub struct Hud<'a> {
    pub shown: Match<'a>,
    /// The siege of the selected side.
    pub game: &'a Game,
    pub catalog: &'a Catalog,
    pub selected: &'a mut Selection,
    pub advice: &'a mut Advice,
    pub speed: &'a mut PlaySpeed,
    /// What the player has asked for in this frame.
    pub orders: Vec<Command>,
    pub opens_menu: bool,
    pub opens_details: bool,
}

impl Hud<'_> {
    pub fn order(&mut self, command: Command) {
        self.orders.push(command);
    }
}

/// The key in the place of a letter.
pub fn key_of(letter: Option<char>) -> Option<Key> {
    Key::from_name(&letter?.to_string())
}

/// A strip of fixed height, so that the map never jumps.
pub fn row(ui: &mut egui::Ui, height: f32, body: impl FnOnce(&mut egui::Ui)) {
    let (rect, _) =
        ui.allocate_exact_size(egui::vec2(ui.available_width(), height), Sense::hover());
    let mut ui = ui.new_child(
        egui::UiBuilder::new()
            .max_rect(rect)
            .layout(egui::Layout::left_to_right(egui::Align::Center)),
    );
    ui.shrink_clip_rect(rect.expand(2.0));
    body(&mut ui);
}

/// Lays `right` out from the right edge, and gives `left` the rest.
pub fn split(
    ui: &mut egui::Ui,
    hud: &mut Hud,
    right: impl FnOnce(&mut egui::Ui, &mut Hud),
    left: impl FnOnce(&mut egui::Ui, &mut Hud),
) {
    ui::from_the_right(ui, |ui| {
        right(ui, hud);
        ui::from_the_left(ui, |ui| left(ui, hud));
    });
}

/// A sideways strip that scrolls when a mod has more than fits.
pub fn strip(ui: &mut egui::Ui, id: &str, body: impl FnOnce(&mut egui::Ui)) {
    ui.style_mut().spacing.scroll = egui::style::ScrollStyle::thin();
    ui.style_mut().always_scroll_the_only_direction = true;
    egui::ScrollArea::horizontal().id_salt(id).show(ui, body);
}

/// A tile that can be clicked: a card, a tab or a place in a wave.
pub fn tile(ui: &mut egui::Ui, size: egui::Vec2, selected: bool, sense: Sense) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(size, sense);
    let edge = if selected { Stroke::new(2.0, ACCENT) } else { Stroke::NONE };
    let fill = if response.hovered() { EDGE } else { RAISED };
    ui.painter().rect(rect, 7, fill, edge, StrokeKind::Inside);
    response
}
