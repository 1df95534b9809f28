//! The ghost of the player's best run.

use bevy::prelude::*;
use gridkit::Dir;
use gridkit_shell::prelude::*;
use maze_rules::seconds;

use crate::window::records::Attempt;
use crate::window::source::Session;
use crate::window::style;

#[derive(Component)]
pub struct Ghost;

pub(super) fn sync_ghost(
    (session, attempt): (Res<Session>, Res<Attempt>),
    mut spawner: BoardSpawner,
    mut ghosts: Query<(Entity, &mut Glide, &mut Sprite), With<Ghost>>,
) {
    let view =
        session.view().filter(|view| view.progress.outcome.is_none() && !view.setup.rules.coop);
    let run = attempt.to_beat.as_ref().filter(|_| attempt.maze.is_some());
    let wanted = view
        .zip(run)
        .zip(session.me())
        .and_then(|((view, run), me)| Some((view, run.tile_at(view.game_time())?, me.player.seat)));
    match (wanted, ghosts.single_mut()) {
        (None, Ok((entity, ..))) => spawner.commands.entity(entity).despawn(),
        (Some((view, pos, seat)), Ok((_, mut glide, mut sprite))) => {
            if let Some(dir) = glide.tile().dir_to(pos) {
                (sprite.image, sprite.flip_x) =
                    (spawner.sprite(&style::figure(seat, dir), 1.0).image, dir == Dir::West);
            }
            let is_jump = glide.tile().manhattan(pos) > 2;
            glide.go(pos, if is_jump { 0.0 } else { seconds(view.setup.delay) as f32 });
        }
        (Some((_, pos, seat)), Err(_)) => {
            let sprite = Sprite {
                color: Color::srgba(0.8, 0.95, 1.0, 0.45),
                ..spawner.sprite(&style::figure(seat, Dir::South), 1.1)
            };
            spawner.spawn((
                Ghost,
                Glide::at(pos),
                sprite,
                Transform::from_translation(gridkit_bevy::standing_at(centre_of(pos))),
            ));
        }
        (None, Err(_)) => {}
    }
}
