//! What is on the tiles, as sprites that move: keys, gates, belts, crates and the torches' flames.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use gridkit::{Dir, Grid, Pos};
use gridkit_shell::prelude::*;
use maze_rules::{Layout, Motion, Tile, View, seconds};

use super::depth;
use super::pictures::{gate_art, is_side_on, picture};
use super::terrain::{ShownRound, has_torch, in_look};
use crate::window::source::Session;
use crate::window::style::{self, ACCENT};

/// Seconds for a gate to swing open, and for a picture to settle after it has changed.
const SWING: f32 = 0.35;
const POP: f32 = 0.18;

/// Part of what is on a tile.
#[derive(Component)]
pub(super) struct Item {
    pos: Pos,
    animation: Animation,
}

/// On the main picture of a tile whose state can change without the tile doing so.
#[derive(Component)]
pub(super) struct Face {
    tile: Tile,
    /// What is shown, and the seconds left of its pop.
    shown: Option<String>,
    pop: f32,
}

#[derive(Clone, Copy)]
enum Animation {
    Own(Motion),
    Flicker,
    Pulse,
    /// Folds along this axis towards its hinge, and has this many seconds of opening behind it.
    Swing(Vec2, Option<f32>),
}

/// All that decides which sprites a tile has.
#[derive(Clone, Copy, PartialEq)]
struct Contents {
    kind: Option<Tile>,
    load: Option<Tile>,
    has_flame: bool,
    side_on: bool,
}

fn contents(tiles: &Grid<Option<Tile>>, layout: &Layout, pos: Pos) -> Contents {
    let swings = tiles[pos].is_some_and(|tile| layout.tiles.kind(tile).motion == Motion::Swing);
    Contents {
        kind: tiles[pos].map(Tile::kind),
        load: tiles[pos].and_then(Tile::load),
        has_flame: has_torch(tiles, layout, pos),
        side_on: swings && is_side_on(tiles, layout, pos),
    }
}

pub(super) fn sync_items(
    session: Res<Session>,
    mut spawner: BoardSpawner,
    shown: Single<&ShownRound>,
    items: Query<(Entity, &Item)>,
) {
    let Some(view) = session.view().filter(|view| view.tiles != shown.tiles) else { return };
    let set = &view.layout.tiles;
    for pos in view.tiles.size().positions() {
        let (old, new) =
            (contents(&shown.tiles, &view.layout, pos), contents(&view.tiles, &view.layout, pos));
        if old == new {
            continue;
        }
        for (entity, _) in items.iter().filter(|(_, item)| item.pos == pos) {
            spawner.commands.entity(entity).despawn();
        }
        let has_changed = old.kind.is_some() && old.kind != new.kind;
        if has_changed {
            spawner.burst("art/spark", centre_of(pos), ACCENT, 9);
        }
        if new.has_flame {
            let flame = spawner.sprite(&in_look(&view.layout.look, "flame"), 1.0);
            let offset = Vec3::new(0.0, -0.125, depth::ITEM);
            spawn_part(
                &mut spawner,
                pos,
                flame,
                (Anchor::BOTTOM_CENTER, offset),
                Animation::Flicker,
            );
        }
        match new.kind.and_then(|kind| Some((kind, set.kind(kind).art.as_ref()?))) {
            Some((kind, art)) if set.kind(kind).motion == Motion::Swing => {
                let opening = set.traits(kind).lock.is_none().then_some(if has_changed {
                    0.0
                } else {
                    SWING
                });
                spawn_gate(&mut spawner, pos, gate_art(art, new.side_on), new.side_on, opening);
            }
            Some((kind, art)) if set.kind(kind).motion == Motion::Scroll => {
                spawn_belt(
                    &mut spawner,
                    pos,
                    &style::art(art),
                    set.traits(kind).direction().unwrap_or(Dir::East),
                );
            }
            Some((kind, _)) => spawn_face(&mut spawner, view, pos, kind),
            None => {}
        }
        if let Some(name) = new.load.and_then(|load| picture(set, load, false)) {
            let has_left = |from: &Pos| {
                let load = |tiles: &Grid<Option<Tile>>| {
                    tiles.get(*from).copied().flatten().and_then(Tile::load)
                };
                load(&shown.tiles).is_some() && load(&view.tiles).is_none()
            };
            let mut glide = Glide::at(pos.neighbours().into_iter().find(has_left).unwrap_or(pos));
            glide.go(pos, (seconds(view.setup.delay) as f32).min(0.3));
            let (sprite, place) =
                (spawner.sprite(&name, 1.0), gridkit_bevy::standing_at(glide.point()));
            spawner.spawn((
                Item { pos, animation: Animation::Own(Motion::Still) },
                sprite,
                glide,
                Transform::from_translation(place),
            ));
        }
    }
}

