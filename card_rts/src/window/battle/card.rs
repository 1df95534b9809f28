//! The face of a card.

use card_rts_api::{Card, Change, Missing, Offer};
use gridkit_shell::egui::{Rect, vec2};
use gridkit_shell::prelude::*;

use crate::window::source::Battle;
use crate::window::style::{self, LinePainter};

const GROUP_COLOURS: [Color32; 5] = [
    Color32::from_rgb(0x6f, 0xbf, 0x73),
    Color32::from_rgb(0xf5, 0xb3, 0x42),
    Color32::from_rgb(0xc9, 0x93, 0xe8),
    Color32::from_rgb(0xf0, 0x6a, 0x62),
    Color32::from_rgb(0x56, 0xb4, 0xe9),
];
const STRIP: f32 = 23.0;

pub fn colour(group: usize) -> Color32 {
    GROUP_COLOURS[group % GROUP_COLOURS.len()]
}

pub fn keycap(painter: &egui::Painter, rect: Rect, key: Key, colour: Color32) {
    if !ui::uses_gamepad(painter.ctx()) {
        painter.rect_filled(rect, 4, INK.gamma_multiply(0.6));
    }
    ui::paint_keycap(painter, rect, &ui::key_name(painter.ctx(), key), colour);
}

/// Says whether it was clicked.
pub fn show(
    ui: &mut egui::Ui,
    rect: Rect,
    battle: &Battle,
    offer: &Offer,
    key: Key,
    group: usize,
) -> bool {
    let Some(card) = battle.catalog.card(&offer.id) else { return false };
    let sense = if battle.is_watched { Sense::hover() } else { Sense::CLICK };
    let response = ui.interact(rect, egui::Id::new(("card", &offer.id)), sense);
    let (is_ready, colour) =
        (battle.is_ready(offer), if card.demolish { EDGE } else { colour(group) });
    response
        .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, is_ready, &offer.name));
    let lit = ui.ctx().animate_bool_with_time(response.id, is_ready, 0.15);
    let is_live = is_ready && !battle.is_watched;
    let is_pressed =
        battle.pending.contains(&offer.id) || (is_live && response.is_pointer_button_down_on());
    let rect = rect.shrink(if is_pressed { 2.0 } else { 0.0 });
    let painter = ui.painter_at(rect);
    let shade = if is_live && response.hovered() { 0.6 } else { 0.76 };
    let fill = INK.lerp_to_gamma(colour.lerp_to_gamma(PANEL, shade), 0.2 + 0.8 * lit);

    let is_asked_for =
        battle.game.lesson.as_ref().is_some_and(|lesson| lesson.card.as_ref() == Some(&offer.id));
    if is_asked_for || key == Key::Q {
        ui::select_first(&response);
    }
    let pulse = (ui::decoration_clock(ui.ctx()).seconds() * 5.0).sin() / 2.0 + 0.5;
    let edge = if is_asked_for {
        Stroke::new(2.0 + pulse * 2.0, style::GOLD)
    } else {
        Stroke::new(1.0 + lit * 0.5, RAISED.lerp_to_gamma(colour, lit))
    };
    let inside = style::border_rounded(&painter, rect, 8.0, edge);
    let (title, lower) = rect.split_top_bottom_at_y(rect.top() + STRIP + 1.0);
    let (middle, price) = lower.split_top_bottom_at_y(rect.bottom() - STRIP);
    style::fill_rounded(&painter, inside.with_max_y(price.top()), [6.5, 0.0], fill);
    style::fill_rounded(
        &painter,
        inside.with_min_y(price.top()),
        [0.0, 6.5],
        fill.lerp_to_gamma(INK, 0.75),
    );

    let text = MUTED.lerp_to_gamma(TEXT, lit);
    let room = Rect::from_min_max(title.min + vec2(7.0, 2.0), title.max - vec2(24.0, 0.0));
    style::paint_fitted(&painter, room, Align2::LEFT_CENTER, &offer.name, ui::bold(15.0), text);
    if !battle.is_watched {
        let place = title.right_center() + vec2(-13.0, 1.0);
        keycap(&painter, ui::square(place, 18.0), key, text);
    }

    let art = show_middle(&painter, middle, battle, card, offer, lit);
    show_price(&painter, price, battle, offer);
    match offer.ready_in.map(|wait| (wait, ui.tr(style::wait(wait - battle.age())))) {
        _ if is_ready || is_pressed => {}
        Some((0.0, _)) => {}
        Some((_, wait)) => ui::outlined_text(&painter, art.center(), wait, ui::bold(16.0), TEXT),
        None => ui::paint_icon(&painter, "icons/lock", art.center(), 24.0),
    }
    let response =
        if is_live { response.on_hover_cursor(egui::CursorIcon::PointingHand) } else { response };
    // Over the card, so that it hides no other of this row.
    egui::Tooltip::for_enabled(&response)
        .popup
        .align(egui::RectAlign::TOP)
        .show(|ui| describe(ui, battle, card, offer));
    response.clicked()
}

