//! Which screen the terminal is on, and the keys that lead between screens.

use std::time::Duration;

use gridkit::{Phrase, phrase};
use gridkit_host::{Archive, CommonArgs, Persistent};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tower_attack_rules::format::Loaded;
use tower_attack_rules::{Catalog, Difficulty, Game, Side};

use super::menu::{Choice, Menu, Page};
use super::siege::Siege;
use crate::files;
use crate::progress::{self, Progress};
use crate::saves::SaveFolder;

const MAX_NAME_CHARS: usize = 60;

pub struct App<'a> {
    pub catalog: &'a Catalog,
    common: &'a CommonArgs,
    saves: SaveFolder,
    replays: Archive,
    pub progress: Persistent<Progress>,
    pub menu: Menu,
    /// It hides the menu.
    pub siege: Option<Siege>,
    /// The siege's result is kept in the progress.
    counts: bool,
    /// The name of a save, while it is typed.
    pub typed: Option<String>,
    /// What the last key came to.
    pub message: Option<Phrase>,
    pub is_done: bool,
}

impl<'a> App<'a> {
    pub fn new(catalog: &'a Catalog, common: &'a CommonArgs) -> Self {
        let (saves, (progress, problem)) =
            (SaveFolder::new(common), Persistent::load(common.data_dir().join(progress::FILE)));
        let (menu, replays) = (Menu::title(&saves), common.archive(crate::GAME.id));
        Self {
            catalog,
            common,
            saves,
            replays,
            progress,
            menu,
            siege: None,
            counts: false,
            typed: None,
            message: problem.map(Phrase::from),
            is_done: false,
        }
    }

    pub fn start(&mut self, loaded: Loaded, is_file: bool) {
        let progress = self.progress.get();
        let (side, is_level) = match &loaded {
            Loaded::Level(level) => (progress.side_on(level), true),
            Loaded::Save(game) => (game.side(), false),
        };
        let game = loaded.open(progress.difficulty, self.common.given_seed(), side);
        self.counts = progress::counts(self.catalog, game.level(), is_file && is_level);
        self.play(game);
    }

    fn play(&mut self, game: Game) {
        self.siege = Some(Siege::new(game, self.saves.clone()));
    }

    /// Whatever ends a siege saves it first, so that one key never loses anything.
    pub fn leave_siege(&mut self) -> Result<(), Phrase> {
        self.siege.as_mut().map_or(Ok(()), Siege::autosave)?;
        (self.siege, self.menu) = (None, Menu::title(&self.saves));
        Ok(())
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let Some(siege) = self.siege.as_mut().filter(|_| self.typed.is_none()) else { return };
        if let Err(cause) = siege.advance(elapsed) {
            self.message = Some(phrase!("tower-autosave-failed-because", cause = cause));
        }
        if let Some(recording) = siege.take_recording() {
            self.replays.record(recording);
            if self.counts
                && let Err(problem) = self.progress.update(|progress| progress.note(&siege.game))
            {
                self.message = Some(problem.into());
            }
        }
    }

    /// Whether a save of the typed name would replace another.
    pub fn would_replace(&self) -> bool {
        self.typed
            .as_ref()
            .is_some_and(|name| self.saves.named(name).is_ok_and(|path| files::is_taken(&path)))
    }

    pub fn press(&mut self, key: KeyEvent) {
        self.message = None;
        let code = if let KeyCode::Char(letter) = key.code {
            KeyCode::Char(letter.to_ascii_lowercase())
        } else {
            key.code
        };
        // AltGr comes as Ctrl and Alt together.
        let result = if key.modifiers.contains(KeyModifiers::CONTROL)
            && !key.modifiers.contains(KeyModifiers::ALT)
        {
            self.is_done = code == KeyCode::Char('c');
            Ok(())
        } else if self.typed.is_some() {
            self.type_name(key.code)
        } else if code == KeyCode::Char('q') {
            self.is_done = true;
            Ok(())
        } else if self.siege.is_some() {
            self.press_in_siege(code)
        } else {
            self.press_in_menu(code)
        };
        self.message = result.err().or(self.message.take());
    }

    fn type_name(&mut self, key: KeyCode) -> Result<(), Phrase> {
        let Some((name, siege)) = self.typed.as_mut().zip(self.siege.as_ref()) else {
            return Ok(());
        };
        match key {
            KeyCode::Char(glyph) if name.chars().count() < MAX_NAME_CHARS => name.push(glyph),
            KeyCode::Backspace => _ = name.pop(),
            KeyCode::Esc => self.typed = None,
            KeyCode::Enter => {
                self.saves.save(&self.saves.named(name)?, &siege.game)?;
                (self.message, self.typed) =
                    (Some(phrase!("tower-saved-as", name = name.trim())), None);
            }
            _ => {}
        }
        Ok(())
    }

    fn press_in_siege(&mut self, key: KeyCode) -> Result<(), Phrase> {
        let Some(siege) = &mut self.siege else { return Ok(()) };
        match key {
            KeyCode::Char('w') => self.typed = Some(String::new()),
            KeyCode::Char('r') => {
                siege.autosave()?;
                let game = siege.game.restart();
                self.play(game);
            }
            KeyCode::Esc if siege.aiming.is_some() => siege.aiming = None,
            KeyCode::Esc | KeyCode::Char('m') => self.leave_siege()?,
            _ => siege.press(key, self.catalog)?,
        }
        Ok(())
    }

    fn press_in_menu(&mut self, key: KeyCode) -> Result<(), Phrase> {
        let (is_levels, menu) = (self.menu.page == Page::Levels, &mut self.menu);
        let chosen = match key {
            KeyCode::Up | KeyCode::Down => {
                menu.step(key == KeyCode::Down);
                None
            }
            KeyCode::Esc => return self.leave_siege(),
            KeyCode::Char('d') if is_levels => {
                let next = |current: Difficulty| {
                    Difficulty::ALL[(current as usize + 1) % Difficulty::ALL.len()]
                };
                return Ok(self
                    .progress
                    .update(|progress| progress.difficulty = next(progress.difficulty))?);
            }
            KeyCode::Char('s') if is_levels => {
                let other =
                    |side| if side == Side::Attacker { Side::Defender } else { Side::Attacker };
                return Ok(self
                    .progress
                    .update(|progress| progress.side = other(progress.side))?);
            }
            KeyCode::Enter => menu.entries.get(menu.selected),
            _ => menu.entries.iter().find(|entry| entry.key.map(KeyCode::Char) == Some(key)),
        };
        match chosen.map(|entry| entry.choice.clone()) {
            Some(Choice::NewGame) => self.menu = Menu::levels(self.catalog, self.common.seed()),
            Some(Choice::Load) => self.menu = Menu::saves(&self.saves, self.catalog),
            Some(Choice::Quit) => self.is_done = true,
            Some(Choice::Level(level)) => self.start(Loaded::Level(level), false),
            Some(Choice::Save(path)) => {
                let (loaded, report) = files::open(&path, self.catalog);
                let cause = report.faults().first().map(|fault| {
                    phrase!("tower-fault-in-file", file = fault.file(), fault = fault.message())
                });
                self.start(
                    loaded.ok_or(cause.unwrap_or_else(|| phrase!("tower-cannot-open")))?,
                    true,
                );
            }
            None => {}
        }
        Ok(())
    }
}
