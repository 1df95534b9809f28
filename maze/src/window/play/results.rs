//! The result, and the ways on from a round.

use bevy::prelude::{Commands, CommandsStatesExt};
use gridkit_shell::prelude::*;
use maze_net::{Plan, Request, RoomInfo, Status};
use maze_rules::{Medal, Outcome, View};

use super::strips::host_buttons;
use crate::window::log::Log;
use crate::window::records::Attempt;
use crate::window::room::{ready_button, seat_button};
use crate::window::screen::{Dialog, Screen};
use crate::window::source::{Session, SessionHandle};
use crate::window::style::{self, ACCENT};

pub fn show(
    ui: &mut egui::Ui,
    session: &mut SessionHandle,
    (log, attempt): (&mut Log, &Attempt),
    commands: &mut Commands,
) {
    let half = ui.available_width() / 2.0 - 4.0;
    let is_connected = !matches!(session.client.status(), Status::Ended(_));
    let offers_more = headline(ui, session, attempt) && is_connected;
    if offers_more {
        ui.horizontal(|ui| offer_rounds(ui, session, half));
    }
    let is_running = session.view().is_some_and(|view| view.progress.outcome.is_none());
    if is_connected && is_running && session.not_owner().is_none() {
        ui.horizontal(|ui| host_buttons(ui, session, half));
    }
    let is_spectator = session.member().is_some_and(|member| member.seat.is_none());
    if is_connected && (offers_more || is_spectator) {
        ui.horizontal(|ui| {
            let problem = (!offers_more).then_some(phrase!("maze-round-on"));
            if KeyButton::new(phrase!("maze-lobby"), Key::M)
                .min_size(half, 32.0)
                .unless(problem)
                .show(ui)
            {
                commands.set_state(Screen::Room);
            }
            seat_button(ui, session, log, half);
        });
    }
    ui.horizontal(|ui| {
        if KeyButton::new(phrase!("shell-help"), Key::F1).min_size(half, 32.0).show(ui) {
            commands.set_state(OpenDialog::Help);
        }
        if KeyButton::new(phrase!("lobby-leave"), Key::Escape).min_size(half, 32.0).show(ui) {
            commands.set_state(Dialog::LeaveRace);
        }
    });
}

fn people_race(room: &RoomInfo, view: &View) -> bool {
    let is_person = |id| room.member(id).is_some_and(|member| member.bot.is_none());
    view.players.iter().any(|seen| is_person(seen.player.id) && seen.player.is_alive())
        || view.setup.rules.respawn_after.is_some()
        || view.setup.rules.coop
}

/// Whether the round is over, or as good as over, or the connection is.
pub fn calls_for_another(session: &Session) -> bool {
    matches!(session.client.status(), Status::Ended(_))
        || session.client.room().zip(session.view()).is_some_and(|(room, view)| {
            view.progress.outcome.is_some() || view.progress.stuck || !people_race(room, view)
        })
}

/// The points of a cup, the best first.
fn cup_table(ui: &mut egui::Ui, room: &RoomInfo) {
    egui::Grid::new("cup")
        .num_columns(3)
        .min_row_height(20.0)
        .spacing([10.0, 2.0])
        .min_col_width(18.0)
        .show(ui, |ui| {
            for (place, member) in (1..).zip(room.cup_table().into_iter().take(4)) {
                ui.colored_label(MUTED, format!("{place}."));
                ui::figure(ui, "icons/star", member.points, phrase!("maze-cup-points"));
                ui::one_line(
                    ui,
                    ui::strong(ui.tr(&member.name), 15.0)
                        .color(member.seat.map_or(MUTED, style::colour)),
                );
                ui.end_row();
            }
        });
}

/// The icon, title and detail for a run against the clock that has reached the finish.
fn time_trial(attempt: &Attempt) -> Option<(&'static str, Phrase, Phrase)> {
    let (time, par) = (attempt.result?, attempt.maze.as_ref()?.par);
    let medal = par.and_then(|par| Medal::earned(time, par));
    let clock = style::exact_clock(time);
    let title = match &attempt.to_beat {
        Some(best) if time < best.time => phrase!("maze-new-best", time = clock),
        _ => phrase!("maze-out-in", time = clock),
    };
    let next = Medal::ALL.into_iter().rev().find(|&next| Some(next) > medal).zip(par);
    let detail = match (next, medal) {
        (Some((next, par)), _) => phrase!(
            "maze-next-medal",
            medal = style::medal_name(next),
            time = style::clock(next.limit(par))
        ),
        (None, Some(medal)) => style::medal_name(medal),
        (None, None) => phrase!("maze-race-your-ghost"),
    };
    Some((medal.map_or("icons/flag", style::medal), title, detail))
}