/// The picture, and the gist beside it. `lit` runs from 0 to 1. Returns where the picture is.
fn show_middle(
    painter: &egui::Painter,
    middle: Rect,
    battle: &Battle,
    card: &Card,
    offer: &Offer,
    lit: f32,
) -> Rect {
    let tint = Color32::from_gray(105).lerp_to_gamma(Color32::WHITE, lit);
    let side = middle.height().min(middle.width() * 0.38).floor();
    let art =
        Align2::LEFT_CENTER.anchor_size(middle.left_center() + vec2(4.0, 0.0), vec2(side, side));
    ui::paint(painter, &card.info.art, art, tint);
    if let Some(kind) = card.attack.as_ref().and_then(|kind| battle.catalog.attack_kind(kind)) {
        painter.circle_filled(art.left_bottom() + vec2(9.0, -9.0), 11.0, INK);
        ui::paint_icon(painter, &kind.info.art, art.left_bottom() + vec2(9.0, -9.0), 18.0);
    }
    let effects = super::gist::of(battle, card, offer);
    let lines = effects.len().min((middle.height() / 14.0) as usize);
    let pitch = (middle.height() / lines.max(1) as f32).min(20.0);
    for (line, (picture, words, colour)) in effects.iter().take(lines).enumerate() {
        let y = middle.center().y + (line as f32 - (lines - 1) as f32 / 2.0) * pitch;
        let mut pen =
            LinePainter { tint, ..LinePainter::new(painter, egui::pos2(art.right() + 4.0, y)) };
        let words = painter.tr(words);
        let font = if words.chars().count() > 4 { FontId::proportional(12.0) } else { ui::LABEL };
        pen.picture(picture, pitch.min(19.0).floor()).gap(1.0).text(
            words,
            font,
            colour.gamma_multiply(0.55 + 0.45 * lit),
        );
    }
    if effects.len() > lines {
        let corner = middle.right_bottom() - vec2(3.0, 0.0);
        painter.text(corner, Align2::RIGHT_BOTTOM, "…", ui::bold(15.0), MUTED);
    }
    art
}

fn show_price(painter: &egui::Painter, strip: Rect, battle: &Battle, offer: &Offer) {
    let mut pen = LinePainter::new(painter, strip.left_center() + vec2(5.0, 0.0));
    if offer.cost.is_empty() {
        pen.gap(2.0).text(tr!(painter, "card-free"), ui::LABEL, MUTED);
    }
    let is_tight = offer.cost.len() as f32 * 48.0 > strip.width();
    for Change { id, amount } in &offer.cost {
        let colour =
            if battle.amount(&battle.game.you, id) < *amount as f64 { DANGER } else { TEXT };
        let (icon, size, gap) = if is_tight { (14.0, 13.0, 1.0) } else { (18.0, 15.0, 5.0) };
        pen.picture(battle.art_of(id), icon)
            .text(amount, FontId::proportional(size), colour)
            .gap(gap);
    }
}

fn describe(ui: &mut egui::Ui, battle: &Battle, card: &Card, offer: &Offer) {
    ui.set_max_width(340.0);
    ui.spacing_mut().item_spacing.y = 3.0;
    ui::caption(ui, &card.info.name);
    let costs = offer
        .cost
        .iter()
        .map(|cost| phrase!("card-amount", amount = cost.amount, good = battle.name_of(&cost.id)));
    let price = if offer.cost.is_empty() {
        phrase!("card-costs-nothing")
    } else {
        phrase!("card-costs", price = Phrase::join(", ", costs))
    };
    if card.own.iter().any(|change| {
        change.amount < 0
            && offer.cost.iter().all(|cost| cost.id != change.id || cost.amount != -change.amount)
    }) {
        ui.colored_label(style::GOLD, ui.tr(price));
    }
    for line in &card.text {
        ui.label(line);
    }
    if let Some(building) = &offer.demolishes {
        ui.colored_label(
            style::GOLD,
            tr!(ui, "card-would-demolish", building = battle.name_of(building)),
        );
    }
    if !card.info.about.is_empty() {
        ui.label(RichText::new(&card.info.about).italics().color(MUTED));
    }
    if battle.is_ready(offer) {
        return;
    }
    for Missing { id, have, need } in &offer.missing {
        let words = tr!(ui, "card-have-of", good = battle.name_of(id), have = *have, need = *need);
        ui.colored_label(DANGER, words);
    }
    if let Some(reason) = offer.reason.as_ref().filter(|_| offer.missing.is_empty()) {
        ui.colored_label(DANGER, ui::sentence(reason));
    }
}
