//! A search for the best that one attacker type alone can do, which shares nothing with the
//! autopilot's choice of armies.

use gridkit::Simulation;
use tower_attack_rules::{Autopilot, Command, Defender, Game, Outcome};

/// How many games are carried from one release to the next.
const BEAM: usize = 4;

/// The most gold left after a win, or `None` if no win is found that keeps `at_least`.
pub fn most_gold(start: &Game, kind: usize, at_least: u32) -> Option<u32> {
    let (waves, capacity) = (start.waves().len(), start.level().capacity);
    let (mut beam, mut best) = (vec![start.clone()], None);
    while !beam.is_empty() {
        let mut next = Vec::new();
        for game in &beam {
            for entrances in 1..1 << waves {
                for (count, abilities) in
                    (1..=capacity).flat_map(|count| [(count, false), (count, true)])
                {
                    if !abilities || game.charges().iter().any(|&charges| charges > 0) {
                        next.extend(release(game.clone(), kind, entrances, count, abilities));
                    }
                }
            }
        }
        best = best.max(
            next.iter().filter(|game| game.outcome() == Some(Outcome::Won)).map(Game::money).max(),
        );
        next.retain(|game| {
            game.outcome().is_none() && game.money() > best.unwrap_or(0).max(at_least)
        });
        // Half are those that did most for their gold, and half those that got farthest.
        let progress = |game: &Game| {
            u64::from(start.remaining() - game.remaining()) * 1000
                + u64::from(game.tally().towers_felled) * 8000
        };
        next.sort_by_key(|game| {
            std::cmp::Reverse(progress(game) / u64::from(start.money() - game.money() + 60))
        });
        beam = next.drain(..next.len().min(BEAM / 2)).collect();
        next.sort_by_key(|game| std::cmp::Reverse((progress(game), game.money())));
        beam.extend(next.into_iter().take(BEAM / 2));
        beam.retain(|game| progress(game) > 0);
    }
    best.filter(|&gold| gold >= at_least)
}

/// Sends `count` at each entrance whose bit is set.
fn release(
    mut game: Game,
    kind: usize,
    entrances: usize,
    count: u16,
    abilities: bool,
) -> Option<Game> {
    for wave in (0..game.waves().len()).filter(|wave| entrances >> wave & 1 == 1) {
        for _ in 0..count {
            game.apply(&Command::Enlist { wave, kind }).ok()?;
        }
    }
    game.apply(&Command::Release).ok()?;
    while game.is_running() {
        if abilities
            && game.now().0.is_multiple_of(10)
            && let Some(command) = Autopilot::suggest_ability(&game)
        {
            game.apply(&command).ok()?;
        }
        game.tick();
    }
    Defender::take_turn(&mut game);
    Some(game)
}
