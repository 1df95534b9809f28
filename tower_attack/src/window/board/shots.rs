//! The game's events as things to see.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Effect, Event, Outcome, Power, TowerType};

use super::attackers::AttackerSprite;
use crate::window::describe::{self, ACCENT, GOLD};
use crate::window::shown::{Events, Shown};

/// At 16× a frame holds more than anyone can see.
const SHOTS_PER_FRAME: usize = 24;
const DUST: Color32 = Color32::from_rgb(0xe8, 0xdf, 0xcc);

/// Something that flies or spreads, and then goes.
#[derive(Component)]
pub(super) struct Shot {
    from: Vec2,
    to: Vec2,
    /// How high it arcs, in tiles.
    arc: f32,
    spreads: bool,
    seconds: f32,
    age: f32,
}

impl Shot {
    fn flying(from: Vec2, to: Vec2, arc: f32) -> (Self, Transform) {
        let transform = Transform::from_translation(from.extend(55.0))
            .with_rotation(Quat::from_rotation_z((to - from).to_angle()));
        (Self { from, to, arc, spreads: false, seconds: 0.14 + arc * 0.1, age: 0.0 }, transform)
    }

    fn spreading(at: Vec2) -> (Self, Transform) {
        (
            Self { from: at, to: at, arc: 0.0, spreads: true, seconds: 0.4, age: 0.0 },
            Transform::from_translation(at.extend(5.0)).with_scale(Vec3::Z),
        )
    }
}

pub(super) fn show_events(
    (shown, mut events): (Shown, Events),
    mut spawner: BoardSpawner,
    marchers: Query<(&AttackerSprite, &Transform)>,
) {
    let Some(shown) = shown.get() else { return };
    let mut shots = 0;
    for (siege, event) in events.read(shown) {
        let level = siege.game.level();
        let place = |id: u64| {
            marchers
                .iter()
                .find(|found| (found.0.half, found.0.id) == (siege.half, id))
                .map(|found| found.1.translation.truncate())
        };
        match event {
            Event::Fired { kind, from, ref at } if shots < SHOTS_PER_FRAME => {
                shots += 1;
                let targets = at.iter().copied().filter_map(place).collect::<Vec<_>>();
                fire(&mut spawner, &level.towers[kind], siege.centre(from), &targets);
            }
            Event::Died { id, kind, pos, .. } => {
                let (at, fallen) = (
                    place(id).unwrap_or(siege.centre(pos)),
                    spawner.sprite(&describe::art(&level.attackers[kind].info), 0.9),
                );
                let (fade, transform) = FadeOut::at(at, Vec2::Y * 0.5, 0.9);
                spawner.spawn((fallen, fade, transform.with_rotation(Quat::from_rotation_z(1.4))));
                spawner.burst("art/puff", at, DUST, 4);
            }
            Event::Arrived { id, pos, damage, refund } => {
                // Towards the map's middle, as goals tend to lie on its edge.
                let middle =
                    siege.centre(gridkit::Pos::new(0, i32::from(level.tiles.size().cols()) / 2));
                let inward = (middle.x - siege.centre(pos).x).signum();
                let at = siege.centre(pos) + Vec2::new(inward * 0.4, (id % 3) as f32 * 0.2);
                spawner.burst("art/spark", siege.centre(pos), GOLD, 6);
                if damage > 0 {
                    spawner.spawn(FloatingText::at(at, format!("−{damage}"), DANGER));
                }
                if refund > 0 {
                    spawner.spawn(FloatingText::at(
                        at + Vec2::new(inward, -0.5),
                        format!("+{refund}"),
                        GOLD,
                    ));
                }
            }
            Event::Struck { id, tower, .. } => {
                let bomb = spawner.sprite("art/shot_rock", 0.35);
                spawner.spawn((
                    bomb,
                    Shot::flying(
                        place(id).unwrap_or(siege.centre(tower)),
                        siege.centre(tower),
                        0.5,
                    ),
                ));
            }
            Event::Fell { pos, .. } | Event::WallFell(pos) => {
                spawner.burst("art/puff", siege.centre(pos), DUST, 16);
                let rubble = spawner.sprite("art/rubble", 0.9);
                spawner.spawn((rubble, Transform::from_translation(siege.centre(pos).extend(1.0))));
            }
            Event::Built { pos, .. } | Event::WallLaid(pos) => {
                spawner.burst("art/puff", siege.centre(pos), DUST, 7);
            }
            Event::Upgraded(pos) | Event::WaypointSet(pos) => {
                spawner.burst("art/spark", siege.centre(pos), GOLD, 10);
            }
            Event::Sold { pos, refund } => {
                spawner.burst("art/puff", siege.centre(pos), DUST, 7);
                spawner.spawn(FloatingText::at(siege.centre(pos), format!("+{refund}"), GOLD));
            }
            Event::Burst { pos, range } => blast(&mut spawner, siege.centre(pos), range, ACCENT),
            Event::Used { side, ability, at } => {
                let ability = &level.abilities_of(side)[ability].0;
                let colour = if let Power::Heal { .. } | Power::Repair { .. } = ability.power {
                    GOOD
                } else {
                    GOLD
                };
                blast(&mut spawner, siege.centre(at), ability.range, colour);
            }
            Event::Ended(Outcome::Won) => {
                for (pos, _) in level.tiles.iter().filter(|(_, tile)| tile.is_goal()).take(4) {
                    spawner.burst("art/puff", siege.centre(pos), DUST, 20);
                    spawner.burst("art/spark", siege.centre(pos), GOLD, 40);
                }
            }
            _ => {}
        }
    }
}

