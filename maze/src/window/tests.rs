//! The plugin in an app without a window, with real servers on loopback.

mod languages;
mod party;

use bevy::prelude::*;
use gridkit::{Dir, Pos};
use gridkit_shell::prelude::*;
use gridkit_testing::{TestApp, TestFolder, TestGamepad};
use maze_rules::Game;

use super::board::Actor;
use super::screen::{Dialog, Screen};
use super::source::{PlayerRequest, Session};
use super::{MazePlugin, shell};

fn open(folder: &TestFolder, flags: &str) -> TestApp {
    folder.open(flags, |args| (shell(&args).unwrap(), MazePlugin(args)))
}

/// "Play" then starts this maze by the classic rules.
fn with_classic(maze: &str) -> TestFolder {
    let campaigns = format!(r#"{{"*": Remove, "mine": (rules: "classic", mazes: ["{maze}"])}}"#);
    let folder = TestFolder::default();
    folder.write("data/mods/plain/maze/campaigns.ron", &campaigns);
    folder
}

/// Start 1 is two rows above a key, a gate and
/// the finish; start 2 is far off.
fn with_lane() -> TestFolder {
    let (folder, mut rows) = (with_classic("lane"), vec!["#".repeat(20); 20]);
    rows[8].replace_range(4..15, "1.........2");
    rows[9].replace_range(4..5, ".");
    rows[10].replace_range(4..9, ".kG.F");
    let text = format!("(title: \"Lane\", guards: 0, facing: [North], map: {rows:?})");
    folder.write("mazes/lane.ron", &text);
    folder
}

fn own_tile(app: &TestApp) -> Option<Pos> {
    app.resource::<Session>().me()?.pos
}

/// Asks again and again, as a key that is held down does.
fn walk(app: &mut TestApp, dir: Dir, to: Pos) {
    app.until("the player never arrived", |app| {
        let session = app.resource::<Session>();
        let is_idle =
            session.unanswered_actions().next().is_none() && session.me()?.player.held.is_none();
        if own_tile(app) == Some(to) {
            return Some(());
        } else if is_idle {
            app.send(PlayerRequest::Walk(0, dir));
        }
        None
    });
}

fn win(app: &mut TestApp) {
    app.see("The race is on.");
    walk(app, Dir::South, Pos::new(10, 4));
    walk(app, Dir::East, Pos::new(10, 8));
    app.see("You win!");
}

#[test]
fn requests_move_the_figure_and_reach_the_log_the_sounds_and_a_replay() {
    let folder = with_lane();
    let mut app = open(&folder, "--mazes ./mazes");
    app.send(PlayerRequest::PlayAlone { plan: maze_net::Plan::for_maze("lane"), at_once: true });
    app.see("The race is on.");
    app.send(PlayerRequest::Walk(0, Dir::North));
    app.see("✖ step: a wall is in the way");
    win(&mut app);
    app.see("✔ step: opened the gate");
    let figure =
        app.world_mut().query_filtered::<&Glide, With<Actor>>().single(app.world()).unwrap();
    assert_eq!(figure.tile(), Pos::new(10, 8));
    let mut sounds = app.take_sounds();
    sounds.retain(|id| !["step", "count"].contains(id));
    sounds.dedup();
    assert_eq!(sounds, ["start", "denied", "key", "gate", "win"]);

    app.press("M");
    assert_eq!((app.state(), app.count::<With<Sprite>>()), (Some(Screen::Room), 0));
    app.press("Escape");
    assert_eq!((app.state(), app.count::<With<Actor>>()), (Some(Screen::Play), 1));
    app.press("Escape");
    assert_eq!((app.state(), app.find("Play Lane")), (Some(Screen::Title), None));

    assert!(app.until("no replay came", |_| folder.verify_replays::<Game>("maze").pop()));
    app.press("R Enter");
    assert_eq!((app.count::<With<Actor>>(), app.find("type a command")), (1, None));
    app.see("Player reached the finish and wins!");
    app.press("Escape");
    assert_eq!((app.state(), app.count::<With<Sprite>>()), (Some(Page::Replays), 0));
}

#[test]
fn typed_lines_are_commands_or_chat_and_never_shortcuts() {
    let folder = with_lane();
    let mut app = open(&folder, "--mazes ./mazes");
    app.click("Play Lane");
    app.see("The race is on.");
    app.press("C");
    app.type_line("was good");
    app.see("Player: was good");
    app.press("Enter");
    app.type_line("LEFT");
    app.see("✔ left");
    app.type_line("stpe");
    app.see("did you mean \"step\"?");
    app.type_line("keys");
    app.press("E Up Enter");
    app.see("✔ keys: you hold 0 keys ×2");
    app.press("Escape");
    assert_eq!(app.state(), Some(Dialog::None), "Esc only leaves the line");
    app.press("Escape");
    assert_eq!(app.state(), Some(Dialog::LeaveRace));
    app.press("Enter");
    app.reach(Screen::Title);
}

#[test]
fn a_race_alone_stands_still_under_a_dialog() {
    let folder = with_lane();
    let mut app = open(&folder, "--mazes ./mazes");
    app.press("Enter");
    app.see("The race is on.");
    // The answer to a turn brings the server's own time.
    let time_after_a_turn = |app: &mut TestApp| {
        app.press("E");
        app.until("no answer", |app| (!app.resource::<Session>().awaits(|_| true)).then_some(()));
        maze_rules::seconds(app.resource::<Session>().client.view().unwrap().now)
    };
    let (before, began) = (time_after_a_turn(&mut app), std::time::Instant::now());
    app.press("F10");
    let covered = std::time::Instant::now();
    app.until("time stood still", |_| (covered.elapsed().as_secs() >= 3).then_some(()));
    app.press("Escape");
    assert!(time_after_a_turn(&mut app) - before < began.elapsed().as_secs_f64() - 2.0);
}

#[test]
fn two_players_meet_in_a_lobby_and_race_and_the_host_is_warned_before_quitting() {
    let (home, away) = (with_lane(), TestFolder::default());
    let mut host = open(&home, "--mazes ./mazes --bind 127.0.0.1:0");
    host.click("Host on LAN");
    let address = host.see("Friends join at ").replace("Friends join at ", "");

    let mut guest = open(&away, "");
    guest.press("N");
    guest.type_line("Guest");
    guest.press("J A");
    guest.type_line(&address);
    guest.see("Waiting for players: Player");
    guest.click("Join game");
    guest.reach(Screen::Room);
    guest.press("C");
    guest.type_line("hello");
    host.see("Guest: hello");
    assert!(host.take_sounds().contains(&"chat"));

    guest.click("Ready 0/2");
    host.click("Ready 1/2");
    win(&mut host);
    guest.see("Player opened a gate.");
    guest.see("Player wins");
    assert_eq!(guest.count::<With<Actor>>(), 2);

    host.press("Escape");
    host.see("On your server");
    host.press("Escape");
    host.see("Stop hosting (1 connected)");
    guest.click("Rematch");
    guest.see_no_more("Player wins");
    host.press("Q");
    host.see("1 other player is connected");
    drop(host);
    guest.see("The host closed the server.");
    drop(guest);
    assert_eq!(open(&away, "").resource::<UserData<Settings>>().name, "Guest");
}

#[test]
fn damaged_settings_a_taken_port_and_a_silent_server_each_get_a_message() {
    let folder = TestFolder::default();
    folder.write("data/settings.ron", "(kind: ");
    let silent = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap();
    let mut app = open(&folder, &format!("--bind {address}"));
    app.see("settings.ron is damaged");
    app.press("Enter H");
    app.see("is in use");
    app.press("Enter J A");
    app.type_line(&address.to_string());
    assert_eq!(app.state(), Some(Dialog::Connecting));
    app.see("No answer from 127.0.0.1");
    app.press("Enter");
    assert_eq!((app.state(), app.state()), (Some(Screen::Servers), Some(OpenDialog::None)));
    assert_eq!(std::fs::read_to_string(folder.path("data/settings.ron")).unwrap(), "(kind: ");
}

#[test]
fn a_maze_is_drawn_by_keys_kept_across_runs_and_tried() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "--seed 1");
    app.press("E");
    app.see("Solved in 34 steps");
    app.press("5 Down Right Space");
    app.see("Solved in 1 step.");
    drop(app);

    let mut app = open(&folder, "--seed 1");
    app.click("Editor");
    app.see("Solved in 1 step.");
    app.press("F5");
    app.see("0:01");
    walk(&mut app, Dir::East, Pos::new(1, 2));
    app.see("You win!");
    app.press("F5");
    assert_eq!((app.state(), app.count::<With<Actor>>()), (Some(Page::Editor), 0));
}

