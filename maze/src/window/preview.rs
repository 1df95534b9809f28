//! Pictures of whole mazes, for the lobby.

use std::collections::BTreeMap;

use gridkit::Grid;
use gridkit_bevy::egui::{self, Color32, Rect, TextureHandle};
use gridkit_bevy::ui::{self, INK};
use maze_net::{MazeChoice, Request};
use maze_rules::Tile;

use super::session::Session;
use super::stage::{item_layers, terrain_layers};

/// Under this height in points, a preview is a thumbnail.
const THUMBNAIL: f32 = 100.0;

struct Preview {
    tiles: Grid<Tile>,
    /// The thumbnail and the large picture, each with the room that it was drawn for.
    textures: [Option<(egui::Vec2, TextureHandle)>; 2],
}

#[derive(Default)]
pub struct Previews(BTreeMap<MazeChoice, Preview>);

impl Previews {
    pub fn insert(&mut self, choice: MazeChoice, tiles: Grid<Tile>) {
        const KEPT: usize = 256;
        if self.0.len() >= KEPT {
            self.0.clear();
        }
        self.0.insert(choice, Preview { tiles, textures: [None, None] });
    }
}

/// Paints a maze in `rect`, asking the server for it if need be. `None` paints fog.
pub fn paint(ui: &egui::Ui, session: &mut Session, choice: Option<&MazeChoice>, rect: Rect) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let is_large = rect.height() > THUMBNAIL;
    let Some(preview) = choice.and_then(|choice| session.previews.0.get_mut(choice)) else {
        if let Some(choice) = choice {
            session.fetch(Request::Preview(choice.clone()));
        }
        ui.painter().rect_filled(rect, 6, INK);
        let icon = Rect::from_center_size(
            rect.center(),
            egui::Vec2::splat(if is_large { 96.0 } else { 28.0 }),
        );
        return ui::paint(
            ui.painter(),
            if choice.is_some() { "icons/grid" } else { "icons/fog" },
            icon,
            Color32::from_white_alpha(170),
        );
    };
    let slot = &mut preview.textures[usize::from(is_large)];
    slot.take_if(|texture| texture.0 != rect.size());
    let (_, texture) = slot.get_or_insert_with(|| {
        let known = preview.tiles.map(|&tile| Some(tile));
        let layers = Grid::from_fn(known.size(), |pos| {
            [terrain_layers(&known, pos), item_layers(&known, pos)].concat()
        });
        // A thumbnail is drawn at twice its size, or its tiles would be a single pixel.
        (
            rect.size(),
            ui::grid_texture(ui.ctx(), &layers, rect.size() * if is_large { 1.0 } else { 2.0 }),
        )
    });
    let size = texture.size_vec2();
    let scale =
        if is_large { ui.pixels_per_point().recip() } else { (rect.size() / size).min_elem() };
    let corner = (rect.center() - size * scale / 2.0).round();
    egui::Image::new((texture.id(), size)).paint_at(ui, Rect::from_min_size(corner, size * scale));

    // On small tiles, what matters most is marked over the picture.
    let tile = size.x * scale / f32::from(preview.tiles.size().cols());
    for (pos, kind) in preview.tiles.iter().filter(|_| is_large && tile < 16.0) {
        let name = match kind {
            Tile::Key => "art/key",
            Tile::Gate => "icons/gate",
            Tile::Finish => "art/finish",
            _ => continue,
        };
        let centre = corner + egui::vec2(pos.col as f32 + 0.5, pos.row as f32 + 0.5) * tile;
        ui::paint(
            ui.painter(),
            name,
            Rect::from_center_size(centre, egui::Vec2::splat(18.0)),
            Color32::WHITE,
        );
    }
}
