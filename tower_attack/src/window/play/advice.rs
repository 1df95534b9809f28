//! Words for the player: the level's idea, the last release, the chosen type, hints, the tutorial.

use gridkit::Simulation;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Autopilot, Command, Game, Refusal};

use super::hud::{Hud, row};
use crate::window::describe::{self, ACCENT, GOLD};
use crate::window::screen::Dialog;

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
                hud.open(Dialog::Details);
            }
        });
    ui.spacing_mut().item_spacing = egui::vec2(10.0, 2.0);
    let level = hud.game.level().clone();
    row(ui, 24.0, |ui| {
        if let Some((text, colour)) = notice(ui.ctx(), hud) {
            ui::one_line(ui, ui::strong(ui.tr(text), 16.0).color(colour));
        } else if hud.game.now().0 > 0 {
            describe::report(ui, &hud.game);
            let killings = describe::killings(&hud.game).into_iter().map(|line| line.1);
            sentences(ui, killings, &egui::TextStyle::Body);
        } else {
            let idea = if level.about.is_empty() {
                describe::goal(&level)
            } else {
                Phrase::content(&level.about)
            };
            ui::one_line(ui, RichText::new(ui.tr(idea)).color(ACCENT));
        }
    });
    let mut notes = Vec::new();
    row(ui, 24.0, |ui| {
        if let Some((ability, _)) = hud.selected.aiming {
            ui.label(ui.tr(level.abilities[ability].0.sentence()));
        } else if let (Some(of), Some(forecast)) =
            (level.attackers.get(hud.selected.kind), &hud.advice.forecast)
        {
            ui.label(
                ui::strong(ui.tr(of.info.shown_name()), 16.0).color(describe::colour(&of.info)),
            );
            describe::attacker_figures(ui, of);
            let steps = forecast.route.len().saturating_sub(1);
            match forecast.alone {
                Ok(health) => {
                    ui.colored_label(GOOD, tr!(ui, "tower-alone-arrives", health = health))
                }
                Err(pos) => {
                    let reached = forecast.route.iter().position(|tile| tile.0 == pos).unwrap_or(0);
                    ui.colored_label(
                        DANGER,
                        tr!(ui, "tower-alone-dies", reached = reached, steps = steps),
                    )
                }
            };
            notes = of.notes();
            if !is_narrow(ui.ctx()) {
                sentences(ui, notes.drain(..), &egui::TextStyle::Small);
            }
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

pub fn hint_button(ui: &mut egui::Ui, hud: &mut Hud) {
    let label = if hud.advice.hint.is_some() {
        phrase!("tower-follow-hint")
    } else {
        phrase!("tower-hint")
    };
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
                hud.advice.say(phrase!("tower-hint-no-ability"));
            }
            _ => hud.advice.say(phrase!("tower-hint-not-now")),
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
            hud.advice.say(phrase!("tower-hint-hopeless", key = key));
        }
    }
}

/// What the player's last action calls for. It goes under the map, so as to hide none of it.
fn notice(ctx: &egui::Context, hud: &Hud) -> Option<(Phrase, Color32)> {
    match &hud.advice.message {
        Some((message, _)) => Some((message.clone(), GOLD)),
        None if hud.selected.aiming.is_some() => Some((phrase!("tower-aiming"), TEXT)),
        None => (hud.speed.is_paused && hud.game.is_running())
            .then(|| (phrase!("tower-paused-notice", key = ui::key_name(ctx, Key::Space)), TEXT)),
    }
}

/// A hint, or the tutorial's next step, over the map.
pub fn banner(painter: &egui::Painter, hud: &Hud) {
    let key = |key| ui::key_name(painter.ctx(), key);
    let hint = |orders: &Vec<_>| {
        phrase!("tower-hint-army", army = army(&hud.game, orders), key = key(Key::T))
    };
    let hint = hud.advice.hint.as_ref().map(|orders| (hint(orders), GOOD));
    if let Some((text, colour)) = hint.or_else(|| Some((tutorial(&hud.game, key)?, ACCENT))) {
        let room = painter.clip_rect().shrink2(egui::vec2(54.0, 12.0));
        ui::banner(painter, room, Align2::CENTER_TOP, painter.tr(text), colour);
    }
}

fn army(game: &Game, orders: &[Command]) -> Phrase {
    let describe = |(wave, entrance): (usize, &(u8, gridkit::Pos))| {
        let mut counts: Vec<(usize, u32)> = Vec::new();
        for order in orders {
            let Command::Enlist { wave: to, kind } = *order else { continue };
            match counts.iter_mut().find(|count| count.0 == kind) {
                _ if to != wave => {}
                Some(count) => count.1 += 1,
                None => counts.push((kind, 1)),
            }
        }
        let attackers = (!counts.is_empty()).then(|| describe::counted(game.level(), counts))?;
        Some(phrase!("tower-hint-wave", attackers = attackers, number = entrance.0))
    };
    Phrase::join("; ", game.entrances().iter().enumerate().filter_map(describe))
}

/// The next thing that a newcomer needs to know.
fn tutorial(game: &Game, key: impl Fn(Key) -> String) -> Option<Phrase> {
    let [buy, release, faster, hint] = [Key::A, Key::Space, Key::P, Key::T].map(key);
    let queued: usize = game.waves().iter().map(std::collections::VecDeque::len).sum();
    Some(match (game.releases(), queued) {
        _ if !game.level().tutorial || game.outcome().is_some() => return None,
        (1, _) if game.is_running() => {
            phrase!("tower-tutorial-running", key = faster)
        }
        _ if game.is_running() => return None,
        (0, 0) => {
            let name = game.level().attackers.first()?.info.shown_name();
            phrase!("tower-tutorial-buy", name = name, key = buy)
        }
        (0, 1..5) => {
            phrase!("tower-tutorial-route")
        }
        (0, _) => phrase!("tower-tutorial-release", key = release),
        (_, 0) => {
            phrase!("tower-tutorial-again")
        }
        _ => phrase!("tower-tutorial-stuck", hint = hint, release = release),
    })
}
