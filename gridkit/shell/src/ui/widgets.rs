//! Buttons that show their keys, and other small pieces.

use super::translate::Translate;
use bevy_egui::egui::{
    self, Align2, Color32, FontId, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2,
};
use gridkit::{Phrase, phrase};

use super::bindings::{key_name, key_named};
use super::keys::pressed;
use super::pad_keys::{PadRequests, select_first, uses_gamepad};
use super::pictures::picture;
use super::theme::{DANGER, EDGE, INK, MUTED, RAISED, TEXT, accent, bold};

/// A button that a key also presses, and that says why when it is disabled.
#[must_use = "call `show`"]
pub struct KeyButton {
    label: Phrase,
    key: Option<Key>,
    primary: bool,
    is_first: bool,
    size: egui::Vec2,
    disabled: Option<Phrase>,
}

impl KeyButton {
    /// A plain button. Without a key it is pressed only by the mouse or a gamepad.
    pub fn new(label: impl Into<Phrase>, key: impl Into<Option<Key>>) -> Self {
        Self {
            label: label.into(),
            key: key.into(),
            primary: false,
            is_first: false,
            size: vec2(0.0, 34.0),
            disabled: None,
        }
    }

    /// A button for the foot of a page.
    pub fn large(label: impl Into<Phrase>, key: Key) -> Self {
        Self::new(label, key).min_size(150.0, 40.0)
    }

    /// The button that leaves a page.
    pub fn back() -> Self {
        Self::new(phrase!("shell-back"), Key::Escape).min_size(110.0, 40.0)
    }

    /// Makes it the screen's one obvious button.
    pub fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    /// Makes it the one that a gamepad selects first, ahead of a primary button.
    pub fn first(self, is_first: bool) -> Self {
        Self { is_first, ..self }
    }

    /// Makes it at least this large.
    pub fn min_size(self, width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), ..self }
    }

    /// Disables it if there is a reason, which becomes its tooltip.
    pub fn unless(self, reason: Option<impl Into<Phrase>>) -> Self {
        Self { disabled: reason.map(Into::into), ..self }
    }

    /// Adds it, and says whether it was clicked or its key pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let size = if self.size.y >= 44.0 { 19.0 } else { 16.0 };
        let font = if self.primary { bold(size) } else { FontId::proportional(size) };
        let words = ui.tr(self.label);
        let label = ui.painter().layout_no_wrap(words.clone(), font, Color32::PLACEHOLDER);
        let key = self.key.map(|key| key_name(ui.ctx(), key));
        let padding = (self.size.y - 16.0) / 2.0;
        let cap = key.as_ref().map_or(egui::Vec2::ZERO, |key| cap_size(ui.painter(), key));
        let (rect, response) = ui.allocate_exact_size(
            self.size.max(vec2(label.size().x + cap.x + padding * 2.0 + 4.0, 0.0)),
            Sense::click(),
        );

        if self.is_first {
            select_first(&response);
        } else if self.primary {
            PadRequests::change(ui.ctx(), |requests| requests.primary.push(response.id));
        }
        let enabled = self.disabled.is_none();
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, enabled, &words));
        let lit = enabled && (response.hovered() || response.has_focus());
        let accent = accent(ui.ctx());
        let (fill, edge, text) = match (enabled, self.primary) {
            (false, _) => (RAISED.gamma_multiply(0.5), RAISED, MUTED.gamma_multiply(0.7)),
            (true, true) => (accent.lerp_to_gamma(TEXT, if lit { 0.35 } else { 0.0 }), INK, INK),
            (true, false) if lit => (EDGE, accent, TEXT),
            (true, false) => (RAISED, EDGE, TEXT),
        };
        let rect =
            rect.shrink(if enabled && response.is_pointer_button_down_on() { 1.0 } else { 0.0 });
        ui.painter().rect(rect, 7, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        ui.painter().galley(rect.left_center() + vec2(padding, -label.size().y / 2.0), label, text);
        let cap =
            Align2::RIGHT_CENTER.anchor_size(rect.right_center() - vec2(padding - 3.0, 0.0), cap);
        let colour = if self.primary { text } else { text.gamma_multiply(0.8) };
        if let Some(key) = &key {
            paint_keycap(ui.painter(), cap, key, colour);
        }

        match self.disabled {
            None => {
                let is_clicked = response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked();
                if is_clicked {
                    play_sound(ui.ctx(), "click");
                }
                is_clicked | self.key.is_some_and(|key| pressed(ui, key))
            }
            Some(reason) => {
                response.on_hover_text(sentence(ui.tr(reason)));
                false
            }
        }
    }
}

