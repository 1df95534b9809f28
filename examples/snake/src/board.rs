//! What is seen and heard. It only reads the game and its events, so it shows replays too.

use bevy::prelude::*;
use gridkit_shell::flow::GameEvent;
use gridkit_shell::prelude::*;

use crate::rules::{Event, Game};
use crate::screens::Screen;

pub fn plugin(app: &mut App) {
    let systems = (move_pieces, show_events).run_if(resource_exists::<Current<Game>>);
    app.add_observer(spawn_board).add_systems(Update, systems);
}

/// The apple is piece 0, the head is piece 1, and the body follows.
#[derive(Component)]
pub struct Piece(usize);

fn spawn_board(
    _: On<MatchBegan>,
    mut commands: Commands,
    game: Res<Current<Game>>,
    old: Query<Entity, With<Board>>,
) {
    old.iter().for_each(|board| commands.entity(board).despawn());
    let layers =
        |&tile: &char| vec![if tile == '#' { "art/hedge" } else { "art/grass" }.to_owned()];
    commands.spawn((Board::new(game.level.map.map(layers)), DespawnOnExit(Screen::Play)));
}

fn move_pieces(
    game: Res<Current<Game>>,
    mut spawner: BoardSpawner,
    mut pieces: Query<(&Piece, &mut Glide)>,
) {
    let tiles: Vec<_> =
        [game.apple.unwrap_or_default()].into_iter().chain(game.snake.clone()).collect();
    let seconds = game.level.ticks_a_step as f32 / 20.0;
    for (&Piece(number), mut glide) in &mut pieces {
        glide.go(tiles[number], if number == 0 { 0.0 } else { seconds });
    }
    for (number, &tile) in tiles.iter().enumerate().skip(pieces.count()) {
        let sprite = spawner.sprite(["art/apple", "art/head", "art/body"][number.min(2)], 1.1);
        spawner.spawn((Piece(number), sprite, Glide::at(tile)));
    }
}

fn show_events(
    mut events: MessageReader<GameEvent<Game>>,
    mut spawner: BoardSpawner,
    mut sounds: MessageWriter<Sound>,
) {
    for GameEvent(event) in events.read() {
        sounds.write(Sound(match *event {
            Event::Ate(tile) => {
                spawner.burst("art/apple", centre_of(tile), Color32::WHITE, 6);
                "coin"
            }
            Event::Ended { has_won: true } => "win",
            Event::Ended { has_won: false } => "lose",
        }));
    }
}
