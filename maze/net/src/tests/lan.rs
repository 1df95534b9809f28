//! The maze on a network in memory.

use std::ops::{Deref, DerefMut};
use std::sync::LazyLock;

use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
pub use gridkit_net::testing::{SERVER, seeds, stall};
use maze_rules::{Action, Options, Player};

use crate::*;

pub struct Lan(gridkit_net::testing::Lan<MazeRace>);

impl Deref for Lan {
    type Target = gridkit_net::testing::Lan<MazeRace>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Lan {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

pub fn denied(why: impl Into<MazeDenial>) -> Result<Answer, Denial> {
    Err(Denial::Game(why.into()))
}

/// The shipped mazes, and `hall`: an empty room whose finish is three steps east of start 1.
pub fn offer(patch: &[(&str, &[u8])]) -> ServerContent {
    let mut rows = vec![".".repeat(20); 20];
    rows[0].replace_range(0..4, "1..F");
    let mut extra = Bundle::new("test");
    extra.insert(
        "maze/mazes/hall.ron",
        format!("(guards: 0, facing: [East], map: {rows:?})").as_bytes(),
    );
    for (path, bytes) in patch {
        extra.insert(path, bytes);
    }
    ServerContent::load(&Content::new([gridkit_assets::built_in(), extra]), &mut Report::new())
        .unwrap()
}

static USUAL: LazyLock<ServerContent> = LazyLock::new(|| offer(&[]));

pub fn plan(maze: &str) -> Plan {
    Plan { options: Options { guards: Some(0), ..Options::default() }, ..Plan::for_maze(maze) }
}

impl Lan {
    pub fn new(guests: usize) -> Self {
        Self(gridkit_net::testing::Lan::new(USUAL.clone(), guests))
    }

    /// Clients in one running game, which is game 1.
    pub fn playing(guests: usize, maze: &str) -> Self {
        let mut lan = Self::new(guests);
        lan.ask(0, Request::Create { plan: plan(maze), at_once: true }).unwrap();
        (1..guests.min(4))
            .for_each(|guest| drop(lan.ask(guest, Request::Join(GameId(1))).unwrap()));
        lan
    }

    /// Lets the first client win in `hall`.
    pub fn win(&mut self) {
        self.ask(0, Request::Act(Action::Go)).unwrap();
        self.run(1.5);
    }

    /// One client's player, as `viewer` sees it.
    pub fn player(&self, viewer: usize, guest: usize) -> Option<&Player> {
        Some(&self.guests[viewer].client.view()?.player(self.guests[guest].client.id()?)?.player)
    }
}
