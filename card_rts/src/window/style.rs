//! Colours, and how goods, times and long names are written.

use std::sync::Arc;

use card_rts_api::{Achievement, Change, DisplayInfo};
use gridkit_shell::egui::text::LayoutJob;
use gridkit_shell::egui::{Galley, Rect, TextFormat, vec2};
use gridkit_shell::prelude::*;

use super::source::Battle;

/// The player's colour, then the opponent's.
pub const SIDES: [Color32; 2] =
    [Color32::from_rgb(0x56, 0xb4, 0xe9), Color32::from_rgb(0xff, 0x8f, 0x45)];
pub const EMBLEMS: [&str; 2] = ["art/emblem_0", "art/emblem_1"];
pub const GOLD: Color32 = Color32::from_rgb(0xf5, 0xc8, 0x42);
pub const POWER: &str = "power";
const SMALLEST_FONT: f32 = 11.0;

/// With a sign, and a true minus.
pub fn signed(number: i64) -> String {
    format!("{number:+}").replace('-', "−")
}

/// As in "−40 Gold".
pub fn change_in_words(battle: &Battle, change: &Change) -> Phrase {
    phrase!("card-change", amount = signed(change.amount), good = battle.name_of(&change.id))
}

pub fn show_change(ui: &mut egui::Ui, battle: &Battle, change: &Change) {
    ui::figure(ui, battle.art_of(&change.id), signed(change.amount), battle.name_of(&change.id));
}

/// A rate a minute, and its colour.
pub fn rate(rate: f64) -> (String, Color32) {
    let rate = rate.round() as i64;
    (signed(rate), [DANGER, MUTED, GOOD][usize::from(rate >= 0) + usize::from(rate > 0)])
}

/// Minutes and seconds.
pub fn clock(seconds: f64) -> String {
    ui::clock(seconds.ceil() as u64)
}

/// A wait, rounded up.
pub fn wait(seconds: f64) -> Phrase {
    if seconds < 99.0 {
        phrase!("card-seconds", count = seconds.ceil().max(1.0))
    } else {
        clock(seconds).into()
    }
}

/// Lays out a text in the largest size, up to the font's own, that fits the room on one line. If
/// even the smallest does not, it takes the lines that there is room for, and then is cut.
pub fn fit(painter: &egui::Painter, text: &str, mut font: FontId, room: egui::Vec2) -> Arc<Galley> {
    while font.size >= SMALLEST_FONT {
        let galley = painter.layout_no_wrap(text.to_owned(), font.clone(), Color32::PLACEHOLDER);
        if galley.size().x <= room.x {
            return galley;
        }
        font.size -= 1.0;
    }
    font.size = SMALLEST_FONT;
    let format = TextFormat {
        line_height: Some(SMALLEST_FONT),
        ..TextFormat::simple(font, Color32::PLACEHOLDER)
    };
    let mut job = LayoutJob::single_section(text.to_owned(), format);
    job.wrap.max_width = room.x;
    // A single word reads better cut than broken.
    job.wrap.max_rows =
        if text.contains(' ') { ((room.y / SMALLEST_FONT) as usize).max(1) } else { 1 };
    job.wrap.break_anywhere = job.wrap.max_rows == 1;
    painter.layout_job(job)
}

/// Paints a text that is [fitted](fit) to `room`, and returns where it is.
pub fn paint_fitted(
    painter: &egui::Painter,
    room: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let galley = fit(painter, text, font, room.size());
    let rect = align.align_size_within_rect(galley.size(), room);
    painter.galley(rect.min, galley, colour);
    rect
}

/// A notification or a medal: its picture, a heading, and all of its text.
pub fn notice(ui: &mut egui::Ui, info: &DisplayInfo, heading: RichText, side: f32) {
    ui.set_width(ui.available_width());
    ui.horizontal_top(|ui| {
        ui::icon(ui, &info.art, side);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui::wrapped(ui, heading.font(ui::bold(16.0)));
            ui::wrapped(ui, ui::small(&info.about));
        });
    });
}

