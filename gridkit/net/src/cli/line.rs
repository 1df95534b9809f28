//! Reading one line of a console.

use std::time::Duration;

use gridkit::BotSkill;
use gridkit::text::did_you_mean;

use crate::{GameId, Protocol, Request};

pub(super) const MAX_BYTES: usize = 4096;
const WORDS: [&str; 16] = [
    "games", "join", "watch", "state", "map", "wait", "say", "bot", "ready", "sit", "stand",
    "leave", "quit", "help", "end", "restart",
];

/// What a line asks for.
#[derive(Debug, PartialEq)]
pub enum Line<G: Protocol> {
    /// Something of the server.
    Request(Request<G>),
    /// That this much time pass.
    Wait(Duration),
    /// How the player stands.
    State,
    /// The board.
    Map,
    /// The commands.
    Help,
    /// The end.
    Quit,
}

/// A line's first word in lower case, and the rest.
pub(super) fn split(text: &str) -> (String, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word.to_lowercase(), rest.trim())
}

/// Reads a line. One that begins with any of `own_words` goes to `own`, as that word and the rest.
///
/// # Errors
/// What is wrong with it, in English.
pub fn parse<G: Protocol>(
    text: &str,
    own_words: &[&str],
    own: impl FnOnce(&str, &str) -> Result<Request<G>, String>,
) -> Result<Line<G>, String> {
    if text.len() > MAX_BYTES {
        return Err(format!("a line has at most {MAX_BYTES} bytes"));
    }
    let (word, rest) = split(text);
    let game = || {
        rest.parse()
            .map(GameId)
            .map_err(|_| format!("`{word}` takes a game's id: `games` lists them"))
    };
    let plain = |line| {
        if rest.is_empty() { Ok(line) } else { Err(format!("`{word}` takes nothing after it")) }
    };
    match word.as_str() {
        word if own_words.contains(&word) => own(word, rest).map(Line::Request),
        "join" => Ok(Line::Request(Request::Join(game()?))),
        "watch" => Ok(Line::Request(Request::Watch(game()?))),
        "say" => Ok(Line::Request(Request::Say(rest.to_owned()))),
        "bot" => Ok(Line::Request(Request::AddBot(one_of(
            "strength",
            rest,
            G::Skill::ALL,
            BotSkill::word,
        )?))),
        "wait" => Duration::try_from_secs_f64(seconds("wait", rest)?)
            .map(Line::Wait)
            .map_err(|_| "that is too long to wait".to_owned()),
        "games" => plain(Line::Request(Request::Games)),
        "ready" => plain(Line::Request(Request::Ready(true))),
        "end" => plain(Line::Request(Request::EndRound)),
        "restart" => plain(Line::Request(Request::Restart)),
        "sit" => plain(Line::Request(Request::Sit)),
        "stand" => plain(Line::Request(Request::Stand)),
        "leave" => plain(Line::Request(Request::Leave)),
        "state" => plain(Line::State),
        "map" => plain(Line::Map),
        "help" => plain(Line::Help),
        "quit" => plain(Line::Quit),
        _ => Err(format!(
            "unknown command: {}",
            did_you_mean(&word, own_words.iter().copied().chain(WORDS))
        )),
    }
}

/// Reads a time that the command or option `what` takes.
///
/// # Errors
/// If it is no number from 0 up.
pub fn seconds(what: &str, text: &str) -> Result<f64, String> {
    let parsed = text.parse::<f64>().ok().filter(|seconds| seconds.is_finite() && *seconds >= 0.0);
    parsed.ok_or_else(|| {
        format!("`{what}` takes seconds with a decimal point, such as 0.5, not `{text}`")
    })
}

/// Reads a choice by its word, in any case.
///
/// # Errors
/// If it is none of them.
pub fn one_of<T: Copy>(
    what: &str,
    text: &str,
    all: &[T],
    word: fn(T) -> &'static str,
) -> Result<T, String> {
    let found = all.iter().copied().find(|&choice| word(choice).eq_ignore_ascii_case(text));
    found.ok_or_else(|| {
        format!("unknown {what}: {}", did_you_mean(text, all.iter().map(|&choice| word(choice))))
    })
}
