//! Villagers and ripples, which are only decoration.

use bevy::prelude::*;
use card_rts_api::Status;
use card_rts_rules::Tile;
use gridkit::{Pos, Rng};
use gridkit_shell::prelude::*;

use super::layout::{Layout, RIVER, stand, standing};
use super::terrain::MARGIN;
use crate::window::source::Session;

const VILLAGERS: u64 = 7;
/// A town shows one villager for so many buildings.
const BUILDINGS_A_VILLAGER: usize = 4;
/// Tiles a second.
const STROLL: f32 = 0.7;

#[derive(Component)]
pub struct Villager {
    side: usize,
    number: usize,
    from: Pos,
    to: Pos,
    rng: Rng,
}

#[derive(Component)]
pub struct Ripple;

pub fn spawn_villagers_and_ripples(
    _: On<Add, Layout>,
    mut spawner: BoardSpawner,
    layout: Single<&Layout>,
) {
    for (side, number) in (0..2).flat_map(|side| (0..VILLAGERS).map(move |number| (side, number))) {
        let keep = layout.keep(side);
        let villager = Villager {
            side,
            number: number as usize,
            from: keep,
            to: keep,
            rng: Rng::new(number * 2 + side as u64),
        };
        stand(&mut spawner, &format!("art/villager_{}", number % 2), 0.62, centre_of(keep))
            .insert((villager, Visibility::Hidden));
    }
    let mut rng = Rng::new(0);
    for row in -i32::from(MARGIN)..layout.rows() + i32::from(MARGIN) {
        let x =
            layout.town_cols() as f32 + 0.7 + rng.below(100) as f32 / 100.0 * (RIVER as f32 - 1.4);
        let sprite = spawner.sprite("art/ripple", 0.8);
        spawner.spawn((Ripple, sprite, Transform::from_xyz(x, -row as f32, 0.5)));
    }
}

pub fn walk_villagers(
    mut villagers: Query<(&mut Villager, &mut Transform, &mut Sprite, &mut Visibility)>,
    session: Res<Session>,
    layout: Single<&Layout>,
    ambient: Res<DecorationClock>,
) {
    let Some(battle) =
        session.battle.as_ref().filter(|battle| battle.game.status != Status::Paused)
    else {
        return;
    };
    for (mut villager, mut transform, mut sprite, mut visibility) in &mut villagers {
        let is_about =
            villager.number * BUILDINGS_A_VILLAGER < battle.sides()[villager.side].town.len();
        visibility.set_if_neq(visible_if(is_about));
        if !is_about {
            continue;
        }
        let goal = centre_of(villager.to) + Vec2::Y * 0.25;
        let point = transform.translation.truncate().move_towards(goal, STROLL * ambient.step());
        *transform = standing(point).with_rotation(Quat::from_rotation_z(
            (ambient.seconds() * 9.0 + villager.number as f32).sin() * 0.08,
        ));
        if point == goal {
            let is_onward = |next: &Pos| {
                *next != villager.from && matches!(layout.tile(*next), Some((Tile::Road, _)))
            };
            let ways: Vec<Pos> = villager.to.neighbours().into_iter().filter(is_onward).collect();
            let next = villager.rng.pick(&ways).copied().unwrap_or(villager.from);
            sprite.flip_x = next.col < villager.to.col;
            (villager.from, villager.to) = (villager.to, next);
        }
    }
}

pub fn drift_ripples(
    mut ripples: Query<(&mut Transform, &mut Sprite), With<Ripple>>,
    layout: Single<&Layout>,
    ambient: Res<DecorationClock>,
) {
    let (margin, bridge) = (f32::from(MARGIN), centre_of(layout.gate(0)).y);
    for (mut transform, mut sprite) in &mut ripples {
        let down = (margin - transform.translation.y + 0.35 * ambient.step())
            % (layout.rows() as f32 + margin * 2.0);
        transform.translation.y = margin - down;
        // The bridge is part of the ground, so they fade rather than pass under it.
        sprite.color.set_alpha(((transform.translation.y - bridge).abs() - 0.6).clamp(0.0, 0.7));
    }
}
