//! The entrances, and the queue of the chosen one.

use gridkit_shell::egui::vec2;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Command, Refusal};

use super::hud::{Hud, split, strip, tile};
use crate::window::describe;

const SLOT: f32 = 38.0;

pub fn show(ui: &mut egui::Ui, hud: &mut Hud) {
    let entrances = hud.game.entrances();
    let by_digit = (1..)
        .zip(ui::DIGITS)
        .find(|&(_, key)| ui::pressed(ui, key))
        .and_then(|(number, _)| entrances.iter().position(|entrance| entrance.0 == number));
    if let Some(wave) =
        by_digit.or(ui::pressed(ui, Key::E).then(|| (hud.selected.wave + 1) % entrances.len()))
    {
        (hud.selected.wave, hud.selected.slot) = (wave, None);
    }
    // With none picked, orders are about the last in the queue.
    let last = hud.game.waves()[hud.selected.wave].len().checked_sub(1);
    let mut slot = hud.selected.slot.map_or(last, |slot| Some(slot.min(last?)));
    if let Some((current, last)) = slot.zip(last) {
        let moved = (current + usize::from(ui::pressed(ui, Key::ArrowRight)))
            .saturating_sub(ui::pressed(ui, Key::ArrowLeft).into())
            .min(last);
        if moved != current {
            (hud.selected.slot, slot) = (Some(moved), Some(moved));
        }
    }
    split(
        ui,
        hud,
        |ui, hud| edit_buttons(ui, hud, slot),
        |ui, hud| {
            strip(ui, "waves", |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                tabs(ui, hud);
                ui.add_space(8.0);
                queue(ui, hud, slot.filter(|_| !hud.game.is_running()));
            });
        },
    );
}

fn edit_buttons(ui: &mut egui::Ui, hud: &mut Hud, slot: Option<usize>) {
    let (wave, from) = (hud.selected.wave, slot.unwrap_or(0));
    let buttons = [
        (
            phrase!("tower-sell"),
            Key::Backspace,
            Command::Dismiss { wave, slot: from },
            phrase!("tower-wave-empty"),
        ),
        (
            phrase!("tower-later"),
            Key::Period,
            Command::Reorder { wave, from, to: from + 1 },
            phrase!("tower-pick-not-last"),
        ),
        (
            phrase!("tower-sooner"),
            Key::Comma,
            Command::Reorder { wave, from, to: from.wrapping_sub(1) },
            phrase!("tower-pick-not-first"),
        ),
    ];
    for (label, key, command, why_not) in buttons {
        let problem = hud
            .shown
            .check(&command)
            .err()
            .map(|refusal| if refusal == Refusal::Unknown { why_not } else { refusal.into() });
        if KeyButton::new(label, key).min_size(0.0, 30.0).unless(problem).show(ui) {
            hud.order(command);
        }
    }
}

fn tabs(ui: &mut egui::Ui, hud: &mut Hud) {
    for wave in 0..hud.game.waves().len() {
        let (number, queued) = (hud.game.entrances()[wave].0, hud.game.waves()[wave].len());
        let tab = tile(ui, vec2(74.0, 40.0), wave == hud.selected.wave, Sense::CLICK);
        let tent = ui::square(tab.rect.left_center() + vec2(20.0, 0.0), 32.0);
        ui::paint(ui.painter(), "art/entrance", tent, Color32::WHITE);
        let flap = tent.center() - vec2(0.0, 2.0);
        ui::outlined_text(ui.painter(), flap, number, ui::bold(16.0), Color32::WHITE);
        let colour = if queued > 0 { TEXT } else { MUTED };
        let end = tab.rect.right_center() - vec2(7.0, 0.0);
        ui.painter().text(end, Align2::RIGHT_CENTER, format!("×{queued}"), ui::LABEL, colour);
        if tab.on_hover_text(tr!(ui, "tower-wave-about", number = number)).clicked() {
            (hud.selected.wave, hud.selected.slot) = (wave, None);
        }
    }
}

fn queue(ui: &mut egui::Ui, hud: &mut Hud, picked: Option<usize>) {
    let (level, wave) = (hud.game.level(), hud.selected.wave);
    for slot in 0..usize::from(level.capacity) {
        let Some(&kind) = hud.game.waves()[wave].get(slot) else {
            let rect = ui::reserve(ui, SLOT, SLOT);
            ui.painter().rect_filled(rect, 7, INK);
            continue;
        };
        let (info, place) = (
            &level.attackers[kind].info,
            tile(ui, vec2(SLOT, SLOT), picked == Some(slot), Sense::CLICK | Sense::DRAG),
        );
        let centre = place
            .interact_pointer_pos()
            .filter(|_| place.dragged())
            .map_or(place.rect.center(), |pointer| egui::pos2(pointer.x, place.rect.center().y));
        let layer = egui::LayerId::new(egui::Order::Foreground, place.id);
        let painter = if place.dragged() {
            ui.painter().clone().with_layer_id(layer)
        } else {
            ui.painter().clone()
        };
        ui::paint_icon(&painter, &describe::art(info), centre, 34.0);
        if place.clicked() {
            hud.selected.slot = Some(slot);
        } else if place.secondary_clicked() {
            hud.order(Command::Dismiss { wave, slot });
        } else if let Some(pointer) = place.interact_pointer_pos().filter(|_| place.drag_stopped())
        {
            let to =
                (slot as f32 + (pointer.x - place.rect.center().x) / (SLOT + 3.0)).round() as usize;
            let to = to.min(hud.game.waves()[wave].len() - 1);
            hud.order(Command::Reorder { wave, from: slot, to });
        }
        let about = tr!(ui, "tower-slot-about", name = info.shown_name(), number = slot + 1);
        place.on_hover_text(about);
    }
}
