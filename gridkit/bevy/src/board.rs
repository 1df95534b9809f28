//! The ground: tiles of layered pictures, baked into a few large sprites.
//!
//! Baking leaves no seams between tiles, and a board costs a handful of sprites however many
//! layers it has.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use bevy::image::ImageSampler;
use bevy::prelude::*;
use gridkit::{Grid, Pos, Size};

use crate::camera::{Framed, Framing};
use crate::pixels::{TilePainter, resample, to_image};
use crate::view::BoardView;

/// Tiles along a side of one baked sprite.
const CHUNK: i32 = 16;
/// The most pixels along a side of a whole board. Zooming in further enlarges them.
const MAX_BOARD_PIXELS: u32 = 6144;

/// Draws [`Board<P>`]s. The default one is for boards of images.
pub struct BoardPlugin<P = Handle<Image>> {
    /// A picture's pixels, so many a side: RGBA with premultiplied alpha, row by row.
    pub draw: fn(&World, &P, u32) -> Vec<u8>,
}

impl Default for BoardPlugin {
    fn default() -> Self {
        // One that is still loading is left out, and the board is painted again when it has come.
        let draw = |world: &World, handle: &Handle<Image>, side| {
            let image = world.resource::<Assets<Image>>().get(handle);
            image.map(|image| resample(image, side)).unwrap_or_default()
        };
        Self { draw }
    }
}

impl<P: Clone + Eq + Hash + Send + Sync + 'static> Plugin for BoardPlugin<P> {
    fn build(&self, app: &mut App) {
        let draw = self.draw;
        let bake = move |world: &mut World| bake_boards(world, draw);
        app.add_systems(
            Update,
            (
                begin_boards::<P>.before(Framing),
                (follow_images, bake, trim_ground_sprites).chain().after(Framing),
            ),
        );
    }
}

/// The ground of a game, drawn at depth 0. The camera frames the one that exists.
///
/// Each tile is a list of pictures, from the bottom up. With none, the tile is not drawn.
#[derive(Component)]
#[require(Transform, Visibility, Framed)]
pub struct Board<P: Send + Sync + 'static = Handle<Image>> {
    tiles: Grid<Vec<P>>,
    /// How many of the outer rows and columns are scenery.
    margin: u8,
    /// By the position of their first tile.
    chunks: BTreeMap<Pos, Handle<Image>>,
    stale: BTreeSet<Pos>,
    painter: Option<TilePainter<P>>,
}

impl<P: PartialEq + Send + Sync + 'static> Board<P> {
    /// A board of these tiles.
    pub fn new(tiles: Grid<Vec<P>>) -> Self {
        Self::with_scenery(tiles, 0)
    }

    /// A board inside `margin` tiles of scenery on every side, which `tiles` includes. Scenery
    /// fills what the board leaves of the window; positions and the camera leave it out.
    pub fn with_scenery(tiles: Grid<Vec<P>>, margin: u8) -> Self {
        Self { tiles, margin, chunks: BTreeMap::new(), stale: BTreeSet::new(), painter: None }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        let (whole, scenery) = (self.tiles.size(), usize::from(self.margin) * 2);
        let inner = |side: u16| usize::from(side).saturating_sub(scenery);
        Size::new(inner(whole.rows()), inner(whole.cols())).unwrap_or(whole)
    }

    /// Changes one tile. Setting what is there already, or a tile outside the board, does nothing.
    pub fn set(&mut self, pos: Pos, layers: Vec<P>) {
        let pos = pos.offset(self.margin.into(), self.margin.into());
        if let Some(tile) = self.tiles.get_mut(pos).filter(|tile| **tile != layers) {
            *tile = layers;
            self.stale.insert(chunk_of(pos));
        }
    }

    /// Has it painted again, for when its pictures have changed. A board of images does so by itself.
    pub fn repaint(&mut self) {
        self.painter = None;
    }
}

fn chunk_of(pos: Pos) -> Pos {
    Pos::new(pos.row - pos.row % CHUNK, pos.col - pos.col % CHUNK)
}

fn begin_boards<P: PartialEq + Send + Sync + 'static>(
    boards: Query<&Board<P>, Added<Board<P>>>,
    mut view: ResMut<BoardView>,
) {
    boards.iter().for_each(|board| view.begin_board(board.size()));
}

fn follow_images(mut events: MessageReader<AssetEvent<Image>>, mut boards: Query<&mut Board>) {
    for event in events.read() {
        let (AssetEvent::Added { id } | AssetEvent::Modified { id }) = event else { continue };
        for mut board in &mut boards {
            if board
                .painter
                .as_ref()
                .is_some_and(|painter| painter.pictures().any(|image| image.id() == *id))
            {
                board.repaint();
            }
        }
    }
}

