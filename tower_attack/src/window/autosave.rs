//! Keeping a siege on disk while it is played.

use std::collections::VecDeque;
use std::path::PathBuf;

use gridkit::Simulation;
use tower_attack_rules::Game;

use crate::saves::SaveFolder;

/// The autosaves of one siege.
pub struct Autosaver {
    saves: SaveFolder,
    /// The state last saved, so that copies of it do not push the older autosaves out.
    saved: Option<u64>,
    /// The autosave that holds a draft, which the next one replaces.
    draft: Option<PathBuf>,
}

impl Autosaver {
    pub fn new(saves: SaveFolder) -> Self {
        Self { saves, saved: None, draft: None }
    }

    /// Saves a state that is worth coming back to.
    pub fn save(&mut self, game: &Game) -> Result<(), String> {
        self.save_draft(game).inspect(|()| self.draft = None)
    }

    /// Saves a state only in case the program is cut off.
    pub fn save_draft(&mut self, game: &Game) -> Result<(), String> {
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
    game.now().0 == 0 && !game.is_running() && game.waves().iter().all(VecDeque::is_empty)
}
