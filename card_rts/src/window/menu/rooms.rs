//! The server's rooms, and the one in which the player waits.

use bevy::prelude::*;
use card_rts_api::{MAX_NAME, Room};
use gridkit_shell::prelude::*;

use super::invitation;
use super::widgets::{choose_bot, halves};
use crate::window::chat;
use crate::window::memory::Memory;
use crate::window::refusals::LastRefusal;
use crate::window::screen::{Dialog, STOPPING, Screen};
use crate::window::source::{Place, Request, Session};
use crate::window::style::EMBLEMS;

pub fn plugin(app: &mut App) {
    let ask = || Some(Question::new("Stop hosting?", STOPPING, "Stop"));
    let stop = |mut next: ResMut<NextState<Screen>>| next.set(Screen::Servers);
    app.add_systems(OnEnter(Screen::Rooms), systems::reset::<Selection>)
        .add_screen(Screen::Rooms, show_rooms)
        .add_dialog(Dialog::NewRoom, ask_for_a_name)
        .add_question(Dialog::StopHosting, ask, stop);
}

#[derive(Resource, Default)]
struct Selection {
    row: usize,
    /// The room that was last selected for the player.
    suggested: Option<i64>,
    /// Which of the host's addresses the invitation has.
    address: usize,
}

fn show_rooms(
    mut gui: Gui,
    mut commands: Commands,
    (session, refusal): (If<Res<Session>>, Res<LastRefusal>),
    mut selection: ResMut<Selection>,
    (mut memory, mut line): (ResMut<UserData<Memory>>, ResMut<ChatLine>),
) {
    let (session, commands, links) = (&**session, &mut commands, &session.lan_links);
    // The player's own room, or else the first with someone waiting.
    let rooms = session.rooms.as_deref().unwrap_or_default();
    if let Some(room) = session.room().or_else(|| rooms.iter().find(|room| room.players == 1))
        && selection.suggested.replace(room.id) != Some(room.id)
    {
        selection.row = rooms.iter().position(|other| other.id == room.id).unwrap_or(0);
    }
    ui::page(&mut gui.screen(), 960.0, |ui| {
        ui.horizontal(|ui| {
            ui.heading("Rooms");
            ui::from_the_right(ui, |ui| {
                if !links.is_empty() && KeyButton::new("QR code", Key::I).show(ui) {
                    commands.set_state(Dialog::Invitation);
                }
                ui::one_line(ui, RichText::new(whereabouts(session, links)).color(MUTED));
            });
        });
        ui::footer(ui, "rooms", |ui| show_footer(ui, commands, session, rooms.get(selection.row)));
        let [list, own] = &mut halves(ui);
        if let Some(outage) = &session.outage {
            ui::problem(list, &format!("reconnecting: {outage}"));
        } else if let Some(refusal) = refusal.within(5.0) {
            ui::problem(list, refusal);
        }
        show_list(list, commands, session, &mut selection.row);
        match session.room() {
            Some(room) => show_own_room(own, commands, session, room, (&mut memory, &mut line)),
            None if !links.is_empty() => invitation::show(own, links, &mut selection.address),
            None => ui::empty_list(
                own,
                "icons/players",
                "Join a room.\nThe match starts when a second player joins.",
            ),
        }
    });
}

fn whereabouts(session: &Session, links: &[String]) -> String {
    match session.place {
        Place::Host if links.is_empty() => "Hosting, but this computer is on no network".to_owned(),
        Place::Host => format!("Friends join at {}", links[..links.len().min(2)].join(" or ")),
        _ => format!("{} at {}", session.name, session.url),
    }
}

fn obstacle(session: &Session, room: &Room) -> Option<&'static str> {
    if session.room().is_some_and(|own| own.id == room.id) {
        Some("You are in this room")
    } else {
        (room.players >= 2).then_some("That room is full")
    }
}

fn show_footer(ui: &mut egui::Ui, commands: &mut Commands, session: &Session, room: Option<&Room>) {
    let button = |label, key| KeyButton::new(label, key).min_size(0.0, 40.0);
    if KeyButton::back().show(ui) {
        match (session.room(), session.place) {
            (Some(_), _) if session.outage.is_none() => {
                _ = commands.write_message(Request::LeaveRoom);
            }
            (_, Place::Host) => commands.set_state(Dialog::StopHosting),
            _ => commands.set_state(Screen::Servers),
        }
    }
    if button("Account", Key::O).show(ui) {
        commands.set_state(Dialog::Account);
    }
    if button("Achievements", Key::A).show(ui) {
        commands.set_state(Screen::Achievements);
    }
    if button("New room", Key::N).show(ui) {
        commands.set_state(Dialog::NewRoom);
    }
    ui::from_the_right(ui, |ui| {
        let obstacle = room.map_or(Some("There is no room"), |room| obstacle(session, room));
        if button("Join selected", if session.room().is_some() { Key::J } else { Key::Enter })
            .primary(true)
            .unless(obstacle)
            .show(ui)
            && let Some(room) = room
        {
            commands.write_message(Request::Join(room.id));
        }
    });
}

