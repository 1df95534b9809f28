//! The defender's tools, and what they are up against.

use gridkit_shell::prelude::*;
use tower_attack_rules::{Level, Refusal};

use super::card::Card;
use super::hud::{Hud, key_of, split, strip};
use super::shop;
use crate::tool::Tool;
use crate::window::describe;

pub fn art(tool: Tool, level: &Level) -> String {
    match tool {
        Tool::Ability(side, index) => format!("art/{}", level.abilities_of(side)[index].0.art),
        Tool::Waypoint => "art/ability_waypoint".to_owned(),
        Tool::Tower(kind) => describe::art(&level.towers[kind].info),
        Tool::Wall => "art/palisade".to_owned(),
        Tool::Upgrade => "art/rank_2".to_owned(),
        Tool::Sell => "icons/coin".to_owned(),
    }
}

pub fn show_tools(ui: &mut egui::Ui, hud: &mut Hud) {
    split(ui, hud, shop::turn_buttons, |ui, hud| {
        let (game, level) = (hud.game, hud.game.level());
        let tools = Tool::for_building(level, hud.catalog);
        let width = Card::width(ui, tools.len());
        strip(ui, "tools", |ui| {
            for (index, (tool, letter)) in tools.into_iter().enumerate() {
                let (key, price) = (key_of(letter), tool.cost(level));
                let lacking = price
                    .filter(|&price| price > game.budget())
                    .map(|price| Refusal::TooDear(price - game.budget()));
                let is_selected = hud.selected.aiming.is_some_and(|aim| aim.0 == tool);
                let card = Card {
                    name: tool.name(level),
                    art: art(tool, level),
                    price,
                    key,
                    is_selected,
                    is_dimmed: lacking.is_some(),
                };
                let card = card.show(ui, width).on_hover_ui(|ui| {
                    match tool {
                        Tool::Tower(kind) => describe::tower(
                            ui,
                            level,
                            &level.towers[kind],
                            0,
                            level.towers[kind].health,
                        ),
                        _ => _ = ui.label(ui.tr(Phrase::join(" ", tool.about(level)))),
                    }
                    if let Some(lacking) = lacking {
                        _ = ui.colored_label(DANGER, ui.tr(lacking));
                    }
                });
                if index == 0 {
                    ui::select_first(&card);
                }
                if card.clicked() || key.is_some_and(|key| ui::pressed(ui, key)) {
                    let at = hud.selected.aiming.map_or_else(|| tool.first_aim(game), |aim| aim.1);
                    hud.selected.aim((!is_selected).then_some((tool, at)));
                }
            }
        });
    });
}

/// The army that came last, or else the types that may come.
pub fn show_threat(ui: &mut egui::Ui, hud: &Hud) {
    let (level, sent) = (hud.game.level(), &hud.game.tally().sent);
    strip(ui, "threat", |ui| {
        ui.colored_label(
            MUTED,
            if sent.is_empty() { tr!(ui, "tower-may-come") } else { tr!(ui, "tower-came-last") },
        );
        for (kind, of) in level.attackers.iter().enumerate() {
            let count: u32 =
                sent.iter().filter(|(key, _)| key.1 == kind).map(|(_, count)| count).sum();
            if sent.is_empty() || count > 0 {
                ui::icon(ui, &describe::art(&of.info), 36.0)
                    .on_hover_ui(|ui| describe::attacker(ui, of));
            }
            if count > 0 {
                ui.label(format!("×{count} "));
            }
        }
    });
}
