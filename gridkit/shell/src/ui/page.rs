//! Menus: pages, and lists to choose from.

use super::translate::Translate;
use bevy::state::state::{FreelyMutableState, NextState};
use bevy_egui::egui::{self, Color32, Key};
use gridkit::Phrase;

use super::keys::pressed;
use super::pad_keys::{select_first, uses_gamepad};
use super::pictures::{cover, picture};
use super::theme::{EDGE, MUTED, RAISED, accent, bold, card};
use super::widgets::{KeyButton, one_line, small};

/// Covers the screen with `art/title`, which is 16 by 9.
pub(crate) fn title_picture(screen: &egui::Ui, tint: Color32) {
    cover(screen, "art/title", 16.0 / 9.0, tint);
}

/// The button that leaves a page for the one before it.
pub fn back_button<S: FreelyMutableState>(ui: &mut egui::Ui, next: &mut NextState<S>, to: S) {
    if KeyButton::back().show(ui) {
        next.set(to);
    }
}

/// A card in the middle of the dimmed picture `art/title`.
pub fn page(screen: &mut egui::Ui, width: f32, body: impl FnOnce(&mut egui::Ui)) {
    title_picture(screen, Color32::from_gray(90));
    let rect = egui::Rect::from_center_size(screen.max_rect().center(), egui::vec2(width, 560.0));
    screen.scope_builder(egui::UiBuilder::new().max_rect(rect), |ui| {
        card().inner_margin(22).show(ui, |ui| {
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
    let edge = if selected { egui::Stroke::new(2.0, accent(ui.ctx())) } else { egui::Stroke::NONE };
    let fill = if response.hovered() { EDGE } else { RAISED };
    ui.painter().rect(rect, 8, fill, edge, egui::StrokeKind::Inside);
    let inside = egui::UiBuilder::new()
        .max_rect(rect.shrink(6.0))
        .layout(egui::Layout::left_to_right(egui::Align::Center));
    body(&mut ui.new_child(inside));
    response
}

/// A name over a line of detail, each cut to fit.
pub fn two_lines(ui: &mut egui::Ui, name: impl Into<egui::RichText>, detail: impl Into<String>) {
    let rect = ui.available_rect_before_wrap();
    let rect = egui::Rect::from_center_size(rect.center(), egui::vec2(rect.width(), 38.0));
    let mut ui = ui.new_child(
        egui::UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(egui::Align::Min)),
    );
    ui.spacing_mut().item_spacing.y = 1.0;
    one_line(&mut ui, name.into().font(bold(16.0)));
    one_line(&mut ui, small(detail));
}

/// The words for a list with nothing in it.
pub fn empty_list(ui: &mut egui::Ui, icon: &str, text: impl Into<Phrase>) {
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 70.0).max(0.0));
        ui.add(picture(ui.ctx(), icon, [56.0; 2]));
        ui.label(egui::RichText::new(ui.tr(text)).color(MUTED));
    });
}

/// A panel with this frame, and of this width or height.
pub fn fixed(panel: egui::Panel, frame: egui::Frame, size: f32) -> egui::Panel {
    panel.frame(frame).resizable(false).exact_size(size)
}

/// A strip along the bottom of a page.
pub fn footer(ui: &mut egui::Ui, id: &'static str, body: impl FnOnce(&mut egui::Ui)) {
    let frame = egui::Frame::new().inner_margin(egui::Margin { top: 12, ..egui::Margin::ZERO });
    egui::Panel::bottom(id)
        .frame(frame)
        .resizable(false)
        .show_separator_line(false)
        .show(ui, |ui| ui.horizontal(body));
}

/// A column at the left of a page, for a list whose choice the rest describes.
pub fn list_column(ui: &mut egui::Ui, width: f32, body: impl FnOnce(&mut egui::Ui)) {
    let frame = egui::Frame::new().inner_margin(egui::Margin { right: 18, ..egui::Margin::ZERO });
    let panel = egui::Panel::left("list").frame(frame).exact_size(width);
    panel.resizable(false).show_separator_line(false).show(ui, body);
}

/// A list that the arrow keys and the mouse choose from. Says whether the choice was double-clicked,
/// or clicked again with a gamepad.
pub fn list(
    ui: &mut egui::Ui,
    selected: &mut usize,
    count: usize,
    height: f32,
    mut row: impl FnMut(&mut egui::Ui, usize),
) -> bool {
    select(ui, selected, count);
    let last_shown =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), usize::MAX), *selected));
    let mut opened = false;
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for index in 0..count {
            let response = list_row(ui, height, index == *selected, |ui| {
                if ui.is_rect_visible(ui.max_rect()) {
                    row(ui, index);
                }
            });
            if index == *selected && index != last_shown {
                response.scroll_to_me(None);
            }
            if index == *selected {
                select_first(&response);
                opened |= response.clicked() && uses_gamepad(ui.ctx());
            }
            opened |= response.double_clicked();
            if response.clicked() {
                *selected = index;
            }
        }
    });
    opened
}
