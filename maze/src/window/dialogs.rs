//! What can cover any screen: messages, the list of keys, connecting, and quitting.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::shell::Page;
use gridkit_bevy::ui::{
    self, Choice, EguiPrimaryContextPass, Gui, KeyButton, caption, key_help, pressed,
};
use maze_net::Status;

use super::home::Home;
use super::session::Session;
use super::{Interface, Screen};

pub fn plugin(app: &mut App) {
    ui::confirm_closing(app);
    app.init_resource::<Asked>()
        .add_systems(OnExit(Page::Game), |mut asked: ResMut<Asked>| *asked = Asked::Nothing)
        .add_systems(EguiPrimaryContextPass, show_dialogs.in_set(Interface::Dialogs));
}

/// The dialog that the player has called up.
#[derive(Resource, Default, Clone, Copy, PartialEq)]
pub enum Asked {
    #[default]
    Nothing,
    Help,
    Quit,
    StopHosting,
    LeaveRace,
}

#[expect(
    clippy::too_many_arguments,
    reason = "one system, so that only one dialog shows at a time"
)]
fn show_dialogs(
    mut gui: Gui,
    mut commands: Commands,
    mut asked: ResMut<Asked>,
    mut home: ResMut<Home>,
    mut session: Option<ResMut<Session>>,
    screen: Res<State<Screen>>,
    mut closing: MessageReader<WindowCloseRequested>,
    mut exit: MessageWriter<AppExit>,
) {
    let ctx = gui.ctx();
    if closing.read().last().is_some() {
        *asked = Asked::Quit;
    } else if *asked == Asked::Nothing
        && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::F1))
    {
        *asked = Asked::Help;
    }
    let guests = match home.guests(session.as_deref()) {
        0 => None,
        1 => {
            Some("1 other player is connected to your server, and will lose their game.".to_owned())
        }
        count => Some(format!(
            "{count} other players are connected to your server, and will lose their games."
        )),
    };
    let racing = session
        .as_ref()
        .is_some_and(|session| session.is_racing())
        .then(|| "You will be out of this race.".to_owned());
    let (question, consequence, yes) = match *asked {
        Asked::Quit => ("Quit the game?", guests.or(racing), "Quit"),
        Asked::StopHosting => ("Stop hosting?", guests, "Stop"),
        Asked::LeaveRace => ("Leave the game?", racing, "Leave"),
        Asked::Help if !show_help(&ctx) => return,
        Asked::Help => return *asked = Asked::Nothing,
        Asked::Nothing => {
            return show_messages(
                &ctx,
                &mut commands,
                &mut home,
                session.as_deref(),
                *screen.get(),
            );
        }
    };
    let Some(choice) =
        consequence.map_or(Some(Choice::Yes), |text| ui::confirm(&ctx, question, &text, yes))
    else {
        return;
    };
    match (choice, std::mem::take(&mut *asked), &mut session) {
        (Choice::Yes, Asked::Quit, _) => drop(exit.write(AppExit::Success)),
        (Choice::Yes, Asked::StopHosting, _) => home.hosted = None,
        (Choice::Yes, Asked::LeaveRace, Some(session))
            if !matches!(session.client.status(), Status::Online) =>
        {
            commands.remove_resource::<Session>();
        }
        (Choice::Yes, Asked::LeaveRace, Some(session)) => session.leave_game(&mut commands),
        _ => {}
    }
}

fn show_messages(
    ctx: &egui::Context,
    commands: &mut Commands,
    home: &mut Home,
    session: Option<&Session>,
    screen: Screen,
) {
    if let Some((heading, message)) = home.alerts.front() {
        if ui::alert(ctx, heading, message) {
            home.alerts.pop_front();
        }
        return;
    }
    let Some(session) =
        session.filter(|session| session.private_server.is_none() && screen != Screen::Play)
    else {
        return;
    };
    let heading = match session.client.status() {
        Status::Connecting if home.shared_address(session).is_none() => "Connecting…",
        Status::Reconnecting => "Reconnecting…",
        _ => return,
    };
    let cancelled = ui::dialog(ctx, heading, 380.0, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spinner();
            ui.label(format!("Waiting for {}", session.address));
        });
        KeyButton::new("Cancel", Key::Escape).show(ui)
    });
    if cancelled {
        commands.remove_resource::<Session>();
    }
}

/// Says whether it has been closed.
fn show_help(ctx: &egui::Context) -> bool {
    ui::dialog(ctx, "How to play", 860.0, |ui| {
        ui.label(
            "Be first to the glowing doorway. Any key opens any gate, once. A guard kills at a touch, \
             and marks in red the tile that it steps on next.",
        );
        ui.columns(2, |columns| {
            caption(&mut columns[0], "Moving");
            let moving = [
                ("↑ ← ↓ →", "Walk, take keys, open gates"),
                ("W A S D", "The same"),
                ("Space", "step: one tile forward"),
                ("G", "go: walk until blocked"),
                ("X", "stop"),
                ("Q E", "left, right: turn"),
                ("T", "take the key ahead"),
                ("O", "open the gate ahead"),
                ("K", "keys: count them"),
            ];
            key_help(&mut columns[0], "moving", &moving);
            caption(&mut columns[1], "Everything else");
            let other = [
                ("Enter", "Type a command; ↑ recalls one"),
                ("C", "Chat"),
                ("+ −", "Zoom; so does the wheel"),
                ("0", "Undo zooming and dragging"),
                ("R", "Vote for a rematch"),
                ("N", "Next maze, after the end"),
                ("M", "Back to the lobby, after the end"),
                ("J", "Take a seat, or give it up"),
                ("F10", "Settings"),
                ("Esc", "Go back"),
            ];
            key_help(&mut columns[1], "other", &other);
        });
        KeyButton::new("Close", Key::Escape).primary(true).show(ui) || pressed(ui, Key::F1)
    })
}
