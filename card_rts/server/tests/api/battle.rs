use card_rts_api::{BotChoice, Mode, Outcome, Solo, Status};

use super::*;

const MEDAL: (&str, &str) =
    ("achievements", r#"{"miser": (art: "gold", when: [AtLeast("gold", 500)])}"#);
const SHORT_ABSENCE: (&str, &str) = ("rules", r#"{"match": (away_limit: 3)}"#);

#[test]
fn a_request_id_applies_once_even_when_sent_many_times_at_once() {
    let site = Site::new(&[CHEATS]);
    let [ada, bo] = site.duel();
    std::thread::scope(|scope| {
        for id in ["id 0", "id 1", "id 2", "id 3"].repeat(4) {
            scope.spawn(|| ada.play("gift", id).unwrap());
        }
    });
    assert_eq!(bo.play("gift", "id 0").unwrap().opponent.resources["iron"], 4);
    assert_eq!(view(&bo).you.resources["iron"], 1);

    assert_eq!(ada.play("crown", "last").unwrap().status, Status::Finished);
    assert_eq!(ada.play("crown", "last").unwrap().result.unwrap().outcome, Outcome::Won);
    assert_eq!(refusal(bo.play("crown", "late")), "409 match_over");
}

#[test]
fn playable_is_exactly_what_the_server_accepts() {
    let site = Site::new(&[]);
    let [ada, _bo] = site.duel();
    let assault = view(&ada).cards.into_iter().find(|card| card.id == "assault").unwrap();
    assert!(!assault.playable && assault.ready_in.is_none() && assault.missing[0].id == "barracks");
    let after = ada.play("farm", "1").unwrap();
    assert!(
        after
            .cards
            .iter()
            .any(|card| card.id == "farm" && !card.playable && card.ready_in.is_some())
    );
    let absent = ada
        .catalog(None)
        .unwrap()
        .cards
        .into_iter()
        .find(|card| after.cards.iter().all(|offer| offer.id != card.info.id))
        .unwrap();
    assert_eq!(
        [("assault", "2"), ("farm", "2"), ("frm", "2"), (&absent.info.id, "2"), ("sawmill", "")]
            .map(|(card, id)| refusal(ada.play(card, id))),
        [
            "409 requirements_not_met",
            "409 cooldown",
            "409 unknown_card",
            "409 not_offered",
            "400 invalid_request_id"
        ]
    );
    assert_eq!(
        ada.play("sawmill", "2").unwrap().you.buildings["sawmill"],
        2,
        "a refused id is not used up"
    );
}

#[test]
fn an_attack_is_seen_coming_and_then_lands() {
    let site = Site::new(&[CHEATS]);
    let [ada, bo] = site.duel();
    assert_eq!(ada.play("dart", "1").unwrap().opponent.incoming[0].lands_in.to_string(), "5");
    let landed = eventually(|| Some(view(&bo)).filter(|game| !game.landed.is_empty()));
    assert!(
        landed.landed[0].at_you
            && landed.you.incoming.is_empty()
            && landed.you.buildings["farm"] == 0
    );
}

#[test]
fn a_notification_is_delivered_once_a_match_and_an_achievement_once_for_good() {
    let mut site = Site::new(&[CHEATS, MEDAL]);
    let [ada, bo] = site.duel();
    let unread = |client: &Client| {
        client.notifications().unwrap().into_iter().map(|info| info.id).collect::<Vec<_>>()
    };
    for round in 0..2 {
        let earned = ada.play("hoard", "1").unwrap().earned;
        assert_eq!(earned.iter().any(|medal| medal.info.id == "miser"), round == 0);
        site.restart(&[CHEATS, MEDAL]);
        assert_eq!(
            (unread(&ada), unread(&ada), unread(&bo)),
            (vec!["gold_idle".to_owned()], vec![], vec![])
        );
        site.restart(&[CHEATS, MEDAL]);
        assert!(ada.play("gift", "2").is_ok() && unread(&ada).is_empty());
        ada.play("crown", "3").and_then(|_| bo.join(1)).and_then(|_| ada.join(1)).unwrap();
    }
    let board = bo.leaderboard().unwrap();
    assert_eq!(
        board
            .iter()
            .map(|player| (&*player.name, player.wins, player.losses, player.rating))
            .collect::<Vec<_>>(),
        [("Ada", 2, 0, 1000), ("Bo", 0, 2, 1000)]
    );
    assert_eq!(board[0].medals.iter().map(|medal| &*medal.info.id).collect::<Vec<_>>(), ["miser"]);
}

#[test]
fn a_match_between_people_cannot_pause() {
    let site = Site::new(&[]);
    assert_eq!(refusal(site.duel()[0].pause(true)), "409 not_solo");
}

#[test]
fn a_solo_match_pauses_even_across_a_restart_and_a_sandbox_counts_for_nothing() {
    let mut site = Site::new(&[CHEATS]);
    let ada = site.user("Ada");
    let game = ada
        .start_solo(&Solo {
            setup: card_rts_api::Setup::default(),
            mode: Some(Mode::Sandbox),
            bot: BotChoice { strength: None, style: None },
        })
        .unwrap();
    assert_eq!(game.cards.len(), ada.catalog(None).unwrap().cards.len());
    eventually(|| (view(&ada).seconds > 0.3).then_some(()));
    let paused = ada.pause(true).unwrap();
    assert_eq!(refusal(ada.play("gift", "1")), "409 paused");
    site.restart(&[CHEATS]);
    std::thread::sleep(Duration::from_millis(300));
    assert_eq!(view(&ada), paused);
    ada.pause(false).and_then(|_| ada.play("crown", "1")).unwrap();
    assert_eq!(
        ada.leaderboard()
            .unwrap()
            .iter()
            .map(|player| (player.wins, player.achievements))
            .collect::<Vec<_>>(),
        [(0, 0)]
    );
}

#[test]
fn whoever_stays_away_forfeits_and_coming_back_in_time_cancels_that() {
    let site = Site::new(&[SHORT_ABSENCE]);
    let [ada, bo] = site.duel();
    let _stream = ada.events(None).unwrap();
    eventually(|| (view(&bo).seconds > 4.0).then_some(()));
    let verdict = eventually(|| view(&ada).result);
    assert_eq!((verdict.outcome, &*verdict.ending), (Outcome::Won, "forfeit"));
    assert!(view(&ada).seconds >= 7.0);
}

#[test]
fn if_both_stay_away_it_is_a_draw_though_one_left_first() {
    let site = Site::new(&[SHORT_ABSENCE]);
    let [ada, bo] = site.duel();
    eventually(|| (view(&bo).seconds > 0.5).then_some(()));
    eventually(|| site.sql("SELECT ending FROM match WHERE ending NOT NULL").pop());
    assert_eq!(view(&ada).result.unwrap().outcome, Outcome::Drawn);
}

#[test]
fn downtime_counts_against_nobody() {
    let mut site = Site::new(&[SHORT_ABSENCE]);
    let [ada, _bo] = site.duel();
    let address = site.server.take().unwrap().address();
    std::thread::sleep(Duration::from_secs(4));
    site.server = Some(site.start(address, &[SHORT_ABSENCE]).unwrap());
    assert_eq!(view(&ada).status, Status::Running);
}

#[test]
fn a_paused_solo_match_waits_for_its_player() {
    let site = Site::new(&[("rules", r#"{"match": (away_limit: 2)}"#)]);
    let ada = site.user("Ada");
    ada.start_solo(&Solo {
        setup: card_rts_api::Setup::default(),
        mode: None,
        bot: BotChoice { strength: None, style: None },
    })
    .and_then(|_| ada.pause(true))
    .unwrap();
    std::thread::sleep(Duration::from_secs(3));
    assert_eq!(ada.pause(false).unwrap().status, Status::Running);
}
