//! Types and results in words and icons. Every figure comes from the level that is being played.

use gridkit_shell::prelude::*;
use tower_attack_rules::{
    AttackerType, DisplayInfo, Game, Goal, Level, Side, Tally, TowerType, actions_per_second,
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

pub fn goal(level: &Level, side: Side) -> Phrase {
    match (level.goal, side) {
        _ if level.is_endless() => phrase!("tower-goal-endless"),
        (Goal::Gate(health), Side::Attacker) => phrase!("tower-goal-gate", health = health),
        (Goal::Arrivals(count), Side::Attacker) => phrase!("tower-goal-arrivals", count = count),
        (Goal::Gate(health), Side::Defender) => phrase!("tower-goal-hold-gate", health = health),
        (Goal::Arrivals(count), Side::Defender) => phrase!("tower-goal-hold-exits", count = count),
    }
}

/// How far the attacker has come.
pub fn progress(game: &Game) -> Phrase {
    let (left, whole) = (game.remaining(), game.level().goal.amount());
    match game.level().goal {
        _ if game.level().is_endless() => phrase!("tower-damage-bar", damage = whole - left),
        Goal::Gate(_) => phrase!("tower-gate-bar", left = left, whole = whole),
        Goal::Arrivals(_) => phrase!("tower-arrivals-bar", count = whole - left, whole = whole),
    }
}

/// How the queued waves would fare.
pub fn forecast(tally: &Tally) -> Phrase {
    let (arrived, fallen) = (total(tally.arrived.values()), total(tally.killed.values()));
    phrase!("tower-forecast", arrived = arrived, fallen = fallen)
}

/// How many got through, and how many fell.
pub fn tally(tally: &Tally) -> Phrase {
    phrase!(
        "tower-tally",
        arrived = total(tally.arrived.values()),
        fallen = total(tally.killed.values())
    )
}

/// The heading of a siege that is over.
pub fn ending(game: &Game) -> Phrase {
    match (game.side(), game.has_player_won()) {
        _ if game.level().is_endless() => phrase!("tower-endless-over"),
        (_, true) => phrase!("tower-victory"),
        (Side::Attacker, false) => phrase!("tower-defeat"),
        (Side::Defender, false) => phrase!("tower-overrun"),
    }
}

/// What the score is made of, and what the stars are.
pub fn reckoning(game: &Game) -> Vec<Phrase> {
    let (level, score) = (game.level(), game.score());
    if level.is_endless() {
        return vec![phrase!("tower-score-endless", score = score, count = game.releases())];
    } else if game.side() == Side::Defender {
        let whole = level.goal.amount().saturating_sub(level.gate_damage);
        return vec![
            phrase!("tower-stars-defence", two = whole.div_ceil(2), three = whole),
            phrase!("tower-score-defence", score = score),
        ];
    }
    let stars = level.stars.map(|(two, three)| {
        phrase!("tower-stars-attack", gold = game.money(), two = two, three = three)
    });
    let score = phrase!(
        "tower-score-attack",
        score = score,
        count = game.arrivals(),
        points = game.arrival_points(),
        gold = game.money()
    );
    stars.into_iter().chain([score]).collect()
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

pub fn tower_figures(ui: &mut egui::Ui, of: &TowerType, rank: u8, health: Option<u32>) {
    let stats = of.stats(rank);
    ui::figure(ui, "icons/sword", stats.attack, phrase!("tower-shot-damage"));
    ui::figure(ui, "icons/clock", rate(ui, stats.speed), phrase!("tower-shots"));
    ui::figure(ui, "icons/range", stats.range, phrase!("tower-range"));
    ui::figure(
        ui,
        "icons/heart",
        health.map_or("∞".to_owned(), |health| health.to_string()),
        phrase!("tower-health"),
    );
    ui::figure(ui, "icons/hammer", of.cost_at(rank), phrase!("tower-price"));
}

pub fn tower(ui: &mut egui::Ui, level: &Level, of: &TowerType, rank: u8, health: Option<u32>) {
    let mut notes = of.notes(level.slow_floor_percent);
    let upgrades = of.upgrades.iter().skip(rank.into());
    notes.extend(
        upgrades
            .map(|&upgrade| phrase!("tower-upgrade-offer", cost = upgrade.cost, gains = upgrade)),
    );
    card(ui, &of.info, |ui| tower_figures(ui, of, rank, health), notes);
}

/// How the present or the last release has gone.
pub fn report(ui: &mut egui::Ui, game: &Game) {
    let tally = game.tally();
    ui.label(ui::strong(ui.tr(self::tally(tally)), 16.0));
    if game.gate_health().is_some() {
        ui::figure(ui, "icons/sword", tally.gate_damage, phrase!("tower-gate-damage"));
    }
    if game.level().refund_percent > 0 {
        ui::figure(ui, "icons/coin", format!("+{}", tally.refunded), phrase!("tower-refunded"));
    }
    if tally.towers_felled > 0 {
        let felled = tr!(ui, "tower-towers-destroyed", count = tally.towers_felled);
        ui::figure(ui, "icons/tower", felled, phrase!("tower-towers"));
    }
}

fn total<'a>(counts: impl Iterator<Item = &'a u32>) -> u64 {
    counts.map(|&count| u64::from(count)).sum()
}

/// What killed whom: a picture and a sentence for each tower or ability, the deadliest first.
pub fn killings(game: &Game) -> Vec<(&str, Phrase)> {
    let level = game.level();
    let victims = |tower: usize| game.tally().killed.iter().filter(move |(key, _)| key.1 == tower);
    let mut towers: Vec<usize> = (0..level.towers.len() + level.defence.abilities.len())
        .filter(|&tower| victims(tower).next().is_some())
        .collect();
    towers.sort_by_key(|&tower| std::cmp::Reverse(total(victims(tower).map(|(_, count)| count))));
    let sentence = |tower: usize| {
        let victims = counted(level, victims(tower).map(|(key, &count)| (key.0, count)));
        level
            .cause(tower)
            .map(|(name, art)| (art, phrase!("tower-killed", tower = name, victims = victims)))
    };
    towers.into_iter().filter_map(sentence).collect()
}

pub fn list_killings(ui: &mut egui::Ui, game: &Game) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (art, sentence) in killings(game).into_iter().take(6) {
        ui.horizontal(|ui| {
            ui::icon(ui, &format!("art/{art}"), 24.0);
            ui::wrapped(ui, ui.tr(sentence));
        });
    }
}

/// Fills the rest of `ui` with a map's picture, which is kept until another `name` is shown.
pub fn preview(
    ui: &egui::Ui,
    kept: &mut Option<(String, egui::TextureHandle)>,
    name: &str,
    layers: impl FnOnce() -> gridkit::Grid<Layers>,
) {
    let room = ui.available_rect_before_wrap();
    let key = format!("{name} {}", room.size().round());
    kept.take_if(|kept| kept.0 != key);
    let (_, texture) =
        kept.get_or_insert_with(|| (key, ui::grid_texture(ui.ctx(), &layers(), room.size())));
    let size = texture.size_vec2() / ui.pixels_per_point();
    egui::Image::new((texture.id(), size))
        .paint_at(ui, egui::Rect::from_min_size((room.center() - size / 2.0).round(), size));
}
