//! The screen of a siege: the figures, the shop and the waves at the top, and the map below.

mod advice;
mod aiming;
mod overlay;
mod shop;
mod status;
mod waves;

use bevy::prelude::*;
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::replay::Viewer;
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui, pressed};
use gridkit_bevy::{BoardView, shell};

use super::dialogs::{Desk, Errand};
use super::home::Origin;
use super::siege::Siege;
use super::{Interface, Screen};

/// Those that the settings offer to change.
pub const KEYS: &[(Key, &str)] = &[
    (Key::Space, "Release, or pause"),
    (Key::A, "Buy the 1st type"),
    (Key::S, "Buy the 2nd type"),
    (Key::D, "Buy the 3rd type"),
    (Key::F, "Buy the 4th type"),
    (Key::G, "Buy the 5th type"),
    (Key::H, "Buy the 6th type"),
    (Key::J, "Buy the 7th type"),
    (Key::K, "Buy the 8th type"),
    (Key::L, "Buy the 9th type"),
    (Key::N, "Buy the 10th type"),
    (Key::B, "Buy the 11th type"),
    (Key::Backspace, "Sell"),
    (Key::E, "Next entrance"),
    (Key::Z, "1st ability"),
    (Key::X, "2nd ability"),
    (Key::C, "3rd ability"),
    (Key::O, "Slower"),
    (Key::P, "Faster"),
    (Key::T, "Hint"),
    (Key::V, "Show ranges"),
    (Key::I, "Details"),
    (Key::W, "Save"),
    (Key::R, "Retry"),
    (Key::U, "Give up"),
    (Key::Q, "Save and quit"),
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_play.run_if(in_state(Screen::Play)).in_set(Interface::Screen),
    );
}

fn show_play(
    mut gui: Gui,
    mut desk: Desk,
    mut siege: If<ResMut<Siege>>,
    mut board: ResMut<BoardView>,
    scenery: overlay::Scenery,
    viewer: Option<ResMut<Viewer<tower_attack_rules::Game>>>,
) {
    let (siege, mut screen) = (&mut **siege, gui.screen());
    if let Some(mut viewer) = viewer {
        viewer.show(&mut screen);
        let panel = egui::Panel::top("figures").frame(ui::panel().inner_margin(8)).resizable(false);
        panel.show(&mut screen, |ui| row(ui, 32.0, |ui| status::show_figures(ui, &siege.game)));
    } else {
        show_orders(&mut screen, &mut desk, siege);
    }
    let area = screen.available_rect_before_wrap();
    show_map(&mut screen, siege, &mut board, &scenery);
    if desk.home.origin != Origin::Replay {
        advice::banner(&screen.painter_at(area), siege);
    }
    if siege.newer.is_some() && shell::offer_restart(screen.ctx(), area) {
        desk.run(Errand::Retry, siege);
    }
}

fn show_orders(screen: &mut egui::Ui, desk: &mut Desk, siege: &mut Siege) {
    // While an ability is aimed, it has the arrows, Enter and Esc.
    aiming::steer(screen, siege);
    let frame = ui::panel().inner_margin(egui::Margin::symmetric(10, 7));
    egui::Panel::top("orders").frame(frame).resizable(false).exact_size(172.0).show(screen, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 6.0);
        row(ui, 32.0, |ui| status::show(ui, siege, &mut desk.asked));
        row(ui, 68.0, |ui| {
            if siege.game.is_running() {
                aiming::show_controls(ui, siege);
            } else {
                shop::show(ui, siege);
            }
        });
        row(ui, 44.0, |ui| waves::show(ui, siege));
    });
    egui::Panel::bottom("advice")
        .frame(frame)
        .resizable(false)
        .exact_size(64.0)
        .show(screen, |ui| advice::show(ui, siege, &mut desk.asked));

    for (errand, _, key) in Errand::ALL {
        if pressed(screen, key) {
            desk.run(errand, siege);
        }
    }
}

fn show_map(
    screen: &mut egui::Ui,
    siege: &mut Siege,
    board: &mut BoardView,
    scenery: &overlay::Scenery,
) {
    siege.shows_ranges ^= pressed(screen, Key::V);
    // The gate is wider than its tile, and stands on the edge.
    let inset = egui::UiBuilder::new()
        .max_rect(screen.available_rect_before_wrap().shrink2(egui::vec2(12.0, 0.0)));
    let (response, tile) = board.show(&mut screen.new_child(inset));
    board.zoom_by_keys(screen);
    if let Some(tile) = tile {
        aiming::point(&response, tile, siege);
        let entrance = siege.game.entrances().iter().position(|entrance| entrance.1 == tile);
        siege.wave = entrance.filter(|_| response.clicked()).unwrap_or(siege.wave);
    }
    let lead = siege.game.attackers().first().map(|attacker| attacker.pos);
    let focus = siege.aiming.map(|aim| aim.1).or(lead).or(siege
        .game
        .entrances()
        .get(siege.wave)
        .map(|entrance| entrance.1));
    board.follow = focus.map(gridkit_bevy::centre_of);

    let painter = screen.painter_at(response.rect);
    overlay::paint(&painter, siege, board, tile, scenery);
    overlay::tooltip(&response, tile, siege);
}

/// A strip of fixed height, so that the map never jumps.
fn row(ui: &mut egui::Ui, height: f32, body: impl FnOnce(&mut egui::Ui)) {
    let (rect, _) =
        ui.allocate_exact_size(egui::vec2(ui.available_width(), height), egui::Sense::hover());
    let mut ui = ui.new_child(
        egui::UiBuilder::new()
            .max_rect(rect)
            .layout(egui::Layout::left_to_right(egui::Align::Center)),
    );
    ui.shrink_clip_rect(rect.expand(2.0));
    body(&mut ui);
}

/// Lays `right` out from the right edge, and gives `left` the rest.
fn split(
    ui: &mut egui::Ui,
    siege: &mut Siege,
    right: impl FnOnce(&mut egui::Ui, &mut Siege),
    left: impl FnOnce(&mut egui::Ui, &mut Siege),
) {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        right(ui, siege);
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| left(ui, siege));
    });
}

/// A sideways strip that scrolls when a mod has more than fits.
fn strip(ui: &mut egui::Ui, id: &str, body: impl FnOnce(&mut egui::Ui)) {
    ui.style_mut().spacing.scroll = egui::style::ScrollStyle::thin();
    ui.style_mut().always_scroll_the_only_direction = true;
    egui::ScrollArea::horizontal().id_salt(id).show(ui, body);
}

/// A tile that can be clicked: a card, a tab or a place in a wave.
fn tile(ui: &mut egui::Ui, size: egui::Vec2, selected: bool, sense: egui::Sense) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(size, sense);
    let edge = if selected { egui::Stroke::new(2.0, super::ACCENT) } else { egui::Stroke::NONE };
    ui.painter().rect(
        rect,
        7,
        if response.hovered() { ui::EDGE } else { ui::RAISED },
        edge,
        egui::StrokeKind::Inside,
    );
    response
}
