//! What crosses the wire is codes, whose English is what the console has always printed.

use gridkit::text::did_you_mean;
use gridkit::{Dir, Tick};
use maze_rules::{Effect, Label, Name, News, PlayerId, SetupError, Skill};
use proptest::prelude::*;

use super::lan::*;
use crate::*;

#[test]
fn bots_and_a_generated_maze_arrive_as_codes() {
    let mut lan = Lan::new(1);
    let plan = Plan {
        maze: MazeChoice::Generated { seed: u64::MAX, rows: 21, cols: 30, furnished: false },
        ..plan("hall")
    };
    lan.ask(0, Request::Create { plan, at_once: true }).unwrap();
    for _ in 0..2 {
        lan.ask(0, Request::AddBot(Skill::Easy)).unwrap();
    }
    let room = lan.room(0);
    assert_eq!(
        room.playing.clone().map(|listing| listing.title),
        Some(Label::Random { rows: 21, cols: 30 })
    );
    assert_eq!(room.terms.maze.about, Label::Seed(u64::MAX));
    assert_eq!(in_english(&room.terms.maze.about), "Generated from seed 18446744073709551615.");
    assert_eq!(room.members[2].name, Name::Bot(Skill::Easy, Some(2)));
    for Member { name, .. } in &room.members {
        assert_eq!(&Name::from_stored(&in_english(name)), name);
    }
}

#[test]
fn a_text_that_only_resembles_a_bots_or_a_generated_mazes_is_left_alone() {
    for text in ["Easy bot 02", "Easy botanist", "Random 20×20 II", "Random 99999×20", "Room 7", ""]
    {
        assert_eq!(Name::from_stored(text), Name::Person(text.to_owned()));
        assert_eq!(Label::from_stored(text), Label::Written(text.to_owned()));
    }
}

#[test]
fn english_with_arguments_is_what_scripts_expect() {
    let dropped = |keys| in_english(News::KeysDropped(PlayerId(1), keys).phrase(|_| "Ada".into()));
    let delay = SetupError::Delay(Tick(15), Tick(500));
    for (words, expected) in [
        (in_english(Effect::Move(Dir::East)), "moved east"),
        (in_english(Effect::Face(Dir::North)), "facing north"),
        (in_english(Effect::Count(1)), "you hold 1 key"),
        (in_english(Effect::Count(21)), "you hold 21 keys"),
        (dropped(1), "Ada dropped a key."),
        (dropped(2), "Ada dropped 2 keys."),
        (in_english(delay), "under these rules the delay is from 0.15 to 5 seconds"),
        (in_english(SetupError::Guards), "a game has at most 20 guards"),
        (in_english(&Denial::Game(MazeDenial::MazeSize)), "a maze has 20 to 50 rows and columns"),
        (in_english(&Denial::NoSuchGame(GameId(u32::MAX))), "there is no game 4294967295"),
        (in_english(&Denial::ChatLength), "a chat line has 1 to 200 characters"),
    ] {
        assert_eq!(words, expected);
    }
}

proptest! {
    #[test]
    fn a_hint_in_english_is_the_usual_advice(found in "[a-cA]{0,8}", known in prop::collection::vec("[a-fB]{1,6}", 0..30)) {
        let known = || known.iter().map(String::as_str);
        prop_assert_eq!(in_english(&Hint::new(&found, known())), did_you_mean(&found, known()));
    }
}
