//! Versus, against the computer and between windows on loopback.

use gridkit_shell::prelude::*;
use gridkit_testing::{TestApp, TestFolder, TestGamepad};
use tower_attack_net::TowerVersus;
use tower_attack_rules::versus::{Seat, Versus};

use super::{Screen, open};
use crate::window::shown::OwnSeat;
use crate::window::versus::VersusDialog;

fn versus(app: &TestApp) -> &Versus {
    app.resource::<Current<Versus>>()
}

#[test]
fn a_match_against_the_computer_is_played_given_up_played_again_and_watched() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    app.press("V Enter");
    app.see("Computer: Normal bot");
    app.see_no_more("Free seat");
    app.press("D");
    app.see("Computer: Hard bot");
    app.press("Down");
    app.see("Switchback");
    app.press("Enter");
    app.see("Your keep is on the left.");
    assert_eq!(versus(&app).keep(Seat::First).level().name, "2-switchback");
    app.press(&format!("A {}Enter W A A", "Up ".repeat(12)));
    app.until("the orders were not carried out", |app| {
        (versus(app).queue(Seat::First).concat().len() == 2).then_some(())
    });
    assert_eq!(versus(&app).keep(Seat::First).towers().len(), 1);
    app.press("Space");
    app.see("For your army");
    app.press("Escape U");
    app.see("Player gave up against Hard bot");
    app.press("R");
    app.reach(VersusDialog::None);
    assert_eq!((versus(&app).verdict(), versus(&app).round()), (None, 1));
    app.press("Escape M");
    app.see("You would lose the match.");
    app.press("Enter");
    app.reach(Screen::Versus);
    app.until("no replay came", |_| {
        folder.verify_replays::<Versus>("tower_attack").into_iter().find(|&verified| verified)
    });
    app.press("Escape R");
    app.see("gave up against");
    app.press("Enter");
    app.see("Hard bot, income");
}

#[test]
fn a_guest_joins_a_hosts_game_chats_and_wins_and_is_told_when_the_host_stops() {
    let folders = [TestFolder::default(), TestFolder::default()];
    let mut host = open(&folders[0], "--bind 127.0.0.1:0");
    host.press("V H");
    host.see("Free seat");
    let address = host.resource::<gridkit_lobby::HostedServer<TowerVersus>>().address();
    let mut guest = open(&folders[1], &format!("--join {address} --lang ru"));
    guest.shrink();
    let check =
        |guest: &mut TestApp| guest.assert_translated(&["Player", "127.0.0.1", "Tower Attack"]);
    guest.see("Player");
    check(&mut guest);
    guest.press("Enter");
    guest.reach(Screen::Room);
    guest.press("T");
    guest.type_line("привет");
    host.see("привет");
    check(&mut guest);
    guest.press("Enter");
    host.see("Ready 1/2");
    host.press("Enter");
    guest.reach(Screen::Play);
    assert_eq!(guest.resource::<OwnSeat>().0, Seat::Second);
    for keys in ["A", "Escape W A", "Space"] {
        guest.press(keys);
        check(&mut guest);
    }
    host.see("is ready");
    host.press("Space");
    guest
        .until("the battle never began", |guest| versus(guest).time_left().is_none().then_some(()));
    check(&mut guest);
    host.press("Escape U");
    guest.reach(VersusDialog::Result);
    check(&mut guest);
    guest.press("Escape");
    guest.reach(Screen::Room);
    host.see("Defeat");
    host.press("M");
    host.reach(Screen::Games);
    host.press("Escape S");
    host.see("1 other player is connected");
    host.press("Enter");
    guest.reach(OpenDialog::Alert);
    guest.press("Enter");
    guest.reach(Screen::Versus);
    check(&mut guest);
}

#[test]
fn a_gamepad_starts_a_match_builds_and_sends() {
    let folder = TestFolder::default();
    let mut app = open(&folder, "");
    app.press("V");
    let pad = TestGamepad::plug_in(&mut app);
    pad.press(&mut app, "A");
    app.see("Computer: Normal bot");
    app.see_no_more("Free seat");
    pad.press(&mut app, "A");
    app.see("Your keep is on the left.");
    pad.press(&mut app, "A Up A B LB A");
    let has_both = |versus: &Versus| {
        versus.keep(Seat::First).towers().len() == 1
            && versus.queue(Seat::First).concat().len() == 1
    };
    app.until("the orders were not carried out", |app| has_both(versus(app)).then_some(()));
}
