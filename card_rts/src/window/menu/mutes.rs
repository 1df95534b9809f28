//! Choosing whose chat to hide.

use std::collections::BTreeSet;

use bevy::prelude::*;
use gridkit_shell::prelude::*;

use crate::window::screen::Dialog;
use crate::window::source::{Request, Session};

pub fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Mutes, show_mutes);
}

/// It lists those in the room, those who have spoken there, and those who are muted.
fn show_mutes(
    mut gui: Gui,
    session: If<Res<Session>>,
    mut requests: MessageWriter<Request>,
    mut selected: Local<usize>,
) -> bool {
    let seated = session
        .room()
        .into_iter()
        .flat_map(|room| &room.seats)
        .filter(|seat| !seat.bot)
        .map(|seat| &seat.name);
    let all = seated.chain(session.chat.iter().map(|line| &line.0.user)).chain(&session.muted);
    let names = Vec::from_iter(all.filter(|&name| *name != session.name).collect::<BTreeSet<_>>());
    ui::dialog(&gui.ctx(), phrase!("card-mutes-heading"), 420.0, |ui| {
        let mut toggles = false;
        ui.allocate_ui(egui::vec2(ui.available_width(), 200.0), |ui| {
            toggles = ui::list(ui, &mut selected, names.len(), 44.0, |ui, index| {
                let state = if session.muted.contains(names[index]) {
                    tr!(ui, "card-is-muted")
                } else {
                    tr!(ui, "card-is-heard")
                };
                ui::two_lines(ui, names[index], state);
            });
        });
        let chosen = names.get(*selected).map(|&name| (name, session.muted.contains(name)));
        let label = if chosen.is_some_and(|chosen| chosen.1) {
            phrase!("card-unmute")
        } else {
            phrase!("card-mute")
        };
        ui.horizontal(|ui| {
            toggles |= KeyButton::new(label, Key::Enter)
                .primary(true)
                .unless(chosen.is_none().then(|| phrase!("card-nobody-to-mute")))
                .show(ui);
            requests.write_batch(
                chosen
                    .filter(|_| toggles)
                    .map(|(name, is_muted)| Request::Mute(name.clone(), !is_muted)),
            );
            KeyButton::back().show(ui)
        })
        .inner
    })
}
