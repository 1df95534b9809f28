//! The menu of a running match, and pausing a bot under any dialog.

use std::time::Instant;

use bevy::prelude::*;
use card_rts_api::Status;
use gridkit_shell::prelude::*;

use crate::window::screen::{Dialog, Screen};
use crate::window::source::{Battle, Place, Request, Session};

const WIDTH: f32 = 300.0;

pub fn plugin(app: &mut App) {
    app.add_sub_state::<Menu>()
        .add_systems(OnEnter(Screen::Battle), systems::reset::<LastPause>)
        .add_systems(Update, pause_under_dialogs.run_if(in_state(Screen::Battle)))
        .add_dialog(Menu::Open, show_menu);
}

/// It stays open under the dialogs that it leads to.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Battle)]
pub enum Menu {
    #[default]
    Closed,
    Open,
}

/// Whether the server was last asked to pause or to go on, and when.
#[derive(Resource, Default)]
struct LastPause(bool, Option<Instant>);

fn can_pause(session: &Session, battle: &Battle) -> bool {
    battle.game.opponent.bot
        && !battle.game.cup
        && battle.game.result.is_none()
        && session.outage.is_none()
        && !battle.is_watched
}

/// The server keeps the pause. If it is paused for another reason, the menu opens.
fn pause_under_dialogs(
    mut commands: Commands,
    (session, modals): (If<Res<Session>>, Res<ModalCount>),
    mut last: ResMut<LastPause>,
) {
    let Some(battle) = session.battle.as_ref().filter(|battle| can_pause(&session, battle)) else {
        return;
    };
    let (is_covered, is_paused) = (modals.is_any_open(), battle.game.status == Status::Paused);
    let disagrees =
        is_paused != is_covered && last.1.is_none_or(|asked| asked.elapsed().as_secs() >= 1);
    if is_covered != last.0 || (disagrees && is_covered) {
        *last = LastPause(is_covered, Some(Instant::now()));
        commands.write_message(Request::Pause(is_covered));
    } else if disagrees {
        commands.set_state(Menu::Open);
    }
}

fn show_menu(
    mut gui: Gui,
    mut commands: Commands,
    session: If<Res<Session>>,
    dialog: Res<State<Dialog>>,
) -> bool {
    let Some(battle) = session.battle.as_ref().filter(|_| *dialog == Dialog::None) else {
        return false;
    };
    let heading = match session.outage {
        Some(_) => phrase!("card-reconnecting"),
        None if battle.game.result.is_some() => return true,
        None if can_pause(&session, battle) => phrase!("card-paused"),
        None => phrase!("card-match-goes-on"),
    };
    ui::dialog(&gui.ctx(), heading, WIDTH, |ui| {
        if session.place == Place::Host && battle.game.room.is_none() {
            ui.label(tr!(ui, "card-host-unfinished"));
        }
        let resumes = KeyButton::new(phrase!("card-resume"), Key::Escape)
            .min_size(WIDTH, 40.0)
            .primary(true)
            .show(ui);
        let mut button = |label, key| KeyButton::new(label, key).min_size(WIDTH, 40.0).show(ui);
        if button(phrase!("shell-how-to-play"), Key::F1) {
            commands.set_state(OpenDialog::Help);
        }
        for (label, key, dialog) in [
            (phrase!("card-notifications"), Key::N, Dialog::Journal),
            (phrase!("card-resign"), Key::X, Dialog::Resign),
        ] {
            if button(label, key) {
                commands.set_state(dialog);
            }
        }
        if session.room().is_some()
            && !battle.game.opponent.bot
            && button(phrase!("card-mute"), Key::M)
        {
            commands.set_state(Dialog::Mutes);
        }
        if button(phrase!("shell-settings"), Key::F10) {
            commands.set_state(OpenDialog::Settings);
        }
        match session.place {
            Place::Alone if button(phrase!("card-leave-for-later"), Key::L) => {
                commands.set_state(Screen::Title);
            }
            Place::Guest
                if session.outage.is_some() && button(phrase!("card-stop-waiting"), Key::L) =>
            {
                commands.set_state(Screen::Servers);
            }
            _ => {}
        }
        resumes || ui::pressed(ui, Key::P) || ui::pressed(ui, Key::Enter)
    })
}
