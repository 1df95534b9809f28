//! `tower_attack console`: a versus client for terminals, scripts and bots.

mod line;
mod output;

use gridkit_net::cli::{Dialect, Line, Output};
use serde_json::json;
use tower_attack_net::{Catalog, Client, Listing, News, TowerVersus};

pub use line::HELP;

pub struct VersusDialect;

impl Dialect<TowerVersus> for VersusDialect {
    const HELP: &'static str = HELP;

    fn parse(&mut self, text: &str, client: &Client) -> Result<Line<TowerVersus>, String> {
        line::parse(
            text,
            client
                .view()
                .map(|view| &**view.versus.keep(tower_attack_rules::versus::Seat::First).level()),
        )
    }

    fn state(client: &Client) -> Result<Output, String> {
        output::state(client)
    }

    fn map(client: &Client) -> Result<Output, String> {
        output::map(client)
    }

    fn catalog(catalog: &Catalog) -> Output {
        output::maps(catalog)
    }

    fn listing(listing: &Listing) -> Output {
        Output { text: listing.name.clone(), json: json!({ "map": listing.name }) }
    }

    fn effect(&mut self, _: &Client, (): &()) -> Option<Result<Output, String>> {
        Some(Ok(Output::said("done")))
    }

    fn news(&mut self, client: &Client, &news: &News) -> Option<Output> {
        Some(output::news(client, news))
    }
}
