//! A whole roguelike with no engine: `cargo run --example roguelike`.
//!
//! Type `w`, `a`, `s` or `d` to walk and strike, or `x` to head for the stairs, as many as you like,
//! and press Enter. `save` and `load` keep your place. At the end it checks the game's replay.

use std::error::Error;

use gridkit::content::{Bundle, Content};
use gridkit::path::{Cost, Goal, Map, Moves, Searcher};
use gridkit::replay::{Playback, Recorder, Replayable};
use gridkit::save::{self, Stored};
use gridkit::text::Report;
use gridkit::{
    Dir, Entities, EntityId, Facts, Grid, Pos, Rng, Simulation, Size, Tick, field_of_view, generate,
};
use serde::{Deserialize, Serialize};

const BEASTS: &str = r#"{
    "hero": (glyph: '@', health: 24, damage: 3),
    "rat": (glyph: 'r', health: 3, damage: 1, count: 6),
    "orc": (glyph: 'O', health: 8, damage: 2, count: 2),
}"#;
const MOD: &str = r#"{ "rat": (count: 8), "bat": (glyph: 'b', health: 1, damage: 1, count: 3) }"#;
const SIGHT: u32 = 8;

#[derive(Clone, Serialize, Deserialize)]
struct Beast {
    glyph: char,
    health: u32,
    damage: u32,
    #[serde(default)]
    count: u8,
}

/// The whole state, and so also the save file and the start of a replay.
#[derive(Clone, Serialize, Deserialize)]
struct Game {
    turn: Tick,
    map: Map,
    explored: Grid<bool>,
    beasts: Entities<Beast>,
    hero: EntityId,
    stairs: Pos,
}

impl Game {
    fn new(kinds: &[(String, Beast)], rng: &mut Rng) -> Result<Self, Box<dyn Error>> {
        let cave = generate::cave(Size::new(18, 60)?, rng);
        let mut free: Vec<Pos> = cave.find(true).collect();
        free.sort_by_key(|pos| pos.col);
        let ([entrance, between @ .., stairs], [(_, hero), others @ ..]) = (&mut free[..], kinds)
        else {
            return Err("the cave is too small, or there is no hero".into());
        };
        rng.shuffle(between);
        let mut beasts = Entities::new();
        let hero = beasts.spawn(*entrance, hero.clone());
        let pack =
            others.iter().flat_map(|(_, beast)| std::iter::repeat_n(beast, beast.count.into()));
        pack.zip(between).for_each(|(beast, pos)| _ = beasts.spawn(*pos, beast.clone()));
        let map = Map::new(cave.size(), Moves::Four, |pos| cave[pos]);
        let mut game = Self {
            turn: Tick(0),
            map,
            explored: cave.map(|_| false),
            beasts,
            hero,
            stairs: *stairs,
        };
        game.explore();
        Ok(game)
    }

    /// Where the hero is, until the game is won or lost.
    fn hero_pos(&self) -> Option<Pos> {
        self.beasts.pos(self.hero).filter(|&pos| pos != self.stairs)
    }

    fn in_sight(&self) -> Vec<Pos> {
        let eye = self.beasts.pos(self.hero);
        eye.map_or(vec![], |eye| field_of_view(eye, SIGHT, |pos| !self.map.is_open(pos)))
    }

    fn explore(&mut self) {
        for pos in self.in_sight() {
            if let Some(is_explored) = self.explored.get_mut(pos) {
                *is_explored = true;
            }
        }
    }

    /// Steps on to a tile, or strikes whoever is there.
    fn advance(&mut self, id: EntityId, to: Pos) -> Option<String> {
        let Some(victim) = self.beasts.at(to).next() else {
            self.beasts.move_to(id, to);
            return None;
        };
        let Beast { glyph, damage, .. } = self.beasts[id];
        self.beasts[victim].health = self.beasts[victim].health.saturating_sub(damage);
        let is_dead = self.beasts[victim].health == 0;
        let dead = is_dead.then(|| self.beasts.remove(victim)).flatten();
        dead.map(|dead| format!("{glyph} slays {}.", dead.glyph))
    }

    fn towards_stairs(&self) -> Option<Dir> {
        let pos = self.hero_pos()?;
        pos.dir_to(*Searcher::new().find(&self.map, pos, self.stairs).found()?.get(1)?)
    }

