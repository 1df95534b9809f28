//! Drafts, presets, targets and the expert, and what is left of a match afterwards.

use card_rts_api::{BotChoice, Outcome, Setup, Solo};
use gridkit::replay::{Playback, Recording};
use gridkit::text::Source;

use super::*;

const SAPPERS: (&str, &str) = (
    "cards",
    r#"{"sap": (group: "attack", core: true, attack: "siege", delay: 5, razes: 1),
        "crown": (group: "trade", core: true, own: {"power": 200})}"#,
);

fn blitz_draft() -> Setup {
    Setup { preset: Some("blitz".to_owned()), draft: true }
}

/// Makes the next pick, if it is this player's. `Some` once the draft is over.
fn pick(client: &Client) -> Option<()> {
    let Some(draft) = view(client).draft else { return Some(()) };
    if draft.your_turn {
        client.pick(&draft.pool.iter().find(|card| card.yours.is_none()).unwrap().id).unwrap();
    }
    None
}

#[test]
fn a_drafted_match_survives_restarts_and_leaves_a_chart_and_a_replay_to_its_players_alone() {
    let mut site = Site::new(&[SAPPERS]);
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| site.user(name));
    let unknown = Setup { preset: Some("bliz".to_owned()), draft: false };
    assert_eq!(refusal(ada.create_room_with("Attic", unknown)), "400 unknown_preset");
    let room = ada.create_room_with("Attic", blitz_draft()).unwrap().id;
    site.restart(&[SAPPERS]);
    ada.join(room).and_then(|_| bo.join(room)).unwrap();
    assert_eq!((view(&ada).setup, view(&ada).you.buildings["farm"]), (blitz_draft(), 3));
    assert_eq!(refusal(ada.play("farm", "0")), "409 drafting");
    let _ = (pick(&ada), pick(&bo));
    let pool = view(&ada).draft.unwrap().pool;
    site.restart(&[SAPPERS]);
    assert_eq!(view(&ada).draft.unwrap().pool, pool);
    eventually(|| pick(&ada).and(pick(&bo)));
    let hands = [&ada, &bo]
        .map(|player| view(player).cards.into_iter().map(|card| card.id).collect::<Vec<_>>());
    assert_eq!(hands[0].iter().filter(|card| !hands[1].contains(card)).count(), 10);

    assert_eq!(refusal(ada.play_at("sap", Some("castle"), "1")), "409 no_target");
    ada.play_at("sap", Some("quarry"), "2").unwrap();
    site.skip_a_minute(&[SAPPERS]);
    assert_eq!(view(&bo).you.buildings.get("quarry").copied().unwrap_or(0), 0);
    let result = bo.play("crown", "1").unwrap().result.unwrap();
    assert_eq!(result.attacks.iter().map(|mark| mark.at_you).collect::<Vec<_>>(), [true]);
    let [first, last] =
        [result.history.first(), result.history.last()].map(|sample| sample.unwrap().economy);
    assert!((first[0] - first[1]).abs() < 1e-9 && last[0] < last[1], "{first:?} {last:?}");

    site.restart(&[]);
    let [past] = &ada.history(0).unwrap()[..] else { panic!("not one match") };
    assert_eq!(
        (past.opponent.as_str(), past.outcome, &past.setup),
        ("Bo", Outcome::Lost, &blitz_draft())
    );
    assert_eq!((ada.history(1).unwrap(), cy.history(0).unwrap()), (vec![], vec![]));
    assert_eq!(refusal(cy.replay(past.id)), "404 no_such_match");
    let text = bo.replay(past.id).unwrap();
    let recording: Recording<card_rts_rules::Match> =
        gridkit::save::parse(&Source::new("replay", &text)).unwrap();
    assert_eq!(recording.commands().len(), 22);
    let mut playback = Playback::new(recording).unwrap();
    playback.seek(playback.recording().end());
    assert!(playback.is_verified());
}

#[test]
fn a_running_match_has_no_replay_to_give_its_traps_away() {
    let site = Site::new(&[]);
    let [ada, _bo] = site.duel();
    assert_eq!(
        (refusal(ada.replay(view(&ada).id)), ada.history(0).unwrap()),
        ("404 no_such_match".to_owned(), vec![])
    );
}

#[test]
fn the_expert_drafts_and_plays() {
    let site = Site::new(&[("rules", r#"{"match": (picks: 2)}"#)]);
    let (ada, bot) =
        (site.user("Ada"), BotChoice { strength: Some("expert".to_owned()), style: None });
    let start = ada.start_solo(&Solo { mode: None, bot, setup: blitz_draft() }).unwrap();
    eventually(|| pick(&ada));
    eventually(|| (view(&ada).opponent.buildings != start.opponent.buildings).then_some(()));
}
