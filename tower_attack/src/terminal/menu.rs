//! The lists that lead to a siege.

use std::path::PathBuf;
use std::sync::Arc;

use gridkit::{Phrase, phrase};
use tower_attack_rules::{Catalog, Level};

use crate::saves::{SaveFolder, shown_name};
use crate::window::menu::saves::describe;

#[derive(Clone)]
pub enum Choice {
    NewGame,
    Load,
    Quit,
    Level(Arc<Level>),
    Save(PathBuf),
}

pub struct Entry {
    pub key: Option<char>,
    pub label: Phrase,
    pub choice: Choice,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Title,
    Levels,
    Saves,
}

pub struct Menu {
    pub page: Page,
    pub entries: Vec<Entry>,
    pub selected: usize,
}

impl Menu {
    pub fn title(saves: &SaveFolder) -> Self {
        let latest =
            saves.latest().map(|path| ('c', phrase!("tower-continue"), Choice::Save(path)));
        let others = [
            ('n', phrase!("tower-new-game"), Choice::NewGame),
            ('l', phrase!("tower-load"), Choice::Load),
            ('q', phrase!("shell-quit"), Choice::Quit),
        ];
        let entries = latest
            .into_iter()
            .chain(others)
            .map(|(key, label, choice)| Entry { key: Some(key), label, choice })
            .collect();
        Self { page: Page::Title, entries, selected: 0 }
    }

    /// Every level, and then a skirmish and the endless siege.
    pub fn levels(catalog: &Catalog, seed: u64) -> Self {
        let made_up =
            [catalog.skirmish(seed % 100_000)].into_iter().chain(catalog.endless()).map(Arc::new);
        let entry = |level: Arc<Level>| Entry {
            key: None,
            label: level.shown_title(),
            choice: Choice::Level(level),
        };
        Self {
            page: Page::Levels,
            entries: catalog.levels().iter().cloned().chain(made_up).map(entry).collect(),
            selected: 0,
        }
    }

    pub fn saves(saves: &SaveFolder, catalog: &Catalog) -> Self {
        let entry = |path: PathBuf| Entry {
            key: None,
            label: Phrase::join("  ", [shown_name(&path), describe(&path, catalog)]),
            choice: Choice::Save(path),
        };
        Self {
            page: Page::Saves,
            entries: saves.list().into_iter().map(entry).collect(),
            selected: 0,
        }
    }

    /// Moves the selection down, or up, and round the ends.
    pub fn step(&mut self, is_down: bool) {
        let count = self.entries.len().max(1);
        self.selected = (self.selected + if is_down { 1 } else { count - 1 }) % count;
    }
}
