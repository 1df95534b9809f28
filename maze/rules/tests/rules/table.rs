//! Sets up a game from a drawing, and plays it.

use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
use gridkit::{Dir, Grid, Legend, Pos, Simulation, Tick};
use maze_rules::*;

pub const A: PlayerId = PlayerId(1);
pub const B: PlayerId = PlayerId(2);
pub const C: PlayerId = PlayerId(3);
/// The default delay, in ticks.
pub const DELAY: u64 = 50;

pub fn library() -> Library {
    let mut bundle = Bundle::new("assets");
    for (path, file) in gridkit_assets::built_in().iter() {
        bundle.set(path, Some(file));
    }
    Library::load(&Content::new([bundle]), &mut Report::new())
}

/// The shipped rule set of this name, with no guards.
pub fn setup(rules: &str) -> Setup {
    static LIBRARY: std::sync::LazyLock<Library> = std::sync::LazyLock::new(library);
    let options = Options { delay: Some(Tick(DELAY)), guards: Some(0), ..Options::default() };
    Setup::new(&LIBRARY.mazes()[0], LIBRARY.rule_set(rules).unwrap(), options).unwrap()
}

/// A maze of any size. Arrows are starts, in reading order.
pub fn maze(map: &str) -> Maze {
    let rows: Vec<&str> = map.split_whitespace().collect();
    let glyphs =
        Grid::from_rows(&rows, &Legend::new("#.kGF^>v<".chars().map(|glyph| (glyph, glyph))))
            .unwrap();
    let tiles = glyphs.map(|glyph| match glyph {
        '#' => Tile::Wall,
        'k' => Tile::Key,
        'G' => Tile::Gate,
        'F' => Tile::Finish,
        _ => Tile::Floor,
    });
    let start = |(pos, glyph): (Pos, &char)| {
        "^>v<".find(*glyph).map(|index| Start { pos, facing: Dir::ALL[index] })
    };
    let starts = glyphs.iter().filter_map(start).collect();
    Maze {
        name: "test".into(),
        title: String::new(),
        about: String::new(),
        tiles,
        starts,
        guards: None,
        solution: Solution::Unknown,
    }
}

pub struct Table(pub Game);

impl Table {
    /// A running classic game with a player on each start.
    pub fn new(map: &str) -> Self {
        Self::with(map, setup("classic"), 0)
    }

    pub fn with(map: &str, setup: Setup, seed: u64) -> Self {
        let maze = maze(map);
        Self::seat(&maze, setup, seed, maze.starts.len())
    }

    pub fn seat(maze: &Maze, setup: Setup, seed: u64, players: usize) -> Self {
        let mut table = Self(Game::new(maze, setup, seed));
        for (id, seat) in (1..).zip(Seat::ALL).take(players) {
            table.apply(Command::Join(PlayerId(id), seat)).unwrap();
        }
        table.apply(Command::Start(Tick(0))).unwrap();
        table
    }

    /// Also holds every refusal to its promise of changing nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let before = self.0.state_hash();
        self.0.apply(&command).inspect_err(|_| assert_eq!(self.0.state_hash(), before))
    }

    pub fn act(&mut self, player: PlayerId, word: &str) -> Result<Vec<Event>, Refusal> {
        self.apply(Command::Act(player, Action::from_word(word).unwrap()))
    }

    /// Carries out each word, with a delay after every step.
    pub fn play(&mut self, player: PlayerId, words: &str) {
        for word in words.split(' ') {
            self.act(player, word).unwrap();
            self.wait(if word == "step" { DELAY } else { 0 });
        }
    }

    pub fn wait(&mut self, ticks: u64) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.0.tick()).collect()
    }

    pub fn view(&self) -> View {
        self.0.view(A)
    }

    pub fn pos(&self, player: PlayerId) -> (i32, i32) {
        let pos = self.0.view(player).player(player).unwrap().pos.unwrap();
        (pos.row, pos.col)
    }

    pub fn player(&self, player: PlayerId) -> &Player {
        self.0.player(player).unwrap()
    }

    pub fn keys_on_floor(&self) -> Vec<(i32, i32)> {
        self.view().tiles.find(Some(Tile::Key)).map(|pos| (pos.row, pos.col)).collect()
    }
}

pub fn moved(player: PlayerId, row: i32, col: i32) -> Event {
    Event::Moved { player, to: Pos::new(row, col) }
}
