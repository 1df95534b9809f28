//! Pictures by name, drawn anew whenever the zoom settles, so that they are always sharp.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::tasks::futures::check_ready;
use gridkit::content::{Bundle, Content};
use gridkit::text::{Fault, Report, has_extension};
use resvg::tiny_skia::{self, Pixmap, PixmapPaint};

use crate::camera::{BoardView, Framing};
use crate::picture::{Picture, SPRITE_SIDE, blank};
use crate::picture_files::PictureReader;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_overlay, redraw_sprites.after(Framing)).chain());
}

/// Every picture, by name. Cheap to clone.
#[derive(Clone, Default)]
pub(crate) struct Pictures(Arc<HashMap<String, Arc<Picture>>>);

impl Pictures {
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// A missing picture is drawn in magenta, which nobody mistakes for art.
    pub fn render(&self, name: &str, width: u32, height: u32) -> Pixmap {
        self.0.get(name).map_or_else(
            || {
                let mut pixmap = blank(width, height);
                pixmap.fill(tiny_skia::Color::from_rgba8(255, 0, 255, 255));
                pixmap
            },
            |picture| picture.render(width, height),
        )
    }
}

/// Draws tiles of layered pictures at one size, each distinct tile once.
pub(crate) struct TilePainter {
    pub pictures: Pictures,
    pub side: u32,
    layers: HashMap<String, Pixmap>,
    tiles: HashMap<Vec<String>, Pixmap>,
}

impl TilePainter {
    pub fn new(pictures: Pictures, side: u32) -> Self {
        Self { pictures, side: side.max(1), layers: HashMap::new(), tiles: HashMap::new() }
    }

    /// `rows` by `cols` tiles, whose layers `at` gives by row and column.
    pub fn paint<'a>(
        &mut self,
        rows: u32,
        cols: u32,
        at: impl Fn(i32, i32) -> &'a [String],
    ) -> Pixmap {
        let mut canvas = blank(cols * self.side, rows * self.side);
        let (stride, line) = (canvas.width() as usize * 4, self.side as usize * 4);
        let (rows, cols) = (canvas.height() / self.side, canvas.width() / self.side);
        for (row, band) in
            (0..).zip(canvas.data_mut().chunks_mut(stride * self.side as usize).take(rows as usize))
        {
            for (col, left) in (0..).zip((0..cols as usize).map(|col| col * line)) {
                let tile = self.tile(at(row, col));
                for (target, source) in band.chunks_mut(stride).zip(tile.data().chunks(line)) {
                    target[left..left + line].copy_from_slice(source);
                }
            }
        }
        canvas
    }

    fn tile(&mut self, names: &[String]) -> &Pixmap {
        if !self.tiles.contains_key(names) {
            let mut tile = blank(self.side, self.side);
            for name in names {
                let layer = self
                    .layers
                    .entry(name.clone())
                    .or_insert_with(|| self.pictures.render(name, self.side, self.side));
                tile.draw_pixmap(
                    0,
                    0,
                    layer.as_ref(),
                    &PixmapPaint::default(),
                    tiny_skia::Transform::identity(),
                    None,
                );
            }
            self.tiles.insert(names.to_vec(), tile);
        }
        &self.tiles[names]
    }
}

/// A game's pictures. Each is named by its folder's last part and its stem, as in `art/key`.
#[derive(Resource, Default)]
pub struct Art {
    /// What is shown: `overlay` over `own`.
    pictures: Pictures,
    own: Pictures,
    overlay: Pictures,
    /// The next overlay, while it is being read.
    coming: Option<blocking::Task<Pictures>>,
    version: u64,
    sprites: HashMap<String, Handle<Image>>,
    /// Sprites that have been handed out and not yet drawn.
    undrawn: Vec<String>,
    side: u32,
}

impl Art {
    /// Loads the SVG and PNG files in `folders`. One that cannot be read is reported and left out.
    ///
    /// The first layer of `content` is the program's own. An SVG from a later one needs
    /// [`isolate_pictures`](crate::isolate_pictures), and is drawn once, at a fixed size.
    pub fn load(content: &Content, folders: &[&str], report: &mut Report) -> Self {
        let (mut pictures, mut reader) = (HashMap::new(), PictureReader::new());
        for folder in folders {
            let prefix = folder.rsplit('/').next().unwrap_or_default();
            let files = content.files_in(folder).into_iter();
            for file in files.filter(|file| {
                has_extension(file.name(), "svg") || has_extension(file.name(), "png")
            }) {
                let name = format!("{prefix}/{}", file.stem().to_lowercase());
                let picture =
                    reader.read(file, folder, content.layers().first()).map_err(|problem| {
                        Fault::in_file(file.name(), format!("cannot read the picture: {problem}"))
                    });
                pictures.extend(report.keep(picture).map(|picture| (name, picture)));
            }
        }
        let own = Pictures(Arc::new(pictures));
        Self { pictures: own.clone(), own, ..default() }
    }

    /// Shows the pictures of `other` from now on: on boards, in sprites and in the interface.
    pub fn replace(&mut self, other: Self) {
        self.own = other.own;
        self.renew();
    }

