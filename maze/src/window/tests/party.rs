//! The campaign, several players at one computer, and the editor's links.

use bevy::prelude::*;
use gridkit::{Dir, Pos, Tick};
use gridkit_shell::prelude::*;
use gridkit_testing::{TestApp, TestFolder, TestGamepad};
use maze_rules::{Action, Game};

use super::{open, walk};
use crate::window::board::{Actor, Ghost};
use crate::window::records::Attempt;
use crate::window::screen::Screen;
use crate::window::source::{PlayerRequest, Session};

/// A campaign of two mazes, the first of which has these fields and this first row.
fn with_campaign(rules: &str, fields: &str, row: &str) -> TestFolder {
    let folder = TestFolder::default();
    let campaigns =
        format!(r#"{{"*": Remove, "mine": (rules: "{rules}", mazes: ["one", "gatehouse"])}}"#);
    folder.write("data/mods/mine/maze/campaigns.ron", &campaigns);
    let mut rows = vec!["#".repeat(row.len()); 5];
    row.clone_into(&mut rows[0]);
    folder.write(
        "data/mods/mine/maze/mazes/one.ron",
        &format!("(title: \"One\", guards: 0, {fields} map: {rows:?})"),
    );
    folder
}

fn wait_for_the_start(app: &mut TestApp) {
    app.reach(Screen::Play);
    app.until("no start", |app| {
        app.resource::<Session>().view().filter(|view| view.game_time() > Tick(5)).map(drop)
    });
}

#[test]
fn a_finished_maze_gives_a_medal_and_a_ghost_that_are_there_in_the_next_run() {
    let folder = with_campaign("party", "par: 100,", "1.*~~.F");
    let mut app = open(&folder, "");
    app.press("C");
    app.see("Finished: 0 of 2");
    app.press("Enter");
    wait_for_the_start(&mut app);
    assert_eq!(
        (app.count::<With<Ghost>>(), app.find("Space")),
        (0, None),
        "no ghost yet, and no command bar"
    );
    walk(&mut app, Dir::East, Pos::new(0, 6));
    let time = app.see("Out in ").replace("Out in ", "");
    assert_eq!(app.find("✔"), None, "walking is not logged");
    assert!(app.take_sounds().contains(&"gem"));
    assert!(app.until("no replay came", |_| folder.verify_replays::<Game>("maze").pop()));
    drop(app);

    let mut app = open(&folder, "");
    app.see("Play The Gatehouse");
    app.press("C");
    app.see("Finished: 1 of 2");
    app.see(&time);
    app.press("Up Enter");
    wait_for_the_start(&mut app);
    let best = app.resource::<Attempt>().to_beat.clone().unwrap();
    assert_eq!(
        [Tick(0), best.time].map(|time| best.tile_at(time)),
        [Some(Pos::new(0, 0)), Some(Pos::new(0, 6))]
    );
    app.press("F2");
    app.until("no ghost", |app| (app.count::<With<Ghost>>() == 1).then_some(()));
}

#[test]
fn a_run_on_other_terms_sets_no_record() {
    let folder = with_campaign("party", "", "1F...");
    let mut app = open(&folder, "");
    app.press("M");
    app.see("Rules: Party");
    app.press("D");
    app.see("Delay: 0.20");
    app.press("Enter");
    wait_for_the_start(&mut app);
    walk(&mut app, Dir::East, Pos::new(0, 1));
    app.see("You win!");
    assert!(!folder.path("data/maze/progress.ron").exists());
}

#[test]
fn three_at_one_computer_join_a_lan_game_and_each_walks_alone() {
    let (home, away) = (with_campaign("party", "", "1.2.3.4.....F"), TestFolder::default());
    let mut host = open(&home, "--bind 127.0.0.1:0");
    host.click("Host on LAN");
    let address = host.see("Friends join at ").replace("Friends join at ", "");
    let mut guests = open(&away, &format!("--join {address}"));
    guests.see("Waiting for players");
    guests.click("Join game");
    guests.reach(Screen::Room);
    guests.press("P");
    guests.see("WASD");
    // Each has a connection of its own, and seats go by who arrives first.
    host.see("Ready 0/3");
    guests.press("P");
    assert_eq!(guests.resource::<Session>().locals().count(), 2, "a third needs a gamepad");
    let pad = TestGamepad::plug_in(&mut guests);
    guests.press("P");
    guests.see("Gamepad 1");
    host.see("Ready 0/4");

    guests.press("Enter");
    guests.see("Waiting 3/4");
    host.click("Ready 3/4");
    wait_for_the_start(&mut guests);
    guests.send(PlayerRequest::Walk(1, Dir::West));
    pad.press(&mut guests, "Right");
    let columns = |app: &mut TestApp| {
        app.resource::<Session>()
            .view()
            .unwrap()
            .players
            .iter()
            .map(|seen| seen.pos.unwrap().col)
            .collect::<Vec<_>>()
    };
    guests.until("they did not walk", |app| (columns(app) == [0, 2, 3, 7]).then_some(()));

    guests.press("Escape Enter");
    guests.reach(Screen::Games);
    guests.until("companions stayed", |app| {
        (app.resource::<Session>().locals().count() == 1).then_some(())
    });
    host.until("they did not all leave", |app| (app.count::<With<Actor>>() == 1).then_some(()));
}

#[test]
fn a_teams_maze_starts_with_a_bot_and_a_typed_line_is_pointed_out() {
    let folder = with_campaign("coop", "players: 2,", "_12.D._F");
    let mut app = open(&folder, "");
    app.press("Enter");
    wait_for_the_start(&mut app);
    app.see("Strong bot");
    app.send(PlayerRequest::Act(0, Action::Give));
    app.see("give: you have no key");
    app.press("Enter");
    app.see("You are typing");
    app.type_line("ping");
    app.see("✔ ping: marked the tile");
    app.press("Escape F3");
    app.see("Round ended");
}

#[test]
fn the_campaign_and_a_party_race_fit_in_russian() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "--lang ru");
    app.shrink();
    app.press("N");
    app.type_line("Аня");
    let mut check = |keys: &str, wanted: &str| {
        app.press(keys);
        app.see(wanted);
        app.assert_translated(&["Maze", "WASD"]);
    };
    check("C", "Путь наружу");
    check("N", "Играть с ботами");
    check("N M", "Режим: Вечеринка");
    check("B B P K", "Кубок из 3");
    check("Enter", "0:01");
    check("F3", "Раунд прерван");
}

