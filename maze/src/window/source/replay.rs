//! A replay, shown as a game that is watched.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use gridkit_shell::{ReplayPlugin, Viewer, flow};
use maze_net::{Client, GameId, show_replay};
use maze_rules::{Game, News};

use super::messages::GameEvent;
use super::session::Session;

pub fn plugin(app: &mut App) {
    app.add_plugins(ReplayPlugin::<Game>::default())
        .add_observer(begin)
        .add_systems(RunFixedMainLoop, follow.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
}

/// After a jump in time, what follows is shown as another game.
fn begin(
    _: On<MatchBegan>,
    mut commands: Commands,
    (viewer, game): (Res<Viewer<Game>>, Res<Current<Game>>),
    mut jumps: Local<u32>,
) {
    *jumps += 1;
    let mut client = Client::offline();
    show_replay(&mut client, GameId(*jumps), viewer.recording(), &game);
    commands.insert_resource(Session::new(client, "a replay"));
    commands.write_message(GameEvent::Entered);
}

fn follow(
    (viewer, game): (If<Res<Viewer<Game>>>, If<Res<Current<Game>>>),
    mut session: If<ResMut<Session>>,
    (mut happened, mut events): (MessageReader<flow::GameEvent<Game>>, MessageWriter<GameEvent>),
) {
    let Some(id) = session.client.room().map(|room| room.id) else { return };
    show_replay(&mut session.client, id, viewer.recording(), &game);
    let public =
        happened.read().filter_map(|event| News::of(&event.0)).filter(|news| news.1.is_none());
    events.write_batch(public.map(|news| GameEvent::News(news.0)));
}
