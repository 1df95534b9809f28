//! The attackers for sale, and the button that sends them in.

use gridkit_shell::egui::{Rect, vec2};
use gridkit_shell::prelude::*;
use tower_attack_rules::Command;

use super::hud::{Hud, split, strip, tile};
use crate::window::describe::{self, GOLD};

/// Types beyond these are bought with the arrows and Enter.
const KEYS: [Key; 11] =
    [Key::A, Key::S, Key::D, Key::F, Key::G, Key::H, Key::J, Key::K, Key::L, Key::N, Key::B];

pub fn show(ui: &mut egui::Ui, hud: &mut Hud) {
    let release = |ui: &mut egui::Ui, hud: &mut Hud| {
        let problem = hud.game.check(Command::Release).err();
        let clicked = KeyButton::new(phrase!("tower-release"), Key::Space)
            .primary(true)
            .min_size(150.0, 43.0)
            .unless(problem)
            .show(ui);
        if clicked || ui::pressed(ui, Key::Space) {
            hud.order(Command::Release);
        }
    };
    split(ui, hud, release, |ui, hud| {
        let count = hud.game.level().attackers.len();
        let moved = ui::select(ui, &mut hud.selected.kind, count);
        let width =
            ((ui.available_width() + 5.0) / count.max(1) as f32 - 5.0).clamp(78.0, 104.0).floor();
        strip(ui, "shop", |ui| {
            for kind in 0..count {
                let card = card(ui, hud, kind, width);
                if kind == hud.selected.kind {
                    ui::select_first(&card);
                    if moved {
                        card.scroll_to_me(None);
                    }
                }
                if card.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
                    hud.selected.kind = kind;
                }
                let by_key = KEYS.get(kind).is_some_and(|&key| ui::pressed(ui, key))
                    || kind == hud.selected.kind && ui::pressed(ui, Key::Enter);
                if card.clicked() || by_key {
                    hud.selected.kind = kind;
                    hud.order(Command::Enlist { wave: hud.selected.wave, kind });
                }
            }
        });
    });
}

fn card(ui: &mut egui::Ui, hud: &Hud, kind: usize, width: f32) -> egui::Response {
    let of = &hud.game.level().attackers[kind];
    let problem = hud.game.check(Command::Enlist { wave: hud.selected.wave, kind }).err();
    let response = tile(ui, vec2(width, 66.0), kind == hud.selected.kind, Sense::CLICK);
    let (rect, painter) =
        (response.rect.shrink2(vec2(5.0, 3.0)), ui.painter_at(response.rect.shrink(2.0)));
    let dim =
        |colour: Color32| if problem.is_some() { colour.gamma_multiply(0.45) } else { colour };
    let name = ui.tr(of.info.shown_name());
    painter.text(rect.center_top(), Align2::CENTER_TOP, name, ui::LABEL, dim(TEXT));
    let portrait = Rect::from_min_size(rect.left_bottom() - vec2(2.0, 40.0), vec2(40.0, 40.0));
    ui::paint(&painter, &describe::art(&of.info), portrait, dim(Color32::WHITE));
    painter.text(rect.right_bottom(), Align2::RIGHT_BOTTOM, of.price, ui::bold(15.0), dim(GOLD));
    if let Some(key) = KEYS.get(kind) {
        let cap = Rect::from_min_size(rect.right_top() + vec2(-19.0, 21.0), vec2(19.0, 19.0));
        ui::paint_keycap(&painter, cap, &ui::key_name(painter.ctx(), *key), MUTED);
    }
    response.on_hover_ui(|ui| {
        describe::attacker(ui, of);
        if let Some(problem) = problem {
            ui.colored_label(DANGER, ui.tr(problem));
        }
    })
}
