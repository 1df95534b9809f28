//! The player's cards: a tab for each group, and a fixed place and key for each card.

use bevy::prelude::{Commands, GamepadButton, Resource};
use card_rts_api::{DisplayInfo, Mode, Offer};
use gridkit_shell::egui::{Rect, vec2};
use gridkit_shell::prelude::*;

use super::{card, locked};
use crate::window::source::{Battle, Request};
use crate::window::style::{self, LinePainter};

pub const COLUMNS: usize = 6;
/// As they lie on the keyboard.
pub const CARD_KEYS: [Key; COLUMNS * 2] = [
    Key::Q,
    Key::W,
    Key::E,
    Key::R,
    Key::T,
    Key::Y,
    Key::A,
    Key::S,
    Key::D,
    Key::F,
    Key::G,
    Key::H,
];
pub const GAP: f32 = 5.0;
const PAD_KEYS: PadKeys = PadKeys {
    arrows: None,
    buttons: &[
        (GamepadButton::West, Key::Space, "card-pad-defend"),
        (GamepadButton::North, Key::N, "card-pad-news"),
        (GamepadButton::LeftTrigger, Key::ArrowLeft, "card-pad-previous-group"),
        (GamepadButton::RightTrigger, Key::ArrowRight, "card-pad-next-group"),
    ],
};

#[derive(Resource, Default)]
pub struct Hand {
    group: usize,
    page: usize,
    /// The lesson whose card has been turned to.
    lesson: Option<usize>,
    /// The card whose target is being chosen.
    pub aiming: Option<String>,
    /// In a draft, the place in the pool of the card that is looked at.
    pub drafted: usize,
}

fn cards_of<'a>(battle: &'a Battle, group: &DisplayInfo) -> Vec<&'a Offer> {
    battle.game.cards.iter().filter(|offer| offer.group == group.id).collect()
}

/// A group's cards in their places. Demolishing is always on the last key of its page, and in the
/// tutorial the others are where a duel will have them.
fn slots<'a>(battle: &'a Battle, group: &DisplayInfo) -> Vec<Option<&'a Offer>> {
    let (last, others): (Vec<_>, Vec<_>) =
        cards_of(battle, group).into_iter().partition(|offer| battle.demolishes(offer));
    let mut slots: Vec<_> = if battle.game.mode == Mode::Tutorial {
        let printed = battle.catalog.cards.iter().filter(|card| card.group == group.id);
        printed.map(|card| others.iter().copied().find(|offer| offer.id == card.info.id)).collect()
    } else {
        others.into_iter().map(Some).collect()
    };
    slots.truncate(slots.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    slots.resize((slots.len() + last.len()).next_multiple_of(CARD_KEYS.len()) - last.len(), None);
    slots.extend(last.into_iter().map(Some));
    slots
}

impl Hand {
    pub fn show(&mut self, ui: &mut egui::Ui, battle: &Battle, commands: &mut Commands) {
        self.follow_the_lesson(battle);
        if !battle.is_watched {
            PAD_KEYS.apply(ui.ctx());
            self.step_through_groups(ui, battle);
        }
        self.read_keys(ui, battle, commands);
        let whole = ui.available_rect_before_wrap();
        let (own, apart) =
            whole.split_left_right_at_x(whole.right() - (whole.width() * 0.245).min(360.0));
        let (tabs, table) =
            own.with_max_x(own.right() - 10.0).split_top_bottom_at_y(whole.top() + 34.0);
        self.show_tabs(ui, tabs, battle);

        let Some(group) = battle.catalog.groups.get(self.group) else { return };
        let (slots, table) = (slots(battle, group), table.with_min_y(table.top() + GAP));
        let size = ((table.size() + vec2(GAP, GAP)) / vec2(COLUMNS as f32, 2.0)).floor();
        for (slot, key) in CARD_KEYS.into_iter().enumerate() {
            let corner = table.min + size * vec2((slot % COLUMNS) as f32, (slot / COLUMNS) as f32);
            let rect = Rect::from_min_size(corner, size - vec2(GAP, GAP));
            match slots.get(self.page * CARD_KEYS.len() + slot).copied().flatten() {
                Some(offer) if card::show(ui, rect, battle, offer, key, self.group) => {
                    commands.write_message(Request::Play(offer.id.clone()));
                }
                Some(_) => {}
                None => style::fill_rounded(
                    ui.painter(),
                    rect,
                    [8.0; 2],
                    PANEL.lerp_to_gamma(INK, 0.35),
                ),
            }
        }
        locked::show(&mut ui::within(ui, apart), battle, &cards_of(battle, group));
    }

    fn follow_the_lesson(&mut self, battle: &Battle) {
        let Some(lesson) =
            battle.game.lesson.as_ref().filter(|lesson| self.lesson != Some(lesson.number))
        else {
            return;
        };
        self.lesson = Some(lesson.number);
        let card = lesson.card.as_ref().and_then(|card| battle.catalog.card(card));
        self.group = card
            .and_then(|card| battle.catalog.groups.iter().position(|group| group.id == card.group))
            .unwrap_or(0);
    }

