//! The hint, and the tutorial.

use gridkit_shell::prelude::*;
use tower_attack_rules::versus::{Seat, Versus};
use tower_attack_rules::{Autopilot, Command, Defender, Difficulty, Game, Refusal, Side};

use super::aiming;
use super::hud::Hud;
use crate::tool::Tool;
use crate::window::describe::{self, ACCENT};

pub fn button(ui: &mut egui::Ui, hud: &mut Hud) {
    let (game, is_prompted) = (hud.game, hud.selected.is_prompted && hud.selected.aiming.is_some());
    let is_offered = hud.advice.hint.is_some() || is_prompted;
    let label = if is_offered { phrase!("tower-follow-hint") } else { phrase!("tower-hint") };
    let waits =
        if game.side() == Side::Attacker { Refusal::DefendersTurn } else { Refusal::AttackersTurn };
    let problem = game.outcome().map(|_| Refusal::Over).or(game.awaits_opponent().then_some(waits));
    if !KeyButton::new(label, Key::T)
        .primary(is_offered)
        .min_size(88.0, 30.0)
        .unless(problem)
        .show(ui)
    {
        return;
    }
    if is_prompted {
        aiming::use_tool(hud);
    } else if game.is_running() {
        let suggestion = if game.side() == Side::Attacker {
            Autopilot::suggest_ability(game)
        } else {
            Defender::suggest_ability(game)
        };
        match suggestion.as_ref().and_then(Tool::of_ability) {
            Some(aim) => (hud.selected.aiming, hud.selected.is_prompted) = (Some(aim), true),
            None if game.charges_of(game.side()).iter().all(|&left| left == 0) => {
                hud.advice.say(phrase!("tower-hint-no-ability"));
            }
            None => hud.advice.say(phrase!("tower-hint-not-now")),
        }
    } else if let Some(orders) = hud.advice.hint.take() {
        hud.orders.extend(orders);
    } else {
        let mut orders = if game.side() == Side::Attacker {
            Autopilot::default().plan(game)
        } else {
            Defender(Difficulty::Hard).plan(game)
        };
        // Ending the turn is left to the player.
        match orders.pop() {
            Some(Command::GiveUp) => {
                hud.advice
                    .say(phrase!("tower-hint-hopeless", key = ui::key_name(ui.ctx(), Key::R)));
            }
            _ if orders.is_empty() => hud.advice.say(phrase!("tower-hint-nothing-to-build")),
            _ => hud.advice.offer(game, orders),
        }
    }
}

/// A hint, or the tutorial's next step, over the map.
pub fn banner(painter: &egui::Painter, hud: &Hud) {
    let (game, key) = (hud.game, |key| ui::key_name(painter.ctx(), key));
    let hint = hud.advice.hint.as_ref().map(|orders| match game.side() {
        Side::Attacker => phrase!("tower-hint-army", army = army(game, orders), key = key(Key::T)),
        Side::Defender => phrase!("tower-hint-build", key = key(Key::T)),
    });
    let prompt = hud.selected.aiming.filter(|_| hud.selected.is_prompted).map(|(tool, _)| {
        phrase!("tower-hint-ability", name = tool.name(game.level()), key = key(Key::Enter))
    });
    let lesson = || match hud.shown.versus() {
        Some((versus, seat)) => versus_tutorial(versus, seat, hud.selected.side, key),
        None if game.side() == Side::Defender => defence_tutorial(game, key),
        None => tutorial(game, key),
    };
    if let Some((text, colour)) =
        prompt.or(hint).map(|text| (text, GOOD)).or_else(|| Some((lesson()?, ACCENT)))
    {
        let room = painter.clip_rect().shrink2(egui::vec2(54.0, 12.0));
        let edge =
            if hud.shown.versus().is_some() { Align2::CENTER_BOTTOM } else { Align2::CENTER_TOP };
        ui::banner(painter, room, edge, painter.tr(text), colour);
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

fn defence_tutorial(game: &Game, key: impl Fn(Key) -> String) -> Option<Phrase> {
    let is_first_turn =
        game.releases() == 0 && game.is_defenders_turn() && game.budget() == game.level().budget;
    is_first_turn.then(|| phrase!("tower-tutorial-defend", key = key(Key::Space)))
}

/// What the first round's planning still lacks.
fn versus_tutorial(
    versus: &Versus,
    seat: Seat,
    side: Side,
    key: impl Fn(Key) -> String,
) -> Option<Phrase> {
    let (own, target) = (versus.keep(seat), versus.keep(seat.rival()));
    let has_built = own.towers().len() > own.level().placed.len();
    Some(match side {
        _ if versus.round() > 1
            || versus.time_left().is_none()
            || versus.is_ready(seat)
            || target.has_queue() =>
        {
            return None;
        }
        Side::Defender if has_built => phrase!("tower-tutorial-switch", key = key(Key::W)),
        Side::Defender => phrase!("tower-tutorial-keep"),
        Side::Attacker => phrase!("tower-tutorial-send"),
    })
}
