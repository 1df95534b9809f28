//! Keys, gates, the finish and the torches' flames.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use gridkit::{Dir, Grid, Pos};
use gridkit_shell::prelude::*;
use maze_rules::Tile;

use super::depth;
use super::terrain::{ShownRound, has_torch};
use crate::window::source::Session;
use crate::window::style::ACCENT;

/// Seconds for a gate to swing open.
const SWING: f32 = 0.35;

/// Part of what is on a tile.
#[derive(Component)]
pub(super) struct Item {
    pos: Pos,
    motion: Motion,
}

#[derive(Clone, Copy)]
enum Motion {
    Still,
    Bob,
    Flicker,
    Pulse,
    /// Folds along this axis towards its hinge, and has this many seconds of opening behind it.
    Swing(Vec2, Option<f32>),
}

/// What is on a tile, apart from the ground.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Nothing,
    Flame,
    Key,
    Finish,
    Gate { open: bool, side_on: bool },
}

fn kind(tiles: &Grid<Option<Tile>>, pos: Pos) -> Kind {
    let solid =
        |dir: Dir| i32::from(matches!(tiles.get(pos.step(dir)), None | Some(Some(Tile::Wall))));
    let side_on = solid(Dir::North) + solid(Dir::South) > solid(Dir::West) + solid(Dir::East);
    match tiles[pos] {
        Some(Tile::Key) => Kind::Key,
        Some(Tile::Finish) => Kind::Finish,
        Some(tile @ (Tile::Gate | Tile::OpenGate)) => {
            Kind::Gate { open: tile == Tile::OpenGate, side_on }
        }
        _ if has_torch(tiles, pos) => Kind::Flame,
        _ => Kind::Nothing,
    }
}

fn gate_art(side_on: bool) -> [&'static str; 2] {
    if side_on {
        ["art/gate_side_door", "art/gate_side_frame"]
    } else {
        ["art/gate_door", "art/gate_frame"]
    }
}

/// The same things as still pictures, for a preview.
pub fn item_layers(tiles: &Grid<Option<Tile>>, pos: Pos) -> Layers {
    let names: &[&str] = match kind(tiles, pos) {
        Kind::Nothing | Kind::Flame => &[],
        Kind::Key => &["art/key"],
        Kind::Finish => &["art/finish"],
        Kind::Gate { side_on, .. } => &gate_art(side_on),
    };
    names.iter().map(|&name| name.to_owned()).collect()
}

pub(super) fn sync_items(
    session: Res<Session>,
    mut spawner: BoardSpawner,
    shown: Single<&ShownRound>,
    items: Query<(Entity, &Item)>,
) {
    let Some(view) = session.client.view().filter(|view| view.tiles != shown.tiles) else {
        return;
    };
    for pos in view.tiles.size().positions() {
        let (old, new) = (kind(&shown.tiles, pos), kind(&view.tiles, pos));
        if old == new {
            continue;
        }
        for (entity, _) in items.iter().filter(|(_, item)| item.pos == pos) {
            spawner.commands.entity(entity).despawn();
        }
        let just_opened =
            matches!((old, new), (Kind::Gate { open: false, .. }, Kind::Gate { open: true, .. }));
        if just_opened || (shown.tiles[pos].is_some() && (old == Kind::Key || new == Kind::Key)) {
            spawner.burst("art/spark", centre_of(pos), ACCENT, 9);
        }
        spawn_item(&mut spawner, pos, new, just_opened);
    }
}

fn spawn_item(spawner: &mut BoardSpawner, pos: Pos, kind: Kind, just_opened: bool) {
    let mut part = |name: &str, tint: Color, anchor: Anchor, offset: Vec3, motion: Motion| {
        let sprite = Sprite { color: tint, ..spawner.sprite(name, 1.0) };
        spawner.spawn((
            Item { pos, motion },
            sprite,
            anchor,
            Transform::from_translation(centre_of(pos).extend(0.0) + offset),
        ));
    };
    let (plain, on_ground, on_top) = (Color::WHITE, Vec3::Z * depth::GLOW, Vec3::Z * depth::ITEM);
    match kind {
        Kind::Nothing => {}
        Kind::Flame => part(
            "art/flame",
            plain,
            Anchor::BOTTOM_CENTER,
            on_top - Vec3::Y * 0.125,
            Motion::Flicker,
        ),
        Kind::Key => {
            part("art/shadow", plain, Anchor::CENTER, on_ground, Motion::Still);
            part("art/key", plain, Anchor::CENTER, on_top, Motion::Bob);
        }
        Kind::Finish => {
            let glow = ui::to_bevy(TEXT).with_alpha(0.75);
            part("art/glow", glow, Anchor::CENTER, on_ground, Motion::Pulse);
            part("art/finish", plain, Anchor::CENTER, on_top, Motion::Still);
        }
        Kind::Gate { open, side_on } => {
            let [door, frame] = gate_art(side_on);
            let (hinge, axis) = if side_on {
                (Anchor::TOP_CENTER, Vec2::Y)
            } else {
                (Anchor::CENTER_LEFT, Vec2::X)
            };
            let opening = open.then_some(if just_opened { 0.0 } else { SWING });
            let offset = on_top + hinge.as_vec().extend(0.0);
            part(door, plain, hinge, offset, Motion::Swing(axis, opening));
            part(frame, plain, Anchor::CENTER, on_top + Vec3::Z * 0.1, Motion::Still);
        }
    }
}

pub(super) fn animate_items(
    mut items: Query<(&mut Item, &mut Transform)>,
    (time, ambient): (Res<Time>, Res<DecorationClock>),
) {
    for (mut item, mut transform) in &mut items {
        let (pos, now) = (item.pos, ambient.seconds());
        let wave = |speed: f32| (now * speed + (pos.row * 7 + pos.col * 3) as f32).sin();
        match &mut item.motion {
            Motion::Still | Motion::Swing(_, None) => {}
            Motion::Bob => transform.translation.y = centre_of(pos).y + 0.08 + 0.06 * wave(3.0),
            Motion::Flicker => {
                transform.scale = Vec3::new(0.46 + 0.03 * wave(13.0), 0.48 + 0.05 * wave(9.0), 1.0);
            }
            Motion::Pulse => transform.scale = Vec2::splat(3.4 + 0.4 * wave(2.0)).extend(1.0),
            Motion::Swing(axis, Some(seconds)) => {
                *seconds += time.delta_secs();
                let opened = EaseFunction::CubicOut.sample_clamped(*seconds / SWING);
                transform.scale = (Vec2::ONE - *axis * 0.84 * opened).extend(1.0);
            }
        }
    }
}
