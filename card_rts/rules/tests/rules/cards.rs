use card_rts_rules::Seat::{First, Second};
use proptest::prelude::*;

use super::*;

#[test]
fn a_card_needs_its_requirements_its_rest_and_its_rising_cost() {
    let mut game = duel(&[]);
    let lacks = |name: &str, need, have| Err(Refusal::Lacks { name: name.to_owned(), need, have });
    assert_eq!(try_play(&mut game, First, "fest"), Err(Refusal::UnknownCard));
    assert_eq!(try_play(&mut game, First, "feast"), lacks("mine", 1, 0));
    play(&mut game, First, "mine feast");
    assert_eq!(["gold", "power", "mine"].map(|good| held(&game, First, good)), [70, 15, 1]);
    run(&mut game, 29);
    assert_eq!(try_play(&mut game, First, "feast"), Err(Refusal::Cooldown { seconds: 1 }));
    run(&mut game, 1);
    let cost: Vec<i64> =
        game.cost(First, game.catalog().card("feast").unwrap()).map(|cost| cost.1).collect();
    assert_eq!(
        (cost, game.cost(Second, game.catalog().card("feast").unwrap()).next().unwrap().1),
        (vec![38], 30)
    );
}

#[test]
fn an_attack_is_paid_now_and_lands_later() {
    let mut game = duel(&[]);
    play(&mut game, Second, "mine");
    play(&mut game, First, "raid");
    assert_eq!((held(&game, First, "gold"), run(&mut game, 49)), (99, vec![]));
    let id = |good| game.catalog().good(good).unwrap();
    let landed = Event::Landed {
        target: Second,
        card: game.catalog().card("raid").unwrap(),
        blocked: 0,
        changes: vec![(id("power"), -4), (id("mine"), -1)],
    };
    assert_eq!(run(&mut game, 1), [landed]);
}

#[test]
fn defences_of_the_right_kind_add_up_while_they_last() {
    for (defences, wait, power, mines) in
        [("pails", 0, 6, 0), ("wall", 0, 8, 1), ("wall", 1, 6, 0), ("wall ditch", 0, 10, 1)]
    {
        let mut game = duel(&[]);
        play(&mut game, Second, &format!("mine {defences}"));
        run(&mut game, wait);
        play(&mut game, First, "raid");
        run(&mut game, 50);
        assert_eq!(
            (held(&game, Second, "power"), held(&game, Second, "mine")),
            (power, mines),
            "{defences} {wait}"
        );
    }
}

#[test]
fn what_is_taken_stops_at_zero_and_a_lost_upgrade_stops_working() {
    let mut game = duel(&[]);
    play(&mut game, Second, "picks");
    play(&mut game, First, "theft");
    run(&mut game, 50);
    assert_eq!([First, Second].map(|seat| held(&game, seat, "gold")), [200, 0]);
    assert_eq!(game.side(Second).holdings().output(game.catalog().good("mine").unwrap()), 100);
}

#[test]
fn every_draw_has_the_core_cards_and_only_cards_that_can_be_used() {
    let catalog = shipped();
    let mut drawn = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let mut game = Match::new(Arc::clone(&catalog), Mode::Duel, seed);
        let offered = game.offered().to_vec();
        assert_eq!(offered, Match::new(Arc::clone(&catalog), Mode::Duel, seed).offered());
        for (id, card) in catalog.all_cards() {
            if !offered.contains(&id) {
                assert!(!card.core);
                assert_eq!(try_play(&mut game, First, &card.info.id), Err(Refusal::NotOffered));
                continue;
            }
            let is_given = |good| {
                offered.iter().any(|&other| {
                    catalog[other].own.iter().any(|change| change.0 == good && change.1 > 0)
                })
            };
            assert!(
                card.requires.iter().all(|need| is_given(need.0)),
                "{} with seed {seed}",
                card.info.id
            );
        }
        drawn.extend(offered);
    }
    let never: Vec<_> = catalog
        .all_cards()
        .filter(|card| !drawn.contains(&card.0))
        .map(|card| &card.1.info.id)
        .collect();
    assert_eq!(never, ["great_wonder"], "it comes with its preset");
}

#[test]
fn a_sandbox_offers_everything_and_charges_only_the_rival() {
    let catalog = shipped();
    let mut game = Match::new(Arc::clone(&catalog), Mode::Sandbox, 1);
    assert_eq!(game.offered().len(), catalog.cards.len());
    play(&mut game, First, "shrine coronation");
    assert_eq!(held(&game, First, "gold"), held(&game, Second, "gold"));
    assert!(try_play(&mut game, Second, "shrine").is_err());
}

#[test]
fn rules_text_follows_the_data() {
    let catalog = sound(&[]);
    let languages = gridkit_host::Languages::load(
        &Content::new([gridkit_assets::built_in()]),
        "card_rts",
        &mut Report::new(),
    );
    let lines = |card| gridkit::Phrase::join(" ", catalog.card_text(catalog.card(card).unwrap()));
    let text = |card| languages.english().format(&lines(card));
    assert_eq!(
        text("feast"),
        "Needs 1 mine. Costs 30 Gold at first, and 25% more with each play. Gives you 5 Power. Ready again after 3 s."
    );
    assert_eq!(
        text("forge"),
        "Free. Gives you 1 forge. Each forge turns 10 ore into 30 Gold a minute."
    );
    assert!(
        text("raid").ends_with(
            "Attacks by foot, and lands after 5 s. Your rival loses 4 Power and 1 mine."
        )
    );
    assert!(text("wall").contains("For 5 s, blocks 50% of foot."));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn a_play_applies_whole_or_not_at_all(seed: u64, plays in prop::collection::vec((0..2_usize, 0..1000_usize, 0..40_u32), 0..200)) {
        let catalog = shipped();
        let mut game = Match::new(Arc::clone(&catalog), Mode::Duel, seed);
        for (seat, index, wait) in plays {
            run(&mut game, wait);
            let (seat, (id, card)) = (Seat::BOTH[seat], catalog.all_cards().nth(index % catalog.cards.len()).unwrap());
            let (before, verdict) = (game.clone(), game.check(seat, id));
            prop_assert_eq!(try_play(&mut game, seat, &card.info.id).map(drop), verdict.clone());
            if verdict.is_err() {
                prop_assert_eq!(game.state_hash(), before.state_hash());
                continue;
            }
            for (good, amount) in before.cost(seat, id) {
                prop_assert_eq!(game.side(seat).holdings().amount(good), before.side(seat).holdings().amount(good) - amount);
            }
        }
    }
}
