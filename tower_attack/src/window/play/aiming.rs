//! Aiming at the map, and the buttons of a running release: abilities, pause and speed.

use gridkit::Pos;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Refusal, Side};

use super::building::art;
use super::hud::{Hud, key_of, split, strip};
use crate::tool::Tool;

pub fn show_controls(ui: &mut egui::Ui, hud: &mut Hud) {
    // In versus the server keeps the time.
    let clock = |ui: &mut egui::Ui, hud: &mut Hud| {
        if hud.shown.versus().is_none() {
            clock_buttons(ui, hud);
        }
    };
    split(ui, hud, clock, |ui, hud| {
        abilities(ui, hud, hud.shown.versus().map_or(hud.selected.side, |_| Side::Defender));
    });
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

pub fn abilities(ui: &mut egui::Ui, hud: &mut Hud, side: Side) {
    let (game, is_versus) = (hud.shown.siege(side).game, hud.shown.versus().is_some());
    let (level, tools) = (game.level(), Tool::for_battle(game.level(), side));
    // A crowded row has no room for the pictures.
    let has_icons = ui.available_width() > 205.0 * tools.len() as f32;
    strip(ui, if side == Side::Attacker { "attack" } else { "defence" }, |ui| {
        if is_versus {
            let caption = if side == Side::Attacker {
                tr!(ui, "tower-for-your-army")
            } else {
                tr!(ui, "tower-for-your-keep")
            };
            ui.add_sized([130.0, 30.0], egui::Label::new(RichText::new(caption).color(MUTED)));
        } else if tools.is_empty() {
            ui.colored_label(MUTED, tr!(ui, "tower-no-abilities"));
        }
        for (index, (tool, letter)) in tools.into_iter().enumerate() {
            let (charges, is_aimed) = (
                tool.charges(game).unwrap_or(0),
                hud.selected.aiming.is_some_and(|aim| aim.0 == tool),
            );
            let about = ui.tr(Phrase::join(" ", tool.about(level)));
            if has_icons {
                ui::icon(ui, &art(tool, level), 42.0).on_hover_text(&about);
            }
            let label = phrase!("tower-ability-button", name = tool.name(level), charges = charges);
            let problem = if charges == 0 {
                Some(Refusal::NoCharges)
            } else {
                (!game.is_running()).then_some(Refusal::NoTarget)
            };
            let button = KeyButton::new(label, key_of(letter))
                .first(index == 0 && (!is_versus || side == Side::Defender));
            let button = ui
                .scope(|ui| button.primary(is_aimed).min_size(0.0, 36.0).unless(problem).show(ui));
            if button.inner {
                hud.selected.aim((!is_aimed).then(|| (tool, tool.first_aim(game))));
            }
            button.response.on_hover_text(about);
            ui.add_space(if has_icons { 8.0 } else { 0.0 });
        }
    });
}

pub fn use_tool(hud: &mut Hud) {
    if let Some((tool, at)) = hud.selected.aiming {
        hud.order(tool.command(at));
    }
}

/// Aiming by keys.
pub fn steer(ui: &egui::Ui, hud: &mut Hud) {
    let Some((tool, at)) = &mut hud.selected.aiming else { return };
    let siege = hud.shown.siege(tool.side());
    for (key, dir) in ui::ARROWS {
        // Held keys repeat here, since a tile at a time is slow.
        let presses = ui.input(|input| input.num_presses(key));
        ui::pressed(ui, key);
        for _ in 0..presses {
            *at = Some(at.step(siege.turned(dir)))
                .filter(|&next| siege.game.level().tiles.size().contains(next))
                .unwrap_or(*at);
        }
    }
    if ui::pressed(ui, Key::Enter) {
        use_tool(hud);
    } else if ui::pressed(ui, Key::Escape) {
        hud.selected.aiming = None;
    }
}

/// Aiming by mouse, which is over this tile of the board.
pub fn point(response: &egui::Response, tile: Pos, hud: &mut Hud) {
    let Some((tool, at)) = &mut hud.selected.aiming else { return };
    let tile = hud.shown.siege(tool.side()).tile_at(tile);
    let has_moved = !hud.selected.is_prompted
        && response.ctx.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    *at = tile.filter(|_| response.clicked() || has_moved).unwrap_or(*at);
    if response.clicked() && tile.is_some() {
        use_tool(hud);
    } else if response.secondary_clicked() {
        hud.selected.aiming = None;
    }
}
