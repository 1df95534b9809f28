//! Timing contestants in turn.

use std::time::Instant;

const TURNS: usize = 2;

/// The least seconds that each contestant takes, as they take turns.
pub fn race<const N: usize>(contestants: [&mut dyn FnMut(); N]) -> [f64; N] {
    race_cold_and_warm(contestants).1
}

/// In its turn each does its work twice. Returns the best of the first times, when the caches hold
/// the others' data, and the best of all.
pub fn race_cold_and_warm<const N: usize>(
    mut contestants: [&mut dyn FnMut(); N],
) -> ([f64; N], [f64; N]) {
    let (mut cold, mut best) = ([f64::MAX; N], [f64::MAX; N]);
    for _ in 0..TURNS {
        for (index, contestant) in contestants.iter_mut().enumerate() {
            cold[index] = cold[index].min(seconds(&mut *contestant));
            best[index] = best[index].min(cold[index]).min(seconds(contestant));
        }
    }
    (cold, best)
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}
