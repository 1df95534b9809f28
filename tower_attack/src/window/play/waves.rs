//! The entrances, and the queue of the chosen one.

use gridkit_bevy::egui::{self, Align2, Color32, FontId, Key, Rect, Sense, vec2};
use gridkit_bevy::ui::{self, INK, KeyButton, MUTED, TEXT, pressed};
use tower_attack_rules::Command;

use super::{split, strip, tile};
use crate::window::facts;
use crate::window::siege::Siege;

const SLOT: f32 = 38.0;

pub fn show(ui: &mut egui::Ui, siege: &mut Siege) {
    let entrances = siege.game.entrances();
    let by_digit = (1..)
        .zip(ui::DIGITS)
        .find(|&(_, key)| pressed(ui, key))
        .and_then(|(number, _)| entrances.iter().position(|entrance| entrance.0 == number));
    if let Some(wave) = by_digit.or(pressed(ui, Key::E).then(|| (siege.wave + 1) % entrances.len()))
    {
        (siege.wave, siege.slot) = (wave, None);
    }
    // With none picked, orders are about the last in the queue.
    let last = siege.game.waves()[siege.wave].len().checked_sub(1);
    let mut slot = siege.slot.map_or(last, |slot| Some(slot.min(last?)));
    if let Some((current, last)) = slot.zip(last) {
        let moved = (current + usize::from(pressed(ui, Key::ArrowRight)))
            .saturating_sub(pressed(ui, Key::ArrowLeft).into())
            .min(last);
        if moved != current {
            (siege.slot, slot) = (Some(moved), Some(moved));
        }
    }
    split(
        ui,
        siege,
        |ui, siege| edit_buttons(ui, siege, slot),
        |ui, siege| {
            strip(ui, "waves", |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                tabs(ui, siege);
                ui.add_space(8.0);
                queue(ui, siege, slot.filter(|_| !siege.game.is_running()));
            });
        },
    );
}

fn edit_buttons(ui: &mut egui::Ui, siege: &mut Siege, slot: Option<usize>) {
    let (wave, from) = (siege.wave, slot.unwrap_or(0));
    let buttons = [
        ("Sell", Key::Backspace, Command::Dismiss { wave, slot: from }, "The wave is empty"),
        (
            "Later",
            Key::Period,
            Command::Reorder { wave, from, to: from + 1 },
            "Pick an attacker that is not the last",
        ),
        (
            "Sooner",
            Key::Comma,
            Command::Reorder { wave, from, to: from.wrapping_sub(1) },
            "Pick an attacker that is not the first",
        ),
    ];
    for (label, key, command, why_not) in buttons {
        let problem = siege.game.check(command).err().map(|refusal| {
            if siege.game.is_running() { refusal.to_string() } else { why_not.to_owned() }
        });
        if KeyButton::new(label, key).min_size(0.0, 30.0).unless(problem).show(ui)
            && siege.order(command)
        {
            siege.slot =
                if let Command::Reorder { to, .. } = command { Some(to) } else { siege.slot };
        }
    }
}

fn tabs(ui: &mut egui::Ui, siege: &mut Siege) {
    for wave in 0..siege.game.waves().len() {
        let (number, queued) = (siege.game.entrances()[wave].0, siege.game.waves()[wave].len());
        let tab = tile(ui, vec2(74.0, 40.0), wave == siege.wave, Sense::CLICK);
        let tent =
            Rect::from_center_size(tab.rect.left_center() + vec2(20.0, 0.0), vec2(32.0, 32.0));
        ui::paint(ui.painter(), "art/entrance", tent, Color32::WHITE);
        ui::outlined_text(
            ui.painter(),
            tent.center() - vec2(0.0, 2.0),
            &number.to_string(),
            ui::bold(16.0),
            Color32::WHITE,
        );
        let colour = if queued > 0 { TEXT } else { MUTED };
        ui.painter().text(
            tab.rect.right_center() - vec2(7.0, 0.0),
            Align2::RIGHT_CENTER,
            format!("×{queued}"),
            FontId::proportional(15.0),
            colour,
        );
        if tab
            .on_hover_text(format!("The wave of entrance {number}. Its key is {number}."))
            .clicked()
        {
            (siege.wave, siege.slot) = (wave, None);
        }
    }
}

fn queue(ui: &mut egui::Ui, siege: &mut Siege, picked: Option<usize>) {
    let (level, wave) = (siege.game.level().clone(), siege.wave);
    for slot in 0..usize::from(level.capacity) {
        let Some(&kind) = siege.game.waves()[wave].get(slot) else {
            let (rect, _) = ui.allocate_exact_size(vec2(SLOT, SLOT), Sense::hover());
            ui.painter().rect_filled(rect, 7, INK);
            continue;
        };
        let (look, place) = (
            &level.attackers[kind].look,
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
        ui::paint(
            &painter,
            &facts::art(look),
            Rect::from_center_size(centre, vec2(34.0, 34.0)),
            Color32::WHITE,
        );
        if place.clicked() {
            siege.slot = Some(slot);
        } else if place.secondary_clicked() {
            siege.order(Command::Dismiss { wave, slot });
        } else if let Some(pointer) = place.interact_pointer_pos().filter(|_| place.drag_stopped())
        {
            let to =
                (slot as f32 + (pointer.x - place.rect.center().x) / (SLOT + 3.0)).round() as usize;
            let to = to.min(siege.game.waves()[wave].len() - 1);
            siege.slot = siege.order(Command::Reorder { wave, from: slot, to }).then_some(to);
        }
        place.on_hover_text(format!(
            "{}, number {} in. Drag to reorder; right-click to sell.",
            look.name,
            slot + 1
        ));
    }
}
