//! What a console prints, in words and as JSON. Scripts read it, so it is always English.

use gridkit::PlayerId;
use serde_json::{Value, json};

use super::line;
use crate::{Client, GameSummary, Notice, Presence, Protocol};

/// One line of output in both forms.
pub struct Output {
    /// For a person.
    pub text: String,
    /// For a script: an object.
    pub json: Value,
}

impl Output {
    /// Only words.
    pub fn said(text: impl ToString) -> Self {
        Self::with(text, json!({}))
    }

    /// The words, which JSON has as `message`, and more keys.
    pub fn with(text: impl ToString, mut json: Value) -> Self {
        json["message"] = json!(text.to_string());
        Self { text: text.to_string(), json }
    }

    /// Something that happened unasked.
    pub fn event(name: &str, text: impl ToString, details: Value) -> Self {
        let Self { text, json } = Self::with(text, details);
        Self { text: format!("* {text}"), json: json!({ "event": name }) }.and(json)
    }

    /// With the keys of another object too.
    pub fn and(self, more: Value) -> Self {
        Self { json: merged(self.json, more), ..self }
    }
}

fn merged(mut first: Value, rest: Value) -> Value {
    if let (Some(first), Value::Object(rest)) = (first.as_object_mut(), rest) {
        first.extend(rest);
    }
    first
}

/// The keys by which an event names a player.
pub fn about_player<G: Protocol>(client: &Client<G>, id: PlayerId) -> Value {
    json!({ "player": id.0, "name": G::in_english(client.name_of(id)) })
}

/// The one reply to a line.
pub(super) fn reply(typed: &str, result: Result<Output, String>) -> Output {
    let command: String = line::split(typed).0.chars().take(40).collect();
    let head = json!({ "command": command, "ok": result.is_ok() });
    let (text, json) = match result {
        Ok(Output { text, json }) if text.contains('\n') => (text, json),
        Ok(Output { text, json }) => (format!("{command}: {text}"), json),
        Err(problem) => (format!("{command} failed: {problem}"), json!({ "error": problem })),
    };
    Output { text, json: merged(head, json) }
}

pub(super) fn games<G: Protocol>(
    games: &[GameSummary<G>],
    listing: impl Fn(&G::Listing) -> Output,
) -> Output {
    let (mut lines, mut list) = (Vec::new(), Vec::new());
    for game in games {
        let names: Vec<String> = game.players.iter().map(|player| player.1.to_string()).collect();
        let Output { text, json } = listing(&game.listing);
        lines.push(format!("game {} in {text}, {}: {}", game.id, game.phase, names.join(", ")));
        let seats = json!({ "phase": game.phase.to_string(), "players": names.len(), "names": names, "spectators": game.spectators });
        list.push(merged(merged(json!({ "id": game.id.0 }), json), seats));
    }
    let text = if games.is_empty() { "there are none yet".to_owned() } else { lines.join("\n") };
    Output { text, json: json!({ "games": list }) }
}

pub(super) fn connected(id: Option<PlayerId>) -> Output {
    let id = id.map_or(0, |id| id.0);
    Output::event("connected", format!("Connected as client {id}."), json!({ "id": id }))
}

pub(super) fn line_status(online: bool) -> Output {
    let (name, text) = if online {
        ("online", "The connection is back.")
    } else {
        ("reconnecting", "Reconnecting...")
    };
    Output::event(name, text, json!({}))
}

/// Chat, and who comes and goes.
pub(super) fn event<G: Protocol>(client: &Client<G>, notice: &Notice<G>) -> Option<Output> {
    match notice {
        Notice::Reply(..) | Notice::Content | Notice::News(_) => None,
        Notice::Chat(id, text) => {
            let details = merged(about_player(client, *id), json!({ "text": text }));
            Some(Output::event(
                "chat",
                format!("{}: {text}", G::in_english(client.name_of(*id))),
                details,
            ))
        }
        Notice::Presence(id, name, presence) => {
            let kind = match presence {
                Presence::Joined => "joined",
                Presence::Watching => "watching",
                Presence::Left => "left",
                Presence::Disconnected => "disconnected",
                Presence::Reconnected => "reconnected",
                Presence::InCharge => "in_charge",
            };
            Some(Output::event(
                kind,
                G::in_english(presence.phrase(name)),
                about_player(client, *id),
            ))
        }
    }
}
