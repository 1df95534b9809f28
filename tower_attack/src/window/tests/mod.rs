//! The plugin in an app without a window.

mod defence;
mod languages;
mod mods;
mod versus;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use gridkit::Simulation;
use gridkit_shell::flow::Request;
use gridkit_shell::prelude::*;
use gridkit_testing::{TestApp, TestFolder, TestGamepad};
use tower_attack_rules::{Command, Game, Outcome};

use super::board::AttackerSprite;
use super::screen::{Dialog, Screen};
use super::start::SiegeRequest;
use super::{SHELL, TowerAttackPlugin};

const LANE: &str = "(U)\nT @ 20 60 50 30\nA $ 20 50 40 90 20\nR * 9 20 2\n(W)\n0 1 40 400\n[     ]\n(M)\n3 12 (150 150) 1\n############\n1          O\n############\n";
const BUY: Command = Command::Enlist { wave: 0, kind: 0 };

fn open(folder: &TestFolder, flags: &str) -> TestApp {
    folder.open(flags, |args| (SHELL, TowerAttackPlugin(args)))
}

fn game(app: &TestApp) -> &Game {
    app.resource::<Current<Game>>()
}

fn order(app: &mut TestApp, commands: &[Command]) {
    for command in commands {
        app.send(Request::<Game>(command.clone()));
    }
}

fn autosave(folder: &TestFolder, slot: u8) -> Option<Game> {
    gridkit::save::read(&folder.path(&format!("data/tower_attack/saves/autosave-{slot}.sav"))).ok()
}

#[test]
fn requests_become_entities_and_sounds_and_leaving_takes_them_away() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    app.send(SiegeRequest::Open("outpost".into()));
    assert_eq!((app.state(), app.count::<With<Board>>()), (Some(Screen::Play), 1));
    assert!(app.take_sounds().contains(&"build"));
    order(&mut app, &[Command::Release, BUY, BUY, Command::Release]);
    assert_eq!(app.take_sounds()[..4], ["denied", "coin", "coin", "start"]);
    app.until("two never walked", |app| (app.count::<With<AttackerSprite>>() == 2).then_some(()));

    app.send(SiegeRequest::Leave);
    assert_eq!((app.state(), app.count::<With<Sprite>>()), (Some(Screen::Title), 0));
    assert_eq!(autosave(&folder, 1).unwrap().attackers().len(), 2);
}

#[test]
fn ticks_follow_the_speed_and_stop_for_a_pause_a_dialog_and_aiming() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "--play frost");
    order(&mut app, &[BUY, BUY, BUY, BUY, Command::Release]);
    let mut ticks_in_a_second_after = |keys| {
        app.press(keys);
        let before = game(&app).now();
        app.wait(1.0);
        (game(&app).now() - before).0
    };
    let keys = ["V", "Space", "Space Escape", "Escape F1", "F1 F10", "Escape Z", "Escape P"];
    assert_eq!(keys.map(&mut ticks_in_a_second_after), [20, 0, 0, 0, 0, 0, 40]);
}

#[test]
fn a_newcomer_wins_the_first_level_by_mouse_and_the_progress_is_kept() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    app.click("Campaign");
    app.click("Attack");
    app.see("You are the attacker!");
    (0..9).for_each(|_| app.click("Footman"));
    app.see("This wave is full.");
    app.click("Sell");
    assert_eq!(game(&app).waves()[0].len(), 7);
    app.click("Footman");
    app.click("Release");
    (0..3).for_each(|_| app.click("Faster"));
    app.see("The defender has built again.");
    app.see("Archer tower killed");
    for label in ["Hint", "Follow", "Release"] {
        app.click(label);
    }
    app.reach(Dialog::Result);
    assert!(app.take_sounds().contains(&"win"));
    app.click("Next level");
    assert_eq!((&*game(&app).level().title, app.state()), ("The Fork", Some(Dialog::None)));
    drop(app);

    assert_eq!(folder.verify_replays::<Game>("tower_attack"), [true]);
    let mut app = open(&folder, "");
    app.click("Campaign");
    app.see("Two ways in.");
}

