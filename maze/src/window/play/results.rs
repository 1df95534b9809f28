//! The result, and the ways on from a round.

use bevy::prelude::{Commands, CommandsStatesExt};
use gridkit_shell::prelude::*;
use maze_net::{MazeChoice, Plan, Request, Status};
use maze_rules::Outcome;

use crate::window::log::Log;
use crate::window::room::{ready_button, seat_button};
use crate::window::screen::{Dialog, Screen};
use crate::window::source::{Session, SessionHandle};
use crate::window::style::{self, ACCENT};

pub fn show(
    ui: &mut egui::Ui,
    session: &mut SessionHandle,
    log: &mut Log,
    commands: &mut Commands,
) {
    let half = ui.available_width() / 2.0 - 4.0;
    let is_connected = !matches!(session.client.status(), Status::Ended(_));
    let offers_more = headline(ui, session) && is_connected;
    if offers_more {
        ui.horizontal(|ui| offer_rounds(ui, session, half));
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
        if KeyButton::new(phrase!("maze-leave"), Key::Escape).min_size(half, 32.0).show(ui) {
            commands.set_state(Dialog::LeaveRace);
        }
    });
}

/// Shows how the round stands if that calls for another, and says whether it does.
fn headline(ui: &mut egui::Ui, session: &Session) -> bool {
    let Some((room, view)) = session.client.room().zip(session.client.view()) else { return false };
    let is_person = |id| room.member(id).is_some_and(|member| member.bot.is_none());
    let people_race =
        view.players.iter().any(|seen| is_person(seen.player.id) && seen.player.is_alive())
            || view.setup.rules.respawn_after.is_some();
    let total = phrase!("maze-total-time", time = style::clock(view.game_time()));
    let (icon, title, colour, detail) = match view.progress.outcome {
        Some(Outcome::Won(_)) if session.has_won() => {
            ("icons/crown", phrase!("maze-you-win"), ACCENT, total)
        }
        Some(Outcome::Won(id)) => {
            ("icons/flag", phrase!("maze-wins", player = session.client.name_of(id)), TEXT, total)
        }
        Some(Outcome::AllDead) => ("icons/skull", phrase!("maze-maze-wins"), DANGER, total),
        None if view.progress.stuck => {
            ("icons/gate", phrase!("maze-stuck"), DANGER, phrase!("maze-stuck-about"))
        }
        None if !people_race => {
            ("icons/bot", phrase!("maze-only-bots"), TEXT, phrase!("maze-only-bots-about"))
        }
        None => return false,
    };
    ui.horizontal(|ui| {
        ui::icon(ui, icon, 44.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui::one_line(ui, RichText::new(ui.tr(title)).heading().size(22.0).color(colour));
            let changed = (room.playing.as_ref() != Some(&room.maze.title))
                .then(|| phrase!("maze-next", title = &room.maze.title));
            ui::one_line(ui, ui::small(ui.tr(changed.unwrap_or(detail))));
        });
    });
    true
}

fn offer_rounds(ui: &mut egui::Ui, session: &mut SessionHandle, width: f32) {
    let Some(plan) = session.plan() else { return };
    let is_alone = session.client.room().is_some_and(|room| room.voters().count() == 1);
    let moves_on = is_alone && session.has_won() && !session.is_trial;
    let is_same =
        session.client.room().is_some_and(|room| room.playing.as_ref() == Some(&room.maze.title));
    let label = if is_same { phrase!("maze-rematch") } else { phrase!("maze-ready") };
    ready_button(ui, session, label, Key::R, !moves_on, egui::vec2(width + 10.0, 34.0));
    let button = KeyButton::new(phrase!("maze-next-button"), Key::N)
        .primary(moves_on)
        .min_size(width - 10.0, 34.0);
    if button
        .unless(session.not_owner().or(session.is_trial.then(|| phrase!("maze-trial"))))
        .show(ui)
        && !session.awaits(|request| matches!(request, Request::Configure(_) | Request::Ready(_)))
    {
        let maze = match plan.maze {
            MazeChoice::Generated { seed, rows, cols } => {
                MazeChoice::Generated { seed: seed.wrapping_add(1), rows, cols }
            }
            named @ MazeChoice::Named(_) => session.next_maze().map_or(named, MazeChoice::Named),
        };
        session.send(Request::Configure(Plan { maze, ..plan }));
        session.fetch(Request::Ready(true));
    }
}
