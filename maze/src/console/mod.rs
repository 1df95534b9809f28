//! `maze console`: a text client for terminals, scripts and bots.

mod line;
mod output;

use std::io::{BufRead, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use gridkit_host::{CommonArgs, Failure, Persistent, Settings, print_line};
use maze_net::{Answer, Client, Denial, Notice, Request, RequestId, Status, in_english};
use maze_rules::{Effect, News, Refusal};

use line::Line;
use output::Output;

/// How often the connection is looked at while waiting.
const POLL: Duration = Duration::from_millis(4);

#[derive(clap::Args)]
#[command(after_help = line::HELP)]
pub struct Args {
    /// The server: a host name or IP address, with `:PORT` if it is not 47615
    #[arg(value_name = "ADDR")]
    address: String,
    /// Answer each line with one JSON object
    #[arg(long)]
    json: bool,
    /// What others see [default: the name last used in the window]
    #[arg(long)]
    name: Option<String>,
}

pub fn run(args: &Args, common: &CommonArgs) -> Result<(), Failure> {
    let remembered = || {
        Persistent::<Settings>::load(common.data_dir().join("settings.ron")).0.get().name.clone()
    };
    let client = Client::connect(&args.address, &args.name.clone().unwrap_or_else(remembered));
    let mut console = Console {
        client,
        json: args.json,
        common,
        reply: None,
        held_step: None,
        readying: None,
        was_online: true,
    };
    console.wait_until(|console| console.client.status() == &Status::Online)?;
    console.print(&output::connected(&console.client))?;
    if std::io::stdin().is_terminal() && !args.json {
        print_line("Type `help` for the commands.")?;
    }

    let lines = read_lines();
    loop {
        console.pump()?;
        match lines.recv_timeout(POLL) {
            Ok(text) if text.is_empty() => {}
            Ok(text) => {
                let result = match line::parse(&text, || console.common.seed()) {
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

struct Console<'a> {
    client: Client,
    json: bool,
    common: &'a CommonArgs,
    reply: Option<(RequestId, Result<Answer, Denial>)>,
    held_step: Option<Result<Effect, Refusal>>,
    /// The automatic vote that is on its way.
    readying: Option<RequestId>,
    was_online: bool,
}

impl Console<'_> {
    /// Finishes one line. The inner error is the line's own failure; the outer ends the program.
    fn perform(&mut self, line: Line) -> Result<Result<Output, String>, Failure> {
        let request = match line {
            Line::Request(request) => request,
            Line::State => return Ok(output::state(&self.client)),
            Line::Map => return Ok(output::map(&self.client)),
            Line::Help | Line::Quit => return Ok(Ok(Output::said(line::HELP))),
            Line::Wait(time) => {
                let began = Instant::now();
                self.wait_until(|_| began.elapsed() >= time)?;
                return Ok(Ok(Output::said("done")));
            }
        };
        self.held_step = None;
        let id = self.client.send(request);
        self.wait_until(|console| console.reply.as_ref().is_some_and(|reply| reply.0 == id))?;
        let answer = match self.reply.take().map_or(Err(Denial::AnswerLost), |reply| reply.1) {
            Ok(Answer::Acted(Effect::Hold(_))) => self.finish_held_step()?,
            answer => answer.map_err(|denial| in_english(&denial)),
        };
        Ok(answer.map(output::answer))
    }

    fn finish_held_step(&mut self) -> Result<Result<Answer, String>, Failure> {
        let is_held = |client: &Client| {
            client
                .view()
                .zip(client.id())
                .and_then(|(view, id)| view.player(id))
                .is_some_and(|seen| seen.player.held.is_some())
        };
        self.wait_until(|console| !is_held(&console.client))?;
        let result = self.held_step.take().or_else(|| {
            // It was dropped, by a death or by the end of the game.
            let (view, id) = self.client.view().zip(self.client.id())?;
            view.check(id, maze_rules::Action::Stop).err().map(Err)
        });
        let result = result.ok_or_else(|| "the step was cancelled".to_owned());
        Ok(result.and_then(|result| result.map(Answer::Acted).map_err(in_english)))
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
                Notice::News(News::HeldStep(result)) => self.held_step = Some(result),
                notice => output::event(&self.client, &notice)
                    .map_or(Ok(()), |event| self.print(&event))?,
            }
        }
        if let Status::Ended(ending) = self.client.status() {
            return Err(Failure::new(in_english(ending)));
        }
        let online = self.client.status() != &Status::Reconnecting;
        if std::mem::replace(&mut self.was_online, online) != online {
            self.print(&output::line_status(online))?;
        }
        // A console in a window's lobby is always ready, or a script could never get to play.
        let is_awaited = |room: &maze_net::RoomInfo| {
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