#[test]
fn by_keys_an_ability_is_used_in_a_pause_and_the_game_saved_quit_and_continued() {
    let folder = TestFolder::default();
    folder.write("lane.map", LANE);
    let mut app = open(&folder, "--play frost");
    app.press("2 A A F Left Comma Backspace");
    assert_eq!(game(&app).waves()[1].len(), 2);
    app.press("Space Space Z Right Enter");
    app.see("Smoke ×0");
    app.press("W");
    app.type_line("quiet");
    app.see("Saved as quiet.");
    app.press("Q");
    assert_eq!((app.state(), app.should_exit()), (Some(OpenDialog::Quit), None));
    let left = game(&app).state_hash();
    drop(app);
    let saved: Game =
        gridkit::save::read(&folder.path("data/tower_attack/saves/quiet.sav")).unwrap();
    assert_eq!((saved.money(), saved.state_hash()), (730, left));

    let mut app = open(&folder, "");
    app.press("Enter");
    app.wait(1.0);
    assert_eq!(game(&app).state_hash(), left);
    app.press("U");
    app.see("The defence holds");
    app.press("R");
    assert_eq!((game(&app).money(), game(&app).outcome()), (800, None));
    app.press("M N O P");
    app.type_line(folder.path("lane.map").to_str().unwrap());
    app.see("Gate 150 / 150");
    assert!(autosave(&folder, 1).is_none(), "a state that is on disk already takes no slot");
}

#[test]
fn giving_up_keeps_the_siege_as_it_was_and_a_release_is_saved_as_it_runs() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "--play frost");
    order(&mut app, &[BUY, Command::GiveUp]);
    assert_eq!(game(&app).outcome(), Some(Outcome::Lost));
    let kept = autosave(&folder, 1).unwrap();
    assert_eq!((kept.outcome(), kept.waves()[0].len()), (None, 1));

    app.send(SiegeRequest::Retry);
    order(&mut app, &[BUY, BUY, BUY, BUY, Command::Release]);
    app.wait(5.0);
    assert!(autosave(&folder, 2).unwrap().is_running());
}

#[test]
fn a_siege_that_cannot_be_saved_is_neither_left_nor_quit_unasked() {
    let folder = TestFolder::default();
    folder.write("data/tower_attack/saves", "a file where the folder should be");
    let mut app = open(&folder, "--play outpost");
    app.press("A M");
    assert_eq!((app.state(), app.state()), (Some(OpenDialog::Alert), Some(Screen::Play)));
    app.press("Enter");
    app.send(WindowCloseRequested { window: Entity::PLACEHOLDER });
    app.see("Quit without saving");
    app.press("Escape A");
    assert_eq!((game(&app).waves()[0].len(), app.should_exit()), (2, None));
}

