//! A siege in the terminal: its clock, and the keys that give orders.

use std::time::Duration;

use gridkit::replay::{Recorder, Recording};
use gridkit::{Dir, Phrase, Pos, Simulation, phrase};
use ratatui::crossterm::event::KeyCode;
use tower_attack_rules::{Catalog, Command, Event, Game, Refusal, Side, TICKS_PER_SECOND, Tally};

use crate::autosaver::Autosaver;
use crate::files::in_english;
use crate::saves::SaveFolder;
use crate::tool::{Tool, buy_keys};

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
const FASTEST: u32 = 16;
/// A longer frame is a stall of the terminal, which the siege does not make up for.
const MAX_FRAME: Duration = Duration::from_millis(250);

pub struct Siege {
    pub game: Game,
    autosaver: Autosaver,
    /// The state that it began in, and the commands since.
    recording: Option<(Game, Recorder<Game>)>,
    /// What has happened since the autosaver last looked.
    events: Vec<Event>,
    /// Time that has passed but does not yet make a tick.
    owed: Duration,
    pub wave: usize,
    /// The type that was picked or bought last, whose route is shown.
    pub kind: usize,
    /// What is being aimed, and the tile. Time stands still meanwhile.
    pub aiming: Option<(Tool, Pos)>,
    /// How the queued waves would fare.
    pub forecast: Option<Tally>,
    pub is_paused: bool,
    pub speed: u32,
}

impl Siege {
    pub fn new(game: Game, saves: SaveFolder) -> Self {
        Self {
            autosaver: Autosaver::new(saves, game.clone()),
            recording: game.outcome().is_none().then(|| (game.clone(), Recorder::new())),
            events: Vec::new(),
            owed: Duration::ZERO,
            wave: 0,
            kind: 0,
            aiming: None,
            forecast: None,
            // A save in mid-release waits for its player.
            is_paused: game.is_running(),
            speed: 1,
            game,
        }
    }

    /// What the player can aim now, each with its key.
    pub fn tools(&self, catalog: &Catalog) -> Vec<(Tool, Option<char>)> {
        match self.game.side() {
            side if self.game.is_running() => Tool::for_battle(self.game.level(), side),
            Side::Defender => Tool::for_building(self.game.level(), catalog),
            Side::Attacker => Vec::new(),
        }
    }

    /// Lets the computer take its turn, or time pass.
    pub fn advance(&mut self, elapsed: Duration) -> Result<(), Phrase> {
        if self.game.awaits_opponent() {
            self.game.opponents_turn().into_iter().for_each(|order| _ = self.order(order));
        } else if self.game.is_running() && !self.is_paused && self.aiming.is_none() {
            self.owed += elapsed.min(MAX_FRAME) * self.speed;
            while let Some(rest) = self.owed.checked_sub(TICK) {
                self.owed = rest;
                self.tick();
            }
        }
        self.autosaver.follow(
            &self.game,
            std::mem::take(&mut self.events).iter(),
            elapsed.as_secs_f32(),
        )
    }

    pub fn autosave(&mut self) -> Result<(), Phrase> {
        self.autosaver.follow(&self.game, std::mem::take(&mut self.events).iter(), 0.0)?;
        self.autosaver.save_if_unfinished()
    }

    /// The replay, once, when the siege is over.
    pub fn take_recording(&mut self) -> Option<Recording<Game>> {
        let (title, result) = crate::window::title_and_result(&self.game)?;
        let (start, recorder) = self.recording.take()?;
        Some(
            recorder
                .finish(start, &self.game, &in_english(&title), &in_english(&result))?
                .with_phrases(title, result),
        )
    }

    fn tick(&mut self) {
        self.game.opponents_reaction().into_iter().for_each(|order| _ = self.order(order));
        self.events.extend(self.game.tick());
    }

    fn order(&mut self, command: Command) -> Result<(), Refusal> {
        self.events.extend(self.game.apply(&command)?);
        self.recording
            .iter_mut()
            .for_each(|(_, recorder)| recorder.note(&self.game, command.clone()));
        self.forecast = (command.edits_the_queue() && self.game.side() == Side::Attacker)
            .then(|| self.game.forecast_release())
            .flatten();
        Ok(())
    }

