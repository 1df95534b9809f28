//! Taking in what the server says.

use std::sync::Arc;
use std::time::Instant;

use bevy::prelude::*;
use card_rts_api::{self as api, Catalog, ClientError, DisplayInfo, Room};
use gridkit::replay::Recording;
use gridkit::text::Source;
use gridkit_shell::prelude::*;

use super::link::Incoming;
use super::messages::{GameEvent, Place};
use super::session::Session;
use crate::window::memory::Memory;

pub fn plugin(app: &mut App) {
    let clear_pictures = |mut art: ResMut<Art>| art.clear_overlay();
    let systems = (clear_pictures.run_if(resource_removed::<Session>), read_incoming);
    app.add_systems(PreUpdate, systems.chain().in_set(SourceSystems));
}

fn read_incoming(
    If(mut session): If<ResMut<Session>>,
    (mut memory, mut alerts, mut art): (ResMut<UserData<Memory>>, ResMut<Alerts>, ResMut<Art>),
    mut events: MessageWriter<GameEvent>,
    replays: Res<gridkit_shell::Replays>,
) {
    let is_own = session.place != Place::Guest;
    for incoming in session.link.incoming() {
        match incoming {
            Incoming::Disconnected(error @ ClientError::Refused(401, _)) => {
                alerts.push(phrase!("card-logged-out"), error);
                events.write(GameEvent::LoggedOut);
            }
            Incoming::LoggedOut => {
                // Someone with a password is remembered by name.
                let has_password = session.account.as_ref().is_some_and(|own| own.has_password);
                let name = has_password
                    .then(|| (session.url.clone(), (session.name.clone(), String::new())));
                memory.update(|memory| {
                    memory.logins.remove(&session.url);
                    memory.logins.extend(name);
                });
                events.write(GameEvent::LoggedOut);
                return;
            }
            Incoming::Pictures(pictures) if !is_own => art.overlay(pictures, crate::GAME),
            Incoming::Update(api::Update::Notice(notice)) => {
                alerts.push(phrase!("card-match-cut-off"), notice.message);
                memory.update(|memory| memory.unfinished &= !is_own);
                events.write_batch(session.battle.take().map(|_| GameEvent::CutOff));
            }
            Incoming::Replay(id, text) => {
                let recording = gridkit::save::parse::<Recording<card_rts_rules::Match>>(
                    &Source::new("replay", &text),
                );
                if let Some(recording) = alerts.check(phrase!("card-replay-unreadable"), recording)
                {
                    replays.record(recording);
                    events.write(GameEvent::ReplayFetched(id));
                }
            }
            Incoming::Update(api::Update::Watched(game))
                if session.watching.is_some() && session.watching == game.room =>
            {
                events.write(GameEvent::Watching);
                events.write_batch(session.take_match(*game));
            }
            // A new stream begins with the player's own last match.
            Incoming::Update(api::Update::Match(game))
                if session.watching.is_some() && game.result.is_some() => {}
            Incoming::Update(api::Update::Match(game)) => {
                if session.watching.take().is_some() {
                    session.chat.clear();
                }
                memory.update(|memory| {
                    memory.taught |=
                        game.lesson.as_ref().is_some_and(|lesson| lesson.card.is_none());
                    memory.unfinished =
                        if is_own { game.result.is_none() } else { memory.unfinished };
                });
                events.write_batch(
                    game.result.is_none().then_some(GameEvent::Unfinished(game.status)),
                );
                events.write_batch(session.take_match(*game));
            }
            incoming => _ = events.write_batch(session.take_in(incoming)),
        }
    }
}

