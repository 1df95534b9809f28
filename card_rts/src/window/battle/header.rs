//! Both towns' Power, and the clock.

use bevy::prelude::{Commands, CommandsStatesExt};
use card_rts_api::Mode;
use gridkit_shell::egui::{Rect, vec2};
use gridkit_shell::prelude::*;

use super::pause::Menu;
use crate::window::source::{Battle, Session};
use crate::window::style::{self, EMBLEMS, LinePainter, POWER, SIDES};

const MIDDLE: f32 = 200.0;

pub fn show(ui: &mut egui::Ui, session: &Session, battle: &Battle, commands: &mut Commands) {
    let whole = ui.available_rect_before_wrap();
    let half = vec2((whole.width() - MIDDLE) / 2.0, whole.height());
    for (index, align) in [Align2::LEFT_TOP, Align2::RIGHT_TOP].into_iter().enumerate() {
        show_power(ui, align.align_size_within_rect(half, whole), battle, index);
    }

    let middle = Rect::from_center_size(whole.center(), vec2(MIDDLE - 24.0, 34.0));
    let left = battle.game.time_limit
        - battle.game.seconds
        - if is_taught(battle) { 0.0 } else { battle.age() };
    let clock = middle.with_max_x(middle.left() + 76.0);
    LinePainter::new(ui.painter(), clock.left_center()).picture("icons/clock", 18.0).gap(2.0).text(
        style::clock(left),
        ui::bold(17.0),
        if left < 60.0 { DANGER } else { TEXT },
    );
    let kind = if battle.game.rated { phrase!("card-rated") } else { phrase!("card-not-rated") };
    let meaning =
        Phrase::join(" ", [phrase!("card-time-left", power = battle.name_of(POWER)), kind]);
    ui.allocate_rect(clock, Sense::hover()).on_hover_text(ui.tr(meaning));
    if battle.game.watched && battle.game.draft.is_some() && battle.game.result.is_none() {
        super::spectator::leave_button(
            &mut ui::within(ui, middle.with_min_x(clock.right() + 4.0)),
            session,
            commands,
        );
    } else if !battle.is_watched && (battle.game.result.is_none() || session.outage.is_some()) {
        let ui = &mut ui::within(ui, middle.with_min_x(clock.right() + 4.0));
        if KeyButton::new(phrase!("card-menu"), Key::Escape).show(ui) || ui::pressed(ui, Key::P) {
            commands.set_state(Menu::Open);
        }
    }
}

/// Whether the time limit waits for a lesson.
fn is_taught(battle: &Battle) -> bool {
    battle.game.mode == Mode::Tutorial
        && battle.game.lesson.as_ref().is_some_and(|lesson| lesson.card.is_some())
}

fn show_power(ui: &mut egui::Ui, rect: Rect, battle: &Battle, index: usize) {
    let (side, colour, painter) = (battle.sides()[index], SIDES[index], ui.painter_at(rect));
    let Some(power) = battle.catalog.good(POWER) else { return };
    // Each bar grows from the window's edge towards the other.
    let (outer, inner) =
        [(Align2::LEFT_CENTER, Align2::RIGHT_CENTER), (Align2::RIGHT_CENTER, Align2::LEFT_CENTER)]
            [index];
    let emblem = outer.align_size_within_rect(vec2(44.0, 44.0), rect);
    ui::paint(&painter, EMBLEMS[index], emblem, Color32::WHITE);
    let (top, bottom) = inner
        .align_size_within_rect(rect.size() - vec2(50.0, 0.0), rect)
        .split_top_bottom_at_fraction(0.45);
    let (rate, rate_colour) = style::rate(side.rates.get(POWER).copied().unwrap_or(0.0));
    let words = tr!(ui, "card-rate", rate = rate);
    let rate = painter.text(inner.pos_in_rect(&top), inner, words, ui::LABEL, rate_colour);
    let goals = battle.game.goals.iter().map(|goal| {
        format!(
            "{} {} / {}",
            battle.name_of(&goal.id),
            battle.amount(side, &goal.id).floor(),
            goal.amount
        )
    });
    let beside = outer.align_size_within_rect(top.size() - vec2(rate.width() + 12.0, 0.0), top);
    let goals = painter.text(
        inner.pos_in_rect(&beside),
        inner,
        goals.collect::<Vec<_>>().join("  "),
        ui::bold(15.0),
        style::GOLD,
    );
    let room = outer.align_size_within_rect(beside.size() - vec2(goals.width(), 0.0), top);
    let name = if index == 0 && battle.game.mode == Mode::Sandbox {
        tr!(ui, "card-in-sandbox", player = &side.name)
    } else {
        side.name.clone()
    };
    style::paint_fitted(&painter, room, outer, &name, ui::bold(16.0), colour);

    let max = battle.max_of(POWER);
    let (bar, amount) = (bottom.shrink2(vec2(0.0, 1.0)), battle.amount(side, POWER));
    let share = (amount / max.max(1) as f64) as f32;
    // What was just lost lingers in red.
    let id = egui::Id::new(("power", battle.game.id, index));
    let trail = ui.ctx().animate_value_with_time(id, share, 0.8);
    let is_near_an_end = !(0.1..0.9).contains(&share) && battle.game.result.is_none();
    let alarm = if is_near_an_end {
        (ui::decoration_clock(ui.ctx()).seconds() * 6.0).sin() / 2.0 + 0.5
    } else {
        0.0
    };
    let edge = EDGE.lerp_to_gamma(if share < 0.5 { DANGER } else { style::GOLD }, alarm);
    let bar = style::border_rounded(&painter, bar, 6.0, Stroke::new(1.0 + alarm * 2.5, edge));
    style::fill_rounded(&painter, bar, [5.0; 2], INK);
    let lost = (trail > share).then_some((trail, DANGER));
    for (share, fill) in lost.into_iter().chain([(share.min(trail), colour)]) {
        let part = outer.align_size_within_rect(vec2(bar.width() * share, bar.height()), bar);
        painter.rect_filled(part, 5, fill);
    }
    let gloss = bar.shrink(3.0).with_max_y(bar.top() + 8.0);
    painter.rect_filled(gloss, 2, Color32::from_white_alpha(14));
    let words = |amount: f64| format!("{} {amount} / {}", power.info.name, max);
    // By the longest that the words get, so that the picture stands still.
    let width = painter.layout_no_wrap(words(max as f64), ui::bold(15.0), TEXT).size().x;
    let centre = bar.center() + vec2(10.0, 0.0);
    ui::outlined_text(&painter, centre, words(amount.floor()), ui::bold(15.0), TEXT);
    LinePainter::new(&painter, centre - vec2(width / 2.0 + 26.0, 0.0))
        .picture(&power.info.art, 22.0);
    ui.allocate_rect(bar, Sense::hover()).on_hover_text(&battle.game.aim);
}
