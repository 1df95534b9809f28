//! Pictures by name, drawn anew whenever the zoom settles, so that they are always sharp.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::asset::uuid::Uuid;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use gridkit::content::{Bundle, Content, fold_name};
use gridkit::text::{Report, has_extension};
use gridkit_bevy::{BoardPlugin, BoardView, Framing, to_image};
use gridkit_host::GameInfo;
use resvg::tiny_skia::{self, Pixmap};

use crate::picture::{Picture, SPRITE_SIDE, blank};
use crate::picture_files::PictureReader;

/// The names of a tile's pictures in the [`Art`], from the bottom up.
pub type Layers = Vec<String>;

/// A board whose tiles are [`Layers`].
pub type Board = gridkit_bevy::Board<String>;

pub(crate) fn plugin(app: &mut App) {
    let draw = |world: &World, name: &String, side| {
        world.resource::<Art>().pictures.render(name, side, side).take()
    };
    app.add_plugins(BoardPlugin { draw }).add_systems(
        Update,
        ((take_overlay, repaint_boards).chain().before(Framing), redraw_sprites.after(Framing)),
    );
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
        let (name, turns) = name
            .split_once('@')
            .map_or((name, 0), |(name, turns)| (name, turns.parse().unwrap_or(0_u8)));
        let mut pixmap = blank(width, height);
        match self.find(name) {
            None => pixmap.fill(tiny_skia::Color::from_rgba8(255, 0, 255, 255)),
            Some(picture) if turns == 0 => return picture.render(width, height),
            Some(picture) => {
                let (x, y) = (pixmap.width() as f32 / 2.0, pixmap.height() as f32 / 2.0);
                let turn = tiny_skia::Transform::from_rotate_at(f32::from(turns) * 90.0, x, y);
                let upright = picture.render(width, height);
                pixmap.draw_pixmap(
                    0,
                    0,
                    upright.as_ref(),
                    &tiny_skia::PixmapPaint::default(),
                    turn,
                    None,
                );
            }
        }
        pixmap
    }

    fn find(&self, name: &str) -> Option<&Picture> {
        name.split('|').find_map(|name| self.0.get(name)).map(|picture| &**picture)
    }
}

