//! Choosing a match against a bot.

use bevy::prelude::*;
use card_rts_api::Mode;
use card_rts_rules::Catalog;
use gridkit_shell::prelude::*;

use super::widgets::choose_bot;
use crate::window::memory::{Memory, own_bots};
use crate::window::screen::{Dialog, Screen};
use crate::window::source::{Request, Session};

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
    let ask = |memory: Res<UserData<Memory>>| {
        let consequence = "You resign the match that Continue would take you back to.";
        memory.unfinished.then(|| Question::new("Start over?", consequence, "Start"))
    };
    let start = |selected: Res<SelectedMode>, mut requests: MessageWriter<Request>| {
        requests.write(Request::StartSolo { mode: MODES[selected.0].0, resume: false });
    };
    app.init_resource::<SelectedMode>().add_screen(Screen::Solo, show_choices).add_question(
        Dialog::StartOver,
        ask,
        start,
    );
}

#[derive(Resource, Default)]
struct SelectedMode(usize);

fn show_choices(
    mut gui: Gui,
    (mut selected, mut memory): (ResMut<SelectedMode>, ResMut<UserData<Memory>>),
    (catalog, session): (Res<LoadedContent<Catalog>>, Option<Res<Session>>),
    (mut screen, mut dialog): (ResMut<NextState<Screen>>, ResMut<NextState<Dialog>>),
) {
    ui::page(&mut gui.screen(), 620.0, |ui| {
        ui.heading("Choose a match");
        let mut start = false;
        ui::footer(ui, "solo", |ui| {
            ui::back_button(ui, &mut screen, Screen::Title);
            ui::from_the_right(ui, |ui| {
                start = KeyButton::large("Start", Key::Enter).primary(true).show(ui);
            });
        });
        ui.allocate_ui(egui::vec2(ui.available_width(), 228.0), |ui| {
            start |= ui::list(ui, &mut selected.0, MODES.len(), 70.0, |ui, index| {
                let (_, art, name, about) = MODES[index];
                ui::icon(ui, art, 52.0);
                ui::two_lines(ui, name, about);
            });
        });
        let mode = MODES[selected.0].0;
        ui::caption(ui, "Your rival");
        if mode == Mode::Tutorial {
            ui.colored_label(MUTED, "The weakest bot, and a patient one.");
        } else {
            let (strengths, styles) = own_bots(&catalog);
            choose_bot(ui, &mut memory, &strengths, &styles);
        }
        if start && session.is_none() {
            dialog.set(Dialog::StartOver);
        }
    });
}
