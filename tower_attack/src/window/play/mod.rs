//! The screen of a siege: the figures, the shop and the waves at the top, and the map below.

mod advice;
mod aiming;
mod gamepad;
mod hud;
mod overlay;
mod shop;
mod status;
mod waves;

use bevy::prelude::*;
use gridkit_shell::prelude::*;

use super::dialogs::MenuActions;
use super::screen::Screen;
use super::start::{Origin, SiegeRequest};
use hud::{Hud, row};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Play, (show_play, take_menu_keys, offer_restart).chain());
}

fn show_play(
    mut gui: Gui,
    mut hud: Hud,
    mut board: ResMut<BoardView>,
    entities: overlay::Entities,
) {
    let (hud, mut screen) = (&mut hud, gui.screen());
    if hud.game.takes_requests() {
        show_orders(&mut screen, hud);
    } else {
        let panel = egui::Panel::top("figures").frame(ui::panel().inner_margin(8)).resizable(false);
        panel.show(&mut screen, |ui| row(ui, 32.0, |ui| status::show_figures(ui, &hud.game)));
    }
    show_map(&mut screen, hud, &mut board, &entities);
    if hud.game.takes_requests() {
        advice::banner(&screen.painter_at(board.ui_area()), hud);
    }
}

fn take_menu_keys(mut gui: Gui, mut actions: MenuActions) {
    let screen = gui.screen();
    actions.offer(|_, key| ui::pressed(&screen, key));
}

fn offer_restart(
    mut gui: Gui,
    origin: If<Res<Origin>>,
    board: Res<BoardView>,
    mut requests: MessageWriter<SiegeRequest>,
) {
    if origin.newer.is_some() && gridkit_shell::offer_restart(&gui.ctx(), board.ui_area()) {
        requests.write(SiegeRequest::Retry);
    }
}

fn show_orders(screen: &mut egui::Ui, hud: &mut Hud) {
    // While an ability is aimed, it has the arrows, Enter and Esc.
    aiming::steer(screen, hud);
    let frame = ui::panel().inner_margin(egui::Margin::symmetric(10, 7));
    ui::fixed(egui::Panel::top("orders"), frame, 172.0).show(screen, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 6.0);
        row(ui, 32.0, |ui| status::show(ui, hud));
        row(ui, 68.0, |ui| {
            if hud.game.is_running() {
                aiming::show_controls(ui, hud);
            } else {
                shop::show(ui, hud);
            }
        });
        row(ui, 44.0, |ui| waves::show(ui, hud));
    });
    let height = advice::height(screen.ctx());
    ui::fixed(egui::Panel::bottom("advice"), frame, height)
        .show(screen, |ui| advice::show(ui, hud));
    gamepad::keys(hud).apply(screen.ctx());
}

fn show_map(
    screen: &mut egui::Ui,
    hud: &mut Hud,
    board: &mut BoardView,
    entities: &overlay::Entities,
) {
    hud.selected.shows_ranges ^= ui::pressed(screen, Key::V);
    // The gate is wider than its tile, and stands on the edge.
    let inset = egui::UiBuilder::new()
        .max_rect(screen.available_rect_before_wrap().shrink2(egui::vec2(12.0, 0.0)));
    let (response, tile) = board.show(&mut screen.new_child(inset));
    board.zoom_by_keys(screen);
    if let Some(tile) = tile {
        aiming::point(&response, tile, hud);
        let entrance = hud.game.entrances().iter().position(|entrance| entrance.1 == tile);
        hud.selected.wave = entrance.filter(|_| response.clicked()).unwrap_or(hud.selected.wave);
    }
    let lead = hud.game.attackers().first().map(|attacker| attacker.pos);
    let focus = hud.selected.aiming.map(|aim| aim.1).or(lead).or(hud
        .game
        .entrances()
        .get(hud.selected.wave)
        .map(|entrance| entrance.1));
    board.follow = focus.map(centre_of);

    let painter = screen.painter_at(response.rect);
    overlay::paint(&painter, hud, board, tile, entities);
    overlay::tooltip(&response, tile, hud);
}
