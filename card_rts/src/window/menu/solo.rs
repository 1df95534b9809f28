//! Choosing a match against a bot.

use bevy::prelude::*;
use card_rts_api::{Mode, Named, Solo};
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui, KeyButton};

use crate::window::dialogs::{Asked, Desk};
use crate::window::home::Home;
use crate::window::session::Session;
use crate::window::{Interface, Screen};

const MODES: [(Mode, &str, &str, &str); 3] = [
    (Mode::Duel, "art/group_attack", "Duel", "The core cards, and a fresh draw of the rest."),
    (
        Mode::Tutorial,
        "icons/bulb",
        "Tutorial",
        "A few cards, and a bot that waits for each lesson.",
    ),
    (Mode::Sandbox, "icons/dice", "Sandbox", "Every card, at no cost. It counts for nothing."),
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_choices.run_if(in_state(Screen::Solo)).in_set(Interface::Screen),
    );
}

fn bots(home: &Home) -> (Vec<Named>, Vec<Named>) {
    let named = |id: &str, name: &str| Named { id: id.to_owned(), name: name.to_owned() };
    let strengths = home.stock.catalog.strengths.iter().map(|of| named(&of.id, &of.name));
    (
        strengths.collect(),
        home.stock.catalog.styles.iter().map(|of| named(&of.id, &of.name)).collect(),
    )
}

/// A match against the bot that was last chosen.
pub fn solo(home: &Home, mode: Mode) -> Solo {
    let (strengths, styles) = bots(home);
    Solo { mode: Some(mode), bot: super::chosen_bot(home, &strengths, &styles) }
}

fn show_choices(
    mut gui: Gui,
    mut desk: Desk,
    session: Option<Res<Session>>,
    mut selected: Local<usize>,
) {
    ui::page(&mut gui.screen(), 620.0, |ui| {
        ui.heading("Choose a match");
        let mut start = false;
        ui::footer(ui, "solo", |ui| {
            if super::back_button(ui) {
                desk.next.set(Screen::Title);
            }
            super::from_the_right(ui, |ui| {
                start = KeyButton::new("Start", Key::Enter)
                    .primary(true)
                    .min_size(160.0, 40.0)
                    .show(ui);
            });
        });
        ui.allocate_ui(egui::vec2(ui.available_width(), 228.0), |ui| {
            start |= ui::list(ui, &mut selected, MODES.len(), 70.0, |ui, index| {
                let (_, art, name, about) = MODES[index];
                ui.add(ui::picture(ui.ctx(), art, [52.0; 2]));
                ui::two_lines(ui, name.into(), about);
            });
        });
        let mode = MODES[*selected].0;
        ui::caption(ui, "Your rival");
        if mode == Mode::Tutorial {
            ui.colored_label(ui::MUTED, "The weakest bot, and a patient one.");
        } else {
            let (strengths, styles) = bots(&desk.home);
            super::choose_bot(ui, &mut desk.home, &strengths, &styles);
        }
        if start && session.is_none() {
            let solo = solo(&desk.home, mode);
            if desk.home.memory().unfinished {
                *desk.asked = Asked::StartOver(solo);
            } else {
                desk.start_solo(None, solo, false);
            }
        }
    });
}
