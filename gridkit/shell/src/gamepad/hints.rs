//! What a gamepad adds to the screen: the selection, the pointer, the keyboard, and a bar that says
//! what the buttons do.

use crate::ui::Translate;
use bevy::input::gamepad::GamepadButton::{
    East, LeftTrigger, LeftTrigger2, North, RightTrigger, Select, South, Start,
};
use bevy::prelude::Res;
use bevy_egui::egui::{self, Align2, FontId, Rect, StrokeKind, vec2};
use gridkit::Phrase;

use super::controls::{Controls, Mode};
use crate::ui::{self, Gui, INK, MUTED, PadStatus, TEXT, button_name};

const D_PAD: &str = "(✚)";

pub fn show(mut gui: Gui, controls: Res<Controls>) {
    let ctx = gui.ctx();
    let status = PadStatus::of(&ctx);
    if !status.is_in_use {
        return;
    }
    let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Debug, "gamepad".into()));
    let screen = ctx.viewport_rect();
    let (room, bar) = screen.split_top_bottom_at_y(screen.bottom() - status.hint_bar_height());
    let rect_of = |id| ctx.viewport(|it| Some(it.this_pass.widgets.get(id)?.interact_rect));
    if let Mode::Typing = controls.mode {
        let field = ctx.memory(egui::Memory::focused).and_then(rect_of);
        controls.keyboard.paint(&painter, room, field.unwrap_or(Rect::NOTHING));
    } else if let Some(place) = controls.free_pointer {
        painter.circle_stroke(place, 8.0, (5.0, INK));
        painter.circle_stroke(place, 9.0, (3.0, TEXT));
    } else if let Some(widget) = controls.selection.widget.filter(|_| controls.mode.selects())
        && let Some(rect) = rect_of(widget.id).filter(Rect::is_positive)
    {
        painter.rect_stroke(rect, 8, (4.0, INK), StrokeKind::Outside);
        painter.rect_stroke(rect.expand(1.0), 9, (2.0, TEXT), StrokeKind::Outside);
    }
    paint_bar(&painter, bar, &hints(controls.mode));
}

/// Each button's name, and the message that says what it does.
fn hints(mode: Mode) -> Vec<(&'static str, &'static str)> {
    let (moves, before, after): (_, &[_], &[_]) = match mode {
        Mode::Menu => ("pad-move", &[(South, "pad-choose"), (East, "shell-back")], &[]),
        Mode::Typing => (
            "pad-move",
            &[(South, "pad-type"), (North, "pad-space")],
            &[
                (LeftTrigger, "pad-capitals"),
                (RightTrigger, "pad-other-letters"),
                (East, "shell-close"),
            ],
        ),
        Mode::Play(keys) => match keys.arrows {
            Some(meaning) => (meaning, &[], &[(East, "shell-back"), (Select, "shell-help")]),
            None => (
                "pad-move",
                &[(South, "pad-choose")],
                &[(LeftTrigger2, "pad-explain"), (Start, "pad-menu"), (Select, "shell-help")],
            ),
        },
    };
    let keys = mode.buttons().iter().map(|button| (button.0, button.2));
    let buttons = before.iter().copied().chain(keys).chain(after.iter().copied());
    [(D_PAD, moves)].into_iter().chain(buttons.map(|it| (button_name(it.0), it.1))).collect()
}

fn paint_bar(painter: &egui::Painter, bar: Rect, hints: &[(&str, &'static str)]) {
    painter.rect_filled(bar, 0, INK);
    let mut pen = bar.left_center() + vec2(12.0, 0.0);
    for (button, meaning) in hints {
        let cap = Align2::LEFT_CENTER.anchor_size(pen, ui::cap_size(painter, button));
        ui::paint_keycap(painter, cap, button, TEXT);
        let (start, font) = (cap.right_center() + vec2(5.0, 0.0), FontId::proportional(15.0));
        pen.x = painter
            .text(start, Align2::LEFT_CENTER, painter.tr(Phrase::key(meaning)), font, MUTED)
            .right()
            + 12.0;
    }
}
