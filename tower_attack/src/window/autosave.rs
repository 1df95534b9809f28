//! When the window saves by itself.

use bevy::prelude::*;
use gridkit_shell::flow::{Answer, GameEvent};
use gridkit_shell::prelude::*;
use tower_attack_rules::{Command, Game};

use super::screen::Screen;
use crate::autosaver::{Autosaver, is_fresh};
use crate::saves::SaveFolder;

pub fn plugin(app: &mut App) {
    app.insert_resource(SaveFolder::new(&app.world().resource::<GameContext>().common))
        .add_systems(Update, autosave.run_if(resource_exists::<Autosaver>))
        .add_systems(OnEnter(OpenDialog::Quit), warn_before_quitting)
        .add_systems(OnExit(Screen::Play), systems::remove::<Autosaver>);
}

fn autosave(
    mut autosaver: ResMut<Autosaver>,
    (mut answers, mut events): (MessageReader<Answer<Game>>, MessageReader<GameEvent<Game>>),
    (game, time): (Res<Current<Game>>, Res<Time>),
    mut toasts: ResMut<Toasts>,
) {
    // The copy is still as it was before the player gave up.
    let is_giving_up = |answer: &Answer<Game>| match answer {
        Answer::Applied(command @ (Command::GiveUp | Command::Surrender), _) => {
            command.side() == game.side()
        }
        _ => false,
    };
    let before = if answers.read().any(is_giving_up) { autosaver.save() } else { Ok(()) };
    let result =
        autosaver.follow(&game, events.read().map(|event| &event.0), time.delta_secs()).and(before);
    toasts
        .extend(result.err().map(|cause| phrase!("tower-autosave-failed-because", cause = cause)));
}

pub fn warn_before_quitting(
    autosaver: Option<ResMut<Autosaver>>,
    mut warning: ResMut<QuitWarning>,
) {
    let unfinished = autosaver.filter(|autosaver| autosaver.game().outcome().is_none());
    warning.0 = unfinished.map(|mut autosaver| match autosaver.save_draft() {
        Err(problem) => Question::new(
            phrase!("tower-autosave-failed"),
            phrase!("tower-autosave-failed-on-quitting", cause = problem),
            phrase!("tower-quit-unsaved"),
        ),
        Ok(()) if is_fresh(autosaver.game()) => Question::new(
            phrase!("tower-quit-question"),
            phrase!("tower-quit-fresh"),
            phrase!("shell-quit"),
        ),
        Ok(()) => Question::new(
            phrase!("tower-quit-question"),
            phrase!("tower-quit-saved"),
            phrase!("tower-save-and-quit"),
        ),
    });
}
