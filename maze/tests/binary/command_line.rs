use serde_json::json;

use crate::sandbox::*;

#[test]
fn check_reports_the_figures_of_a_maze() {
    let ran = with_corridor().run("check mazes/corridor.txt --json");
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""));
    assert_has(
        &ran.json()[0],
        json!({"rows": 20, "cols": 20, "keys": 1, "gates": 1, "solvable": true, "steps": 11}),
    );
}

#[test]
fn check_fails_on_an_unsolvable_a_broken_and_a_missing_file_and_still_reports_each() {
    let sandbox = with_corridor();
    sandbox.write("locked.txt", corridor().replace('k', "p"));
    sandbox.write("broken.txt", corridor().replace('k', "?"));
    let ran = sandbox.run("check locked.txt broken.txt missing.txt mazes --json");
    let lines = ran.json();
    assert_eq!(ran.code, Some(1));
    assert_has(&lines[0], json!({"ok": false, "solvable": false, "steps": null}));
    assert_has(&lines[1]["faults"][0], json!({"line": 3, "column": 5}));
    assert_has(&lines[2], json!({"ok": false}));
    assert_has(&lines[3], json!({"ok": true}));
    assert!(
        ran.stderr.contains("broken.txt:3:5") && ran.stderr.contains("missing.txt"),
        "{}",
        ran.stderr
    );
}

#[test]
fn check_says_null_past_the_searchs_bound() {
    let sandbox = with_corridor();
    let mut rows: Vec<String> =
        (0..48).map(|row| if row % 5 == 2 { "ppkpp" } else { "ppppp" }.repeat(10)).collect();
    rows.extend([format!("p{}", "w".repeat(49)), format!("p{}f", "g".repeat(48))]);
    sandbox.write("hall.txt", format!("50x50\n{}", rows.join("\n")));
    let ran = sandbox.run("check hall.txt --json");
    assert_eq!(ran.code, Some(0));
    assert_has(&ran.json()[0], json!({"solvable": null, "steps": null}));
}

#[test]
fn check_passes_the_shipped_content_and_finds_a_mods_faults() {
    let sandbox = with_corridor();
    let ran = sandbox.run("check");
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""));
    sandbox.write("mod/maze/rules.ron", r#"{ "arcade": (fog_raduis: 3) }"#);
    sandbox.write("mod/maze/art/key.svg", "<svg");
    for args in [
        "check mod",
        "check mod/maze/rules.ron mod/maze/art/key.svg",
        "--mod mod check",
        "check --mod mod",
    ] {
        let ran = sandbox.run(args);
        assert_eq!(ran.code, Some(1));
        assert!(
            ran.stderr.contains("did you mean `fog_radius`?") && ran.stderr.contains("key.svg"),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn generate_repeats_by_seed_passes_check_and_overwrites_nothing() {
    let sandbox = with_corridor();
    let printed = sandbox.run("--seed 5 generate --rows 21 --cols 50").stdout;
    assert_eq!(sandbox.run("generate new.ron --rows 21 --cols 50 --seed 5").code, Some(0));
    assert_eq!(sandbox.run("generate new.ron").code, Some(1));
    assert_eq!(std::fs::read_to_string(sandbox.path("new.ron")).unwrap(), printed);
    assert_has(
        &sandbox.run("check new.ron --json").json()[0],
        json!({"rows": 21, "cols": 50, "solvable": true}),
    );
}

#[test]
fn wrong_usage_is_status_2() {
    for args in [
        "generate --rows 19",
        "fly",
        "serve --bind 127.0.0.1:x",
        "console",
        "--bind 127.0.0.1:0 check",
    ] {
        assert_eq!(with_corridor().run(args).code, Some(2), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_it_says_so_and_lists_the_commands() {
    let ran = with_corridor().run("");
    assert_eq!(ran.code, Some(1));
    assert!(
        ran.stderr.contains("no display") && ran.stderr.contains("maze console"),
        "{}",
        ran.stderr
    );

    let sandbox = with_corridor();
    let dead =
        sandbox.command("").env("WAYLAND_DISPLAY", sandbox.path("nothing")).output().unwrap();
    assert_eq!(dead.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&dead.stderr).contains("cannot open a window"));
}

#[cfg(unix)]
#[test]
fn serve_skips_a_bad_maze_refuses_a_taken_port_and_stops_on_either_signal() {
    for signal in ["-INT", "-TERM"] {
        let sandbox = with_corridor();
        sandbox.write("mazes/bad.txt", "20x20\nww");
        let (mut server, address) = sandbox.serve("--mazes mazes --bind 127.0.0.1:0");
        let mazes =
            sandbox.feed(&format!("console {address} --json"), "mazes").replies()[0]["mazes"]
                .to_string();
        assert!(
            mazes.contains("\"corridor\"")
                && mazes.contains("\"cellar\"")
                && !mazes.contains("\"bad\"")
        );
        assert!(
            std::fs::read_to_string(sandbox.path("server.log")).unwrap().contains("bad.txt:1:1")
        );

        let second = sandbox.run(&format!("serve --bind {address}"));
        assert!(second.code == Some(1) && second.stderr.contains("is in use"), "{second:?}");

        std::process::Command::new("kill")
            .args([signal, &server.0.id().to_string()])
            .status()
            .unwrap();
        assert_eq!(server.0.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn check_points_out_files_that_the_game_would_skip() {
    let sandbox = with_corridor();
    sandbox.write("mazes/Corridor.maze", corridor());
    let ran = sandbox.run("check mazes");
    assert!(ran.code == Some(1) && ran.stderr.contains("already a maze called"), "{ran:?}");
    sandbox.write("mod/maze/rule.ron", "{}");
    let ran = sandbox.run("check mod");
    assert!(ran.code == Some(0) && ran.stderr.contains("does not read this file"), "{ran:?}");
}

#[test]
fn check_counts_each_kind_of_tile_and_the_fewest_players() {
    let sandbox = with_corridor();
    sandbox
        .write("team.ron", r#"(players: 2, map: ["12.D.", "_..#_", ".###.", "~~#*.", ".##.F"])"#);
    let lines = sandbox.run("check team.ron mazes/corridor.txt --json").json();
    assert_has(&lines[0], json!({"ok": true, "solvable": true, "players": 2}));
    assert_eq!(
        lines[0]["tiles"],
        json!({"floor": 11, "wall": 7, "finish": 1, "gem": 1, "ice": 2, "plate": 2, "door": 1})
    );
    assert_has(&lines[1], json!({"players": 1}));
}
