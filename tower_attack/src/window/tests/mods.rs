//! Mods that bring levels, and making those levels.

use bevy::prelude::*;
use gridkit_testing::TestFolder;

use super::{game, open};

const POND: &str =
    r#"(title: "The Pond", goal: Gate(10), money: 300, attackers: ["footman"], map: ["1...O"])"#;

#[test]
fn a_dropped_mods_levels_are_a_campaign_with_its_own_numbers_and_progress() {
    let folder = TestFolder::default();
    folder.write("gift/mod.ron", r#"(name: "Wetlands")"#);
    folder.write("gift/tower_attack/levels/00-pond.ron", POND);
    folder.write("gift/tower_attack/levels/01-marsh.ron", &POND.replace("Pond", "Marsh"));
    let mut app = open(&folder, "");
    app.send(FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf: folder.path("gift"),
    });
    app.see("gift.zip");
    app.until("the mod never loaded", |app| {
        (app.resource::<gridkit_shell::LoadedContent<tower_attack_rules::Catalog>>()
            .campaigns()
            .len()
            == 3)
            .then_some(())
    });
    app.press("C");
    app.see("1. The Outpost");
    app.click("Wetlands");
    app.see("2. The Marsh");
    app.press("Enter Enter A A Space");
    app.click("Next level");
    assert_eq!(game(&app).level().title, "The Marsh");
    app.press("M C");
    app.see("1 of 2");
    app.see("0 of 12");
}

#[test]
fn a_folder_that_is_no_mod_is_not_installed() {
    let folder = TestFolder::default();
    folder.write("photos/cat.png", "");
    let mut app = open(&folder, "");
    app.send(FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf: folder.path("photos"),
    });
    app.see("this is not a mod");
    assert!(!folder.path("data/mods/photos.zip").exists());
}

#[test]
fn the_editor_saves_a_level_with_its_comments_and_opens_a_map_from_tiled() {
    const LEVEL: &str = "// A pond.\n(\n    map: [\n        \"1...O\", // The bank.\n    ],\n    money: 300, /* Plenty. */\n    goal: Gate(10),\n)\n";
    let folder = TestFolder::default();
    folder.write("pond.ron", LEVEL);
    for (path, bytes) in crate::files::for_tiled() {
        gridkit::save::write_bytes(&folder.path(&path), &bytes).unwrap();
    }
    let mut app = open(&folder, "");
    app.click("Editor");
    let mut open_and_save = |path: &str, name: &str| {
        app.press("O O P");
        app.type_line(folder.path(path).to_str().unwrap());
        app.wait(1.0);
        app.press("S");
        let saved = folder.path(&format!("data/mods/my_levels/tower_attack/levels/{name}.ron"));
        app.until("it was never saved", |_| std::fs::read_to_string(&saved).ok())
    };
    assert_eq!(open_and_save("pond.ron", "pond"), LEVEL);
    assert!(open_and_save("tiled/level.tmx", "level").contains("\"1...................#\","));
}
