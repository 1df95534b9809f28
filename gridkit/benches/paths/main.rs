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

mod cutting;
mod fields;
mod maps;
mod peers;
mod race;
mod routes;
mod scale;

use std::process::ExitCode;

/// A figure, under its key in the JSON.
type Figure = (&'static str, f64);

fn main() -> ExitCode {
    let courses = match maps::from_arguments() {
        Ok(courses) => courses,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };
    println!("Ratios are the peer's time over ours. The times after them are ours.");
    let (mut ratios, mut times) = (Vec::new(), Vec::new());
    for course in &courses {
        let mut figures = routes::eight_way(course);
        figures.append(routes::weighted(course));
        figures.append(routes::four_way(course));
        figures.ratios.extend(fields::measure(course));
        let all = || figures.ratios.iter().chain(&figures.times);
        if ratios.is_empty() {
            println!(
                "{:<16} {}",
                "map",
                all().map(|figure| format!("{:>7}", figure.0)).collect::<Vec<_>>().join(" ")
            );
        }
        let cell =
            |&(key, figure): &Figure| format!("{figure:>width$.1}", width = key.len().max(7));
        println!("{:<16} {}", course.name, all().map(cell).collect::<Vec<_>>().join(" "));
        ratios.push(figures.ratios);
        times.push(figures.times);
    }

    let mut json = Vec::new();
    for (key, all) in columns(&ratios) {
        let mean = (all.iter().map(|ratio| ratio.ln()).sum::<f64>() / all.len() as f64).exp();
        json.extend([
            (key.to_owned(), mean),
            (format!("{key}_worst"), all.into_iter().fold(f64::MAX, f64::min)),
        ]);
    }
    json.extend(
        columns(&times)
            .map(|(key, all)| (format!("slowest_{key}"), all.into_iter().fold(0.0, f64::max))),
    );
    json.extend(
        scale::report()
            .into_iter()
            .chain([fields::snake()])
            .map(|(key, figure)| (key.to_owned(), figure)),
    );
    let pairs: Vec<String> =
        json.iter().map(|(key, figure)| format!("\"{key}\": {figure:.2}")).collect();
    println!("{{{}}}", pairs.join(", "));
    ExitCode::SUCCESS
}

/// Each key, with its figure on every map.
fn columns(rows: &[Vec<Figure>]) -> impl Iterator<Item = (&'static str, Vec<f64>)> {
    (0..rows[0].len()).map(|at| (rows[0][at].0, rows.iter().map(|row| row[at].1).collect()))
}