fn spawn_part(
    spawner: &mut BoardSpawner,
    pos: Pos,
    sprite: Sprite,
    (anchor, offset): (Anchor, Vec3),
    animation: Animation,
) -> Entity {
    let place = Transform::from_translation(centre_of(pos).extend(0.0) + offset);
    spawner.spawn((Item { pos, animation }, sprite, anchor, place)).id()
}

fn spawn_face(spawner: &mut BoardSpawner, view: &View, pos: Pos, tile: Tile) {
    let (motion, traits) = (view.layout.tiles.kind(tile).motion, view.layout.tiles.traits(tile));
    if motion == Motion::Glow {
        let glow = spawner.tinted("art/glow", 1.0, TEXT.gamma_multiply(0.75));
        spawn_part(spawner, pos, glow, (Anchor::CENTER, Vec3::Z * depth::GLOW), Animation::Pulse);
    }
    // Lamplight would wash out what must be seen at a glance.
    let stands = traits.solid
        || traits.one_way.is_some()
        || traits.item
        || traits.finish
        || traits.lever
        || traits.door
        || traits.checkpoint
        || traits.teleport.is_some()
        || traits.deadly != 0;
    let depth = if stands { depth::ITEM } else { depth::FLOOR };
    let sprite = spawner.sprite("art/shadow", 1.0);
    let face =
        spawn_part(spawner, pos, sprite, (Anchor::CENTER, Vec3::Z * depth), Animation::Own(motion));
    spawner.commands.entity(face).insert(Face { tile, shown: None, pop: 0.0 });
}

fn spawn_gate(
    spawner: &mut BoardSpawner,
    pos: Pos,
    [door, frame]: [String; 2],
    side_on: bool,
    opening: Option<f32>,
) {
    let (hinge, axis) =
        if side_on { (Anchor::TOP_CENTER, Vec2::Y) } else { (Anchor::CENTER_LEFT, Vec2::X) };
    let (door, frame) = (spawner.sprite(&door, 1.0), spawner.sprite(&frame, 1.0));
    spawn_part(
        spawner,
        pos,
        door,
        (hinge, hinge.as_vec().extend(depth::ITEM)),
        Animation::Swing(axis, opening),
    );
    spawn_part(
        spawner,
        pos,
        frame,
        (Anchor::CENTER, Vec3::Z * (depth::ITEM + 0.1)),
        Animation::Own(Motion::Still),
    );
}

/// Its picture repeats twice along the tile, so each half shows a window that slides over it.
fn spawn_belt(spawner: &mut BoardSpawner, pos: Pos, name: &str, dir: Dir) {
    let along = centre_of(pos.step(dir)) - centre_of(pos);
    for side in [-0.25, 0.25] {
        let sprite = Sprite { custom_size: Some(Vec2::new(0.5, 1.0)), ..spawner.sprite(name, 1.0) };
        let place =
            Transform::from_translation((centre_of(pos) + along * side).extend(depth::FLOOR));
        let item = Item { pos, animation: Animation::Own(Motion::Scroll) };
        spawner.spawn((item, sprite, place.with_rotation(Quat::from_rotation_z(along.to_angle()))));
    }
}

