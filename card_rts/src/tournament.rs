//! `card_rts tournament`.

use std::sync::Arc;

use card_rts_rules::Catalog;
use card_rts_rules::tournament::{Figures, Tournament};
use gridkit::text::Report;
use gridkit_host::{CommonArgs, Failure, print_line};

#[derive(clap::Args)]
pub struct Args {
    /// Matches between equally strong bots; a quarter as many more set the strongest against the weakest
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    matches: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, common: &CommonArgs) -> Result<(), Failure> {
    let mut report = Report::new();
    let catalog = Catalog::load(&common.content(&crate::GAME, &mut report)?, &mut report);
    gridkit_host::print_report(&report);
    // Figures for content with a part left out would mislead.
    let catalog = catalog.filter(|_| !report.has_errors()).ok_or_else(Failure::reported)?;
    let tournament = Tournament::new(Arc::new(catalog), args.matches as usize, common.seed());
    let figures = tournament
        .figures(&gridkit_host::run_on_every_core(tournament.matches(), |number| {
            tournament.play(number)
        }));
    print_line(if args.json { serde_json::to_string(&figures)? } else { table(&figures) })
}

fn table(figures: &Figures) -> String {
    let percent = |rate: f64| format!("{:.1}%", rate * 100.0);
    let mut rows = vec![
        ("matches".to_owned(), figures.matches.to_string()),
        ("first seat wins".to_owned(), percent(figures.first_seat_win_rate)),
    ];
    rows.extend(
        figures
            .style_win_rates
            .iter()
            .map(|(style, rate)| (format!("{style} wins"), percent(*rate))),
    );
    rows.extend(
        figures
            .endings
            .iter()
            .map(|(ending, share)| (format!("ends by {ending}"), percent(*share))),
    );
    let unplayed = if figures.unplayed_cards.is_empty() {
        "none".to_owned()
    } else {
        figures.unplayed_cards.join(", ")
    };
    rows.extend([
        ("median length".to_owned(), format!("{:.1} min", figures.median_minutes)),
        ("hard beats easy".to_owned(), percent(figures.hard_over_easy)),
        ("unplayed cards".to_owned(), unplayed),
    ]);
    rows.iter().map(|(what, value)| format!("{what:<20} {value}")).collect::<Vec<_>>().join("\n")
}
