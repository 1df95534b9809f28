//! `tower_attack simulate`.

use std::path::PathBuf;

use gridkit::{Simulation, Tick};
use gridkit_host::{CommonArgs, Failure, print_line, print_report, print_warning};
use serde_json::json;
use tower_attack_rules::format::Loaded;
use tower_attack_rules::{Autopilot, Difficulty, Outcome};

use crate::files;

#[derive(clap::Args)]
pub struct Args {
    /// A campaign level by name or number, `skirmish`, `endless`, or a file
    #[arg(value_name = "LEVEL_OR_FILE")]
    level: PathBuf,
    /// easy, normal, hard or expert [default: normal]
    #[arg(long, value_name = "D", value_parser = parse_difficulty)]
    difficulty: Option<Difficulty>,
    /// Stop at this tick, counted from the game's start
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Save the game as it then stands
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn parse_difficulty(text: &str) -> Result<Difficulty, &'static str> {
    Difficulty::ALL
        .into_iter()
        .find(|one| one.to_string().eq_ignore_ascii_case(text))
        .ok_or("expected easy, normal, hard or expert")
}

pub fn run(args: &Args, common: &CommonArgs) -> Result<(), Failure> {
    let (loaded, report) = files::open_by_name(&args.level, &files::catalog(common)?, common);
    print_report(&report);
    let loaded = loaded.ok_or_else(Failure::reported)?;
    if let Loaded::Save(game) = &loaded
        && args.difficulty.is_some_and(|difficulty| difficulty != game.difficulty())
    {
        print_warning(format!("a save keeps its own difficulty, which is {}", game.difficulty()));
    }
    let mut game = loaded.into_game(args.difficulty.unwrap_or_default(), common.given_seed());
    Autopilot::default().play(&mut game, Tick(args.ticks.unwrap_or(u64::MAX)));
    if let Some(path) = &args.save {
        files::save_for_command(path, &game)?;
    }

    let outcome = match game.outcome() {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "running",
    };
    let (tick, score, hash) = (game.now().0, game.score(), format!("{:016x}", game.state_hash()));
    if !args.json {
        return print_line(format!(
            "{outcome} at tick {tick}: score {score}, stars {}, state {hash}",
            game.stars()
        ));
    }
    print_line(json!({
        "tick": tick, "outcome": outcome, "score": score, "state_hash": hash,
        "arrivals": game.arrivals(), "money": game.money(), "stars": game.stars(), "releases": game.releases(),
    }))
}
