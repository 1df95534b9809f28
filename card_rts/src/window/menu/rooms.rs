//! The server's rooms, and the one in which the player waits.

use bevy::prelude::*;
use card_rts_api::{MAX_NAME, Room};
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::ui::{self, Choice, EguiPrimaryContextPass, Gui, KeyButton};

use super::account::AccountDialog;
use super::invitation;
use crate::window::chat;
use crate::window::dialogs::{Asked, Desk};
use crate::window::look::EMBLEMS;
use crate::window::session::{Place, Session};
use crate::window::{Interface, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Drafts>()
        .add_systems(OnExit(Screen::Rooms), |mut drafts: ResMut<Drafts>| {
            *drafts = Drafts::default();
        })
        .add_systems(
            EguiPrimaryContextPass,
            show_rooms.run_if(in_state(Screen::Rooms)).in_set(Interface::Screen),
        );
}

#[derive(Resource, Default)]
struct Drafts {
    selected: usize,
    /// The room that was last selected for the player.
    suggested: Option<i64>,
    /// The name of a new room, while it is asked for.
    room: Option<String>,
    /// Whether the invitation is shown in a dialog, and which address it has.
    is_inviting: bool,
    address: usize,
}

fn show_rooms(mut gui: Gui, mut desk: Desk, session: If<Res<Session>>, mut drafts: ResMut<Drafts>) {
    let (session, drafts) = (&**session, &mut *drafts);
    // The player's own room, or else the first with someone waiting.
    let rooms = session.rooms.as_deref().unwrap_or_default();
    if let Some(room) = session.room().or_else(|| rooms.iter().find(|room| room.players == 1))
        && drafts.suggested.replace(room.id) != Some(room.id)
    {
        drafts.selected = rooms.iter().position(|other| other.id == room.id).unwrap_or(0);
    }
    ask_for_a_name(&gui.ctx(), session, &mut drafts.room);
    let links = invitation::links(session);
    drafts.is_inviting = drafts.is_inviting
        && ui::dialog(&gui.ctx(), "Invite a friend", 380.0, |ui| {
            invitation::show(ui, &links, &mut drafts.address);
            !(KeyButton::new("Close", Key::Escape).primary(true).show(ui)
                || ui::pressed(ui, Key::I))
        });
    ui::page(&mut gui.screen(), 960.0, |ui| {
        ui.horizontal(|ui| {
            ui.heading("Rooms");
            super::from_the_right(ui, |ui| {
                drafts.is_inviting |=
                    !links.is_empty() && KeyButton::new("QR code", Key::I).show(ui);
                drop(
                    ui.add(
                        egui::Label::new(
                            egui::RichText::new(whereabouts(session, &links)).color(ui::MUTED),
                        )
                        .truncate(),
                    ),
                );
            });
        });
        ui::footer(ui, "rooms", |ui| show_footer(ui, &mut desk, session, drafts));
        let [list, own] = &mut super::halves(ui);
        show_list(list, session, &mut drafts.selected);
        match session.room() {
            Some(room) => show_own_room(own, &mut desk, session, room),
            None if !links.is_empty() => invitation::show(own, &links, &mut drafts.address),
            None => ui::empty_list(
                own,
                "icons/players",
                "Join a room.\nThe match starts when a second player does.",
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

fn join(session: &Session, room: &Room) {
    let id = room.id;
    session.tell(move |client| client.join(id));
}

fn show_footer(ui: &mut egui::Ui, desk: &mut Desk, session: &Session, drafts: &mut Drafts) {
    let button = |label, key| KeyButton::new(label, key).min_size(0.0, 40.0);
    let leave_seat = || {
        if let Some(id) = session.room().map(|room| room.id) {
            session.tell(move |client| client.leave(id));
        }
    };
    if super::back_button(ui) {
        match (session.room(), session.place) {
            (Some(_), _) if session.outage.is_none() => leave_seat(),
            (_, Place::Host) => *desk.asked = Asked::StopHosting,
            _ => desk.next.set(Screen::Servers),
        }
    }
    if button("Account", Key::O).show(ui) {
        session.fetch_account();
        desk.commands.init_resource::<AccountDialog>();
    }
    if button("Achievements", Key::A).show(ui) {
        desk.next.set(Screen::Achievements);
    }
    if button("New room", Key::N).show(ui) {
        drafts.room = Some(format!("{}'s room", session.name).chars().take(MAX_NAME).collect());
    }
    super::from_the_right(ui, |ui| {
        let room = session.rooms.as_ref().and_then(|rooms| rooms.get(drafts.selected));
        let obstacle = room.map_or(Some("There is no room"), |room| obstacle(session, room));
        if button("Join selected", if session.room().is_some() { Key::J } else { Key::Enter })
            .primary(true)
            .unless(obstacle)
            .show(ui)
            && let Some(room) = room
        {
            join(session, room);
        }
    });
}

fn show_list(ui: &mut egui::Ui, session: &Session, selected: &mut usize) {
    if let Some(outage) = &session.outage {
        super::problem(ui, &format!("reconnecting: {outage}"));
    } else if let Some((complaint, _)) =
        session.complaint.as_ref().filter(|complaint| complaint.1.elapsed().as_secs() < 5)
    {
        super::problem(ui, complaint);
    }
    let rooms = match &session.rooms {
        None => return super::waiting(ui, "Asking for the rooms…"),
        Some(rooms) if rooms.is_empty() => {
            return ui::empty_list(ui, "icons/flag", "There are no rooms. Make one.");
        }
        Some(rooms) => rooms,
    };
    let opened = ui::list(ui, selected, rooms.len(), 54.0, |ui, index| {
        let room = &rooms[index];
        ui.add_sized(
            [36.0, 30.0],
            egui::Label::new(
                egui::RichText::new(format!("#{}", room.id)).font(ui::bold(15.0)).color(ui::MUTED),
            ),
        );
        super::from_the_right(ui, |ui| {
            let obstacle = obstacle(session, room);
            if ui
                .add_enabled(obstacle.is_none(), egui::Button::new("Join"))
                .on_disabled_hover_text(ui::sentence(obstacle.unwrap_or_default()))
                .clicked()
            {
                join(session, room);
            }
            ui::figure(ui, "icons/players", format!("{}/2", room.players), "Seats taken");
            let names: Vec<&str> = room.seats.iter().map(|seat| seat.name.as_str()).collect();
            let detail = match &names[..] {
                [] => "Empty".to_owned(),
                [one] if room.seats[0].away => format!("{one} is away"),
                [one] => format!("{one} is waiting"),
                both => both.join(if room.playing { " against " } else { " and " }),
            };
            ui::two_lines(ui, room.name.as_str().into(), &detail);
        });
    });
    if let Some(room) = rooms.get(*selected).filter(|_| opened) {
        join(session, room);
    }
}

fn show_own_room(ui: &mut egui::Ui, desk: &mut Desk, session: &Session, room: &Room) {
    let id = room.id;
    let is_own = |seat: &&card_rts_api::RoomSeat| !seat.bot && seat.name == session.name;
    let (own, rival) =
        (room.seats.iter().find(is_own), room.seats.iter().find(|seat| !is_own(seat)));
    ui.horizontal(|ui| {
        super::from_the_right(ui, |ui| {
            if KeyButton::new("Leave", Key::L).show(ui) {
                session.tell(move |client| client.leave(id));
            }
            if own.is_some_and(|own| !own.ready)
                && KeyButton::new("Ready", Key::R).primary(true).show(ui)
            {
                join(session, room);
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(
                    egui::Label::new(egui::RichText::new(&room.name).font(ui::bold(19.0)))
                        .truncate(),
                )
            });
        });
    });
    for (emblem, seat) in EMBLEMS.into_iter().zip([own, rival]) {
        ui.horizontal(|ui| {
            ui.add(ui::picture(ui.ctx(), emblem, [26.0; 2]));
            match seat {
                Some(seat) => drop(ui.label(format!(
                    "{} is {}",
                    seat.name,
                    match (seat.away, seat.ready) {
                        (true, _) => "away",
                        (_, true) => "ready",
                        _ => "not ready yet",
                    }
                ))),
                None => super::waiting(ui, "Waiting for a rival…"),
            }
        });
    }
    if let Some(catalog) = session.catalog.as_ref().filter(|_| rival.is_none_or(|rival| rival.bot))
    {
        ui::caption(ui, "Or play a bot");
        super::choose_bot(ui, &mut desk.home, &catalog.strengths, &catalog.styles);
        if KeyButton::new("Play this bot", Key::B).show(ui) {
            let bot = super::chosen_bot(&desk.home, &catalog.strengths, &catalog.styles);
            session.tell(move |client| client.add_bot(id, &bot));
        }
    }
    ui.separator();
    chat::history(ui, session, ui.available_height() - 34.0);
    desk.draft.is_open |= ui::pressed(ui, Key::Enter);
    let hint = if desk.draft.is_open { "Enter sends, Esc closes" } else { "Press Enter to chat" };
    // A conversation goes on until Esc or an empty line, so that no next line is taken for shortcuts.
    desk.draft.is_open |= desk.draft.show(ui, session, hint);
}

fn ask_for_a_name(ctx: &egui::Context, session: &Session, draft: &mut Option<String>) {
    let Some(name) = draft else { return };
    let answer = ui::dialog(ctx, "New room", 380.0, |ui| {
        let answer = super::only_field(ui, egui::TextEdit::singleline(name).char_limit(MAX_NAME));
        super::yes_or_cancel(ui, "Make and join").or(answer)
    });
    if let Some(name) = draft.take_if(|_| answer.is_some()).filter(|_| answer == Some(Choice::Yes))
    {
        session.tell(move |client| client.join(client.create_room(&name)?.id));
    }
}
