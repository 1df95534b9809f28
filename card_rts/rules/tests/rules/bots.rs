use card_rts_rules::Seat::{First, Second};
use card_rts_rules::tournament::{Figures, PickRecord, Tournament};
use card_rts_rules::{Bot, Setup};

use super::*;

fn run_all(tournament: &Tournament) -> Figures {
    tournament.figures(&gridkit_host::run_on_every_core(tournament.matches(), |number| {
        tournament.play(number)
    }))
}

fn tournament(catalog: Arc<Catalog>, matches: usize) -> Figures {
    run_all(&Tournament::new(catalog, matches, 1, Setup::default()))
}

#[test]
#[ignore = "a balance run"]
fn the_shipped_content_is_balanced_with_a_shared_draw_and_with_a_draft() {
    for draft in [false, true] {
        let plan = |matches| Tournament::new(shipped(), matches, 1, Setup { preset: None, draft });
        // Matches between experts take a second each, so only `card_rts tournament` plays them.
        let (hard, mixed) = (run_all(&plan(900).only("hard").unwrap()), plan(288));
        let uneven = mixed
            .figures(&gridkit_host::run_on_every_core(mixed.matches() - 288, |number| {
                mixed.play(288 + number)
            }));
        assert!(
            uneven.hard_over_easy >= Some(0.8) && uneven.expert_over_hard >= Some(0.75),
            "{uneven:?}"
        );
        assert!(hard.style_win_rates.values().all(|rate| (0.35..=0.65).contains(rate)), "{hard:?}");
        assert!((0.45..=0.55).contains(&hard.first_seat_win_rate), "{hard:?}");
        assert!(
            hard.endings["power_max"] >= 0.15 && hard.endings["power_zero"] >= 0.15,
            "{hard:?}"
        );
        assert!(
            hard.endings["time_limit"] < 0.1 && (6.0..=12.0).contains(&hard.median_minutes),
            "{hard:?}"
        );
        assert!(hard.unplayed_cards.is_empty() && hard.cards >= 110, "{hard:?}");
        for (card, PickRecord { matches, win_rate, .. }) in &hard.picks {
            // Three standard errors.
            let doubt = 1.5 / f64::from(u32::try_from(*matches).unwrap()).sqrt();
            assert!((win_rate - 0.5).abs() <= 0.1 + doubt, "{card}: {win_rate} of {matches}");
        }
    }
}

#[test]
#[ignore = "a balance run"]
fn each_preset_is_as_long_as_it_says_every_style_wins_and_so_does_the_wonder() {
    for (preset, minutes) in [("blitz", 3.5..5.0), ("long", 13.0..17.0), ("wonder", 8.0..13.0)] {
        let setup = Setup { preset: Some(preset.to_owned()), draft: false };
        let figures = run_all(&Tournament::new(shipped(), 360, 1, setup).only("hard").unwrap());
        assert!(minutes.contains(&figures.median_minutes), "{preset}: {figures:?}");
        let is_playable = |rate| (0.3..=0.7).contains(rate);
        assert!(figures.style_win_rates.values().all(is_playable), "{preset}: {figures:?}");
        assert!(preset != "wonder" || figures.endings["goal"] > 0.1, "{figures:?}");
    }
}

#[test]
fn the_expert_plays_alike_whether_or_not_the_rival_has_set_a_trap() {
    let mut game = Match::new(shipped(), Mode::Sandbox, 1);
    let (bot, mut moves) = (Bot::new(game.catalog(), "expert", "rush").unwrap(), 0);
    for _ in 0..2400 {
        game.tick();
        for trap in ["stake_pits", "false_gate", "double_agent", "wind_change"] {
            let _ = try_play(&mut game, First, trap);
        }
        let command = bot.choose(&game, Second);
        assert_eq!(command, bot.choose(&game.seen_by(Second), Second));
        moves += command.map_or(0, |command| usize::from(game.apply(&command).is_ok()));
    }
    assert!(moves > 20 && !game.side(First).wards().is_empty());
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
