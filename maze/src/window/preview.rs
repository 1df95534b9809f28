//! Pictures of whole mazes, for the lobby.

use std::collections::BTreeMap;

use bevy::prelude::{App, Local, MessageReader, Res, ResMut, Resource, Update};

use gridkit_shell::egui::{Rect, TextureHandle};
use gridkit_shell::prelude::*;
use maze_net::{MazeChoice, Preview, Request};

use super::board::{landmark, still_layers};
use super::source::{GameEvent, SessionHandle};

/// Under this height in points, a preview is a thumbnail.
const THUMBNAIL: f32 = 100.0;

pub struct Picture {
    maze: Preview,
    /// The thumbnail and the large picture, each with the room that it was drawn for.
    textures: [Option<(egui::Vec2, TextureHandle)>; 2],
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Previews>().add_systems(Update, keep_previews);
}

#[derive(Resource, Default)]
pub struct Previews(BTreeMap<MazeChoice, Picture>);

fn keep_previews(
    mut events: MessageReader<GameEvent>,
    mut previews: ResMut<Previews>,
    art: Res<Art>,
    mut art_version: Local<u64>,
) {
    const KEPT: usize = 256;
    if std::mem::replace(&mut *art_version, art.version()) != art.version()
        || previews.0.len() > KEPT
    {
        previews.0.clear();
    }
    for event in events.read() {
        match event {
            GameEvent::CatalogChanged => previews.0.clear(),
            GameEvent::Preview(choice, maze) => {
                drop(previews.0.insert(choice.clone(), Picture::new(maze.clone())));
            }
            _ => {}
        }
    }
}

/// Paints a maze in `rect`, asking the server for it if need be. `None` paints fog.
pub fn paint(
    ui: &egui::Ui,
    session: &mut SessionHandle,
    previews: &mut Previews,
    choice: Option<&MazeChoice>,
    rect: Rect,
) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let is_large = rect.height() > THUMBNAIL;
    let Some(preview) = choice.and_then(|choice| previews.0.get_mut(choice)) else {
        if let Some(choice) = choice {
            session.fetch(Request::Query(choice.clone()));
        }
        ui.painter().rect_filled(rect, 6, INK);
        let icon = ui::square(rect.center(), if is_large { 96.0 } else { 28.0 });
        let name = if choice.is_some() { "icons/grid" } else { "icons/fog" };
        return ui::paint(ui.painter(), name, icon, Color32::from_white_alpha(170));
    };
    preview.paint(ui, rect);
}

impl Picture {
    pub fn new(maze: Preview) -> Self {
        Self { maze, textures: [None, None] }
    }

    pub fn paint(&mut self, ui: &egui::Ui, rect: Rect) {
        let (Preview { tiles, layout, wiring }, is_large) = (&self.maze, rect.height() > THUMBNAIL);
        let slot = &mut self.textures[usize::from(is_large)];
        slot.take_if(|texture| texture.0 != rect.size());
        let (_, texture) = slot.get_or_insert_with(|| {
            // A thumbnail is drawn at twice its size, or its tiles would be a single pixel.
            let room = rect.size() * if is_large { 1.0 } else { 2.0 };
            (rect.size(), ui::grid_texture(ui.ctx(), &still_layers(tiles, layout, wiring), room))
        });
        let size = texture.size_vec2();
        let scale =
            if is_large { ui.pixels_per_point().recip() } else { (rect.size() / size).min_elem() };
        let corner = (rect.center() - size * scale / 2.0).round();
        egui::Image::new((texture.id(), size))
            .paint_at(ui, Rect::from_min_size(corner, size * scale));

        // On small tiles, what matters most is marked over the picture.
        let tile = size.x * scale / f32::from(tiles.size().cols());
        for (pos, &kind) in tiles.iter().filter(|_| is_large && tile < 16.0) {
            let Some(name) = landmark(&layout.tiles, kind) else { continue };
            let centre = corner + egui::vec2(pos.col as f32 + 0.5, pos.row as f32 + 0.5) * tile;
            ui::paint_icon(ui.painter(), &name, centre, 18.0);
        }
    }
}
