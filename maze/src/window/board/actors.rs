//! Players and guards.

use std::f32::consts::PI;

use bevy::prelude::*;
use gridkit::{Dir, EntityId, Pos};
use gridkit_shell::prelude::*;
use maze_rules::{Action, News, Outcome, PlayerId, Refusal, Seat, SeenPlayer, seconds};

use super::depth;
use crate::window::source::{GameEvent, Session};
use crate::window::style;

/// The longest glide in seconds. A slow game must still show at once where everyone is.
const GLIDE: f32 = 0.3;
const BUMP: f32 = 0.18;
/// Figures are a little larger than their tiles, so that they stand out.
const STATURE: f32 = 1.2;

#[derive(Clone, Copy, PartialEq)]
pub enum ActorId {
    Player(PlayerId),
    Guard(EntityId),
}

#[derive(Component)]
pub struct Actor {
    pub who: ActorId,
    state: Pose,
    /// The way of the last move: a guard turns only once it has arrived.
    heading: Dir,
    /// Seconds left of bumping into something.
    bump: f32,
}

#[derive(Clone, Copy)]
struct Pose {
    /// `None` for a guard.
    seat: Option<Seat>,
    facing: Dir,
    keys: u16,
    alive: bool,
    faint: bool,
    /// It is about to step this way.
    intent: Option<Dir>,
    alarmed: bool,
}

/// A sprite that is part of an actor.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Part {
    Ground,
    Body,
    Alarm,
}

/// Shows, on the ground, where an actor is about to go.
#[derive(Component)]
pub(super) struct Pointer;

fn toward(dir: Dir) -> Vec2 {
    centre_of(Pos::default().step(dir)) - centre_of(Pos::default())
}

fn player_pose(session: &Session, SeenPlayer { player, .. }: &SeenPlayer) -> Pose {
    let mine = Some(player.id) == session.client.id();
    let facing = session.facing().filter(|_| mine && player.is_alive()).unwrap_or(player.facing);
    let asked = mine
        && session.unanswered_actions().any(|action| matches!(action, Action::Step | Action::Go));
    let intent = player.held.or((asked || player.going).then_some(facing));
    Pose {
        seat: Some(player.seat),
        facing,
        keys: player.keys,
        alive: player.is_alive(),
        faint: player.away,
        intent,
        alarmed: false,
    }
}

pub(super) fn sync_actors(
    session: Res<Session>,
    mut spawner: BoardSpawner,
    mut actors: Query<(Entity, &mut Actor, &mut Glide)>,
) {
    let Some(view) = session.client.view() else { return };
    let players = view.players.iter().filter_map(|seen| {
        Some((ActorId::Player(seen.player.id), seen.pos?, player_pose(&session, seen)))
    });
    let guards = view.guards.iter().map(|seen| {
        let (facing, alarmed) = (seen.guard.facing, seen.guard.chasing);
        let intent = (seen.guard.moving && view.progress.outcome.is_none()).then_some(facing);
        (
            ActorId::Guard(seen.id),
            seen.pos,
            Pose { seat: None, facing, keys: 0, alive: true, faint: false, intent, alarmed },
        )
    });
    let mut wanted: Vec<(ActorId, Pos, Pose)> = players.chain(guards).collect();
    let glide_seconds = (seconds(view.setup.delay) as f32).min(GLIDE);

    for (entity, mut actor, mut glide) in &mut actors {
        let Some(index) = wanted.iter().position(|wanted| wanted.0 == actor.who) else {
            spawner.commands.entity(entity).despawn();
            continue;
        };
        let (_, pos, pose) = wanted.swap_remove(index);
        actor.heading = glide.tile().dir_to(pos).unwrap_or(actor.heading);
        let is_jump = glide.tile().manhattan(pos) > 2 || pose.alive && !actor.state.alive;
        glide.go(pos, if is_jump { 0.0 } else { glide_seconds });
        mark_changes(&mut spawner, centre_of(pos), actor.state, pose);
        actor.state = pose;
    }
    for (who, pos, state) in wanted {
        spawn_actor(&mut spawner, Actor { who, state, heading: state.facing, bump: 0.0 }, pos);
    }
}

