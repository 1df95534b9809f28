//! The plugin in an app without a window, with real servers on loopback.

mod evening;
mod languages;

use std::net::SocketAddr;

use bevy::prelude::*;
use card_rts_api::{Client, Mode, Status};
use card_rts_server::{Config, Server};
use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
use gridkit_shell::prelude::*;
use gridkit_testing::{TestApp, TestFolder, TestGamepad};

use super::screen::{Dialog, Screen};
use super::source::{Battle, Request, Session};
use super::{CardRtsPlugin, SHELL};

/// A few Festivals win.
const SHORT: &str = r#"{"festival": (cooldown: 0, rise: 0, own: {"gold": -1, "power": 50})}"#;

fn open(folder: &TestFolder, flags: &str) -> TestApp {
    folder.open(flags, |args| (SHELL, CardRtsPlugin(args)))
}

fn serve(folder: &TestFolder, database: &str, bind: SocketAddr) -> Server {
    let mut short = Bundle::new("short");
    short.insert("card_rts/cards.ron", SHORT.as_bytes());
    let content = Content::new([gridkit_assets::built_in(), short]);
    let config = Config {
        bind,
        database: folder.path(database),
        name: String::new(),
        content,
        seed: 1,
        archive: None,
    };
    Server::start(config, &mut Report::new()).unwrap()
}

fn battle(app: &TestApp) -> &Battle {
    app.resource::<Session>().battle.as_ref().unwrap()
}

#[track_caller]
fn reach_status(app: &mut TestApp, status: Status) {
    app.until(&format!("never {status:?}"), |app| {
        (battle(app).game.status == status).then_some(())
    });
}

fn win_by_festivals(app: &mut TestApp) {
    app.until("no win", |app| {
        app.send(Request::Play("festival".into()));
        battle(app).game.result.as_ref().map(drop)
    });
}

#[test]
fn requests_become_buildings_and_sounds_and_any_dialog_pauses_a_bot() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "--seed 1");
    app.send(Request::StartSolo { mode: Mode::Sandbox, resume: false });
    app.reach(Screen::Battle);
    app.send(Request::Play("farm".into()));
    app.until("nothing rose", |app| (app.count::<With<super::board::Rising>>() > 0).then_some(()));
    assert_eq!(
        app.take_sounds()
            .into_iter()
            .filter(|id| ["card", "build"].contains(id))
            .collect::<Vec<_>>(),
        ["card", "build"]
    );

    for key in ["F1", "F10", "N", "P", "Escape"] {
        app.press(key);
        reach_status(&mut app, Status::Paused);
        app.press("Escape");
        reach_status(&mut app, Status::Running);
        assert!(!app.resource::<ModalCount>().is_any_open(), "{key}");
    }
    app.press("P X");
    assert_eq!(app.state(), Some(Dialog::Resign));
    app.press("Escape");
    app.see("Paused");
    app.press("L");
    assert_eq!((app.state(), app.count::<With<Sprite>>()), (Some(Screen::Title), 0));
}

#[test]
fn a_newcomer_is_taught_leaves_and_continues_with_no_sign_up() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    app.click("Learn to play");
    let lessons = ["1/8", "2/8", "3/8", "4/8", "Raid in", "6/8", "7/8", "8/8"];
    for (lesson, key) in lessons.into_iter().zip(["Q", "E", "R", "A", "Space", "Q", "Q", "H"]) {
        app.see(lesson);
        app.press(key);
    }
    app.see("Once more to pull down a working Shrine");
    app.press("Escape");
    app.click("Leave it for later");
    drop(app);

    let mut app = open(&folder, "");
    app.click("Continue");
    app.see("Paused");
    app.press("X Enter");
    app.see("You resigned.");
    app.wait(1.5);
    app.press("Escape A");
    app.see("won 0, lost 0");
}

#[test]
fn a_guest_joins_by_name_gets_a_code_and_a_password_and_rides_out_a_server_restart() {
    let folder = TestFolder::default();
    let server = serve(&folder, "server.db", ([127, 0, 0, 1], 0).into());
    let (address, mut app) = (server.address(), open(&folder, ""));
    app.press("F A");
    app.type_line(&address.to_string());
    app.see("Who are you?");
    app.type_line("Ada");
    app.see("Heron Bridge");
    app.press("O O");
    app.see("you cannot come back as Ada");
    app.press("Escape O C");
    app.see("It works once");
    let code = app.resource::<super::menu::ShownCode>().0.code.clone();
    app.see(&code);
    let phone = Client::new(&address.to_string()).unwrap();
    assert_eq!(phone.log_in_with_code(&code).unwrap().name, "Ada");
    app.press("Escape O P");
    app.see("others on the network can read");
    app.type_line("short");
    app.see("A password has from 6");
    app.type_line("long enough");
    app.see("You have a password.");
    app.press("O");
    app.reach(Screen::Servers);
    assert_eq!(app.state(), Some(OpenDialog::None));
    app.press("C");
    app.see("Password");
    app.type_line("long enough");
    app.see("Heron Bridge");
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let tokens = folder.path("data/card_rts/memory.ron").metadata().unwrap();
        assert_eq!(tokens.permissions().mode() & 0o777, 0o600);
    }
    app.press("N");
    app.type_line("Attic");
    app.click("Play this bot");
    app.see("Locked");
    drop(server);
    app.see("Reconnecting");
    let _server = serve(&folder, "server.db", address);
    app.see_no_more("Reconnecting");
    win_by_festivals(&mut app);
    app.see("reached full Power");
}

