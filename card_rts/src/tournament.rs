//! `card_rts tournament`.

use std::sync::Arc;

use card_rts_rules::tournament::{Figures, Tournament};
use card_rts_rules::{Catalog, Setup};
use gridkit::text::{Report, did_you_mean};
use gridkit_host::{CommonArgs, Failure, print_line};

#[derive(clap::Args)]
pub struct Args {
    /// Matches between equally strong bots; half as many more compare the strengths
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    matches: u32,
    /// Let the bots draft their cards
    #[arg(long)]
    draft: bool,
    /// Play on the terms of this preset
    #[arg(long, value_name = "ID")]
    preset: Option<String>,
    /// Play only between bots of this strength
    #[arg(long, value_name = "ID")]
    strength: Option<String>,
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
    let presets = catalog.presets.iter().map(|of| of.id.as_str());
    if let Some(id) = args.preset.as_ref().filter(|id| catalog.preset(id).is_none()) {
        return Err(Failure::new(format!("unknown preset: {}", did_you_mean(id, presets))));
    }
    let (catalog, setup) =
        (Arc::new(catalog), Setup { preset: args.preset.clone(), draft: args.draft });
    let mut tournament =
        Tournament::new(Arc::clone(&catalog), args.matches as usize, common.seed(), setup);
    if let Some(id) = &args.strength {
        let known = catalog.strengths.iter().map(|of| of.id.as_str());
        tournament = tournament.only(id).ok_or_else(|| {
            Failure::new(format!("unknown strength: {}", did_you_mean(id, known)))
        })?;
    }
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
    for (strength, rates) in &figures.style_win_rates_by_strength {
        rows.push((
            format!("  at {strength}"),
            rates
                .iter()
                .map(|(style, rate)| format!("{style} {}", percent(*rate)))
                .collect::<Vec<_>>()
                .join(", "),
        ));
    }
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
        (
            "hard beats easy".to_owned(),
            figures.hard_over_easy.map_or("not played".to_owned(), percent),
        ),
        (
            "expert beats hard".to_owned(),
            figures.expert_over_hard.map_or("not played".to_owned(), percent),
        ),
        ("cards".to_owned(), figures.cards.to_string()),
        ("unplayed cards".to_owned(), unplayed),
    ]);
    let mut picks: Vec<_> = figures.picks.iter().collect();
    picks.sort_by(|one, other| one.1.win_rate.total_cmp(&other.1.win_rate));
    for (what, (card, record)) in [("worst pick", picks.first()), ("best pick", picks.last())]
        .into_iter()
        .filter_map(|(what, pick)| Some((what, pick?)))
    {
        rows.push((
            what.to_owned(),
            format!("{card}, {} of {}", percent(record.win_rate), record.matches),
        ));
    }
    rows.iter().map(|(what, value)| format!("{what:<20} {value}")).collect::<Vec<_>>().join("\n")
}
