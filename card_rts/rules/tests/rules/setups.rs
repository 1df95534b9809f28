//! Drafts and presets.

use card_rts_rules::Seat::{First, Second};
use card_rts_rules::{Ending, Outcome, Setup};

use super::*;

fn drafted(seed: u64) -> Match {
    Match::with_setup(shipped(), Mode::Duel, seed, Setup { preset: None, draft: true })
}

fn next_pick(game: &Match) -> String {
    game.catalog()[game.draft().unwrap().left().next().unwrap()].info.id.clone()
}

#[test]
fn players_pick_in_turns_and_then_have_the_core_cards_and_their_own_picks() {
    let mut game = drafted(1);
    let (core, mut turns, mut picks) = (game.offered().to_vec(), String::new(), [vec![], vec![]]);
    assert!(core.iter().all(|&card| game.catalog()[card].core));
    assert_eq!(try_play(&mut game, First, "farm"), Err(Refusal::Drafting));
    assert_eq!(game.apply(&Command::Pick(First, "farm".to_owned())), Err(Refusal::NotOffered));
    while let Some(seat) = game.draft().map(card_rts_rules::Draft::turn) {
        let card = next_pick(&game);
        assert_eq!(
            game.apply(&Command::Pick(seat.other(), card.clone())),
            Err(Refusal::NotYourPick)
        );
        game.apply(&Command::Pick(seat, card.clone())).unwrap();
        assert!(
            Seat::BOTH.iter().all(|&seat| game.apply(&Command::Pick(seat, card.clone())).is_err())
        );
        turns.push(['1', '2'][seat.index()]);
        picks[seat.index()].push(game.catalog().card(&card).unwrap());
    }
    assert_eq!(turns, "1221".repeat(5));
    for seat in Seat::BOTH {
        let mut wanted = [core.clone(), picks[seat.index()].clone()].concat();
        wanted.sort_unstable();
        assert_eq!(game.cards(seat), wanted);
        assert_eq!(game.check(seat.other(), picks[seat.index()][0]), Err(Refusal::NotOffered));
    }
    play(&mut game, Second, "farm");
}

#[test]
fn the_clock_picks_for_whoever_does_not_and_the_towns_lose_no_time() {
    let mut game = drafted(2);
    let (start, limit) = (game.side(First).holdings().clone(), game.deadline());
    assert_eq!(run(&mut game, 149), []);
    assert!(matches!(run(&mut game, 1)[..], [Event::Picked(First, _)]));
    assert_eq!(run(&mut game, 19 * 150).len(), 19);
    assert!(game.draft().is_none());
    assert_eq!(
        (game.side(First).holdings(), game.clock().0, game.deadline() - game.now()),
        (&start, 0, limit)
    );
}

#[test]
fn a_preset_changes_the_start_the_clock_the_cards_and_what_wins() {
    let preset = r#"{"pits": (time_limit: 30, start: {"gold": 7}, max: {"power": 50}, goals: {"mine": 2}, offer: ["mine"])}"#;
    let catalog = sound(&[("presets", preset), ("cards", r#"{"feast": (requires: {})}"#)]);
    let mut usual = Match::new(Arc::clone(&catalog), Mode::Duel, 1);
    assert_eq!(
        (held(&usual, First, "gold"), try_play(&mut usual, First, "mine")),
        (100, Err(Refusal::NotOffered))
    );

    let mut game = Match::with_setup(
        catalog,
        Mode::Duel,
        1,
        Setup { preset: Some("pits".to_owned()), draft: false },
    );
    assert_eq!((held(&game, First, "gold"), game.deadline().0), (7, 300));
    assert_eq!(game.catalog()[game.catalog().power].max, 50);
    play(&mut game, Second, "mine");
    assert_eq!(game.outcome(), None);
    play(&mut game, Second, "mine");
    assert_eq!(game.outcome(), Some(Outcome { winner: Some(Second), ending: Ending::Goal }));
}

#[test]
fn a_preset_that_is_over_before_it_begins_is_refused() {
    for (fields, complaint) in [
        (r#"max: {"power": 10}"#, "would start with 10 `power`"),
        (r#"goals: {"gold": 100}"#, "a goal for `gold` is from 101"),
        (r#"offer: ["mien"]"#, "mine"),
    ] {
        let (_, report) = load(&[("presets", &format!(r#"{{"odd": ({fields})}}"#))]);
        assert!(report.has_errors() && report.to_string().contains(complaint), "{report}");
    }
}
