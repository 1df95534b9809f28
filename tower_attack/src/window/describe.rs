//! Types and results in words and icons. Every figure comes from the level that is being played.

use gridkit_shell::prelude::*;
use tower_attack_rules::{
    AttackerType, DisplayInfo, Game, Goal, Level, TowerType, actions_per_second,
};

pub const ACCENT: Color32 = Color32::from_rgb(0xff, 0x9a, 0x4d);
pub const GOLD: Color32 = Color32::from_rgb(0xf5, 0xc8, 0x42);

pub fn colour(info: &DisplayInfo) -> Color32 {
    let [red, green, blue] = info.colour;
    Color32::from_rgb(red, green, blue)
}

pub fn art(info: &DisplayInfo) -> String {
    format!("art/{}", info.art)
}

pub fn goal(level: &Level) -> String {
    match level.goal {
        Goal::Gate(health) => format!("Break the gate: {health} health."),
        Goal::Arrivals(count) => format!("Get {count} attackers through."),
    }
}

pub fn stars(ui: &mut egui::Ui, earned: u8, size: f32) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let mut order = [1, 2, 3];
        if ui.layout().prefer_right_to_left() {
            order.reverse();
        }
        for star in order {
            ui::icon(ui, if star <= earned { "icons/star" } else { "icons/star_empty" }, size);
        }
    });
}

/// The gold to keep for two stars, and for three.
pub fn thresholds(ui: &mut egui::Ui, level: &Level, lead: &str) {
    let Some((two, three)) = level.stars else { return };
    ui.colored_label(MUTED, lead);
    for (count, gold) in [("★★", two), ("★★★", three)] {
        let label = ui.colored_label(GOLD, format!("{count} {gold}"));
        label.on_hover_text(format!("Win with at least {gold} gold left."));
    }
}

pub fn attacker_figures(ui: &mut egui::Ui, of: &AttackerType) {
    ui::figure(ui, "icons/coin", of.price, "Price");
    ui::figure(ui, "icons/heart", of.health, "Health");
    ui::figure(ui, "icons/sword", of.attack, "Damage to the gate");
    ui::figure(ui, "icons/boot", format!("{}/s", actions_per_second(of.speed)), "Steps a second");
}

/// What sets a type apart, most telling first.
pub fn attacker_notes(of: &AttackerType) -> Vec<String> {
    let resistances =
        of.resistance.iter().filter(|(_, percent)| **percent != 0).map(|(kind, percent)| {
            let degree = if *percent > 0 { "less" } else { "more" };
            format!("Takes {}% {} {kind} damage.", percent.unsigned_abs(), degree)
        });
    of.traits
        .iter()
        .map(ToString::to_string)
        .chain(resistances)
        .chain([of.route.to_string()])
        .collect()
}

fn card(
    ui: &mut egui::Ui,
    info: &DisplayInfo,
    figures: impl FnOnce(&mut egui::Ui),
    notes: Vec<String>,
) {
    ui.set_width(300.0);
    ui.spacing_mut().item_spacing = egui::vec2(10.0, 3.0);
    ui.label(ui::strong(&info.name, 16.0));
    ui.horizontal(figures);
    for note in notes {
        ui.label(RichText::new(note).small());
    }
}

pub fn attacker(ui: &mut egui::Ui, of: &AttackerType) {
    card(ui, &of.info, |ui| attacker_figures(ui, of), attacker_notes(of));
}

pub fn tower(ui: &mut egui::Ui, level: &Level, of: &TowerType, health: Option<u32>) {
    let figures = |ui: &mut egui::Ui| {
        ui::figure(ui, "icons/sword", of.attack, "");
        ui::figure(ui, "icons/clock", format!("{}/s", actions_per_second(of.speed)), "");
        ui::figure(ui, "icons/range", of.range, "");
        let health = health.map_or("∞".to_owned(), |health| health.to_string());
        ui::figure(ui, "icons/heart", health, "");
        ui::figure(ui, "icons/hammer", of.cost, "");
    };
    let mut notes = vec![format!("{} Deals {} damage.", of.targeting, of.kind)];
    notes.extend(of.effects.iter().map(|effect| effect.sentence(level.slow_floor_percent)));
    notes.extend(
        (of.resistance > 0).then(|| format!("Takes {}% less from strikes.", of.resistance)),
    );
    card(ui, &of.info, figures, notes);
}

/// How the present or the last release has gone.
pub fn report(ui: &mut egui::Ui, game: &Game) {
    let tally = game.tally();
    let (arrived, fallen) = (total(tally.arrived.values()), total(tally.killed.values()));
    ui.label(ui::strong(format!("{arrived} got through, {fallen} fell"), 16.0));
    if game.gate_health().is_some() {
        ui::figure(ui, "icons/sword", tally.gate_damage, "Damage to the gate");
    }
    ui::figure(ui, "icons/coin", format!("+{}", tally.refunded), "Paid back by arrivals");
    if tally.towers_felled > 0 {
        ui::figure(ui, "icons/tower", format!("{} destroyed", tally.towers_felled), "Towers");
    }
}

fn total<'a>(counts: impl Iterator<Item = &'a u32>) -> u64 {
    counts.map(|&count| u64::from(count)).sum()
}

/// What killed whom: a sentence for each type of tower, the deadliest first.
pub fn killings(game: &Game) -> Vec<(&DisplayInfo, String)> {
    let level = game.level();
    let victims = |tower: usize| game.tally().killed.iter().filter(move |(key, _)| key.1 == tower);
    let mut towers: Vec<usize> =
        (0..level.towers.len()).filter(|&tower| victims(tower).next().is_some()).collect();
    towers.sort_by_key(|&tower| std::cmp::Reverse(total(victims(tower).map(|(_, count)| count))));
    let sentence = |tower: usize| {
        let names: Vec<String> = victims(tower)
            .map(|(key, count)| format!("{count} × {}", level.attackers[key.0].info.name))
            .collect();
        let info = &level.towers[tower].info;
        (info, format!("{} killed {}.", info.name, names.join(", ")))
    };
    towers.into_iter().map(sentence).collect()
}

pub fn list_killings(ui: &mut egui::Ui, game: &Game) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (info, sentence) in killings(game).into_iter().take(8) {
        ui.horizontal(|ui| {
            ui::icon(ui, &art(info), 24.0);
            ui::wrapped(ui, sentence);
        });
    }
}
