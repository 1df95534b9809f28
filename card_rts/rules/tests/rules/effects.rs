//! Effects that last, come later, stand, lie in wait, or have a condition or a target.

use card_rts_rules::Bot;
use card_rts_rules::Seat::{First, Second};

use super::*;

/// A duel with one more card, `new`, which has these fields.
fn with_card(fields: &str) -> Match {
    duel(&[(
        "cards",
        &format!(r#"{{"new": (group: "all", core: true, cooldown: 0, rise: 0, {fields})}}"#),
    )])
}

fn both(game: &Match, good: &str) -> [i64; 2] {
    Seat::BOTH.map(|seat| held(game, seat, good))
}

#[test]
fn a_flow_lasts_its_time_and_a_second_play_renews_it() {
    let mut game = with_card(r#"flow: {"gold": 60}, lasts: 10"#);
    play(&mut game, First, "new");
    run(&mut game, 50);
    play(&mut game, First, "new");
    run(&mut game, 600);
    assert_eq!((both(&game, "gold"), game.side(First).effects()), ([115, 100], &[][..]));
}

#[test]
fn a_boost_adds_to_upgrades_while_it_lasts() {
    let mut game = with_card(r#"boost: {"mine": 100}, lasts: 10"#);
    let output =
        |game: &Match| game.side(First).holdings().output(game.catalog().good("mine").unwrap());
    play(&mut game, First, "picks new");
    assert_eq!(output(&game), 225);
    run(&mut game, 100);
    assert_eq!(output(&game), 125);
}

#[test]
fn an_attack_that_lasts_begins_when_it_lands_and_is_weakened_by_a_defence() {
    for (defences, gold) in [("pails", 80), ("wall", 90), ("wall ditch", 100)] {
        let mut game =
            with_card(r#"attack: "foot", delay: 5, rival_flow: {"gold": -120}, lasts: 10"#);
        play(&mut game, Second, defences);
        play(&mut game, First, "new");
        run(&mut game, 50);
        assert_eq!(both(&game, "gold"), [100, 100]);
        run(&mut game, 600);
        assert_eq!(both(&game, "gold"), [100, gold], "{defences}");
    }
}

#[test]
fn what_comes_later_comes_once_for_each_play_and_an_unpaid_debt_costs_power() {
    let mut game = with_card(r#"later: {"gold": -52, "mine": 1}, after: 10"#);
    play(&mut game, First, "new new");
    run(&mut game, 99);
    assert_eq!(["gold", "mine", "power"].map(|good| held(&game, First, good)), [100, 0, 10]);
    run(&mut game, 1);
    assert_eq!(["gold", "mine", "power"].map(|good| held(&game, First, good)), [0, 2, 6]);
}

#[test]
fn a_gain_can_be_for_each_building_and_a_cost_can_be_a_building() {
    let mut game = with_card(r#"per: "beggar", own: {"mine": -1, "gold": 7}"#);
    assert!(matches!(try_play(&mut game, First, "new"), Err(Refusal::Lacks { .. })));
    play(&mut game, First, "mine beggar");
    run(&mut game, 100);
    play(&mut game, First, "beggar");
    let before = held(&game, First, "gold");
    play(&mut game, First, "new");
    assert_eq!((held(&game, First, "gold") - before, held(&game, First, "mine")), (14, 0));
    assert_eq!(game.side(First).town().buildings().count(), 2);
}

#[test]
fn a_card_waits_for_each_of_its_conditions() {
    for (condition, seat, cards) in [
        (r#"Ahead("mine")"#, First, "mine"),
        (r#"Behind("mine")"#, Second, "mine"),
        ("UnderAttack", Second, "raid"),
    ] {
        let mut game = with_card(&format!(r#"when: [{condition}], own: {{"gold": 1}}"#));
        assert!(matches!(try_play(&mut game, First, "new"), Err(Refusal::Unmet(_))), "{condition}");
        play(&mut game, seat, cards);
        play(&mut game, First, "new");
        assert!(try_play(&mut game, Second, "new").is_err(), "{condition}");
    }
}

#[test]
fn a_standing_building_blocks_and_drains_until_it_falls() {
    let mut game =
        duel(&[("buildings", r#"{"mine": (blocks: {"foot": 25}, drains: {"gold": 60})}"#)]);
    play(&mut game, Second, "mine");
    play(&mut game, First, "raid");
    run(&mut game, 600);
    assert_eq!(
        (both(&game, "power"), both(&game, "mine"), both(&game, "gold")),
        ([10, 7], [0, 0], [94, 100])
    );
}

#[test]
fn a_trap_is_hidden_and_answers_one_attack_of_its_kind() {
    let mut game = with_card(r#"blocks: {"foot": 50}, trap: {"gold": -30}, lasts: 60"#);
    let unarmed = game.clone();
    play(&mut game, Second, "new");
    assert_eq!(game.seen_by(First).state_hash(), unarmed.state_hash());
    assert_eq!(game.seen_by(Second).state_hash(), game.state_hash());
    assert_ne!(game.state_hash(), unarmed.state_hash());
    play(&mut game, First, "raid raid");
    run(&mut game, 50);
    assert_eq!((both(&game, "power"), both(&game, "gold")), ([10, 4], [67, 100]));
}

#[test]
fn an_attack_hits_the_kind_of_building_that_it_is_aimed_at_or_else_the_newest() {
    let aim = |target: &str| Command::Aim(First, "new".to_owned(), target.to_owned());
    let mut game = with_card(r#"attack: "foot", delay: 5, razes: 1"#);
    assert_eq!(try_play(&mut game, First, "new"), Err(Refusal::NoTarget));
    play(&mut game, Second, "mine mine forge");
    for target in ["beggar", "gold", "nothing"] {
        assert_eq!(game.apply(&aim(target)), Err(Refusal::NoTarget));
    }
    game.apply(&aim("mine")).unwrap();
    play(&mut game, First, "new");
    run(&mut game, 50);
    assert_eq!(["mine", "forge"].map(|good| held(&game, Second, good)), [1, 0]);

    let mut game = with_card(r#"attack: "foot", delay: 5, halts: 100, lasts: 10"#);
    play(&mut game, Second, "mine forge");
    game.apply(&aim("mine")).unwrap();
    for (ticks, outputs) in [(50, [0, 100]), (100, [100, 100])] {
        run(&mut game, ticks);
        let output = |good| game.side(Second).holdings().output(game.catalog().good(good).unwrap());
        assert_eq!(["mine", "forge"].map(output), outputs);
    }
}

#[test]
fn every_bot_plays_a_cheap_card_with_any_good_effect_and_never_one_with_the_opposite() {
    let attack = r#"attack: "foot", delay: 5"#;
    let pairs = [
        (
            format!(r#"{attack}, opponent: {{"rats": 1}}"#),
            format!(r#"{attack}, opponent: {{"shrine": 1}}"#),
        ),
        (
            r#"flow: {"power": 9}, lasts: 60"#.to_owned(),
            r#"flow: {"power": -9}, lasts: 60"#.to_owned(),
        ),
        (
            r#"boost: {"shrine": 90}, lasts: 60"#.to_owned(),
            r#"boost: {"shrine": -90}, lasts: 60"#.to_owned(),
        ),
        (r#"later: {"power": 3}"#.to_owned(), r#"later: {"power": -3}"#.to_owned()),
        (
            format!(r#"{attack}, rival_flow: {{"power": -9}}, lasts: 60"#),
            format!(r#"{attack}, rival_flow: {{"power": 9}}, lasts: 60"#),
        ),
        (format!("{attack}, razes: 1"), format!(r#"{attack}, opponent: {{"power": 3}}"#)),
        (
            format!("{attack}, halts: 100, lasts: 60"),
            format!(r#"{attack}, rival_boost: {{"shrine": 50}}, lasts: 60"#),
        ),
    ];
    let others = "mine forge beggar picks carts feast raid theft wall ditch pails wreck";
    let removed =
        others.split(' ').map(|id| format!(r#""{id}": Remove"#)).collect::<Vec<_>>().join(", ");
    for (good, bad) in pairs {
        let card = |fields| format!(r#"(group: "all", core: true, own: {{"gold": -1}}, {fields})"#);
        let catalog = sound(&[
            (
                "buildings",
                r#"{"rats": (rates: {"power": -10}), "shrine": (start: 1, rates: {"power": 4})}"#,
            ),
            ("strengths", r#"{"deep": (think: 1, error: 0, alert: 100, foresight: 20)}"#),
            ("cards", &format!(r#"{{{removed}, "good": {}, "bad": {}}}"#, card(&good), card(&bad))),
        ]);
        for strength in ["sharp", "deep"] {
            let (bot, mut game) = (
                Bot::new(&catalog, strength, "plain").unwrap(),
                Match::new(Arc::clone(&catalog), Mode::Duel, 1),
            );
            let mut played = std::collections::BTreeSet::new();
            for _ in 0..100 {
                game.tick();
                if let Some(
                    ref command @ (Command::Play(_, ref card) | Command::Aim(_, ref card, _)),
                ) = bot.choose(&game, First)
                {
                    game.apply(command).unwrap();
                    played.insert(card.clone());
                }
            }
            assert_eq!(Vec::from_iter(played), ["good"], "{strength}: {good}, or {bad}");
        }
    }
}

#[test]
fn rules_text_tells_each_effect() {
    let languages = gridkit_host::Languages::load(
        &Content::new([gridkit_assets::built_in()]),
        "card_rts",
        &mut Report::new(),
    );
    for (fields, wanted) in [
        (r#"flow: {"gold": 60}, lasts: 10"#, "For 10 s: +60 Gold a minute."),
        (r#"boost: {"mine": 50}, lasts: 10"#, "For 10 s: mine output +50%."),
        (
            r#"later: {"gold": -5, "ore": 2}, after: 10"#,
            "After 10 s, gives you 2 ore. After 10 s, takes 5 Gold. What you lack is paid in Power.",
        ),
        (
            r#"per: "mine", own: {"gold": 7}, when: [Behind("power")]"#,
            "Only if you have less Power than your rival. Free. Gives you 7 Gold for each mine.",
        ),
        (
            r#"blocks: {"foot": 50}, trap: {"gold": -30}, lasts: 60"#,
            "blocks 50% of foot, once. The attacker then loses 30 Gold.",
        ),
        (
            r#"attack: "foot", delay: 5, rival_flow: {"gold": -9}, rival_boost: {"mine": -50}, lasts: 10"#,
            "In your rival's town, for 10 s: -9 Gold a minute and mine output -50%.",
        ),
        (
            r#"attack: "foot", delay: 5, razes: 1, halts: 50, lasts: 10"#,
            "it destroys 1. Pick a kind of your rival's buildings: for 10 s they make 50% less.",
        ),
    ] {
        let catalog = Arc::clone(with_card(fields).catalog());
        let lines = gridkit::Phrase::join(" ", catalog.card_text(catalog.card("new").unwrap()));
        let text = languages.english().format(&lines);
        assert!(text.ends_with(wanted), "{text}");
    }
}
