//! The terms of a match, the bots' tempers, and the lessons of the first match.

use gridkit::content::Record;
use gridkit::{Grid, Pos};
use serde::Serialize;

use super::Amounts;
use super::fields::{self, MAX_AMOUNT, MAX_SECONDS, Reader, ids};
use super::{Card, CardId, Good};
use crate::Plan;

/// The numbers of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MatchRules {
    /// Seconds until the tie-breaks decide.
    pub time_limit: u32,
    /// Seconds that a player may be away before forfeiting, or losing a seat.
    pub away_limit: u32,
    /// The names of a new database's rooms.
    pub rooms: Vec<String>,
    /// The ground of each town.
    pub town: Plan,
    /// How many cards each player picks in a draft.
    pub picks: usize,
    /// Seconds for each pick.
    pub pick_time: u32,
    /// Holding this much of any one of these wins. Only a preset sets them.
    pub goals: Amounts,
}

/// How well a bot plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Strength {
    /// What the API calls it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// Seconds between its looks at the match. It plays at most one card a look.
    pub think: u32,
    /// By up to how many percent it misjudges a card.
    pub error: u8,
    /// The percentage of attacks that it notices.
    pub alert: u8,
    /// How many seconds ahead it plays its plans out. At 0 it judges each card as things stand.
    pub foresight: u32,
}

/// What a bot likes. Each weight is a percentage of the plain value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Style {
    /// What the API calls it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// The weight of what the opponent loses.
    pub attack: i64,
    /// The weight of production.
    pub economy: i64,
    /// The weight of losses prevented.
    pub defence: i64,
    /// The weight of its own Power.
    pub power: i64,
}

/// A step of the first match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Lesson {
    /// What the player is told.
    pub text: String,
    /// The card to play. Without one, the lessons end here and the bot begins.
    pub play: Option<CardId>,
    /// More cards to offer from here on.
    pub offer: Vec<CardId>,
    /// What the player is given.
    pub gift: Amounts,
    /// A card that the opponent plays for free. An attack waits until the lesson is done.
    pub rival: Option<CardId>,
}

pub(super) fn terms(reader: &mut Reader) -> Option<MatchRules> {
    let entries = reader.entries("rules.ron", |id, record| {
        if id != "match" {
            record.refuse("", format!("the only entry of this file is `match`, not `{id}`"));
        }
        let time_limit = record.required_in("time_limit", 1..=MAX_SECONDS);
        let away_limit = record.required_in("away_limit", 1..=MAX_SECONDS);
        let (rooms, town) = (record.required("rooms"), plan(record));
        let picks = record.optional_in("picks", 1..=100).unwrap_or(8);
        let pick_time = record.optional_in("pick_time", 1..=600).unwrap_or(15);
        Some(MatchRules {
            picks,
            pick_time,
            goals: Vec::new(),
            time_limit: time_limit?,
            away_limit: away_limit?,
            rooms: rooms?,
            town: town?,
        })
    });
    entries.into_iter().next()
}

fn plan(record: &mut Record) -> Option<Plan> {
    let (rows, places): (Vec<String>, Vec<_>) = record.list("town")?.into_iter().unzip();
    if rows.len() > Plan::MAX_SIDE || rows.iter().any(|row| row.chars().count() > Plan::MAX_SIDE) {
        record.refuse("town", format!("a town has at most {} rows and columns", Plan::MAX_SIDE));
        return None;
    }
    let whole = record.span("town").char_at(0);
    let place = |pos: Pos| {
        let row = places.get(usize::try_from(pos.row).ok()?)?;
        Some(row.after_quote().char_at(usize::try_from(pos.col).ok()?))
    };
    match Grid::from_rows(&rows, &Plan::legend()) {
        Ok(tiles) => Plan::new(tiles).map_err(|fault| record.push(whole.error(fault))).ok(),
        Err(error) => {
            for (pos, fault) in error.faults() {
                record.push(
                    place(*pos)
                        .as_ref()
                        .unwrap_or(&whole)
                        .error(fault.to_string())
                        .with_help(Plan::KEY),
                );
            }
            None
        }
    }
}

fn name(id: &str, record: &mut Record) -> String {
    fields::text(record, "name", 20).unwrap_or_else(|| id.to_owned())
}

pub(super) fn strengths(reader: &mut Reader) -> Vec<Strength> {
    reader.entries("strengths.ron", |id, record| {
        Some(Strength {
            id: id.to_owned(),
            name: name(id, record),
            think: record.optional_in("think", 1..=MAX_SECONDS).unwrap_or(4),
            error: record.optional_in("error", 0..=100).unwrap_or(30),
            alert: record.optional_in("alert", 0..=100).unwrap_or(70),
            foresight: record.optional_in("foresight", 0..=180).unwrap_or(0),
        })
    })
}

pub(super) fn styles(reader: &mut Reader) -> Vec<Style> {
    reader.entries("styles.ron", |id, record| {
        let name = name(id, record);
        let [attack, economy, defence, power] = ["attack", "economy", "defence", "power"]
            .map(|field| record.optional_in(field, 0..=1000).unwrap_or(100));
        Some(Style { id: id.to_owned(), name, attack, economy, defence, power })
    })
}

pub(super) fn lessons(reader: &mut Reader, goods: &[Good], cards: &[Card]) -> Vec<Lesson> {
    reader.entries("lessons.ron", |_, record| {
        let find = |record: &mut Record, id: &str, place| {
            fields::find(record, &place, "card", id, ids(cards, |card| &card.info)).map(CardId)
        };
        let [play, rival] = ["play", "rival"].map(|field| {
            let (id, place) = (record.optional::<String>(field)?, record.span(field));
            find(record, &id, place)
        });
        let offer = if record.has("offer") { record.list::<String>("offer") } else { None };
        let offer = offer
            .into_iter()
            .flatten()
            .filter_map(|(id, place)| find(record, &id, place))
            .collect();
        let gift = super::goods::amounts(record, "gift", goods, 0..=MAX_AMOUNT);
        Some(Lesson { text: record.required("text")?, play, offer, gift, rival })
    })
}
