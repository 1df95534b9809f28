//! The window in Czech and in Russian.

use gridkit::{Dir, Pos};
use gridkit_shell::prelude::*;
use gridkit_testing::{TestApp, TestFolder, TestGamepad};
use maze_rules::{Action, Effect, Game, News};

use super::{open, walk, with_classic, with_lane};
use crate::window::screen::Screen;
use crate::window::source::{GameEvent, Session};

/// The game's title, a maze without a translation, and the words that are typed.
const LATIN: [&str; 3] =
    ["Maze", "Lane", "step go stop left right take open keys use give retreat ping say help WASD"];

/// At the smallest size, for a player called `name`.
fn open_small(folder: &TestFolder, flags: &str, name: &str) -> TestApp {
    let mut app = open(folder, flags);
    app.shrink();
    app.press("N");
    app.type_line(name);
    app
}

#[track_caller]
fn check(app: &mut TestApp, wanted: &str) {
    app.see(wanted);
    app.assert_translated(&LATIN);
}

fn run_the_lane(app: &mut TestApp) {
    walk(app, Dir::South, Pos::new(10, 4));
    walk(app, Dir::East, Pos::new(10, 8));
}

#[test]
fn the_title_its_dialogs_and_the_editor_are_in_russian() {
    let (folder, silent) =
        (TestFolder::default(), std::net::UdpSocket::bind("127.0.0.1:0").unwrap());
    let address = silent.local_addr().unwrap();
    let mut app = open_small(&folder, &format!("--lang ru --bind {address}"), "Аня");
    check(&mut app, "Играть: ");
    app.press("F10");
    check(&mut app, "Идти до упора");
    app.press("Escape H");
    check(&mut app, "занят");
    app.press("Enter J A");
    app.type_line(&address.to_string());
    app.see("Ждём ответа от");
    app.assert_translated(&["GRIDKIT_DISCOVERY"]);
    app.see("не отвечает");
    app.press("Enter Escape E");
    app.see("Проходится за 34 шага");
    app.see("Мой лабиринт");
    app.assert_translated(&["my-level"]);
}

#[test]
fn the_help_fits_and_says_which_word_is_typed_for_each_command() {
    let folder = TestFolder::default();
    let mut app = open_small(&folder, "--lang ru", "Аня");
    app.press("F1");
    check(&mut app, "Как играть");
    for action in Action::ALL {
        let label = app.resource::<Language>().tr(action.label());
        app.see(&format!("{label} ({})", action.word()));
    }
}

#[test]
fn every_maze_and_every_term_of_the_lobby_is_in_russian() {
    let folder = TestFolder::default();
    let mut app = open_small(&folder, "--lang ru", "Аня");
    app.press("M");
    check(&mut app, "Режим: Вечеринка");
    app.press("E E B");
    check(&mut app, "Слабый бот 2");
    for key in "X P K K".split(' ').chain(["Down"; 29]).chain("S S S O U U".split(' ')) {
        app.press(key);
        app.until("no answer", |app| (!app.resource::<Session>().awaits(|_| true)).then_some(()));
        app.assert_translated(&LATIN);
    }
    check(&mut app, "Создан из зерна");
    app.press("Enter");
    check(&mut app, "Гонка началась");
    check(&mut app, "Раунд 1: Случайный 25×35");
}

#[test]
fn a_race_and_its_replay_are_in_russian_and_the_file_has_english() {
    let folder = with_lane();
    let mut app = open_small(&folder, "--lang ru --mazes ./mazes", "Аня");
    app.press("Enter");
    check(&mut app, "Гонка началась.");
    let [first, last] = ["шаг", "ключи"].map(|label| app.find(label).unwrap().0);
    assert!((first.y - last.y).abs() < 5.0 && last.x < 704.0, "the buttons fit one row");
    app.press("Space Enter");
    for line in ["help", "stpe", "dance", "go far", "keys", "say"] {
        app.type_line(line);
    }
    app.see("✖ stpe: может быть, «step»?");
    app.see("✖ шаг: на пути стена");
    app.see("✔ ключи: у вас 0 ключей");
    app.assert_translated(&[LATIN.as_slice(), &["stpe dance"]].concat());
    let pad = TestGamepad::plug_in(&mut app);
    pad.press(&mut app, "LB");
    app.see("Отдалить");
    pad.unplug(&mut app);
    app.press("Escape");
    app.see("Вы выбудете из этой гонки.");
    app.press("Escape");
    run_the_lane(&mut app);
    app.see("Вы победили!");
    app.assert_translated(&[LATIN.as_slice(), &["stpe dance"]].concat());

    app.press("Escape");
    assert!(app.until("no replay came", |_| folder.verify_replays::<Game>("maze").pop()));
    let mut files = std::fs::read_dir(folder.path("data/maze/replays/recent")).unwrap();
    let replay = gridkit_host::open_replay::<Game>(&files.next().unwrap().unwrap().path()).unwrap();
    assert_eq!(replay.recording().result(), "Аня won");
    app.press("R");
    check(&mut app, "Побеждает Аня");
    app.press("Enter");
    check(&mut app, "Аня на финише и побеждает!");
}

