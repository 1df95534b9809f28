//! Players and guards: an entity for each that the view has, and what happens to them.

use bevy::prelude::*;
use gridkit::{Dir, EntityId, Pos};
use gridkit_shell::prelude::*;
use maze_net::Denial;
use maze_rules::{
    Action, Life, News, Outcome, PlayerId, Refusal, Seat, SeenGuard, SeenPlayer, View, seconds,
};

use super::depth;
use crate::window::source::{GameEvent, LocalPlayer, Session};
use crate::window::style;

/// The longest glide in seconds. A slow game must still show at once where everyone is.
const GLIDE: f32 = 0.3;
pub(super) const BUMP: f32 = 0.18;

#[derive(Clone, Copy, PartialEq)]
pub enum ActorId {
    Player(PlayerId),
    Guard(EntityId),
}

#[derive(Component)]
pub struct Actor {
    pub who: ActorId,
    pub(super) pose: Pose,
    /// The way of the last move: a guard turns only once it has arrived.
    pub(super) heading: Dir,
    /// Seconds left of bumping into something.
    pub(super) bump: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stance {
    Upright,
    /// Away, or safe from harm.
    Faint,
    /// Carried by the floor, or dashing.
    Fast,
    Fallen,
    /// In co-op, waiting for a friend.
    Caged,
    /// Through the finish.
    Gone,
}

#[derive(Clone, PartialEq)]
pub(super) struct Pose {
    /// `None` for a guard.
    pub seat: Option<Seat>,
    pub facing: Dir,
    pub stance: Stance,
    /// It is about to step this way.
    pub intent: Option<Dir>,
    /// The picture over its head.
    pub token: Option<String>,
    /// How far aside it stands, since others share its tile.
    pub aside: f32,
    keys: usize,
}

/// A sprite that is part of an actor.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Part {
    Ground,
    Body,
    Cage,
    Token,
}

/// Shows, on the ground, where an actor is about to go.
#[derive(Component)]
pub(super) struct Pointer;

fn player_pose(session: &Session, view: &View, SeenPlayer { player, pos }: &SeenPlayer) -> Pose {
    let local = session.locals().find(|local| local.client.id() == Some(player.id));
    let facing =
        local.filter(|_| player.is_alive()).and_then(LocalPlayer::facing).unwrap_or(player.facing);
    let asked = local.is_some_and(|local| {
        local.unanswered_actions().any(|action| matches!(action, Action::Step | Action::Go))
    });
    let stance = match player.life {
        Life::Finished { .. } => Stance::Gone,
        Life::Dead { .. } if view.setup.rules.coop => Stance::Caged,
        Life::Dead { .. } => Stance::Fallen,
        Life::Alive if player.away || player.steps > 0 && view.now < player.safe_until => {
            Stance::Faint
        }
        Life::Alive if player.carried.is_some() || view.now < player.dash_until => Stance::Fast,
        Life::Alive => Stance::Upright,
    };
    let pickup = player.pickup.and_then(|index| view.setup.rules.pickups.get(usize::from(index)));
    let token = (view.now < player.trapped_until).then(|| "icons/lock".to_owned());
    let sharing = || {
        view.players
            .iter()
            .filter(|other| other.pos == *pos && (other.player.is_alive() || view.setup.rules.coop))
    };
    let place = sharing().position(|other| other.player.id == player.id);
    Pose {
        seat: Some(player.seat),
        facing,
        stance,
        intent: player.held.or((asked || player.going).then_some(facing)),
        token: token.or(pickup.map(|pickup| style::art(&pickup.art))).filter(|_| player.is_alive()),
        aside: place
            .map_or(0.0, |place| (place as f32 - (sharing().count() as f32 - 1.0) / 2.0) * 0.34),
        keys: player.items.keys(&view.layout.tiles).count(),
    }
}

fn guard_pose(view: &View, SeenGuard { guard, .. }: &SeenGuard) -> Pose {
    Pose {
        seat: None,
        facing: if view.kind_of(*guard).cone_range.is_some() { guard.gaze } else { guard.facing },
        stance: Stance::Upright,
        intent: (guard.moving && view.progress.outcome.is_none()).then_some(guard.facing),
        token: guard.chasing.then(|| "art/alert".to_owned()),
        aside: 0.0,
        keys: 0,
    }
}

