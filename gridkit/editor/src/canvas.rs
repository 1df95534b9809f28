//! The map on the board, and drawing on it.

use bevy::prelude::*;
use gridkit::Pos;
use gridkit_shell::prelude::*;

use crate::document::Document;
use crate::draft::Draft;
use crate::tools::Tool;
use crate::{EditorConfig, Form, Mark};

/// They differ in lightness as well as hue.
const ROUTES: [Color32; 4] = [
    Color32::from_rgb(0x56, 0xb4, 0xe9),
    Color32::from_rgb(0xf0, 0xe4, 0x42),
    Color32::from_rgb(0x1f, 0xbf, 0x8f),
    Color32::from_rgb(0xe5, 0x8f, 0xc2),
];

/// What the editor's board shows.
#[derive(Component)]
pub struct Shown(Draft);

pub fn sync_board(
    mut commands: Commands,
    document: Res<Document>,
    config: Res<EditorConfig>,
    mut boards: Query<(Entity, &mut Board, &mut Shown)>,
) {
    let (draft, EditorConfig { kind, form }) = (&document.draft, &*config);
    if !config.is_changed() && boards.iter().any(|(_, _, shown)| shown.0 == *draft) {
        return;
    }
    let (mut layers, now) = (kind.layers(&draft.map, &draft.source(form)), Shown(draft.clone()));
    for (&pos, id) in &draft.pieces {
        let brush = form
            .brushes
            .iter()
            .find(|brush| matches!(&brush.mark, Mark::Piece(piece) if piece == id));
        layers[pos].extend(brush.map_or(vec!["icons/tower".to_owned()], |brush| brush.art.clone()));
    }
    if let Ok((entity, mut board, mut shown)) = boards.single_mut() {
        if board.size() == layers.size() {
            layers.iter().for_each(|(pos, tile)| board.set(pos, tile.clone()));
            return *shown = now;
        }
        commands.entity(entity).despawn();
    }
    commands.spawn((Board::new(layers), now, DespawnOnExit(Page::Editor)));
}

/// Where the player is drawing.
#[derive(Default)]
pub struct Cursor {
    /// The tile under the pointer, or where the arrow keys have gone.
    pub tile: Option<Pos>,
    /// Where the stroke that is under way began.
    anchor: Option<Pos>,
    is_dragging: bool,
}

impl Cursor {
    /// Lets Esc drop a stroke that is under way, before anything else takes that key.
    pub fn cancel_on_escape(&mut self, ui: &egui::Ui) {
        self.anchor.take_if(|_| ui::pressed(ui, Key::Escape));
    }
}

