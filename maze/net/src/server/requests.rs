//! Carrying out what clients ask.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_renet::RenetServer;
use gridkit::Tick;
use gridkit::text::plain_line;

use super::ServerState;
use super::outbox::NoticeQueue;
use super::room::Room;
use super::session::{Link, Session};
use crate::protocol::{
    Answer, CHANNEL, Denial, GameId, MAX_CHAT_CHARS, MazeChoice, Notice, Plan, Request, RequestId,
    decode,
};

/// How many of one client's requests are served in a frame. The rest wait their turn.
const REQUESTS_PER_FRAME: usize = 16;

#[derive(SystemParam)]
pub(super) struct RequestContext<'w, 's> {
    commands: Commands<'w, 's>,
    server_state: ResMut<'w, ServerState>,
    rooms: Query<'w, 's, (Entity, &'static mut Room)>,
}

pub(super) fn serve_requests(
    mut sessions: Query<(&mut Session, &Link, &mut NoticeQueue)>,
    mut server: ResMut<RenetServer>,
    mut context: RequestContext,
) {
    for (mut session, &Link(link), mut queue) in &mut sessions {
        for _ in 0..REQUESTS_PER_FRAME {
            let Some(bytes) = server.receive_message(link, CHANNEL) else { break };
            let Some((id, request)) = decode::<(RequestId, Request)>(&bytes) else {
                server.disconnect(link);
                break;
            };
            if id <= session.applied {
                continue;
            }
            session.applied = id;
            // A new room exists only from the next frame, and making a maze is real work.
            let ends_turn = matches!(
                request,
                Request::Create { .. }
                    | Request::Configure(_)
                    | Request::Restart
                    | Request::EndRound
                    | Request::Pictures(..)
                    | Request::Preview(MazeChoice::Generated { .. })
            );
            queue.push(Notice::Reply(id, context.serve(&mut session, request)));
            if ends_turn {
                break;
            }
        }
    }
}

impl RequestContext<'_, '_> {
    fn serve(&mut self, session: &mut Session, request: Request) -> Result<Answer, Denial> {
        let id = session.id;
        match request {
            Request::Act(action) => return Ok(Answer::Acted(self.room(session)?.act(id, action)?)),
            Request::Catalog => return Ok(Answer::Catalog(self.server_state.offer.catalog())),
            Request::Preview(choice) => return self.preview(session, choice),
            Request::Pictures(picture_set, part) => {
                return self.server_state.offer.pictures(picture_set, part).map(Answer::Pictures);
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
                let terms = self.server_state.offer.terms(plan)?;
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

    fn room(&mut self, session: &Session) -> Result<Mut<'_, Room>, Denial> {
        let found = session.room.and_then(|room| self.rooms.get_mut(room).ok());
        found.map(|(_, room)| room).ok_or(Denial::NotInGame)
    }

    fn games(&self) -> Answer {
        let open = self.rooms.iter().map(|(_, room)| room).filter(|room| !room.is_empty());
        let mut games: Vec<_> = open.map(Room::summary).collect();
        games.sort_by_key(|game| game.id);
        Answer::Games(games)
    }

    fn preview(&mut self, session: &Session, choice: MazeChoice) -> Result<Answer, Denial> {
        if self.room(session).is_ok_and(|room| room.hides_mazes()) {
            return Err(Denial::Fog);
        }
        let maze = self.server_state.offer.maze(&choice)?;
        Ok(Answer::Preview(choice, (&*maze).into()))
    }

    fn create(
        &mut self,
        session: &mut Session,
        plan: Plan,
        at_once: bool,
    ) -> Result<Answer, Denial> {
        let terms = self.server_state.offer.terms(plan)?;
        let game = self.server_state.next_game();
        tracing::info!("{} made game {game} in {}", session.name, terms.maze.name);
        let mut room = Room::new(game, session.id, terms, self.server_state.rng.seed());
        room.enter(session.id, &session.name, true)?;
        if at_once {
            room.start_round(Tick(0));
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
    ) -> Result<Answer, Denial> {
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
