//! Sets up a game from a drawing, and plays it.

use std::sync::LazyLock;

use gridkit::content::{Bundle, Content};
use gridkit::text::{Report, Source};
use gridkit::{Dir, Grid, Legend, Pos, Simulation, Tick};
use maze_rules::*;

pub const A: PlayerId = PlayerId(1);
pub const B: PlayerId = PlayerId(2);
pub const C: PlayerId = PlayerId(3);
/// The default delay, in ticks.
pub const DELAY: u64 = 50;

/// The shipped tables, with a mod's files over them.
pub fn load(files: &[(&str, &str)]) -> (Library, Report) {
    let (mut layer, mut report) = (Bundle::new("mod"), Report::new());
    for (path, text) in files {
        layer.insert(path, text.as_bytes());
    }
    (Library::load_rules(&Content::new([gridkit_assets::built_in(), layer]), &mut report), report)
}

static LIBRARY: LazyLock<Library> = LazyLock::new(|| load(&[]).0);

/// With the shipped mazes.
pub fn library() -> Library {
    Library::load(&Content::new([gridkit_assets::built_in()]), &mut Report::new())
}

pub fn kinds() -> &'static Kinds {
    LIBRARY.kinds()
}

/// The shipped rule set of this name, with no guards.
pub fn setup(rules: &str) -> Setup {
    let options = Options { delay: Some(Tick(DELAY)), guards: Some(0), ..Options::default() };
    Setup::new(&maze("F"), LIBRARY.rule_set(rules).unwrap(), options).unwrap()
}

/// A maze of any size. Arrows are starts, in reading order.
pub fn maze(map: &str) -> Maze {
    let rows: Vec<&str> = map.split_whitespace().collect();
    let glyphs =
        Grid::from_rows(&rows, &Legend::new("#.kGF^>v<".chars().map(|glyph| (glyph, glyph))))
            .unwrap();
    let tiles = glyphs.map(|glyph| match glyph {
        '#' => Tile::WALL,
        'k' => Tile::KEY,
        'G' => Tile::GATE,
        'F' => Tile::FINISH,
        _ => Tile::FLOOR,
    });
    let start = |(pos, glyph): (Pos, &char)| {
        "^>v<".find(*glyph).map(|index| Start { pos, facing: Dir::ALL[index] })
    };
    let starts = glyphs.iter().filter_map(start).collect();
    Maze { starts, ..Maze::new("test", tiles, Layout::default()) }
}

/// A maze file with these fields. Walls to the right and below make the map large enough, and hold
/// its finish if it has none.
pub fn file(fields: &str, map: &str) -> Source {
    let mut rows: Vec<String> = map.split_whitespace().map(str::to_owned).collect();
    let width = rows[0].chars().count() + 4;
    rows.resize(rows.len() + 4, String::new());
    for row in &mut rows {
        *row = format!("{row:#<width$}");
    }
    if !map.contains('F') {
        rows.last_mut().unwrap().replace_range(..1, "F");
    }
    Source::new("x.ron", &format!("({fields} map: {rows:?})"))
}

/// The maze of a [`file`], whether or not it can be finished.
pub fn special(fields: &str, map: &str) -> Maze {
    let (maze, report) = format::read("x", &file(fields, map), kinds());
    maze.unwrap_or_else(|| panic!("{report}"))
}

pub struct Table(pub Game);

impl Table {
    /// A running classic game with a player on each start.
    pub fn new(map: &str) -> Self {
        Self::with(map, setup("classic"), 0)
    }

    /// A running game in a [`special`] maze, with a player on each start.
    pub fn on(rules: &str, fields: &str, map: &str) -> Self {
        let maze = special(fields, map);
        Self::seat(&maze, setup(rules), 0, maze.starts.len())
    }

    /// Turns and steps, or takes, as an arrow key does.
    pub fn press(&mut self, player: PlayerId, dir: Dir) -> Result<Vec<Event>, Refusal> {
        for &turn in Action::turns(self.player(player).facing, dir) {
            self.apply(Command::Act(player, turn))?;
        }
        self.act(player, if self.0.check(player, Action::Take).is_ok() { "take" } else { "step" })
    }

    /// Presses each of `n`, `e`, `s` and `w`, and waits for the move and any slide to end.
    pub fn walk(&mut self, player: PlayerId, way: &str) {
        for letter in way.chars() {
            self.press(player, Dir::ALL["nesw".find(letter).unwrap()]).unwrap();
            self.settle(player);
        }
    }

    pub fn settle(&mut self, player: PlayerId) {
        for _ in 0..2000 {
            let state = self.player(player);
            if state.carried.is_none() && self.0.now() >= state.ready_at {
                return;
            }
            self.0.tick();
        }
    }

    /// Lets bots play for up to so many ticks, and returns what happened.
    pub fn run_bots(&mut self, bots: &mut Bots, ticks: u64) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            while let Some((id, actions)) = bots.think(self.0.now(), |id| self.0.view(id)) {
                events.extend(
                    actions
                        .into_iter()
                        .flat_map(|action| self.0.apply(&Command::Act(id, action)))
                        .flatten(),
                );
            }
            events.extend(self.0.tick());
        }
        events
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.0.progress().outcome
    }

    pub fn tile(&self, row: i32, col: i32) -> Tile {
        self.view().tiles[Pos::new(row, col)].unwrap()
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
        self.view().tiles.find(Some(Tile::KEY)).map(|pos| (pos.row, pos.col)).collect()
    }
}

pub fn bots(ids: &[PlayerId]) -> Bots {
    let mut bots = Bots::default();
    for &id in ids {
        bots.add(id, Skill::Strong, 0);
    }
    bots
}

pub fn moved(player: PlayerId, row: i32, col: i32) -> Event {
    Event::Moved { player, to: Pos::new(row, col) }
}