/// Shows how the round stands if that calls for another, and says whether it does.
fn headline(ui: &mut egui::Ui, session: &Session, attempt: &Attempt) -> bool {
    let Some((room, view)) = session.client.room().zip(session.view()) else { return false };
    let total = phrase!("maze-total-time", time = style::clock(view.game_time()));
    let cup = room.cup.filter(|cup| cup.played > 0 && view.progress.outcome.is_some());
    let (icon, title, colour, detail) = match view.progress.outcome {
        Some(_)
            if let Some(best) =
                room.cup_table().first().filter(|_| cup.is_some_and(maze_net::Cup::is_over)) =>
        {
            ("icons/trophy", phrase!("maze-cup-won"), ACCENT, Phrase::from(&best.name))
        }
        Some(_) if let Some((icon, title, detail)) = time_trial(attempt) => {
            (icon, title, ACCENT, detail)
        }
        Some(Outcome::Escaped) => ("icons/crown", phrase!("maze-escaped"), ACCENT, total),
        Some(Outcome::Won(_)) if session.has_won() && session.locals().count() == 1 => {
            ("icons/crown", phrase!("maze-you-win"), ACCENT, total)
        }
        Some(Outcome::Won(id)) => {
            ("icons/flag", phrase!("maze-wins", player = session.client.name_of(id)), TEXT, total)
        }
        Some(Outcome::AllDead) => ("icons/skull", phrase!("maze-maze-wins"), DANGER, total),
        Some(Outcome::Stopped) => ("icons/cross", phrase!("maze-stopped"), TEXT, total),
        None if view.progress.stuck => {
            ("icons/gate", phrase!("maze-stuck"), DANGER, phrase!("maze-stuck-about"))
        }
        None if !people_race(room, view) => {
            ("icons/bot", phrase!("maze-only-bots"), TEXT, phrase!("maze-only-bots-about"))
        }
        None => return false,
    };
    ui.horizontal(|ui| {
        ui::icon(ui, icon, 44.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui::one_line(ui, RichText::new(ui.tr(title)).heading().size(22.0).color(colour));
            let changed = (!is_same_maze(room) && !cup.is_some_and(maze_net::Cup::is_over))
                .then(|| phrase!("maze-next", title = &room.terms.maze.title));
            ui::one_line(ui, ui::small(ui.tr(changed.unwrap_or(detail))));
        });
    });
    if cup.is_some() {
        cup_table(ui, room);
    }
    true
}

/// Whether the next round is in the maze that is on the board.
fn is_same_maze(room: &maze_net::RoomInfo) -> bool {
    room.playing.as_ref().is_some_and(|listing| listing.title == room.terms.maze.title)
}

fn offer_rounds(ui: &mut egui::Ui, session: &mut SessionHandle, width: f32) {
    let Some(plan) = session.plan().cloned() else { return };
    let is_alone =
        session.client.room().is_some_and(|room| room.voters().count() == session.locals().count());
    let in_cup =
        session.client.room().is_some_and(|room| room.cup.is_some_and(|cup| !cup.is_over()));
    let moves_on = is_alone && session.has_won() && !session.is_trial && !in_cup;
    let is_same = session.client.room().is_some_and(is_same_maze);
    let label = if is_same && !in_cup { phrase!("lobby-rematch") } else { phrase!("lobby-ready") };
    ready_button(ui, session, label, Key::R, !moves_on, egui::vec2(width + 10.0, 34.0));
    let button = KeyButton::new(phrase!("maze-next-button"), Key::N)
        .primary(moves_on)
        .min_size(width - 10.0, 34.0);
    if button
        .unless(session.not_owner().or(session.is_trial.then(|| phrase!("maze-trial"))))
        .show(ui)
        && !session.awaits(|request| matches!(request, Request::Configure(_) | Request::Ready(_)))
    {
        let maze = plan.maze.next(&session.catalog.mazes);
        session.send(Request::Configure(Plan { maze, ..plan }));
        // Bots make up the team that it needs.
        let team = session.catalog.mazes.iter().find(|maze| {
            session.next_maze() == Some(maze_net::MazeChoice::Named(maze.name.clone()))
        });
        let seated = session
            .client
            .room()
            .map_or(0, |room| room.members.iter().filter(|member| member.seat.is_some()).count());
        for _ in seated..team.and_then(|maze| maze.team).map_or(0, usize::from) {
            session.send(Request::AddBot(maze_rules::Skill::Strong));
        }
        session.fetch(Request::Ready(true));
    }
}
