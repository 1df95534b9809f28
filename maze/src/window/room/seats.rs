//! Who sits where, and getting ready.

use bevy::prelude::NextState;
use gridkit::Dir;
use gridkit_lobby::{ReadyButton, spectators, standing};
use gridkit_shell::prelude::*;
use maze_net::{Request, RoomInfo};
use maze_rules::{Seat, Skill};

use crate::window::devices::Devices;
use crate::window::log::Log;
use crate::window::screen::Screen;
use crate::window::source::{PlayerRequest, SessionHandle};
use crate::window::style;

pub fn show(
    ui: &mut egui::Ui,
    session: &mut SessionHandle,
    (room, devices): (&RoomInfo, &Devices),
    log: &mut Log,
    next: &mut NextState<Screen>,
) {
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.horizontal(|ui| {
        ui::caption(ui, phrase!("lobby-players"));
        spectators(ui, room);
    });
    if let Some(address) = &session.lan_address {
        ui.label(ui::small(tr!(ui, "lobby-friends-join", address = address)));
    }
    for seat in Seat::ALL {
        let (local, count) = (
            room.seated(seat).and_then(|member| session.local_index(member.id)),
            session.locals().count(),
        );
        let controls =
            local.filter(|_| count > 1).map(|index| devices.controls(index, count).name(ui.ctx()));
        ui::list_row(ui, 46.0, local.is_some(), |ui| show_seat(ui, room, seat, controls));
    }
    let (width, half) = (ui.available_width(), ui.available_width() / 2.0 - 4.0);
    let no_seat = room.is_full().then(|| phrase!("maze-seats-taken"));
    ui.horizontal(|ui| {
        for (label, key, skill) in [
            (phrase!("maze-add-easy"), Key::E, Skill::Easy),
            (phrase!("maze-add-strong"), Key::B, Skill::Strong),
        ] {
            if KeyButton::new(label, key)
                .min_size(half, 32.0)
                .unless(session.not_owner().or(no_seat.clone()))
                .show(ui)
            {
                session.send(Request::AddBot(skill));
            }
        }
    });
    ui.horizontal(|ui| companion_buttons(ui, session, (room, devices), half));
    ui.horizontal(|ui| {
        let bot = room.members.iter().rev().find(|member| member.bot.is_some());
        let problem = session.not_owner().or(bot.is_none().then(|| phrase!("lobby-no-bot")));
        if KeyButton::new(phrase!("lobby-remove-bot"), Key::X)
            .min_size(half, 32.0)
            .unless(problem)
            .show(ui)
            && let Some(bot) = bot
        {
            session.send(Request::RemoveBot(bot.id));
        }
        seat_button(ui, session, log, half);
    });
    ui.horizontal(|ui| {
        ready_button(
            ui,
            session,
            phrase!("lobby-start"),
            Key::Enter,
            true,
            egui::vec2(width - 114.0, 40.0),
        );
        let has_board = session.view().is_some();
        if KeyButton::new(
            if has_board { phrase!("shell-back") } else { phrase!("lobby-leave") },
            Key::Escape,
        )
        .min_size(106.0, 40.0)
        .show(ui)
        {
            if has_board {
                next.set(Screen::Play);
            } else {
                session.request(PlayerRequest::LeaveGame);
            }
        }
    });
}

/// Seats another player at this computer, or sends the last one away.
fn companion_buttons(
    ui: &mut egui::Ui,
    session: &mut SessionHandle,
    (room, devices): (&RoomInfo, &Devices),
    width: f32,
) {
    let count = session.locals().count();
    // Between rounds a person takes a bot's seat.
    let problem = if Seat::ALL
        .iter()
        .all(|&seat| room.seated(seat).is_some_and(|member| member.bot.is_none()))
    {
        Some(phrase!("maze-seats-taken"))
    } else if session.member().is_none_or(|member| member.seat.is_none()) {
        Some(phrase!("maze-sit-first"))
    } else {
        (count >= devices.capacity()).then(|| phrase!("maze-needs-gamepad"))
    };
    let button = |label, key| KeyButton::new(label, key).min_size(width, 32.0);
    if button(phrase!("maze-add-companion"), Key::P).unless(problem).show(ui) {
        session.request(PlayerRequest::AddCompanion);
    }
    if button(phrase!("maze-remove-companion"), Key::L)
        .unless((count == 1).then(|| phrase!("maze-no-companion")))
        .show(ui)
    {
        session.request(PlayerRequest::RemoveCompanion);
    }
}

fn show_seat(ui: &mut egui::Ui, room: &RoomInfo, seat: Seat, controls: Option<Phrase>) {
    let member = room.seated(seat);
    let tint = if member.is_some() { Color32::WHITE } else { Color32::from_black_alpha(130) };
    ui.add(ui::picture(ui.ctx(), &style::figure(seat, Dir::South), [36.0; 2]).tint(tint));
    let Some(member) = member else {
        ui.colored_label(MUTED, tr!(ui, "lobby-seat-free"));
        return;
    };
    ui::from_the_right(ui, |ui| {
        ui::icon(ui, &style::emblem(seat), 24.0);
        if member.ready || member.bot.is_some() {
            ui::icon(ui, "icons/check", 22.0);
        }
        if room.cup.is_some() {
            ui::figure(ui, "icons/star", member.points, phrase!("maze-cup-points"));
        } else if room.round > 0 {
            ui::figure(ui, "icons/trophy", member.wins, phrase!("lobby-rounds-won"));
        }
        ui::two_lines(
            ui,
            RichText::new(ui.tr(&member.name)).color(style::colour(seat)),
            ui.tr(controls.unwrap_or_else(|| standing(room, member))),
        );
    });
}

/// Votes for the next round. It reads `alone` if nobody else has a say.
pub fn ready_button(
    ui: &mut egui::Ui,
    session: &mut SessionHandle,
    alone: Phrase,
    key: Key,
    primary: bool,
    size: egui::Vec2,
) {
    let Some(room) = session.client.room() else { return };
    let seated = room.members.iter().filter(|member| member.seat.is_some()).count();
    let too_few = room.terms.maze.team.filter(|&team| seated < team.into());
    let obstacle = too_few.map(|team| phrase!("maze-needs-team", count = team));
    let button =
        ReadyButton { alone, key, primary, size, players_here: session.locals().count(), obstacle };
    if let Some(request) = button.show(ui, session) {
        session.send(request);
    }
}

/// Takes a seat, or gives it up.
pub fn seat_button(ui: &mut egui::Ui, session: &mut SessionHandle, log: &mut Log, width: f32) {
    if let Some(request) = gridkit_lobby::seat_button(ui, session, width) {
        if request == Request::Sit && session.client.room().is_some_and(RoomInfo::is_full) {
            log.note(phrase!("lobby-queued"));
        }
        session.send(request);
    }
}