    fn show(&self) {
        let seen = self.in_sight();
        let glyph = |pos: Pos| match self.beasts.at(pos).next().filter(|_| seen.contains(&pos)) {
            Some(id) => self.beasts[id].glyph,
            None if !self.explored[pos] => ' ',
            None if pos == self.stairs => '>',
            None if self.map.is_open(pos) => '.',
            None => '#',
        };
        let health = self.beasts.get(self.hero).map_or(0, |hero| hero.health);
        println!(
            "{}Turn {}, health {health}. w a s d x, save or load?",
            Grid::from_fn(self.map.size(), glyph),
            self.turn
        );
    }
}

impl Simulation for Game {
    type Command = Dir;
    type Event = String;
    type Refusal = &'static str;

    fn now(&self) -> Tick {
        self.turn
    }

    fn apply(&mut self, &dir: &Dir) -> Result<Vec<String>, &'static str> {
        let from = self.hero_pos().ok_or("The game is over.")?;
        self.map.step(from, from + dir).ok_or("There is a wall.")?;
        let news = self.advance(self.hero, from + dir);
        self.explore();
        Ok(news.into_iter().collect())
    }

    /// The beasts' turn. Sight is mutual, so those in the hero's sight give chase.
    fn tick(&mut self) -> Vec<String> {
        self.turn += Tick(1);
        let (seen, mut searcher, mut news) = (self.in_sight(), Searcher::new(), Vec::new());
        for id in self.beasts.ids() {
            let Some((pos, hero)) = self.beasts.pos(id).zip(self.hero_pos()) else { continue };
            if id == self.hero || !seen.contains(&pos) {
                continue;
            }
            // Another beast is worth a detour of five steps, so a pack surrounds its prey.
            let crowd = |pos: Pos| Cost::steps(5) * self.beasts.at(pos).count() as u64;
            let way =
                searcher.query(&self.map).extra_cost(crowd).find(pos, Goal::beside(hero)).found();
            let next = way.map(|way| way.get(1).copied().unwrap_or(hero));
            if let Some(next) =
                next.filter(|&next| next == hero || self.beasts.at(next).next().is_none())
            {
                news.extend(self.advance(id, next));
            }
        }
        news
    }

    fn facts(&self, facts: &mut Facts) {
        facts.add("beasts", &self.beasts);
    }
}

impl Stored for Game {
    const KIND: &str = "roguelike save";
    const VERSION: u32 = 1;
}

impl Replayable for Game {
    const KIND: &str = "roguelike replay";
    const RULES_VERSION: u32 = 1;
    const TICKS_PER_SECOND: u32 = 0;
    type Start = Self;

    fn begin(start: &Self) -> Result<Self, String> {
        let fits = start.explored.size() == start.map.size();
        fits.then(|| start.clone()).ok_or_else(|| "its two maps differ in size".to_owned())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let content = Content::new([("game", BEASTS), ("mod", MOD)].map(|(name, text)| {
        let mut bundle = Bundle::new(name);
        bundle.insert("beasts.ron", text.as_bytes());
        bundle
    }));
    let mut report = Report::new();
    let mut start =
        Game::new(&content.deserialize_entries("beasts.ron", &mut report), &mut Rng::new(7))?;
    eprint!("{report}");

    let (mut game, mut recorder, file) = (start.clone(), Recorder::new(), "roguelike.sav".as_ref());
    game.show();
    for line in std::io::stdin().lines() {
        match line?.trim() {
            "save" => save::write(file, &game).unwrap_or_else(|error| eprintln!("{error}")),
            "load" => match save::read(file)
                .map_err(|error| error.to_string())
                .and_then(|saved| Game::begin(&saved))
            {
                Ok(saved) => (start, game, recorder) = (saved.clone(), saved, Recorder::new()),
                Err(error) => eprintln!("{error}"),
            },
            keys => keys.chars().for_each(|key| play(key, &mut game, &mut recorder)),
        }
        game.show();
        if game.hero_pos().is_none() {
            println!(
                "{}",
                if game.beasts.get(game.hero).is_some() { "You escape!" } else { "You die." }
            );
            break;
        }
    }

    let mut replay =
        Playback::new(recorder.finish(start, &game, "The cave", "").ok_or("too long")?)?;
    replay.seek(game.turn);
    println!("The replay ends in the same state: {}.", replay.is_verified());
    Ok(())
}

fn play(key: char, game: &mut Game, recorder: &mut Recorder<Game>) {
    let dir =
        if key == 'x' { game.towards_stairs() } else { "wdsa".find(key).map(|at| Dir::ALL[at]) };
    let Some(dir) = dir else { return };
    match game.apply(&dir) {
        Ok(news) => {
            recorder.note(game, dir);
            news.into_iter().chain(game.tick()).for_each(|line| println!("{line}"));
        }
        Err(refusal) => println!("{refusal}"),
    }
}
