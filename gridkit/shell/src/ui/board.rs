//! The board among egui's panels.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};
use gridkit::Pos;
use gridkit_bevy::BoardView;

use super::keys::pressed;

fn to_vec(place: egui::Pos2) -> Vec2 {
    Vec2::new(place.x, place.y)
}

fn to_pos(place: Vec2) -> egui::Pos2 {
    egui::pos2(place.x, place.y)
}

/// A [`BoardView`] in egui's terms.
pub trait BoardUi {
    /// Gives the rest of `ui` to the board, and returns its response and the tile under the
    /// pointer. The wheel zooms, and a drag pans. Panels and windows cover the response, so a click
    /// on one never reaches the board. Panels must be opaque, since the board is not drawn under them.
    fn show(&mut self, ui: &mut egui::Ui) -> (egui::Response, Option<Pos>) {
        self.show_panning_if(ui, egui::Response::dragged)
    }

    /// As [`BoardUi::show`], but a drag pans only while `pans` says so.
    fn show_panning_if(
        &mut self,
        ui: &mut egui::Ui,
        pans: fn(&egui::Response) -> bool,
    ) -> (egui::Response, Option<Pos>);

    /// Lets `+` and `-` zoom, and `0` undo the player's zoom and drag.
    fn zoom_by_keys(&mut self, ui: &egui::Ui);

    /// Where a point of the world is in the interface.
    fn to_ui(&self, point: Vec2) -> egui::Pos2;

    /// The point of the world at a place in the interface.
    fn point_at(&self, place: egui::Pos2) -> Vec2;

    /// The part of the interface that the board is shown in.
    fn ui_area(&self) -> egui::Rect;
}

impl BoardUi for BoardView {
    fn show_panning_if(
        &mut self,
        ui: &mut egui::Ui,
        pans: fn(&egui::Response) -> bool,
    ) -> (egui::Response, Option<Pos>) {
        let area = ui.available_rect_before_wrap();
        self.set_area(
            Rect { min: to_vec(area.min), max: to_vec(area.max) },
            ui.ctx().zoom_factor(),
        );
        let response = ui.allocate_rect(area, egui::Sense::CLICK | egui::Sense::DRAG);
        if pans(&response) {
            self.pan(to_vec(response.drag_delta().to_pos2()));
        }
        let pointer = response.hover_pos().map(to_vec);
        let factor =
            ui.input(|input| (input.smooth_scroll_delta.y / 240.0).exp() * input.zoom_delta());
        if let Some(pointer) = pointer.filter(|_| (factor - 1.0).abs() > f32::EPSILON) {
            self.zoom_at(pointer, factor);
        }
        (response, pointer.and_then(|pointer| self.tile_under(pointer)))
    }

    fn zoom_by_keys(&mut self, ui: &egui::Ui) {
        for (key, factor) in [(Key::Plus, 1.25), (Key::Equals, 1.25), (Key::Minus, 0.8)] {
            if pressed(ui, key) {
                self.zoom_by(factor);
            }
        }
        if pressed(ui, Key::Num0) {
            self.reset();
        }
    }

    fn to_ui(&self, point: Vec2) -> egui::Pos2 {
        to_pos(self.to_screen(point))
    }

    fn point_at(&self, place: egui::Pos2) -> Vec2 {
        self.to_world(to_vec(place))
    }

    fn ui_area(&self) -> egui::Rect {
        egui::Rect::from_min_max(to_pos(self.area().min), to_pos(self.area().max))
    }
}
