//! Which part of the board is shown, and where on the screen.

use bevy::prelude::*;
use gridkit::{Pos, Size};

/// Below this many points a tile, the view follows rather than fits.
const MIN_FIT: f32 = 16.0;
const FOLLOW_ZOOM: f32 = 30.0;
const MAX_ZOOM: f32 = 128.0;
/// How long the zoom must rest before the art is redrawn for it, in seconds.
const SETTLE: f32 = 0.15;

/// Where something stands at a point: from depth 10 to 51, and in front of what is higher up.
pub fn standing_at(point: Vec2) -> Vec3 {
    point.extend(10.0 - point.y / 100.0)
}

/// The middle of a tile in the world, where x grows with the column and y falls with the row.
pub fn centre_of(pos: Pos) -> Vec2 {
    Vec2::new(pos.col as f32 + 0.5, -(pos.row as f32 + 0.5))
}

/// The tile that a point of the world is in.
pub fn tile_at(point: Vec2) -> Pos {
    Pos::new((-point.y).floor() as i32, point.x.floor() as i32)
}

/// How the board is shown: whole if its tiles would be 16 points or more, and otherwise following
/// a point. The player can zoom and pan.
///
/// Places on the screen are in points, from its top left corner. A point is a logical pixel, unless
/// [`BoardView::set_area`] says otherwise.
#[derive(Resource)]
pub struct BoardView {
    /// The point of the world to keep in view when the board does not fit.
    pub follow: Option<Vec2>,
    /// Tiles to show around that point, with it in the middle even at the board's edge, in place
    /// of the whole board. For when most of the board is hidden anyway.
    pub close_up: Option<f32>,
    area: Rect,
    /// If not, the area is the whole window.
    is_area_given: bool,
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
    origin: Vec2,
    scale: f32,
    settled_pixels: u32,
    unsettled_for: f32,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            follow: None,
            close_up: None,
            area: Rect::new(0.0, 0.0, 1280.0, 720.0),
            is_area_given: false,
            interface_scale: 1.0,
            board: Vec2::ONE,
            zoom: None,
            centre: None,
            parked: None,
            origin: Vec2::ZERO,
            scale: 32.0,
            settled_pixels: 32,
            unsettled_for: 0.0,
        }
    }
}

impl BoardView {
    /// Shows the board in a part of the screen. What is outside must be covered, since the board is
    /// not drawn there. A point is `interface_scale` logical pixels.
    pub fn set_area(&mut self, area: Rect, interface_scale: f32) {
        (self.area, self.interface_scale, self.is_area_given) = (area, interface_scale, true);
    }

    /// The part of the screen that the board is shown in.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// Shows the whole board however small its tiles, unless the player has zoomed.
    pub fn prefer_whole_board(&mut self) {
        (self.follow, self.close_up, self.zoom) = (None, None, self.zoom.or(Some(0.0)));
    }

    /// The tile of the board at a place on the screen.
    pub fn tile_under(&self, place: Vec2) -> Option<Pos> {
        let point = self.to_world(place);
        let is_inside =
            point.x >= 0.0 && point.y <= 0.0 && point.x < self.board.x && -point.y < self.board.y;
        is_inside.then(|| tile_at(point))
    }

    /// Zooms on the middle of the area, and goes on following.
    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom_at(self.area.center(), factor);
        self.parked = None;
    }

    /// Undoes the player's zoom and pan.
    pub fn reset(&mut self) {
        (self.zoom, self.centre, self.parked) = (None, None, None);
    }

    pub(crate) fn begin_board(&mut self, size: Size) {
        self.board = Vec2::new(size.cols().into(), size.rows().into());
        self.reset();
    }

    /// Lets a frame pass. Returns the point of the world in the middle of the window, and the
    /// logical pixels of a tile.
    pub(crate) fn advance(&mut self, window: &Window, seconds: f32) -> (Vec2, f32) {
        if !self.is_area_given {
            self.area = Rect::from_corners(Vec2::ZERO, window.size());
        }
        self.settle(window.scale_factor() * self.interface_scale, seconds);
        (
            self.to_world(window.size() / self.interface_scale / 2.0),
            self.scale * self.interface_scale,
        )
    }

    /// Where a point of the world is on the screen.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.origin + Vec2::new(point.x, -point.y) * self.scale
    }

    /// The point of the world at a place on the screen.
    pub fn to_world(&self, place: Vec2) -> Vec2 {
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

    /// The part of the world that is in the area, or in a margin around it.
    pub(crate) fn seen(&self) -> Rect {
        const MARGIN: Vec2 = Vec2::new(12.0, 8.0);
        Rect::from_corners(
            self.to_world(self.area.min - MARGIN),
            self.to_world(self.area.max + MARGIN),
        )
    }

    /// The side of a tile in the screen's own pixels, as of when the zoom last came to rest.
    pub fn settled_pixels(&self) -> u32 {
        self.settled_pixels
    }

    fn fit(&self) -> f32 {
        (self.area.width() / self.board.x).min(self.area.height() / self.board.y).max(1.0)
    }

    fn wanted_zoom(&self) -> f32 {
        let fit = self.fit();
        let close_up =
            self.close_up.map(|reach| self.area.size().min_element() / (reach * 2.0 + 1.0));
        let usual = if fit < MIN_FIT { FOLLOW_ZOOM } else { fit };
        self.zoom.or(close_up).unwrap_or(usual).min(MAX_ZOOM).max(fit)
    }

    /// Drags the board by so many points.
    pub fn pan(&mut self, by: Vec2) {
        self.centre = self.centre.map(|centre| centre + Vec2::new(-by.x, by.y) / self.scale);
        self.parked = self.follow;
    }

    /// Zooms so that what is under `pointer` stays there.
    pub fn zoom_at(&mut self, pointer: Vec2, factor: f32) {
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
        let origin = self.area.center() - Vec2::new(centre.x, -centre.y) * self.scale;
        self.origin = (origin * pixels_per_point).round() / pixels_per_point;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn view(side: f32, follow: Pos) -> BoardView {
        let area = Rect::new(100.0, 0.0, 900.0, 600.0);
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
        assert_eq!(view.to_screen(Vec2::ZERO), Vec2::new(200.0, 0.0));
        assert_eq!(tile_at(view.to_world(Vec2::new(261.0, 31.0))), Pos::new(1, 2));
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
        let (mut view, pointer) = (view(50.0, Pos::new(25, 25)), Vec2::new(320.0, 215.0));
        let before = tile_at(view.to_world(pointer));
        view.zoom_at(pointer, 2.0);
        view.settle(1.0, 1.0);
        assert_eq!(
            (view.tile_size().round() as u32, tile_at(view.to_world(pointer))),
            (60, before)
        );
    }
}
