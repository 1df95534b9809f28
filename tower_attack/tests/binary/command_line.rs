use gridkit_tests::assert_has;
use serde_json::json;

use crate::{MAP, with_map};

#[test]
fn check_gives_the_same_figures_for_a_classic_map_its_ron_and_the_way_back() {
    let sandbox = with_map();
    for args in ["convert lane.map lane.ron", "convert lane.ron back.map"] {
        assert_eq!(sandbox.run(args).code, Some(0));
    }
    let lines = sandbox.run("check lane.map lane.ron back.map --json").json();
    assert_eq!(lines.len(), 3);
    for line in lines {
        assert_has(
            &line,
            json!({"rows": 3, "cols": 12, "gate_hp": 150, "money": 400, "attacker_types": 2}),
        );
        assert_has(&line, json!({"tower_types": 1, "attackers": 0, "towers": 0, "routes": [11]}));
    }
}

#[test]
fn check_passes_the_shipped_content_and_points_into_a_bad_file_or_mod() {
    let sandbox = with_map();
    let ran = sandbox.run("check");
    assert_eq!((ran.code, ran.stderr.as_str(), ran.stdout.lines().count()), (Some(0), "", 24));
    sandbox.write("bad.map", MAP.replace("60", "600"));
    sandbox.write(
        "mod/tower_attack/attackers.ron",
        r#"{"ram": (resistance: {"arow": 5}), "monk": (art: "nun")}"#,
    );
    sandbox.write("mod/tower_attack/abilities.ron", r#"{"heal": (power: Heal(percent: 101))}"#);
    sandbox.write("mod/tower_attack/rules.ron", r#"{"skirmish": (stars: (9, 1))}"#);
    let ran = sandbox.run("check bad.map mod");
    assert_eq!(ran.code, Some(1));
    assert!(
        [
            "bad.map:2:8",
            "did you mean `arrow`?",
            "no picture `nun`",
            "`percent` is from",
            "two stars comes first"
        ]
        .iter()
        .all(|text| ran.stderr.contains(text)),
        "{}",
        ran.stderr
    );
}

#[test]
fn going_on_from_a_save_gives_the_result_of_an_unbroken_run() {
    let sandbox = with_map();
    for level in ["lane.map", "spires --difficulty hard", "skirmish --seed 3"] {
        let unbroken = sandbox.run(&format!("simulate {level} --json")).json();
        let stopped =
            sandbox.run(&format!("simulate {level} --ticks 77 --save half.sav --json")).json();
        assert_has(&stopped[0], json!({"tick": 77, "outcome": "running"}));
        assert_eq!(sandbox.run("simulate half.sav --json").json(), unbroken);
        assert_ne!(unbroken[0]["outcome"], "running");
    }
}

#[test]
fn a_save_goes_to_classic_and_back_but_no_imported_file_is_overwritten() {
    let sandbox = with_map();
    for args in [
        "simulate lane.map --ticks 40 --save ours.sav",
        "convert ours.sav theirs.sav",
        "convert theirs.sav again.sav",
    ] {
        assert_eq!(sandbox.run(args).code, Some(0), "{args}");
    }
    let classic = std::fs::read_to_string(sandbox.path("theirs.sav")).unwrap();
    assert!(classic.starts_with("(U)"));
    let lines = sandbox.run("check ours.sav theirs.sav again.sav --json").json();
    assert!(
        lines.len() == 3 && lines.iter().all(|line| line["attackers"] == 5 && line["towers"] == 1),
        "{lines:?}"
    );
    for args in [
        "simulate theirs.sav --save theirs.sav",
        "convert ours.sav theirs.sav",
        "convert lane.map lane.map",
    ] {
        assert_eq!(sandbox.run(args).code, Some(1), "{args}");
    }
    assert_eq!(std::fs::read_to_string(sandbox.path("theirs.sav")).unwrap(), classic);
}

#[test]
fn convert_names_what_classic_cannot_hold_and_writes_nothing() {
    let sandbox = with_map();
    sandbox.run("simulate spires --ticks 0 --save rich.sav");
    let ran = sandbox.run("convert rich.sav poor.sav --to classic");
    assert!(
        ran.code == Some(1)
            && ran.stderr.contains("Cleric's traits")
            && !sandbox.path("poor.sav").exists(),
        "{ran:?}"
    );
}

#[test]
fn a_mods_type_is_in_a_skirmish() {
    let sandbox = with_map();
    let giant = r##"{"giant": (glyph: 'g', colour: "#ffffff", art: "ram", health: 99999, speed: 50, attack: 9999, price: 1)}"##;
    sandbox.write("mod/tower_attack/attackers.ron", giant);
    assert_has(
        &sandbox.run("--mod mod simulate skirmish --seed 3 --difficulty hard --json").json()[0],
        json!({"outcome": "won", "stars": 3}),
    );
}
