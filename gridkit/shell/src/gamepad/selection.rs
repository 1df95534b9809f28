//! The widget that a gamepad has selected, and the way from it to the next.

use bevy_egui::egui::{self, Id, Order, Rect, Vec2, WidgetRect};
use gridkit::Dir;

use crate::ui::PadRequests;

/// Thinner things are scroll bars. Taller ones are boards and backdrops.
const MIN_SIDE: f32 = 14.0;
const MAX_HEIGHT: f32 = 150.0;
/// What is scrolled out of sight can be reached only from this near: from its neighbour in a list.
const LIST_GAP: f32 = 16.0;

#[derive(Default)]
pub struct Selection {
    pub widget: Option<WidgetRect>,
    /// What could be selected in the last frame.
    targets: Vec<WidgetRect>,
    /// What was selected under the open dialog.
    covered: Option<WidgetRect>,
    /// What the screen last asked to have selected.
    first: Option<Id>,
}

impl Selection {
    /// Finds the selected widget again. On a new screen it selects what the screen prefers.
    pub fn update(&mut self, ctx: &egui::Context, requests: &PadRequests) {
        let before = std::mem::replace(&mut self.targets, targets(ctx));
        let by_id = |id: Id| self.targets.iter().find(|target| target.id == id).copied();
        let stayed = before.iter().filter(|old| by_id(old.id).is_some()).count();
        let is_same_screen = stayed * 2 >= before.len().min(self.targets.len()).max(1);
        let visible = || self.targets.iter().filter(|target| is_visible(target)).copied();

        let kept = self.widget.and_then(|old| {
            let in_its_place =
                |new: &WidgetRect| new.rect == old.rect && new.layer_id == old.layer_id;
            by_id(old.id).filter(|_| is_same_screen).or_else(|| visible().find(in_its_place))
        });
        if kept.is_none() && self.widget.is_some_and(|old| old.layer_id.order < Order::Foreground) {
            self.covered = self.widget.filter(|_| ctx.memory(|m| m.top_modal_layer().is_some()));
        }
        let top_left = || visible().min_by_key(|it| (it.rect.top() as i32, it.rect.left() as i32));
        let is_newly_asked = std::mem::replace(&mut self.first, requests.first) != requests.first;
        self.widget = requests
            .first
            .filter(|_| is_newly_asked)
            .and_then(by_id)
            .or(kept)
            .or_else(|| by_id(self.covered?.id))
            .or_else(|| requests.first.iter().chain(&requests.primary).find_map(|&id| by_id(id)))
            .or_else(top_left);
    }

    /// Moves to the nearest widget that way. Returns the scrolling that brings it into sight.
    pub fn step(&mut self, dir: Dir) -> Option<Vec2> {
        let next = nearest(self.widget?.rect, dir, &self.targets)?;
        self.widget = Some(next);
        Some((next.interact_rect.min - next.rect.min) + (next.interact_rect.max - next.rect.max))
    }

    /// Selects what is at a place, if anything is.
    pub fn point_at(&mut self, place: egui::Pos2) {
        let found = self.targets.iter().find(|target| target.interact_rect.contains(place));
        self.widget = found.copied().or(self.widget);
    }

    /// The part of the selected widget that is in sight.
    pub fn visible_rect(&self) -> Option<Rect> {
        self.widget.filter(is_visible).map(|widget| widget.interact_rect)
    }
}

fn is_visible(widget: &WidgetRect) -> bool {
    widget.interact_rect.is_positive()
}

/// The buttons and fields of the last frame that no dialog covers. A slider needs buttons beside it.
fn targets(ctx: &egui::Context) -> Vec<WidgetRect> {
    let mut all: Vec<WidgetRect> = ctx.viewport(|viewport| {
        viewport.prev_pass.widgets.layers().flat_map(|layer| layer.1).copied().collect()
    });
    all.retain(|widget| {
        let WidgetRect { sense, rect, layer_id, .. } = *widget;
        // An area takes clicks, only to come to the front.
        let is_an_area = widget.id == layer_id.id.with("move");
        sense.senses_click()
            && widget.enabled
            && !is_an_area
            && rect.size().min_elem() >= MIN_SIDE
            && rect.height() <= MAX_HEIGHT
            && ctx.memory(|memory| memory.is_above_modal_layer(layer_id))
    });
    let is_a_frame = |outer: &WidgetRect| {
        let is_inside = |inner: &WidgetRect| outer.rect.shrink(1.0).contains_rect(inner.rect);
        is_visible(outer) && all.iter().filter(|inner| is_visible(inner)).any(is_inside)
    };
    all.iter().filter(|widget| !is_a_frame(widget)).copied().collect()
}

/// Sideways, a widget in the same row wins at any distance. Up and down, the nearest does.
fn nearest(from: Rect, dir: Dir, targets: &[WidgetRect]) -> Option<WidgetRect> {
    let (along, across) = if matches!(dir, Dir::East | Dir::West) { (0, 1) } else { (1, 0) };
    let sign = if matches!(dir, Dir::East | Dir::South) { 1.0 } else { -1.0 };
    let rank = |target: &WidgetRect| {
        let offset = target.rect.center() - from.center();
        // Negative where they overlap.
        let gap = offset.abs() - (target.rect.size() + from.size()) / 2.0;
        let is_in_line = gap[across] < 0.0;
        let is_ahead = offset[along] * sign > 1.0 && (along == 0 || gap[along] > -4.0);
        let is_in_reach =
            is_visible(target) || is_in_line && (-1.0..=LIST_GAP).contains(&gap[along]);
        let distance = gap[along].max(0.0) + gap[across].max(0.0) + offset[across].abs() / 50.0;
        let key = (along == 0 && !is_in_line, (distance * 100.0) as u32);
        (is_ahead && is_in_reach).then_some((key, *target))
    };
    targets.iter().filter_map(rank).min_by_key(|found| found.0).map(|found| found.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three rows in a list that shows two, and two buttons under it.
    #[test]
    fn a_list_is_followed_out_of_sight_and_a_row_of_buttons_is_kept_to() {
        let rect = |x, y, width| Rect::from_min_size(egui::pos2(x, y), egui::vec2(width, 40.0));
        let list = Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(500.0, 86.0));
        let rows = [0.0, 44.0, 88.0].map(|y| (rect(0.0, y, 500.0), list));
        let buttons = [0.0, 400.0].map(|x| (rect(x, 100.0, 100.0), Rect::EVERYTHING));
        let widget = |(rect, clip): (Rect, Rect)| WidgetRect {
            id: Id::NULL,
            parent_id: Id::NULL,
            layer_id: egui::LayerId::background(),
            rect,
            interact_rect: rect.intersect(clip),
            sense: egui::Sense::CLICK,
            enabled: true,
        };
        let all: Vec<_> = rows.into_iter().chain(buttons).map(widget).collect();
        let step = |from: usize, dir| {
            let found = nearest(all[from].rect, dir, &all)?;
            all.iter().position(|widget| *widget == found)
        };
        assert_eq!([0, 1].map(|from| step(from, Dir::South)), [Some(1), Some(2)]);
        assert_eq!([1, 3, 4].map(|from| step(from, Dir::East)), [Some(4), Some(4), None]);
        assert_eq!([0, 3].map(|from| step(from, Dir::North)), [None, Some(1)]);

        let mut selection =
            Selection { widget: Some(all[1]), targets: all, ..Selection::default() };
        assert_eq!(selection.step(Dir::South), Some(egui::vec2(0.0, -42.0)));
    }
}
