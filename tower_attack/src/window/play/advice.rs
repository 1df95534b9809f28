//! Words for the player: the level's idea, the last release, the chosen type, hints, the tutorial.

use gridkit::Simulation;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Autopilot, Command, Game, Refusal};

use super::hud::{Hud, row};
use crate::window::describe::{self, ACCENT, GOLD};
use crate::window::screen::Dialog;

/// The two lines under the map.
pub fn show(ui: &mut egui::Ui, hud: &mut Hud) {
    let frame =
        egui::Frame::new().inner_margin(egui::Margin { left: 8, top: 10, ..egui::Margin::ZERO });
    egui::Panel::right("more")
        .frame(frame)
        .resizable(false)
        .show_separator_line(false)
        .exact_size(92.0)
        .show(ui, |ui| {
            if KeyButton::new("More", Key::I).min_size(84.0, 30.0).show(ui) {
                hud.open(Dialog::Details);
            }
        });
    ui.spacing_mut().item_spacing = egui::vec2(10.0, 2.0);
    let level = hud.game.level().clone();
    row(ui, 24.0, |ui| {
        if let Some((text, colour)) = notice(ui.ctx(), hud) {
            ui::one_line(ui, ui::strong(text, 16.0).color(colour));
        } else if hud.game.now().0 > 0 {
            describe::report(ui, &hud.game);
            let killings: Vec<String> =
                describe::killings(&hud.game).into_iter().map(|line| line.1).collect();
            ui::one_line(ui, killings.join(" "));
        } else {
            let idea =
                if level.about.is_empty() { describe::goal(&level) } else { level.about.clone() };
            ui::one_line(ui, RichText::new(idea).color(ACCENT));
        }
    });
    row(ui, 24.0, |ui| {
        if let Some((ability, _)) = hud.selected.aiming {
            ui.label(level.abilities[ability].0.sentence());
        } else if let (Some(of), Some(forecast)) =
            (level.attackers.get(hud.selected.kind), &hud.advice.forecast)
        {
            ui.label(ui::strong(&of.info.name, 16.0).color(describe::colour(&of.info)));
            describe::attacker_figures(ui, of);
            let steps = forecast.route.len().saturating_sub(1);
            match forecast.alone {
                Ok(health) => {
                    ui.colored_label(GOOD, format!("Alone: arrives with {health} health."))
                }
                Err(pos) => {
                    let reached = forecast.route.iter().position(|tile| tile.0 == pos).unwrap_or(0);
                    ui.colored_label(
                        DANGER,
                        format!("Alone: dies after {reached} of {steps} steps."),
                    )
                }
            };
            ui::one_line(ui, RichText::new(describe::attacker_notes(of).join(" ")).small());
        }
    });
}

pub fn hint_button(ui: &mut egui::Ui, hud: &mut Hud) {
    let label = if hud.advice.hint.is_some() { "Follow" } else { "Hint" };
    let problem = hud.game.outcome().map(|_| Refusal::Over);
    if !KeyButton::new(label, Key::T)
        .primary(hud.advice.hint.is_some())
        .min_size(88.0, 30.0)
        .unless(problem)
        .show(ui)
    {
        return;
    }
    if hud.game.is_running() {
        match Autopilot::suggest_ability(&hud.game) {
            Some(Command::Use { ability, at }) => hud.selected.aiming = Some((ability, at)),
            _ if hud.game.charges().iter().all(|&left| left == 0) => {
                hud.advice.say("You have no ability to use. Wait for the release to end.");
            }
            _ => hud.advice.say("No ability is worth using just now."),
        }
    } else if let Some(orders) = hud.advice.hint.take() {
        // Releasing is left to the player.
        for order in
            orders.into_iter().filter(|order| !matches!(order, Command::Release | Command::GiveUp))
        {
            hud.order(order);
        }
    } else {
        hud.advice.hint = Some(Autopilot::default().plan(&hud.game))
            .filter(|orders| orders.last() == Some(&Command::Release));
        if hud.advice.hint.is_none() {
            let key = ui::key_name(ui.ctx(), Key::R);
            hud.advice.say(format!("No army that you can buy gets through. {key} starts again."));
        }
    }
}

/// What the player's last action calls for. It goes under the map, so as to hide none of it.
fn notice(ctx: &egui::Context, hud: &Hud) -> Option<(String, Color32)> {
    match &hud.advice.message {
        Some((message, _)) => Some((message.clone(), GOLD)),
        None if hud.selected.aiming.is_some() => Some((
            "Time stands still. Click a tile, or use the arrows and Enter. Esc cancels.".to_owned(),
            TEXT,
        )),
        None => (hud.speed.is_paused && hud.game.is_running())
            .then(|| (format!("Paused. {} resumes.", ui::key_name(ctx, Key::Space)), TEXT)),
    }
}

/// A hint, or the tutorial's next step, over the map.
pub fn banner(painter: &egui::Painter, hud: &Hud) {
    let key = |key| ui::key_name(painter.ctx(), key);
    let hint = |orders: &Vec<_>| {
        format!("Try {}. {} queues that for you.", army(&hud.game, orders), key(Key::T))
    };
    let hint = hud.advice.hint.as_ref().map(|orders| (hint(orders), GOOD));
    if let Some((text, colour)) = hint.or_else(|| Some((tutorial(&hud.game, key)?, ACCENT))) {
        let room = painter.clip_rect().shrink2(egui::vec2(54.0, 12.0));
        ui::banner(painter, room, Align2::CENTER_TOP, text, colour);
    }
}

fn army(game: &Game, orders: &[Command]) -> String {
    let describe = |(wave, entrance): (usize, &(u8, gridkit::Pos))| {
        let mut counts: Vec<(usize, usize)> = Vec::new();
        for order in orders {
            let Command::Enlist { wave: to, kind } = *order else { continue };
            match counts.iter_mut().find(|count| count.0 == kind) {
                _ if to != wave => {}
                Some(count) => count.1 += 1,
                None => counts.push((kind, 1)),
            }
        }
        let names: Vec<String> = counts
            .iter()
            .map(|&(kind, count)| format!("{count} × {}", game.level().attackers[kind].info.name))
            .collect();
        (!names.is_empty()).then(|| format!("{} at entrance {}", names.join(", "), entrance.0))
    };
    game.entrances().iter().enumerate().filter_map(describe).collect::<Vec<_>>().join("; ")
}

/// The next thing that a newcomer needs to know.
fn tutorial(game: &Game, key: impl Fn(Key) -> String) -> Option<String> {
    let [buy, release, faster, hint] = [Key::A, Key::Space, Key::P, Key::T].map(key);
    let queued: usize = game.waves().iter().map(std::collections::VecDeque::len).sum();
    Some(match (game.releases(), queued) {
        _ if !game.level().tutorial || game.outcome().is_some() => return None,
        (1, _) if game.is_running() => {
            format!("Each attacker who reaches the gate damages it, and pays back some gold. {faster} speeds time up.")
        }
        _ if game.is_running() => return None,
        (0, 0) => format!("You are the attacker! Click the Footman above, or press {buy}, to buy one."),
        (0, 1..5) => {
            "The line is its route, red where towers reach. One alone would fall, so buy at least five.".to_owned()
        }
        (0, _) => format!("Good. Click Release, or press {release}, to send them in."),
        (_, 0) => {
            "The defender has built again. Send enough to finish the gate: gold that you keep earns stars.".to_owned()
        }
        _ => format!("Stuck? {hint} gives a hint. {release} releases."),
    })
}
