//! How long bots take to decide: `cargo bench -p card_rts_rules`.

use std::sync::Arc;
use std::time::{Duration, Instant};

use card_rts_rules::{Bot, Catalog, Match, Mode, Seat};
use gridkit::Simulation;
use gridkit::content::Content;
use gridkit::text::Report;

const MATCHES: u64 = 18;
/// A decision counts at its best of so many runs, which leaves out the system's interruptions.
const RUNS: usize = 3;

/// The time of every decision in matches between bots of this strength, shortest first.
fn decisions(catalog: &Arc<Catalog>, strength: &str) -> Vec<Duration> {
    let (mut times, mut styles) = (Vec::new(), catalog.styles.iter().cycle());
    for seed in 0..MATCHES {
        let mut game = Match::new(Arc::clone(catalog), Mode::Duel, seed);
        let bots = Seat::BOTH.map(|_| Bot::new(catalog, strength, &styles.next()?.id));
        while game.outcome().is_none() {
            game.tick();
            for (seat, bot) in Seat::BOTH.into_iter().zip(bots.iter().flatten()) {
                if !bot.looks(&game, seat) {
                    continue;
                }
                let runs = (0..RUNS).map(|_| {
                    let began = Instant::now();
                    let command = bot.choose(&game, seat);
                    (began.elapsed(), command)
                });
                let (time, command) = runs.min_by_key(|run| run.0).expect("there are runs");
                times.push(time);
                if let Some(command) = command {
                    game.apply(&command).expect("a bot plays by the rules");
                }
            }
        }
    }
    times.sort_unstable();
    times
}

fn main() {
    let catalog = Catalog::load(&Content::new([gridkit_assets::built_in()]), &mut Report::new());
    let catalog = Arc::new(catalog.expect("the shipped content is sound"));
    for strength in ["hard", "expert"] {
        let times = decisions(&catalog, strength);
        let [median, most, slowest] =
            [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        println!(
            "{strength}: {} decisions, median {median:.2?}, 99% within {most:.2?}, slowest {slowest:.2?}",
            times.len()
        );
    }
}