pub(super) fn show_events(
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
    mut spawner: BoardSpawner,
    mut actors: Query<(&mut Actor, &Glide)>,
) {
    use Refusal::{Gate, Key, Locked, Player, Wall};
    for event in events.read() {
        for (mut actor, glide) in &mut actors {
            let (who, at) = (actor.who, centre_of(glide.tile()));
            match *event {
                GameEvent::ActionDenied(
                    _,
                    maze_net::Denial::Rules(refusal @ (Wall | Gate | Locked | Key | Player)),
                ) if session.client.id().map(ActorId::Player) == Some(who) => {
                    actor.bump = BUMP;
                    if refusal == Locked {
                        spawner.spawn(FloatingText::at(at, phrase!("maze-need-key"), DANGER));
                    }
                }
                GameEvent::News(News::Ended(Outcome::Won(id))) if ActorId::Player(id) == who => {
                    spawner.burst("art/spark", at, style::ACCENT, 44);
                    let colour = actor.state.seat.map_or(style::ACCENT, style::colour);
                    spawner.burst("art/spark", at, colour, 29);
                }
                _ => {}
            }
        }
    }
}

fn mark_changes(spawner: &mut BoardSpawner, at: Vec2, old: Pose, new: Pose) {
    if new.keys > old.keys {
        let words = phrase!("maze-keys-gained", count = new.keys - old.keys);
        spawner.spawn(FloatingText::at(at, words, style::ACCENT));
    }
    if old.alive && !new.alive {
        let ghost = spawner.sprite(&style::figure(new.seat, Dir::South), 1.0);
        spawner.spawn((ghost, FadeOut::at(at, Vec2::Y * 1.8, 1.5)));
        spawner.burst("art/spark", at, style::GUARD, 16);
    } else if new.alive && !old.alive {
        spawner.burst("art/spark", at, new.seat.map_or(style::ACCENT, style::colour), 14);
    }
}

fn spawn_actor(spawner: &mut BoardSpawner, actor: Actor, pos: Pos) {
    let colour = ui::to_bevy(actor.state.seat.map_or(style::GUARD, style::colour));
    let at = |y: f32, z: f32, scale: f32| {
        Transform::from_xyz(0.0, y, z).with_scale(Vec2::splat(scale).extend(1.0))
    };
    let pointer = Sprite {
        color: colour,
        ..spawner.sprite(if actor.state.seat.is_some() { "art/arrow" } else { "art/danger" }, 1.0)
    };
    let parts = children![
        (Part::Ground, spawner.sprite("art/shadow", 1.0), at(0.0, -0.002, 1.0)),
        (
            Part::Ground,
            Sprite { color: colour, ..spawner.sprite("art/ring", 1.0) },
            at(0.03, -0.001, 1.1)
        ),
        (Part::Body, Sprite::default(), at(0.0, 0.0, STATURE)),
        (Part::Alarm, spawner.sprite("art/alert", 1.0), at(0.95, 1.0, 0.65)),
        (Pointer, pointer),
    ];
    spawner.spawn((
        actor,
        Glide::at(pos),
        Transform::from_translation(centre_of(pos).extend(depth::ITEM)),
        Visibility::default(),
        parts,
    ));
}

