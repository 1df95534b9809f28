//! A game's lobby: the maps on the left, the chosen one in the middle, and the seats and chat on the right.

use bevy::prelude::*;
use gridkit::BotSkill;
use gridkit_lobby::ReadyButton;
use gridkit_shell::egui::TextureHandle;
use gridkit_shell::prelude::*;
use tower_attack_net::{MapInfo, Request, RoomInfo};
use tower_attack_rules::versus::{Seat, Strength};

use super::chat::Chat;
use super::session::{Session, SessionRequest};
use crate::progress::Progress;
use crate::window::board::{Scenery, side_by_side};
use crate::window::describe;
use crate::window::screen::Screen;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Room, show_room);
}

fn show_room(
    (mut gui, mut commands): (Gui, Commands),
    session: If<Res<Session>>,
    (mut chat, mut progress): (Chat, ResMut<UserData<Progress>>),
    mut preview: Local<Option<(String, TextureHandle)>>,
) {
    let (Some(room), mut screen, mut requests) = (session.client.room(), gui.screen(), Vec::new())
    else {
        return;
    };
    let maps = &session.catalog.maps;
    let current = maps.iter().position(|map| Some(&map.name) == session.plan()).unwrap_or(0);
    ui::fixed(egui::Panel::left("maps"), ui::panel(), 230.0)
        .show(&mut screen, |ui| requests.extend(show_maps(ui, &session, current)));
    ui::fixed(egui::Panel::right("seats"), ui::panel(), 320.0).show(&mut screen, |ui| {
        show_seats(ui, &session, room);
        requests.extend(bot_buttons(ui, &session, room, &mut progress));
        requests.extend(if session.is_private() {
            None
        } else {
            gridkit_lobby::seat_button(ui, &session, ui.available_width())
        });
        ui.horizontal(|ui| {
            requests.extend(ready_button(
                ui,
                &session,
                phrase!("lobby-start"),
                Key::Enter,
                ui.available_width() - 114.0,
            ));
            if KeyButton::new(phrase!("lobby-leave"), Key::Escape).min_size(106.0, 40.0).show(ui) {
                commands.write_message(SessionRequest::LeaveGame);
            }
        });
        if session.member().is_some_and(|member| member.queued) {
            ui.label(ui::small(tr!(ui, "lobby-queued")));
        }
        if !session.is_private() {
            chat.show(ui);
        }
    });
    egui::CentralPanel::default().frame(ui::panel().fill(INK).shadow(egui::Shadow::NONE)).show(
        &mut screen,
        |ui| {
            maps.get(current).into_iter().for_each(|map| show_map(ui, map, room, &mut preview));
        },
    );
    for request in requests {
        _ = commands.write_message(SessionRequest::Send(request));
    }
}

fn show_maps(ui: &mut egui::Ui, session: &Session, current: usize) -> Option<Request> {
    let (maps, locked, mut wanted) =
        (&session.catalog.maps, gridkit_lobby::not_owner(&session.client), current);
    ui.horizontal(|ui| {
        ui::caption(ui, phrase!("tower-maps"));
        if locked.is_none() {
            ui::keycap(ui, "↑");
            ui::keycap(ui, "↓");
        }
    });
    ui.add_enabled_ui(locked.is_none(), |ui| {
        ui::select(ui, &mut wanted, maps.len());
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (index, map) in maps.iter().enumerate() {
                let row = ui::list_row(ui, 40.0, index == current, |ui| {
                    _ = ui::one_line(ui, ui::strong(ui.tr_content(&map.title), 16.0));
                });
                wanted = if row.clicked() { index } else { wanted };
                if let Some(reason) = &locked {
                    _ = row.clone().on_disabled_hover_text(ui.tr(reason));
                }
            }
        });
    });
    maps.get(wanted)
        .filter(|_| wanted != current && locked.is_none())
        .map(|map| Request::Configure(map.name.clone()))
}

