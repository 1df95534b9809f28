//! One town's resources, buildings and upgrades.

use card_rts_api::{Good, Side};
use gridkit_shell::egui::vec2;
use gridkit_shell::prelude::*;

use super::inspect;
use crate::window::source::Battle;
use crate::window::style::{self, LinePainter, POWER};

pub fn show(ui: &mut egui::Ui, battle: &Battle, index: usize) {
    let side = battle.sides()[index];
    egui::ScrollArea::vertical().id_salt(index).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(1.0, 1.0);
        for resource in battle.catalog.resources.iter().filter(|good| good.info.id != POWER) {
            show_resource(ui, battle, side, resource);
        }
        for (heading, goods) in [
            (tr!(ui, "card-buildings"), &battle.catalog.buildings),
            (tr!(ui, "card-upgrades"), &battle.catalog.upgrades),
        ] {
            ui.add_space(3.0);
            ui.label(ui::strong(heading, 15.0).color(style::SIDES[index]));
            let held: Vec<&Good> =
                goods.iter().filter(|good| battle.amount(side, &good.info.id) > 0.0).collect();
            if held.is_empty() {
                ui.label(ui::small(tr!(ui, "card-none-held")));
            }
            ui.horizontal_wrapped(|ui| {
                for good in held {
                    show_count(ui, battle, side, good);
                }
            });
        }
    });
}

fn show_resource(ui: &mut egui::Ui, battle: &Battle, side: &Side, resource: &Good) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 23.0), Sense::hover());
    let (id, painter) = (&resource.info.id, ui.painter());
    let (rate, colour) = style::rate(side.rates.get(id).copied().unwrap_or(0.0));
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, &rate, ui::LABEL, colour);
    let place = rect.right_center() - vec2(44.0, 0.0);
    let held = battle.amount(side, id).floor();
    let amount = painter.text(place, Align2::RIGHT_CENTER, held, ui::bold(16.0), TEXT);
    let start =
        LinePainter::new(painter, rect.left_center()).picture(&resource.info.art, 22.0).at.x;
    let room = rect.with_min_x(start + 2.0).with_max_x(amount.left() - 3.0);
    style::paint_fitted(painter, room, Align2::LEFT_CENTER, &resource.info.name, ui::LABEL, MUTED);
    response.on_hover_ui(|ui| {
        ui::caption(ui, phrase!("card-resource-rate", good = &resource.info.name, rate = &rate));
        ui.label(format!("{} {}", resource.info.about, resource.text).trim());
    });
}

fn show_count(ui: &mut egui::Ui, battle: &Battle, side: &Side, good: &Good) {
    let (rect, response) = ui.allocate_exact_size(vec2(27.0, 27.0), Sense::hover());
    let idles = side.idle.iter().any(|idle| idle.building == good.info.id);
    ui.painter().rect_filled(rect, 5, if idles { DANGER.gamma_multiply(0.45) } else { RAISED });
    ui::paint(ui.painter(), &good.info.art, rect.shrink(1.0), Color32::WHITE);
    let corner = rect.right_bottom() - vec2(6.0, 7.0);
    let count = battle.amount(side, &good.info.id);
    ui::outlined_text(ui.painter(), corner, count, ui::bold(14.0), TEXT);
    response.on_hover_ui(|ui| inspect::holding(ui, battle, side, good));
}
