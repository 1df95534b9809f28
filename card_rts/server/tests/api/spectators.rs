use super::*;

const TRAP: (&str, &str) = (
    "cards",
    r#"{"snare": (name: "Snare", group: "defend", core: true, blocks: {"troops": 50}, trap: {"gold": -9}, lasts: 60),
        "dart": (group: "attack", core: true, attack: "troops", delay: 15, opponent: {"power": -1})}"#,
);

fn heard(client: &Client) -> Vec<String> {
    client.messages(1).unwrap().into_iter().map(|message| message.text).collect()
}

#[test]
fn a_spectator_follows_a_match_and_sees_no_hand_and_no_trap() {
    let site = Site::new(&[TRAP]);
    let ([ada, bo], cy) = (site.duel(), site.user("Cy"));
    assert_eq!(refusal(cy.watch(99)), "404 no_such_room");
    assert_eq!(refusal(cy.room_match(2)), "404 no_match");
    assert_eq!(refusal(ada.watch(1)), "409 in_match");
    assert_eq!(cy.watch(1).unwrap().spectators, 1);
    let mut events = cy.events(None).unwrap();
    for player in [&ada, &bo] {
        player.play("snare", "1").and_then(|_| player.play("dart", "2")).unwrap();
    }
    let seen = next(&mut events, |update| match update {
        Update::Watched(game) if game.you.incoming.len() + game.opponent.incoming.len() == 2 => {
            Some(game)
        }
        _ => None,
    });
    assert!(seen.watched && seen.cards.is_empty());
    for game in [*seen, cy.room_match(1).unwrap(), ada.room_match(1).unwrap()] {
        assert!(!serde_json::to_string(&game).unwrap().contains("Snare"));
        assert_eq!([&game.you, &game.opponent].map(|side| side.incoming[0].blocked), [0, 0]);
    }
    let own = view(&ada);
    assert_eq!(
        [&own.you, &own.opponent].map(|side| (side.defences.len(), side.incoming[0].blocked)),
        [(1, 50), (0, 0)]
    );
    assert_eq!(refusal(cy.play("farm", "1")), "404 no_match");

    let overview = cy.overview().unwrap();
    assert_eq!((overview.matches.len(), overview.matches[0].incoming), (1, [1, 1]));
    bo.resign().unwrap();
    let verdict =
        next(
            &mut events,
            |update| if let Update::Watched(game) = update { game.result } else { None },
        );
    assert_eq!(verdict.text, "Bo resigned.");
}

#[test]
fn spectators_and_players_have_a_chat_each_also_after_a_restart() {
    let mut site = Site::new(&[]);
    let ([ada, bo], [cy, di]) = (site.duel(), ["Cy", "Di"].map(|name| site.user(name)));
    assert!(cy.say(1, "from outside").is_err());
    cy.watch(1).and_then(|_| di.watch(1)).unwrap();
    cy.say(1, "Ada has no walls").and_then(|_| ada.say(1, "good luck")).unwrap();
    assert_eq!([heard(&di), heard(&bo)], [["Ada has no walls"], ["good luck"]]);
    site.restart(&[]);
    assert_eq!(heard(&bo), ["good luck"]);
}

#[test]
fn a_muted_player_is_not_heard_until_unmuted_and_does_not_notice() {
    let mut site = Site::new(&[]);
    let [ada, bo] = site.duel();
    for name in ["Ada", "Nobody"] {
        assert_eq!(refusal(ada.mute(name, true)), "404 no_such_user");
    }
    assert_eq!(ada.mute(" bo", true).unwrap(), ["Bo"]);
    site.restart(&[]);
    let mut events = ada.events(None).unwrap();
    bo.say(1, "boo").and_then(|_| ada.say(1, "quiet here")).unwrap();
    let first =
        next(
            &mut events,
            |update| if let Update::Chat(said) = update { Some(said.text) } else { None },
        );
    assert_eq!((first.as_str(), heard(&ada).len(), heard(&bo).len()), ("quiet here", 1, 2));
    assert_eq!(ada.mute("Bo", false).unwrap(), [""; 0]);
    assert_eq!(heard(&ada), ["boo", "quiet here"]);
}
