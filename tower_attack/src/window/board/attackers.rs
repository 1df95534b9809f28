//! The attackers on the map.

use std::collections::BTreeSet;
use std::f32::consts::PI;

use bevy::prelude::*;
use gridkit::Dir;
use gridkit_bevy::standing_at;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Attacker, AttackerType, Movement, Trait};

use crate::window::describe;
use crate::window::shown::{Shown, Siege};

/// How far over its tile a flyer is, in tiles.
const FLIGHT: f32 = 0.45;

#[derive(Component)]
pub struct AttackerSprite {
    pub(super) half: usize,
    pub(super) id: u64,
    /// How far over its feet its health bar goes, in tiles.
    pub height: f32,
    /// The share of its full health that it has.
    pub health: f32,
    /// Seconds left of flashing from a hit.
    flash: f32,
}

/// A sprite that is part of a marcher.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Part {
    Body,
    Shield,
    Frost,
    Flame,
}

/// An attacker is within its tile for as long as the rules have it there: it comes in over the
/// first half of its stride, and heads out over the second.
fn stance(siege: Siege, attacker: &Attacker) -> (Vec2, Dir) {
    let (here, stride) = (siege.centre(attacker.pos), attacker.stride() as f32 / 1000.0);
    let onward = siege.game.next_tile(attacker).and_then(|next| attacker.pos.dir_to(next));
    let facing =
        if stride < 0.5 { attacker.heading.or(onward) } else { onward }.unwrap_or(Dir::East);
    let along = if attacker.heading.is_none() { (stride - 0.5).max(0.0) } else { stride - 0.5 };
    // Attackers share tiles, so each keeps a little to one side.
    let aside = Vec2::from_angle((attacker.id % 89) as f32 * 2.4) * 0.13;
    (here + (siege.centre(attacker.pos.step(facing)) - here) * along + aside, siege.turned(facing))
}

/// Its size in tiles, and how far it is off the ground.
fn build(of: &AttackerType, attacker: &Attacker) -> (f32, f32) {
    let size = if attacker.is_piece {
        0.68
    } else if of.is_boss() {
        1.5
    } else {
        1.0
    };
    (size, (size - 1.0) / 2.0 + if of.movement() == Movement::Fly { FLIGHT } else { 0.0 })
}

type Parts<'a> = (&'a Part, &'a mut Sprite, &'a mut Transform, &'a mut Visibility);

pub(super) fn sync_attackers(
    shown: Shown,
    mut spawner: BoardSpawner,
    mut marchers: Query<(Entity, &mut AttackerSprite, &mut Transform, &Children)>,
    mut parts: Query<Parts, Without<AttackerSprite>>,
    (time, speed): (Res<Time>, Res<PlaySpeed>),
) {
    let Some(shown) = shown.get() else { return };
    let mut known = BTreeSet::new();
    for (entity, mut marcher, mut transform, children) in &mut marchers {
        let siege = shown.half(marcher.half);
        let game = siege.game;
        let Some(attacker) = game
            .attackers()
            .binary_search_by_key(&marcher.id, |attacker| attacker.id)
            .ok()
            .map(|index| &game.attackers()[index])
        else {
            spawner.commands.entity(entity).despawn();
            continue;
        };
        known.insert((siege.half, attacker.id));
        let (of, (goal, facing)) =
            (&game.level().attackers[attacker.kind], stance(siege, attacker));
        let (size, lift) = build(of, attacker);
        let mut point = transform.translation.truncate();
        point.smooth_nudge(&goal, 18.0 * f32::from(speed.rate()), time.delta_secs());
        // A flyer passes in front of what is on the ground.
        transform.translation =
            standing_at(point) + Vec3::Z * f32::from(u8::from(of.movement() == Movement::Fly));

        let health = attacker.health as f32 / attacker.full_health as f32;
        marcher.flash = if health < marcher.health {
            0.14
        } else {
            (marcher.flash - time.delta_secs()).max(0.0)
        };
        if health > std::mem::replace(&mut marcher.health, health) {
            let plus = spawner.tinted("art/plus", 0.4, GOOD);
            spawner.spawn((plus, FadeOut::at(point + Vec2::Y * 0.4, Vec2::Y * 1.4, 0.6)));
        }
        let mut parts = parts.iter_many_mut(children);
        while let Some((&part, mut sprite, mut transform, mut visibility)) = parts.fetch_next() {
            let is_shown = match part {
                Part::Body => true,
                Part::Shield => attacker.shielded > 0,
                Part::Frost => attacker.slowed.is_some(),
                Part::Flame => attacker.burning.is_some(),
            };
            visibility.set_if_neq(visible_if(is_shown));
            if part == Part::Body {
                // One picture is enough for a mod's type: those facing north and south are optional.
                let plain = describe::art(&of.info);
                let turned = Some(format!("{plain}_{facing}")).filter(|name| spawner.art.has(name));
                *sprite = spawner.sprite(&turned.unwrap_or(plain), size);
                sprite.flip_x = facing == Dir::West;
                sprite.color =
                    if marcher.flash > 0.0 { Color::srgb(1.0, 0.35, 0.3) } else { Color::WHITE };
                transform.translation.y =
                    0.12 + lift + ((point.x + point.y) * PI * 2.0).sin().abs() * 0.06;
            }
        }
    }
    for siege in shown.sieges() {
        for attacker in siege
            .game
            .attackers()
            .iter()
            .filter(|attacker| !known.contains(&(siege.half, attacker.id)))
        {
            enter(&mut spawner, siege, attacker);
        }
    }
}

fn enter(spawner: &mut BoardSpawner, siege: Siege, attacker: &Attacker) {
    let of = &siege.game.level().attackers[attacker.kind];
    let (size, lift) = build(of, attacker);
    let reach = of.traits.iter().find_map(|one| match *one {
        Trait::Heal { range, .. } | Trait::Ward { range, .. } => Some(f32::from(range) * 2.0 + 1.0),
        _ => None,
    });
    let colour = describe::colour(&of.info).gamma_multiply(0.3);
    let aura = spawner.tinted("art/glow", reach.unwrap_or(0.0), colour);
    let mark = |part: Part, sprite: Sprite, x: f32, y: f32| {
        (part, sprite, Transform::from_xyz(x, y + lift, 0.001), Visibility::Hidden)
    };
    let parts = children![
        (aura, Transform::from_xyz(0.0, 0.0, -8.0)),
        (spawner.sprite("art/shadow", 0.9 * size), Transform::from_xyz(0.0, 0.0, -0.002)),
        (Part::Body, spawner.sprite(&describe::art(&of.info), size)),
        mark(
            Part::Shield,
            spawner.tinted("art/bubble", 1.25, Color32::from_rgb(0xc8, 0xe8, 0xff)),
            0.0,
            0.1
        ),
        mark(Part::Frost, spawner.sprite("art/snow", 0.42), -0.32, 0.0),
        mark(Part::Flame, spawner.sprite("art/flame", 0.48), 0.3, 0.0),
    ];
    let marcher = AttackerSprite {
        half: siege.half,
        id: attacker.id,
        height: 0.16 + lift + size / 2.0,
        health: attacker.health as f32 / attacker.full_health as f32,
        flash: 0.0,
    };
    spawner.spawn((
        marcher,
        Transform::from_translation(standing_at(stance(siege, attacker).0)),
        Visibility::default(),
        parts,
    ));
}
