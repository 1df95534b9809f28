//! The first screen.

use bevy::prelude::*;
use card_rts_api::Mode;
use gridkit_bevy::egui::Key;
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui, KeyButton};

use crate::window::dialogs::{Asked, Desk};
use crate::window::session::{Place, Session};
use crate::window::{Interface, Screen};

const WIDTH: f32 = 320.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_title.run_if(in_state(Screen::Title)).in_set(Interface::Screen),
    );
}

fn show_title(
    mut gui: Gui,
    mut desk: Desk,
    session: Option<Res<Session>>,
    mut exit: MessageWriter<AppExit>,
) {
    ui::title_page(&mut gui.screen(), WIDTH, "Two towns, one river, and a hand of cards.", |ui| {
        let starting = session.is_some().then_some("The match is starting");
        let button = |label, key| KeyButton::new(label, key).min_size(WIDTH, 46.0).unless(starting);
        let (label, mode) = match (desk.home.memory().unfinished, desk.home.memory().taught) {
            (true, _) => ("Continue", Mode::Duel),
            (false, true) => ("Play", Mode::Duel),
            (false, false) => ("Learn to play", Mode::Tutorial),
        };
        if button(label, Key::Enter).primary(true).show(ui) {
            let solo = super::solo(&desk.home, mode);
            desk.start_solo(None, solo, true);
        }
        if button("Choose a match", Key::M).show(ui) {
            desk.next.set(Screen::Solo);
        }
        if button("Play with friends", Key::F).show(ui) {
            desk.next.set(Screen::Servers);
        }
        if button("Achievements", Key::A).show(ui)
            && let Some(session) = desk.home.open(Place::Alone)
        {
            desk.commands.insert_resource(session);
            desk.next.set(Screen::Achievements);
        }
        ui.horizontal(|ui| {
            let small = |label, key| KeyButton::new(label, key).min_size(WIDTH / 2.0 - 4.0, 38.0);
            if small("Help", Key::F1).show(ui) {
                *desk.asked = Asked::Help;
            }
            if small("Quit", Key::Q).show(ui) {
                exit.write(AppExit::Success);
            }
        });
    });
}
