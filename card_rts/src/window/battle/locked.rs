//! The cards that cannot be played yet: what each lacks, and when it will be ready.

use card_rts_api::Offer;
use gridkit_shell::egui::vec2;
use gridkit_shell::prelude::*;

use crate::window::source::Battle;
use crate::window::style::{self, LinePainter};

pub fn show(ui: &mut egui::Ui, battle: &Battle, cards: &[&Offer]) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover());
    LinePainter::new(ui.painter(), rect.left_center()).picture("icons/lock", 20.0).gap(3.0).text(
        tr!(ui, "card-locked"),
        ui::bold(16.0),
        TEXT,
    );
    ui.painter().text(
        rect.right_center(),
        Align2::RIGHT_CENTER,
        tr!(ui, "card-locked-columns"),
        ui::LABEL,
        MUTED,
    );

    let waits = |offer: &&&Offer| !battle.is_ready(offer) && offer.ready_in != Some(0.0);
    let mut locked: Vec<&Offer> = cards.iter().filter(waits).copied().collect();
    locked.sort_by(|one, other| {
        one.ready_in.unwrap_or(f64::MAX).total_cmp(&other.ready_in.unwrap_or(f64::MAX))
    });
    if locked.is_empty() {
        let words =
            if cards.is_empty() { tr!(ui, "card-group-empty") } else { tr!(ui, "card-all-ready") };
        ui.colored_label(MUTED, words);
    }
    egui::ScrollArea::vertical().id_salt("locked").auto_shrink(false).show(ui, |ui| {
        for offer in locked {
            show_row(ui, battle, offer);
        }
    });
}

fn show_row(ui: &mut egui::Ui, battle: &Battle, offer: &Offer) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 25.0), Sense::hover());
    let painter = ui.painter();
    style::fill_rounded(painter, rect, [5.0; 2], ui::PANEL.lerp_to_gamma(RAISED, 0.6));
    let (wait, colour) = offer
        .ready_in
        .map_or(("—".to_owned(), MUTED), |wait| (ui.tr(style::wait(wait - battle.age())), TEXT));
    let end = rect.right_center() - vec2(5.0, 0.0);
    painter.text(end, Align2::RIGHT_CENTER, &wait, ui::LABEL, colour);
    let (name, lacks) = rect.with_max_x(rect.right() - 42.0).split_left_right_at_fraction(0.5);
    let fitted = |room, text: &str, colour| {
        style::paint_fitted(painter, room, Align2::LEFT_CENTER, text, ui::LABEL, colour);
    };
    fitted(name.with_min_x(name.left() + 6.0).with_max_x(name.right() - 3.0), &offer.name, TEXT);
    let clipped = painter.with_clip_rect(lacks);
    let mut pen = LinePainter::new(&clipped, lacks.left_center());
    let short = |missing: &card_rts_api::Missing| {
        (missing.need as f64 - battle.amount(&battle.game.you, &missing.id).floor()).max(1.0)
    };
    // A building's picture is too small here to be known by.
    let built =
        offer.missing.iter().find(|missing| !battle.game.you.resources.contains_key(&missing.id));
    if let Some(missing) = built {
        fitted(
            lacks,
            &tr!(ui, "card-amount", amount = short(missing), good = battle.name_of(&missing.id)),
            DANGER,
        );
    }
    for missing in
        offer.missing.iter().filter(|_| built.is_none()).take((lacks.width() / 44.0) as usize)
    {
        pen.picture(battle.art_of(&missing.id), 18.0)
            .text(short(missing), ui::LABEL, DANGER)
            .gap(4.0);
    }
    if offer.missing.is_empty() && offer.ready_in.is_none() {
        fitted(lacks, &tr!(ui, "card-condition-unmet"), DANGER);
    } else if offer.missing.is_empty() {
        let start = pen.picture("icons/clock", 16.0).gap(2.0).at.x;
        fitted(lacks.with_min_x(start), &tr!(ui, "card-cooldown"), MUTED);
    }
    response.on_hover_ui(|ui| {
        ui::caption(ui, &offer.name);
        for missing in &offer.missing {
            ui.label(tr!(
                ui,
                "card-needs-more",
                count = short(missing),
                good = battle.name_of(&missing.id)
            ));
        }
        let ready = |_| tr!(ui, "card-ready-in", wait = &wait);
        let never = offer
            .reason
            .as_ref()
            .filter(|_| offer.missing.is_empty())
            .map_or_else(|| tr!(ui, "card-never-ready"), ui::sentence);
        ui.colored_label(MUTED, offer.ready_in.map_or(never, ready));
    });
}
