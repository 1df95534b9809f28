//! The server's rooms, and the one in which the player waits.

use bevy::prelude::*;
use card_rts_api::{MAX_NAME, Room};
use gridkit_shell::prelude::*;

use super::invitation;
use super::widgets::{choose_bot, choose_setup, describe_setup, halves};
use crate::window::chat;
use crate::window::memory::Memory;
use crate::window::refusals::LastRefusal;
use crate::window::screen::{Dialog, STOPPING, Screen};
use crate::window::source::{Place, Request, Session};
use crate::window::style::EMBLEMS;

pub fn plugin(app: &mut App) {
    let ask = || {
        Some(Question::new(
            phrase!("card-stop-hosting-question"),
            STOPPING,
            phrase!("card-stop-hosting"),
        ))
    };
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
            ui.heading(tr!(ui, "card-rooms"));
            ui::from_the_right(ui, |ui| {
                let is_open = session
                    .cup
                    .as_ref()
                    .is_some_and(|cup| cup.stage == card_rts_api::Stage::Waiting);
                if KeyButton::new(phrase!("card-cup"), Key::U).primary(is_open).show(ui) {
                    commands.set_state(Screen::Cup);
                }
                if !links.is_empty() && KeyButton::new(phrase!("card-qr-code"), Key::I).show(ui) {
                    commands.set_state(Dialog::Invitation);
                }
                ui::one_line(ui, RichText::new(ui.tr(whereabouts(session, links))).color(MUTED));
            });
        });
        ui::footer(ui, "rooms", |ui| show_footer(ui, commands, session, rooms.get(selection.row)));
        let [list, own] = &mut halves(ui);
        if let Some(outage) = &session.outage {
            ui::problem(list, phrase!("card-rooms-reconnecting", cause = outage));
        } else if let Some(refusal) = refusal.within(5.0) {
            ui::problem(list, refusal);
        }
        show_list(list, commands, session, &mut selection.row);
        match session.room() {
            Some(room) => show_own_room(own, commands, session, room, (&mut memory, &mut line)),
            None if !links.is_empty() => invitation::show(own, links, &mut selection.address),
            None => ui::empty_list(own, "icons/players", phrase!("card-join-advice")),
        }
    });
}

fn whereabouts(session: &Session, links: &[String]) -> Phrase {
    match (session.place, links) {
        (Place::Host, []) => phrase!("card-hosting-offline"),
        (Place::Host, [link]) => phrase!("card-hosting-at", address = link),
        (Place::Host, [link, other, ..]) => {
            phrase!("card-hosting-at-two", address = link, other = other)
        }
        _ => phrase!("card-guest-at", player = &session.name, address = &session.url),
    }
}

fn obstacle(session: &Session, room: &Room) -> Option<Phrase> {
    if session.room().is_some_and(|own| own.id == room.id) {
        Some(phrase!("card-room-is-yours"))
    } else {
        (room.players >= 2).then_some(phrase!("card-room-is-full"))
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
    if button(phrase!("card-account"), Key::O).show(ui) {
        commands.set_state(Dialog::Account);
    }
    if button(phrase!("card-achievements"), Key::A).show(ui) {
        commands.set_state(Screen::Achievements);
    }
    if button(phrase!("card-new-room"), Key::N).show(ui) {
        commands.set_state(Dialog::NewRoom);
    }
    ui::from_the_right(ui, |ui| {
        if let Some(room) = room.filter(|room| room.playing) {
            if button(
                phrase!("card-watch"),
                if session.room().is_some() { Key::J } else { Key::Enter },
            )
            .primary(true)
            .show(ui)
            {
                commands.write_message(Request::Watch(room.id));
            }
            return;
        }
        let obstacle =
            room.map_or(Some(phrase!("card-no-room-selected")), |room| obstacle(session, room));
        if button(
            phrase!("card-join-selected"),
            if session.room().is_some() { Key::J } else { Key::Enter },
        )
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
        None => return ui::waiting(ui, phrase!("card-rooms-waiting")),
        Some(rooms) if rooms.is_empty() => {
            return ui::empty_list(ui, "icons/flag", phrase!("card-no-rooms"));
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
            let obstacle = obstacle(session, room).filter(|_| !room.playing);
            let label =
                if room.playing { tr!(ui, "card-watch") } else { tr!(ui, "card-join-room") };
            if ui
                .add_enabled(obstacle.is_none(), egui::Button::new(label))
                .on_disabled_hover_text(ui::sentence(ui.tr(obstacle.unwrap_or_default())))
                .clicked()
            {
                commands.write_message(entering(room));
            }
            if room.spectators > 0 {
                ui::figure(ui, "icons/eye", room.spectators, phrase!("card-spectators"));
            }
            ui::figure(
                ui,
                "icons/players",
                format!("{}/2", room.players),
                phrase!("card-seats-taken"),
            );
            let setup = describe_setup(
                &room.setup,
                session.catalog.as_ref().map_or(&[], |catalog| &catalog.presets),
            );
            ui::two_lines(
                ui,
                &room.name,
                ui.tr(Phrase::join(" · ", setup.chain([occupants(room)]))),
            );
        });
    });
    if let Some(room) = rooms.get(*selected).filter(|_| opened) {
        commands.write_message(entering(room));
    }
}

