//! A race that is played alone stands still under any dialog.

use bevy::prelude::*;
use gridkit_bevy::shell::SettingsDialog;

use super::dialogs::Asked;
use super::session::Session;

/// Runs just before the session polls.
pub fn pause_under_dialogs(
    mut session: If<ResMut<Session>>,
    asked: Res<Asked>,
    settings: Res<SettingsDialog>,
) {
    let Some(server) = &session.private_server else { return };
    let is_paused = *asked != Asked::Nothing || settings.is_open();
    server.set_paused(is_paused);
    if is_paused {
        session.client.hold_clock();
    }
}