#[test]
fn the_editor_links_a_lever_to_a_door_and_draws_a_route() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    app.press("E");
    let choose = |app: &mut TestApp, id: &str| {
        let kinds =
            app.resource::<LoadedContent<maze_net::ServerContent>>().library().kinds().clone();
        let tiles =
            kinds.tiles.iter().filter(|(tile, kind)| !tile.is_basic() && kind.glyph.is_some());
        let mut ids = tiles.map(|kind| &kind.1.id).chain(kinds.guards.iter().map(|kind| &kind.id));
        app.press("9");
        (0..ids.position(|other| other == id).unwrap()).for_each(|_| app.press("B"));
    };
    choose(&mut app, "lever");
    app.press("Down Down Space");
    app.see("This opens no door");
    choose(&mut app, "door");
    app.press("Right Space Right Space");
    choose(&mut app, "patrol");
    app.press("Down Space");
    app.see("needs an entry in");
    app.press("8 Space Down Down Space");
    app.see("Solved in");
    app.press("7 Up Up Up Left Left Space Right Space");
    app.see("No lever or plate works this door");
    app.press("T");
    app.type_line("linked");
    app.press("S");
    app.see("Content reloaded");
    let text =
        std::fs::read_to_string(folder.path("data/mods/my_levels/maze/mazes/linked.ron")).unwrap();
    for field in ["links: [[(2, 1), (2, 2)]", "routes: [[(3, 3), (5, 3)]", "(\"patrol\", 3, 3)"] {
        assert!(text.contains(field), "{field} in {text}");
    }
}
