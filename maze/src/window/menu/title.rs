//! The title screen.

use bevy::prelude::*;
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::ui::{self, Gui, KeyButton, keycap, pressed};
use maze_net::MAX_NAME_CHARS;

use super::Browser;
use crate::window::dialogs::Asked;
use crate::window::home::Home;
use crate::window::session::Session;

const WIDTH: f32 = 320.0;

pub fn show_title(
    mut gui: Gui,
    mut commands: Commands,
    mut home: ResMut<Home>,
    mut asked: ResMut<Asked>,
    session: Option<Res<Session>>,
    mut name: Local<String>,
) {
    ui::title_page(&mut gui.screen(), WIDTH, "Find keys. Dodge guards. Get out first.", |ui| {
        name_field(ui, &mut home, &mut name);
        ui.add_space(4.0);

        let busy = session.is_some().then_some("Starting…");
        let button = |label, key| KeyButton::new(label, key).min_size(WIDTH, 44.0).unless(busy);
        let play = home.usual_maze().map_or("Play".to_owned(), |maze| {
            format!("Play {}", maze.title.chars().take(18).collect::<String>())
        });
        let mut opened = None;
        if button(&play, Key::Enter).primary(true).min_size(WIDTH, 52.0).show(ui) {
            opened = home.play_alone(true);
        }
        if button("Choose maze and bots", Key::M).show(ui) {
            opened = home.play_alone(false);
        }
        if button(if home.hosted.is_some() { "Back to your server" } else { "Host on LAN" }, Key::H)
            .show(ui)
        {
            opened = home.host();
        }
        if button("Join a LAN game", Key::J).show(ui) {
            commands.insert_resource(Browser::start(&home));
        }
        if let Some(session) = opened {
            commands.insert_resource(session);
        }
        ui.horizontal(|ui| {
            for (label, key, dialog) in
                [("Help", Key::F1, Asked::Help), ("Quit", Key::Q, Asked::Quit)]
            {
                if KeyButton::new(label, key).min_size(WIDTH / 2.0 - 4.0, 38.0).show(ui) {
                    *asked = dialog;
                }
            }
        });
        if home.hosted.is_some() {
            let label = format!("Stop hosting ({} connected)", home.guests(session.as_deref()));
            if KeyButton::new(&label, Key::S).min_size(WIDTH, 38.0).show(ui) {
                *asked = Asked::StopHosting;
            }
        }
    });
}

fn name_field(ui: &mut egui::Ui, home: &mut Home, text: &mut String) {
    ui.horizontal(|ui| {
        ui.set_height(32.0);
        ui.label("Your name");
        let edit = egui::TextEdit::singleline(text)
            .char_limit(MAX_NAME_CHARS)
            .margin(egui::vec2(8.0, 6.0));
        let mut output = edit.desired_width(ui.available_width() - 30.0).show(ui);
        keycap(ui, "N");
        if pressed(ui, Key::N) || output.response.gained_focus() {
            ui::focus_and_select(&mut output);
        }
        if output.response.changed() && !text.trim().is_empty() {
            home.rename(text);
        } else if !output.response.has_focus() {
            *text = home.name();
        }
    });
}
