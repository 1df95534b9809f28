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
pub struct Notices(VecDeque<Notice>, f32);

enum Notice {
    Notification(DisplayInfo),
    Medal(DisplayInfo),
}

impl Notice {
    fn show(&self, ui: &mut egui::Ui, battle: &Battle) {
        let (info, heading, edge) = match self {
            Self::Notification(sent) => {
                let info = battle.notification(sent);
                (info, info.name.clone(), SIDES[0])
            }
            Self::Medal(sent) => {
                let info = battle.medal(sent);
                (info, tr!(ui, "card-achievement-earned", name = &info.name), style::GOLD)
            }
        };
        banner(edge)
            .show(ui, |ui| style::notice(ui, info, RichText::new(heading).color(edge), 38.0));
    }
}

fn queue_notices(
    mut events: MessageReader<GameEvent>,
    mut notices: ResMut<Notices>,
    time: Res<Time>,
) {
    let Notices(queue, shown_for) = &mut *notices;
    for event in events.read() {
        match event {
            GameEvent::Began { .. } => queue.clear(),
            GameEvent::Notified(info) => queue.push_back(Notice::Notification(info.clone())),
            GameEvent::Earned(info) => queue.push_back(Notice::Medal(info.clone())),
            GameEvent::Ended(_) => queue.retain(|notice| matches!(notice, Notice::Medal(_))),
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
    // A spectator's chat has a place of its own, until the result takes it.
    let is_in_room = is_in_room || battle.game.watched && battle.game.result.is_some();
    if battle.game.draft.is_none() || battle.game.result.is_some() {
        headline(&screen.painter_at(area), area, battle);
    }
    let area = if battle.game.draft.is_some() { screen.ctx().viewport_rect() } else { area };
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
                banner(DANGER).show(ui, |ui| ui.colored_label(DANGER, ui::sentence(ui.tr(refusal))))
            });
        } else if let Some(notice) = notices.0.front() {
            notice.show(ui, battle);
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
        let hint = RichText::new(format!(" {} ", tr!(ui, "card-chat-hint"))).small();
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
        let named = |side: usize| {
            (phrase!("card-wins", player = &battle.sides()[side].name), style::SIDES[side])
        };
        let (words, colour) = match verdict.outcome {
            Outcome::Won if battle.is_watched => named(0),
            Outcome::Lost if battle.is_watched => named(1),
            Outcome::Won => (phrase!("card-victory"), style::GOLD),
            Outcome::Lost => (phrase!("card-defeat"), DANGER),
            Outcome::Drawn => (phrase!("card-draw"), TEXT),
        };
        let words = painter.tr(words);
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
        let room =
            Rect::from_center_size(centre + vec2(0.0, 54.0), vec2(area.width() * 0.48, 24.0));
        style::paint_fitted(
            painter,
            room,
            Align2::CENTER_CENTER,
            &side.name,
            ui::bold(20.0),
            colour,
        );
    }
    let aim = match (battle.game.mode, battle.catalog.good(style::POWER)) {
        (Mode::Sandbox, _) | (_, None) => tr!(painter, "card-sandbox-aim"),
        (_, Some(_)) => battle.game.aim.clone(),
    };
    for (drop, text, font) in [
        (-26.0, tr!(painter, "card-against"), ui::bold(24.0)),
        (60.0, aim, FontId::proportional(17.0)),
    ] {
        let room = Rect::from_center_size(
            area.center() + vec2(0.0, drop),
            vec2(area.width() - 16.0, 30.0),
        );
        style::paint_fitted(
            painter,
            room,
            Align2::CENTER_CENTER,
            &text,
            font,
            TEXT.gamma_multiply(opacity),
        );
    }
}