fn bake_boards<P: Clone + Eq + Hash + Send + Sync + 'static>(
    world: &mut World,
    draw: fn(&World, &P, u32) -> Vec<u8>,
) {
    let pixels = world.resource::<BoardView>().settled_pixels();
    let boards: Vec<Entity> =
        world.query_filtered::<Entity, With<Board<P>>>().iter(world).collect();
    for entity in boards {
        let Some(mut board) = world.get_mut::<Board<P>>(entity) else { continue };
        let (extent, margin) = (board.tiles.size(), f32::from(board.margin));
        let most = (MAX_BOARD_PIXELS / u32::from(extent.rows().max(extent.cols()))).clamp(1, 256);
        let side = pixels.clamp(1, most);
        let mut painter =
            board.painter.take().filter(|painter| painter.side() == side).unwrap_or_else(|| {
                board.stale.extend(extent.positions().map(chunk_of));
                TilePainter::new(side)
            });
        let mut chunks = std::mem::take(&mut board.chunks);
        for corner in std::mem::take(&mut board.stale) {
            let rows = CHUNK.min(i32::from(extent.rows()) - corner.row) as u32;
            let cols = CHUNK.min(i32::from(extent.cols()) - corner.col) as u32;
            let Some(Board::<P> { tiles, .. }) = world.get(entity) else { break };
            let at = |row, col| &tiles[corner.offset(row, col)][..];
            let pixels =
                painter.paint([rows, cols], at, |picture, side| draw(world, picture, side));
            let mut image = to_image(pixels, UVec2::new(cols, rows) * side);
            if side < most {
                // It is shown pixel for pixel, so smoothing would only cost time.
                image.sampler = ImageSampler::nearest();
            }
            let handle = chunks.entry(corner).or_insert_with(|| {
                let handle = world.resource::<Assets<Image>>().reserve_handle();
                let (left, top) = (corner.col as f32 - margin, margin - corner.row as f32);
                let place = Rect::new(left, top - rows as f32, left + cols as f32, top);
                world.spawn((
                    Sprite::from_image(handle.clone()),
                    GroundSprite(place),
                    ChildOf(entity),
                ));
                handle
            });
            // The handle is held here, so it cannot have gone stale.
            let _ = world.resource_mut::<Assets<Image>>().insert(&*handle, image);
        }
        if let Some(mut board) = world.get_mut::<Board<P>>(entity) {
            (board.painter, board.chunks) = (Some(painter), chunks);
        }
    }
}

/// Stretches a sprite over these tiles of the world, as the ground's own are, and draws only the
/// part that is in view. For large pictures, such as light or fog.
#[derive(Component)]
pub struct GroundSprite(pub Rect);

/// Leaves out the tiles under panels, which a slow device would still spend its time on.
fn trim_ground_sprites(
    mut sprites: Query<(&GroundSprite, &mut Sprite, &mut Transform)>,
    view: Res<BoardView>,
    images: Res<Assets<Image>>,
) {
    let seen = view.seen();
    let seen = Rect { min: seen.min.floor(), max: seen.max.ceil() };
    for (&GroundSprite(whole), mut sprite, mut transform) in &mut sprites {
        let Some(image) = images.get(&sprite.image) else { continue };
        let (part, side) = (whole.intersect(seen), image.size_f32() / whole.size());
        let corner = Vec2::new(part.min.x - whole.min.x, whole.max.y - part.max.y) * side;
        let rect = Some(Rect { min: corner, max: corner + part.size() * side });
        // Half as many tiles of a picture twice as fine are the same pixels.
        if (sprite.rect, sprite.custom_size) != (rect, Some(part.size())) {
            (sprite.rect, sprite.custom_size) = (rect, Some(part.size()));
            transform.translation = part.center().extend(transform.translation.z);
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;

    #[test]
    fn a_sprite_whose_pixels_in_view_stay_the_same_still_takes_its_new_size() {
        let (mut world, mut images, mut view) =
            (World::new(), Assets::default(), BoardView::default());
        view.begin_board(Size::new(16, 16).unwrap());
        let whole = view.seen().intersect(Rect::new(0.0, -16.0, 16.0, 0.0));
        let whole = Rect { min: whole.min.floor(), max: whole.max.ceil() };
        let sprite = Sprite {
            rect: Some(Rect::new(0.0, 0.0, 64.0, 64.0)),
            custom_size: Some(whole.size() / 8.0),
            ..Sprite::from_image(images.add(to_image(vec![0; 64 * 64 * 4], UVec2::splat(64))))
        };
        world.insert_resource(images);
        world.insert_resource(view);
        let entity = world.spawn((sprite, GroundSprite(whole))).id();
        world.run_system_once(trim_ground_sprites).unwrap();
        assert!(!whole.is_empty());
        assert_eq!(world.get::<Sprite>(entity).unwrap().custom_size, Some(whole.size()));
    }
}
