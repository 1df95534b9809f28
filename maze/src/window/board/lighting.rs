//! Torchlight and fog, as one small, smoothly stretched picture over the ground.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use gridkit::{Grid, Pos, Size, line_of_sight};
use gridkit_bevy::GroundSprite;
use gridkit_shell::prelude::*;
use maze_rules::{Tile, View};

use super::actors::{Actor, ActorId};
use super::depth;
use super::terrain::{ShownRound, has_torch};
use crate::window::source::Session;
use crate::window::style;

/// Pixels of light along a tile.
const DETAIL: u16 = 2;
/// How far each light reaches, in tiles.
const TORCH: f32 = 4.2;
const LANTERN: f32 = 3.6;
/// How much of the ground is covered by the colour of full light.
const WARMTH: f32 = 0.15;
/// How much fog covers what has been seen but is out of sight.
const MEMORY: f32 = 0.55;

#[derive(Component)]
pub(super) struct LightMap {
    /// Each torch's tile, and what it gives to which pixels. Kept until a tile changes.
    torches: Vec<(Pos, Vec<(Pos, f32)>)>,
    /// How far the fog has closed over each tile, from 0 to 1.
    fog: Grid<f32>,
}

pub(super) fn light_map(size: Size, images: &mut Assets<Image>) -> impl Bundle {
    let (width, height) =
        (u32::from(size.cols()) * u32::from(DETAIL), u32::from(size.rows()) * u32::from(DETAIL));
    let extent = Extent3d { width, height, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let image = Image::new_fill(
        extent,
        TextureDimension::D2,
        &INK.to_array(),
        format,
        RenderAssetUsages::default(),
    );
    (
        // Starting in fog makes every round fade in.
        LightMap { torches: Vec::new(), fog: Grid::filled(size, 1.0) },
        Sprite::from_image(images.add(image)),
        GroundSprite(Rect::new(0.0, 0.0, size.cols().into(), -f32::from(size.rows()))),
        Transform::from_xyz(0.0, 0.0, depth::LIGHT),
    )
}

/// What a light at `source` gives to each pixel that it reaches.
fn cast(view: &View, source: Vec2, reach: f32) -> Vec<(Pos, f32)> {
    let detail = f32::from(DETAIL);
    let opaque = |pos: Pos| {
        view.tiles.get(pos).copied().flatten().is_none_or(|tile| view.layout.tiles.is_opaque(tile))
    };
    let (middle, span) = (tile_at(source * detail), (reach * detail) as i32);
    let pixels =
        (-span..=span).flat_map(|row| (-span..=span).map(move |col| middle.offset(row, col)));
    let light = |pixel: Pos| {
        let point = gridkit_bevy::centre_of(pixel) / detail;
        let nearness = 1.0 - point.distance(source) / reach;
        // Wall tops are above the flames, and catch little.
        let share = if opaque(tile_at(point)) { 0.2 } else { 1.0 };
        (nearness > 0.0 && line_of_sight(tile_at(source), tile_at(point), opaque))
            .then(|| (pixel, nearness.powf(1.3) * share))
    };
    pixels.filter_map(light).collect()
}

/// Slow swirls, from 0 to 1, which tell unexplored maze from the void around it.
fn mist(pixel: Pos, seconds: f32) -> f32 {
    let (x, y) = (pixel.col as f32 * 0.33, pixel.row as f32 * 0.41);
    0.3 + 0.22
        * (x + seconds * 0.4 + (y * 0.7).sin() * 1.6).sin()
        * (y - seconds * 0.25 + (x * 0.6).cos()).sin()
}

pub(super) fn shine(
    shown: Single<Ref<ShownRound>>,
    map: Single<(&mut LightMap, &Sprite)>,
    actors: Query<(&Actor, &Glide)>,
    session: Res<Session>,
    mut images: ResMut<Assets<Image>>,
    (time, ambient): (Res<Time>, Res<DecorationClock>),
) {
    let ((mut map, sprite), tiles) = (map.into_inner(), &shown.tiles);
    let (rows, cols): (usize, usize) = tiles.size().into();
    let Some((view, size)) =
        session.view().zip(Size::new(rows * usize::from(DETAIL), cols * usize::from(DETAIL)).ok())
    else {
        return;
    };
    if shown.is_changed() {
        let torches = tiles.size().positions().filter(|&pos| has_torch(tiles, &view.layout, pos));
        map.torches = torches
            .map(|pos| (pos, cast(view, gridkit_bevy::centre_of(pos) - Vec2::Y * 0.6, TORCH)))
            .collect();
    }

    let mut light = Grid::filled(size, 0.0_f32);
    let mut add = |pixels: &[(Pos, f32)], strength: f32| {
        for &(pixel, share) in pixels {
            if let Some(light) = light.get_mut(pixel) {
                *light += share * strength;
            }
        }
    };
    for (pos, pixels) in &map.torches {
        let phase = ambient.seconds() * 7.0 + (pos.row * 5 + pos.col * 11) as f32;
        add(pixels, 1.0 + 0.05 * phase.sin() + 0.03 * (phase * 2.3).sin());
    }
    for (actor, glide) in &actors {
        if matches!(actor.who, ActorId::Player(id) if view.player(id).is_some_and(|seen| seen.player.is_present()))
        {
            add(&cast(view, glide.point(), LANTERN), 0.7);
        }
    }

    let eyes = view
        .players
        .iter()
        .filter(|seen| session.me().is_none() || session.local_index(seen.player.id).is_some());
    let sights: Vec<_> = eyes.filter_map(|seen| view.sight_from(seen.pos?)).collect();
    for (pos, tile) in tiles.iter() {
        let in_sight = sights.is_empty() || sights.iter().any(|sight| sight.contains(&pos));
        let target = tile.map_or(1.0, |_| if in_sight { 0.0 } else { MEMORY });
        map.fog[pos].smooth_nudge(&target, 8.0, time.delta_secs());
    }

    let Some(mut image) = images.get_mut(&sprite.image) else { return };
    let (look, darkest) = (&view.layout.look, f32::from(view.layout.look.gloom_percent) / 100.0);
    let [ink, shadow, flame] = [INK, style::rgb(look.shadow), style::rgb(look.light)]
        .map(|colour| ui::to_bevy(colour).to_linear());
    for ((pixel, &light), bytes) in
        light.iter().zip(image.data.iter_mut().flat_map(|data| data.chunks_exact_mut(4)))
    {
        let pos = Pos::new(pixel.row / i32::from(DETAIL), pixel.col / i32::from(DETAIL));
        // Walls are dark already, and more shadow would only flatten them.
        let (fog, gloom) =
            (map.fog[pos], if tiles[pos] == Some(Tile::WALL) { darkest / 2.0 } else { darkest });
        let light = light.min(1.0);
        let warm = WARMTH * light * (1.0 - fog);
        let dark = (gloom * (1.0 - light).powi(2)).lerp(1.0, fog);
        let alpha = (warm + dark).clamp(0.001, 1.0);
        let shade = if fog < 0.01 {
            shadow
        } else {
            shadow.mix(&ink, fog * (1.0 - mist(pixel, ambient.seconds())))
        };
        bytes.copy_from_slice(
            &Srgba::from(shade.mix(&flame, warm / alpha).with_alpha(alpha)).to_u8_array(),
        );
    }
}
