//! Attacks on the road, their landing, and defences that are up.

use bevy::prelude::*;
use gridkit_shell::prelude::*;

use super::layout::{Layout, stand, standing};
use crate::window::source::{GameEvent, Session};
use crate::window::style::{self, SIDES};

const RANKS: u8 = 3;

#[derive(Component)]
pub struct Marcher {
    attack: u64,
    target: usize,
    rank: u8,
}

/// The dome over a keep.
#[derive(Component)]
pub struct DefenceDome(usize);

pub fn spawn_marchers(
    mut spawner: BoardSpawner,
    session: Res<Session>,
    layout: Single<&Layout>,
    marchers: Query<&Marcher>,
) {
    let Some(battle) = session.battle.as_ref().filter(|battle| battle.game.result.is_none()) else {
        return;
    };
    for (target, side) in battle.sides().into_iter().enumerate() {
        for attack in side
            .incoming
            .iter()
            .filter(|attack| marchers.iter().all(|marcher| marcher.attack != attack.id))
        {
            let art = battle
                .catalog
                .attack_kind(&attack.kind)
                .map_or("art/march_troops", |kind| &kind.marcher);
            for rank in 0..RANKS {
                let glow = spawner.tinted("art/glow", 1.3, SIDES[1 - target]);
                let start = layout.marcher(attack, target, battle.age(), 0.0).0;
                let mut marcher = stand(&mut spawner, art, 1.05, start);
                marcher
                    .insert(Marcher { attack: attack.id, target, rank })
                    .with_child((glow, Transform::from_xyz(0.0, -0.15, -5.0)));
            }
        }
    }
}

pub fn march(
    mut spawner: BoardSpawner,
    session: Res<Session>,
    layout: Single<&Layout>,
    mut marchers: Query<(Entity, &Marcher, &mut Transform, &mut Sprite)>,
    (time, ambient): (Res<Time>, Res<DecorationClock>),
) {
    let Some(battle) = &session.battle else { return };
    for (entity, marcher, mut transform, mut sprite) in &mut marchers {
        let mut incoming =
            battle.sides()[marcher.target].incoming.iter().filter(|_| battle.game.result.is_none());
        let mut point = transform.translation.truncate();
        let Some(attack) = incoming.find(|attack| attack.id == marcher.attack) else {
            spawner.commands.entity(entity).despawn();
            spawner.burst("art/spark", point, SIDES[1 - marcher.target], 6);
            continue;
        };
        let (due, heading) =
            layout.marcher(attack, marcher.target, battle.age(), f32::from(marcher.rank) * 0.6);
        // The two directions keep to their own sides of the road.
        let due = due + Vec2::Y * [0.3, 0.05][marcher.target];
        let stride = (point.distance(due) * 4.0).min(1.0);
        point.smooth_nudge(&due, 10.0, time.delta_secs());
        let sway = (ambient.seconds() * 13.0 + f32::from(marcher.rank) * 2.0).sin() * 0.1 * stride;
        *transform = standing(point).with_rotation(Quat::from_rotation_z(sway));
        if heading.x != 0.0 {
            sprite.flip_x = heading.x < 0.0;
        }
    }
}

pub fn show_landings(
    mut spawner: BoardSpawner,
    session: Res<Session>,
    layout: Single<&Layout>,
    mut events: MessageReader<GameEvent>,
) {
    let Some(battle) = &session.battle else { return };
    for event in events.read() {
        let GameEvent::Landed(landing) = event else { continue };
        let target = usize::from(!landing.at_you);
        let blocked = (landing.blocked > 0)
            .then(|| (phrase!("card-blocked", percent = landing.blocked), SIDES[target]));
        let lasting = landing.lasts.map(|seconds| phrase!("card-harm-lasts", seconds = seconds));
        let changes = landing
            .changes
            .iter()
            .map(|change| style::change_in_words(battle, change))
            .chain(lasting);
        let changes = changes.map(|text| (text, if landing.at_you { DANGER } else { style::GOLD }));
        // Inside the town, where the edge of the board does not cut them off.
        let point = centre_of(layout.keep(target)).lerp(centre_of(layout.gate(target)), 0.15);
        for (line, (text, colour)) in changes.chain(blocked).enumerate() {
            spawner.spawn(FloatingText::lasting(
                point - Vec2::Y * (line as f32 * 0.7),
                text,
                colour,
                2.6,
            ));
        }
    }
}

pub fn spawn_domes(_: On<Add, Layout>, mut spawner: BoardSpawner, layout: Single<&Layout>) {
    for side in 0..2 {
        let sprite =
            Sprite { color: Color::WHITE.with_alpha(0.0), ..spawner.sprite("art/ward", 2.7) };
        let place = (centre_of(layout.keep(side)) + Vec2::Y * 0.6).extend(25.0);
        spawner.spawn((DefenceDome(side), sprite, Transform::from_translation(place)));
    }
}

pub fn show_domes(
    session: Res<Session>,
    mut wards: Query<(&DefenceDome, &mut Sprite)>,
    (time, ambient): (Res<Time>, Res<DecorationClock>),
) {
    let Some(battle) = &session.battle else { return };
    for (ward, mut sprite) in &mut wards {
        let is_up = !battle.sides()[ward.0].defences.is_empty() && battle.game.result.is_none();
        let mut alpha = sprite.color.alpha();
        alpha.smooth_nudge(
            &if is_up { 0.85 + (ambient.seconds() * 3.0).sin() * 0.15 } else { 0.0 },
            8.0,
            time.delta_secs(),
        );
        sprite.color.set_alpha(alpha);
    }
}
