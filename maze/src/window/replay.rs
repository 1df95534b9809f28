//! A replay, shown as a game that is watched.

use bevy::prelude::*;
use gridkit_bevy::replay::Viewer;
use maze_net::Client;
use maze_rules::{Game, News};

use super::log::Log;
use super::session::Session;

pub fn follow(
    mut commands: Commands,
    mut viewer: If<ResMut<Viewer<Game>>>,
    session: Option<ResMut<Session>>,
) {
    let Some(session) = session.map(ResMut::into_inner) else {
        return commands.insert_resource(Session::new(Client::offline(), "a replay"));
    };
    if session.client.room().is_some_and(|room| room.id.0 != viewer.cuts()) {
        session.log = Log::default();
    }
    session.client.show(maze_net::GameId(viewer.cuts()), viewer.recording(), viewer.game());
    for (news, _) in
        viewer.take_events().iter().filter_map(News::of).filter(|news| news.1.is_none())
    {
        session.log.news(news, &session.client);
        session.news.push(news);
    }
}
