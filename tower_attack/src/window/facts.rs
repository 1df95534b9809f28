//! Types and results in words and icons. Every figure comes from the level that is being played.

use gridkit_bevy::egui::{self, Color32, RichText};
use gridkit_bevy::ui::{self, MUTED, figure};
use tower_attack_rules::{AttackerType, Game, Goal, Level, Look, TowerType, actions_per_second};

pub fn colour(look: &Look) -> Color32 {
    let [red, green, blue] = look.colour;
    Color32::from_rgb(red, green, blue)
}

pub fn art(look: &Look) -> String {
    format!("art/{}", look.art)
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
            ui.add(ui::picture(
                ui.ctx(),
                if star <= earned { "icons/star" } else { "icons/star_empty" },
                [size; 2],
            ));
        }
    });
}

/// The gold to keep for two stars, and for three.
pub fn thresholds(ui: &mut egui::Ui, level: &Level) {
    let Some((two, three)) = level.stars else { return };
    for (count, gold) in [("★★", two), ("★★★", three)] {
        let label = ui.label(RichText::new(format!("{count} {gold}")).color(super::GOLD));
        label.on_hover_text(format!("Win with at least {gold} gold left."));
    }
}

pub fn attacker_figures(ui: &mut egui::Ui, of: &AttackerType) {
    figure(ui, "icons/coin", of.price, "Price");
    figure(ui, "icons/heart", of.health, "Health");
    figure(ui, "icons/sword", of.attack, "Damage to the gate");
    figure(ui, "icons/boot", format!("{}/s", actions_per_second(of.speed)), "Steps a second");
}

/// What sets a type apart, most telling first.
pub fn attacker_notes(of: &AttackerType) -> Vec<String> {
    let resistances =
        of.resistance.iter().filter(|(_, percent)| **percent != 0).map(|(kind, percent)| {
            format!(
                "Takes {}% {} {kind} damage.",
                percent.unsigned_abs(),
                if *percent > 0 { "less" } else { "more" }
            )
        });
    of.traits
        .iter()
        .map(ToString::to_string)
        .chain(resistances)
        .chain([of.route.to_string()])
        .collect()
}

fn card(ui: &mut egui::Ui, look: &Look, figures: impl FnOnce(&mut egui::Ui), notes: Vec<String>) {
    ui.set_width(300.0);
    ui.spacing_mut().item_spacing = egui::vec2(10.0, 3.0);
    ui.label(RichText::new(&look.name).font(ui::bold(16.0)));
    ui.horizontal(figures);
    for note in notes {
        ui.label(RichText::new(note).small());
    }
}

pub fn describe_attacker(ui: &mut egui::Ui, of: &AttackerType) {
    card(ui, &of.look, |ui| attacker_figures(ui, of), attacker_notes(of));
}

pub fn describe_tower(ui: &mut egui::Ui, level: &Level, of: &TowerType, health: Option<u32>) {
    let figures = |ui: &mut egui::Ui| {
        figure(ui, "icons/sword", of.attack, "");
        figure(ui, "icons/clock", format!("{}/s", actions_per_second(of.speed)), "");
        figure(ui, "icons/range", of.range, "");
        figure(ui, "icons/heart", health.map_or("∞".to_owned(), |health| health.to_string()), "");
        figure(ui, "icons/hammer", of.cost, "");
    };
    let mut notes = vec![format!("{} Its damage is {}.", of.targeting, of.kind)];
    notes.extend(of.effects.iter().map(|effect| effect.sentence(level.slow_floor_percent)));
    notes.extend(
        (of.resistance > 0).then(|| format!("Takes {}% less from strikes.", of.resistance)),
    );
    card(ui, &of.look, figures, notes);
}

/// How the last release went, and what killed whom.
pub fn report(ui: &mut egui::Ui, game: &Game) {
    let (tally, level) = (game.tally(), game.level());
    let (sent, arrived): (u32, u32) = (
        tally.sent.values().fold(0, |sum, &count| sum.saturating_add(count)),
        tally.arrived.values().fold(0, |sum, &count| sum.saturating_add(count)),
    );
    ui.spacing_mut().item_spacing.x = 7.0;
    ui.label(
        RichText::new(format!("{arrived} of {} got through", sent.max(arrived)))
            .font(ui::bold(16.0)),
    );
    if game.gate_health().is_some() {
        figure(ui, "icons/sword", tally.gate_damage, "Damage to the gate");
    }
    figure(ui, "icons/coin", format!("+{}", tally.refunded), "Paid back by arrivals");
    if tally.towers_felled > 0 {
        figure(ui, "icons/tower", format!("−{}", tally.towers_felled), "Towers destroyed");
    }
    for (tower, of) in level.towers.iter().enumerate() {
        let victims: Vec<_> = tally.killed.iter().filter(|(key, _)| key.1 == tower).collect();
        if victims.is_empty() {
            continue;
        }
        ui.add_space(6.0);
        ui.add(ui::picture(ui.ctx(), &art(&of.look), [24.0; 2])).on_hover_text(&of.look.name);
        ui.label(RichText::new("killed").color(MUTED));
        for (&(kind, _), count) in victims {
            let look = &level.attackers[kind].look;
            figure(ui, &art(look), count, &format!("{}: {count} × {}", of.look.name, look.name));
        }
    }
}
