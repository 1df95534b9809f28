//! Choosing which of the rival's buildings a card is aimed at. It takes the hand's place, and its keys.

use bevy::prelude::Commands;
use gridkit_shell::egui::vec2;
use gridkit_shell::prelude::*;

use super::hand::{CARD_KEYS, COLUMNS, GAP};
use super::{card, inspect};
use crate::window::source::{Battle, Request};
use crate::window::style::{self, SIDES};

pub fn show(
    ui: &mut egui::Ui,
    battle: &Battle,
    aiming: &mut Option<String>,
    commands: &mut Commands,
) {
    let Some(offer) = battle.game.cards.iter().find(|offer| Some(&offer.id) == aiming.as_ref())
    else {
        return;
    };
    ui.horizontal(|ui| {
        ui.label(
            ui::strong(tr!(ui, "card-choose-target", card = &offer.name), 18.0).color(SIDES[1]),
        );
        if KeyButton::new(phrase!("card-cancel"), Key::Escape).show(ui) {
            *aiming = None;
        }
    });
    let size = vec2(((ui.available_width() + GAP) / COLUMNS as f32 - GAP).floor() - 2.0, 62.0);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        ui.horizontal_wrapped(|ui| {
            for (place, good) in
                offer.targets.iter().filter_map(|id| battle.catalog.good(id)).enumerate()
            {
                let ((rect, response), key) =
                    (ui.allocate_exact_size(size, Sense::CLICK), CARD_KEYS.get(place));
                style::fill_rounded(
                    ui.painter(),
                    rect,
                    [8.0; 2],
                    if response.hovered() { EDGE } else { RAISED },
                );
                ui::paint_icon(
                    ui.painter(),
                    &good.info.art,
                    rect.left_center() + vec2(28.0, 0.0),
                    46.0,
                );
                let name = format!(
                    "{} ×{}",
                    good.info.name,
                    battle.amount(&battle.game.opponent, &good.info.id)
                );
                style::paint_fitted(
                    ui.painter(),
                    rect.with_min_x(rect.left() + 56.0).shrink(3.0),
                    Align2::LEFT_BOTTOM,
                    &name,
                    ui::bold(15.0),
                    TEXT,
                );
                if let Some(&key) = key {
                    card::keycap(
                        ui.painter(),
                        ui::square(rect.right_top() + vec2(-14.0, 14.0), 18.0),
                        key,
                        TEXT,
                    );
                }
                if place == 0 {
                    ui::select_first(&response);
                }
                if response
                    .on_hover_ui(|ui| inspect::holding(ui, battle, &battle.game.opponent, good))
                    .clicked()
                    || key.is_some_and(|&key| ui::pressed(ui, key))
                {
                    commands.write_message(Request::Aim(offer.id.clone(), good.info.id.clone()));
                    *aiming = None;
                }
            }
        });
    });
}