/// A game's pictures. Each is named by its folder's last part and its stem, as in `art/key`.
///
/// Where a picture is asked for, `art/a|art/b` is the first of these that is there, and `art/a@1` is
/// the picture turned clockwise by so many quarters.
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
        Self::load_trusting(
            content.layers().first().unwrap_or(&Bundle::new("")),
            content,
            folders,
            report,
        )
    }

    fn load_trusting(
        own: &Bundle,
        content: &Content,
        folders: &[&str],
        report: &mut Report,
    ) -> Self {
        let (mut pictures, mut reader) = (HashMap::new(), PictureReader::new());
        for folder in folders {
            let prefix = folder.rsplit('/').next().unwrap_or_default();
            let files = content.files_in(folder).into_iter();
            for file in files.filter(|file| {
                has_extension(file.name(), "svg") || has_extension(file.name(), "png")
            }) {
                let name = format!("{prefix}/{}", fold_name(file.stem()));
                pictures
                    .extend(reader.read(file, folder, own, report).map(|picture| (name, picture)));
            }
        }
        let own = Pictures(Arc::new(pictures));
        Self { pictures: own.clone(), own, ..default() }
    }

    /// Shows the pictures of `other` from now on: on boards, in sprites and in the interface.
    pub fn replace(&mut self, other: Self) {
        self.own = other.own;
        self.combine();
    }

    /// Lays a server's pictures for `game` over the game's own, as soon as another thread has read
    /// them. One that cannot be drawn is the server's to mend, and the player's own stands in.
    pub fn overlay(&mut self, pictures: Bundle, game: GameInfo) {
        let content = Content::new([pictures]);
        let read = move || Self::load_game(&content, &game, &mut Report::new()).own;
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

    pub(crate) fn load_game(content: &Content, game: &GameInfo, report: &mut Report) -> Self {
        let folders = ["common/icons", &format!("{}/art", game.id)];
        Self::load_trusting(&(game.built_in)(), content, &folders, report)
    }

    fn set_overlay(&mut self, pictures: Pictures) {
        if !(self.overlay.0.is_empty() && pictures.0.is_empty()) {
            self.overlay = pictures;
            self.combine();
        }
    }

    fn combine(&mut self) {
        self.version += 1;
        let both = self.own.0.iter().chain(&*self.overlay.0);
        self.pictures = Pictures(Arc::new(
            both.map(|(name, picture)| (name.clone(), Arc::clone(picture))).collect(),
        ));
        self.undrawn = self.sprites.keys().cloned().collect();
    }

    /// Whether there is a picture of this name.
    pub fn has(&self, name: &str) -> bool {
        self.pictures.find(name.split_once('@').map_or(name, |parts| parts.0)).is_some()
    }

    /// A PNG of tiles in one row, each `side` pixels square and with a label in its corner.
    pub fn tile_sheet(&self, tiles: &[(Layers, String)], side: u32) -> Vec<u8> {
        let mut sheet = blank(side * tiles.len() as u32, side);
        for (left, (layers, label)) in (0..).step_by(side as usize).zip(tiles) {
            let label = label.replace('&', "&amp;").replace('<', "&lt;");
            let text = format!(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64'><text x='3' y='26' font-family='sans-serif' font-weight='bold' font-size='30' fill='white' stroke='black' stroke-width='5' paint-order='stroke'>{label}</text></svg>"
            );
            let label = Picture::parse_svg(&text).map(|label| label.render(side, side));
            for layer in
                layers.iter().map(|name| self.pictures.render(name, side, side)).chain(label)
            {
                sheet.draw_pixmap(
                    left,
                    0,
                    layer.as_ref(),
                    &default(),
                    tiny_skia::Transform::identity(),
                    None,
                );
            }
        }
        sheet.encode_png().unwrap_or_default()
    }

    /// A sprite of one tile's size.
    pub fn sprite(&mut self, name: &str) -> Sprite {
        /// Sets these ids apart from those of other images.
        const PREFIX: u64 = u64::from_be_bytes(*b"gridkit ");
        if !self.sprites.contains_key(name) {
            let id = Uuid::from_u64_pair(PREFIX, self.sprites.len() as u64);
            self.sprites.insert(name.to_owned(), id.into());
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

fn repaint_boards(art: Res<Art>, mut boards: Query<&mut Board>, mut painted: Local<u64>) {
    if std::mem::replace(&mut *painted, art.version) != art.version {
        boards.iter_mut().for_each(|mut board| board.repaint());
    }
}

fn redraw_sprites(mut art: ResMut<Art>, view: Res<BoardView>, mut images: ResMut<Assets<Image>>) {
    // Sprites move between pixels and are often enlarged a little, so they get half as many again.
    let side = (view.settled_pixels() * 3 / 2).clamp(16, SPRITE_SIDE);
    if std::mem::replace(&mut art.side, side) != side {
        art.undrawn = art.sprites.keys().cloned().collect();
    }
    for name in std::mem::take(&mut art.undrawn) {
        let image = to_image(art.pictures.render(&name, side, side).take(), UVec2::splat(side));
        // An id of this kind cannot go stale.
        let _ = images.insert(&art.sprites[&name], image);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_without_a_child_process_draws_no_svg_of_a_mod() {
        let mut layer = Bundle::new("mod");
        layer.insert("game/art/a.svg", br#"<svg xmlns="http://www.w3.org/2000/svg"/>"#);
        let mut report = Report::new();
        let art = Art::load(&Content::new([Bundle::new("own"), layer]), &["game/art"], &mut report);
        assert!(!art.has("art/a") && report.to_string().contains("isolate_pictures"));
    }
}
