//! The window in Russian and Czech.

use card_rts_api::{Mode, Status};
use gridkit_shell::prelude::*;
use gridkit_testing::{TestApp, TestFolder, TestGamepad};

use super::{SHORT, battle, open, reach_status, serve, win_by_festivals};
use crate::window::menu::ShownCode;
use crate::window::refusals::LastRefusal;
use crate::window::screen::Screen;
use crate::window::source::{Request, Session};

/// Names, addresses, and a button of the gamepad.
const LATIN: [&str; 5] = ["Player", "Ada", "Card RTS", "http", "View"];

pub(super) fn open_in_russian(folder: &TestFolder, flags: &str) -> TestApp {
    let mut app = open(folder, format!("--lang ru {flags}").trim());
    app.shrink();
    app
}

/// Presses keys, waits for a text, and checks the screen that it is on.
#[track_caller]
pub(super) fn visit(app: &mut TestApp, keys: &str, text: &str) {
    keys.split_whitespace().for_each(|key| app.press(key));
    app.see(text);
    app.assert_translated(&LATIN);
}

/// Leaves the settings open.
fn choose_language(app: &mut TestApp, code: &str) {
    app.press("F10");
    app.until("no such language", |app| {
        app.press("L");
        (app.resource::<Language>().code() == code).then_some(())
    });
}

/// What the content's English text is in the window's language.
fn translated(app: &TestApp, english: &str) -> String {
    let words = app.resource::<Language>().content(english).to_owned();
    assert_ne!(words, english);
    words
}

#[test]
fn every_screen_of_a_match_alone_is_in_russian_and_fits() {
    let folder = TestFolder::default();
    let mut app = open_in_russian(&folder, "");
    visit(&mut app, "", "Научиться играть");
    visit(&mut app, "F1", "Карты дорожают");
    visit(&mut app, "Escape M", "Ваш соперник");
    visit(&mut app, "ArrowDown", "Самый слабый бот");
    visit(&mut app, "Enter", "против");
    for (lesson, key) in (1..).zip(["Q", "E", "R", "A", "Space", "Q", "Q", "H"]) {
        visit(&mut app, "", &format!("{lesson}/8"));
        app.press(key);
    }
    visit(&mut app, "", "Для сноса нажмите ещё раз");
    visit(&mut app, "N", "Ход матча");
    visit(&mut app, "Escape Escape", "Отложить на потом");
    visit(&mut app, "L M Enter", "Начать заново?");
    visit(&mut app, "Escape Escape Enter", "Пауза");
    visit(&mut app, "X", "Сдаться?");
    visit(&mut app, "Enter", "Поражение");
    app.wait(1.5);
    visit(&mut app, "Escape A", "Рейтинг");
}

#[test]
fn every_card_has_a_russian_name_that_fits() {
    let folder = TestFolder::default();
    let mut app = open_in_russian(&folder, "");
    for mode in [Mode::Sandbox, Mode::Duel] {
        app.send(Request::StartSolo { mode, resume: false });
        app.reach(Screen::Battle);
        app.until("no match", |app| (battle(app).game.mode == mode).then_some(()));
        // A group's key also turns its pages.
        for key in ["1", "2", "3", "4", "5"].map(|key| [key; 3]).concat() {
            visit(&mut app, key, "Закрыты");
        }
    }
    TestGamepad::plug_in(&mut app).press(&mut app, "RB");
    visit(&mut app, "", "Группа справа");
}

#[test]
fn every_screen_of_a_guest_is_in_russian_and_fits() {
    let folder = TestFolder::default();
    let server = serve(&folder, "server.db", ([127, 0, 0, 1], 0).into());
    let mut app = open_in_russian(&folder, "");
    app.press("F");
    app.see("Создать игру");
    app.assert_translated(&["Player", "GRIDKIT_DISCOVERY"]);
    app.press("A");
    app.type_line(&server.address().to_string());
    visit(&mut app, "", "Кто вы?");
    visit(&mut app, "F2", "Код даёт кнопка");
    visit(&mut app, "F2", "Соединение не зашифровано");
    app.press("F2");
    app.type_line("Ada");
    visit(&mut app, "", "Пусто");
    visit(&mut app, "O", "Этот компьютер вас помнит");
    visit(&mut app, "O", "Выйти насовсем?");
    app.press("Escape O C");
    app.see("Он одноразовый");
    let code = app.resource::<ShownCode>().0.code.clone();
    app.assert_translated(&["Ada", "http", &code]);
    app.press("Escape O P");
    app.type_line("abc");
    app.until("no refusal", |app| app.resource::<LastRefusal>().within(9.0).map(drop));
    visit(&mut app, "", "Минимум 6 символов");
    visit(&mut app, "Escape N", "Ada зовёт");
    visit(&mut app, "Enter", "Ждём соперника");
    visit(&mut app, "B", "Закрыты");
    win_by_festivals(&mut app);
    visit(&mut app, "", "Победа");
    app.wait(1.5);
    visit(&mut app, "Escape A", "В 1, П 0");
    drop(server);
    visit(&mut app, "Escape", "Переподключение");
}