fn show_map(
    ui: &mut egui::Ui,
    map: &MapInfo,
    room: &RoomInfo,
    preview: &mut Option<(String, TextureHandle)>,
) {
    let terms = room.terms.1;
    ui::one_line(ui, RichText::new(ui.tr_content(&map.title)).heading());
    ui.colored_label(MUTED, ui.tr_content(&map.about));
    ui::wrapped(
        ui,
        tr!(ui, "tower-versus-rules", seconds = terms.planning_seconds, rounds = terms.rounds),
    );
    let tiles = side_by_side(&map.tiles, &map.terrains);
    // Another server may have another map of this name.
    let name = format!("{:?}", (&map.look, &map.tiles));
    describe::preview(ui, preview, &name, || {
        Scenery { tiles: &tiles, terrains: &map.terrains, look: &map.look }.still_layers()
    });
}

fn show_seats(ui: &mut egui::Ui, session: &Session, room: &RoomInfo) {
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.horizontal(|ui| {
        ui::caption(ui, phrase!("lobby-players"));
        gridkit_lobby::spectators(ui, room);
    });
    if let Some(address) = &session.lan_address {
        ui.label(ui::small(tr!(ui, "lobby-friends-join", address = address)));
    }
    for member in Seat::ALL.map(|seat| room.seated(seat)) {
        ui::list_row(
            ui,
            50.0,
            member.is_some_and(|member| Some(member.id) == session.client.id()),
            |ui| {
                let Some(member) = member else {
                    ui.colored_label(MUTED, tr!(ui, "lobby-seat-free"));
                    return;
                };
                ui::icon(ui, "art/gate", 38.0);
                ui::from_the_right(ui, |ui| {
                    if member.ready || member.bot.is_some() {
                        ui::icon(ui, "icons/check", 22.0);
                    }
                    if room.round > 0 {
                        ui::figure(ui, "icons/trophy", member.wins, phrase!("lobby-rounds-won"));
                    }
                    ui::two_lines(
                        ui,
                        ui.tr(&member.name),
                        ui.tr(gridkit_lobby::standing(room, member)),
                    );
                });
            },
        );
    }
}

/// Adds a bot or takes it out, and sets its strength.
fn bot_buttons(
    ui: &mut egui::Ui,
    session: &Session,
    room: &RoomInfo,
    progress: &mut UserData<Progress>,
) -> Vec<Request> {
    let bot = room.members.iter().rev().find_map(|member| Some((member.id, member.bot?)));
    let is_changing =
        session.awaits(|request| matches!(request, Request::AddBot(_) | Request::RemoveBot(_)));
    let (locked, width, mut requests) =
        (gridkit_lobby::not_owner(&session.client), ui.available_width(), Vec::new());
    let strength = bot.map_or(progress.strength, |bot| bot.1);
    let label = phrase!("tower-bot-strength", name = strength.bot_name());
    if KeyButton::new(label, Key::D).min_size(width, 32.0).unless(locked.as_ref()).show(ui)
        && !is_changing
    {
        let next = Strength::ALL[(strength as usize + 1) % Strength::ALL.len()];
        progress.update(|progress| progress.strength = next);
        requests.extend(
            bot.into_iter().flat_map(|bot| [Request::RemoveBot(bot.0), Request::AddBot(next)]),
        );
    }
    let (label, request) = match bot.filter(|_| room.is_full()) {
        Some((id, _)) => (phrase!("lobby-remove-bot"), Request::RemoveBot(id)),
        None => (phrase!("tower-add-bot"), Request::AddBot(strength)),
    };
    let no_seat =
        (room.is_full() && bot.is_none()).then(|| Phrase::from(&tower_attack_net::Denial::Full));
    if !session.is_private()
        && KeyButton::new(label, Key::B).min_size(width, 32.0).unless(locked.or(no_seat)).show(ui)
        && !is_changing
    {
        requests.push(request);
    }
    requests
}

/// Votes for the next match. It reads `alone` if nobody else has a say.
pub fn ready_button(
    ui: &mut egui::Ui,
    session: &Session,
    alone: Phrase,
    key: Key,
    width: f32,
) -> Option<Request> {
    let obstacle = (!session.client.room()?.is_full()).then(|| phrase!("tower-needs-rival"));
    ReadyButton {
        alone,
        key,
        primary: true,
        size: egui::vec2(width, 40.0),
        players_here: 1,
        obstacle,
    }
    .show(ui, session)
}
