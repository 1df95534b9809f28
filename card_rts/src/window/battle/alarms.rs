//! What needs the player's attention now: the lesson, attacks, defences, and who is away.

use bevy::prelude::Commands;
use card_rts_api::{Attack, Offer};
use gridkit_shell::prelude::*;

use super::floating::{banner, float};
use crate::window::source::{Battle, Request, Session};
use crate::window::style::{self, SIDES};

/// More would cover the towns.
const SHOWN_ATTACKS: usize = 2;
const SHOWN_EFFECTS: usize = 4;
/// For how long the last lesson stays, in seconds.
const LAST_LESSON: f64 = 20.0;
/// What a figure takes in a row besides its text: its icon and the gaps.
const FIGURE_MARGIN: f32 = 30.0;

pub fn show(
    ctx: &egui::Context,
    area: egui::Rect,
    session: &Session,
    battle: &Battle,
    commands: &mut Commands,
) {
    let is_over = battle.game.result.is_some();
    float(ctx, "alarms", area, Align2::CENTER_TOP, |ui| {
        ui.set_width((area.width() - 10.0).min(640.0));
        let strip = |ui: &mut egui::Ui, edge, art: &str, body: &mut dyn FnMut(&mut egui::Ui)| {
            banner(edge).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal(|ui| {
                    ui::icon(ui, art, 32.0);
                    body(ui);
                });
            });
        };
        let say = |ui: &mut egui::Ui, edge, art: &str, text: Phrase| {
            strip(ui, edge, art, &mut |ui| drop(ui::wrapped(ui, ui.tr(&text))));
        };
        if let Some(outage) = &session.outage {
            let text = phrase!("card-reconnecting-because", cause = ui::sentence(ui.tr(outage)));
            say(ui, DANGER, "icons/network", text);
        }
        if is_over {
            return;
        }
        if let Some(seconds) = battle.game.opponent.forfeits_in {
            let text =
                phrase!("card-forfeits-in", player = &battle.game.opponent.name, count = seconds);
            say(ui, style::GOLD, "icons/clock", text);
        }
        if let Some(lesson) = battle.game.lesson.as_ref().filter(|lesson| {
            lesson.number > 1
                || battle.game.seconds + battle.age() > super::news::INTRODUCTION - 1.0
        }) {
            let began = ctx.data_mut(|data| {
                *data.get_temp_mut_or(
                    egui::Id::new((battle.game.id, lesson.number)),
                    battle.game.seconds,
                )
            });
            if lesson.card.is_some() || battle.game.seconds - began < LAST_LESSON {
                let text = format!("{}/{}  {}", lesson.number, lesson.of, lesson.text);
                say(ui, style::GOLD, "icons/bulb", text.into());
            }
        }
        let mut attacks: Vec<&Attack> = battle.game.you.incoming.iter().collect();
        attacks.sort_by(|one, other| one.lands_in.total_cmp(&other.lands_in));
        let mut has_key = true;
        for attack in attacks.into_iter().take(SHOWN_ATTACKS) {
            let edge = if attack.blocked >= 100 { GOOD } else { DANGER };
            strip(ui, edge, &attack.art, &mut |ui| {
                if let Some(card) = show_attack(ui, battle, attack, &mut has_key) {
                    commands.write_message(Request::Play(card));
                }
            });
        }
    });
    for (index, corner) in
        [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM].into_iter().enumerate().filter(|_| !is_over)
    {
        float(ctx, ["own defences", "rival defences"][index], area, corner, |ui| {
            show_defences(ui, battle, index);
        });
    }
}

/// The ready card that takes the most off an attack. One that costs a building is the last resort.
fn best_defence<'a>(battle: &'a Battle, attack: &Attack) -> Option<&'a Offer> {
    let strength = |offer: &Offer| {
        battle
            .catalog
            .card(&offer.id)
            .and_then(|card| card.blocks.get(&attack.kind).copied())
            .map(|percent| percent.min(100 - attack.blocked))
    };
    let ready = battle.game.cards.iter().filter(|offer| battle.is_ready(offer));
    let spares_buildings = |offer: &Offer| {
        offer.cost.iter().all(|cost| battle.game.you.resources.contains_key(&cost.id))
    };
    // Among equals, the earlier card is the plainer one.
    ready
        .rev()
        .filter_map(|offer| Some((strength(offer).filter(|&percent| percent > 0)?, offer)))
        .max_by_key(|&(percent, offer)| (spares_buildings(offer), percent))
        .map(|pair| pair.1)
}

