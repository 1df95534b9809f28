//! The top line: the goal, gold, score, stars, and the defender's budget.

use gridkit_bevy::egui::{self, Align2, Color32, Key, RichText};
use gridkit_bevy::ui::{self, INK, KeyButton, figure};
use tower_attack_rules::{Game, Goal};

use super::{advice, split};
use crate::window::dialogs::Asked;
use crate::window::facts;
use crate::window::siege::Siege;

pub fn show(ui: &mut egui::Ui, siege: &mut Siege, asked: &mut Asked) {
    let buttons = |ui: &mut egui::Ui, siege: &mut Siege| {
        if KeyButton::new("Menu", Key::Escape).min_size(0.0, 30.0).show(ui) {
            *asked = Asked::Menu;
        }
        advice::hint_button(ui, siege);
    };
    split(ui, siege, buttons, |ui, siege| show_figures(ui, &siege.game));
}

pub fn show_figures(ui: &mut egui::Ui, game: &Game) {
    let level = game.level();
    ui.spacing_mut().item_spacing.x = 13.0;
    ui.scope(|ui| {
        ui.set_max_width((ui.available_width() - 620.0).max(80.0));
        let title =
            ui.add(egui::Label::new(RichText::new(&level.title).heading().size(19.0)).truncate());
        title.on_hover_text(format!(
            "Against the {} defender. {}",
            game.difficulty(),
            facts::goal(level)
        ));
    });
    goal_bar(ui, game);
    figure(
        ui,
        "icons/coin",
        game.money(),
        &format!("Your gold. An arrival pays back {}% of its price.", level.refund_percent),
    );
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 7.0;
        facts::thresholds(ui, level, "keep");
    });
    figure(
        ui,
        "icons/trophy",
        game.score(),
        &format!("Score: {} for each arrival, and 1 for each gold left.", game.arrival_points()),
    );

    let budget = format!(
        "What the defender will have to spend after a release. Each adds {}.",
        level.income
    );
    figure(ui, "icons/hammer", game.next_budget(), &budget);
}

fn goal_bar(ui: &mut egui::Ui, game: &Game) {
    let (left, whole) = (game.remaining(), game.level().goal.amount());
    let (text, filled, colour) = match game.level().goal {
        Goal::Gate(_) => {
            (format!("Gate {left} / {whole}"), left, Color32::from_rgb(0x3f, 0x86, 0xd9))
        }
        Goal::Arrivals(_) => (
            format!("Through {} / {whole}", whole - left),
            whole - left,
            Color32::from_rgb(0xc4, 0x5c, 0x1c),
        ),
    };
    let (rect, response) = ui.allocate_exact_size(egui::vec2(160.0, 26.0), egui::Sense::hover());
    let share =
        ui.ctx().animate_value_with_time(response.id, filled as f32 / whole.max(1) as f32, 0.25);
    ui.painter().rect(rect, 6, INK, (1.0, ui::EDGE), egui::StrokeKind::Inside);
    ui.painter().rect_filled(
        rect.shrink(2.0).with_max_x(rect.left() + 2.0 + (rect.width() - 4.0) * share),
        4,
        colour,
    );
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, ui::bold(15.0), Color32::WHITE);
    response.on_hover_text(facts::goal(game.level()));
}
