//! The map on the board, and drawing on it.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Key, Rect, Stroke, StrokeKind};
use gridkit::{Dir, Grid, Pos};

use super::tools::Tool;
use super::work::Work;
use super::{Form, Mark, Workshop};
use crate::shell::Page;
use crate::{Board, BoardView, centre_of, tile_at, ui};

/// They differ in lightness as well as hue.
const ROUTES: [Color32; 4] = [
    Color32::from_rgb(0x56, 0xb4, 0xe9),
    Color32::from_rgb(0xf0, 0xe4, 0x42),
    Color32::from_rgb(0x1f, 0xbf, 0x8f),
    Color32::from_rgb(0xe5, 0x8f, 0xc2),
];

/// What the editor's board shows.
#[derive(Component)]
pub struct Shown(Grid<char>, BTreeMap<Pos, String>);

pub fn sync_board(
    mut commands: Commands,
    work: Res<Work>,
    workshop: Res<Workshop>,
    mut boards: Query<(Entity, &mut Board, &mut Shown)>,
) {
    let (draft, Workshop(kind, form)) = (&work.draft, &*workshop);
    if !workshop.is_changed()
        && boards.iter().any(|(_, _, shown)| shown.0 == draft.map && shown.1 == draft.pieces)
    {
        return;
    }
    let (mut layers, now) =
        (kind.layers(&draft.map), Shown(draft.map.clone(), draft.pieces.clone()));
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
pub struct Hand {
    /// The tile under the pointer, or where the arrow keys have gone.
    pub cursor: Option<Pos>,
    /// Where the stroke that is under way began.
    anchor: Option<Pos>,
    is_dragging: bool,
}

impl Hand {
    /// Lets Esc drop a stroke that is under way, before anything else takes that key.
    pub fn cancel_on_escape(&mut self, ui: &egui::Ui) {
        self.anchor.take_if(|_| ui::pressed(ui, Key::Escape));
    }
}

pub fn show(
    screen: &mut egui::Ui,
    board: &mut BoardView,
    work: &mut Work,
    hand: &mut Hand,
    form: &Form,
) {
    let inset = egui::UiBuilder::new().max_rect(screen.available_rect_before_wrap().shrink(8.0));
    let (response, hovered) = board.show_as_canvas(&mut screen.new_child(inset));
    board.zoom_by_keys(screen);
    let size = work.draft.map.size();
    let within = |pos: Pos| {
        Pos::new(
            pos.row.clamp(0, i32::from(size.rows()) - 1),
            pos.col.clamp(0, i32::from(size.cols()) - 1),
        )
    };
    (hand.cursor, hand.anchor) = (hand.cursor.map(within), hand.anchor.map(within));
    let Some(mark) = form.brushes.get(work.brush).map(|brush| &brush.mark) else { return };
    let tool = if mark.is_single() { Tool::Paint } else { work.tool };
    let is_a_shape = !matches!(tool, Tool::Paint | Tool::Fill);
    let mut draw = |from: Pos, to: Pos| {
        for pos in tool.tiles(&work.draft.map, from, to) {
            work.draft.draw(mark, pos, form);
        }
    };

    for (key, dir) in [
        (Key::ArrowUp, Dir::North),
        (Key::ArrowDown, Dir::South),
        (Key::ArrowLeft, Dir::West),
        (Key::ArrowRight, Dir::East),
    ] {
        let repeats =
            !ui::keyboard_is_taken(screen.ctx()) && screen.input(|input| input.key_pressed(key));
        if ui::pressed(screen, key) || repeats {
            hand.cursor = Some(within(hand.cursor.map_or(Pos::new(1, 1), |pos| pos.step(dir))));
        }
    }
    if let Some(pos) = hand.cursor.filter(|_| ui::pressed(screen, Key::Space)) {
        match hand.anchor.take() {
            None if is_a_shape => hand.anchor = Some(pos),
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
        let tile = tile_at(board.to_world(place));
        let is_on_map = size.contains(tile)
            && response.rect.contains(place)
            && !ui::keyboard_is_taken(screen.ctx());
        let before = std::mem::replace(
            &mut hand.cursor,
            (is_on_map || hand.is_dragging).then_some(within(tile)),
        );
        match (press, hand.cursor) {
            (Some(true), Some(pos)) if is_a_shape => {
                (hand.is_dragging, hand.anchor) = (true, Some(pos));
            }
            (Some(true), Some(pos)) => {
                hand.is_dragging = tool == Tool::Paint && !mark.is_single();
                draw(pos, pos);
            }
            (Some(false), Some(pos)) if std::mem::take(&mut hand.is_dragging) => {
                hand.anchor.take().into_iter().for_each(|from| draw(from, pos));
            }
            (None, Some(pos)) if hand.is_dragging && tool == Tool::Paint => {
                draw(before.unwrap_or(pos), pos);
            }
            _ => {}
        }
    }
    if hovered.is_some() {
        screen.ctx().set_cursor_icon(egui::CursorIcon::Crosshair);
    }
    annotate(&screen.painter_at(response.rect), board, work, hand, tool);
}

/// Paints the routes, the starts' numbers, the faults and the stroke over the board.
fn annotate(painter: &egui::Painter, board: &BoardView, work: &Work, hand: &Hand, tool: Tool) {
    let (side, accent) = (board.tile_size(), ui::accent(painter.ctx()));
    let square =
        |pos: Pos| Rect::from_center_size(board.to_screen(centre_of(pos)), egui::Vec2::splat(side));
    if let Some(checked) =
        work.checked.as_ref().filter(|checked| checked.of.map.size() == work.draft.map.size())
    {
        for (number, route) in checked.verdict.routes.iter().enumerate() {
            let aside = egui::Vec2::splat([0.0, 0.14, -0.14, 0.28][number % 4] * side);
            for (colour, more) in [(ui::INK, 2.0), (ROUTES[number % ROUTES.len()], 0.0)] {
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
            painter.circle_stroke(square(pos).center(), (side * 0.75).max(10.0), (3.0, ui::DANGER));
        }
    }
    for (pos, glyph) in work.draft.map.iter().filter(|tile| tile.1.is_ascii_digit()) {
        ui::outlined_text(
            painter,
            square(pos).center(),
            &glyph.to_string(),
            ui::bold((side * 0.55).clamp(13.0, 24.0)),
            Color32::WHITE,
        );
    }
    let Some(cursor) = hand.cursor else { return };
    for pos in hand.anchor.map(|from| tool.tiles(&work.draft.map, from, cursor)).unwrap_or_default()
    {
        painter.rect_filled(square(pos), 0, accent.gamma_multiply(0.55));
    }
    painter.rect_stroke(square(cursor), 2, (2.0, accent), StrokeKind::Outside);
}
