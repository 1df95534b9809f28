//! Players who are not there.

use card_rts_api::{BotChoice, Mode, Solo, Status};

use super::*;

const ANY_BOT: BotChoice = BotChoice { strength: None, style: None };

#[test]
fn whoever_is_left_in_a_room_plays_the_next_only_if_they_ask() {
    let site = Site::new(&[]);
    let ([ada, bo], cy) = (site.duel(), site.user("Cy"));
    let _stream = ada.events(None).unwrap();
    bo.leave(1).unwrap();
    assert!(!cy.join(1).unwrap().playing);
    assert!(ada.join(1).unwrap().playing);
    cy.leave(1).and_then(|_| ada.log_out()).unwrap();
    assert_eq!(bo.join(1).unwrap().players, 1);
}

#[test]
fn a_match_waits_for_a_player_who_has_closed_the_game_and_starts_when_they_are_back() {
    let site = Site::new(&[]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| site.user(name));
    let (page, _other) = (ada.events(None).unwrap(), bo.events(None).unwrap());
    assert!(!ada.join(1).unwrap().seats[0].away);
    drop(page);
    eventually(|| bo.rooms().unwrap()[0].seats[0].away.then_some(()));
    assert!(!bo.join(1).unwrap().playing);
    assert_eq!(refusal(bo.current_match()), "404 no_match");

    let _page = ada.events(None).unwrap();
    assert_eq!(eventually(|| bo.current_match().ok()).opponent.name, "Ada");
}

#[test]
fn after_a_restart_nobody_is_there_until_they_are_heard_from() {
    let mut site = Site::new(&[]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| site.user(name));
    ada.join(1).unwrap();
    site.restart(&[]);
    assert!(!bo.join(1).unwrap().playing);
}

#[test]
fn a_tutorial_pauses_when_its_page_is_closed() {
    let site = Site::new(&[]);
    let ada = site.user("Ada");
    let page = ada.events(None).unwrap();
    ada.start_solo(&Solo {
        setup: card_rts_api::Setup::default(),
        mode: Some(Mode::Tutorial),
        bot: ANY_BOT,
    })
    .unwrap();
    drop(page);
    eventually(|| site.sql("SELECT mode FROM match WHERE paused AND clock < 300").pop());
    assert_eq!(ada.pause(false).unwrap().status, Status::Running);
}

#[test]
fn a_bot_waits_for_good_but_gives_the_room_back() {
    let mut site = Site::new(&[("rules", r#"{"match": (away_limit: 2)}"#)]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| site.user(name));
    ada.join(1).and_then(|_| ada.add_bot(1, &ANY_BOT)).unwrap();
    eventually(|| (bo.rooms().unwrap()[0].players == 0).then_some(()));
    site.restart(&[]);
    let waiting = view(&ada);
    assert_eq!(
        (waiting.status, waiting.room, waiting.you.forfeits_in),
        (Status::Paused, None, None)
    );
    assert!(!bo.rooms().unwrap()[0].playing);
    assert!(ada.pause(false).and_then(|_| ada.play("farm", "1")).is_ok());
}
