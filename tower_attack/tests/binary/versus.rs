use gridkit_tests::assert_has;
use serde_json::json;

use crate::with_map;

#[test]
fn a_script_plays_a_bot_through_the_console_and_the_server_records_it() {
    let sandbox = with_map();
    let (mut server, address) = sandbox.serve("--bind 127.0.0.1:0");
    let script = "maps\ncreate crater\nbot easy\nwait 1\nsend footman 2\nbuild archer 0 0\nbuild archer 0 0\nstate\nmap\nresign\nstate\n";
    let ran = sandbox.feed(&format!("console {address} --json --name Ada"), script);
    let replies = ran.replies();
    assert_eq!(
        replies.iter().map(|reply| reply["ok"] == true).collect::<Vec<_>>(),
        (0..11).map(|line| line != 6).collect::<Vec<_>>(),
        "{replies:?}"
    );
    assert_eq!(replies[0]["maps"].as_array().unwrap().len(), 4);
    assert_has(&replies[6], json!({"error": "Something stands there already."}));
    assert_has(&replies[7], json!({"status": "planning", "round": 1}));
    assert_eq!(replies[7]["queue"][1], json!(["footman"]));
    assert!(replies[8]["map"][0].as_str().unwrap().starts_with('A'));
    assert_has(&replies[10], json!({"status": "lost"}));
    server.signal("TERM");
    server.0.wait().unwrap();
    assert_has(
        &sandbox.replay("tower_attack"),
        json!({"verified": true, "result": "Ada gave up against Easy bot"}),
    );
}

#[test]
fn a_tournament_repeats_with_its_seed() {
    let sandbox = with_map();
    let [first, again] = [(); 2].map(|()| {
        sandbox.run("tournament --matches 2 --strength easy --seed 1 --json").json().remove(0)
    });
    assert_eq!(first, again);
    assert_eq!(
        first["style_win_rates"]
            .as_object()
            .unwrap()
            .values()
            .map(|rate| rate.as_f64().unwrap())
            .sum::<f64>()
            .to_string(),
        "1"
    );
    assert!(
        first["median_minutes"].as_f64().unwrap() > 1.0
            && !first["unused"].as_array().unwrap().is_empty()
    );
}
