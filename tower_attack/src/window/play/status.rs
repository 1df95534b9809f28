//! The top line: the goal, and each figure under its label.

use gridkit_shell::egui::vec2;
use gridkit_shell::prelude::*;
use tower_attack_rules::versus::{Seat, Versus};
use tower_attack_rules::{Game, Goal, Side, TICKS_PER_SECOND};

use super::hints;
use super::hud::{Hud, split};
use crate::window::describe;
use crate::window::shown::Match;

const OWN: Color32 = Color32::from_rgb(0x3f, 0x86, 0xd9);
const RIVAL: Color32 = Color32::from_rgb(0xc4, 0x5c, 0x1c);

pub fn show(ui: &mut egui::Ui, hud: &mut Hud) {
    let buttons = |ui: &mut egui::Ui, hud: &mut Hud| {
        menu_button(ui, hud);
        if hud.shown.versus().is_none() {
            hints::button(ui, hud);
        } else if !hud.shown.is_running() {
            switch_button(ui, hud);
        }
    };
    split(ui, hud, buttons, |ui, hud| show_figures(ui, hud.shown));
}

pub fn menu_button(ui: &mut egui::Ui, hud: &mut Hud) {
    hud.opens_menu |=
        KeyButton::new(phrase!("tower-menu"), Key::Escape).min_size(0.0, 30.0).show(ui);
}

fn switch_button(ui: &mut egui::Ui, hud: &mut Hud) {
    let (label, other) = match hud.selected.side {
        Side::Defender => (phrase!("tower-go-send"), Side::Attacker),
        Side::Attacker => (phrase!("tower-go-build"), Side::Defender),
    };
    let has_no_army = !hud.shown.siege(Side::Attacker).game.has_queue();
    if KeyButton::new(label, Key::W)
        .primary(other == Side::Attacker && has_no_army)
        .min_size(170.0, 30.0)
        .show(ui)
    {
        hud.selected.side = other;
        hud.selected.aim(None);
    }
}

pub fn show_figures(ui: &mut egui::Ui, shown: Match) {
    ui.spacing_mut().item_spacing.x = 16.0;
    match shown {
        Match::Siege(game) => of_siege(ui, game),
        Match::Versus(versus, seat) => of_versus(ui, versus, seat),
    }
}

fn of_siege(ui: &mut egui::Ui, game: &Game) {
    let (level, side) = (game.level(), game.side());
    ui.scope(|ui| {
        ui.set_max_width((ui.available_width() - 570.0).max(80.0));
        let title =
            ui::one_line(ui, RichText::new(ui.tr(level.shown_title())).heading().size(19.0));
        let difficulty = game.difficulty();
        title.on_hover_text(if side == Side::Attacker {
            tr!(ui, "tower-defender", difficulty = difficulty)
        } else {
            tr!(ui, "tower-attacker", difficulty = difficulty)
        });
    });
    goal_bar(
        ui,
        game,
        if let Goal::Gate(_) = level.goal { OWN } else { RIVAL },
        describe::goal(level, side),
    );
    if side == Side::Defender {
        figure(
            ui,
            "icons/hammer",
            phrase!("tower-your-gold"),
            game.budget(),
            phrase!("tower-own-budget-about", income = level.income),
        );
        return figure(
            ui,
            "icons/coin",
            phrase!("tower-label-attacker"),
            game.money(),
            phrase!("tower-attacker-gold-about"),
        );
    }
    figure(
        ui,
        "icons/coin",
        phrase!("tower-your-gold"),
        game.money(),
        phrase!("tower-gold-about", percent = level.refund_percent),
    );
    if let Some((two, three)) = level.stars {
        figure(
            ui,
            "icons/star",
            phrase!("tower-label-stars"),
            format!("{two} / {three}"),
            phrase!("tower-stars-attack", gold = game.money(), two = two, three = three),
        );
    }
    if !level.is_endless() {
        figure(
            ui,
            "icons/trophy",
            phrase!("tower-label-score"),
            game.score(),
            phrase!("tower-score-about", points = game.arrival_points()),
        );
    }
    figure(
        ui,
        "icons/hammer",
        phrase!("tower-label-defender"),
        game.next_budget(),
        phrase!("tower-budget-about", income = level.income),
    );
}

