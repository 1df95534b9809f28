//! The top line: the goal, gold, score, stars, and the defender's budget.

use gridkit_shell::prelude::*;
use tower_attack_rules::{Game, Goal};

use super::advice;
use super::hud::{Hud, split};
use crate::window::describe;
use crate::window::screen::Dialog;

pub fn show(ui: &mut egui::Ui, hud: &mut Hud) {
    let buttons = |ui: &mut egui::Ui, hud: &mut Hud| {
        if KeyButton::new(phrase!("tower-menu"), Key::Escape).min_size(0.0, 30.0).show(ui) {
            hud.open(Dialog::Menu);
        }
        advice::hint_button(ui, hud);
    };
    split(ui, hud, buttons, |ui, hud| show_figures(ui, &hud.game));
}

pub fn show_figures(ui: &mut egui::Ui, game: &Game) {
    let level = game.level();
    ui.spacing_mut().item_spacing.x = 13.0;
    ui.scope(|ui| {
        ui.set_max_width((ui.available_width() - 620.0).max(80.0));
        let title =
            ui::one_line(ui, RichText::new(ui.tr(level.shown_title())).heading().size(19.0));
        let against = phrase!("tower-against", difficulty = game.difficulty());
        title.on_hover_text(ui.tr(Phrase::join(" ", [against, describe::goal(level)])));
    });
    goal_bar(ui, game);
    let meaning = phrase!("tower-gold-about", percent = level.refund_percent);
    ui::figure(ui, "icons/coin", game.money(), meaning);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 7.0;
        describe::thresholds(ui, level, phrase!("tower-keep"));
    });
    let meaning = phrase!("tower-score-about", points = game.arrival_points());
    ui::figure(ui, "icons/trophy", game.score(), meaning);

    let budget = phrase!("tower-budget-about", income = level.income);
    ui::figure(ui, "icons/hammer", game.next_budget(), budget);
}

fn goal_bar(ui: &mut egui::Ui, game: &Game) {
    let (left, whole) = (game.remaining(), game.level().goal.amount());
    let (text, filled, colour) = match game.level().goal {
        Goal::Gate(_) => {
            let text = tr!(ui, "tower-gate-bar", left = left, whole = whole);
            (text, left, Color32::from_rgb(0x3f, 0x86, 0xd9))
        }
        Goal::Arrivals(_) => (
            tr!(ui, "tower-arrivals-bar", count = whole - left, whole = whole),
            whole - left,
            Color32::from_rgb(0xc4, 0x5c, 0x1c),
        ),
    };
    let (rect, response) = ui.allocate_exact_size(egui::vec2(160.0, 26.0), Sense::hover());
    let share =
        ui.ctx().animate_value_with_time(response.id, filled as f32 / whole.max(1) as f32, 0.25);
    ui.painter().rect(rect, 6, INK, (1.0, EDGE), StrokeKind::Inside);
    let bar = rect.shrink(2.0).with_max_x(rect.left() + 2.0 + (rect.width() - 4.0) * share);
    ui.painter().rect_filled(bar, 4, colour);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, ui::bold(15.0), Color32::WHITE);
    response.on_hover_text(ui.tr(describe::goal(game.level())));
}