#[test]
fn a_hosts_rooms_are_in_russian_and_fit() {
    let folder = TestFolder::default();
    let mut app = open_in_russian(&folder, "--bind 127.0.0.1:0");
    visit(&mut app, "F H", "Пусто");
    visit(&mut app, "Escape", "Остановить сервер?");
    app.press("Escape");
    choose_language(&mut app, "en");
    app.see("Heron Bridge");
}

#[test]
fn a_change_of_language_reaches_a_paused_match_and_its_past_notifications() {
    let folder = TestFolder::default();
    folder.write("rich/card_rts/resources.ron", r#"{"gold": (start: 400)}"#);
    let mut app = open(&folder, "--lang en --mod ./rich");
    app.send(Request::StartSolo { mode: Mode::Duel, resume: false });
    app.see("Gold lies idle");
    app.press("P");
    reach_status(&mut app, Status::Paused);
    let before = (battle(&app).game.clone(), battle(&app).notifications.len());
    app.take_sounds();

    choose_language(&mut app, "ru");
    let farm = translated(&app, "Farm");
    app.until("the match kept its language", |app| {
        battle(app).game.cards.iter().any(|offer| offer.name == farm).then_some(())
    });
    let after = battle(&app);
    assert_eq!((after.game.id, after.game.status), (before.0.id, before.0.status));
    assert_eq!((&after.game.you.exact, after.notifications.len()), (&before.0.you.exact, before.1));
    assert_ne!(after.game.opponent.name, before.0.opponent.name);
    assert_eq!(app.resource::<Session>().outage, None);
    assert!(app.take_sounds().iter().all(|id| !["start", "news"].contains(id)));

    visit(&mut app, "Escape N", "Ход матча");
    app.see(&translated(&app, "Gold lies idle"));
    app.press("Escape Escape");
    reach_status(&mut app, Status::Running);
    app.send(Request::Play("farm".into()));
    app.until("the stream was lost", |app| {
        (battle(app).game.you.town.len() > before.0.you.town.len()).then_some(())
    });
}

#[test]
fn a_replay_follows_the_language() {
    let folder = TestFolder::default();
    folder.write("short/card_rts/cards.ron", SHORT);
    let mut app = open_in_russian(&folder, "--mod ./short");
    app.send(Request::StartSolo { mode: Mode::Duel, resume: false });
    app.reach(Screen::Battle);
    win_by_festivals(&mut app);
    app.wait(1.5);
    app.press("Escape R Enter");
    visit(&mut app, "", "Побеждает Player");
    choose_language(&mut app, "en");
    app.see("Player reached full Power.");
    app.see("Gold");
}

#[test]
fn a_mod_that_renames_power_changes_the_help_and_the_result() {
    let folder = TestFolder::default();
    folder.write("fame/card_rts/resources.ron", r#"{"power": (name: "Fame")}"#);
    let mut app = open(&folder, "--lang cs --mod ./fame");
    app.press("F1");
    app.see("Rozhoduje Fame");
    app.press("Escape");
    choose_language(&mut app, "en");
    app.press("Escape Enter");
    app.see("Locked");
    app.press("F1");
    app.see("more Fame wins");
    app.press("Escape Escape X Enter");
    app.see("— you");
    assert_eq!(app.find("Power"), None);
}

#[test]
fn counts_take_their_plural_forms() {
    let folder = TestFolder::default();
    let app = open(&folder, "");
    for (code, count, start) in [
        ("cs", 1, "1 budova stojí."),
        ("cs", 2, "2 budovy stojí."),
        ("cs", 5, "5 budov stojí."),
        ("ru", 21, "21 здание простаивает."),
        ("ru", 3, "3 здания простаивают."),
        ("ru", 11, "11 зданий простаивают."),
    ] {
        let language = app.resource::<Language>().all.find([code]).unwrap();
        let words = language.format(&phrase!("card-idle", count = count, good = ""));
        assert!(words.starts_with(start), "{words}");
    }
}