fn blast(spawner: &mut BoardSpawner, at: Vec2, range: u8, colour: Color32) {
    let ring = spawner.tinted("art/ring", f32::from(range) * 2.0 + 1.0, colour);
    spawner.spawn((ring, Shot::spreading(at)));
    spawner.burst("art/spark", at, colour, 14);
}

fn fire(spawner: &mut BoardSpawner, of: &TowerType, from: Vec2, targets: &[Vec2]) {
    if of.targeting == tower_attack_rules::Targeting::All {
        for name in ["art/ring", "art/glow"] {
            let wave =
                spawner.tinted(name, f32::from(of.range) * 2.0 + 1.0, describe::colour(&of.info));
            spawner.spawn((wave, Shot::spreading(from)));
        }
        return;
    }
    // The picture follows from the data, so that a mod's tower has a fitting one.
    let by_effect = of.effects.iter().rev().map(|effect| match effect {
        Effect::Slow { .. } => ("art/shot_ice", 0.0),
        Effect::Burn { .. } => ("art/shot_fire", 0.2),
        Effect::Chain { .. } => ("art/shot_spark", 0.0),
        Effect::Splash { .. } => ("art/shot_rock", 1.2),
    });
    let (name, arc) = by_effect.into_iter().next().unwrap_or(if of.speed < 15 {
        ("art/shot_bolt", 0.0)
    } else {
        ("art/shot_arrow", 0.2)
    });
    let mut from = from + Vec2::Y * 0.4;
    for &to in targets {
        let shot = spawner.sprite(name, 0.7);
        spawner.spawn((shot, Shot::flying(std::mem::replace(&mut from, to), to, arc)));
    }
}

pub(super) fn fly_shots(
    mut commands: Commands,
    mut shots: Query<(Entity, &mut Shot, &mut Transform, &mut Sprite)>,
    time: Res<Time>,
) {
    for (entity, mut shot, mut transform, mut sprite) in &mut shots {
        if shot.age >= shot.seconds {
            commands.entity(entity).try_despawn();
        }
        shot.age += time.delta_secs();
        let done = (shot.age / shot.seconds).min(1.0);
        let point = shot.from.lerp(shot.to, done) + Vec2::Y * shot.arc * 4.0 * done * (1.0 - done);
        transform.translation = point.extend(transform.translation.z);
        if shot.spreads {
            transform.scale = Vec2::splat(EaseFunction::CubicOut.sample_clamped(done)).extend(1.0);
            sprite.color.set_alpha((1.0 - done) * 0.9);
        }
    }
}

/// Keeps puffs coming over every tile of smoke.
pub(super) fn billow_smoke(
    shown: Shown,
    mut spawner: BoardSpawner,
    (time, ambient): (Res<Time>, Res<DecorationClock>),
    mut due: Local<f32>,
) {
    *due -= time.delta_secs();
    if *due > 0.0 {
        return;
    }
    *due = 0.45;
    let sieges = shown.get().into_iter().flat_map(super::super::shown::Match::sieges);
    let clouds =
        sieges.flat_map(|siege| siege.game.clouds().iter().map(move |cloud| (siege, cloud)));
    for (siege, pos) in clouds
        .flat_map(|(siege, cloud)| cloud.pos.disc(cloud.range.into()).map(move |pos| (siege, pos)))
        .take(400)
    {
        let drift =
            Vec2::from_angle(ambient.seconds() * 5.0 + (pos.row * 3 + pos.col * 7) as f32) * 0.35;
        let grey = Color32::from_rgb(0xc9, 0xc6, 0xd6).gamma_multiply(0.4);
        let puff = spawner.tinted("art/puff", 1.5, grey);
        spawner.spawn((puff, FadeOut::at(siege.centre(pos), drift, 1.0)));
    }
}
