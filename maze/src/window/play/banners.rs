//! What is announced over the board: the countdown, the result, warnings and the latest chat.

use gridkit_shell::prelude::*;
use maze_net::Status;
use maze_rules::{Outcome, View, seconds};

use super::space::Space;
use super::status::out_of_play;
use crate::window::log::Log;
use crate::window::source::Session;
use crate::window::style::{self, ACCENT};

/// Seconds for which the result is shown large over the board.
const FANFARE: f32 = 2.6;
const MIDDLE: [Align2; 5] = [
    Align2::CENTER_CENTER,
    Align2::CENTER_TOP,
    Align2::CENTER_BOTTOM,
    Align2::RIGHT_CENTER,
    Align2::LEFT_CENTER,
];
const EDGES: [Align2; 7] = [
    Align2::CENTER_BOTTOM,
    Align2::CENTER_TOP,
    Align2::RIGHT_BOTTOM,
    Align2::LEFT_BOTTOM,
    Align2::RIGHT_TOP,
    Align2::LEFT_TOP,
    Align2::CENTER_CENTER,
];

fn heading(size: f32) -> FontId {
    FontId::new(size, egui::FontFamily::Name("heading".into()))
}

pub fn paint(painter: &egui::Painter, session: &Session, is_typing: bool, space: &mut Space) {
    let Some(view) = session.view() else { return };
    if is_typing {
        painter.rect_stroke(painter.clip_rect(), 0, (4.0, ACCENT), StrokeKind::Inside);
    }
    let typing = is_typing.then(|| (tr!(painter, "maze-typing-banner"), ACCENT));
    for (text, colour) in typing.into_iter().chain(warning(painter.ctx(), session, view)) {
        let width = (space.area().width() - 28.0).min(560.0);
        let size = painter.layout(text.clone(), ui::bold(16.0), colour, width).size()
            + egui::vec2(29.0, 14.0);
        if let Some(rect) = space.take(size, &EDGES) {
            ui::banner(painter, rect, Align2::CENTER_CENTER, text, colour);
        }
    }
    countdown(painter, view, space);
    fanfare(painter, session, view, space);
}

fn countdown(painter: &egui::Painter, view: &View, space: &mut Space) {
    let wait = seconds(view.progress.starts_at.unwrap_or_default() - view.now);
    let (text, opacity) = if wait > 0.0 {
        (wait.ceil().to_string(), wait.fract() as f32 * 4.0)
    } else {
        (tr!(painter, "maze-go"), 2.1 - seconds(view.game_time()) as f32 * 3.0)
    };
    if opacity > 0.0
        && view.progress.outcome.is_none()
        && let Some(rect) =
            space.take(painter.layout_no_wrap(text.clone(), heading(110.0), ACCENT).size(), &MIDDLE)
    {
        ui::outlined_text(
            painter,
            rect.center(),
            text,
            heading(110.0),
            ACCENT.gamma_multiply(opacity.min(1.0)),
        );
    }
}

fn fanfare(painter: &egui::Painter, session: &Session, view: &View, space: &mut Space) {
    let shown = painter.ctx().animate_bool_with_time(
        "fanfare".into(),
        view.progress.outcome.is_some(),
        FANFARE,
    );
    let (text, colour) = match view.progress.outcome.filter(|_| shown < 1.0) {
        Some(Outcome::Escaped) => (tr!(painter, "maze-escaped"), ACCENT),
        Some(Outcome::Won(id)) => {
            let colour = view.player(id).map_or(ACCENT, |seen| style::colour(seen.player.seat));
            if session.has_won() && session.locals().count() == 1 {
                (tr!(painter, "maze-you-win"), colour)
            } else {
                (tr!(painter, "maze-wins-fanfare", player = session.client.name_of(id)), colour)
            }
        }
        _ => return,
    };
    let width = painter.layout_no_wrap(text.clone(), heading(52.0), colour).size().x;
    let Some(rect) = space.take(egui::vec2(width, 180.0), &MIDDLE) else { return };
    let fade = ((1.0 - shown) * 6.0).min(1.0);
    let crown = ui::square(rect.center() - egui::vec2(0.0, 22.0 + 20.0 * shown), 96.0);
    ui::paint(painter, "icons/crown", crown, Color32::WHITE.gamma_multiply(fade));
    ui::outlined_text(
        painter,
        rect.center() + egui::vec2(0.0, 58.0),
        &text,
        heading(52.0),
        colour.gamma_multiply(fade),
    );
}

/// What needs the player's attention while they look at the board.
fn warning(ctx: &egui::Context, session: &Session, view: &View) -> Option<(String, Color32)> {
    let own_state = session
        .me()
        .filter(|_| session.locals().count() == 1)
        .and_then(|me| out_of_play(view, &me.player));
    Some(match (session.client.status(), view.progress.leader) {
        (Status::Ended(ending), _) => (ui::sentence(ctx.tr(ending)), DANGER),
        (Status::Reconnecting, _) => (tr!(ctx, "lobby-reconnecting-banner"), ACCENT),
        _ if view.progress.outcome.is_some() => return None,
        _ if view.progress.stuck => {
            (tr!(ctx, "maze-stuck-banner", key = ui::key_name(ctx, Key::R)), DANGER)
        }
        (_, Some((id, deadline))) => {
            let left = seconds(deadline - view.now).ceil();
            (
                tr!(ctx, "maze-time-left", player = session.client.name_of(id), seconds = left),
                ACCENT,
            )
        }
        _ if view.setup.rules.command_bar => return None,
        _ if !view.progress.has_started(view.now) => {
            let about = session
                .client
                .room()
                .map(|room| ctx.tr(&room.terms.maze.about))
                .filter(|about| !about.is_empty());
            (about.unwrap_or_else(|| tr!(ctx, "maze-goal")), TEXT)
        }
        _ => own_state.map(|(text, colour)| (ctx.tr(text), colour))?,
    })
}

/// The log's newest lines, in a corner.
pub fn paint_recent(painter: &egui::Painter, log: &Log, space: &mut Space) {
    let line =
        |(text, colour): (String, Color32)| painter.layout(text, ui::bold(15.0), colour, 380.0);
    let lines: Vec<_> = log.recent(&painter.ctx().translator()).into_iter().map(line).collect();
    let width = lines.iter().map(|line| line.size().x).fold(0.0, f32::max);
    let size =
        egui::vec2(width, lines.iter().map(|line| line.size().y).sum()) + egui::vec2(16.0, 10.0);
    let corners = [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM, Align2::LEFT_TOP, Align2::RIGHT_TOP];
    let Some(rect) = (!lines.is_empty()).then(|| space.take(size, &corners)).flatten() else {
        return;
    };
    painter.rect_filled(rect, 8, INK.gamma_multiply(0.75));
    let mut corner = rect.min + egui::vec2(8.0, 5.0);
    for line in lines {
        let height = line.size().y;
        painter.galley(corner, line, TEXT);
        corner.y += height;
    }
}
