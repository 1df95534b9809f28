use card_rts_rules::Seat::{First, Second};
use card_rts_rules::UNIT;

use super::*;

fn parts(game: &Match, good: &str) -> i64 {
    game.side(First).holdings().parts(game.catalog().good(good).unwrap())
}

fn idle(game: &Match) -> Vec<(&str, i64, &str)> {
    let catalog = game.catalog();
    let forecast = game.side(First).holdings().forecast(catalog);
    forecast
        .idle()
        .map(|(kind, count, lacks)| (&*catalog[kind].info.id, count, &*catalog[lacks].info.id))
        .collect()
}

#[test]
fn production_is_smooth_and_exact_and_percentages_add_up() {
    let mut game = duel(&[]);
    play(&mut game, First, "mine mine mine picks picks carts");
    run(&mut game, 1);
    assert_eq!(parts(&game, "ore") * 600, 3 * 7 * UNIT * 160 / 100);
    run(&mut game, 2999);
    assert_eq!(parts(&game, "ore"), 168 * UNIT);
    assert_eq!(held(&game, Second, "ore"), 0);
}

#[test]
fn a_building_without_inputs_idles_and_says_what_it_lacks() {
    let mut game = duel(&[]);
    play(&mut game, First, "forge forge");
    run(&mut game, 600);
    assert_eq!((held(&game, First, "gold"), idle(&game)), (100, vec![("forge", 2, "ore")]));

    play(&mut game, First, "mine mine");
    run(&mut game, 600);
    let rate = game
        .side(First)
        .holdings()
        .forecast(game.catalog())
        .rate(game.catalog().good("gold").unwrap());
    assert_eq!(
        (held(&game, First, "gold"), rate, idle(&game)),
        (142, 4200, vec![("forge", 1, "ore")])
    );
    play(&mut game, First, "mine");
    assert_eq!(idle(&game), []);
}

#[test]
fn buildings_cannot_consume_the_base_income() {
    let mut game = duel(&[("cards", r#"{"pray": (group: "all", own: {"alms": -9})}"#)]);
    play(&mut game, First, "beggar");
    run(&mut game, 600);
    assert_eq!((held(&game, First, "alms"), idle(&game)), (6, vec![("beggar", 1, "alms")]));

    let (card, forecast) = (
        game.catalog().card("pray").unwrap(),
        game.side(First).holdings().forecast(game.catalog()),
    );
    assert_eq!(game.standing(First, card, &forecast).ready_in, Some(gridkit::Tick(300)));
    run(&mut game, 299);
    assert!(game.check(First, card).is_err());
    run(&mut game, 1);
    assert_eq!(game.check(First, card), Ok(()));
}

#[test]
fn demolishing_takes_an_idle_building_before_one_that_works() {
    let mut game = duel(&[]);
    play(&mut game, First, "beggar forge mine mine");
    let mut left = vec![];
    for _ in 0..5 {
        play(&mut game, First, "wreck");
        left.push(["beggar", "forge", "mine"].map(|kind| held(&game, First, kind)));
    }
    assert_eq!(left, [[0, 1, 2], [0, 0, 2], [0, 0, 1], [0, 0, 0], [0, 0, 0]]);
}
