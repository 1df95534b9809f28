//! What is drawn on tiles without being part of them: badges of links, cones of sight, the routes of
//! patrols, boxes, traps, lures and pings.

use std::collections::HashSet;

use bevy::prelude::*;
use gridkit::Pos;
use gridkit_shell::prelude::*;
use maze_rules::{MarkerKind, Movement, View};

use super::depth;
use crate::window::source::Session;
use crate::window::style;

/// There are pictures for so many badges. Further ones repeat them.
const BADGES: usize = 6;
const CORNERS: [Vec2; 4] =
    [Vec2::new(-0.3, 0.3), Vec2::new(0.3, 0.3), Vec2::new(-0.3, -0.3), Vec2::new(0.3, -0.3)];

#[derive(Component, Clone, PartialEq, Eq, Hash)]
pub(super) struct Mark {
    pos: Pos,
    art: String,
    tint: Color32,
    shape: Shape,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shape {
    Flat,
    /// In the corner with this number.
    Badge(usize),
    Floating,
    /// Over the heads of the figures.
    Pin,
}

/// Each link's badge. Switches that work the same doors share one, and so do the two ways between
/// two teleporters.
fn badges(view: &View) -> Vec<(Pos, usize)> {
    let (mut groups, mut badges) = (Vec::<Vec<Pos>>::new(), Vec::new());
    for &(from, to) in &view.wiring.links {
        let is_teleporter = view
            .tiles
            .get(from)
            .copied()
            .flatten()
            .is_some_and(|tile| view.layout.tiles.traits(tile).teleport.is_some());
        let group = if is_teleporter {
            vec![from.min(to), from.max(to)]
        } else {
            view.wiring.targets(from).collect()
        };
        let number = groups.iter().position(|other| *other == group).unwrap_or_else(|| {
            groups.push(group);
            groups.len() - 1
        });
        badges.extend([(from, number % BADGES), (to, number % BADGES)]);
    }
    badges.sort_unstable();
    badges.dedup();
    badges
}

fn marks(view: &View) -> HashSet<Mark> {
    let mut marks = HashSet::new();
    let mut add = |pos, art: &str, tint, shape| {
        _ = marks.insert(Mark { pos, art: art.to_owned(), tint, shape });
    };
    for on_tile in badges(view).chunk_by(|one, other| one.0 == other.0) {
        for (corner, &(pos, number)) in on_tile.iter().enumerate().take(CORNERS.len()) {
            add(pos, &format!("art/link_{}", number + 1), Color32::WHITE, Shape::Badge(corner));
        }
    }
    let is_running = view.progress.outcome.is_none();
    for seen in view.guards.iter().filter(|_| is_running) {
        let (kind, watched) = (view.kind_of(seen.guard), view.cone(seen, seen.guard.gaze));
        // The next cone grows stronger in the last beats before the turn.
        let is_soon = (1..=3).any(|ahead| kind.is_due(view.current_beat() + ahead));
        for pos in
            view.cone(seen, seen.guard.facing).into_iter().filter(|pos| !watched.contains(pos))
        {
            add(
                pos,
                "art/cone",
                if is_soon { style::ACCENT } else { Color32::from_white_alpha(110) },
                Shape::Flat,
            );
        }
        for pos in watched {
            add(pos, "art/cone", style::GUARD, Shape::Flat);
        }
        for &pos in view
            .post_of(seen.guard)
            .filter(|_| kind.movement == Movement::Patrol)
            .iter()
            .flat_map(|post| &post.tour)
        {
            add(pos, "art/route_dot", style::GUARD.gamma_multiply(0.7), Shape::Flat);
        }
    }
    let pickup = |index: u8| {
        view.setup.rules.pickups.get(usize::from(index)).map(|pickup| style::art(&pickup.art))
    };
    for marker in &view.markers {
        let (art, tint, shape) = match marker.kind {
            MarkerKind::Box => (Some("art/box".to_owned()), Color32::WHITE, Shape::Floating),
            MarkerKind::Trap(index, _) => (pickup(index), Color32::WHITE, Shape::Flat),
            MarkerKind::Lure(index) => (pickup(index), Color32::WHITE, Shape::Floating),
            MarkerKind::Ping(id) => {
                let colour = view.player(id).map_or(TEXT, |seen| style::colour(seen.player.seat));
                (Some("art/ping".to_owned()), colour, Shape::Pin)
            }
        };
        if let Some(art) = art {
            add(marker.pos, &art, tint, shape);
        }
    }
    marks
}

pub(super) fn sync_marks(
    session: Res<Session>,
    mut spawner: BoardSpawner,
    mut shown: Query<(Entity, &Mark, &mut Transform)>,
    ambient: Res<DecorationClock>,
) {
    let mut wanted = session.view().map(marks).unwrap_or_default();
    for (entity, mark, mut transform) in &mut shown {
        if !wanted.remove(mark) {
            spawner.commands.entity(entity).despawn();
        } else if matches!(mark.shape, Shape::Floating | Shape::Pin) {
            let phase = ambient.seconds() * if mark.shape == Shape::Pin { 8.0 } else { 3.0 }
                + mark.pos.col as f32;
            transform.translation.y = place(mark).0.y + 0.07 * phase.sin();
        }
    }
    for mark in wanted {
        let (at, side) = place(&mark);
        let sprite = spawner.tinted(&mark.art, side, mark.tint);
        spawner.spawn((mark, sprite, Transform::from_translation(at)));
    }
}

/// Where a mark is, and how many tiles wide.
fn place(mark: &Mark) -> (Vec3, f32) {
    let (offset, depth, side) = match mark.shape {
        Shape::Flat => (Vec2::ZERO, depth::MARK - 0.5, 1.0),
        Shape::Badge(corner) => (CORNERS[corner], depth::BADGE, 0.42),
        Shape::Floating => (Vec2::Y * 0.08, depth::ITEM, 0.8),
        Shape::Pin => (Vec2::Y * 0.55, depth::BADGE + 1.0, 1.1),
    };
    ((centre_of(mark.pos) + offset).extend(depth), side)
}
