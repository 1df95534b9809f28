//! Making, checking and sharing a mod.

use gridkit_tests::Sandbox;

fn sandbox() -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_tower_attack"))
}

/// Each fault of a mod as `file:line message / help`.
fn faults(files: &[(&str, &[u8])]) -> Vec<String> {
    let sandbox = sandbox();
    for (path, bytes) in files {
        sandbox.write(&format!("m/tower_attack/{path}"), bytes);
    }
    let findings = sandbox.run("check m --json").json();
    let faults = findings.iter().flat_map(|finding| finding["faults"].as_array().unwrap());
    let describe = |fault: &serde_json::Value| {
        let [file, message, help] =
            ["file", "message", "help"].map(|key| fault[key].as_str().unwrap_or(""));
        format!("{}:{} {message} / {help}", file.replace('\\', "/"), fault["line"])
    };
    faults.map(describe).collect()
}

#[test]
fn a_new_mod_and_the_exported_assets_pass_the_check() {
    gridkit_tests::assert_modding_commands_work(&sandbox(), "tower_attack");
}

#[test]
fn the_example_mod_is_sound_and_the_autopilot_wins_its_levels() {
    let sandbox = sandbox();
    gridkit_tests::install_example_mod(&sandbox, "drowned_coast");
    let levels =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/mods/drowned_coast/tower_attack/levels");
    for level in std::fs::read_dir(levels).unwrap() {
        let name = level.unwrap().path().file_stem().unwrap().to_string_lossy().into_owned();
        let ran = sandbox.run(&format!("simulate {name} --json"));
        assert_eq!(ran.json().remove(0)["outcome"], "won", "{name}");
    }
}

#[test]
fn a_map_from_tiled_is_converted_with_its_properties() {
    let sandbox = sandbox();
    gridkit_tests::assert_a_tiled_map_converts(&sandbox);
    let map = std::fs::read_to_string(sandbox.path("all/tiled/level.tmx")).unwrap();
    let with = |property: &str| map.replace("</properties>", &format!("{property}</properties>"));
    sandbox.write(
        "all/tiled/a.tmx",
        with(r#"<property name="about" value="&quot;Brod&quot; přes řeku"/>"#),
    );
    assert_eq!(sandbox.run("convert all/tiled/a.tmx a.ron").code, Some(0));
    let level = std::fs::read_to_string(sandbox.path("a.ron")).unwrap();
    assert!(level.contains(r#"about: "\"Brod\" přes řeku""#), "{level}");
    sandbox.write("all/tiled/b.tmx", with(r#"<property name="buget" type="int" value="9"/>"#));
    assert!(sandbox.run("check all/tiled/b.tmx").stderr.contains("did you mean `budget`?"));
}

#[test]
fn a_slip_gets_one_message_at_the_modders_line_that_says_what_to_do() {
    let level = |fields: &str, map: &str| {
        format!("(goal: Gate(20), money: 300, {fields}\nmap: [\"{map}\"])")
    };
    let scout = |fields: &str| format!("{{\n\"scout\": {fields}}}");
    let svg = |inside: &str| {
        format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 9 9\">\n{inside}</svg>")
    };
    let cases = [
        ("attackers.ron", "{\n\"scuot\": (price: 12)}".to_owned(), ":2 ", "did you mean `scout`?"),
        ("attackers.ron", scout("(price = 12)"), ":2 ", "a colon"),
        ("attackers.ron", scout("(health: 1,000)"), ":2 ", "1000"),
        ("attackers.ron", scout("(route: \"Cautious\")"), ":2 ", "quotes"),
        ("attackers.ron", scout("(name: 'Fast scout')"), ":2 ", "double quotes"),
        ("attackers.ron", scout("Attacker(price: 12)"), ":2 ", "leave the name out"),
        ("attackers.ron", scout("(art: \"knight.svg\")"), ":2 ", "\"knight\""),
        (
            "attackers.ron",
            scout("(resistance: {\"arrow\": 30, \"arrow\": 5})"),
            ":2 ",
            "given twice",
        ),
        ("attackers.ron", scout("Remove"), ":2 ", "scout"),
        ("levels/a.ron", level("", "1..ОО.O"), ":2 ", "`O`"),
        ("levels/a.ron", level("stars: (100, 900),", "1...O"), ":1 ", "star"),
        (
            "campaigns.ron",
            "{\"a\": (\nlevels: [\"02-frok\"])}".to_owned(),
            ":2 ",
            "did you mean `02-fork`?",
        ),
        ("art/scuot.svg", svg(""), ":", "did you mean `scout`?"),
        ("art/scout.svg", svg("<g></svg>"), ":2 ", "`<g>` is not closed"),
        (
            "art/scout.svg",
            svg("<image href=\"photo.png\" width=\"9\" height=\"9\"/>"),
            ":",
            "embed it",
        ),
        (
            "art/scout.svg",
            svg("<text font-family=\"Papyrus\">A</text>"),
            ":",
            "`Papyrus` is not built in",
        ),
        ("art/scout.png", svg(""), ":", "rename it to .svg"),
    ];
    let is_wrong = |(path, text, line, advice): &(&str, String, &str, &str)| {
        let said = faults(&[(path, text.as_bytes())]);
        let is_right = matches!(&said[..], [one] if one.starts_with(&format!("m/tower_attack/{path}{line}")) && one.contains(advice));
        (!is_right).then(|| format!("{text}\n{said:#?}"))
    };
    let wrong: Vec<String> = cases.iter().filter_map(is_wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(faults(&[("art/scout.png", b"\xff\xd8\xff\xe0\0\x10JFIF\0")])[0].contains("JPEG"));
}

#[test]
fn a_total_conversion_takes_one_line_a_table() {
    let wolf = br##"{"*": Remove, "wolf": (art: "scout", glyph: 'v', colour: "#c3cbe0", health: 50, speed: 70, attack: 8, price: 20)}"##;
    let files: [(&str, &[u8]); 3] = [
        ("attackers.ron", wolf),
        ("campaigns.ron", br#"{"*": Remove}"#),
        ("levels/den.ron", br#"(goal: Gate(20), money: 300, map: ["1...O"])"#),
    ];
    assert_eq!(faults(&files), [""; 0]);
}
