//! The attackers for sale, and the button that ends the player's turn.

use gridkit_shell::prelude::*;
use tower_attack_rules::{Command, Side};

use super::card::Card;
use super::hud::{Hud, key_of, split, strip};
use crate::tool::buy_keys;
use crate::window::describe;

const BUTTON_WIDTH: f32 = 150.0;

pub fn show(ui: &mut egui::Ui, hud: &mut Hud) {
    split(ui, hud, turn_buttons, |ui, hud| {
        let level = hud.game.level();
        let (count, keys) = (level.attackers.len(), buy_keys(level, hud.catalog));
        let (moved, width) =
            (ui::select(ui, &mut hud.selected.kind, count), Card::width(ui, count));
        strip(ui, "shop", |ui| {
            for (kind, of) in level.attackers.iter().enumerate() {
                let (order, key) =
                    (Command::Enlist { wave: hud.selected.wave, kind }, key_of(keys[kind]));
                let (problem, is_selected) =
                    (hud.shown.check(&order).err(), kind == hud.selected.kind);
                let card = Card {
                    name: of.info.shown_name(),
                    art: describe::art(&of.info),
                    price: Some(of.price),
                    key,
                    is_selected,
                    is_dimmed: problem.is_some(),
                };
                let card = card.show(ui, width).on_hover_ui(|ui| {
                    describe::attacker(ui, of);
                    if hud.shown.versus().is_some() {
                        ui.colored_label(
                            describe::GOLD,
                            tr!(ui, "tower-raises-income", gold = of.income),
                        );
                    }
                    if let Some(problem) = problem {
                        _ = ui.colored_label(DANGER, ui.tr(problem));
                    }
                });
                if is_selected {
                    ui::select_first(&card);
                    if moved {
                        card.scroll_to_me(None);
                    }
                }
                if card.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
                    hud.selected.kind = kind;
                }
                let by_key = key.is_some_and(|key| ui::pressed(ui, key))
                    || is_selected && ui::pressed(ui, Key::Enter);
                if card.clicked() || by_key {
                    hud.selected.kind = kind;
                    hud.order(order);
                }
            }
        });
    });
}

/// Release, Done or Ready; and for an attacker, the last wave again.
pub fn turn_buttons(ui: &mut egui::Ui, hud: &mut Hud) {
    let (label, order) = match (hud.shown.versus(), hud.selected.side) {
        (Some((versus, seat)), _) if versus.is_ready(seat) => {
            (phrase!("tower-not-ready"), Command::Recall)
        }
        (Some(_), _) => (phrase!("lobby-ready"), Command::Release),
        (None, Side::Attacker) => (phrase!("tower-release"), Command::Release),
        (None, Side::Defender) => (phrase!("tower-done"), Command::EndTurn(None)),
    };
    let repeats = hud.shown.plays(Side::Attacker);
    ui.allocate_ui_with_layout(
        egui::vec2(BUTTON_WIDTH, 68.0),
        egui::Layout::top_down(egui::Align::Max),
        |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let button = KeyButton::new(label, Key::Space)
                .primary(order != Command::Recall)
                .min_size(BUTTON_WIDTH, if repeats { 37.0 } else { 43.0 });
            ui.add_space(if repeats { 0.0 } else { 12.0 });
            if button.unless(hud.shown.check(&order).err()).show(ui) || ui::pressed(ui, Key::Space)
            {
                hud.order(order);
            }
            let target = hud.shown.siege(Side::Attacker).game;
            let problem = (!target.has_last_army()).then(|| phrase!("tower-nothing-to-repeat"));
            if repeats
                && KeyButton::new(phrase!("tower-repeat"), Key::Y)
                    .min_size(BUTTON_WIDTH, 27.0)
                    .unless(problem)
                    .show(ui)
            {
                hud.orders.extend(target.repetition());
            }
        },
    );
}