/// The picture for how a tile stands with the players at this computer. `None` hides it.
fn face_of(session: &Session, view: &View, pos: Pos, kind: Tile) -> Option<String> {
    let (traits, tile) = (view.layout.tiles.traits(kind), view.tiles[pos]?);
    // A spectator sees it as the players do.
    let viewers = || {
        view.players
            .iter()
            .filter(|seen| session.me().is_none() || session.local_index(seen.player.id).is_some())
    };
    if traits.item && viewers().all(|seen| seen.player.items.has_collected(pos)) {
        return None;
    } else if traits.finish
        && view.layout.gems > 0
        && viewers().all(|seen| view.gems(&seen.player) < view.layout.gems)
    {
        return Some("art/finish_locked".to_owned());
    }
    let is_on = tile.is_on()
        || traits.is_deadly_on(view.current_beat())
        || traits.checkpoint && viewers().any(|seen| seen.player.checkpoint == pos)
        || traits.door
            && (tile.load().is_some()
                || view.players.iter().any(|seen| seen.pos == Some(pos))
                || view.guards.iter().any(|seen| seen.pos == pos));
    picture(&view.layout.tiles, kind, is_on)
}

pub(super) fn sync_faces(
    session: Res<Session>,
    mut spawner: BoardSpawner,
    mut faces: Query<(&Item, &mut Face, &mut Sprite, &mut Visibility)>,
) {
    let Some(view) = session.view() else { return };
    for (item, mut face, mut sprite, mut visibility) in &mut faces {
        let wanted = face_of(&session, view, item.pos, face.tile);
        visibility.set_if_neq(visible_if(wanted.is_some()));
        if wanted == face.shown {
            continue;
        }
        match &wanted {
            Some(name) => sprite.image = spawner.sprite(name, 1.0).image,
            None => spawner.burst("art/spark", centre_of(item.pos), ACCENT, 9),
        }
        (face.pop, face.shown) = (if face.shown.is_some() { POP } else { 0.0 }, wanted);
    }
}

pub(super) fn animate_items(
    mut items: Query<(&mut Item, &mut Transform, &mut Sprite, Option<&mut Face>)>,
    (session, images): (Res<Session>, Res<Assets<Image>>),
    (time, ambient): (Res<Time>, Res<DecorationClock>),
) {
    for (mut item, mut transform, mut sprite, face) in &mut items {
        let (pos, now) = (item.pos, ambient.seconds());
        let wave = |speed: f32| (now * speed + (pos.row * 7 + pos.col * 3) as f32).sin();
        match &mut item.animation {
            Animation::Own(Motion::Still | Motion::Glow | Motion::Swing)
            | Animation::Swing(_, None) => {}
            Animation::Own(Motion::Bob) => {
                transform.translation.y = centre_of(pos).y + 0.08 + 0.06 * wave(3.0);
            }
            Animation::Own(Motion::Spin) => transform.rotation = Quat::from_rotation_z(-2.5 * now),
            Animation::Own(Motion::Shimmer) => {
                let glint = (now * 1.6 - (pos.row + pos.col) as f32 * 0.45).sin().max(0.0).powi(8);
                sprite.color = LinearRgba::gray(1.0 + 0.3 * glint).into();
            }
            Animation::Own(Motion::Scroll) => {
                let size = images.get(&sprite.image).map_or(Vec2::ONE, Image::size_f32);
                let left = (1.0 - (now * 3.0).fract()) * size.x / 2.0;
                sprite.rect = Some(Rect::new(left, 0.0, left + size.x / 2.0, size.y));
            }
            Animation::Flicker => {
                transform.scale = Vec3::new(0.46 + 0.03 * wave(13.0), 0.48 + 0.05 * wave(9.0), 1.0);
            }
            Animation::Pulse => transform.scale = Vec2::splat(3.4 + 0.4 * wave(2.0)).extend(1.0),
            Animation::Swing(axis, Some(seconds)) => {
                *seconds += time.delta_secs();
                let opened = EaseFunction::CubicOut.sample_clamped(*seconds / SWING);
                transform.scale = (Vec2::ONE - *axis * 0.84 * opened).extend(1.0);
            }
        }
        let Some((mut face, view)) = face.zip(session.view()) else { continue };
        face.pop = (face.pop - time.delta_secs()).max(0.0);
        transform.scale = Vec2::splat(1.0 + 0.16 * face.pop / POP).extend(1.0);
        // Spikes flush red on the beat before they rise.
        let (traits, beat) = (view.layout.tiles.traits(face.tile), view.current_beat());
        if traits.has_cycle() {
            let warns = !traits.is_deadly_on(beat) && traits.is_deadly_on(beat + 1);
            sprite.color = if warns { Color::srgb(1.0, 0.55, 0.5) } else { Color::WHITE };
        }
    }
}
