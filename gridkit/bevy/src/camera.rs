//! Framing the board in the free part of the window, and picking tiles.

use bevy::camera::CameraProjection;
use bevy::camera::primitives::Frustum;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy_egui::egui;
use gridkit::Pos;

use crate::Board;
use crate::ui::pressed;

/// Below this many points a tile, the view follows rather than fits.
const MIN_FIT: f32 = 16.0;
const FOLLOW_ZOOM: f32 = 30.0;
const MAX_ZOOM: f32 = 128.0;
/// How long the zoom must rest before the art is redrawn for it, in seconds.
const SETTLE: f32 = 0.15;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<BoardView>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, frame_board.in_set(Framing))
        .add_systems(
            PostUpdate,
            narrow_frustum
                .after(VisibilitySystems::UpdateFrusta)
                .before(VisibilitySystems::CheckVisibility)
                .run_if(any_with_component::<Board>),
        );
}

/// Places the camera, in `Update`. Move things before it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Framing;

/// The middle of a tile in the world, where x grows with the column and y falls with the row.
pub fn centre_of(pos: Pos) -> Vec2 {
    Vec2::new(pos.col as f32 + 0.5, -(pos.row as f32 + 0.5))
}

/// The tile that a point of the world is in.
pub fn tile_at(point: Vec2) -> Pos {
    Pos::new((-point.y).floor() as i32, point.x.floor() as i32)
}

/// How the board is shown: whole if its tiles would be 16 points or more, and otherwise following
/// a point. The wheel zooms and a drag pans.
#[derive(Resource)]
pub struct BoardView {
    /// The point of the world to keep in view when the board does not fit.
    pub follow: Option<Vec2>,
    /// Tiles to show around that point, with it in the middle even at the board's edge, in place
    /// of the whole board. For when most of the board is hidden anyway.
    pub close_up: Option<f32>,
    pub(crate) area: egui::Rect,
    /// Whether the area was given in this frame.
    is_shown: bool,
    /// How many of the window's points make one of the interface.
    interface_scale: f32,
    /// Columns and rows.
    board: Vec2,
    /// Points a tile, if the player has chosen.
    zoom: Option<f32>,
    /// The point of the world in the middle of the area.
    centre: Option<Vec2>,
    /// Where `follow` was when the player last panned. Following resumes when it moves on.
    parked: Option<Vec2>,
    /// The board's top left corner on the screen, and points a tile: both whole pixels.
    origin: egui::Pos2,
    scale: f32,
    settled_pixels: u32,
    unsettled_for: f32,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            follow: None,
            close_up: None,
            area: egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0)),
            is_shown: false,
            interface_scale: 1.0,
            board: Vec2::ONE,
            zoom: None,
            centre: None,
            parked: None,
            origin: egui::Pos2::ZERO,
            scale: 32.0,
            settled_pixels: 32,
            unsettled_for: 0.0,
        }
    }
}

impl BoardView {
    /// Gives the rest of `ui` to the board, and returns its response and the tile under the
    /// pointer. Panels and windows cover the response, so a click on one never reaches the board.
    /// Panels must be opaque, since the board is not drawn under them.
    pub fn show(&mut self, ui: &mut egui::Ui) -> (egui::Response, Option<Pos>) {
        self.show_panning_if(ui, egui::Response::dragged)
    }

    /// As [`BoardView::show`], but it starts with the whole board however small its tiles, and
    /// leaves the primary button to the caller.
    pub(crate) fn show_as_canvas(&mut self, ui: &mut egui::Ui) -> (egui::Response, Option<Pos>) {
        (self.follow, self.close_up, self.zoom) = (None, None, self.zoom.or(Some(0.0)));
        self.show_panning_if(ui, |response| {
            response.dragged() && !response.dragged_by(egui::PointerButton::Primary)
        })
    }

