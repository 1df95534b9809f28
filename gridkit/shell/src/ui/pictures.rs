//! The game's art in egui, drawn at the size at which it is shown.

use std::collections::HashMap;
use std::sync::Arc;

use bevy_egui::egui::mutex::Mutex;
use bevy_egui::egui::{self, Color32, Rect, TextureHandle, Vec2};
use gridkit::{Grid, Pos};
use gridkit_bevy::TilePainter;

use crate::art::{Layers, Pictures};

/// A picture's name, and its width and height in pixels.
type Drawn = (String, [u32; 2]);

#[derive(Clone, Default)]
struct TextureCache {
    pictures: Pictures,
    textures: Arc<Mutex<HashMap<Drawn, TextureHandle>>>,
}

/// Does nothing if these pictures are installed already.
pub(super) fn install(ctx: &egui::Context, pictures: Pictures) {
    if cache(ctx).pictures.is(&pictures) {
        return;
    }
    ctx.data_mut(|data| {
        data.insert_temp(egui::Id::NULL, TextureCache { pictures, ..TextureCache::default() })
    });
}

fn cache(ctx: &egui::Context) -> TextureCache {
    ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
}

fn upload(ctx: &egui::Context, name: &str, size: [u32; 2], pixels: &[u8]) -> TextureHandle {
    let image = egui::ColorImage::from_rgba_premultiplied(size.map(|side| side as usize), pixels);
    ctx.load_texture(name, image, egui::TextureOptions::LINEAR)
}

fn texture(ctx: &egui::Context, name: &str, size: Vec2) -> egui::TextureId {
    const LARGE: u32 = 512;
    // Large pictures follow the window's size: they are drawn in coarse steps, and kept only once.
    let pixels =
        [size.x, size.y].map(|points| match (points * ctx.pixels_per_point()).round() as u32 {
            large if large > LARGE => large.next_multiple_of(160),
            exact => exact,
        });
    let cache = cache(ctx);
    let mut textures = cache.textures.lock();
    let key = (name.to_owned(), pixels);
    if !textures.contains_key(&key) {
        textures.retain(|(other, pixels), _| other != name || pixels[0] <= LARGE);
    }
    textures
        .entry(key)
        .or_insert_with(|| {
            let drawn = cache.pictures.render(name, pixels[0], pixels[1]);
            upload(ctx, name, [drawn.width(), drawn.height()], drawn.data())
        })
        .id()
}

/// A picture as a widget.
pub fn picture(ctx: &egui::Context, name: &str, size: impl Into<Vec2>) -> egui::Image<'static> {
    let size = size.into();
    egui::Image::new((texture(ctx, name, size), size))
}

/// Paints a picture over `rect`, multiplied by `tint`.
pub fn paint(painter: &egui::Painter, name: &str, rect: Rect, tint: Color32) {
    let whole = Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
    painter.image(texture(painter.ctx(), name, rect.size()), rect, whole, tint);
}

/// Paints a square picture around a place.
pub fn paint_icon(painter: &egui::Painter, name: &str, centre: egui::Pos2, side: f32) {
    paint(painter, name, square(centre, side), Color32::WHITE);
}

/// The square around a place.
pub fn square(centre: egui::Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(side))
}

/// Covers the whole of `ui` with a picture that is `aspect` times as wide as high.
pub(super) fn cover(ui: &egui::Ui, name: &str, aspect: f32, tint: Color32) {
    let area = ui.max_rect();
    let height = area.height().max(area.width() / aspect);
    let rect = Rect::from_center_size(area.center(), egui::vec2(height * aspect, height));
    paint(ui.painter(), name, rect, tint);
}

/// A picture of a whole board, as large as fits `room` with whole pixels a tile. Keep the handle
/// for as long as it is shown.
pub fn grid_texture(ctx: &egui::Context, tiles: &Grid<Layers>, room: Vec2) -> TextureHandle {
    let (rows, cols) = (tiles.size().rows(), tiles.size().cols());
    let side = (room.x / f32::from(cols)).min(room.y / f32::from(rows)) * ctx.pixels_per_point();
    let (mut painter, pictures) = (TilePainter::new(side as u32), cache(ctx).pictures);
    let (rows, cols) = (u32::from(rows), u32::from(cols));
    let draw = |name: &String, side| pictures.render(name, side, side).take();
    let pixels = painter.paint([rows, cols], |row, col| &tiles[Pos::new(row, col)], draw);
    upload(ctx, "board", [cols, rows].map(|tiles| tiles * painter.side()), &pixels)
}
