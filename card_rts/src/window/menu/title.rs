//! The first screen.

use bevy::prelude::*;
use card_rts_api::Mode;
use gridkit_shell::prelude::*;

use crate::window::memory::Memory;
use crate::window::screen::Screen;
use crate::window::source::{Place, Request, Session};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Title, show_title);
}

fn show_title(
    mut title: TitleScreen,
    mut commands: Commands,
    memory: Res<UserData<Memory>>,
    session: Option<Res<Session>>,
) {
    title.show(phrase!("card-tagline"), |ui| {
        let starting = session.is_some().then_some(phrase!("card-match-starting"));
        let button = |label, key| TitleScreen::button(label, key).unless(starting.as_ref());
        let (label, mode) = match (memory.unfinished, memory.taught) {
            (true, _) => (phrase!("card-continue"), Mode::Duel),
            (false, true) => (phrase!("card-play"), Mode::Duel),
            (false, false) => (phrase!("card-learn"), Mode::Tutorial),
        };
        if button(label, Key::Enter).primary(true).show(ui) {
            commands.write_message(Request::StartSolo { mode, resume: true });
        }
        if button(phrase!("card-choose-match"), Key::M).show(ui) {
            commands.set_state(Screen::Solo);
        }
        if button(phrase!("card-with-friends"), Key::F).show(ui) {
            commands.set_state(Screen::Servers);
        }
        if button(phrase!("card-achievements"), Key::A).show(ui) {
            commands.write_message(Request::Open(Place::Alone));
        }
    });
}