/// Returns the defence that the player chooses.
fn show_attack(
    ui: &mut egui::Ui,
    battle: &Battle,
    attack: &Attack,
    has_key: &mut bool,
) -> Option<String> {
    let age = if battle.game.lesson.as_ref().is_some_and(|lesson| lesson.card.is_some()) {
        0.0
    } else {
        battle.age()
    };
    let mut wanted = None;
    ui::from_the_right(ui, |ui| {
        let defence = best_defence(battle, attack);
        wanted = defence.filter(|_| !battle.is_watched).filter(|offer| {
            if std::mem::take(has_key) {
                KeyButton::new(&offer.name, Key::Space).primary(true).min_size(0.0, 30.0).show(ui)
            } else {
                ui.button(&offer.name).clicked()
            }
        });
        match (attack.blocked, defence) {
            (0, None) if battle.game.watched => {}
            (0, None) => drop(ui.colored_label(MUTED, tr!(ui, "card-no-defence"))),
            (0, Some(_)) => {}
            (blocked, _) => {
                ui::figure(ui, "icons/shield", format!("{blocked}%"), phrase!("card-will-block"));
            }
        }
        ui::from_the_left(ui, |ui| describe_attack(ui, battle, attack, attack.lands_in - age));
    });
    wanted.map(|offer| offer.id.clone())
}

/// Where the row is too short, the words for its kind and for being fatal move to their tooltips.
fn describe_attack(ui: &mut egui::Ui, battle: &Battle, attack: &Attack, lands_in: f64) {
    let title =
        |seconds| tr!(ui, "card-attack-in", attack = &attack.name, wait = style::wait(seconds));
    let kind = battle.catalog.attack_kind(&attack.kind).map(|kind| &kind.info);
    let fatal = attack.fatal.then(|| tr!(ui, "card-fatal"));
    let changes = &attack.changes[..attack.changes.len().min(3)];

    let width = |text, font| ui.painter().layout_no_wrap(text, font, TEXT).size().x;
    let figures = changes.iter().map(|change| style::signed(change.amount));
    let figures = figures
        .chain(attack.lasts.map(|lasts| lasts.to_string()))
        .chain(kind.map(|kind| kind.name.clone()))
        .chain(fatal.clone());
    let needed =
        figures.map(|text| FIGURE_MARGIN + width(text, FontId::proportional(16.0))).sum::<f32>()
            + width(title(attack.delay), ui::bold(16.0));
    let is_tight = needed > ui.available_width();
    let figure = |ui: &mut egui::Ui, art: &str, word: &str, meaning: Phrase| {
        if is_tight {
            ui::figure(ui, art, "", Phrase::join("\n", [word.into(), meaning]));
        } else {
            ui::figure(ui, art, word, meaning);
        }
    };

    ui.label(ui::strong(title(lands_in), 16.0).color(DANGER));
    if let Some(kind) = kind {
        figure(ui, &kind.art, &kind.name, phrase!("card-attack-kind"));
    }
    for change in changes {
        style::show_change(ui, battle, change);
    }
    style::show_lasting_harm(ui, attack.lasts);
    if let Some(fatal) = fatal {
        figure(
            ui,
            "icons/skull",
            &fatal,
            phrase!("card-fatal-about", power = battle.name_of(style::POWER)),
        );
    }
}

fn show_defences(ui: &mut egui::Ui, battle: &Battle, index: usize) {
    for defence in &battle.sides()[index].defences {
        let blocks = defence.blocks.iter().filter_map(|(kind, percent)| {
            let kind = &battle.catalog.attack_kind(kind)?.info.name;
            Some(phrase!("card-share-of-kind", percent = *percent, kind = kind))
        });
        let meaning =
            phrase!("card-defence-blocks", defence = &defence.name, shares = Phrase::list(blocks));
        banner(SIDES[index]).show(ui, |ui| {
            ui::figure(
                ui,
                &defence.art,
                ui.tr(style::wait(defence.seconds - battle.age())),
                &meaning,
            );
        });
    }
    let effects = &battle.sides()[index].effects;
    if effects.is_empty() {
        return;
    }
    banner(SIDES[index]).show(ui, |ui| {
        ui.horizontal(|ui| {
            for (effect, card) in effects
                .iter()
                .take(SHOWN_EFFECTS)
                .filter_map(|effect| Some((effect, battle.catalog.card(&effect.card)?)))
            {
                let heading = match effect.kind.as_str() {
                    "due" => phrase!("card-effect-due", card = &card.info.name),
                    "inflicted" => phrase!("card-effect-inflicted", card = &card.info.name),
                    _ => Phrase::from(&card.info.name),
                };
                let meaning = Phrase::join(
                    "\n",
                    [heading].into_iter().chain(card.text.iter().map(Phrase::from)),
                );
                ui::figure(
                    ui,
                    &card.info.art,
                    ui.tr(style::wait(effect.seconds - battle.age())),
                    meaning,
                );
            }
        });
    });
}
