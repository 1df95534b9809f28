use super::*;

#[test]
fn the_tables_show_the_catalogue_the_holdings_and_the_plays() {
    let site = Site::new(&[CHEATS]);
    let [ada, _bo] = site.duel();
    ada.play("hoard", "a").and_then(|_| ada.play("farm", "b")).unwrap();
    assert_eq!(site.sql("SELECT card_id || request_id FROM play"), ["hoarda", "farmb"]);
    assert_eq!(
        site.sql("SELECT building_id FROM user_building WHERE user_id = 1 AND amount = 2"),
        ["farm"]
    );
    assert_eq!(site.sql("SELECT upgrade_id FROM user_upgrade"), ["ploughs"]);
    assert_eq!(site.sql("SELECT resource_id FROM user_resource WHERE amount > 500"), ["gold"]);
    assert_eq!(
        site.sql("SELECT '' || per_minute FROM user_building_rate WHERE building_id = 'farm'"),
        ["39.0", "30.0"]
    );
    assert_eq!(
        site.sql(
            "SELECT role || ' ' || subject || ' ' || amount FROM card_impact WHERE card_id = 'dart'"
        ),
        ["opponent farm -1"]
    );
    assert_eq!(
        site.sql(
            "SELECT test || ' ' || subject FROM trigger_achievement WHERE achievement_id = 'rich'"
        ),
        ["at_least gold"]
    );
}

#[test]
fn a_match_keeps_its_content_and_what_a_mod_gave_outlives_the_mod() {
    let medal =
        ("achievements", r#"{"smith": (name: "Smith", art: "iron", when: [AtLeast("iron", 1)])}"#);
    let mut site = Site::new(&[CHEATS, medal]);
    let [ada, bo] = site.duel();
    ada.play("gift", "1").unwrap();
    site.restart(&[]);
    let game = bo.play("gift", "1").unwrap();
    assert_eq!((game.you.resources["iron"], game.opponent.resources["iron"]), (1, 1));
    assert!(
        bo.catalog(Some(&game.catalog)).unwrap().card("gift").is_some()
            && bo.catalog(None).unwrap().card("gift").is_none()
    );
    assert_eq!(site.sql("SELECT id FROM achievement WHERE retired"), ["smith"]);
    assert!(bo.leaderboard().unwrap().iter().all(|player| player.medals[0].info.name == "Smith"));

    site.restart(&[medal]);
    assert_eq!(site.sql("SELECT id FROM achievement WHERE retired"), [""; 0]);
}

#[test]
fn a_play_that_cannot_be_stored_is_refused_and_leaves_no_trace() {
    let site = Site::new(&[CHEATS]);
    let [ada, _bo] = site.duel();
    ada.play("gift", "1").unwrap();
    site.sql(
        "CREATE TRIGGER full BEFORE INSERT ON play BEGIN SELECT raise(ABORT, 'disk full'); END",
    );
    assert_eq!(refusal(ada.play("gift", "2")), "503 unavailable");
    assert_eq!(eventually(|| ada.current_match().ok()).you.resources["iron"], 1);
    site.sql("DROP TRIGGER full");
    assert_eq!(ada.play("gift", "2").unwrap().you.resources["iron"], 2);
}

#[test]
fn a_database_that_cannot_be_used_is_named_and_left_as_it_is() {
    let mut site = Site::new(&[]);
    let error = |site: &Site| site.start(any_port(), &[]).err().unwrap().to_string();
    assert!(error(&site).starts_with("another copy of the game is using"));
    site.server = None;
    site.sql("INSERT INTO _sqlx_migrations VALUES (999, 'later', 0, 1, x'00', 0)");
    assert!(error(&site).ends_with("is from a newer release of the game"));
    site.sql("DROP TABLE trigger_achievement");
    assert!(error(&site).ends_with("it belongs to another program"));

    let letter = "Dear reader, ".repeat(100);
    std::fs::write(site.database(), &letter).unwrap();
    assert!(error(&site).contains("not a database"));
    assert_eq!(std::fs::read_to_string(site.database()).unwrap(), letter);
}

#[test]
fn holdings_that_a_crash_left_behind_are_put_right() {
    let mut site = Site::new(&[]);
    let _players = site.duel();
    site.sql("INSERT INTO user_building VALUES (1, 'castle', 1)");
    site.restart(&[]);
    assert_eq!(
        site.sql("SELECT building_id FROM user_building WHERE user_id = 1"),
        ["cottage", "farm", "sawmill"]
    );
}