    fn show_panning_if(
        &mut self,
        ui: &mut egui::Ui,
        pans: fn(&egui::Response) -> bool,
    ) -> (egui::Response, Option<Pos>) {
        (self.area, self.interface_scale) =
            (ui.available_rect_before_wrap(), ui.ctx().zoom_factor());
        self.is_shown = true;
        let response = ui.allocate_rect(self.area, egui::Sense::CLICK | egui::Sense::DRAG);
        if pans(&response) {
            self.pan(response.drag_delta());
        }
        let pointer = response.hover_pos();
        if let Some(pointer) = pointer {
            let factor =
                ui.input(|input| (input.smooth_scroll_delta.y / 240.0).exp() * input.zoom_delta());
            if (factor - 1.0).abs() > f32::EPSILON {
                self.zoom_at(pointer, factor);
            }
        }
        let on_board = |point: &Vec2| {
            point.x >= 0.0 && point.y <= 0.0 && point.x < self.board.x && -point.y < self.board.y
        };
        (response, pointer.map(|pointer| self.to_world(pointer)).filter(on_board).map(tile_at))
    }

    /// Lets `+` and `-` zoom, and `0` undo the player's zoom and drag.
    pub fn zoom_by_keys(&mut self, ui: &egui::Ui) {
        for (key, factor) in
            [(egui::Key::Plus, 1.25), (egui::Key::Equals, 1.25), (egui::Key::Minus, 0.8)]
        {
            if pressed(ui, key) {
                self.zoom_at(self.area.center(), factor);
                self.parked = None;
            }
        }
        if pressed(ui, egui::Key::Num0) {
            self.reset();
        }
    }

    fn reset(&mut self) {
        (self.zoom, self.centre, self.parked) = (None, None, None);
    }

    /// Where a point of the world is on the screen.
    pub fn to_screen(&self, point: Vec2) -> egui::Pos2 {
        self.origin + egui::vec2(point.x, -point.y) * self.scale
    }

    /// The point of the world at a place on the screen.
    pub fn to_world(&self, place: egui::Pos2) -> Vec2 {
        let offset = (place - self.origin) / self.scale;
        Vec2::new(offset.x, -offset.y)
    }

    /// The size of a tile on the screen, in points.
    pub fn tile_size(&self) -> f32 {
        self.scale
    }

    /// Whether all of the board is in view. If not, show a minimap.
    pub fn shows_whole_board(&self) -> bool {
        self.scale <= self.fit() + 0.01
    }

    /// The area, with room for a margin around it.
    fn uncovered(&self) -> egui::Rect {
        self.area.expand2(egui::vec2(12.0, 8.0))
    }

    /// The part of the world that no panel covers.
    pub(crate) fn seen(&self) -> Rect {
        let area = self.uncovered();
        Rect::from_corners(self.to_world(area.min), self.to_world(area.max))
    }

    /// The part of the screen that no panel covers, if the board was shown since the last call.
    pub(crate) fn take_shown_area(&mut self) -> Option<egui::Rect> {
        std::mem::take(&mut self.is_shown).then(|| self.uncovered())
    }

    pub(crate) fn settled_pixels(&self) -> u32 {
        self.settled_pixels
    }

    fn fit(&self) -> f32 {
        (self.area.width() / self.board.x).min(self.area.height() / self.board.y).max(1.0)
    }

    fn wanted_zoom(&self) -> f32 {
        let fit = self.fit();
        let close_up = self.close_up.map(|reach| self.area.size().min_elem() / (reach * 2.0 + 1.0));
        let usual = if fit < MIN_FIT { FOLLOW_ZOOM } else { fit };
        self.zoom.or(close_up).unwrap_or(usual).min(MAX_ZOOM).max(fit)
    }

    fn pan(&mut self, by: egui::Vec2) {
        self.centre = self.centre.map(|centre| centre + Vec2::new(-by.x, by.y) / self.scale);
        self.parked = self.follow;
    }

    /// Zooms so that what is under `pointer` stays there.
    fn zoom_at(&mut self, pointer: egui::Pos2, factor: f32) {
        let (anchor, before) = (self.to_world(pointer), self.wanted_zoom());
        let after = (before * factor).min(MAX_ZOOM).max(self.fit());
        self.zoom = Some(after);
        self.centre = self.centre.map(|centre| anchor + (centre - anchor) * before / after);
        self.parked = self.follow;
    }

