//! Finding room over the board that hides no figure of a player at this computer.

use gridkit_shell::egui::{Rect, Vec2};
use gridkit_shell::prelude::*;

pub struct Space {
    area: Rect,
    figures: Vec<Rect>,
    taken: Vec<Rect>,
}

impl Space {
    pub fn new(area: Rect, figures: Vec<Rect>) -> Self {
        Self { area: area.shrink(12.0), figures, taken: Vec::new() }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// The first of `places` that is free. With none, the thing is better left out.
    pub fn take(&mut self, size: Vec2, places: &[Align2]) -> Option<Rect> {
        let mut rects = places.iter().map(|place| place.align_size_within_rect(size, self.area));
        let rect = rects.find(|rect| {
            !self.figures.iter().chain(&self.taken).any(|other| other.intersects(*rect))
        })?;
        self.taken.push(rect.expand(4.0));
        Some(rect)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn things_keep_off_figures_and_off_each_other() {
        let area = Rect::from_min_size(egui::Pos2::ZERO, Vec2::splat(400.0));
        let mut space = Space::new(area, vec![ui::square(area.center(), 40.0)]);
        let places = [Align2::CENTER_CENTER, Align2::CENTER_TOP, Align2::CENTER_BOTTOM];
        let tops = [(); 3].map(|()| space.take(Vec2::splat(100.0), &places).map(|rect| rect.top()));
        assert_eq!(tops, [Some(12.0), Some(288.0), None]);
    }
}