pub fn show(
    screen: &mut egui::Ui,
    board: &mut BoardView,
    document: &mut Document,
    cursor: &mut Cursor,
    form: &Form,
) {
    let inset = egui::UiBuilder::new().max_rect(screen.available_rect_before_wrap().shrink(8.0));
    board.prefer_whole_board();
    // The primary button draws.
    let pans = |response: &egui::Response| {
        response.dragged() && !response.dragged_by(egui::PointerButton::Primary)
    };
    let (response, hovered) = board.show_panning_if(&mut screen.new_child(inset), pans);
    board.zoom_by_keys(screen);
    let size = document.draft.map.size();
    let within = |pos: Pos| {
        Pos::new(
            pos.row.clamp(0, i32::from(size.rows()) - 1),
            pos.col.clamp(0, i32::from(size.cols()) - 1),
        )
    };
    (cursor.tile, cursor.anchor) = (cursor.tile.map(within), cursor.anchor.map(within));
    let Some(mark) = form.brushes.get(document.brush).map(|brush| &brush.mark) else { return };
    let tool = match mark.arrow_field() {
        Some(_) => Tool::Line,
        None if mark.is_single() => Tool::Paint,
        None => document.tool,
    };
    let is_a_shape = !matches!(tool, Tool::Paint | Tool::Fill);
    let mut draw = |from: Pos, to: Pos| {
        if let Some(field) = mark.arrow_field() {
            return document.draft.draw_arrow(field, from, to);
        }
        for pos in tool.tiles(&document.draft.map, from, to) {
            document.draft.draw(mark, pos, form);
        }
    };

    for (key, dir) in ui::ARROWS {
        let repeats =
            !ui::keyboard_is_taken(screen.ctx()) && screen.input(|input| input.key_pressed(key));
        if ui::pressed(screen, key) || repeats {
            cursor.tile = Some(within(cursor.tile.map_or(Pos::new(1, 1), |pos| pos.step(dir))));
        }
    }
    if let Some(pos) = cursor.tile.filter(|_| ui::pressed(screen, Key::Space)) {
        match cursor.anchor.take() {
            None if is_a_shape => cursor.anchor = Some(pos),
            from => draw(from.unwrap_or(pos), pos),
        }
    }
    // Events one by one, since a slow frame may hold a whole stroke.
    for event in screen.input(|input| input.events.clone()) {
        let (place, press) = match event {
            egui::Event::PointerMoved(place) => (place, None),
            egui::Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                ..
            } => (pos, Some(pressed)),
            _ => continue,
        };
        let tile = tile_at(board.point_at(place));
        let is_on_map = size.contains(tile)
            && response.rect.contains(place)
            && !ui::keyboard_is_taken(screen.ctx());
        let before = std::mem::replace(
            &mut cursor.tile,
            (is_on_map || cursor.is_dragging).then_some(within(tile)),
        );
        match (press, cursor.tile) {
            (Some(true), Some(pos)) if is_a_shape => {
                (cursor.is_dragging, cursor.anchor) = (true, Some(pos));
            }
            (Some(true), Some(pos)) => {
                cursor.is_dragging = tool == Tool::Paint && !mark.is_single();
                draw(pos, pos);
            }
            (Some(false), Some(pos)) if std::mem::take(&mut cursor.is_dragging) => {
                cursor.anchor.take().into_iter().for_each(|from| draw(from, pos));
            }
            (None, Some(pos)) if cursor.is_dragging && tool == Tool::Paint => {
                draw(before.unwrap_or(pos), pos);
            }
            _ => {}
        }
    }
    if hovered.is_some() {
        screen.ctx().set_cursor_icon(egui::CursorIcon::Crosshair);
    }
    let painter = screen.painter_at(response.rect);
    annotate(&painter, board, document, cursor, mark.arrow_field().is_none().then_some(tool));
    let stroke = cursor.anchor.zip(cursor.tile).zip(mark.arrow_field());
    let stroke = stroke.map(|((from, to), (_, is_route))| (vec![from, to], is_route));
    let drawn = form.arrow_fields().flat_map(|(field, is_route)| {
        document.draft.arrows(field).into_iter().map(move |path| (path, is_route))
    });
    for (path, is_route) in drawn.chain(stroke) {
        for pair in path.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|pos| board.to_ui(centre_of(pos)));
            ui::paint_arrow(&painter, from, to, if is_route { DANGER } else { Color32::WHITE });
        }
    }
}

/// Paints the routes, the starts' numbers, the faults and the stroke over the board.
fn annotate(
    painter: &egui::Painter,
    board: &BoardView,
    document: &Document,
    cursor: &Cursor,
    tool: Option<Tool>,
) {
    let (side, accent) = (board.tile_size(), ui::accent(painter.ctx()));
    let square = |pos: Pos| ui::square(board.to_ui(centre_of(pos)), side);
    if let Some(checked) = document
        .checked
        .as_ref()
        .filter(|checked| checked.of.map.size() == document.draft.map.size())
    {
        for (number, route) in checked.verdict.routes.iter().enumerate() {
            let aside = egui::Vec2::splat([0.0, 0.14, -0.14, 0.28][number % 4] * side);
            for (colour, more) in [(INK, 2.0), (ROUTES[number % ROUTES.len()], 0.0)] {
                let stroke = Stroke::new((side / 10.0).clamp(1.5, 4.0) + more, colour);
                for pair in route.windows(2) {
                    painter.line_segment(
                        [square(pair[0]).center() + aside, square(pair[1]).center() + aside],
                        stroke,
                    );
                }
            }
        }
        for &pos in &checked.faulty_tiles {
            painter.circle_stroke(square(pos).center(), (side * 0.75).max(10.0), (3.0, DANGER));
        }
    }
    for (pos, glyph) in document.draft.map.iter().filter(|tile| tile.1.is_ascii_digit()) {
        let font = ui::bold((side * 0.55).clamp(13.0, 24.0));
        ui::outlined_text(painter, square(pos).center(), glyph, font, Color32::WHITE);
    }
    let Some(tile) = cursor.tile else { return };
    for pos in cursor
        .anchor
        .zip(tool)
        .map(|(from, tool)| tool.tiles(&document.draft.map, from, tile))
        .unwrap_or_default()
    {
        painter.rect_filled(square(pos), 0, accent.gamma_multiply(0.55));
    }
    painter.rect_stroke(square(tile), 2, (2.0, accent), StrokeKind::Outside);
}
