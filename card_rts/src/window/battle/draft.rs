//! The draft: the open pool, and the card that is looked at in full.

use bevy::prelude::Commands;
use card_rts_api::{Card, Draft, PoolCard};
use gridkit_shell::egui::{Rect, vec2};
use gridkit_shell::prelude::*;

use super::card;
use super::hand::GAP;
use crate::window::source::{Battle, Request};
use crate::window::style::{self, EMBLEMS, SIDES};

const DETAILS_WIDTH: f32 = 290.0;
const COLUMNS: usize = 6;

pub fn show(
    ui: &mut egui::Ui,
    battle: &Battle,
    draft: &Draft,
    selected: &mut usize,
    commands: &mut Commands,
) {
    show_turn(ui, battle, draft);
    let whole = ui.available_rect_before_wrap();
    let (table, details) = whole.split_left_right_at_x(whole.right() - DETAILS_WIDTH);
    let count = draft.pool.len();
    // A mod's pool may be large.
    let columns = COLUMNS.max(count.isqrt() + 1);
    for (key, step) in [
        (Key::ArrowRight, 1),
        (Key::ArrowDown, columns),
        (Key::ArrowLeft, count.saturating_sub(1)),
        (Key::ArrowUp, count.saturating_sub(columns)),
    ] {
        *selected = (*selected + step * usize::from(!battle.is_watched && ui::pressed(ui, key)))
            % count.max(1);
    }
    let size = (table.size() / vec2(columns as f32, count.div_ceil(columns).max(4) as f32)).floor();
    let (mut picks, may_pick) = (false, draft.your_turn && !battle.is_watched);
    for (place, entry) in draft.pool.iter().enumerate() {
        let rect = Rect::from_min_size(
            table.min + size * vec2((place % columns) as f32, (place / columns) as f32),
            size - vec2(GAP, GAP),
        );
        let response = ui.interact(rect, egui::Id::new(("pool", place)), Sense::CLICK);
        if response.clicked()
            || response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO)
        {
            (*selected, picks) = (place, response.clicked());
        }
        if place == 0 {
            ui::select_first(&response);
        }
        battle.catalog.card(&entry.id).into_iter().for_each(|card| {
            paint_card(ui.painter(), rect, battle, (card, entry), place == *selected);
        });
    }
    let Some((entry, card)) =
        draft.pool.get(*selected).and_then(|entry| Some((entry, battle.catalog.card(&entry.id)?)))
    else {
        return;
    };
    let ui = &mut ui::within(ui, details.with_min_x(details.left() + 8.0));
    if !battle.is_watched {
        let problem = entry
            .yours
            .map(|_| phrase!("card-draft-taken"))
            .or((!may_pick).then(|| phrase!("card-rule-not-your-pick")));
        ui::footer(ui, "draft", |ui| {
            picks |= KeyButton::new(phrase!("card-draft-pick"), Key::Space)
                .primary(true)
                .min_size(DETAILS_WIDTH - 10.0, 40.0)
                .unless(problem)
                .show(ui);
        });
    }
    if picks && may_pick && entry.yours.is_none() {
        commands.write_message(Request::Pick(entry.id.clone()));
    }
    show_details(ui, card);
}

fn show_turn(ui: &mut egui::Ui, battle: &Battle, draft: &Draft) {
    let (index, left) = (usize::from(!draft.your_turn), draft.seconds_left - battle.time_since());
    ui.horizontal(|ui| {
        ui::icon(ui, EMBLEMS[index], 30.0);
        let words = if draft.your_turn && !battle.is_watched {
            tr!(ui, "card-draft-your-turn")
        } else {
            tr!(ui, "card-draft-turn-of", player = &battle.sides()[index].name)
        };
        ui.label(ui::strong(words, 20.0).color(SIDES[index]));
        ui.label(ui::strong(ui.tr(style::wait(left)), 20.0).color(if left < 4.0 {
            DANGER
        } else {
            TEXT
        }));
        ui::from_the_right(ui, |ui| {
            _ = ui.colored_label(MUTED, tr!(ui, "card-draft-left", count = draft.picks_left));
        });
    });
}

fn paint_card(
    painter: &egui::Painter,
    rect: Rect,
    battle: &Battle,
    (card, entry): (&Card, &PoolCard),
    is_selected: bool,
) {
    let colour = card::colour(
        battle.catalog.groups.iter().position(|group| group.id == card.group).unwrap_or(0),
    );
    let owner = entry.yours.map(|is_own| usize::from(!is_own));
    let edge = if is_selected {
        Stroke::new(3.0, style::GOLD)
    } else {
        Stroke::new(1.5, owner.map_or(colour, |index| SIDES[index]))
    };
    let inside = style::border_rounded(painter, rect, 8.0, edge);
    style::fill_rounded(
        painter,
        inside,
        [6.0; 2],
        if owner.is_some() { INK } else { colour.lerp_to_gamma(PANEL, 0.76) },
    );
    let (title, art) = inside.shrink(3.0).split_top_bottom_at_y(inside.top() + 25.0);
    style::paint_fitted(
        painter,
        title,
        Align2::CENTER_CENTER,
        &card.info.name,
        ui::bold(15.0),
        if owner.is_some() { MUTED } else { TEXT },
    );
    ui::paint(
        painter,
        &card.info.art,
        ui::square(art.center(), art.size().min_elem().floor()),
        Color32::from_gray(if owner.is_some() { 90 } else { 255 }),
    );
    if let Some(index) = owner {
        ui::paint_icon(painter, EMBLEMS[index], art.right_bottom() - vec2(15.0, 15.0), 30.0);
    }
}

fn show_details(ui: &mut egui::Ui, card: &Card) {
    ui.horizontal(|ui| {
        ui::icon(ui, &card.info.art, 64.0);
        ui::wrapped(ui, ui::strong(&card.info.name, 20.0));
    });
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        for line in &card.text {
            ui::wrapped(ui, line);
        }
        ui::wrapped(ui, RichText::new(&card.info.about).italics().color(MUTED));
    });
}
