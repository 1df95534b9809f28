//! gridkit's searches and their peers, in turn in one process:
//! `cargo bench -p gridkit --bench paths -- [DIR]`, where DIR has Moving AI maps and scenarios.
//!
//! Every answer is checked before anything is timed. The last line of output is JSON.
#![expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "tiles and counts are small"
)]

mod fields;
mod maps;
mod peers;
mod routes;
mod scale;

use std::process::ExitCode;
use std::time::Instant;

const TURNS: usize = 2;

/// The least seconds that each contestant takes, as they take turns.
fn race<const N: usize>(contestants: [&mut dyn FnMut(); N]) -> [f64; N] {
    race_cold_and_warm(contestants).1
}

/// In its turn each does its work twice. Returns the best of the first times, when the caches hold
/// the others' data, and the best of all.
fn race_cold_and_warm<const N: usize>(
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

fn seconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let folder = std::env::args().skip(1).find(|arg| !arg.starts_with("--"));
    let maps =
        match folder.map_or_else(|| Ok(maps::generated()), |folder| maps::read(folder.as_ref())) {
            Ok(maps) => maps,
            Err(error) => {
                eprintln!("{error}");
                return ExitCode::FAILURE;
            }
        };
    let keys = [
        "astar",
        "editable",
        "prepared",
        "field",
        "weighted_field",
        "repair",
        "editable_over_grid_pathfinding",
        "editable_cold",
        "prepared_cold",
    ];
    println!("Times are ours, but for the first. Ratios are the peer's time over ours.");
    println!(
        "{:<16} {:>9} | {:>7} {:>8} {:>8} | {:>6} {:>8} {:>7} | {:>9} | {:>7} {:>10}",
        "map",
        "peer A* µs",
        "astar",
        "editable",
        "prepared",
        "field",
        "weighted",
        "repair",
        "grid_path",
        "edit ns",
        "prepare ms"
    );
    let (mut logs, mut edit, mut prepare) = ([0.0; 9], 0.0_f64, 0.0_f64);
    for map in &maps {
        let (routes, [field, weighted, repair]) = (routes::measure(map), fields::measure(map));
        let [astar, editable, prepared, cutting, editable_cold, prepared_cold] = routes.ratios;
        let (name, peer, edit_ns, prepare_ms) =
            (&map.name, routes.peer * 1e6, routes.edit * 1e9, routes.prepare * 1e3);
        println!(
            "{name:<16} {peer:>10.0} | {astar:>7.1} {editable:>8.1} {prepared:>8.1} | {field:>6.1} {weighted:>8.1} {repair:>7.0} | {cutting:>9.1} | {edit_ns:>7.0} {prepare_ms:>10.1}"
        );
        for (log, ratio) in logs.iter_mut().zip([
            astar,
            editable,
            prepared,
            field,
            weighted,
            repair,
            cutting,
            editable_cold,
            prepared_cold,
        ]) {
            *log += ratio.ln();
        }
        (edit, prepare) = (edit.max(edit_ns), prepare.max(prepare_ms));
    }
    scale::report();
    let means = keys.into_iter().zip(logs.map(|log| (log / maps.len() as f64).exp()));
    let figures: Vec<String> = means
        .chain([("slowest_edit_ns", edit), ("slowest_prepare_ms", prepare)])
        .map(|(key, figure)| format!("\"{key}\": {figure:.2}"))
        .collect();
    println!("{{{}}}", figures.join(", "));
    ExitCode::SUCCESS
}
