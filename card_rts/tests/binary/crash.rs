//! Servers that are killed with SIGKILL.

use card_rts_api::{Client, Credentials, Outcome, Status};
use gridkit_tests::{Running, Sandbox};

use crate::sandbox;

fn serve(sandbox: &Sandbox, args: &str) -> (Running, Client) {
    let (server, address) = sandbox.serve(&format!("--bind 127.0.0.1:0 --db cards.db {args}"));
    (server, Client::new(&address).unwrap())
}

/// The tokens of two users in a match.
fn seat_two(client: &Client) -> [String; 2] {
    ["Ada", "Bo"].map(|name| {
        let token = client
            .sign_up(&Credentials { name: name.to_owned(), password: "secret".to_owned() })
            .unwrap()
            .token;
        client.with_token(&token).join(1).unwrap();
        token
    })
}

/// A mod with a card that counts its plays in iron.
fn write_tally(sandbox: &Sandbox) {
    sandbox.write(
        "tally/card_rts/cards.ron",
        r#"{"tally": (group: "trade", core: true, cooldown: 0, art: "iron", own: {"iron": 1})}"#,
    );
    sandbox.write("tally/card_rts/resources.ron", r#"{"iron": (max: 1000000)}"#);
}

#[test]
fn a_whole_match_goes_on_through_a_kill_and_is_counted_once() {
    let sandbox = sandbox();
    let (server, client) = serve(&sandbox, "--mod short");
    let tokens = seat_two(&client);
    client.with_token(&tokens[1]).play("slander", "b").unwrap();
    client.with_token(&tokens[0]).play("farm", "a").unwrap();
    let before = client.with_token(&tokens[0]).play("festival", "1").unwrap();
    drop(server);

    // Without the mod: the match has its own copy.
    let (server, client) = serve(&sandbox, "");
    let ada = client.with_token(&tokens[0]);
    let after = ada.play("festival", "1").unwrap();
    assert_eq!(
        (after.id, after.status, after.you.resources["power"]),
        (before.id, Status::Running, 100)
    );
    assert_eq!(
        (&after.you.town, after.you.incoming[0].id),
        (&before.you.town, before.you.incoming[0].id)
    );
    assert!(after.seconds >= before.seconds);
    let end = ["2", "3", "4"]
        .into_iter()
        .map(|id| ada.play("festival", id).unwrap())
        .find(|game| game.result.is_some())
        .unwrap();
    assert_eq!(
        end.result.as_ref().map(|verdict| (verdict.outcome, &*verdict.ending)),
        Some((Outcome::Won, "power_max"))
    );
    let board = ada.leaderboard().unwrap();
    assert_eq!((board[0].wins, board[1].losses, board[0].achievements), (1, 1, end.earned.len()));
    drop(server);

    let (_server, client) = serve(&sandbox, "");
    assert_eq!(
        (client.with_token(&tokens[0]).current_match().unwrap(), client.leaderboard().unwrap()),
        (end, board)
    );
}

#[test]
#[ignore = "starts a hundred servers, which takes half a minute"]
fn a_hundred_kills_in_the_middle_of_play_lose_no_acknowledged_play_and_double_none() {
    let sandbox = sandbox();
    write_tally(&sandbox);
    let (mut tokens, mut acknowledged) = (None, [0; 2]);
    for round in 0..100 {
        let (server, client) = serve(&sandbox, "--mod tally");
        let players = tokens
            .get_or_insert_with(|| seat_two(&client))
            .clone()
            .map(|token| client.with_token(&token));
        std::thread::scope(|scope| {
            for (player, count) in players.iter().zip(&mut acknowledged) {
                // The play that the kill cut off is sent again, and may or may not have been stored.
                let mut play = move || {
                    let game = player.play("tally", &count.to_string()).ok()?;
                    *count += 1;
                    assert_eq!(game.you.resources["iron"], *count);
                    Some(())
                };
                play().unwrap();
                scope.spawn(move || while play().is_some() {});
            }
            std::thread::sleep(std::time::Duration::from_millis(5 + round % 40));
            drop(server);
        });
    }
}

#[test]
#[ignore = "mounts a small disk, in a namespace of its own"]
fn a_full_disk_refuses_plays_with_a_reason_and_loses_none_that_was_acknowledged() {
    let sandbox = sandbox();
    write_tally(&sandbox);
    let script = format!(
        "mkdir disk && mount -t tmpfs -o size=8m none disk && head -c 5m /dev/zero >disk/filler && \
         exec '{}' --data-dir data serve --bind 127.0.0.1:0 --db disk/cards.db --mod tally 2>/dev/null",
        env!("CARGO_BIN_EXE_card_rts")
    );
    let mut command = std::process::Command::new("unshare");
    command
        .args(["--mount", "sh", "-c", &script])
        .env("GRIDKIT_DISCOVERY", "off")
        .current_dir(sandbox.path(""));
    let mut server = Running(command.stdout(std::process::Stdio::piped()).spawn().unwrap());
    let client = Client::new(server.first_line().trim_start_matches("listening on ")).unwrap();
    let ada = client.with_token(&seat_two(&client)[0]);
    let play = |number: i64| {
        std::thread::sleep(std::time::Duration::from_millis(6));
        ada.play("tally", &number.to_string())
    };
    let (acknowledged, refusal) =
        (0..5000).find_map(|number| Some((number, play(number).err()?))).unwrap();
    assert!(refusal.to_string().contains("disk is full"), "{refusal}");

    std::fs::remove_file(format!("/proc/{}/cwd/disk/filler", server.0.id())).unwrap();
    let game = (0..5000).find_map(|_| play(acknowledged).ok()).unwrap();
    assert_eq!(game.you.resources["iron"], acknowledged + 1);
}
