//! Words for the player: the level's idea, the last release, and the chosen type or tool.

use gridkit::Simulation;
use gridkit_shell::prelude::*;
use tower_attack_rules::Side;

use super::hud::{Hud, row};
use crate::tool::Tool;
use crate::window::describe::{self, ACCENT, GOLD};

/// In a narrow window, the chosen type's notes have a line of their own.
fn is_narrow(ctx: &egui::Context) -> bool {
    ctx.viewport_rect().width() < 1200.0
}

/// The room that [`show`] needs.
pub fn height(ctx: &egui::Context) -> f32 {
    if is_narrow(ctx) { 84.0 } else { 64.0 }
}

/// The lines under the map.
pub fn show(ui: &mut egui::Ui, hud: &mut Hud) {
    let frame =
        egui::Frame::new().inner_margin(egui::Margin { left: 8, top: 10, ..egui::Margin::ZERO });
    egui::Panel::right("more")
        .frame(frame)
        .resizable(false)
        .show_separator_line(false)
        .exact_size(92.0)
        .show(ui, |ui| {
            if KeyButton::new(phrase!("tower-more"), Key::I).min_size(84.0, 30.0).show(ui) {
                hud.opens_details = true;
            }
        });
    ui.spacing_mut().item_spacing = egui::vec2(10.0, 2.0);
    let level = hud.game.level();
    row(ui, 24.0, |ui| {
        if let Some((text, colour)) = notice(ui.ctx(), hud) {
            ui::one_line(ui, ui::strong(ui.tr(text), 16.0).color(colour));
        } else if hud.game.now().0 > 0 {
            describe::report(ui, hud.game);
            let killings = describe::killings(hud.game).into_iter().map(|line| line.1);
            sentences(ui, killings, &egui::TextStyle::Body);
        } else {
            let idea = if level.about.is_empty() || !hud.shown.plays(Side::Attacker) {
                describe::goal(level, hud.game.side())
            } else {
                Phrase::content(&level.about)
            };
            ui::one_line(ui, RichText::new(ui.tr(idea)).color(ACCENT));
        }
    });
    let mut notes = Vec::new();
    row(ui, 24.0, |ui| {
        if let Some((tool, _)) = hud.selected.aiming {
            ui.label(ui::strong(ui.tr(tool.name(level)), 16.0));
            if let Tool::Tower(kind) = tool {
                describe::tower_figures(ui, &level.towers[kind], 0, level.towers[kind].health);
            }
            notes = tool.about(level);
        } else if let Some(of) =
            level.attackers.get(hud.selected.kind).filter(|_| hud.advice.forecast.is_some())
        {
            ui.label(
                ui::strong(ui.tr(of.info.shown_name()), 16.0).color(describe::colour(&of.info)),
            );
            describe::attacker_figures(ui, of);
            if let Some(tally) = &hud.advice.release {
                let colour = if tally.arrived.is_empty() { DANGER } else { GOOD };
                ui.colored_label(colour, ui.tr(describe::forecast(tally)))
                    .on_hover_text(tr!(ui, "tower-forecast-about"));
            }
            notes = of.notes();
        }
        if !is_narrow(ui.ctx()) && !notes.is_empty() {
            sentences(ui, notes.drain(..), &egui::TextStyle::Small);
        }
    });
    if !notes.is_empty() {
        row(ui, 16.0, |ui| sentences(ui, notes, &egui::TextStyle::Small));
    }
}

/// The first sentence, and as many more as fit whole on the line. The details have them all.
fn sentences(ui: &mut egui::Ui, all: impl IntoIterator<Item = Phrase>, style: &egui::TextStyle) {
    let font = style.resolve(ui.style());
    let mut all = all.into_iter().map(|sentence| ui.tr(sentence));
    let mut line = all.next().unwrap_or_default();
    for sentence in all {
        let longer = format!("{line} {sentence}");
        let width = ui.painter().layout_no_wrap(longer.clone(), font.clone(), TEXT).size().x;
        if width > ui.available_width() {
            break;
        }
        line = longer;
    }
    ui::one_line(ui, RichText::new(line).font(font));
}

/// What the player's last action calls for. It goes under the map, so as to hide none of it.
fn notice(ctx: &egui::Context, hud: &Hud) -> Option<(Phrase, Color32)> {
    let (game, versus) = (hud.game, hud.shown.versus());
    Some(match (&hud.advice.message, hud.selected.aiming, &hud.advice.placement) {
        (Some((message, _)), ..) => (message.clone(), GOLD),
        (_, Some(_), Some(Err(refusal))) => ((*refusal).into(), DANGER),
        (_, Some((Tool::Upgrade, at)), _) if let Ok(upgrade) = game.next_upgrade(at) => {
            (phrase!("tower-upgrade-offer", cost = upgrade.cost, gains = upgrade), TEXT)
        }
        (_, Some((Tool::Sell, at)), _) if let Ok(gold) = game.sale_price(at) => {
            (phrase!("tower-sale-offer", gold = gold), TEXT)
        }
        (_, Some(_), Some(Ok(routes))) => {
            let steps = routes.iter().map(|route| route.len().saturating_sub(1).to_string());
            (phrase!("tower-placing", steps = Phrase::join(", ", steps)), TEXT)
        }
        (_, Some(_), None) if versus.is_some() => (phrase!("tower-aiming-live"), TEXT),
        (_, Some(_), None) => (phrase!("tower-aiming"), TEXT),
        _ if versus.is_some_and(|(versus, seat)| {
            versus.is_ready(seat) && versus.time_left().is_some()
        }) =>
        {
            (phrase!("tower-waiting-for-rival"), TEXT)
        }
        _ if versus.is_none() && game.awaits_opponent() && game.opponent_searches() => {
            (phrase!("tower-computer-plans"), TEXT)
        }
        _ if hud.speed.is_paused && game.is_running() => {
            (phrase!("tower-paused-notice", key = ui::key_name(ctx, Key::Space)), TEXT)
        }
        _ => return None,
    })
}
