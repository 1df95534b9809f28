//! Choosing a match against a bot.

use bevy::prelude::*;
use card_rts_api::Mode;
use card_rts_rules::Catalog;
use gridkit_shell::prelude::*;

use super::widgets::{choose_bot, choose_setup};
use crate::window::memory::{Memory, own_bots, own_presets};
use crate::window::screen::{Dialog, Screen};
use crate::window::source::{Request, Session};

/// Each with its picture, and the keys of its name and its description.
const MODES: [(Mode, &str, &str, &str); 3] = [
    (Mode::Duel, "art/group_attack", "card-mode-duel", "card-mode-duel-about"),
    (Mode::Tutorial, "icons/bulb", "card-mode-tutorial", "card-mode-tutorial-about"),
    (Mode::Sandbox, "icons/dice", "card-mode-sandbox", "card-mode-sandbox-about"),
];

pub fn plugin(app: &mut App) {
    let ask = |memory: Res<UserData<Memory>>| {
        let consequence = phrase!("card-start-over-warning");
        memory
            .unfinished
            .then(|| Question::new(phrase!("card-start-over"), consequence, phrase!("card-start")))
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
    ui::page(&mut gui.screen(), 680.0, |ui| {
        ui.heading(tr!(ui, "card-choose-match"));
        let mut start = false;
        ui::footer(ui, "solo", |ui| {
            ui::back_button(ui, &mut screen, Screen::Title);
            ui::from_the_right(ui, |ui| {
                start = KeyButton::large(phrase!("card-start"), Key::Enter).primary(true).show(ui);
            });
        });
        ui.allocate_ui(egui::vec2(ui.available_width(), 186.0), |ui| {
            start |= ui::list(ui, &mut selected.0, MODES.len(), 56.0, |ui, index| {
                let (_, art, name, about) = MODES[index];
                ui::icon(ui, art, 44.0);
                ui::two_lines(ui, ui.tr(Phrase::key(name)), ui.tr(Phrase::key(about)));
            });
        });
        let mode = MODES[selected.0].0;
        ui::caption(ui, phrase!("card-your-rival"));
        if mode == Mode::Tutorial {
            ui.colored_label(MUTED, tr!(ui, "card-tutorial-bot"));
        } else {
            let (strengths, styles) = own_bots(&catalog, &ui.translator());
            choose_bot(ui, &mut memory, &strengths, &styles);
            let presets = own_presets(&catalog, &ui.translator());
            choose_setup(ui, &mut memory, &presets);
        }
        if start && session.is_none() {
            dialog.set(Dialog::StartOver);
        }
    });
}
