//! The menu of a running match.

use card_rts_api::Status;
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::ui::{self, KeyButton};

use crate::window::Screen;
use crate::window::dialogs::{Asked, Desk};
use crate::window::session::{Battle, Place, Session};

const WIDTH: f32 = 300.0;

/// Against a bot the menu is the pause, which the server keeps; `is_open` only asks for it.
pub fn show(
    ctx: &egui::Context,
    desk: &mut Desk,
    session: &Session,
    battle: &Battle,
    is_open: &mut bool,
) {
    let can_pause = battle.game.opponent.bot && session.outage.is_none();
    let pause = |paused| session.tell(move |client| client.pause(paused));
    let wants_pause = !ui::keyboard_is_taken(ctx)
        && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::P));
    if battle.game.result.is_some() && session.outage.is_none() {
        *is_open = false;
    } else if can_pause && (std::mem::take(is_open) || wants_pause) {
        pause(true);
    } else {
        *is_open |= wants_pause;
    }
    let is_paused = battle.game.status == Status::Paused;
    if !(is_paused || *is_open) || *desk.asked != Asked::Nothing || desk.settings.is_open() {
        return;
    }
    let heading = if session.outage.is_some() {
        "Reconnecting"
    } else if is_paused {
        "Paused"
    } else {
        "The match goes on"
    };
    ui::dialog(ctx, heading, WIDTH, |ui| {
        if session.place == Place::Host && battle.game.room.is_none() {
            ui.label("You are hosting, but left this match unfinished. Finish or resign it to reach the rooms.");
        }
        let button = |label, key| KeyButton::new(label, key).min_size(WIDTH, 40.0);
        if button("Resume", Key::Escape).primary(true).show(ui)
            || ui::pressed(ui, Key::P)
            || ui::pressed(ui, Key::Enter)
        {
            *is_open = false;
            if is_paused {
                pause(false);
            }
        }
        for (label, key, dialog) in [
            ("How to play", Key::F1, Asked::Help),
            ("Notifications", Key::N, Asked::Journal),
            ("Resign", Key::X, Asked::Resign),
        ] {
            if button(label, key).show(ui) {
                *desk.asked = dialog;
            }
        }
        if button("Settings", Key::F10).show(ui) {
            desk.settings.open();
        }
        match session.place {
            Place::Alone if button("Leave it for later", Key::L).show(ui) => {
                desk.next.set(Screen::Title);
            }
            Place::Guest if session.outage.is_some() && button("Stop waiting", Key::L).show(ui) => {
                desk.next.set(Screen::Servers);
            }
            _ => {}
        }
    });
}
