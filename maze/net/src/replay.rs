//! A replay as a game that a client watches.

use std::collections::BTreeMap;

use gridkit::replay::Recording;
use gridkit_net::{Client, GameId, Member, RoomInfo};
use maze_rules::{Game, Label, Name, Outcome, PlayerId, Setup};

use crate::plan::{MazeSummary, Plan};
use crate::protocol::{Listing, MazeRace, Terms};

/// Makes a moment of a recording the game that an [offline](Client::offline) client watches.
pub fn show_replay(
    client: &mut Client<MazeRace>,
    id: GameId,
    recording: &Recording<Game>,
    game: &Game,
) {
    let (nobody, title, plan) = (
        PlayerId(u32::MAX),
        Label::from_stored(recording.title()),
        Plan::for_maze(recording.title()),
    );
    let view = game.view(nobody);
    let names: BTreeMap<_, _> =
        recording.start().names().iter().map(|(&id, name)| (id, Name::from_stored(name))).collect();
    let member = |(&id, name): (&PlayerId, &Name)| Member {
        id,
        name: name.clone(),
        seat: game.player(id).map(|player| player.seat),
        bot: None,
        ready: false,
        queued: false,
        away: false,
        wins: (game.progress().outcome == Some(Outcome::Won(id))).into(),
        points: 0,
    };
    let listing = Listing {
        maze: String::new(),
        choice: plan.maze.clone(),
        title: title.clone(),
        rules: view.setup.rules.name.clone(),
    };
    let room = RoomInfo {
        id,
        owner: nobody,
        members: names.iter().map(member).filter(|member| member.seat.is_some()).collect(),
        round: 1,
        playing: Some(listing),
        plan,
        terms: Terms {
            maze: MazeSummary { title, ..MazeSummary::default() },
            setup: Setup::clone(&view.setup),
        },
        cup: None,
    };
    client.show(room, view, names);
}