pub(super) fn pose_actors(
    mut spawner: BoardSpawner,
    mut actors: Query<(&mut Actor, &Glide, &Children)>,
    mut parts: Query<(&Part, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut board: ResMut<BoardView>,
    session: Res<Session>,
    (time, ambient): (Res<Time>, Res<DecorationClock>),
) {
    let followed = followed(&session).map(ActorId::Player);
    let running = session
        .client
        .view()
        .filter(|view| view.progress.outcome.is_none() && session.me().is_some());
    board.close_up =
        running.and_then(|view| view.setup.rules.fog_radius).map(|radius| f32::from(radius) + 1.0);
    for (mut actor, glide, children) in &mut actors {
        actor.bump = (actor.bump - time.delta_secs()).max(0.0);
        if Some(actor.who) == followed {
            board.follow = Some(glide.point());
        }
        let pose = actor.state;
        let facing =
            if pose.seat.is_none() && glide.progress() < 1.0 { actor.heading } else { pose.facing };
        let mut parts = parts.iter_many_mut(children);
        while let Some((&part, mut sprite, mut transform, mut visibility)) = parts.fetch_next() {
            let shown = match part {
                Part::Ground => pose.alive && !pose.faint,
                Part::Alarm => pose.alarmed,
                Part::Body => true,
            };
            visibility.set_if_neq(visible_if(shown));
            if part == Part::Body {
                let name = if pose.alive {
                    style::figure(pose.seat, facing)
                } else {
                    "art/bones".to_owned()
                };
                let color = Color::WHITE.with_alpha(if pose.faint { 0.4 } else { 1.0 });
                *sprite = Sprite {
                    flip_x: pose.alive && facing == Dir::West,
                    color,
                    ..spawner.sprite(&name, 1.0)
                };
                let hop = (glide.progress() * PI).sin() * 0.14;
                let nudge = toward(facing) * (actor.bump / BUMP * PI).sin() * 0.18;
                let breath = 1.0 + 0.02 * (ambient.seconds() * 3.0 + glide.point().x).sin();
                // Bones lie flat, under whoever walks over them.
                *transform = if pose.alive {
                    Transform::from_translation((nudge + Vec2::Y * (0.13 + hop)).extend(0.0))
                        .with_scale(Vec3::new(STATURE, STATURE * breath, 1.0))
                } else {
                    Transform::from_xyz(0.0, 0.0, -2.0)
                };
            }
        }
    }
}

/// The player, unless they are out for good and someone else is still running.
fn followed(session: &Session) -> Option<PlayerId> {
    let view = session.client.view()?;
    let others = view.players.iter().filter(|seen| seen.pos.is_some() && seen.player.is_alive());
    let winner = view.progress.outcome.and_then(|outcome| match outcome {
        Outcome::Won(id) => view.player(id),
        Outcome::AllDead => None,
    });
    let me =
        session.me().filter(|me| me.player.is_alive() || view.setup.rules.respawn_after.is_some());
    winner
        .or(me)
        .or(others.min_by_key(|seen| seen.player.seat))
        .or(session.me())
        .map(|seen| seen.player.id)
}

pub(super) fn mark_intents(
    actors: Query<(&Actor, &Glide)>,
    mut pointers: Query<(&ChildOf, &mut Transform, &mut Visibility), With<Pointer>>,
    session: Res<Session>,
) {
    for (parent, mut transform, mut visibility) in &mut pointers {
        let Ok((actor, glide)) = actors.get(parent.parent()) else { continue };
        let is_mine = session.client.id().map(ActorId::Player) == Some(actor.who)
            && actor.state.alive
            && session.is_racing();
        // A guard marks a whole tile. The player's own arrow shows their facing, and grows when
        // a step is on its way.
        let (dir, reach, size) = match (actor.state.seat, actor.state.intent) {
            (None, Some(dir)) => (dir, 1.0, 0.95),
            (Some(_), Some(dir)) if is_mine => (dir, 1.0, 0.6),
            (Some(_), None) if is_mine => (actor.state.facing, 0.85, 0.42),
            _ => {
                visibility.set_if_neq(Visibility::Hidden);
                continue;
            }
        };
        visibility.set_if_neq(Visibility::Inherited);
        let base = if actor.state.seat.is_none() {
            centre_of(glide.tile()) - glide.point()
        } else {
            Vec2::ZERO
        };
        *transform =
            Transform::from_translation((base + toward(dir) * reach).extend(depth::MARK - 10.0))
                .with_rotation(Quat::from_rotation_z(toward(dir).to_angle()))
                .with_scale(Vec2::splat(size).extend(1.0));
    }
}
