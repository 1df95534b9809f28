use card_rts_rules::Bot;
use card_rts_rules::Seat::{First, Second};
use card_rts_rules::tournament::{Figures, Tournament};

use super::*;

fn tournament(catalog: Arc<Catalog>, matches: usize) -> Figures {
    let tournament = Tournament::new(catalog, matches, 1);
    tournament.figures(
        &(0..tournament.matches()).map(|number| tournament.play(number)).collect::<Vec<_>>(),
    )
}

#[test]
#[ignore = "a balance run"]
fn the_shipped_content_is_balanced() {
    let figures = tournament(shipped(), 1000);
    assert!((0.45..=0.55).contains(&figures.first_seat_win_rate), "{figures:?}");
    assert!(
        figures.style_win_rates.values().all(|rate| (0.35..=0.65).contains(rate)),
        "{figures:?}"
    );
    assert!(
        figures.endings["power_max"] >= 0.15 && figures.endings["power_zero"] >= 0.15,
        "{figures:?}"
    );
    assert!(
        figures.endings["time_limit"] < 0.1 && (6.0..=12.0).contains(&figures.median_minutes),
        "{figures:?}"
    );
    assert!(figures.hard_over_easy >= 0.8 && figures.unplayed_cards.is_empty(), "{figures:?}");
}

#[test]
fn bots_win_at_content_that_they_have_never_seen() {
    let cards = r#"{
        "mine": (rise: 50, own: {"gold": -15, "mine": 1}),
        "forge": (rise: 50, own: {"gold": -20, "forge": 1}),
        "picks": Remove, "carts": Remove, "theft": Remove, "raid": Remove,
    }"#;
    let figures = tournament(sound(&[("cards", cards)]), 8);
    assert!(figures.endings["power_max"] > 0.99, "{figures:?}");
    assert!(figures.unplayed_cards.iter().any(|card| card == "pails"), "nothing attacks by fire");
}

#[test]
fn the_largest_numbers_that_a_file_may_hold_overflow_nothing() {
    let catalog = sound(&[
        ("rules", r#"{"match": (time_limit: 60)}"#),
        (
            "resources",
            r#"{"power": (start: 500000, max: 1000000, worth: 10000), "gold": (start: 1000000, max: 1000000, income: 10000, worth: 10000), "ore": (max: 1000000, worth: 10000)}"#,
        ),
        (
            "buildings",
            r#"{"mine": (start: 999, rates: {"ore": 10000, "gold": 10000}), "forge": (start: 999, rates: {"ore": -10000, "gold": 10000})}"#,
        ),
        ("upgrades", r#"{"picks": (start: 999, boosts: {"mine": 1000, "forge": 1000})}"#),
        ("styles", r#"{"plain": (attack: 1000, economy: 1000, defence: 1000, power: 1000)}"#),
        (
            "cards",
            r#"{"mine": (rise: 1000, own: {"gold": -1000000, "ore": -1000000, "mine": 1000000}), "raid": (opponent: {"gold": -1000000, "mine": -1000000, "picks": 1000000})}"#,
        ),
    ]);
    assert_eq!(tournament(catalog, 4).matches, 4);
}

#[test]
fn the_tutorial_waits_for_each_lesson_and_each_can_be_done_at_once() {
    for dawdle in [0, 12_000] {
        let mut game = Match::new(shipped(), Mode::Tutorial, 1);
        let bot = Bot::new(game.catalog(), "easy", "rush").unwrap();
        while let Some(card) = game.lesson().and_then(|lesson| lesson.1.play) {
            let (offered, attacks) = (game.offered().to_vec(), game.side(First).incoming().len());
            // Long enough for the time limit, but not for the first Shrine to win.
            for _ in 0..if held(&game, First, "shrine") == 0 { dawdle } else { dawdle / 100 } {
                game.tick();
                assert_eq!(bot.choose(&game, Second), None);
            }
            assert!(
                game.side(First).incoming().len() == attacks
                    || game.lesson().unwrap().1.rival.is_none()
            );
            let id = game.catalog()[card].info.id.clone();
            play(&mut game, First, &id);
            assert!(game.offered().starts_with(&offered));
        }
        let wakes = (0..600).any(|_| {
            game.tick();
            bot.choose(&game, Second).is_some()
        });
        assert!(wakes);
    }
}
