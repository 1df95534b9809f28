//! What the window asks of the source, and what it is told.

use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit::{Dir, Phrase};
use maze_net::{Denial, MazeChoice, Plan, Preview, Request};
use maze_rules::{Action, Effect, News, PlayerId};

use super::session::Session;

#[derive(Message, Clone, Debug)]
pub enum PlayerRequest {
    /// Play on a private server. With `at_once`, the countdown starts without a lobby, and bots make up
    /// the team that the maze needs.
    PlayAlone {
        plan: Plan,
        at_once: bool,
    },
    /// Make a game on a new LAN server, or list the games of the one that is running.
    Host(Plan),
    StopHosting,
    Connect(String),
    Disconnect,
    LeaveGame,
    /// Seat one more player at this computer, or send the last one away.
    AddCompanion,
    RemoveCompanion,
    /// The player with this place among those at this computer turns, and steps or takes what is there.
    Walk(usize, Dir),
    Act(usize, Action),
    /// What the player asks of the server. If it is denied, they are told why.
    Send(Request),
    /// What the window needs from the server, unless that is on its way already.
    Fetch(Request),
}

#[derive(Message, Clone, Debug)]
pub enum GameEvent {
    /// The player is in another game, or a replay has jumped in time.
    Entered,
    News(News),
    Acted(Action, Effect),
    /// For the player with this place among those at this computer.
    ActionDenied(usize, Action, Denial),
    ChatDenied(Denial),
    Chat(PlayerId, String),
    /// Someone came or went.
    Presence(Phrase),
    Preview(MazeChoice, Preview),
    /// The server has other mazes than before.
    CatalogChanged,
}

/// Reads the session, and writes requests. A system that takes it is skipped without a session.
#[derive(SystemParam)]
pub struct SessionHandle<'w> {
    session: If<Res<'w, Session>>,
    requests: MessageWriter<'w, PlayerRequest>,
}

impl SessionHandle<'_> {
    pub fn request(&mut self, request: PlayerRequest) {
        self.requests.write(request);
    }

    pub fn send(&mut self, request: Request) {
        self.request(PlayerRequest::Send(request));
    }

    pub fn fetch(&mut self, request: Request) {
        self.request(PlayerRequest::Fetch(request));
    }
}

impl Deref for SessionHandle<'_> {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}
