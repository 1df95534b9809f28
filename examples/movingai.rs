//! Answers a Moving AI scenario: `cargo run --example movingai -- MAP SCEN`.
//!
//! It prints the length of each way, or `inf` if there is none, and a summary on standard error.

use std::io::{BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use gridkit::movingai;
use gridkit::path::{PreparedMap, Searcher};
use gridkit::text::Source;

fn main() -> ExitCode {
    let [map, scenario] = &std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..]
    else {
        eprintln!("usage: cargo run --example movingai -- MAP SCEN");
        return ExitCode::from(2);
    };
    run(map, scenario).map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(map: &Path, scenario: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let open = movingai::read_map(&Source::read(map)?)?;
    let queries = movingai::read_queries(&Source::read(scenario)?, open.size())?;
    let (map, mut searcher) = (PreparedMap::new(open.size(), |pos| open[pos]), Searcher::new());

    let began = Instant::now();
    let ways = queries
        .iter()
        .map(|query| searcher.find(&map, query.start, query.goal).found().map(|way| way.cost));
    let lengths: Vec<f64> =
        ways.map(|cost| cost.map_or(f64::INFINITY, gridkit::path::Cost::tiles)).collect();
    let took = began.elapsed();

    let mut out = BufWriter::new(std::io::stdout());
    match lengths
        .iter()
        .try_for_each(|length| writeln!(out, "{length:.6}"))
        .and_then(|()| out.flush())
    {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(error.into()),
        _ => {}
    }
    let agreeing =
        queries.iter().zip(lengths).filter(|(query, length)| query.agrees_with(*length)).count();
    eprintln!("{} queries in {took:.2?}; {agreeing} agree with the scenario", queries.len());
    Ok(())
}