    /// In the order in which they were pressed, since a group's key changes what a card's key means.
    fn read_keys(&mut self, ui: &egui::Ui, battle: &Battle, commands: &mut Commands) {
        let key_of = |event: &egui::Event| {
            if let egui::Event::Key { key, .. } = event { Some(*key) } else { None }
        };
        let keys: Vec<Key> = ui.input(|input| input.events.iter().filter_map(key_of).collect());
        for key in keys.into_iter().filter(|key| {
            (ui::DIGITS.contains(key) || CARD_KEYS.contains(key)) && ui::pressed(ui, *key)
        }) {
            if let Some(group) = ui::DIGITS.iter().position(|&other| other == key) {
                self.turn_to(group, battle);
            } else if let Some((slot, group)) = CARD_KEYS
                .iter()
                .position(|&other| other == key)
                .zip(battle.catalog.groups.get(self.group))
                && let Some(&Some(offer)) =
                    slots(battle, group).get(self.page * CARD_KEYS.len() + slot)
            {
                commands.write_message(Request::Play(offer.id.clone()));
            }
        }
    }

    /// Forwards it also turns a group's pages.
    fn step_through_groups(&mut self, ui: &egui::Ui, battle: &Battle) {
        let count = battle.catalog.groups.len().max(1);
        if ui::pressed(ui, Key::ArrowLeft) {
            (self.group, self.page) = ((self.group + count - 1) % count, 0);
        }
        if ui::pressed(ui, Key::ArrowRight) {
            self.turn_to(self.group, battle);
            self.group = (self.group + usize::from(self.page == 0)) % count;
        }
    }

    /// Choosing the open group again turns its page.
    fn turn_to(&mut self, index: usize, battle: &Battle) {
        let Some(group) = battle.catalog.groups.get(index) else { return };
        let has_more = (self.page + 1) * CARD_KEYS.len() < slots(battle, group).len();
        (self.page, self.group) =
            (if index == self.group && has_more { self.page + 1 } else { 0 }, index);
    }

    fn show_tabs(&mut self, ui: &mut egui::Ui, strip: Rect, battle: &Battle) {
        let width = (strip.width() + GAP) / battle.catalog.groups.len() as f32;
        for (index, group) in battle.catalog.groups.iter().enumerate() {
            let rect = Rect::from_min_size(
                strip.min + vec2(width * index as f32, 0.0),
                vec2(width - GAP, strip.height()),
            );
            let cards = cards_of(battle, group);
            let (ready, pages) = (
                cards
                    .iter()
                    .filter(|offer| battle.is_ready(offer) && !battle.demolishes(offer))
                    .count(),
                slots(battle, group).len().div_ceil(CARD_KEYS.len()),
            );
            let response = ui
                .allocate_rect(rect, Sense::CLICK)
                .on_hover_cursor(egui::CursorIcon::PointingHand);
            let (is_open, colour, painter) =
                (index == self.group, card::colour(index), ui.painter_at(rect));
            let fill = if is_open {
                colour.lerp_to_gamma(PANEL, 0.62)
            } else if response.hovered() {
                EDGE
            } else {
                RAISED
            };
            style::fill_rounded(&painter, rect, [7.0; 2], fill);
            if is_open {
                painter.rect_stroke(rect, 7, Stroke::new(2.0, colour), StrokeKind::Inside);
            }
            let name = if is_open && pages > 1 {
                format!("{} {}/{pages}", group.name, self.page + 1)
            } else {
                group.name.clone()
            };
            let start = LinePainter::new(&painter, rect.left_center() + vec2(6.0, 0.0))
                .picture(&group.art, 24.0)
                .at
                .x;
            // The dot always has its room, or the name would change its size with it.
            let room = rect
                .with_min_x(start + 3.0)
                .with_max_x(rect.right() - if pages <= 1 { 39.0 } else { 28.0 });
            let text = if is_open { TEXT } else { MUTED };
            let name = style::paint_fitted(
                &painter,
                room,
                Align2::LEFT_CENTER,
                &name,
                ui::bold(15.0),
                text,
            );
            if ready > 0 && pages <= 1 {
                painter.circle_filled(name.right_center() + vec2(8.0, 0.0), 4.0, style::GOLD);
            }
            if let Some(key) = ui::DIGITS.get(index) {
                let cap =
                    Align2::RIGHT_CENTER.align_size_within_rect(vec2(19.0, 19.0), rect.shrink(6.0));
                card::keycap(&painter, cap, *key, MUTED);
            }
            let count = phrase!("card-group-ready", count = ready, total = cards.len());
            let more = (pages > 1).then_some(phrase!("card-group-has-pages"));
            let meaning = Phrase::join(" ", std::iter::once(count).chain(more));
            if response.on_hover_text(ui.tr(meaning)).clicked() {
                self.turn_to(index, battle);
            }
        }
    }
}
