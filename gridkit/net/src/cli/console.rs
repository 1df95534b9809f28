//! `GAME console`: a text client for terminals, scripts and bots.

use std::io::{BufRead, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use gridkit_host::{CommonArgs, Failure, Persistent, Settings, print_line};
use serde_json::json;

use super::line::{self, Line};
use super::output::{self, Output};
use crate::{Answer, Client, Denial, Notice, Protocol, Request, RequestId, RoomInfo, Status};

/// How often the connection is looked at while waiting.
const POLL: Duration = Duration::from_millis(4);

/// A game's own part of its console. What fails says why in English.
#[allow(clippy::missing_errors_doc, reason = "an error is the line's own reply")]
pub trait Dialect<G: Protocol> {
    /// Lists the commands.
    const HELP: &str;

    /// Reads a line, by way of [`parse`](super::parse).
    fn parse(&mut self, text: &str, client: &Client<G>) -> Result<Line<G>, String>;

    /// The reply to `state`.
    fn state(client: &Client<G>) -> Result<Output, String>;

    /// The reply to `map`.
    fn map(client: &Client<G>) -> Result<Output, String>;

    /// What a server offers.
    fn catalog(catalog: &G::Catalog) -> Output;

    /// What is played in a game, for the reply to `games`.
    fn listing(listing: &G::Listing) -> Output;

    /// The reply to an action. It is asked for again and again until there is one.
    fn effect(&mut self, client: &Client<G>, effect: &G::Effect) -> Option<Result<Output, String>>;

    /// News as an event, if it is worth printing.
    fn news(&mut self, client: &Client<G>, news: &G::News) -> Option<Output>;
}

/// The arguments of `console`.
#[derive(clap::Args)]
pub struct ConsoleArgs {
    /// The server: a host name or IP address, with `:PORT` if it is not the game's usual one
    #[arg(value_name = "ADDR")]
    address: String,
    /// Answer each line with one JSON object
    #[arg(long)]
    json: bool,
    /// What others see [default: the name last used in the window]
    #[arg(long)]
    name: Option<String>,
}

impl ConsoleArgs {
    /// Answers lines from standard input until they end.
    ///
    /// # Errors
    /// If the connection fails or ends.
    pub fn run<G: Protocol>(
        &self,
        common: &CommonArgs,
        dialect: impl Dialect<G>,
    ) -> Result<(), Failure> {
        let remembered = || {
            Persistent::<Settings>::load(common.data_dir().join("settings.ron"))
                .0
                .get()
                .name
                .clone()
        };
        let client = Client::connect(&self.address, &self.name.clone().unwrap_or_else(remembered));
        let mut console = Console {
            client,
            json: self.json,
            dialect,
            reply: None,
            readying: None,
            was_online: true,
        };
        console.wait_until(|console| console.client.status() == &Status::Online)?;
        console.print(&output::connected(console.client.id()))?;
        if std::io::stdin().is_terminal() && !self.json {
            print_line("Type `help` for the commands.")?;
        }

        let lines = read_lines();
        loop {
            console.pump()?;
            match lines.recv_timeout(POLL) {
                Ok(text) if text.is_empty() => {}
                Ok(text) => {
                    let result = match console.dialect.parse(&text, &console.client) {
                        Ok(Line::Quit) => {
                            return console.print(&output::reply(&text, Ok(Output::said("bye"))));
                        }
                        Ok(line) => console.perform(line)?,
                        Err(problem) => Err(problem),
                    };
                    console.print(&output::reply(&text, result))?;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
    }
}

/// Reads standard input on a thread, so that events are printed while nothing is typed.
fn read_lines() -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut input = std::io::stdin().lock();
        loop {
            let mut bytes = Vec::new();
            if !matches!(
                std::io::Read::take(&mut input, line::MAX_BYTES as u64 + 1)
                    .read_until(b'\n', &mut bytes),
                Ok(1..)
            ) {
                return;
            }
            if bytes.len() > line::MAX_BYTES && bytes.last() != Some(&b'\n') {
                let _ = input.skip_until(b'\n');
            }
            let text =
                String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
            if sender.send(text).is_err() {
                return;
            }
        }
    });
    receiver
}

struct Console<G: Protocol, D> {
    client: Client<G>,
    json: bool,
    dialect: D,
    reply: Option<(RequestId, Result<Answer<G>, Denial<G>>)>,
    /// The automatic vote that is on its way.
    readying: Option<RequestId>,
    was_online: bool,
}

impl<G: Protocol, D: Dialect<G>> Console<G, D> {
    /// Finishes one line. The inner error is the line's own failure; the outer ends the program.
    fn perform(&mut self, line: Line<G>) -> Result<Result<Output, String>, Failure> {
        let request = match line {
            Line::Request(request) => request,
            Line::State => return Ok(D::state(&self.client)),
            Line::Map => return Ok(D::map(&self.client)),
            Line::Help | Line::Quit => return Ok(Ok(Output::said(D::HELP))),
            Line::Wait(time) => {
                let began = Instant::now();
                self.wait_until(|_| began.elapsed() >= time)?;
                return Ok(Ok(Output::said("done")));
            }
        };

        let id = self.client.send(request);
        self.wait_until(|console| console.reply.as_ref().is_some_and(|reply| reply.0 == id))?;
        Ok(match self.reply.take().map_or(Err(Denial::AnswerLost), |reply| reply.1) {
            Ok(Answer::Acted(effect)) => loop {
                if let Some(result) = self.dialect.effect(&self.client, &effect) {
                    break result;
                }
                std::thread::sleep(POLL);
                self.pump()?;
            },
            Ok(Answer::Entered(game)) => {
                Ok(Output::with(format!("you are in game {game}"), json!({ "game": game.0 })))
            }
            Ok(Answer::Catalog(catalog)) => Ok(D::catalog(&catalog)),
            Ok(Answer::Games(games)) => Ok(output::games(&games, D::listing)),
            Ok(Answer::Done | Answer::Report(_) | Answer::Pictures(_)) => Ok(Output::said("done")),
            Err(denial) => Err(G::in_english(&denial)),
        })
    }

    fn wait_until(&mut self, done: impl Fn(&Self) -> bool) -> Result<(), Failure> {
        loop {
            self.pump()?;
            if done(self) {
                return Ok(());
            }
            std::thread::sleep(POLL);
        }
    }

    /// Takes in what has arrived, and prints the events among it.
    fn pump(&mut self) -> Result<(), Failure> {
        for notice in self.client.poll() {
            match notice {
                Notice::Reply(id, _) if self.readying == Some(id) => self.readying = None,
                Notice::Reply(id, result) => self.reply = Some((id, result)),
                Notice::News(news) => self
                    .dialect
                    .news(&self.client, &news)
                    .map_or(Ok(()), |event| self.print(&event))?,
                notice => output::event(&self.client, &notice)
                    .map_or(Ok(()), |event| self.print(&event))?,
            }
        }
        if let Status::Ended(ending) = self.client.status() {
            return Err(Failure::new(G::in_english(ending)));
        }
        let online = self.client.status() != &Status::Reconnecting;
        if std::mem::replace(&mut self.was_online, online) != online {
            self.print(&output::line_status(online))?;
        }
        // A console in a window's lobby is always ready, or a script could never get to play.
        let is_awaited = |room: &RoomInfo<G>| {
            room.voters().any(|member| Some(member.id) == self.client.id() && !member.ready)
        };
        if self.readying.is_none()
            && self.client.room().is_some_and(|room| room.round == 0 && is_awaited(room))
        {
            self.readying = Some(self.client.send(Request::Ready(true)));
        }
        Ok(())
    }

    fn print(&self, output: &Output) -> Result<(), Failure> {
        if self.json { print_line(&output.json) } else { print_line(&output.text) }
    }
}
