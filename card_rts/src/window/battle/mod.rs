//! The screen of a match.

mod alarms;
mod card;
mod hand;
mod header;
mod inspect;
mod ledger;
mod locked;
mod news;
mod pause;
mod result;

use std::time::Instant;

use bevy::prelude::*;
use gridkit_bevy::egui::{self, Color32, Key};
use gridkit_bevy::replay::Viewer;
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui};
use gridkit_bevy::{BoardView, Floater, Floaters, shell};

use super::dialogs::Desk;
use super::session::Session;
use super::stage::Layout;
use super::{Interface, Screen};

/// Those that the settings offer to change.
pub const KEYS: &[(Key, &str)] = &[
    (Key::Q, "Top row, 1st card"),
    (Key::W, "Top row, 2nd card"),
    (Key::E, "Top row, 3rd card"),
    (Key::R, "Top row, 4th card"),
    (Key::T, "Top row, 5th card"),
    (Key::Y, "Top row, 6th card"),
    (Key::A, "Bottom row, 1st card"),
    (Key::S, "Bottom row, 2nd card"),
    (Key::D, "Bottom row, 3rd card"),
    (Key::F, "Bottom row, 4th card"),
    (Key::G, "Bottom row, 5th card"),
    (Key::H, "Bottom row, 6th card"),
    (Key::Num1, "1st group"),
    (Key::Num2, "2nd group"),
    (Key::Num3, "3rd group"),
    (Key::Num4, "4th group"),
    (Key::Num5, "5th group"),
    (Key::Space, "The best defence"),
    (Key::N, "Notifications"),
    (Key::P, "Pause"),
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_battle.run_if(in_state(Screen::Battle)).in_set(Interface::Screen),
    )
    .add_systems(OnExit(Screen::Battle), |mut view: ResMut<View>| *view = View::default())
    .init_resource::<View>();
}

/// What the screen remembers of one match.
#[derive(Resource, Default)]
struct View {
    of_match: Option<i64>,
    hand: hand::Hand,
    news: news::News,
    menu_is_open: bool,
    ended: Option<Instant>,
}

/// What the player did with a card in this frame.
enum Wish {
    Play(String),
    /// It cannot be played, for this reason.
    Denied(String),
}

fn show_battle(
    mut gui: Gui,
    mut desk: Desk,
    session: If<ResMut<Session>>,
    mut view: ResMut<View>,
    mut board: ResMut<BoardView>,
    (layout, viewer): (Option<Res<Layout>>, Option<ResMut<Viewer<card_rts_rules::Match>>>),
    floaters: Floaters,
) {
    let (session, ctx) = (session.0.into_inner(), gui.ctx());
    let Some(battle) = &session.battle else { return };
    if view.of_match != Some(battle.game.id) {
        *view = View { of_match: Some(battle.game.id), news: news::News::new(battle), ..default() };
    }
    let (view, mut wishes, mut screen) = (&mut *view, Vec::new(), gui.screen());
    if desk.draft.is_open && !ui::is_typing(&ctx) {
        ctx.input_mut(|input| {
            input.events.retain(|event| !matches!(event, egui::Event::Key { .. }));
        });
    }
    match viewer {
        Some(mut viewer) => viewer.show(&mut screen),
        None => pause::show(&ctx, &mut desk, session, battle, &mut view.menu_is_open),
    }

    let frame = ui::panel().inner_margin(egui::Margin::symmetric(10, 6));
    let fixed =
        |panel: egui::Panel, size: f32| panel.frame(frame).resizable(false).exact_size(size);
    fixed(egui::Panel::top("header"), 58.0)
        .show(&mut screen, |ui| header::show(ui, session, battle, &mut view.menu_is_open));
    let height = (screen.max_rect().height() * 0.35).clamp(240.0, 290.0);
    fixed(egui::Panel::bottom("hand"), height).show(&mut screen, |ui| match &battle.game.result {
        Some(verdict) => result::show(
            ui,
            &mut desk,
            session,
            battle,
            verdict,
            *view.ended.get_or_insert_with(Instant::now),
        ),
        None => view.hand.show(ui, battle, &mut wishes),
    });
    for (index, panel) in
        [egui::Panel::left("own"), egui::Panel::right("rival")].into_iter().enumerate()
    {
        fixed(panel, 188.0).show(&mut screen, |ui| ledger::show(ui, battle, index));
    }

    let area = screen.available_rect_before_wrap();
    board.zoom_by_keys(&screen);
    let (response, tile) = board.show(&mut screen);
    let painter = screen.painter_at(area);
    if let Some(layout) = layout {
        inspect::label_marchers(&painter, battle, &layout, &board);
        if let Some(tile) = tile {
            inspect::describe(&response, battle, &layout, tile);
        }
    }
    Floater::paint_all(&floaters, &painter, &board);
    alarms::show(&ctx, area, session, battle, &mut wishes);
    view.news.show(&mut screen, area, &mut desk, session, battle);

    if session.is_outdated() && shell::offer_restart(&ctx, area.with_min_x(0.0)) {
        // If that fails, so does the start, and says why.
        let _ = session.server.as_ref().map(card_rts_server::Server::call_off_solo);
        session.start_solo(super::menu::solo(&desk.home, battle.game.mode), true);
    }
    if battle.is_watched {
        return;
    }
    for wish in wishes {
        match wish {
            Wish::Play(card) => session.play(&card),
            Wish::Denied(reason) => session.complain(reason),
        }
    }
}

/// A strip that floats over the board.
fn banner(edge: Color32) -> egui::Frame {
    let frame =
        ui::card().fill(ui::PANEL.gamma_multiply(0.94)).stroke(egui::Stroke::new(1.5, edge));
    frame.corner_radius(8).inner_margin(egui::Margin::symmetric(10, 4))
}

/// Things that float over the board at one of its edges or corners.
fn float(
    ctx: &egui::Context,
    id: &'static str,
    area: egui::Rect,
    corner: egui::Align2,
    body: impl FnOnce(&mut egui::Ui),
) {
    let place = corner.pos_in_rect(&area.shrink(5.0));
    egui::Area::new(id.into()).pivot(corner).fixed_pos(place).fade_in(false).show(ctx, |ui| {
        ui.set_max_width(area.width() - 10.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        body(ui);
    });
}
