use gridkit::{Simulation, Tick, save};
use proptest::prelude::*;
use tower_attack_rules::*;

use crate::field::*;

fn in_mid_release() -> Game {
    let mut game = Game::new(CATALOG.level("spires").unwrap().clone(), Difficulty::Hard, 0);
    send(&mut game, 0, &[0, 1, 2, 3, 0, 0]);
    wait(&mut game, 30);
    game
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn saving_loading_and_going_on_equals_never_having_stopped(seed: u64, stop in 0..700_u64, difficulty in prop::sample::select(&Difficulty::ALL[..3])) {
        let mut unbroken = Game::new(CATALOG.skirmish(seed).into(), difficulty, seed);
        let mut broken = unbroken.clone();
        // Windows does not replace a file that is open.
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        Autopilot::default().play(&mut unbroken, Tick(u64::MAX));

        Autopilot::default().play(&mut broken, Tick(stop));
        save::write(&file, &broken).unwrap();
        broken = save::read(&file).unwrap();
        Autopilot::default().play(&mut broken, Tick(u64::MAX));
        prop_assert_eq!(broken.state_hash(), unbroken.state_hash());
    }
}

#[test]
fn a_save_with_any_one_number_changed_is_refused_or_plays_on() {
    let text = ron::to_string(&in_mid_release()).unwrap();
    let starts: Vec<usize> = (1..text.len())
        .filter(|&at| {
            text.as_bytes()[at].is_ascii_digit() && b"(:,[".contains(&text.as_bytes()[at - 1])
        })
        .collect();
    let mut refused = 0;
    for (start, number) in
        starts.iter().flat_map(|&start| ["0", "255", "4294967295"].map(|number| (start, number)))
    {
        let end = start + text[start..].find(|glyph: char| !glyph.is_ascii_digit()).unwrap();
        match ron::from_str::<Game>(&format!("{}{number}{}", &text[..start], &text[end..])) {
            Ok(mut game) => drop((wait(&mut game, 600), game.forecast(0, 0), game.score())),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 100 && refused < starts.len() * 3, "{refused} of {}", starts.len() * 3);
}