fn show_list(ui: &mut egui::Ui, commands: &mut Commands, session: &Session, selected: &mut usize) {
    let rooms = match &session.rooms {
        None => return ui::waiting(ui, "Asking for the rooms…"),
        Some(rooms) if rooms.is_empty() => {
            return ui::empty_list(ui, "icons/flag", "There are no rooms. Make one.");
        }
        Some(rooms) => rooms,
    };
    let opened = ui::list(ui, selected, rooms.len(), 54.0, |ui, index| {
        let room = &rooms[index];
        ui.add_sized(
            [36.0, 30.0],
            egui::Label::new(ui::strong(format!("#{}", room.id), 15.0).color(MUTED)),
        );
        ui::from_the_right(ui, |ui| {
            let obstacle = obstacle(session, room);
            if ui
                .add_enabled(obstacle.is_none(), egui::Button::new("Join"))
                .on_disabled_hover_text(ui::sentence(obstacle.unwrap_or_default()))
                .clicked()
            {
                commands.write_message(Request::Join(room.id));
            }
            ui::figure(ui, "icons/players", format!("{}/2", room.players), "Seats taken");
            let names: Vec<&str> = room.seats.iter().map(|seat| seat.name.as_str()).collect();
            let detail = match &names[..] {
                [] => "Empty".to_owned(),
                [one] if room.seats[0].away => format!("{one} is away"),
                [one] => format!("{one} is waiting"),
                both => both.join(if room.playing { " against " } else { " and " }),
            };
            ui::two_lines(ui, &room.name, detail);
        });
    });
    if let Some(room) = rooms.get(*selected).filter(|_| opened) {
        commands.write_message(Request::Join(room.id));
    }
}

fn show_own_room(
    ui: &mut egui::Ui,
    commands: &mut Commands,
    session: &Session,
    room: &Room,
    (memory, line): (&mut UserData<Memory>, &mut ChatLine),
) {
    let is_own = |seat: &&card_rts_api::RoomSeat| !seat.bot && seat.name == session.name;
    let (own, rival) =
        (room.seats.iter().find(is_own), room.seats.iter().find(|seat| !is_own(seat)));
    ui.horizontal(|ui| {
        ui::from_the_right(ui, |ui| {
            if KeyButton::new("Leave", Key::L).show(ui) {
                commands.write_message(Request::LeaveRoom);
            }
            if own.is_some_and(|own| !own.ready)
                && KeyButton::new("Ready", Key::R).primary(true).show(ui)
            {
                commands.write_message(Request::Join(room.id));
            }
            ui::from_the_left(ui, |ui| ui::one_line(ui, ui::strong(&room.name, 19.0)));
        });
    });
    for (emblem, seat) in EMBLEMS.into_iter().zip([own, rival]) {
        ui.horizontal(|ui| {
            ui::icon(ui, emblem, 26.0);
            let Some(seat) = seat else { return ui::waiting(ui, "Waiting for a rival…") };
            let state = if seat.ready { "ready" } else { "not ready yet" };
            ui.label(format!("{} is {}", seat.name, if seat.away { "away" } else { state }));
        });
    }
    if let Some(catalog) = session.catalog.as_ref().filter(|_| rival.is_none_or(|rival| rival.bot))
    {
        ui::caption(ui, "Or play a bot");
        choose_bot(ui, memory, &catalog.strengths, &catalog.styles);
        if KeyButton::new("Play this bot", Key::B).show(ui) {
            let bot = memory.bot(&catalog.strengths, &catalog.styles);
            commands.write_message(Request::AddBot(bot));
        }
    }
    ui.separator();
    chat::history(ui, session, ui.available_height() - 40.0);
    // A conversation goes on until Esc or an empty line, so that no next line is taken for shortcuts.
    if chat::field(ui, line, commands) || ui::pressed(ui, Key::Enter) {
        line.open("");
    }
}

fn ask_for_a_name(
    mut gui: Gui,
    session: If<Res<Session>>,
    mut requests: MessageWriter<Request>,
    mut typed: Local<Option<String>>,
) -> bool {
    let usual = || format!("{}'s room", session.name).chars().take(MAX_NAME).collect();
    let field = egui::TextEdit::singleline(typed.get_or_insert_with(usual)).char_limit(MAX_NAME);
    let answer = ui::dialog(&gui.ctx(), "New room", 380.0, |ui| {
        let by_key = ui::only_field(ui, field);
        ui::yes_or_no(ui, KeyButton::new("Make and join", Key::Enter), "Cancel").or(by_key)
    });
    let name = typed.take_if(|_| answer.is_some()).filter(|_| answer == Some(Choice::Yes));
    requests.write_batch(name.map(Request::CreateRoom));
    answer.is_some()
}
