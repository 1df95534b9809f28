use bevy::prelude::*;
use gridkit::Dir;
use gridkit_shell::flow::Request;
use gridkit_shell::prelude::*;
use gridkit_testing::TestFolder;

use crate::board::Piece;
use crate::rules::Game;
use crate::screens::Screen;

#[test]
fn a_modded_level_is_played_saved_continued_won_and_watched() {
    let folder = TestFolder::default();
    let mut app = folder.open("--seed 1", |()| (crate::SHELL, crate::plugin));
    let corridor = r#"{"orchard": (title: "Lane", apples: 1, ticks_a_step: 20, map: ["S.."])}"#;
    folder.write("data/mods/mine/snake/levels.ron", corridor);
    app.click("Lane");
    assert_eq!((app.state(), app.count::<With<Piece>>()), (Some(Screen::Play), 2));
    app.press("Escape Enter");
    drop(app);

    let mut app = folder.open("", |()| (crate::SHELL, crate::plugin));
    app.click("Continue");
    app.send(Request::<Game>(Dir::East));
    app.wait(2.0);
    assert_eq!(app.resource::<Current<Game>>().has_won, Some(true));
    assert_eq!((app.count::<With<Piece>>(), app.take_sounds().pop()), (3, Some("win")));

    assert!(app.until("no replay came", |_| folder.verify_replays::<Game>("snake").pop()));
    app.press("Escape R Enter");
    app.see("Again");
    app.see("Won. Apples: 1");
}
