//! `tower_attack tournament`.

use gridkit::BotSkill;
use gridkit::text::Report;
use gridkit_host::{CommonArgs, Failure, print_line};
use serde_json::json;
use tower_attack_rules::Catalog;
use tower_attack_rules::versus::{Strength, Tournament};

#[derive(clap::Args)]
pub struct Args {
    /// How many matches to play; every 24 try each pair of styles in both seats on four maps
    #[arg(long, value_name = "N", default_value_t = 720, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    matches: u32,
    /// How well the bots play: easy, normal or hard
    #[arg(long, default_value = "normal", value_parser = |text: &str| gridkit_net::cli::one_of("strength", text, Strength::ALL, Strength::word))]
    strength: Strength,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, common: &CommonArgs) -> Result<(), Failure> {
    let mut report = Report::new();
    let catalog = Catalog::load(&common.content(&crate::GAME, &mut report)?, &mut report);
    gridkit_host::print_report(&report);
    // Figures for content with a part left out would mislead.
    let (catalog, seed) =
        (catalog.filter(|_| !report.has_errors()).ok_or_else(Failure::reported)?, common.seed());
    let mut all = Tournament::default();
    for one in gridkit_host::run_on_every_core(args.matches as usize, |number| {
        Tournament::play(&catalog, args.strength, seed, number)
    }) {
        all.add(one.ok_or_else(|| Failure::new("there is nothing to play: versus needs a map in arenas/ and its entry in rules.ron"))?);
    }
    let unused: Vec<&str> = all.unused().collect();
    if args.json {
        let styles: serde_json::Map<_, _> = all
            .style_win_rates()
            .map(|(style, rate)| (style.word().to_owned(), json!(rate)))
            .collect();
        return print_line(json!({
            "matches": args.matches,
            "first_seat_win_rate": all.first_seat_win_rate(),
            "style_win_rates": styles,
            "median_minutes": all.median_minutes(),
            "unused": unused,
        }));
    }
    let percent = |rate: f64| format!("{:.1}%", rate * 100.0);
    let mut rows = vec![
        ("matches".to_owned(), args.matches.to_string()),
        ("first seat wins".to_owned(), percent(all.first_seat_win_rate())),
    ];
    rows.extend(
        all.style_win_rates()
            .map(|(style, rate)| (format!("{} wins", style.word()), percent(rate))),
    );
    rows.push(("median length".to_owned(), format!("{:.1} min", all.median_minutes())));
    rows.push((
        "never bought".to_owned(),
        if unused.is_empty() { "none".to_owned() } else { unused.join(", ") },
    ));
    rows.iter().try_for_each(|(what, value)| print_line(format!("{what:<20} {value}")))
}