#[test]
fn two_windows_play_one_match_each_in_its_own_language() {
    let (home, away) = (with_lane(), TestFolder::default());
    let mut host = open_small(&home, "--lang cs --mazes ./mazes --bind 127.0.0.1:0", "Ева");
    host.click("Založit hru v síti");
    let address = host.see("Adresa pro přátele: ").replace("Adresa pro přátele: ", "");
    host.press("B");

    let mut guest = open_small(&away, "--lang ru", "Аня");
    guest.press("J A");
    guest.type_line(&address);
    check(&mut guest, "Ждёт игроков: Ева, Сильный бот");
    guest.click("Войти в игру");
    guest.reach(Screen::Room);
    host.see("Аня se přidává do hry.");
    host.press("X");
    host.see("Silný bot odchází.");
    check(&mut guest, "Сильный бот уходит.");

    guest.click("Готово 0/2");
    host.click("Můžeme 1/2");
    host.see("Závod začíná.");
    guest.see("Гонка началась.");
    run_the_lane(&mut host);
    host.see("✔ krok: brána je otevřená");
    host.see("Ева je v cíli a vyhrává!");
    guest.see("Ева открывает ворота.");
    check(&mut guest, "Ева на финише и побеждает!");

    host.press("Escape");
    host.see("Na tvém serveru");
    host.press("Escape S");
    host.see("Na tvém serveru je ještě 1 hráč a přijde o svou hru.");
    host.press("Enter");
    check(&mut guest, "Сервер выключен.");
}

#[test]
fn keys_are_counted_in_the_right_plural_and_the_log_follows_a_change_of_language() {
    let folder = with_classic("cellar");
    let mut app = open(&folder, "--lang en");
    app.press("Enter");
    app.see("Round 1: The Cellar");
    let me = app.resource::<Session>().client.id().unwrap();
    for keys in [1, 2, 5, 21] {
        app.send(GameEvent::Acted(Action::Keys, Effect::Count(keys)));
    }
    app.send(GameEvent::News(News::KeysDropped(me, 21)));
    for lines in [
        [
            "1. kolo: Sklep",
            "máš 1 klíč",
            "máš 2 klíče",
            "máš 5 klíčů",
            "máš 21 klíčů",
            "ztrácí 21 klíčů.",
        ],
        [
            "Раунд 1: Подвал",
            "вас 1 ключ",
            "вас 2 ключа",
            "вас 5 ключей",
            "вас 21 ключ",
            "роняет 21 ключ.",
        ],
    ] {
        app.press("F10 L Escape");
        for line in lines {
            assert!(app.see(line).ends_with(line), "{line}");
        }
    }
}

#[test]
fn a_mods_new_titles_show_in_place_of_the_translated_ones() {
    let folder = with_classic("cellar");
    let cellar = include_str!("../../../../assets/maze/mazes/cellar.ron");
    folder.write("data/mods/new/maze/mazes/cellar.ron", &cellar.replace("The Cellar", "The Pit"));
    folder.write("data/mods/new/maze/rules.ron", r#"{"classic": (title: "Plain")}"#);
    folder.write("data/mods/new/maze/lang/cs/mine.ftl", "rules-classic =\n    .title = Prostá");
    let mut app = open(&folder, "--lang cs");
    app.see("Hrát: The Pit");
    app.press("M");
    app.see("Pravidla: Prostá");
    app.press("Enter");
    app.see("1. kolo: The Pit");
    assert_eq!(app.find("Sklep"), None);
}