#[test]
fn a_saved_maze_is_deleted_only_when_confirmed() {
    let folder = TestFolder::default();
    let (mut app, file) =
        (open(&folder, ""), folder.path("data/mods/my_levels/maze/mazes/yard.ron"));
    app.press("E T");
    app.type_line("yard");
    app.press("S");
    app.see("Content reloaded");
    app.press("O X");
    app.see("yard.ron will be gone");
    app.press("Escape");
    app.see("Another file");
    assert!(file.exists());
    app.press("X Enter");
    assert!(!file.exists());
}

#[test]
fn a_gamepad_that_is_plugged_in_late_names_the_player_and_wins_a_race() {
    let folder = with_lane();
    let mut app = open(&folder, "--mazes ./mazes");
    let pad = TestGamepad::plug_in(&mut app);
    assert_eq!(app.find("Confirm"), None);
    // The first touch shows the selection. Then the name: a capital Q and a Russian letter.
    pad.press(&mut app, "Up Up A Down LB A LB RB RB Right A Y X Start");
    assert_eq!(app.resource::<UserData<Settings>>().name, "Qц");
    pad.press(&mut app, "Down A");
    app.see("The race is on.");

    pad.push(&mut app, GamepadAxis::LeftStickY, -1.0);
    app.until("no corner", |app| (own_tile(app) == Some(Pos::new(10, 4))).then_some(()));
    pad.push(&mut app, GamepadAxis::LeftStickY, 0.0);
    pad.hold(&mut app, "Right", true);
    app.see("You win!");
    pad.hold(&mut app, "Right", false);
    pad.press(&mut app, "Y");
    assert_eq!(app.state(), Some(OpenDialog::Settings));
    pad.press(&mut app, "B B");
    assert_eq!(app.state(), Some(Screen::Title));
    pad.unplug(&mut app);
    assert_eq!(app.find("Confirm"), None);
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    let pad = TestGamepad::plug_in(&mut app);
    for (is_focused, dialog) in [(false, OpenDialog::None), (true, OpenDialog::Help)] {
        let mut windows = app.world_mut().query::<&mut Window>();
        windows.single_mut(app.world_mut()).unwrap().focused = is_focused;
        pad.press(&mut app, "View");
        assert_eq!(app.state(), Some(dialog));
    }
}