    fn settle(&mut self, pixels_per_point: f32, seconds: f32) {
        let pixels = (self.wanted_zoom() * pixels_per_point).floor().max(1.0);
        let rescaled = (pixels / pixels_per_point - self.scale).abs() > f32::EPSILON;
        self.scale = pixels / pixels_per_point;
        self.unsettled_for = if rescaled { 0.0 } else { self.unsettled_for + seconds };
        if self.unsettled_for >= SETTLE || self.centre.is_none() {
            self.settled_pixels = pixels as u32;
        }

        let middle = self.board * Vec2::new(0.5, -0.5);
        self.parked
            .take_if(|parked| self.follow.is_none_or(|follow| follow.distance(*parked) > 0.5));
        let mut centre = self.centre.or(self.follow).unwrap_or(middle);
        if let Some(follow) = self.follow.filter(|_| self.parked.is_none()) {
            centre.smooth_nudge(&follow, 5.0, seconds);
        }
        let slack = (self.board - Vec2::new(self.area.width(), self.area.height()) / self.scale)
            .max(Vec2::ZERO)
            / 2.0;
        let slack = if self.close_up.is_some() && !self.shows_whole_board() {
            self.board / 2.0
        } else {
            slack
        };
        let centre = centre.clamp(middle - slack, middle + slack);
        self.centre = Some(centre);
        let origin = self.area.center() - egui::vec2(centre.x, -centre.y) * self.scale;
        self.origin = (origin * pixels_per_point).round() / pixels_per_point;
    }
}

fn spawn_camera(mut commands: Commands) {
    // The art is anti-aliased when it is drawn; multisampling would only cost frames.
    commands.spawn((Camera2d, Msaa::Off, crate::retain::camera_usages()));
}

fn frame_board(
    mut view: ResMut<BoardView>,
    board: Single<Ref<Board>>,
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
    time: Res<Time>,
) {
    if board.is_added() {
        view.board = Vec2::new(board.size().cols().into(), board.size().rows().into());
        view.reset();
    }
    let zoom = view.interface_scale;
    view.settle(window.scale_factor() * zoom, time.delta_secs());
    let (mut transform, mut projection) = camera.into_inner();
    transform.translation =
        view.to_world(egui::pos2(window.width(), window.height()) / zoom / 2.0).extend(0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = (view.scale * zoom).recip();
    }
}

/// Culls the sprites that are wholly under panels.
fn narrow_frustum(
    view: Res<BoardView>,
    camera: Single<(&Projection, &GlobalTransform, &mut Frustum), With<Camera2d>>,
) {
    let (projection, transform, mut frustum) = camera.into_inner();
    if let Projection::Orthographic(whole) = projection {
        let (seen, eye) = (view.seen(), transform.translation().truncate());
        let area = Rect { min: seen.min - eye, max: seen.max - eye };
        *frustum = OrthographicProjection { area, ..whole.clone() }.compute_frustum(transform);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn view(side: f32, follow: Pos) -> BoardView {
        let area = egui::Rect::from_min_size(egui::pos2(100.0, 0.0), egui::vec2(800.0, 600.0));
        let mut view = BoardView {
            area,
            board: Vec2::splat(side),
            follow: Some(centre_of(follow)),
            ..default()
        };
        view.settle(1.0, 0.0);
        view
    }

    #[test]
    fn a_small_board_is_fitted_and_centred_in_the_free_area() {
        let view = view(20.0, Pos::new(0, 0));
        assert!(view.shows_whole_board());
        assert_eq!(view.to_screen(Vec2::ZERO), egui::pos2(200.0, 0.0));
        assert_eq!(tile_at(view.to_world(egui::pos2(261.0, 31.0))), Pos::new(1, 2));
    }

    #[test]
    fn a_large_board_follows_but_never_past_its_edge() {
        let inside = view(50.0, Pos::new(25, 25));
        assert!(!inside.shows_whole_board());
        assert_eq!(inside.to_screen(centre_of(Pos::new(25, 25))), inside.area.center());
        let corner = view(50.0, Pos::new(1, 1));
        assert_eq!(corner.to_screen(Vec2::ZERO), corner.area.min);
    }

    #[test]
    fn zooming_keeps_the_tile_under_the_pointer() {
        let (mut view, pointer) = (view(50.0, Pos::new(25, 25)), egui::pos2(320.0, 215.0));
        let before = tile_at(view.to_world(pointer));
        view.zoom_at(pointer, 2.0);
        view.settle(1.0, 1.0);
        assert_eq!(
            (view.tile_size().round() as u32, tile_at(view.to_world(pointer))),
            (60, before)
        );
    }
}
