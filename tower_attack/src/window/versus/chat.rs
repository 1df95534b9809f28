//! What is said in a game, in its lobby and over its board.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit_net::{MAX_CHAT_CHARS, Status};
use gridkit_shell::prelude::*;
use tower_attack_net::Request;

use super::session::{Session, SessionRequest};
use crate::window::describe::ACCENT;

const MAX_LINES: usize = 200;
/// How many lines are shown over the board, and for how many seconds.
const RECENT: (usize, f32) = (4, 8.0);

pub fn plugin(app: &mut App) {
    let age = |mut log: ResMut<ChatLog>, time: Res<Time<Real>>| log.now = time.elapsed_secs();
    app.init_resource::<ChatLog>().add_systems(Update, age);
}

#[derive(Resource, Default)]
pub struct ChatLog {
    /// Seconds since the window opened.
    now: f32,
    /// Each with its colour, and when it came.
    lines: VecDeque<(Phrase, Color32, f32)>,
}

impl ChatLog {
    pub fn push(&mut self, text: Phrase, colour: Color32) {
        self.lines.drain(..self.lines.len().saturating_sub(MAX_LINES));
        self.lines.push_back((text, colour, self.now));
    }

    pub fn clear(&mut self) {
        self.lines.clear();
    }
}

#[derive(SystemParam)]
pub struct Chat<'w, 's> {
    commands: Commands<'w, 's>,
    log: Res<'w, ChatLog>,
    line: ResMut<'w, ChatLine>,
}

impl Chat<'_, '_> {
    /// Fills the rest of `ui`.
    pub(super) fn show(&mut self, ui: &mut egui::Ui) {
        self.take_key(ui);
        ui::footer(ui, "line", |ui| self.show_field(ui));
        let language = ui.translator();
        let lines = self
            .log
            .lines
            .iter()
            .map(|line| RichText::new(language.tr(&line.0)).small().color(line.1));
        ui::chat_log(ui, ui.available_height(), phrase!("tower-chat-empty"), lines);
    }

    fn take_key(&mut self, ui: &egui::Ui) {
        if ui::pressed(ui, Key::T) {
            self.line.open("");
        }
    }

    fn show_field(&mut self, ui: &mut egui::Ui) {
        let hint = phrase!("tower-chat-hint", key = ui::key_name(ui.ctx(), Key::T));
        if let Some(text) = self.line.show(ui, hint, MAX_CHAT_CHARS) {
            self.commands.write_message(SessionRequest::Send(Request::Say(text)));
        }
    }
}

/// The newest lines, the one being typed, and why time stands still.
pub fn show_over_board(
    mut gui: Gui,
    session: If<Res<Session>>,
    board: Res<BoardView>,
    mut chat: Chat,
) {
    let (screen, area) = (gui.screen(), board.ui_area());
    let warning = match session.client.status() {
        Status::Reconnecting => Some(phrase!("lobby-reconnecting-banner")),
        _ => session.client.view().filter(|view| view.is_halted).map(|_| phrase!("tower-halted")),
    };
    if let Some(warning) = warning {
        ui::banner(
            &screen.painter_at(area),
            area,
            Align2::CENTER_CENTER,
            screen.tr(warning),
            ACCENT,
        );
    }
    if !session.is_private() {
        chat.take_key(&screen);
    }
    let last = chat.log.lines.range(chat.log.lines.len().saturating_sub(RECENT.0)..);
    let recent: Vec<_> = last
        .filter(|line| chat.line.is_open() || chat.log.now < line.2 + RECENT.1)
        .cloned()
        .collect();
    if recent.is_empty() && !chat.line.is_open() {
        return;
    }
    let corner = egui::Area::new("recent chat".into())
        .pivot(Align2::LEFT_BOTTOM)
        .fixed_pos(area.left_bottom() + egui::vec2(8.0, -8.0));
    corner.interactable(chat.line.is_open()).fade_in(false).show(screen.ctx(), |ui| {
        egui::Frame::new().fill(INK.gamma_multiply(0.8)).corner_radius(8).inner_margin(8).show(
            ui,
            |ui| {
                ui.set_width(340.0);
                ui.spacing_mut().item_spacing.y = 2.0;
                for (text, colour, _) in recent {
                    ui::wrapped(ui, RichText::new(ui.tr(text)).color(colour));
                }
                if chat.line.is_open() {
                    chat.show_field(ui);
                }
            },
        );
    });
}