/// Plays a sound from interface code, which has no message writer.
pub fn play_sound(ctx: &egui::Context, id: &'static str) {
    ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, Some(id)));
}

/// A square picture.
pub fn icon(ui: &mut Ui, name: &str, side: f32) -> Response {
    ui.add(picture(ui.ctx(), name, [side; 2]))
}

/// Text on one line, cut to fit.
pub fn one_line(ui: &mut Ui, text: impl Into<egui::WidgetText>) -> Response {
    ui.add(egui::Label::new(text).truncate())
}

/// Text on as many lines as it needs.
pub fn wrapped(ui: &mut Ui, text: impl Into<egui::WidgetText>) -> Response {
    ui.add(egui::Label::new(text).wrap())
}

/// Bold text of this size.
pub fn strong(text: impl Into<String>, size: f32) -> egui::RichText {
    egui::RichText::new(text).font(bold(size))
}

/// Takes room in the layout, to paint in.
pub fn reserve(ui: &mut Ui, width: f32, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(width, height), Sense::hover()).0
}

/// A `Ui` for a part of this one, which takes no room in its layout.
pub fn within(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(egui::UiBuilder::new().max_rect(rect))
}

/// Small text in a muted colour.
pub fn small(text: impl Into<String>) -> egui::RichText {
    egui::RichText::new(text).small().color(MUTED)
}

/// A spinner, and what it waits for.
pub fn waiting(ui: &mut Ui, words: impl Into<Phrase>) {
    ui.horizontal_wrapped(|ui| {
        ui.spinner();
        ui.colored_label(MUTED, ui.tr(words));
    });
}

/// Why something failed.
pub fn problem(ui: &mut Ui, words: impl Into<Phrase>) {
    wrapped(ui, egui::RichText::new(sentence(ui.tr(words))).color(DANGER));
}

/// Lays out the rest of a row from its right end.
pub fn from_the_right(ui: &mut Ui, body: impl FnOnce(&mut Ui)) {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), body);
}

/// Lays out what is left of such a row from its left end.
pub fn from_the_left<R>(ui: &mut Ui, body: impl FnOnce(&mut Ui) -> R) {
    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), body);
}

/// Words on a dark strip, at an edge of `room`.
pub fn banner(painter: &egui::Painter, room: Rect, edge: Align2, text: String, colour: Color32) {
    let galley = painter.layout(text, bold(16.0), colour, room.width() - 28.0);
    let rect = edge.align_size_within_rect(galley.size(), room);
    let fill = INK.gamma_multiply(0.93);
    painter.rect(rect.expand2(vec2(14.0, 7.0)), 9, fill, (1.0, EDGE), StrokeKind::Inside);
    painter.galley(rect.min, galley, colour);
}

/// An error's words as a sentence of their own.
pub fn sentence(words: impl ToString) -> String {
    let words = words.to_string();
    let mut glyphs = words.trim_end_matches(['.', '…']).chars();
    glyphs.next().into_iter().flat_map(char::to_uppercase).chain(glyphs).chain(['.']).collect()
}

/// Minutes and seconds, as in "2:05".
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// How long ago something was, as in "5 min ago".
pub fn ago(time: std::time::SystemTime) -> Phrase {
    match time.elapsed().map_or(0, |age| age.as_secs() / 60) {
        0 => phrase!("shell-just-now"),
        minutes @ 1..120 => phrase!("shell-minutes-ago", count = minutes),
        minutes @ 120..2880 => phrase!("shell-hours-ago", count = minutes / 60),
        minutes => phrase!("shell-days-ago", count = minutes / 1440),
    }
}

