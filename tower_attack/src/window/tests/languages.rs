//! The window in Czech and Russian.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use gridkit_shell::prelude::*;
use gridkit_testing::{TestApp, TestFolder, TestGamepad};
use tower_attack_rules::{Catalog, Game};

use super::{Dialog, LANE, SiegeRequest, autosave, game, open};

const NAMES: &[&str] = &["Tower Attack"];

fn in_russian(folder: &TestFolder, flags: &str) -> TestApp {
    let mut app = open(folder, format!("--lang ru {flags}").trim());
    app.shrink();
    app
}

/// Presses the keys, waits for the text, and checks the whole screen.
#[track_caller]
fn visit(app: &mut TestApp, keys: &str, text: &str) {
    app.press(keys);
    app.see(text);
    app.assert_translated(NAMES);
}

#[test]
fn the_menus_and_the_editor_are_in_russian_and_fit() {
    let folder = TestFolder::default();
    let mut app = in_russian(&folder, "");
    app.assert_translated(NAMES);
    app.press("F10");
    app.see("Нанять 1-й тип");
    app.assert_translated(&["Tower Attack", "Player"]);
    visit(&mut app, "Escape L", "Сохранений пока нет");
    visit(&mut app, "Escape C", "1. Застава");
    for _ in 1..12 {
        visit(&mut app, "Down", "Кампании");
    }
    visit(&mut app, "Escape N D", "Защитник: сильный");
    app.see("Схватка ");
    app.press("O");
    app.see("Открыть карту или сохранение");
    app.press("Escape Escape");
    app.click("Редактор");
    app.see("Можно играть.");
    app.see("Моя осада");
    app.assert_translated(&["my-level"]);
}

#[test]
fn the_choice_of_a_campaign_is_in_russian_and_fits() {
    let folder = TestFolder::default();
    folder.write(
        "data/mods/Топи/tower_attack/levels/Пруд.ron",
        r#"(goal: Gate(9), money: 99, map: ["1..O"])"#,
    );
    let mut app = in_russian(&folder, "");
    visit(&mut app, "C", "Пройдено: 0 из 12");
    visit(&mut app, "Down Down", "1. Пруд");
}

#[test]
fn the_help_is_in_russian_and_fits() {
    let folder = TestFolder::default();
    let mut app = in_russian(&folder, "");
    visit(&mut app, "F1", "Перед штурмом");
    app.see("Закрыть");
}

#[test]
fn a_siege_and_its_dialogs_are_in_russian_and_fit() {
    let folder = TestFolder::default();
    let mut app = in_russian(&folder, "--play outpost");
    visit(&mut app, "Space", "Сначала наймите бойца.");
    visit(&mut app, "A", "Линия — его путь");
    visit(&mut app, "A A A A", "Отлично.");
    visit(&mut app, "Space", "Веха");
    visit(&mut app, "P P P", "Защитник достроил башни.");
    visit(&mut app, "I", "Стрельница — убиты:");
    visit(&mut app, "I T", "Попробуйте так:");
    visit(&mut app, "Escape", "Сдаться");
    app.press("W");
    app.see("Сохранить игру");
    app.assert_translated(&["outpost"]);
    app.press("Escape");
    visit(&mut app, "Q", "Осада сохранена");
    visit(&mut app, "Escape T Space", "Быстрее");
    app.see("Защитник достроил башни.");
    app.press("T T Space");
    app.reach(Dialog::Result);
    app.assert_translated(NAMES);
    visit(&mut app, "Enter U", "Оборона устояла");
    visit(&mut app, "M L", "Автосохранение 1");
    app.until("no replays came", |_| {
        (folder.verify_replays::<Game>("tower_attack").len() == 2).then_some(())
    });
    visit(&mut app, "Escape R", "Победа, обычный защитник");
    visit(&mut app, "Enter", "Ворота");
}

#[test]
fn every_level_and_every_type_fits_in_both_languages() {
    for code in ["ru", "cs"] {
        let folder = TestFolder::default();
        let mut app = open(&folder, &format!("--lang {code}"));
        app.shrink();
        // Czech is in Latin letters, so each of its words is allowed, though no whole text is.
        let language = app.resource::<Language>().all.find([code]).unwrap().clone();
        let words: String = language.sources().filter(|_| code == "cs").collect();
        let allowed = [&*format!("{words}.")];
        for level in app.resource::<LoadedContent<Catalog>>().levels().to_vec() {
            app.send(SiegeRequest::Start(level));
            app.assert_translated(&allowed);
        }
        for _ in 1..game(&app).level().attackers.len() {
            app.press("Down");
            app.assert_translated(&allowed);
        }
        for keys in ["A S D F Space Space", "Z", "Escape X", "Escape C", "Escape Space P P P"] {
            app.press(keys);
            app.assert_translated(&allowed);
        }
        app.until("the release never ended", |app| (!game(app).is_running()).then_some(()));
        app.assert_translated(&allowed);
    }
}

#[test]
fn a_gamepads_hints_and_a_failed_autosave_are_in_russian() {
    let folder = TestFolder::default();
    folder.write("data/tower_attack/saves", "a file where the folder should be");
    let mut app = in_russian(&folder, "--play frost");
    let pad = TestGamepad::plug_in(&mut app);
    for (buttons, hint) in [("A A", "Другой вход"), ("Y Y", "Радиусы"), ("A", "Прицел")]
    {
        pad.press(&mut app, buttons);
        app.see(hint);
        app.assert_translated(&["View"]);
    }
    app.send(WindowCloseRequested { window: Entity::PLACEHOLDER });
    app.see("Осада не сохранена: не удаётся");
}

#[test]
fn a_change_of_language_rewords_what_is_on_the_screen_and_not_what_is_saved() {
    let folder = TestFolder::default();
    folder.write("lane.map", LANE);
    let mut app = open(&folder, "");
    app.send(SiegeRequest::Open(folder.path("lane.map")));
    app.press("Space");
    app.see("Buy an attacker first.");
    app.see("Raider @");
    app.press("F10 L Escape");
    assert_eq!(app.resource::<Language>().code(), "cs");
    assert!(app.find("Nejdřív kup útočníka.").is_some());
    app.see("Nájezdník @");
    app.press("A M L");
    app.see("lane, běžný obránce, před 1. náporem");
    app.press("F10 L Escape");
    app.see("lane, обычный защитник, перед 1-м штурмом");
    assert_eq!(autosave(&folder, 1).unwrap().level().attackers[0].info.name, "Raider @");
}

#[test]
fn a_mods_new_name_replaces_the_translation_in_every_sentence() {
    let folder = TestFolder::default();
    folder.write("data/mods/mine/tower_attack/attackers.ron", r#"{"footman": (name: "Hoplite")}"#);
    let mut app = in_russian(&folder, "--play outpost");
    app.see("карточку «Hoplite»");
    app.press("T");
    app.see("× Hoplite у входа 1");
    assert_eq!(app.find("Мечник"), None);
}