fn entering(room: &Room) -> Request {
    if room.playing { Request::Watch(room.id) } else { Request::Join(room.id) }
}

fn occupants(room: &Room) -> Phrase {
    match &room.seats[..] {
        [] => phrase!("card-room-empty"),
        [one] if one.away => phrase!("card-seat-away", player = &one.name),
        [one] => phrase!("card-seat-waiting", player = &one.name),
        [one, other] if room.playing => {
            phrase!("card-room-playing", player = &one.name, rival = &other.name)
        }
        all => Phrase::list(all.iter().map(|seat| &seat.name)),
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
            if KeyButton::new(phrase!("card-leave"), Key::L).show(ui) {
                commands.write_message(Request::LeaveRoom);
            }
            if (!session.muted.is_empty() || rival.is_some_and(|rival| !rival.bot))
                && KeyButton::new(phrase!("card-mute"), Key::M).show(ui)
            {
                commands.set_state(Dialog::Mutes);
            }
            if own.is_some_and(|own| !own.ready)
                && KeyButton::new(phrase!("card-ready"), Key::R).primary(true).show(ui)
            {
                commands.write_message(Request::Join(room.id));
            }
            ui::from_the_left(ui, |ui| ui::one_line(ui, ui::strong(&room.name, 19.0)));
        });
    });
    for (emblem, seat) in EMBLEMS.into_iter().zip([own, rival]) {
        ui.horizontal(|ui| {
            ui::icon(ui, emblem, 26.0);
            let Some(seat) = seat else {
                return ui::waiting(ui, phrase!("card-waiting-for-rival"));
            };
            ui.label(match (seat.away, seat.ready) {
                (true, _) => tr!(ui, "card-seat-away", player = &seat.name),
                (false, true) => tr!(ui, "card-seat-ready", player = &seat.name),
                (false, false) => tr!(ui, "card-seat-not-ready", player = &seat.name),
            });
        });
    }
    if let Some(catalog) = session.catalog.as_ref().filter(|_| rival.is_none_or(|rival| rival.bot))
    {
        ui::caption(ui, phrase!("card-or-play-bot"));
        choose_bot(ui, memory, &catalog.strengths, &catalog.styles);
        if KeyButton::new(phrase!("card-play-bot"), Key::B).show(ui) {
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
    mut memory: ResMut<UserData<Memory>>,
    mut typed: Local<Option<String>>,
) -> bool {
    let (ctx, presets) =
        (gui.ctx(), session.catalog.as_ref().map_or(&[][..], |catalog| &catalog.presets));
    let usual = || {
        tr!(ctx, "card-usual-room-name", player = &session.name).chars().take(MAX_NAME).collect()
    };
    let field = egui::TextEdit::singleline(typed.get_or_insert_with(usual)).char_limit(MAX_NAME);
    let answer = ui::dialog(&ctx, phrase!("card-new-room"), 560.0, |ui| {
        let by_key = ui::only_field(ui, field);
        choose_setup(ui, &mut memory, presets);
        ui::yes_or_no(
            ui,
            KeyButton::new(phrase!("card-make-room"), Key::Enter),
            phrase!("card-cancel"),
        )
        .or(by_key)
    });
    let name = typed.take_if(|_| answer.is_some()).filter(|_| answer == Some(Choice::Yes));
    requests.write_batch(name.map(|name| Request::CreateRoom(name, memory.setup(presets))));
    answer.is_some()
}
