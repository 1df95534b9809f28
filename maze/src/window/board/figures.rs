//! How actors are drawn from frame to frame.

use std::f32::consts::PI;

use bevy::prelude::*;
use gridkit::{Dir, Pos};
use gridkit_shell::prelude::*;

use super::actors::{Actor, ActorId, BUMP, Part, Pointer, Stance};
use super::depth;
use crate::window::source::Session;
use crate::window::style;

/// Figures are a little larger than their tiles, so that they stand out.
const STATURE: f32 = 1.2;
/// Enough to bring a figure of this computer in front of any that could overlap it.
const IN_FRONT: f32 = 0.5;

fn toward(dir: Dir) -> Vec2 {
    centre_of(Pos::default().step(dir)) - centre_of(Pos::default())
}

fn is_own(session: &Session, actor: &Actor) -> bool {
    matches!(actor.who, ActorId::Player(id) if session.local_index(id).is_some())
}

pub(super) fn pose_actors(
    mut spawner: BoardSpawner,
    mut actors: Query<(&mut Actor, &Glide, &Children)>,
    mut parts: Query<(&Part, &mut Sprite, &mut Transform, &mut Visibility)>,
    session: Res<Session>,
    (time, ambient): (Res<Time>, Res<DecorationClock>),
) {
    let Some(view) = session.view() else { return };
    for (mut actor, glide, children) in &mut actors {
        actor.bump = (actor.bump - time.delta_secs()).max(0.0);
        let (pose, is_moving) = (&actor.pose, glide.progress() < 1.0);
        let facing = if pose.seat.is_none() && is_moving { actor.heading } else { pose.facing };
        let guard = || view.guards.iter().find(|seen| ActorId::Guard(seen.id) == actor.who);
        let name = match pose.seat {
            _ if pose.stance == Stance::Fallen => Some("art/bones".to_owned()),
            _ if pose.stance == Stance::Gone && !is_moving => None,
            Some(seat) => Some(style::figure(seat, facing)),
            None => guard().map(|seen| style::guard(view.kind_of(seen.guard), facing)),
        };
        let mut parts = parts.iter_many_mut(children);
        while let Some((&part, mut sprite, mut transform, mut visibility)) = parts.fetch_next() {
            let (is_shown, picture) = match part {
                Part::Ground => (matches!(pose.stance, Stance::Upright | Stance::Fast), None),
                Part::Cage => (pose.stance == Stance::Caged, None),
                Part::Token => (pose.token.is_some(), pose.token.as_ref()),
                Part::Body => (name.is_some(), name.as_ref()),
            };
            visibility.set_if_neq(visible_if(is_shown));
            if let Some(name) = picture {
                *sprite = spawner.sprite(name, 1.0);
            }
            transform.translation.x = pose.aside;
            if part != Part::Body {
                continue;
            }
            sprite.flip_x = pose.stance != Stance::Fallen && facing == Dir::West;
            sprite.color =
                Color::WHITE.with_alpha(if pose.stance == Stance::Faint { 0.5 } else { 1.0 });
            let hop = if pose.stance == Stance::Fast {
                0.0
            } else {
                (glide.progress() * PI).sin() * 0.14
            };
            let nudge = toward(facing) * (actor.bump / BUMP * PI).sin() * 0.18;
            let breath = 1.0 + 0.02 * (ambient.seconds() * 3.0 + glide.point().x).sin();
            let depth = if is_own(&session, &actor) { IN_FRONT } else { 0.0 };
            // Bones lie flat, under whoever walks over them.
            *transform = if pose.stance == Stance::Fallen {
                Transform::from_xyz(0.0, 0.0, -2.0)
            } else {
                Transform::from_translation(
                    (nudge + Vec2::new(pose.aside, 0.13 + hop)).extend(depth),
                )
                .with_scale(Vec3::new(STATURE, STATURE * breath, 1.0))
            };
        }
    }
}

pub(super) fn mark_intents(
    actors: Query<(&Actor, &Glide)>,
    mut pointers: Query<(&ChildOf, &mut Transform, &mut Visibility), With<Pointer>>,
    session: Res<Session>,
) {
    for (parent, mut transform, mut visibility) in &mut pointers {
        let Ok((actor, glide)) = actors.get(parent.parent()) else { continue };
        let pose = &actor.pose;
        let is_mine = is_own(&session, actor)
            && matches!(pose.stance, Stance::Upright | Stance::Faint)
            && session.is_racing();
        // A guard marks a whole tile. The player's own arrow shows their facing, and grows when
        // a step is on its way.
        let (dir, reach, size) = match (pose.seat, pose.intent) {
            (None, Some(dir)) => (dir, 1.0, 0.95),
            (Some(_), Some(dir)) if is_mine => (dir, 1.0, 0.6),
            (Some(_), None) if is_mine => (pose.facing, 0.85, 0.42),
            _ => {
                visibility.set_if_neq(Visibility::Hidden);
                continue;
            }
        };
        visibility.set_if_neq(Visibility::Inherited);
        let base =
            if pose.seat.is_none() { centre_of(glide.tile()) - glide.point() } else { Vec2::ZERO };
        *transform =
            Transform::from_translation((base + toward(dir) * reach).extend(depth::MARK - 10.0))
                .with_rotation(Quat::from_rotation_z(toward(dir).to_angle()))
                .with_scale(Vec2::splat(size).extend(1.0));
    }
}
