//! Colours, fonts and spacing.

use std::sync::Arc;

use bevy_egui::egui::{self, Color32, CornerRadius, FontFamily, FontId, Margin, Stroke, TextStyle};

/// Outlines, and what lies behind everything.
pub const INK: Color32 = Color32::from_rgb(0x14, 0x11, 0x1c);
/// Panels.
pub const PANEL: Color32 = Color32::from_rgb(0x1f, 0x1a, 0x2b);
/// Cards and buttons on a panel.
pub const RAISED: Color32 = Color32::from_rgb(0x2d, 0x27, 0x42);
/// Borders.
pub const EDGE: Color32 = Color32::from_rgb(0x49, 0x40, 0x66);
/// Text.
pub const TEXT: Color32 = Color32::from_rgb(0xf3, 0xe7, 0xcf);
/// Text that matters less.
pub const MUTED: Color32 = Color32::from_rgb(0xab, 0xa2, 0xbe);
/// What went well.
pub const GOOD: Color32 = Color32::from_rgb(0x6f, 0xd6, 0xa8);
/// What went badly.
pub const DANGER: Color32 = Color32::from_rgb(0xff, 0x7b, 0x7b);

/// The game's accent colour.
pub fn accent(ctx: &egui::Context) -> Color32 {
    ctx.global_style().visuals.hyperlink_color
}

/// The same colour, for sprites.
pub fn to_bevy(colour: Color32) -> bevy::color::Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    bevy::color::Color::srgba_u8(red, green, blue, alpha)
}

/// The font of figures and labels that are painted by hand.
pub const LABEL: egui::FontId = egui::FontId::proportional(15.0);

/// The bold face.
pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The frame of a panel at the window's edge.
pub fn panel() -> egui::Frame {
    // A fill stops short of the line along a panel's edge, and at scales such as 125% the board
    // shows between them. A hard shadow reaches the panel's clip.
    let fill = egui::Shadow { offset: [0, 0], blur: 0, spread: 2, color: PANEL };
    egui::Frame::new().shadow(fill).inner_margin(14)
}

/// The frame of a group of things that floats, or sits on a panel.
pub fn card() -> egui::Frame {
    egui::Frame::new().fill(PANEL).stroke(Stroke::new(1.0, EDGE)).corner_radius(10).inner_margin(16)
}

/// In seconds.
const TOOLTIP_DELAY: f32 = 0.2;

/// Puts tooltips off for an hour, or ends that.
pub(crate) fn delay_tooltips(ctx: &egui::Context, is_delayed: bool) {
    let (delay, grace) = if is_delayed { (3600.0, 0.0) } else { (TOOLTIP_DELAY, TOOLTIP_DELAY) };
    ctx.global_style_mut(|style| {
        (style.interaction.tooltip_delay, style.interaction.tooltip_grace_time) = (delay, grace);
    });
}

pub(super) fn install(ctx: &egui::Context, accent: Color32) {
    ctx.set_fonts(fonts());
    ctx.set_theme(egui::Theme::Dark);
    // The settings choose the scale, and `+` and `-` are the board's.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.global_style_mut(|style| {
        style.text_styles = [
            (TextStyle::Heading, FontId::new(24.0, FontFamily::Name("heading".into()))),
            (TextStyle::Body, FontId::proportional(16.0)),
            (TextStyle::Button, FontId::proportional(16.0)),
            (TextStyle::Small, FontId::proportional(15.0)),
            (TextStyle::Monospace, FontId::monospace(15.0)),
        ]
        .into();
        style.spacing.item_spacing = egui::vec2(8.0, 8.0);
        style.spacing.button_padding = egui::vec2(10.0, 5.0);
        style.spacing.interact_size.y = 24.0;
        style.spacing.menu_margin = Margin::same(10);
        style.spacing.tooltip_width = 320.0;
        style.spacing.scroll =
            egui::style::ScrollStyle { bar_width: 8.0, ..egui::style::ScrollStyle::solid() };
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = TOOLTIP_DELAY;
        paint(&mut style.visuals, accent);
    });
}

fn paint(visuals: &mut egui::Visuals, accent: Color32) {
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, INK);
    (visuals.hyperlink_color, visuals.error_fg_color, visuals.weak_text_color) =
        (accent, DANGER, Some(MUTED));
    visuals.window_stroke = Stroke::new(1.0, EDGE);
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(10), CornerRadius::same(8));
    visuals.selection.bg_fill = accent.lerp_to_gamma(INK, 0.55);
    visuals.selection.stroke = Stroke::new(1.5, accent.lerp_to_gamma(TEXT, 0.5));
    visuals.slider_trailing_fill = true;
    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, EDGE),
        (&mut widgets.inactive, RAISED, EDGE),
        (&mut widgets.hovered, EDGE, accent),
        (&mut widgets.active, EDGE, accent),
        (&mut widgets.open, EDGE, accent),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        (state.bg_stroke, state.fg_stroke) = (Stroke::new(1.0, edge), Stroke::new(1.5, TEXT));
        (state.corner_radius, state.expansion) = (CornerRadius::same(6), 0.0);
    }
    widgets.inactive.bg_fill = EDGE;
}

fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, family, bytes) in [
        ("body", FontFamily::Proportional, dejavu::sans_condensed::regular()),
        ("bold", FontFamily::Name("bold".into()), dejavu::sans_condensed::bold()),
        ("heading", FontFamily::Name("heading".into()), dejavu::serif_condensed::bold()),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(egui::FontData::from_static(bytes)));
        fonts
            .families
            .insert(family, [vec![name.to_owned(), "body".to_owned()], fallbacks.clone()].concat());
    }
    fonts
}