/// A gamepad's button without its brackets, or `None` for a key.
fn pad_button(name: &str) -> Option<&str> {
    name.strip_prefix('(')?.strip_suffix(')')
}

pub(crate) fn cap_size(painter: &egui::Painter, key: &str) -> egui::Vec2 {
    let text = painter.layout_no_wrap(pad_button(key).unwrap_or(key).to_owned(), bold(13.0), TEXT);
    vec2((text.size().x + 10.0).max(20.0), 20.0)
}

/// Paints a key's name in a frame. While a gamepad is in use, only its buttons are painted.
pub fn paint_keycap(painter: &egui::Painter, rect: Rect, key: &str, colour: Color32) {
    if let Some(button) = pad_button(key) {
        painter.rect(rect, 10, INK, (1.0, MUTED), StrokeKind::Inside);
        painter.text(rect.center(), Align2::CENTER_CENTER, button, bold(13.0), TEXT);
    } else if !uses_gamepad(painter.ctx()) {
        painter.rect_stroke(rect, 4, (1.0, colour.gamma_multiply(0.55)), StrokeKind::Inside);
        painter.text(rect.center(), Align2::CENTER_CENTER, key, bold(13.0), colour);
    }
}

/// A key's usual name, drawn as the key that the player has put in its place.
pub fn keycap(ui: &mut Ui, key: &str) {
    let key = &key_named(key).map_or_else(|| key.to_owned(), |key| key_name(ui.ctx(), key));
    let (rect, _) = ui.allocate_exact_size(cap_size(ui.painter(), key), Sense::hover());
    paint_keycap(ui.painter(), rect, key, TEXT);
}

/// The heading of a group within a panel.
pub fn caption(ui: &mut Ui, text: impl Into<Phrase>) -> Response {
    ui.label(strong(ui.tr(text), 16.0).color(accent(ui.ctx())))
}

/// A number with its icon, and a tooltip that says what it counts.
pub fn figure(ui: &mut Ui, icon: &str, value: impl ToString, meaning: impl Into<Phrase>) {
    let icon = picture(ui.ctx(), icon, [18.0; 2]);
    let atoms = egui::AtomLayout::new((icon, value.to_string())).gap(4.0).sense(Sense::hover());
    atoms
        .wrap_mode(egui::TextWrapMode::Extend)
        .show(ui)
        .response
        .on_hover_ui(|ui| _ = ui.label(ui.tr(meaning)));
}

/// Text with a dark outline, to be read over a board.
pub fn outlined_text(
    painter: &egui::Painter,
    centre: egui::Pos2,
    text: impl ToString,
    font: FontId,
    colour: Color32,
) {
    let width = (font.size / 16.0).clamp(1.0, 4.0);
    let galley = painter.layout_no_wrap(text.to_string(), font, Color32::PLACEHOLDER);
    let corner = centre - galley.size() / 2.0;
    for eighth in 0..8_u8 {
        let offset =
            egui::Vec2::angled(f32::from(eighth) * std::f32::consts::FRAC_PI_4) * width * 1.3;
        painter.galley(corner + offset, galley.clone(), INK.gamma_multiply_u8(colour.a()));
    }
    painter.galley(corner, galley, colour);
}

/// An arrow with a dark outline, to be seen over a board.
pub fn paint_arrow(painter: &egui::Painter, from: egui::Pos2, to: egui::Pos2, colour: Color32) {
    let back = (from - to).normalized() * 10.0;
    let barbs = [0.5, -0.5].map(|angle| to + egui::emath::Rot2::from_angle(angle) * back);
    for stroke in [(4.5, INK), (2.0, colour)] {
        for end in [from, barbs[0], barbs[1]] {
            painter.line_segment([end, to], stroke);
        }
    }
}

/// A tooltip that shows at once, `gap` points from the pointer: for what is on a board.
pub fn pointer_tooltip(response: &Response, gap: f32, body: impl FnOnce(&mut Ui)) {
    let (ctx, anchor) = (response.ctx.clone(), egui::PopupAnchor::Pointer);
    egui::Tooltip::always_open(ctx, response.layer_id, response.id, anchor).gap(gap).show(body);
}
