use card_rts_rules::Seat::{First, Second};
use card_rts_rules::{Career, Ending, Outcome};

use super::*;

#[test]
fn full_power_wins_and_ends_everything() {
    let mut game = duel(&[]);
    play(&mut game, Second, "mine feast");
    run(&mut game, 30);
    let outcome = Outcome { winner: Some(Second), ending: Ending::PowerMax };
    assert_eq!(try_play(&mut game, Second, "feast").unwrap().last(), Some(&Event::Ended(outcome)));
    let hash = game.state_hash();
    assert_eq!(
        (game.apply(&Command::Resign(Second)), run(&mut game, 5), game.state_hash()),
        (Err(Refusal::Over), vec![], hash)
    );
}

#[test]
fn no_power_loses_and_both_falling_at_once_goes_to_the_tie_breaks() {
    for (second, winner) in
        [("raid", Some(First)), ("raid raid raid", None), ("raid raid raid forge", Some(Second))]
    {
        let mut game = duel(&[]);
        play(&mut game, First, "raid raid raid");
        play(&mut game, Second, second);
        run(&mut game, 50);
        assert_eq!(game.outcome(), Some(Outcome { winner, ending: Ending::PowerZero }), "{second}");
    }
}

#[test]
fn the_time_limit_goes_by_power_then_buildings_then_resources() {
    for (first, second, winner) in [
        ("mine mine", "mine feast", Some(Second)),
        ("forge forge", "mine", Some(First)),
        ("forge", "mine", Some(Second)),
        ("mine", "mine", None),
    ] {
        let mut game = duel(&[]);
        play(&mut game, First, first);
        play(&mut game, Second, second);
        assert_eq!(run(&mut game, 5999), []);
        assert_eq!(
            run(&mut game, 1),
            [Event::Ended(Outcome { winner, ending: Ending::TimeLimit })],
            "{first} | {second}"
        );
    }
}

#[test]
fn triggers_need_all_their_conditions_and_results_need_the_end() {
    let achievements = r#"{
        "a": (when: [AtLeast("mine", 1), RivalAtMost("mine", 0)]),
        "b": (when: [Won, EndedBy(Resigned), AgainstBot("sharp"), Within(1)]),
        "c": (when: [Lost, Matches(3)]),
        "d": (when: [AgainstPerson]),
    }"#;
    let mut game = duel(&[("achievements", achievements)]);
    let met = |game: &Match, seat| {
        let career = Career { wins: 1, matches: 3, against_bot: Some("sharp") };
        let all = game.catalog().achievements.iter();
        all.filter(|of| game.meets(seat, &of.when, Some(career)))
            .map(|of| of.info.id.clone())
            .collect::<String>()
    };
    play(&mut game, First, "mine");
    assert_eq!([First, Second].map(|seat| met(&game, seat)), ["a", ""]);
    game.apply(&Command::Resign(Second)).unwrap();
    assert_eq!([First, Second].map(|seat| met(&game, seat)), ["ab", "c"]);
}
