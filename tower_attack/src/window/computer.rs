//! The computer's seat in a siege. It writes the same requests as the player's widgets do.

use std::thread::JoinHandle;

use bevy::prelude::*;
use gridkit::{Simulation, Tick};
use gridkit_shell::flow::Request;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Command, Game};

pub fn plugin(app: &mut App) {
    let is_played =
        |game: Option<Res<Current<Game>>>| game.is_some_and(|game| game.takes_requests());
    app.init_resource::<Computer>()
        .add_observer(|_: On<MatchBegan>, mut computer: ResMut<Computer>| {
            *computer = Computer::default();
        })
        .add_systems(PreUpdate, take_turn.in_set(Turns).before(SourceSystems).run_if(is_played))
        .add_systems(FixedUpdate, react.before(SourceSystems).run_if(is_played))
        .configure_sets(
            FixedUpdate,
            SourceSystems.run_if(|computer: Res<Computer>| !computer.holds_time),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turns;

#[derive(Resource, Default)]
struct Computer {
    /// A search goes on beside the window, which keeps drawing.
    search: Option<JoinHandle<Vec<Command>>>,
    reacted_at: Option<Tick>,
    /// Its order is for this very tick, so no other passes before that is carried out.
    holds_time: bool,
}

fn take_turn(
    game: Res<Current<Game>>,
    mut computer: ResMut<Computer>,
    mut requests: MessageWriter<Request<Game>>,
) {
    computer.holds_time = false;
    if !game.awaits_opponent() {
        computer.search = None;
    } else if !game.opponent_searches() {
        requests.write_batch(game.opponents_turn().into_iter().map(Request));
    } else if let Some(search) = computer.search.take_if(|search| search.is_finished()) {
        requests.write_batch(search.join().unwrap_or_default().into_iter().map(Request));
    } else if computer.search.is_none() {
        let game = Game::clone(&game);
        computer.search = Some(std::thread::spawn(move || game.opponents_turn()));
    }
}

fn react(
    game: Res<Current<Game>>,
    mut computer: ResMut<Computer>,
    mut requests: MessageWriter<Request<Game>>,
) {
    if computer.reacted_at.replace(game.now()) != Some(game.now())
        && let Some(order) = game.opponents_reaction()
    {
        requests.write(Request(order));
        computer.holds_time = true;
    }
}
