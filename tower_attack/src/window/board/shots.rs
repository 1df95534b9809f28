//! The game's events as things to see.

use bevy::prelude::*;
use gridkit::Pos;
use gridkit_shell::flow::GameEvent;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Effect, Event, Game, Outcome, Power, TowerType};

use super::attackers::AttackerSprite;
use crate::window::describe::{self, GOLD};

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
    (game, mut events): (Res<Current<Game>>, MessageReader<GameEvent<Game>>),
    mut spawner: BoardSpawner,
    marchers: Query<(&AttackerSprite, &Transform)>,
) {
    let level = game.level();
    let place = |id: u64| {
        marchers.iter().find(|found| found.0.id == id).map(|found| found.1.translation.truncate())
    };
    let mut shots = 0;
    for GameEvent(event) in events.read() {
        match *event {
            Event::Fired { kind, from, ref at } if shots < SHOTS_PER_FRAME => {
                shots += 1;
                let targets = at.iter().copied().filter_map(place).collect::<Vec<_>>();
                fire(&mut spawner, &level.towers[kind], from, &targets);
            }
            Event::Died { id, kind, pos, .. } => {
                let (at, fallen) = (
                    place(id).unwrap_or(centre_of(pos)),
                    spawner.sprite(&describe::art(&level.attackers[kind].info), 0.9),
                );
                let (fade, transform) = FadeOut::at(at, Vec2::Y * 0.5, 0.9);
                spawner.spawn((fallen, fade, transform.with_rotation(Quat::from_rotation_z(1.4))));
                spawner.burst("art/puff", at, DUST, 4);
            }
            Event::Arrived { id, pos, damage, refund } => {
                // Towards the map's middle, as goals tend to lie on its edge.
                let inward =
                    if pos.col > i32::from(level.tiles.size().cols()) / 2 { -1.0 } else { 1.0 };
                let at = centre_of(pos) + Vec2::new(inward * 0.4, (id % 3) as f32 * 0.2);
                spawner.burst("art/spark", centre_of(pos), GOLD, 6);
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
                    Shot::flying(place(id).unwrap_or(centre_of(tower)), centre_of(tower), 0.5),
                ));
            }
            Event::Fell { pos, .. } => {
                spawner.burst("art/puff", centre_of(pos), DUST, 16);
                let rubble = spawner.sprite("art/rubble", 0.9);
                spawner.spawn((rubble, Transform::from_translation(centre_of(pos).extend(1.0))));
            }
            Event::Built { pos, .. } => spawner.burst("art/puff", centre_of(pos), DUST, 7),
            Event::Used { ability, at } => {
                let ability = &level.abilities[ability].0;
                let colour = if let Power::Heal { .. } = ability.power { GOOD } else { GOLD };
                let ring = spawner.tinted("art/ring", f32::from(ability.range) * 2.0 + 1.0, colour);
                spawner.spawn((ring, Shot::spreading(centre_of(at))));
                spawner.burst("art/spark", centre_of(at), colour, 14);
            }
            Event::Ended(Outcome::Won) => {
                for (pos, _) in level.tiles.iter().filter(|(_, tile)| tile.is_goal()).take(4) {
                    spawner.burst("art/puff", centre_of(pos), DUST, 20);
                    spawner.burst("art/spark", centre_of(pos), GOLD, 40);
                }
            }
            _ => {}
        }
    }
}

fn fire(spawner: &mut BoardSpawner, of: &TowerType, from: Pos, targets: &[Vec2]) {
    if of.targeting == tower_attack_rules::Targeting::All {
        for name in ["art/ring", "art/glow"] {
            let wave =
                spawner.tinted(name, f32::from(of.range) * 2.0 + 1.0, describe::colour(&of.info));
            spawner.spawn((wave, Shot::spreading(centre_of(from))));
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
    let mut from = centre_of(from) + Vec2::Y * 0.4;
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
    game: Res<Current<Game>>,
    mut spawner: BoardSpawner,
    (time, ambient): (Res<Time>, Res<DecorationClock>),
    mut due: Local<f32>,
) {
    *due -= time.delta_secs();
    if *due > 0.0 {
        return;
    }
    *due = 0.45;
    for pos in game.clouds().iter().flat_map(|cloud| cloud.pos.disc(cloud.range.into())).take(400) {
        let drift =
            Vec2::from_angle(ambient.seconds() * 5.0 + (pos.row * 3 + pos.col * 7) as f32) * 0.35;
        let grey = Color32::from_rgb(0xc9, 0xc6, 0xd6).gamma_multiply(0.4);
        let puff = spawner.tinted("art/puff", 1.5, grey);
        spawner.spawn((puff, FadeOut::at(centre_of(pos), drift, 1.0)));
    }
}