    /// Lays a server's pictures for `game` over the game's own, as soon as another thread has read
    /// them. One that cannot be drawn is the server's to mend, and the player's own stands in.
    pub fn overlay(&mut self, pictures: Bundle, game: &'static str) {
        let content = Content::new([Bundle::new("none of ours"), pictures]);
        let read = move || Self::load_game(&content, game, &mut Report::new()).own;
        self.coming = Some(blocking::unblock(read));
    }

    /// Takes a server's pictures away.
    pub fn clear_overlay(&mut self) {
        self.coming = None;
        self.set_overlay(Pictures::default());
    }

    /// Counts the changes of pictures, for whoever keeps something that was drawn with them.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub(crate) fn load_game(content: &Content, game: &str, report: &mut Report) -> Self {
        Self::load(content, &["common/icons", &format!("{game}/art")], report)
    }

    fn set_overlay(&mut self, pictures: Pictures) {
        if !(self.overlay.0.is_empty() && pictures.0.is_empty()) {
            self.overlay = pictures;
            self.renew();
        }
    }

    fn renew(&mut self) {
        self.version += 1;
        let both = self.own.0.iter().chain(&*self.overlay.0);
        self.pictures = Pictures(Arc::new(
            both.map(|(name, picture)| (name.clone(), Arc::clone(picture))).collect(),
        ));
        self.undrawn = self.sprites.keys().cloned().collect();
    }

    /// Whether there is a picture of this name.
    pub fn has(&self, name: &str) -> bool {
        self.pictures.0.contains_key(name)
    }

    /// A sprite of one tile's size.
    pub fn sprite(&mut self, name: &str, images: &Assets<Image>) -> Sprite {
        if !self.sprites.contains_key(name) {
            self.sprites.insert(name.to_owned(), images.reserve_handle());
            self.undrawn.push(name.to_owned());
        }
        Sprite { image: self.sprites[name].clone(), custom_size: Some(Vec2::ONE), ..default() }
    }

    pub(crate) fn pictures(&self) -> Pictures {
        self.pictures.clone()
    }
}

fn take_overlay(mut art: ResMut<Art>) {
    if let Some(pictures) = art.coming.as_mut().and_then(check_ready) {
        art.coming = None;
        art.set_overlay(pictures);
    }
}

fn redraw_sprites(mut art: ResMut<Art>, view: Res<BoardView>, mut images: ResMut<Assets<Image>>) {
    // Sprites move between pixels and are often enlarged a little, so they get half as many again.
    let side = (view.settled_pixels() * 3 / 2).clamp(16, SPRITE_SIDE);
    if std::mem::replace(&mut art.side, side) != side {
        art.undrawn = art.sprites.keys().cloned().collect();
    }
    for name in std::mem::take(&mut art.undrawn) {
        // The handle is held here, so it cannot have gone stale.
        let _ =
            images.insert(&art.sprites[&name], to_image(art.pictures.render(&name, side, side)));
    }
}

pub(crate) fn to_image(pixmap: Pixmap) -> Image {
    let size =
        Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 };
    let mut bytes = pixmap.take();
    // Bevy blends straight alpha.
    for pixel in bytes.chunks_exact_mut(4).filter(|pixel| !matches!(pixel[3], 0 | 255)) {
        let alpha = u16::from(pixel[3]);
        for channel in &mut pixel[..3] {
            *channel = (u16::from(*channel) * 255 / alpha).min(255) as u8;
        }
    }
    Image::new(
        size,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_are_layered_in_order_and_placed_by_row_and_column() {
        let svg = |fill: &str, width: u8| {
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h{width}v2H0z" fill="{fill}"/></svg>"#
            )
        };
        let mut bundle = Bundle::new("test");
        bundle.insert("game/art/red.svg", svg("red", 2).as_bytes());
        bundle.insert("game/art/Half.svg", svg("blue", 1).as_bytes());
        let art = Art::load(&Content::new([bundle]), &["game/art"], &mut Report::new());

        let both = ["art/red".to_owned(), "art/half".to_owned()];
        let pixmap = TilePainter::new(art.pictures(), 2)
            .paint(2, 2, |row, col| if (row, col) == (1, 0) { &both } else { &[] });
        let (red, blue, clear) = ([255, 0, 0, 255], [0, 0, 255, 255], [0; 4]);
        let expected =
            [[clear; 4], [clear; 4], [blue, red, clear, clear], [blue, red, clear, clear]];
        assert_eq!(pixmap.data(), expected.as_flattened().as_flattened());
    }

    #[test]
    fn a_program_without_a_child_process_draws_no_svg_of_a_mod() {
        let mut layer = Bundle::new("mod");
        layer.insert("game/art/a.svg", br#"<svg xmlns="http://www.w3.org/2000/svg"/>"#);
        let mut report = Report::new();
        let art = Art::load(&Content::new([Bundle::new("own"), layer]), &["game/art"], &mut report);
        assert!(!art.has("art/a") && report.to_string().contains("isolate_pictures"));
    }
}
