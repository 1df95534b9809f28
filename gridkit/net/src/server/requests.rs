//! Carrying out what clients ask.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_renet::RenetServer;

use gridkit::text::plain_line;

use super::host::Host;
use super::outbox::NoticeQueue;
use super::room::Room;
use super::session::{Link, Session};
use super::state::ServerState;
use crate::protocol::{
    Answer, CHANNEL, Denial, GameId, MAX_CHAT_CHARS, Notice, Request, RequestId, decode,
};

/// How many of one client's requests are served in a frame. The rest wait their turn.
const REQUESTS_PER_FRAME: usize = 16;

#[derive(SystemParam)]
pub(super) struct RequestContext<'w, 's, G: Host> {
    commands: Commands<'w, 's>,
    server_state: ResMut<'w, ServerState<G>>,
    rooms: Query<'w, 's, (Entity, &'static mut Room<G>)>,
}

pub(super) fn serve_requests<G: Host>(
    mut sessions: Query<(&mut Session, &Link, &mut NoticeQueue<G>)>,
    mut server: ResMut<RenetServer>,
    mut context: RequestContext<G>,
) {
    for (mut session, &Link(link), mut queue) in &mut sessions {
        for _ in 0..REQUESTS_PER_FRAME {
            let Some(bytes) = server.receive_message(link, CHANNEL) else { break };
            let Some((id, request)) = decode::<(RequestId, Request<G>)>(&bytes) else {
                server.disconnect(link);
                break;
            };
            if id <= session.applied {
                continue;
            }
            session.applied = id;
            // A new room exists only from the next frame, and preparing a round is real work.
            let ends_turn = matches!(
                request,
                Request::Create { .. }
                    | Request::Configure(_)
                    | Request::Restart
                    | Request::EndRound
                    | Request::Pictures(..)
                    | Request::Query(_)
            );
            queue.push(Notice::Reply(id, context.serve(&mut session, request)));
            if ends_turn {
                break;
            }
        }
    }
}

impl<G: Host> RequestContext<'_, '_, G> {
    fn serve(
        &mut self,
        session: &mut Session,
        request: Request<G>,
    ) -> Result<Answer<G>, Denial<G>> {
        let id = session.id;
        match request {
            Request::Act(action) => return Ok(Answer::Acted(self.room(session)?.act(id, action)?)),
            Request::Catalog => return Ok(Answer::Catalog(G::catalog(&self.server_state.content))),
            Request::Query(query) => return self.query(session, query),
            Request::Pictures(picture_set, part) => {
                let part = G::pictures(&self.server_state.content)
                    .and_then(|pictures| pictures.part(picture_set, part));
                return part.map(Answer::Pictures).ok_or(Denial::NoSuchPictures);
            }
            Request::Games => return Ok(self.games()),
            Request::Create { plan, at_once } => return self.create(session, plan, at_once),
            Request::Join(game) => return self.enter(session, game, true),
            Request::Watch(game) => return self.enter(session, game, false),
            Request::Leave => {
                self.room(session)?;
                self.relocate(session, None);
            }
            Request::Say(text) => {
                let text = plain_line(&text).filter(|text| text.chars().count() <= MAX_CHAT_CHARS);
                let text = text.ok_or(Denial::ChatLength)?;
                self.room(session)?.say(id, text);
            }
            Request::Ready(ready) => self.room(session)?.set_ready(id, ready)?,
            Request::Sit => self.room(session)?.sit(id),
            Request::Stand => self.room(session)?.stand(id),
            Request::Configure(plan) => {
                self.room(session)?.require_owner(id)?;
                let terms = G::prepare(&self.server_state.content, plan).map_err(Denial::Game)?;
                self.room(session)?.configure(terms);
            }
            Request::AddBot(skill) => {
                let bot = self.server_state.next_player();
                self.room(session)?.add_bot(id, bot, skill)?;
            }
            Request::EndRound => self.room(session)?.end_round(id)?,
            Request::Restart => self.room(session)?.restart(id)?,
            Request::RemoveBot(bot) => self.room(session)?.remove_bot(id, bot)?,
        }
        Ok(Answer::Done)
    }

    fn room(&mut self, session: &Session) -> Result<Mut<'_, Room<G>>, Denial<G>> {
        let found = session.room.and_then(|room| self.rooms.get_mut(room).ok());
        found.map(|(_, room)| room).ok_or(Denial::NotInGame)
    }

    fn games(&self) -> Answer<G> {
        let open = self.rooms.iter().map(|(_, room)| room).filter(|room| !room.is_empty());
        let mut games: Vec<_> = open.map(Room::summary).collect();
        games.sort_by_key(|game| game.id);
        Answer::Games(games)
    }

    fn query(&self, session: &Session, query: G::Query) -> Result<Answer<G>, Denial<G>> {
        let room = session
            .room
            .and_then(|room| self.rooms.get(room).ok())
            .map(|(_, room)| (room.info(), room.round()));
        G::query(&self.server_state.content, room, query).map(Answer::Report).map_err(Denial::Game)
    }

    fn create(
        &mut self,
        session: &mut Session,
        plan: G::Plan,
        at_once: bool,
    ) -> Result<Answer<G>, Denial<G>> {
        let terms = G::prepare(&self.server_state.content, plan).map_err(Denial::Game)?;
        let game = self.server_state.next_game();
        tracing::info!("{} made game {game}", session.name);
        let mut room = Room::new(
            game,
            session.id,
            terms,
            self.server_state.rng.seed(),
            self.server_state.archive.clone(),
        );
        room.enter(session.id, &session.name, true)?;
        if at_once && room.has_enough_players() {
            room.start_round(true);
        }
        let room = self.commands.spawn(room).id();
        self.relocate(session, Some(room));
        Ok(Answer::Entered(game))
    }

    fn enter(
        &mut self,
        session: &mut Session,
        game: GameId,
        to_play: bool,
    ) -> Result<Answer<G>, Denial<G>> {
        let found =
            self.rooms.iter_mut().find(|(_, room)| room.info().id == game && !room.is_empty());
        let (entity, mut room) = found.ok_or(Denial::NoSuchGame(game))?;
        room.enter(session.id, &session.name, to_play)?;
        self.relocate(session, Some(entity));
        Ok(Answer::Entered(game))
    }

    /// Takes a client out of the room that it was in.
    fn relocate(&mut self, session: &mut Session, to: Option<Entity>) {
        if let Ok(mut old) = self.room(session) {
            old.leave(session.id);
        }
        session.room = to;
    }
}