fn of_versus(ui: &mut egui::Ui, versus: &Versus, seat: Seat) {
    goal_bar(ui, versus.keep(seat), OWN, versus.name(seat));
    goal_bar(ui, versus.keep(seat.rival()), RIVAL, versus.name(seat.rival()));
    let (rounds, health) = (versus.terms().rounds, versus.extra_health_percent());
    let about = phrase!("tower-round-about", rounds = rounds, percent = health);
    figure(
        ui,
        "icons/flag",
        phrase!("tower-label-round"),
        format!("{} / {rounds}", versus.round()),
        about,
    );
    let left = versus
        .time_left()
        .map_or("–".to_owned(), |left| ui::clock(left.0.div_ceil(TICKS_PER_SECOND.into())));
    figure(ui, "icons/clock", phrase!("tower-label-time"), left, phrase!("tower-time-about"));
    figure(
        ui,
        "icons/coin",
        phrase!("tower-label-gold"),
        versus.purse(seat),
        phrase!("tower-purse-about"),
    );
    let income = match (versus.income(seat), versus.queued_income(seat)) {
        (income, 0) => income.to_string(),
        (income, more) => format!("{income} +{more}"),
    };
    figure(ui, "icons/crate", phrase!("tower-label-income"), income, phrase!("tower-income-about"));
}

/// A strip over the map of a versus match, which says whose keep each half is.
pub fn show_owners(screen: &mut egui::Ui, versus: &Versus, left: Seat) {
    let frame = ui::panel().inner_margin(egui::Margin::symmetric(10, 3));
    ui::fixed(egui::Panel::top("owners"), frame, 26.0).show(screen, |ui| {
        ui.columns(2, |columns| {
            for (ui, seat) in columns.iter_mut().zip([left, left.rival()]) {
                let (name, income) = (versus.name(seat), versus.income(seat));
                let (label, colour) = if versus.is_ready(seat) && versus.time_left().is_some() {
                    (phrase!("tower-keep-ready", name = name, income = income), GOOD)
                } else {
                    (phrase!("tower-keep-label", name = name, income = income), TEXT)
                };
                let text = ui::strong(ui.tr(label), 15.0).color(colour);
                ui.vertical_centered(|ui| ui::one_line(ui, text));
            }
        });
    });
}

/// A number beside its icon and under its label, with a tooltip that explains it.
fn figure(ui: &mut egui::Ui, icon: &str, label: Phrase, value: impl ToString, about: Phrase) {
    let label = ui.painter().layout_no_wrap(ui.tr(label), FontId::proportional(12.0), MUTED);
    let value = ui.painter().layout_no_wrap(value.to_string(), ui::bold(16.0), TEXT);
    let (rect, response) = ui
        .allocate_exact_size(vec2(label.size().x.max(value.size().x + 21.0), 32.0), Sense::hover());
    ui.painter().galley(rect.min - vec2(0.0, 1.0), label, MUTED);
    ui::paint_icon(ui.painter(), icon, rect.left_bottom() + vec2(8.0, -9.0), 16.0);
    ui.painter().galley(rect.left_bottom() + vec2(21.0, -value.size().y), value, TEXT);
    response.on_hover_text(ui.tr(about));
}

fn goal_bar(ui: &mut egui::Ui, game: &Game, colour: Color32, about: Phrase) {
    let (left, whole) = (game.remaining(), game.level().goal.amount());
    let filled = if let Goal::Gate(_) = game.level().goal { left } else { whole - left };
    let (rect, response) = ui.allocate_exact_size(vec2(156.0, 26.0), Sense::hover());
    let share =
        ui.ctx().animate_value_with_time(response.id, filled as f32 / whole.max(1) as f32, 0.25);
    ui.painter().rect(rect, 6, INK, (1.0, EDGE), StrokeKind::Inside);
    let bar = rect.shrink(2.0).with_max_x(rect.left() + 2.0 + (rect.width() - 4.0) * share);
    ui.painter().rect_filled(bar, 4, colour);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        ui.tr(describe::progress(game)),
        ui::bold(15.0),
        Color32::WHITE,
    );
    response.on_hover_text(ui.tr(about));
}
