//! What the player does while a release runs: abilities, pause and speed.

use gridkit::Pos;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Command, Refusal};

use super::hud::{Hud, split, strip};

const KEYS: [Key; 6] = [Key::Z, Key::X, Key::C, Key::F2, Key::F3, Key::F4];

pub fn show_controls(ui: &mut egui::Ui, hud: &mut Hud) {
    split(ui, hud, clock_buttons, |ui, hud| strip(ui, "abilities", |ui| abilities(ui, hud)));
}

fn clock_buttons(ui: &mut egui::Ui, hud: &mut Hud) {
    let label = if hud.speed.is_paused { phrase!("tower-unpause") } else { phrase!("tower-pause") };
    hud.speed.is_paused ^= KeyButton::new(label, Key::Space)
        .primary(hud.speed.is_paused)
        .min_size(150.0, 43.0)
        .show(ui);
    ui.add_space(10.0);
    let fastest = (hud.speed.step == PlaySpeed::FASTEST).then_some(phrase!("tower-fastest"));
    hud.speed.step +=
        u8::from(KeyButton::new(phrase!("tower-faster"), Key::P).unless(fastest).show(ui));
    ui.add_sized(
        [44.0, 30.0],
        egui::Label::new(ui::strong(format!("{}×", hud.speed.rate()), 18.0)),
    );
    hud.speed.step -= u8::from(
        KeyButton::new(phrase!("tower-slower"), Key::O)
            .unless((hud.speed.step == 0).then_some(phrase!("tower-slowest")))
            .show(ui),
    );
}

fn abilities(ui: &mut egui::Ui, hud: &mut Hud) {
    let level = hud.game.level().clone();
    if level.abilities.is_empty() {
        ui.colored_label(MUTED, tr!(ui, "tower-no-abilities"));
    }
    for (index, ((ability, _), key)) in level.abilities.iter().zip(KEYS).enumerate() {
        let (charges, is_aimed) =
            (hud.game.charges()[index], hud.selected.aiming.is_some_and(|aim| aim.0 == index));
        ui::icon(ui, &format!("art/{}", ability.art), 42.0)
            .on_hover_text(ui.tr(ability.sentence()));
        let name = Phrase::content(&ability.name);
        let label = phrase!("tower-ability-button", name = name, charges = charges);
        if KeyButton::new(label, key)
            .first(index == 0)
            .primary(is_aimed)
            .min_size(0.0, 40.0)
            .unless((charges == 0).then_some(Refusal::NoCharges))
            .show(ui)
        {
            let army = hud.game.attackers();
            let start = army
                .get(army.len() / 2)
                .map_or(hud.game.entrances()[hud.selected.wave].1, |attacker| attacker.pos);
            hud.selected.aiming = (!is_aimed).then_some((index, start));
        }
        ui.add_space(8.0);
    }
}

fn cast(hud: &mut Hud) {
    if let Some((ability, at)) = hud.selected.aiming {
        hud.order(Command::Use { ability, at });
    }
}

/// Aiming by keys.
pub fn steer(ui: &egui::Ui, hud: &mut Hud) {
    let Some((_, at)) = &mut hud.selected.aiming else { return };
    for (key, dir) in ui::ARROWS {
        // Held keys repeat here, since a tile at a time is slow.
        let presses = ui.input(|input| input.num_presses(key));
        ui::pressed(ui, key);
        for _ in 0..presses {
            *at = Some(at.step(dir))
                .filter(|&next| hud.game.level().tiles.size().contains(next))
                .unwrap_or(*at);
        }
    }
    if ui::pressed(ui, Key::Enter) {
        cast(hud);
    } else if ui::pressed(ui, Key::Escape) {
        hud.selected.aiming = None;
    }
}

/// Aiming by mouse.
pub fn point(response: &egui::Response, tile: Pos, hud: &mut Hud) {
    let Some((_, at)) = &mut hud.selected.aiming else { return };
    if response.clicked() || response.ctx.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
        *at = tile;
    }
    if response.clicked() {
        cast(hud);
    } else if response.secondary_clicked() {
        hud.selected.aiming = None;
    }
}