pub(super) fn sync_actors(
    session: Res<Session>,
    mut spawner: BoardSpawner,
    mut actors: Query<(Entity, &mut Actor, &mut Glide)>,
) {
    let Some(view) = session.view() else { return };
    let players = view.players.iter().filter_map(|seen| {
        Some((ActorId::Player(seen.player.id), seen.pos?, player_pose(&session, view, seen)))
    });
    let guards =
        view.guards.iter().map(|seen| (ActorId::Guard(seen.id), seen.pos, guard_pose(view, seen)));
    let mut wanted: Vec<(ActorId, Pos, Pose)> = players.chain(guards).collect();
    let glide_seconds = (seconds(view.setup.delay) as f32).min(GLIDE);

    for (entity, mut actor, mut glide) in &mut actors {
        let Some(index) = wanted.iter().position(|wanted| wanted.0 == actor.who) else {
            spawner.commands.entity(entity).despawn();
            continue;
        };
        let ((_, pos, pose), from) = (wanted.swap_remove(index), glide.tile());
        actor.heading = from.dir_to(pos).unwrap_or(actor.heading);
        let has_risen = actor.pose.stance == Stance::Fallen && pose.stance != Stance::Fallen;
        let is_fast = [actor.pose.stance, pose.stance].contains(&Stance::Fast);
        let is_jump = has_risen || from.manhattan(pos) > if is_fast { 4 } else { 2 };
        glide.go(
            pos,
            if is_jump {
                0.0
            } else if pose.stance == Stance::Fast {
                glide_seconds / 2.0
            } else {
                glide_seconds
            },
        );
        if let Some(colour) = pose.seat.map(style::colour).filter(|_| from != pos && !has_risen) {
            let (here, there) =
                if is_jump { (12, 12) } else { (2 * u8::from(pose.stance == Stance::Fast), 0) };
            spawner.burst("art/spark", centre_of(from), colour, here);
            spawner.burst("art/spark", centre_of(pos), colour, there);
        }
        mark_changes(&mut spawner, centre_of(pos), &actor.pose, &pose);
        actor.pose = pose;
    }
    for (who, pos, pose) in wanted {
        spawn_actor(&mut spawner, Actor { who, heading: pose.facing, pose, bump: 0.0 }, pos);
    }
}

/// The words that rise from a player whose action is refused for a cause that is not plain to see.
fn complaint(refusal: Refusal) -> Option<Phrase> {
    Some(match refusal {
        Refusal::Locked => phrase!("maze-need-key"),
        Refusal::Gems => phrase!("maze-need-gems"),
        Refusal::NoPickup => phrase!("maze-need-pickup"),
        Refusal::NoSwap => phrase!("maze-need-rival"),
        Refusal::NoKey => phrase!("maze-need-own-key"),
        Refusal::NoFriend => phrase!("maze-need-friend"),
        _ => return None,
    })
}

pub(super) fn show_events(
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
    mut spawner: BoardSpawner,
    mut actors: Query<(&mut Actor, &Glide)>,
) {
    for event in events.read() {
        for (mut actor, glide) in &mut actors {
            let (ActorId::Player(player), at) = (actor.who, centre_of(glide.tile())) else {
                continue;
            };
            match *event {
                GameEvent::ActionDenied(
                    index,
                    action,
                    Denial::Game(maze_net::MazeDenial::Rules(refusal)),
                ) if session.local_index(player) == Some(index) => {
                    if action == Action::Step && refusal != Refusal::AlreadyHeld {
                        actor.bump = BUMP;
                    }
                    if let Some(words) = complaint(refusal) {
                        spawner.spawn(FloatingText::at(at, words, DANGER));
                    }
                }
                GameEvent::News(News::Ended(Outcome::Won(id)) | News::Finished(id, _))
                    if id != player => {}
                GameEvent::News(
                    News::Ended(Outcome::Won(_) | Outcome::Escaped) | News::Finished(..),
                ) => {
                    spawner.burst("art/spark", at, style::ACCENT, 44);
                    spawner.burst(
                        "art/spark",
                        at,
                        actor.pose.seat.map_or(style::ACCENT, style::colour),
                        29,
                    );
                }
                _ => {}
            }
        }
    }
}

fn mark_changes(spawner: &mut BoardSpawner, at: Vec2, old: &Pose, new: &Pose) {
    let Some(seat) = new.seat else { return };
    if new.keys > old.keys {
        let words = phrase!("maze-keys-gained", count = new.keys - old.keys);
        spawner.spawn(FloatingText::at(at, words, style::ACCENT));
    }
    let is_down = |pose: &Pose| matches!(pose.stance, Stance::Fallen | Stance::Caged);
    if new.stance == Stance::Fallen && !is_down(old) {
        let spirit = spawner.sprite(&style::figure(seat, Dir::South), 1.0);
        spawner.spawn((spirit, FadeOut::at(at, Vec2::Y * 1.8, 1.5)));
    }
    if is_down(new) != is_down(old) {
        spawner.burst(
            "art/spark",
            at,
            if is_down(new) { style::GUARD } else { style::colour(seat) },
            15,
        );
    }
}

fn spawn_actor(spawner: &mut BoardSpawner, actor: Actor, pos: Pos) {
    let colour = actor.pose.seat.map_or(style::GUARD, style::colour);
    let at = |y: f32, z: f32, scale: f32| {
        Transform::from_xyz(0.0, y, z).with_scale(Vec2::splat(scale).extend(1.0))
    };
    let pointer = spawner.tinted(
        if actor.pose.seat.is_some() { "art/arrow" } else { "art/danger" },
        1.0,
        colour,
    );
    let parts = children![
        (Part::Ground, spawner.sprite("art/shadow", 1.0), at(0.0, -0.002, 1.0)),
        (Part::Ground, spawner.tinted("art/ring", 1.0, colour), at(0.03, -0.001, 1.1)),
        (Part::Body, Sprite::default(), Transform::default()),
        (Part::Cage, spawner.sprite("art/cage", 1.0), at(0.15, 0.9, 1.25)),
        (Part::Token, Sprite::default(), at(0.98, 0.3, 0.62)),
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
