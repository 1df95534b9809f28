//! The screen of a match: the figures and the orders at the top, and the map below.

mod advice;
mod aiming;
mod building;
mod canvas;
mod card;
mod gamepad;
mod hints;
mod hud;
mod overlay;
mod shop;
mod status;
mod tooltip;
mod waves;

use bevy::prelude::*;
use gridkit::Pos;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Catalog, Side};

use super::advice::Advice;
use super::dialogs::MenuActions;
use super::screen::{Dialog, Screen};
use super::selection::Selection;
use super::shown::Shown;
use super::start::{Origin, SiegeRequest};
use super::versus::{self, Session, VersusDialog};
use hud::{Hud, row, split};

pub fn plugin(app: &mut App) {
    app.add_screen(
        Screen::Play,
        (show_play, take_menu_keys, offer_restart, versus::show_over_board).chain(),
    );
}

fn show_play(
    (mut gui, mut commands): (Gui, Commands),
    (source, session, catalog): (Shown, Option<Res<Session>>, Res<LoadedContent<Catalog>>),
    (mut selected, mut advice, mut speed): (ResMut<Selection>, ResMut<Advice>, ResMut<PlaySpeed>),
    mut board: ResMut<BoardView>,
    entities: overlay::Entities,
) {
    let (Some(shown), mut screen) = (source.get(), gui.screen()) else { return };
    let game = shown.siege(selected.side).game;
    let (selected, advice, speed) = (&mut *selected, &mut *advice, &mut *speed);
    let mut hud = Hud {
        shown,
        game,
        catalog: &catalog,
        selected,
        advice,
        speed,
        orders: Vec::new(),
        opens_menu: false,
        opens_details: false,
    };
    if source.takes_requests() {
        show_orders(&mut screen, &mut hud);
    } else {
        let menu = |ui: &mut egui::Ui, hud: &mut Hud| {
            if session.is_some() {
                status::menu_button(ui, hud);
            }
        };
        let panel = egui::Panel::top("figures").frame(ui::panel().inner_margin(8)).resizable(false);
        panel.show(&mut screen, |ui| {
            row(ui, 32.0, |ui| split(ui, &mut hud, menu, |ui, _| status::show_figures(ui, shown)));
        });
    }
    if let Some((versus, left)) = shown.versus() {
        status::show_owners(&mut screen, versus, left);
    }
    show_map(&mut screen, &mut hud, &mut board, &entities);
    if source.takes_requests() {
        hints::banner(&screen.painter_at(board.ui_area()), &hud);
    }
    match (hud.opens_menu, &session) {
        (true, Some(_)) => commands.set_state(VersusDialog::Menu),
        (true, None) => commands.set_state(Dialog::Menu),
        _ if hud.opens_details => commands.set_state(Dialog::Details),
        _ => {}
    }
    hud.orders.into_iter().for_each(|order| shown.request(order, &mut commands));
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
    // While something is aimed, it has the arrows, Enter and Esc.
    aiming::steer(screen, hud);
    let (side, is_running) = (hud.selected.side, hud.shown.is_running());
    let frame = ui::panel().inner_margin(egui::Margin::symmetric(10, 7));
    ui::fixed(egui::Panel::top("orders"), frame, 172.0).show(screen, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 6.0);
        row(ui, 32.0, |ui| status::show(ui, hud));
        row(ui, 68.0, |ui| match side {
            _ if is_running => aiming::show_controls(ui, hud),
            Side::Attacker => shop::show(ui, hud),
            Side::Defender => building::show_tools(ui, hud),
        });
        row(ui, 44.0, |ui| match side {
            _ if is_running && hud.shown.versus().is_some() => {
                aiming::abilities(ui, hud, Side::Attacker);
            }
            Side::Attacker => waves::show(ui, hud),
            Side::Defender => building::show_threat(ui, hud),
        });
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
        if response.clicked() {
            pick(tile, hud);
        }
    }
    let siege = hud.shown.siege(hud.selected.aiming.map_or(hud.selected.side, |aim| aim.0.side()));
    let lead = siege.game.attackers().first().map(|attacker| attacker.pos);
    let entrance = siege.game.entrances().get(hud.selected.wave).map(|entrance| entrance.1);
    board.follow =
        hud.selected.aiming.map(|aim| aim.1).or(lead).or(entrance).map(|pos| siege.centre(pos));
    overlay::paint(&screen.painter_at(response.rect), hud, board, tile, entities);
    tooltip::show(&response, tile, hud);
}

/// A click picks an entrance; and in versus, the side that the player has on that half.
fn pick(tile: Pos, hud: &mut Hud) {
    for side in [Side::Attacker, Side::Defender].into_iter().filter(|&side| hud.shown.plays(side)) {
        let siege = hud.shown.siege(side);
        let Some(pos) = siege.tile_at(tile) else { continue };
        if std::mem::replace(&mut hud.selected.side, side) != side {
            hud.selected.aiming.take_if(|aim| aim.0.builds());
        }
        let entrance = siege.game.entrances().iter().position(|entrance| entrance.1 == pos);
        hud.selected.wave =
            entrance.filter(|_| side == Side::Attacker).unwrap_or(hud.selected.wave);
    }
}