#[test]
fn looks_change_at_once_rules_with_a_restart_and_a_broken_file_changes_nothing() {
    const ATTACKERS: &str = "data/mods/mine/tower_attack/attackers.ron";
    let folder = TestFolder::default();
    let mut app = open(&folder, "--play outpost");
    folder.write(ATTACKERS, r#"{"footman": (name: "Pěšák")}"#);
    app.see("Pěšák");
    assert_eq!(app.find("Restart"), None);
    app.press("A Space U");
    app.press("R");

    folder.write(ATTACKERS, r#"{"footman": (name: "Other", price: 7"#);
    app.see("a closing bracket is missing");
    app.see("Pěšák");
    folder.write(ATTACKERS, r#"{"footman": (name: "Pěšák", health: 777)}"#);
    app.see("The rules have changed.");
    app.see_no_more("a closing bracket");
    assert_ne!(game(&app).level().attackers[0].health, 777);
    app.press("F5");
    assert_eq!((game(&app).level().attackers[0].health, app.find("Restart")), (777, None));

    app.press("M");
    for label in ["Mods", "mine", "Turn off"] {
        app.click(label);
    }
    app.see("Turn on");
    app.press("Escape C Enter");
    app.see("Footman");
    drop(app);
    assert_eq!(folder.verify_replays::<Game>("tower_attack"), [true]);
}

#[test]
fn a_classic_map_is_edited_tried_and_saved_and_the_trial_can_be_watched() {
    let folder = TestFolder::default();
    folder.write("lane.map", LANE);
    let mut app = open(&folder, "");
    app.click("Editor");
    app.see("Playable.");
    app.press("O O P");
    app.type_line(folder.path("lane.map").to_str().unwrap());
    app.see("builds: 11.");
    app.wait(1.0);
    app.drag(egui::pos2(600.0, 390.0), egui::pos2(640.0, 390.0));
    app.see("Entrance 1 has no route");
    app.press("Z");
    app.see("builds: 11.");

    app.press("F5");
    app.see("Gate 150 / 150");
    app.press("A Space");
    app.wait(1.0);
    app.press("U");
    app.see("The defence holds");
    let end = game(&app).state_hash();
    app.press("F5");
    assert_eq!(app.state(), Some(Page::Editor));
    app.press("S");
    app.see("Saved as");
    assert!(folder.path("data/mods/my_levels/tower_attack/levels/lane.ron").exists());
    assert!(autosave(&folder, 1).is_none());

    app.until("no replay came", |_| folder.verify_replays::<Game>("tower_attack").pop());
    app.press("Escape R");
    app.see("Lost against");
    app.press("Enter");
    order(&mut app, &[BUY]);
    assert_eq!((app.count::<With<AttackerSprite>>(), app.find("Release")), (1, None));
    app.see("Again");
    assert_eq!(game(&app).state_hash(), end);
    app.press("Space Space");
    assert!(game(&app).outcome().is_none(), "it has gone back to the start");
    app.press("Escape");
    assert_eq!((app.state(), app.count::<With<Board>>()), (Some(Page::Replays), 0));
    app.click("Keep");
    app.see("kept");
}

#[test]
fn a_gamepad_goes_from_the_title_to_a_siege_and_buys_sells_and_releases() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    let pad = TestGamepad::plug_in(&mut app);
    pad.press(&mut app, "A A");
    app.see("You are the attacker!");
    pad.press(&mut app, "A A A X");
    assert_eq!(game(&app).waves()[0].len(), 2);
    pad.press(&mut app, "Y RB");
    assert_eq!((game(&app).is_running(), app.resource::<PlaySpeed>().rate()), (true, 2));
    pad.press(&mut app, "Start");
    assert_eq!(app.state(), Some(Dialog::Menu));
    pad.press(&mut app, "Down A Start");
    app.see("Saved as");
}

#[test]
fn a_gamepad_aims_an_ability_whatever_keys_the_player_has_chosen() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "--play frost");
    let swapped = [("Space".to_owned(), "A".to_owned())].into();
    let mut settings = app.world_mut().resource_mut::<UserData<Settings>>();
    settings.update(|settings| _ = settings.keys.insert("tower_attack".to_owned(), swapped));
    let pad = TestGamepad::plug_in(&mut app);
    pad.press(&mut app, "A A Y Y A");
    let aim = |app: &TestApp| app.resource::<super::selection::Selection>().aiming.map(|it| it.1);
    let start = aim(&app).unwrap();
    pad.press(&mut app, "Right Right");
    assert_eq!(aim(&app).unwrap().col, start.col + 2);
    pad.press(&mut app, "A");
    app.see("Smoke ×0");
}

#[test]
fn a_gamepad_scrolls_a_list_changes_a_setting_and_points_freely() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    let pad = TestGamepad::plug_in(&mut app);
    pad.press(&mut app, "Y Up Up Up Up Up Right A");
    assert_eq!(app.resource::<UserData<Settings>>().volume, 80);
    assert_eq!(app.find("Save and quit"), None);
    pad.press(&mut app, "Right");
    pad.hold(&mut app, "Down", true);
    app.see("Save and quit");
    pad.hold(&mut app, "Down", false);
    pad.press(&mut app, "B");

    // Into the window's bottom right corner, and from there to the nearest button.
    for (x, y, seconds) in [(1.0, -1.0, 3.0), (-0.4, 0.4, 0.0), (0.0, 0.0, 0.0)] {
        pad.push(&mut app, GamepadAxis::RightStickX, x);
        pad.push(&mut app, GamepadAxis::RightStickY, y);
        app.wait(seconds);
    }
    pad.press(&mut app, "A");
    assert_eq!(app.state(), Some(OpenDialog::Settings));
}
