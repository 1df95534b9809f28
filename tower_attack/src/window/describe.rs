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

pub fn goal(level: &Level) -> Phrase {
    match level.goal {
        Goal::Gate(health) => phrase!("tower-goal-gate", health = health),
        Goal::Arrivals(count) => phrase!("tower-goal-arrivals", count = count),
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
pub fn thresholds(ui: &mut egui::Ui, level: &Level, lead: Phrase) {
    let Some((two, three)) = level.stars else { return };
    ui.colored_label(MUTED, ui.tr(lead));
    for (count, gold) in [("★★", two), ("★★★", three)] {
        let label = ui.colored_label(GOLD, format!("{count} {gold}"));
        label.on_hover_text(tr!(ui, "tower-stars-about", gold = gold));
    }
}

pub fn attacker_figures(ui: &mut egui::Ui, of: &AttackerType) {
    ui::figure(ui, "icons/coin", of.price, phrase!("tower-price"));
    ui::figure(ui, "icons/heart", of.health, phrase!("tower-health"));
    ui::figure(ui, "icons/sword", of.attack, phrase!("tower-gate-damage"));
    ui::figure(ui, "icons/boot", rate(ui, of.speed), phrase!("tower-speed"));
}

fn rate(ui: &egui::Ui, speed: u8) -> String {
    tr!(ui, "tower-per-second", rate = actions_per_second(speed))
}

/// So many of each type, as in "3 × Footman, 1 × Scout".
pub fn counted(level: &Level, counts: impl IntoIterator<Item = (usize, u32)>) -> Phrase {
    let one = |(kind, count): (usize, u32)| {
        phrase!("tower-counted", count = count, name = level.attackers[kind].info.shown_name())
    };
    Phrase::join(", ", counts.into_iter().map(one))
}

fn card(
    ui: &mut egui::Ui,
    info: &DisplayInfo,
    figures: impl FnOnce(&mut egui::Ui),
    notes: Vec<Phrase>,
) {
    ui.set_width(300.0);
    ui.spacing_mut().item_spacing = egui::vec2(10.0, 3.0);
    ui.label(ui::strong(ui.tr(info.shown_name()), 16.0));
    ui.horizontal(figures);
    for note in notes {
        ui.label(RichText::new(ui.tr(note)).small());
    }
}

pub fn attacker(ui: &mut egui::Ui, of: &AttackerType) {
    card(ui, &of.info, |ui| attacker_figures(ui, of), of.notes());
}

pub fn tower(ui: &mut egui::Ui, level: &Level, of: &TowerType, health: Option<u32>) {
    let figures = |ui: &mut egui::Ui| {
        ui::figure(ui, "icons/sword", of.attack, "");
        ui::figure(ui, "icons/clock", rate(ui, of.speed), "");
        ui::figure(ui, "icons/range", of.range, "");
        let health = health.map_or("∞".to_owned(), |health| health.to_string());
        ui::figure(ui, "icons/heart", health, "");
        ui::figure(ui, "icons/hammer", of.cost, "");
    };
    card(ui, &of.info, figures, of.notes(level.slow_floor_percent));
}

/// How the present or the last release has gone.
pub fn report(ui: &mut egui::Ui, game: &Game) {
    let tally = game.tally();
    let (arrived, fallen) = (total(tally.arrived.values()), total(tally.killed.values()));
    ui.label(ui::strong(tr!(ui, "tower-tally", arrived = arrived, fallen = fallen), 16.0));
    if game.gate_health().is_some() {
        ui::figure(ui, "icons/sword", tally.gate_damage, phrase!("tower-gate-damage"));
    }
    ui::figure(ui, "icons/coin", format!("+{}", tally.refunded), phrase!("tower-refunded"));
    if tally.towers_felled > 0 {
        let felled = tr!(ui, "tower-towers-destroyed", count = tally.towers_felled);
        ui::figure(ui, "icons/tower", felled, phrase!("tower-towers"));
    }
}

fn total<'a>(counts: impl Iterator<Item = &'a u32>) -> u64 {
    counts.map(|&count| u64::from(count)).sum()
}

/// What killed whom: a sentence for each type of tower, the deadliest first.
pub fn killings(game: &Game) -> Vec<(&DisplayInfo, Phrase)> {
    let level = game.level();
    let victims = |tower: usize| game.tally().killed.iter().filter(move |(key, _)| key.1 == tower);
    let mut towers: Vec<usize> =
        (0..level.towers.len()).filter(|&tower| victims(tower).next().is_some()).collect();
    towers.sort_by_key(|&tower| std::cmp::Reverse(total(victims(tower).map(|(_, count)| count))));
    let sentence = |tower: usize| {
        let victims = counted(level, victims(tower).map(|(key, &count)| (key.0, count)));
        let info = &level.towers[tower].info;
        (info, phrase!("tower-killed", tower = info.shown_name(), victims = victims))
    };
    towers.into_iter().map(sentence).collect()
}

pub fn list_killings(ui: &mut egui::Ui, game: &Game) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (info, sentence) in killings(game).into_iter().take(8) {
        ui.horizontal(|ui| {
            ui::icon(ui, &art(info), 24.0);
            ui::wrapped(ui, ui.tr(sentence));
        });
    }
}
