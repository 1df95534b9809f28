//! Keeping a siege on disk while it is played.

use std::collections::VecDeque;
use std::path::PathBuf;

use bevy::prelude::*;
use gridkit::Simulation;
use gridkit_shell::flow::{Answer, GameEvent};
use gridkit_shell::prelude::*;
use tower_attack_rules::{Command, Event, Game, Outcome};

use super::screen::Screen;
use crate::files;
use crate::saves::SaveFolder;

/// Seconds between drafts, which are for an end that leaves no time to save, such as a power cut.
const DRAFT_TIME: f32 = 5.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(SaveFolder::new(&app.world().resource::<GameContext>().common))
        .add_systems(Update, autosave.run_if(resource_exists::<Autosaver>))
        .add_systems(OnEnter(OpenDialog::Quit), warn_before_quitting)
        .add_systems(OnExit(Screen::Play), systems::remove::<Autosaver>);
}

/// The autosaves of one siege.
#[derive(Resource)]
pub struct Autosaver {
    saves: SaveFolder,
    /// A copy of its own, since macOS may quit a program with no last frame.
    game: Game,
    /// The state last saved, so that copies of it do not push the older autosaves out.
    saved: Option<u64>,
    /// The autosave that holds a draft, which the next one replaces.
    draft: Option<PathBuf>,
    /// Seconds since the last draft.
    unsaved_for: f32,
}

impl Autosaver {
    pub fn new(saves: SaveFolder, game: Game) -> Self {
        Self { saves, game, saved: None, draft: None, unsaved_for: 0.0 }
    }

    pub fn save_if_unfinished(&mut self) -> Result<(), Phrase> {
        if self.game.outcome().is_none() { self.save() } else { Ok(()) }
    }

    /// Saves a state that is worth coming back to.
    fn save(&mut self) -> Result<(), Phrase> {
        self.save_draft().inspect(|()| self.draft = None)
    }

    /// Saves a state only in case the program is cut off.
    fn save_draft(&mut self) -> Result<(), Phrase> {
        let game = &self.game;
        let hash = Some(game.state_hash());
        if self.saved == hash || (is_fresh(game) && self.draft.is_none()) {
            return Ok(());
        }
        // A game that was loaded and not changed is on disk already.
        match self.saved.is_none().then(|| self.saves.find(game)).flatten() {
            Some(path) => self.saves.note_as_latest(&path)?,
            None => self
                .saves
                .save(self.draft.get_or_insert_with(|| self.saves.next_autosave()), game)?,
        }
        self.saved = hash;
        Ok(())
    }
}

/// A game in which nothing has happened is not worth an older autosave's place.
fn is_fresh(game: &Game) -> bool {
    game.now().0 == 0 && !game.is_running() && game.waves().iter().all(VecDeque::is_empty)
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        if let Err(problem) = self.save_if_unfinished() {
            let problem = files::in_english(&problem);
            gridkit_host::print_warning(format!("the siege is not saved: {problem}"));
        }
    }
}

fn autosave(
    mut autosaver: ResMut<Autosaver>,
    (mut answers, mut events): (MessageReader<Answer<Game>>, MessageReader<GameEvent<Game>>),
    (game, time): (Res<Current<Game>>, Res<Time>),
    mut toasts: ResMut<Toasts>,
) {
    // The copy is still as it was before the player gave up.
    let gave_up =
        answers.read().any(|answer| matches!(answer, Answer::Applied(Command::GiveUp, _)));
    let mut result = if gave_up { autosaver.save() } else { Ok(()) };
    autosaver.game.clone_from(&game);
    autosaver.unsaved_for += time.delta_secs();
    if events.read().any(|event| matches!(event.0, Event::ReleaseOver | Event::Ended(Outcome::Won)))
    {
        result = autosaver.save();
    } else if autosaver.unsaved_for > DRAFT_TIME && game.outcome().is_none() {
        autosaver.unsaved_for = 0.0;
        // The next autosave tells of a failure.
        let _ = autosaver.save_draft();
    }
    toasts
        .extend(result.err().map(|cause| phrase!("tower-autosave-failed-because", cause = cause)));
}

fn warn_before_quitting(autosaver: Option<ResMut<Autosaver>>, mut warning: ResMut<QuitWarning>) {
    let unfinished = autosaver.filter(|autosaver| autosaver.game.outcome().is_none());
    warning.0 = unfinished.map(|mut autosaver| match autosaver.save_draft() {
        Err(problem) => Question::new(
            phrase!("tower-autosave-failed"),
            phrase!("tower-autosave-failed-on-quitting", cause = problem),
            phrase!("tower-quit-unsaved"),
        ),
        Ok(()) if is_fresh(&autosaver.game) => Question::new(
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
