use card_rts_api::{BotChoice, Outcome, Status};

use super::*;

#[test]
fn the_first_waits_the_second_starts_and_the_third_is_refused() {
    let site = Site::new(&[]);
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| site.user(name));
    assert_eq!(
        [ada.join(2), ada.join(1), ada.join(1)].map(|room| room.unwrap().players),
        [1, 1, 1]
    );
    assert_eq!(
        cy.rooms().unwrap().iter().map(|room| room.players).collect::<Vec<_>>(),
        [1, 0, 0, 0]
    );
    assert_eq!(refusal(ada.current_match()), "404 no_match");
    assert!(bo.join(1).unwrap().playing);
    assert_eq!((view(&ada).status, view(&ada).opponent.name), (Status::Running, "Bo".to_owned()));
    assert_eq!(
        [cy.join(1), cy.join(99), ada.join(2)].map(refusal),
        ["409 room_full", "404 no_such_room", "409 in_match"]
    );

    cy.leave(1).unwrap();
    assert_eq!(view(&ada).status, Status::Running);
    assert_eq!(bo.leave(1).unwrap().players, 1);
    assert_eq!(view(&ada).result.unwrap().outcome, Outcome::Won);
}

#[test]
fn a_rematch_needs_both_and_starts_afresh() {
    let site = Site::new(&[]);
    let [ada, bo] = site.duel();
    let first = ada.play("farm", "1").unwrap();
    bo.resign().unwrap();
    assert!(!ada.join(1).unwrap().playing);
    assert!(bo.join(1).unwrap().playing);
    let second = view(&ada);
    assert_eq!(
        (second.id, first.you.buildings["farm"], second.you.buildings["farm"]),
        (first.id + 1, 2, 1)
    );
    assert_eq!(
        site.sql("SELECT '' || amount FROM user_building WHERE building_id = 'farm'"),
        ["1", "1"]
    );
    assert_eq!(ada.play("farm", "1").unwrap().you.buildings["farm"], 2);
}

#[test]
fn a_bot_takes_the_other_seat_plays_and_leaves_with_the_player() {
    let site = Site::new(&[]);
    let ada = site.user("Ada");
    let (room, bot) = (ada.create_room("Горница").unwrap().id, |strength: &str| BotChoice {
        strength: Some(strength.to_owned()),
        style: None,
    });
    assert_eq!(refusal(ada.add_bot(room, &bot("hard"))), "403 not_in_room");
    ada.join(room).unwrap();
    assert_eq!(refusal(ada.add_bot(room, &bot("godlike"))), "400 unknown_bot");
    ada.add_bot(room, &bot("hard")).unwrap();
    eventually(|| (view(&ada).opponent.town.len() > 3).then_some(()));
    assert_eq!(ada.leave(room).unwrap().players, 0);
    assert!(!view(&ada).rated);
}

#[test]
fn whoever_is_away_loses_a_seat_and_an_open_stream_keeps_one() {
    let site = Site::new(&[("rules", r#"{"match": (away_limit: 2)}"#)]);
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| site.user(name));
    let _stream = bo.events(None).unwrap();
    bo.join(2).unwrap();
    ada.join(1).unwrap();
    let rooms = eventually(|| cy.rooms().ok().filter(|rooms| rooms[0].players == 0));
    assert_eq!(rooms[1].players, 1);
}

#[test]
fn chat_is_for_the_room_stays_text_and_is_limited() {
    let mut site = Site::new(&[]);
    let ([ada, bo], cy, text) =
        (site.duel(), site.user("Cy"), "'); DROP TABLE user; <i>你好</i> 🙂");
    ada.say(1, text).unwrap();
    assert_eq!(
        [cy.say(1, "hello"), ada.say(1, " "), ada.say(1, &"x".repeat(301))].map(refusal),
        ["403 not_in_room", "400 invalid_message", "400 invalid_message"]
    );
    site.restart(&[]);
    let messages = bo.messages(1).unwrap();
    assert_eq!(
        messages.iter().map(|message| (&*message.user, &*message.text)).collect::<Vec<_>>(),
        [("Ada", text)]
    );
    assert_eq!(
        refusal((0..100).try_for_each(|_| ada.say(1, "again").map(drop))),
        "429 rate_limited"
    );
    bo.say(1, "I can still talk").unwrap();
}

#[test]
fn a_newcomer_reads_only_what_was_said_since_anyone_left() {
    let mut site = Site::new(&[]);
    let ([ada, bo], cy) = (site.duel(), site.user("Cy"));
    let texts = |user: &Client| -> Vec<String> {
        user.messages(1).unwrap().into_iter().map(|message| message.text).collect()
    };
    ada.say(1, "to Bo").and_then(|_| bo.say(1, "to Ada")).and_then(|_| bo.leave(1)).unwrap();
    ada.say(1, "anyone?").unwrap();
    site.restart(&[]);
    cy.join(1).unwrap();
    site.restart(&[]);
    assert_eq!(texts(&ada), ["to Bo", "to Ada", "anyone?"]);
    assert_eq!(texts(&cy), ["anyone?"]);
    let mut events = cy.events(Some("0-0")).unwrap();
    let first =
        next(
            &mut events,
            |update| if let Update::Chat(line) = update { Some(line.text) } else { None },
        );
    assert_eq!(first, "anyone?");

    ada.leave(1).and_then(|_| cy.leave(1)).and_then(|_| bo.join(1)).unwrap();
    assert_eq!(texts(&bo), [""; 0]);
}

#[test]
fn a_rematch_against_a_bot_whose_mod_has_gone_survives_a_restart() {
    let mut site = Site::new(&[("strengths", r#"{"mad": ()}"#)]);
    let ada = site.user("Ada");
    ada.join(1)
        .and_then(|_| ada.add_bot(1, &BotChoice { strength: Some("mad".to_owned()), style: None }))
        .unwrap();
    site.restart(&[]);
    ada.resign().and_then(|_| ada.join(1)).unwrap();
    site.restart(&[]);
    assert_eq!((view(&ada).id, view(&ada).status), (2, Status::Running));
}
