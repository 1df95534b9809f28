//! The screens before a siege.

mod browse;
mod levels;
mod saves;

use std::path::PathBuf;

use bevy::prelude::*;
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui, KeyButton};

use super::dialogs::{Asked, Desk};
use super::home::Home;
use super::{Interface, Screen};

pub use levels::renew_levels;

const WIDTH: f32 = 320.0;

pub fn plugin(app: &mut App) {
    let screens = (
        show_title.run_if(in_state(Screen::Title)),
        levels::show_levels.run_if(in_state(Screen::Campaign).or_else(in_state(Screen::NewGame))),
        browse::show_files.run_if(in_state(Screen::Files)),
        saves::show_saves.run_if(in_state(Screen::Load)),
    );
    app.add_systems(EguiPrimaryContextPass, screens.in_set(Interface::Screen))
        .init_resource::<Latest>()
        .add_systems(OnEnter(Screen::Title), find_latest)
        .add_systems(OnEnter(Screen::Campaign), levels::pick_first_unwon)
        .add_systems(OnEnter(Screen::NewGame), levels::pick_skirmish)
        .add_systems(OnEnter(Screen::Load), saves::list_saves);
}

/// The save that "Continue" opens.
#[derive(Resource, Default)]
struct Latest(Option<PathBuf>);

fn find_latest(mut latest: ResMut<Latest>, home: Res<Home>) {
    latest.0 = home.saves.latest();
}

fn show_title(mut gui: Gui, mut desk: Desk, latest: Res<Latest>) {
    let latest = &latest.0;
    ui::title_page(&mut gui.screen(), WIDTH, "This time, you are the wave.", |ui| {
        let nothing_saved = latest.is_none().then_some("There is no saved game yet");
        let button = |label, key| KeyButton::new(label, key).min_size(WIDTH, 46.0);
        // Enter is always the obvious thing to do.
        let (continue_key, campaign_key) =
            if latest.is_some() { (Key::Enter, Key::C) } else { (Key::O, Key::Enter) };
        if button("Continue", continue_key).primary(latest.is_some()).unless(nothing_saved).show(ui)
            && let Some(path) = latest
        {
            desk.home.open(path);
        }
        if button("Campaign", campaign_key).primary(latest.is_none()).show(ui)
            || ui::pressed(ui, Key::C)
        {
            desk.next.set(Screen::Campaign);
        }
        for (label, key, screen) in
            [("New game", Key::N, Screen::NewGame), ("Load", Key::L, Screen::Load)]
        {
            if button(label, key).show(ui) {
                desk.next.set(screen);
            }
        }
        ui.horizontal(|ui| {
            for (label, key, dialog) in
                [("Help", Key::F1, Asked::Help), ("Quit", Key::Q, Asked::Quit)]
            {
                if KeyButton::new(label, key).min_size(WIDTH / 2.0 - 4.0, 38.0).show(ui) {
                    *desk.asked = dialog;
                }
            }
        });
    });
}

fn back_button(ui: &mut egui::Ui, desk: &mut Desk, to: Screen) {
    if KeyButton::new("Back", Key::Escape).min_size(110.0, 40.0).show(ui) {
        desk.next.set(to);
    }
}
