//! What passes over the board: the introduction, notifications, medals, refusals and chat.

use std::collections::VecDeque;
use std::time::Instant;

use bevy::prelude::{
    App, Commands, CommandsStatesExt, If, MessageReader, Res, ResMut, Resource, Time, Update,
};
use card_rts_api::{DisplayInfo, Mode, Outcome};
use gridkit_shell::egui::{Rect, vec2};
use gridkit_shell::prelude::*;

use super::floating::{banner, float};
use crate::window::chat;
use crate::window::refusals::LastRefusal;
use crate::window::screen::Dialog;
use crate::window::source::{Battle, GameEvent, Session};
use crate::window::style::{self, EMBLEMS, SIDES};

pub const INTRODUCTION: f64 = 4.0;
const TOAST: f32 = 5.0;
const CHAT_LINGERS: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, queue_notices);
}

/// Notifications and medals that wait to be shown, and for how many seconds the first has been.
#[derive(Resource, Default)]
pub struct Notices(VecDeque<(DisplayInfo, Color32)>, f32);

fn queue_notices(
    mut events: MessageReader<GameEvent>,
    mut notices: ResMut<Notices>,
    time: Res<Time>,
) {
    let Notices(queue, shown_for) = &mut *notices;
    for event in events.read() {
        match event {
            GameEvent::Began { .. } => queue.clear(),
            GameEvent::Notified(info) => queue.push_back((info.clone(), SIDES[0])),
            GameEvent::Earned(medal) => {
                let name = format!("Achievement: {}", medal.name);
                queue.push_back((DisplayInfo { name, ..medal.clone() }, style::GOLD));
            }
            GameEvent::Ended(_) => queue.retain(|notice| notice.1 == style::GOLD),
            _ => {}
        }
    }
    *shown_for = if queue.is_empty() { 0.0 } else { *shown_for + time.delta_secs() };
    // A queue goes by faster, or its advice would come too late.
    if *shown_for > if queue.len() > 1 { TOAST / 2.0 } else { TOAST } {
        (*shown_for, _) = (0.0, queue.pop_front());
    }
}

pub fn show(
    mut gui: Gui,
    mut commands: Commands,
    (session, board): (If<Res<Session>>, Res<BoardView>),
    (notices, refusal, mut line): (Res<Notices>, Res<LastRefusal>, ResMut<ChatLine>),
) {
    let (screen, area, is_in_room) = (gui.screen(), board.ui_area(), session.room().is_some());
    let Some(battle) = &session.battle else { return };
    headline(&screen.painter_at(area), area, battle);
    if ui::pressed(&screen, Key::N) {
        commands.set_state(Dialog::Journal);
    }
    if is_in_room && ui::pressed(&screen, Key::Enter) {
        line.open("");
    }
    float(screen.ctx(), "news", area, Align2::CENTER_BOTTOM, |ui| {
        ui.set_width(430.0);
        if let Some(refusal) = refusal.within(2.5) {
            ui.vertical_centered(|ui| {
                banner(DANGER).show(ui, |ui| ui.colored_label(DANGER, refusal))
            });
        } else if let Some((info, edge)) = notices.0.front() {
            banner(*edge).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal(|ui| {
                    ui::icon(ui, &info.art, 38.0);
                    ui::two_lines(ui, RichText::new(&info.name).color(*edge), &info.about);
                });
            });
        }
        if is_in_room {
            let shows_hint = !battle.game.opponent.bot && notices.0.is_empty();
            show_chat(ui, &session, &mut line, &mut commands, shows_hint);
        }
    });
}

fn show_chat(
    ui: &mut egui::Ui,
    session: &Session,
    line: &mut ChatLine,
    commands: &mut Commands,
    shows_hint: bool,
) {
    let is_fresh = |when: Option<Instant>| {
        when.is_some_and(|when| when.elapsed().as_secs_f32() < CHAT_LINGERS)
    };
    let last = session.chat.iter().skip(session.chat.len().saturating_sub(3));
    let said: Vec<_> = last.filter(|said| line.is_open() || is_fresh(said.1)).collect();
    if line.is_open() || !said.is_empty() {
        banner(EDGE).show(ui, |ui| {
            ui.set_width(ui.available_width());
            for (message, _) in said {
                ui::wrapped(ui, chat::line(session, message));
            }
            if line.is_open() {
                chat::field(ui, line, commands);
            }
        });
    } else if shows_hint {
        let hint = RichText::new(" Enter: chat ").small();
        ui.vertical_centered(|ui| ui.label(hint.background_color(PANEL.gamma_multiply(0.8))));
    }
}

/// The two players as a match opens, and the outcome as it ends. Neither is in the way of a click.
fn headline(painter: &egui::Painter, area: Rect, battle: &Battle) {
    let band = |height: f32, opacity: f32| {
        painter.rect_filled(
            Rect::from_center_size(area.center(), vec2(area.width(), height)),
            0,
            INK.gamma_multiply(0.86 * opacity),
        )
    };
    if let Some(verdict) = &battle.game.result {
        let named =
            |side: usize| (format!("{} wins", battle.sides()[side].name), style::SIDES[side]);
        let (words, colour) = match verdict.outcome {
            Outcome::Won if battle.is_watched => named(0),
            Outcome::Lost if battle.is_watched => named(1),
            Outcome::Won => ("Victory".to_owned(), style::GOLD),
            Outcome::Lost => ("Defeat".to_owned(), DANGER),
            Outcome::Drawn => ("A draw".to_owned(), TEXT),
        };
        let size = (area.width() * 1.5 / words.chars().count() as f32).min(52.0).floor();
        band(84.0, 1.0);
        return ui::outlined_text(painter, area.center(), &words, ui::bold(size), colour);
    }
    let opacity = (INTRODUCTION - battle.game.seconds - battle.age()).min(1.0) as f32;
    if opacity <= 0.0 {
        return;
    }
    band(170.0, opacity);
    for (index, side) in battle.sides().into_iter().enumerate() {
        let centre = area.center() + vec2((index as f32 - 0.5) * area.width() * 0.5, -32.0);
        let tint = Color32::WHITE.gamma_multiply(opacity);
        ui::paint(painter, EMBLEMS[index], ui::square(centre, 76.0), tint);
        let colour = SIDES[index].gamma_multiply(opacity);
        painter.text(
            centre + vec2(0.0, 54.0),
            Align2::CENTER_CENTER,
            &side.name,
            ui::bold(20.0),
            colour,
        );
    }
    let aim = match (battle.game.mode, battle.catalog.good(style::POWER)) {
        (Mode::Sandbox, _) | (_, None) => "Every card is yours, at no cost.",
        (_, Some(power)) => &power.text,
    };
    for (drop, text, font) in
        [(-26.0, "against", ui::bold(24.0)), (60.0, aim, FontId::proportional(17.0))]
    {
        let place = area.center() + vec2(0.0, drop);
        painter.text(place, Align2::CENTER_CENTER, text, font, TEXT.gamma_multiply(opacity));
    }
}
