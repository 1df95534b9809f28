//! Keeping a siege on disk while it is played.

use std::path::PathBuf;

use bevy::prelude::Resource;
use gridkit::{Phrase, Simulation};
use tower_attack_rules::{Event, Game, Side};

use crate::files;
use crate::saves::SaveFolder;

/// Seconds between drafts, which are for an end that leaves no time to save, such as a power cut.
const DRAFT_TIME: f32 = 5.0;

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

    /// Takes in the game after these events and so many seconds, and saves it if that is due.
    pub fn follow<'a>(
        &mut self,
        game: &Game,
        mut events: impl Iterator<Item = &'a Event>,
        seconds: f32,
    ) -> Result<(), Phrase> {
        self.game.clone_from(game);
        self.unsaved_for += seconds;
        let players_turn =
            if game.side() == Side::Attacker { Event::TurnOver } else { Event::ReleaseOver };
        if events.any(|event| {
            *event == players_turn || matches!(event, Event::Ended(_)) && game.has_player_won()
        }) {
            return self.save();
        } else if self.unsaved_for > DRAFT_TIME && game.outcome().is_none() {
            self.unsaved_for = 0.0;
            // The next autosave tells of a failure.
            let _ = self.save_draft();
        }
        Ok(())
    }

    /// The game as it was last seen.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Saves a state that is worth coming back to.
    pub fn save(&mut self) -> Result<(), Phrase> {
        self.save_draft().inspect(|()| self.draft = None)
    }

    /// Saves a state only in case the program is cut off.
    pub fn save_draft(&mut self) -> Result<(), Phrase> {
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
pub fn is_fresh(game: &Game) -> bool {
    let has_built = game.side() == Side::Defender && game.budget() != game.level().budget;
    game.now().0 == 0 && !game.is_running() && !game.has_queue() && !has_built
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        if let Err(problem) = self.save_if_unfinished() {
            let problem = files::in_english(&problem);
            gridkit_host::print_warning(format!("the siege is not saved: {problem}"));
        }
    }
}
