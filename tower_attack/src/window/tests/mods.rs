//! Mods that bring levels.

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
            == 2)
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
