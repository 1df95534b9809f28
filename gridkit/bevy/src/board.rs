//! The ground: tiles of layered pictures, baked into a few large sprites.
//!
//! Baking leaves no seams between tiles, and a board costs a handful of sprites however many
//! layers it has.

use std::collections::{BTreeMap, BTreeSet};

use bevy::image::ImageSampler;
use bevy::prelude::*;
use gridkit::{Grid, Pos, Size};

use crate::art::{Art, TilePainter, to_image};
use crate::camera::{BoardView, Framing};

/// Tiles along a side of one baked sprite.
const CHUNK: i32 = 16;
/// The most pixels along a side of a whole board. Zooming in further enlarges them.
const MAX_BOARD_PIXELS: u32 = 6144;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (bake_boards, trim_sheets).chain().after(Framing));
}

/// The names of a tile's pictures, from the bottom up. With none, the tile is not drawn.
pub type Layers = Vec<String>;

/// The ground of a game, drawn at depth 0. The camera frames the one that exists.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Board {
    tiles: Grid<Layers>,
    /// How many of the outer rows and columns are scenery.
    margin: u8,
    /// By the position of their first tile.
    chunks: BTreeMap<Pos, Handle<Image>>,
    stale: BTreeSet<Pos>,
    painter: Option<TilePainter>,
}

impl Board {
    /// A board of these tiles.
    pub fn new(tiles: Grid<Layers>) -> Self {
        Self::with_scenery(tiles, 0)
    }

    /// A board inside `margin` tiles of scenery on every side, which `tiles` includes. Scenery
    /// fills what the board leaves of the window; positions and the camera leave it out.
    pub fn with_scenery(tiles: Grid<Layers>, margin: u8) -> Self {
        Self { tiles, margin, chunks: BTreeMap::new(), stale: BTreeSet::new(), painter: None }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        let (whole, scenery) = (self.tiles.size(), usize::from(self.margin) * 2);
        let inner = |side: u16| usize::from(side).saturating_sub(scenery);
        Size::new(inner(whole.rows()), inner(whole.cols())).unwrap_or(whole)
    }

    /// Changes one tile. Setting what is there already, or a tile outside the board, does nothing.
    pub fn set(&mut self, pos: Pos, layers: Layers) {
        let pos = pos.offset(self.margin.into(), self.margin.into());
        if let Some(tile) = self.tiles.get_mut(pos).filter(|tile| **tile != layers) {
            *tile = layers;
            self.stale.insert(chunk_of(pos));
        }
    }
}

fn chunk_of(pos: Pos) -> Pos {
    Pos::new(pos.row - pos.row % CHUNK, pos.col - pos.col % CHUNK)
}

fn bake_boards(
    mut commands: Commands,
    mut boards: Query<(Entity, &mut Board)>,
    art: Res<Art>,
    view: Res<BoardView>,
    mut images: ResMut<Assets<Image>>,
) {
    for (entity, mut board) in &mut boards {
        let Board { tiles, margin, chunks, stale, painter } = &mut *board;
        let margin = f32::from(*margin);
        let extent = tiles.size();
        let most = (MAX_BOARD_PIXELS / u32::from(extent.rows().max(extent.cols()))).clamp(1, 256);
        let side = view.settled_pixels().clamp(1, most);
        painter.take_if(|painter| painter.side != side || !painter.pictures.is(&art.pictures()));
        let painter = painter.get_or_insert_with(|| {
            stale.extend(extent.positions().map(chunk_of));
            TilePainter::new(art.pictures(), side)
        });
        for corner in std::mem::take(stale) {
            let rows = CHUNK.min(i32::from(extent.rows()) - corner.row) as u32;
            let cols = CHUNK.min(i32::from(extent.cols()) - corner.col) as u32;
            let mut image =
                to_image(painter.paint(rows, cols, |row, col| &tiles[corner.offset(row, col)]));
            if side < most {
                // It is shown pixel for pixel, so smoothing would only cost time.
                image.sampler = ImageSampler::nearest();
            }
            let handle = chunks.entry(corner).or_insert_with(|| {
                let (handle, left, top) = (
                    images.reserve_handle(),
                    corner.col as f32 - margin,
                    margin - corner.row as f32,
                );
                commands.spawn((
                    Sprite::from_image(handle.clone()),
                    Sheet(Rect::new(left, top - rows as f32, left + cols as f32, top)),
                    ChildOf(entity),
                ));
                handle
            });
            // The handle is held here, so it cannot have gone stale.
            let _ = images.insert(&*handle, image);
        }
    }
}

/// Stretches a sprite over these tiles of the world, as the ground's own are, and draws only the
/// part that is in view. For large pictures, such as light or fog.
#[derive(Component)]
pub struct Sheet(pub Rect);

/// Leaves out the tiles under panels, which a slow device would still spend its time on.
fn trim_sheets(
    mut sheets: Query<(&Sheet, &mut Sprite, &mut Transform)>,
    view: Res<BoardView>,
    images: Res<Assets<Image>>,
) {
    let seen = view.seen();
    let seen = Rect { min: seen.min.floor(), max: seen.max.ceil() };
    for (&Sheet(whole), mut sprite, mut transform) in &mut sheets {
        let Some(image) = images.get(&sprite.image) else { continue };
        let (part, side) = (whole.intersect(seen), image.size_f32() / whole.size());
        let corner = Vec2::new(part.min.x - whole.min.x, whole.max.y - part.max.y) * side;
        let rect = Some(Rect { min: corner, max: corner + part.size() * side });
        if sprite.rect != rect {
            (sprite.rect, sprite.custom_size) = (rect, Some(part.size()));
            transform.translation = part.center().extend(transform.translation.z);
        }
    }
}