#[test]
fn a_guest_is_still_known_after_another_server_has_had_the_address() {
    let (folder, mut address) = (TestFolder::default(), SocketAddr::from(([127, 0, 0, 1], 0)));
    let mut app = open(&folder, "");
    app.press("F");
    for (database, new_name) in [("one.db", Some("Ada")), ("two.db", Some("Bo")), ("one.db", None)]
    {
        let server = serve(&folder, database, address);
        address = server.address();
        app.send(Request::Connect(address.to_string()));
        if let Some(name) = new_name {
            app.see("Who are you?");
            app.type_line(name);
        }
        app.see("Heron Bridge");
        assert_eq!(app.resource::<Session>().name, new_name.unwrap_or("Ada"));
        app.press("Escape");
    }
}

#[test]
fn two_players_chat_across_the_start_and_play_a_match_and_a_rematch() {
    let (home, away) = (TestFolder::default(), TestFolder::default());
    home.write("short/card_rts/cards.ron", SHORT);
    let (mut host, mut guest) = (open(&home, "--mod ./short --bind 127.0.0.1:0"), open(&away, ""));
    host.press("F H");
    host.see("Heron Bridge");
    host.click("Join selected");
    guest.press("F A");
    guest.type_line(&host.resource::<Session>().url.clone());
    guest.see("Who are you?");
    guest.type_line("Bo");
    guest.see("Player is waiting");
    host.see("Press Enter to chat");
    host.press("Enter");
    host.type_text("typed across ");
    guest.press("Enter");

    host.see("Locked");
    host.press("Q");
    host.type_line("the start");
    guest.see("typed across the start");
    assert!(!host.take_sounds().contains(&"card") && guest.take_sounds().contains(&"chat"));
    guest.press("4");
    guest.click("Slander");
    host.see("Slander in");
    assert!(host.take_sounds().contains(&"alarm"));
    win_by_festivals(&mut host);
    host.see("Victory");
    guest.see("Defeat");
    guest.press("R");
    assert!(guest.find("Rematch").is_some(), "a key that was meant for a card does nothing");
    guest.wait(1.5);
    guest.press("R");
    host.see("Bo wants a rematch.");
    host.wait(1.5);
    host.press("R");
    guest.see("Locked");
}

#[test]
fn a_saved_file_renames_a_card_at_once_and_only_the_match_after_the_restart_is_recorded() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    app.press("Enter");
    app.see("Locked");
    folder.write("data/mods/mine/card_rts/cards.ron", r#"{"farm": (name: "Statek", cooldown: 1)}"#);
    app.see("Statek");
    app.click("Restart");
    app.see_no_more("The rules have changed.");
    app.until("the next match never began", |app| {
        let battle = app.resource::<super::source::Session>().battle.as_ref()?;
        (battle.game.id == 2).then_some(())
    });
    app.see("Locked");
    app.press("Escape X Enter");
    app.see("You resigned.");
    app.wait(1.5);
    app.click("Leave");
    assert_eq!(folder.verify_replays::<card_rts_rules::Match>("card_rts"), [true]);
    app.press("R Enter");
    app.see("Player resigned.");
    app.see("bot wins");
    app.press("Escape Escape");
    assert_eq!((app.state(), app.count::<With<Sprite>>()), (Some(Screen::Title), 0));
}

#[test]
fn reduced_motion_stills_the_towns() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    app.press("Enter");
    app.see("Locked");
    let places = |app: &mut TestApp| -> Vec<Transform> {
        app.wait(1.0);
        app.world_mut().query::<&Transform>().iter(app.world()).copied().collect()
    };
    assert_ne!(places(&mut app), places(&mut app));
    app.press("F10 M Escape");
    reach_status(&mut app, Status::Running);
    assert!(places(&mut app) == places(&mut app));
}

#[test]
fn a_gamepad_plays_cards_of_several_groups_defends_and_resigns() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    let pad = TestGamepad::plug_in(&mut app);
    pad.press(&mut app, "A");
    let lessons = ["1/8", "2/8", "3/8", "4/8", "Raid in", "6/8", "7/8"];
    for (lesson, buttons) in lessons.into_iter().zip(["A", "A", "A", "A", "X", "RB LB A", "A"]) {
        app.see(lesson);
        pad.press(&mut app, buttons);
    }
    app.see("8/8");
    pad.press(&mut app, "Start Down Down Down A A");
    app.see("You resigned.");
}