impl Session {
    fn take_in(&mut self, incoming: Incoming) -> Vec<GameEvent> {
        match incoming {
            Incoming::Connected => {
                self.outage = None;
                self.link.ask(|client| Ok(client.mutes().map_or(Incoming::Done, Incoming::Mutes)));
                // A server that has restarted has forgotten its spectators.
                if let Some(room) = self.watching {
                    self.link.tell(move |client| client.watch(room));
                }
            }
            Incoming::Mutes(names) => {
                self.chat.retain(|line| !names.contains(&line.0.user));
                self.muted = names;
            }
            Incoming::History(offset, page) => {
                let matches = self.history.get_or_insert_default();
                matches.truncate(offset);
                matches.extend(page);
            }
            Incoming::Update(api::Update::Cup(cup)) => self.cup = cup.map(|cup| *cup),
            Incoming::Disconnected(error) => {
                self.outage = Some(error.into());
                if let Some(battle) = &mut self.battle {
                    battle.is_cut_off = true;
                }
            }
            Incoming::Catalog(catalog) => {
                if let Some(running) =
                    self.match_catalog.as_mut().filter(|_| self.place == Place::Alone)
                {
                    restyle(Arc::make_mut(running), &catalog);
                }
                self.catalog = Some(Arc::new(catalog));
                if let Some(battle) = &mut self.battle {
                    battle.catalog =
                        self.match_catalog.clone().unwrap_or(Arc::clone(&battle.catalog));
                }
            }
            Incoming::MatchCatalog(mut catalog) => {
                // It comes again with each stream, and must not undo the newer looks.
                if let Some(newest) = self.catalog.as_ref().filter(|_| self.place == Place::Alone) {
                    restyle(&mut catalog, newest);
                }
                self.match_catalog = Some(Arc::new(catalog));
            }
            Incoming::Leaderboard(offset, page) => {
                let players = self.leaderboard.get_or_insert_default();
                players.truncate(offset);
                players.extend(page);
            }
            Incoming::Account(account) => self.account = Some(account),
            Incoming::Messages(messages) => {
                for message in messages {
                    self.hear(message, None);
                }
            }
            Incoming::Update(api::Update::Chat(message)) => {
                let heard = (message.user != self.name).then_some(GameEvent::ChatHeard);
                self.hear(message, Some(Instant::now()));
                return Vec::from_iter(heard);
            }
            Incoming::Update(api::Update::Rooms(rooms)) => self.take_rooms(rooms),
            Incoming::Update(api::Update::RoomChanges(changes)) => {
                let mut rooms = self.rooms.clone().unwrap_or_default();
                changes.apply_to(&mut rooms);
                self.take_rooms(rooms);
            }
            Incoming::Notifications(notifications) => {
                let Some(battle) = &mut self.battle else { return Vec::new() };
                battle.notifications.extend(notifications.clone());
                return notifications.into_iter().map(GameEvent::Notified).collect();
            }
            Incoming::Played(card, answer) => {
                if let Some(battle) = &mut self.battle {
                    battle.pending.retain(|pending| *pending != card);
                }
                return Vec::from_iter(answer.err().map(|error| GameEvent::Refused(error.into())));
            }
            Incoming::Event(event) => return vec![event],
            Incoming::Update(_)
            | Incoming::Replay(..)
            | Incoming::Pictures(_)
            | Incoming::LoggedOut
            | Incoming::Done => {}
        }
        Vec::new()
    }

    fn take_rooms(&mut self, rooms: Vec<Room>) {
        let before = self.chat_room();
        self.rooms = Some(rooms);
        let now = self.chat_room();
        self.chat.retain(|line| Some(line.0.room) == now);
        if let Some(room) = now.filter(|_| now != before) {
            self.link.ask(move |client| client.messages(room).map(Incoming::Messages));
        }
    }

    fn hear(&mut self, message: api::Message, when: Option<Instant>) {
        match self.chat.binary_search_by_key(&message.id, |line| line.0.id) {
            // A line that is said as one joins comes twice: as history and as news, in either order.
            Ok(place) => self.chat[place].1 = self.chat[place].1.or(when),
            Err(place) => self.chat.insert(place, (message, when)),
        }
    }
}

/// Gives a running match's catalogue the names, words and pictures of a newer one.
fn restyle(running: &mut Catalog, newer: &Catalog) {
    fn copy_infos<'a>(
        old: impl Iterator<Item = &'a mut DisplayInfo>,
        new: impl Iterator<Item = &'a DisplayInfo> + Clone,
    ) {
        for info in old {
            if let Some(newer) = new.clone().find(|newer| newer.id == info.id) {
                info.clone_from(newer);
            }
        }
    }
    let goods = [
        (&mut running.resources, &newer.resources),
        (&mut running.buildings, &newer.buildings),
        (&mut running.upgrades, &newer.upgrades),
    ];
    for (old, new) in goods {
        copy_infos(old.iter_mut().map(|good| &mut good.info), new.iter().map(|good| &good.info));
    }
    copy_infos(
        running.cards.iter_mut().map(|card| &mut card.info),
        newer.cards.iter().map(|card| &card.info),
    );
    copy_infos(running.groups.iter_mut(), newer.groups.iter());
    copy_infos(running.notifications.iter_mut(), newer.notifications.iter());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_comes_as_history_and_as_news_is_shown_once_as_news() {
        let line = api::Message { id: 1, room: 1, user: "Bo".into(), text: "Hello".into() };
        let history = || Incoming::Messages(vec![line.clone()]);
        let news = || Incoming::Update(api::Update::Chat(line.clone()));
        for order in [[history(), news()], [news(), history()]] {
            let mut session = Session::for_replay();
            for incoming in order {
                session.take_in(incoming);
            }
            assert!(matches!(&session.chat[..], [(heard, Some(_))] if *heard == line));
        }
    }
}
