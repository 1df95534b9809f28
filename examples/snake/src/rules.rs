//! The rules. They know nothing of Bevy, and change only by commands and ticks.

use std::collections::VecDeque;

use gridkit::replay::Replayable;
use gridkit::{Dir, Facts, Phrase, Pos, Rng, Simulation, Tick};
use serde::{Deserialize, Serialize};

use crate::level::Level;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub level: Level,
    /// From the head to the tip of the tail.
    pub snake: VecDeque<Pos>,
    /// `None` until the first turn: the snake waits for it.
    pub facing: Option<Dir>,
    pub apple: Option<Pos>,
    pub has_won: Option<bool>,
    now: Tick,
    rng: Rng,
}

pub enum Event {
    Ate(Pos),
    Ended { has_won: bool },
}

impl Game {
    pub fn new(level: Level, seed: u64) -> Self {
        let (snake, rng) = (level.map.find('S').collect(), Rng::new(seed));
        let mut game =
            Self { level, snake, facing: None, apple: None, has_won: None, now: Tick(0), rng };
        game.place_apple();
        game
    }

    pub fn eaten(&self) -> usize {
        self.snake.len().saturating_sub(1)
    }

    /// The title and the result, once the game is over.
    pub fn describe(&self) -> Option<(Phrase, Phrase)> {
        let outcome = if self.has_won? { "Won" } else { "Lost" };
        let result = format!("{outcome}. Apples: {}", self.eaten());
        Some((Phrase::content(&self.level.title), result.into()))
    }

    fn is_free(&self, pos: Pos) -> bool {
        self.level.map.get(pos).is_some_and(|&tile| tile != '#') && !self.snake.contains(&pos)
    }

    fn place_apple(&mut self) {
        let free: Vec<Pos> =
            self.level.map.size().positions().filter(|&pos| self.is_free(pos)).collect();
        self.apple = self.rng.pick(&free).copied();
    }

    fn step(&mut self) -> Option<Event> {
        let ahead = self.snake.front()?.step(self.facing?);
        if !self.is_free(ahead) {
            return Some(Event::Ended { has_won: *self.has_won.insert(false) });
        }
        self.snake.push_front(ahead);
        if self.apple != Some(ahead) {
            self.snake.pop_back();
            return None;
        }
        self.place_apple();
        if self.eaten() >= self.level.apples || self.apple.is_none() {
            return Some(Event::Ended { has_won: *self.has_won.insert(true) });
        }
        Some(Event::Ate(ahead))
    }
}

impl Simulation for Game {
    type Command = Dir;
    type Event = Event;
    type Refusal = &'static str;

    fn now(&self) -> Tick {
        self.now
    }

    fn apply(&mut self, &dir: &Dir) -> Result<Vec<Event>, &'static str> {
        if self.snake.get(1).is_some_and(|&neck| neck == self.snake[0].step(dir)) {
            return Err("a snake cannot turn back");
        }
        self.facing = Some(dir);
        Ok(Vec::new())
    }

    fn tick(&mut self) -> Vec<Event> {
        if self.has_won.is_some() {
            return Vec::new();
        }
        self.now += Tick(1);
        let is_due = self.now.0.is_multiple_of(self.level.ticks_a_step);
        Vec::from_iter(if is_due { self.step() } else { None })
    }

    fn facts(&self, facts: &mut Facts) {
        facts.add("snake", &self.snake);
        facts.add("apple", self.apple);
    }
}

impl Replayable for Game {
    const KIND: &str = "snake replay";
    const RULES_VERSION: u32 = 1;
    const TICKS_PER_SECOND: u32 = 20;
    type Start = Self;

    fn begin(start: &Self) -> Result<Self, String> {
        Ok(start.clone())
    }
}
