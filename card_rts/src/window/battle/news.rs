//! What passes over the board: the introduction, notifications, medals, refusals and chat.

use std::collections::VecDeque;
use std::time::Instant;

use card_rts_api::{Look, Mode, Outcome};
use gridkit_bevy::egui::{self, Align2, Color32, FontId, Key, Rect, RichText, vec2};
use gridkit_bevy::ui;

use super::{banner, float};
use crate::window::chat;
use crate::window::dialogs::{Asked, Desk};
use crate::window::look::{self, EMBLEMS, SIDES};
use crate::window::session::{Battle, Session};

pub const INTRODUCTION: f64 = 4.0;
const TOAST: f32 = 5.0;
const CHAT_LINGERS: f32 = 12.0;

#[derive(Default)]
pub struct News {
    /// How many notifications and medals have been queued.
    seen: [usize; 2],
    toasts: VecDeque<(Look, Color32)>,
    first_toast_since: Option<Instant>,
}

impl News {
    pub fn new(battle: &Battle) -> Self {
        Self { seen: [0, battle.game.earned.len()], ..Self::default() }
    }

    pub fn show(
        &mut self,
        screen: &mut egui::Ui,
        area: Rect,
        desk: &mut Desk,
        session: &Session,
        battle: &Battle,
    ) {
        headline(&screen.painter_at(area), area, battle);
        if ui::pressed(screen, Key::N) {
            *desk.asked = Asked::Journal;
        }
        desk.draft.is_open =
            session.room().is_some() && (desk.draft.is_open || ui::pressed(screen, Key::Enter));
        self.queue_toasts(battle);
        float(screen.ctx(), "news", area, Align2::CENTER_BOTTOM, |ui| {
            ui.set_width(430.0);
            self.show_toast(ui, session);
            self.show_chat(ui, session, battle, &mut desk.draft);
        });
    }

    fn queue_toasts(&mut self, battle: &Battle) {
        self.toasts.extend(
            battle.notifications.iter().skip(self.seen[0]).map(|look| (look.clone(), SIDES[0])),
        );
        let medals = battle.game.earned.iter().skip(self.seen[1]);
        self.toasts.extend(medals.map(|medal| {
            (
                Look { name: format!("Achievement: {}", medal.look.name), ..medal.look.clone() },
                look::GOLD,
            )
        }));
        self.seen = [battle.notifications.len(), battle.game.earned.len()];
        if battle.game.result.is_some() {
            self.toasts.retain(|toast| toast.1 == look::GOLD);
        }
        // A queue goes by faster, or its advice would come too late.
        let time = if self.toasts.len() > 1 { TOAST / 2.0 } else { TOAST };
        if self.first_toast_since.take_if(|since| since.elapsed().as_secs_f32() > time).is_some() {
            self.toasts.pop_front();
        }
    }

    fn show_toast(&mut self, ui: &mut egui::Ui, session: &Session) {
        if let Some((complaint, _)) =
            session.complaint.as_ref().filter(|complaint| complaint.1.elapsed().as_secs_f32() < 2.5)
        {
            ui.vertical_centered(|ui| {
                banner(ui::DANGER).show(ui, |ui| ui.colored_label(ui::DANGER, complaint))
            });
            return;
        }
        let Some((look, edge)) = self.toasts.front() else { return };
        self.first_toast_since.get_or_insert_with(Instant::now);
        banner(*edge).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                ui.add(ui::picture(ui.ctx(), &look.art, [38.0; 2]));
                ui::two_lines(ui, RichText::new(&look.name).color(*edge), &look.about);
            });
        });
    }

    fn show_chat(
        &self,
        ui: &mut egui::Ui,
        session: &Session,
        battle: &Battle,
        draft: &mut chat::Draft,
    ) {
        let is_fresh = |when: Option<Instant>| {
            draft.is_open || when.is_some_and(|when| when.elapsed().as_secs_f32() < CHAT_LINGERS)
        };
        let lines: Vec<_> = session.chat[session.chat.len().saturating_sub(3)..]
            .iter()
            .filter(|line| is_fresh(line.1))
            .collect();
        if lines.is_empty() && !draft.is_open {
            if session.room().is_some() && !battle.game.opponent.bot && self.toasts.is_empty() {
                ui.vertical_centered(|ui| {
                    ui.label(
                        RichText::new(" Enter: chat ")
                            .small()
                            .background_color(ui::PANEL.gamma_multiply(0.8)),
                    )
                });
            }
            return;
        }
        banner(ui::EDGE).show(ui, |ui| {
            ui.set_width(ui.available_width());
            for line in lines {
                chat::line(ui, session, &line.0);
            }
            if draft.is_open {
                draft.show(ui, session, "Enter sends, Esc closes");
            }
        });
    }
}

/// The two players as a match opens, and the outcome as it ends. Neither is in the way of a click.
fn headline(painter: &egui::Painter, area: Rect, battle: &Battle) {
    let band = |height: f32, opacity: f32| {
        painter.rect_filled(
            Rect::from_center_size(area.center(), vec2(area.width(), height)),
            0,
            ui::INK.gamma_multiply(0.86 * opacity),
        )
    };
    if let Some(verdict) = &battle.game.result {
        let named =
            |side: usize| (format!("{} wins", battle.sides()[side].name), look::SIDES[side]);
        let (words, colour) = match verdict.outcome {
            Outcome::Won if battle.is_watched => named(0),
            Outcome::Lost if battle.is_watched => named(1),
            Outcome::Won => ("Victory".to_owned(), look::GOLD),
            Outcome::Lost => ("Defeat".to_owned(), ui::DANGER),
            Outcome::Drawn => ("A draw".to_owned(), ui::TEXT),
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
        ui::paint(
            painter,
            EMBLEMS[index],
            Rect::from_center_size(centre, vec2(76.0, 76.0)),
            Color32::WHITE.gamma_multiply(opacity),
        );
        painter.text(
            centre + vec2(0.0, 54.0),
            Align2::CENTER_CENTER,
            &side.name,
            ui::bold(20.0),
            SIDES[index].gamma_multiply(opacity),
        );
    }
    let aim = match (battle.game.mode, battle.catalog.good(look::POWER)) {
        (Mode::Sandbox, _) | (_, None) => "Every card is yours, at no cost.",
        (_, Some(power)) => &power.text,
    };
    for (drop, text, font) in
        [(-26.0, "against", ui::bold(24.0)), (60.0, aim, FontId::proportional(17.0))]
    {
        painter.text(
            area.center() + vec2(0.0, drop),
            Align2::CENTER_CENTER,
            text,
            font,
            ui::TEXT.gamma_multiply(opacity),
        );
    }
}
