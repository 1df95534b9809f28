//! Words for the player: the level's idea, the last release, the chosen type, hints, the tutorial.

use gridkit::Simulation;
use gridkit_bevy::egui::{self, Align2, Color32, Key, RichText};
use gridkit_bevy::ui::{self, DANGER, GOOD, INK, KeyButton, TEXT};
use tower_attack_rules::{Autopilot, Command, Game, Refusal};

use super::row;
use crate::window::dialogs::Asked;
use crate::window::siege::Siege;
use crate::window::{ACCENT, GOLD, facts};

/// The two lines under the map.
pub fn show(ui: &mut egui::Ui, siege: &mut Siege, asked: &mut Asked) {
    let frame =
        egui::Frame::new().inner_margin(egui::Margin { left: 8, top: 10, ..egui::Margin::ZERO });
    egui::Panel::right("more")
        .frame(frame)
        .resizable(false)
        .show_separator_line(false)
        .exact_size(92.0)
        .show(ui, |ui| {
            if KeyButton::new("More", Key::I).min_size(84.0, 30.0).show(ui) {
                *asked = Asked::Facts;
            }
        });
    ui.spacing_mut().item_spacing = egui::vec2(10.0, 2.0);
    let level = siege.game.level().clone();
    row(ui, 24.0, |ui| {
        if let Some((text, colour)) = notice(siege) {
            ui.add(
                egui::Label::new(RichText::new(text).font(ui::bold(16.0)).color(colour)).truncate(),
            );
        } else if siege.game.now().0 > 0 {
            facts::report(ui, &siege.game);
            let killings: Vec<String> =
                facts::killings(&siege.game).into_iter().map(|line| line.1).collect();
            ui.add(egui::Label::new(killings.join(" ")).truncate());
        } else {
            let idea =
                if level.about.is_empty() { facts::goal(&level) } else { level.about.clone() };
            ui.add(egui::Label::new(RichText::new(idea).color(ACCENT)).truncate());
        }
    });
    row(ui, 24.0, |ui| {
        if let Some((ability, _)) = siege.aiming {
            ui.label(level.abilities[ability].0.sentence());
        } else if let (Some(of), Some(forecast)) =
            (level.attackers.get(siege.kind), siege.forecast())
        {
            ui.label(
                RichText::new(&of.look.name).font(ui::bold(16.0)).color(facts::colour(&of.look)),
            );
            facts::attacker_figures(ui, of);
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
            ui.add(
                egui::Label::new(RichText::new(facts::attacker_notes(of).join(" ")).small())
                    .truncate(),
            );
        }
    });
}

pub fn hint_button(ui: &mut egui::Ui, siege: &mut Siege) {
    let label = if siege.hint.is_some() { "Follow" } else { "Hint" };
    let problem = siege.game.outcome().map(|_| Refusal::Over);
    if !KeyButton::new(label, Key::T)
        .primary(siege.hint.is_some())
        .min_size(88.0, 30.0)
        .unless(problem)
        .show(ui)
    {
        return;
    }
    if siege.game.is_running() {
        match Autopilot::suggest_ability(&siege.game) {
            Some(Command::Use { ability, at }) => siege.aiming = Some((ability, at)),
            _ if siege.game.charges().iter().all(|&left| left == 0) => {
                siege.say("You have no ability to use. Wait for the release to end.");
            }
            _ => siege.say("No ability is worth using just now."),
        }
    } else if let Some(orders) = siege.hint.take() {
        // Releasing is left to the player.
        for order in
            orders.into_iter().filter(|order| !matches!(order, Command::Release | Command::GiveUp))
        {
            siege.order(order);
            if let Command::Enlist { wave, kind } = order {
                (siege.wave, siege.kind, siege.slot) = (wave, kind, None);
            }
        }
    } else {
        siege.hint = Some(Autopilot::default().plan(&siege.game))
            .filter(|orders| orders.last() == Some(&Command::Release));
        if siege.hint.is_none() {
            siege.say("No army that you can buy gets through. R starts again.");
        }
    }
}

/// What the player's last action calls for. It goes under the map, so as to hide none of it.
fn notice(siege: &Siege) -> Option<(String, Color32)> {
    match &siege.message {
        Some((message, _)) => Some((message.clone(), GOLD)),
        None if siege.aiming.is_some() => Some((
            "Time stands still. Click a tile, or use the arrows and Enter. Esc cancels.".to_owned(),
            TEXT,
        )),
        None => (siege.paused && siege.game.is_running())
            .then(|| ("Paused. Space resumes.".to_owned(), TEXT)),
    }
}

/// A hint, or the tutorial's next step, over the map.
pub fn banner(painter: &egui::Painter, siege: &Siege) {
    let hint = siege
        .hint
        .as_ref()
        .map(|orders| (format!("Try {}. T queues that for you.", army(&siege.game, orders)), GOOD));
    let Some((text, colour)) = hint.or_else(|| Some((tutorial(&siege.game)?.to_owned(), ACCENT)))
    else {
        return;
    };
    let area = painter.clip_rect();
    let galley = painter.layout(text, ui::bold(16.0), colour, area.width() - 160.0);
    let rect = Align2::CENTER_TOP.align_size_within_rect(galley.size(), area.shrink(12.0));
    painter.rect(
        rect.expand2(egui::vec2(14.0, 7.0)),
        9,
        INK.gamma_multiply(0.93),
        (1.0, ui::EDGE),
        egui::StrokeKind::Inside,
    );
    painter.galley(rect.min, galley, colour);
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
            .map(|&(kind, count)| format!("{count} × {}", game.level().attackers[kind].look.name))
            .collect();
        (!names.is_empty()).then(|| format!("{} at entrance {}", names.join(", "), entrance.0))
    };
    game.entrances().iter().enumerate().filter_map(describe).collect::<Vec<_>>().join("; ")
}

/// The next thing that a newcomer needs to know.
fn tutorial(game: &Game) -> Option<&'static str> {
    let queued: usize = game.waves().iter().map(std::collections::VecDeque::len).sum();
    Some(match (game.releases(), queued) {
        _ if !game.level().tutorial || game.outcome().is_some() => return None,
        (1, _) if game.is_running() => {
            "Each attacker who reaches the gate damages it, and pays back some gold. P speeds time up."
        }
        _ if game.is_running() => return None,
        (0, 0) => "You are the attacker! Click the Footman above, or press A, to buy one.",
        (0, 1..5) => {
            "The line is its route, red where towers reach. One alone would fall, so buy at least five."
        }
        (0, _) => "Good. Click Release, or press Space, to send them in.",
        (_, 0) => {
            "The defender has built again. Send enough to finish the gate: gold that you keep earns stars."
        }
        _ => "Stuck? T gives a hint. Space releases.",
    })
}