    pub fn press(&mut self, key: KeyCode, catalog: &Catalog) -> Result<(), Phrase> {
        let (is_running, attacks) = (self.game.is_running(), self.game.side() == Side::Attacker);
        let is_key = |letter: Option<char>| {
            letter.is_some_and(|letter| key == KeyCode::Char(letter.to_ascii_lowercase()))
        };
        if let Some((tool, _)) = self.tools(catalog).into_iter().find(|tool| is_key(tool.1)) {
            self.aiming =
                Some((tool, self.aiming.map_or_else(|| tool.first_aim(&self.game), |aim| aim.1)));
        } else if attacks
            && !is_running
            && let Some(kind) = buy_keys(self.game.level(), catalog).into_iter().position(is_key)
        {
            self.kind = kind;
            self.order(Command::Enlist { wave: self.wave, kind })?;
        } else if let Some((tool, at)) = self.aiming.filter(|_| key == KeyCode::Enter) {
            self.order(tool.command(at))?;
            self.aiming.take_if(|_| !tool.builds());
        } else if let Some((_, at)) = &mut self.aiming
            && let Some(dir) = direction(key)
        {
            *at = Some(at.step(dir))
                .filter(|&next| self.game.level().tiles.size().contains(next))
                .unwrap_or(*at);
        } else if key == KeyCode::Char('u') {
            self.autosave()?;
            self.order(if attacks { Command::GiveUp } else { Command::Surrender })?;
            self.aiming = None;
        } else if is_running {
            self.press_in_release(key);
        } else if key == KeyCode::Char(' ') {
            self.order(if attacks { Command::Release } else { Command::EndTurn(None) })?;
            (self.aiming, self.is_paused) = (None, false);
        } else if attacks {
            self.edit_waves(key)?;
        }
        Ok(())
    }

    fn press_in_release(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ') => self.is_paused ^= true,
            KeyCode::Char('p') => self.speed = (self.speed * 2).min(FASTEST),
            KeyCode::Char('o') => self.speed = (self.speed / 2).max(1),
            KeyCode::Char('.') if self.aiming.is_none() => {
                self.is_paused = true;
                self.tick();
            }
            _ => {}
        }
    }

    fn edit_waves(&mut self, key: KeyCode) -> Result<(), Phrase> {
        let (wave, entrances, kinds) =
            (self.wave, self.game.entrances(), self.game.level().attackers.len());
        match key {
            KeyCode::Right => self.kind = (self.kind + 1) % kinds,
            KeyCode::Left => self.kind = (self.kind + kinds - 1) % kinds,
            KeyCode::Enter => self.order(Command::Enlist { wave, kind: self.kind })?,
            KeyCode::Char('e') | KeyCode::Down => self.wave = (wave + 1) % entrances.len(),
            KeyCode::Up => self.wave = (wave + entrances.len() - 1) % entrances.len(),
            KeyCode::Char(digit @ '1'..='9') => {
                self.wave = entrances
                    .iter()
                    .position(|entrance| digit.to_digit(10) == Some(entrance.0.into()))
                    .unwrap_or(wave);
            }
            KeyCode::Backspace => {
                let slot = self.game.waves()[wave]
                    .len()
                    .checked_sub(1)
                    .ok_or(phrase!("tower-wave-empty"))?;
                self.order(Command::Dismiss { wave, slot })?;
            }
            KeyCode::Char('y') if !self.game.has_last_army() => {
                return Err(phrase!("tower-nothing-to-repeat"));
            }
            KeyCode::Char('y') => {
                self.game.repetition().into_iter().try_for_each(|order| self.order(order))?;
            }
            _ => {}
        }
        Ok(())
    }
}

fn direction(key: KeyCode) -> Option<Dir> {
    let arrows = [
        (KeyCode::Up, Dir::North),
        (KeyCode::Right, Dir::East),
        (KeyCode::Down, Dir::South),
        (KeyCode::Left, Dir::West),
    ];
    arrows.into_iter().find(|arrow| arrow.0 == key).map(|arrow| arrow.1)
}
