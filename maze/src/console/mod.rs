//! `maze console`: a text client for terminals, scripts and bots.

mod line;
mod output;

use gridkit_host::{CommonArgs, Failure};
use gridkit_net::cli::{ConsoleArgs, Dialect, Line, Output};
use maze_net::{Catalog, Client, Listing, MazeRace, in_english};
use maze_rules::{Action, Effect, News, Refusal};
use serde_json::json;

pub use line::HELP;

pub fn run(args: &ConsoleArgs, common: &CommonArgs) -> Result<(), Failure> {
    args.run(common, MazeDialect { common, held_step: None })
}

struct MazeDialect<'a> {
    common: &'a CommonArgs,
    /// What came of a step that had to wait for its turn.
    held_step: Option<Result<Effect, Refusal>>,
}

impl Dialect<MazeRace> for MazeDialect<'_> {
    const HELP: &'static str = HELP;

    fn parse(&mut self, text: &str, _: &Client) -> Result<Line<MazeRace>, String> {
        self.held_step = None;
        line::parse(text, || self.common.seed())
    }

    fn state(client: &Client) -> Result<Output, String> {
        output::state(client)
    }

    fn map(client: &Client) -> Result<Output, String> {
        output::map(client)
    }

    fn catalog(catalog: &Catalog) -> Output {
        output::mazes(catalog)
    }

    fn listing(Listing { maze, rules, .. }: &Listing) -> Output {
        Output { text: format!("{maze} ({rules})"), json: json!({ "maze": maze, "rules": rules }) }
    }

    fn effect(&mut self, client: &Client, &effect: &Effect) -> Option<Result<Output, String>> {
        let Effect::Hold(_) = effect else { return Some(Ok(output::effect(effect))) };
        let board = client.view().zip(client.id());
        if board
            .and_then(|(view, id)| view.player(id))
            .is_some_and(|seen| seen.player.held.is_some())
        {
            return None;
        }
        // It may have been dropped, by a death or by the end of the game.
        let result = self
            .held_step
            .take()
            .or_else(|| board.and_then(|(view, id)| view.check(id, Action::Stop).err().map(Err)));
        let result = result.ok_or_else(|| "the step was cancelled".to_owned());
        Some(result.and_then(|result| result.map(output::effect).map_err(in_english)))
    }

    fn news(&mut self, client: &Client, &news: &News) -> Option<Output> {
        if let News::HeldStep(result) = news {
            self.held_step = Some(result);
        }
        output::news(client, news)
    }
}