/// Paints pictures and words one after another along a line.
pub struct LinePainter<'a> {
    pub painter: &'a egui::Painter,
    /// The left end of what comes next, at half its height.
    pub at: egui::Pos2,
    pub tint: Color32,
}

impl<'a> LinePainter<'a> {
    pub fn new(painter: &'a egui::Painter, at: egui::Pos2) -> Self {
        Self { painter, at, tint: Color32::WHITE }
    }

    pub fn picture(&mut self, art: &str, side: f32) -> &mut Self {
        let rect = Align2::LEFT_CENTER.anchor_size(self.at, vec2(side, side));
        ui::paint(self.painter, art, rect.translate(rect.min.round() - rect.min), self.tint);
        self.gap(side + 1.0)
    }

    pub fn text(&mut self, text: impl ToString, font: FontId, colour: Color32) -> &mut Self {
        let width = self.painter.text(self.at, Align2::LEFT_CENTER, text, font, colour).width();
        self.gap(width)
    }

    pub fn gap(&mut self, width: f32) -> &mut Self {
        self.at.x += width;
        self
    }
}

/// An achievement's picture in its medal; grey if it has not been earned.
pub fn medal(ui: &mut egui::Ui, achievement: &Achievement, side: f32, earned: bool) {
    let (rect, response) = ui.allocate_exact_size(vec2(side, side), Sense::hover());
    let tint =
        if earned { Color32::WHITE } else { Color32::from_rgba_premultiplied(85, 80, 100, 200) };
    ui::paint(ui.painter(), &format!("art/medal_{}", achievement.medal), rect, tint);
    let inner =
        Rect::from_center_size(rect.center() - vec2(0.0, side / 16.0), vec2(side, side) * 0.52);
    ui::paint(ui.painter(), &achievement.info.art, inner, tint);
    response.on_hover_ui(|ui| {
        ui::caption(ui, &achievement.info.name);
        ui.label(&achievement.info.about);
        if !earned {
            ui.colored_label(MUTED, tr!(ui, "card-medal-not-earned"));
        }
    });
}

/// Fills a rectangle with an opaque colour, and rounds its top and its bottom corners by two radii.
///
/// egui's own is a fan of long, thin triangles, which is slower to draw without a graphics card.
pub fn fill_rounded(painter: &egui::Painter, rect: Rect, [top, bottom]: [f32; 2], colour: Color32) {
    let rect = egui::emath::GuiRounding::round_to_pixels(rect, painter.pixels_per_point());
    let middle = rect.with_min_y(rect.top() + top).with_max_y(rect.bottom() - bottom);
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(middle, colour);
    let bands = [
        (rect.with_max_y(middle.top()), middle.top(), top),
        (rect.with_min_y(middle.bottom()), middle.bottom(), bottom),
    ];
    for (band, y, radius) in bands.into_iter().filter(|band| band.2 > 0.0) {
        let band = band.shrink2(vec2(radius, 0.0));
        mesh.add_colored_rect(band, colour);
        for x in [band.left(), band.right()] {
            painter.circle_filled(egui::pos2(x, y), radius, colour);
        }
    }
    painter.add(mesh);
}

/// Paints a rounded border with [`fill_rounded`], and returns its inside, which must be filled next.
pub fn border_rounded(painter: &egui::Painter, rect: Rect, radius: f32, edge: Stroke) -> Rect {
    let inside = rect.shrink(edge.width.round());
    let middle = rect.shrink2(vec2(0.0, radius));
    for (part, radii) in [
        (rect.with_max_y(middle.top() + radius), [radius, 0.0]),
        (rect.with_min_y(middle.bottom() - radius), [0.0, radius]),
        (middle.with_max_x(inside.left()), [0.0; 2]),
        (middle.with_min_x(inside.right()), [0.0; 2]),
    ] {
        fill_rounded(painter, part, radii, edge.color);
    }
    inside
}

/// For how many seconds an attack goes on doing harm, if it does.
pub fn show_lasting_harm(ui: &mut egui::Ui, lasts: Option<u32>) {
    if let Some(seconds) = lasts {
        ui::figure(
            ui,
            "icons/clock",
            seconds.to_string(),
            phrase!("card-harm-lasts", seconds = seconds),
        );
    }
}
