//! Pick-ups, and the other things that lie on the board for a while.

use gridkit::content::{Content, Record};
use gridkit::text::Report;
use gridkit::{Pos, Tick};
use serde::{Deserialize, Serialize};

use crate::{MAX_PLAYERS, PlayerId, fields, ticks};

/// What a pick-up does when it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PickupEffect {
    /// Its user walks at twice the pace.
    Dash,
    /// It lies where it is dropped, and holds the next rival who steps on it.
    Trap,
    /// It lands by the nearest rival ahead, and draws the guards within this many tiles.
    Lure(u8),
    /// Its user changes places with the nearest rival ahead.
    Swap,
}

/// One entry of `assets/maze/pickups.ron`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pickup {
    /// What files call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// A sentence for its tooltip.
    pub about: String,
    /// Its picture.
    pub art: String,
    /// What is heard when it is used.
    pub sound: Option<String>,
    /// What it does.
    pub effect: PickupEffect,
    /// How long that lasts.
    pub duration: Tick,
    /// How likely a box is to give it, from the leader to whoever is last.
    pub odds: [u16; MAX_PLAYERS],
}

impl Pickup {
    pub(crate) const FILE: &str = "maze/pickups.ron";

    pub(crate) fn load_all(content: &Content, report: &mut Report) -> Vec<Self> {
        content.entries(Self::FILE, report, Self::read)
    }

    fn read(id: &str, record: &mut Record) -> Option<Self> {
        let (name, about) = fields::labels(record, "name", id);
        let (art, sound) = (record.optional("art"), fields::sound(record));
        let effect = record.required("effect");
        let duration = match effect {
            Some(PickupEffect::Swap) => Some(0.0),
            _ => record.required_in("seconds", 0.1..=60.0),
        };
        let odds = record.required::<Vec<u16>>("odds")?.try_into().ok();
        if odds.is_none() {
            record.refuse("odds", "`odds` has four numbers, from the leader to whoever is last");
        }
        Some(Self {
            id: id.to_owned(),
            name,
            about,
            art: art.unwrap_or_else(|| id.to_owned()),
            sound,
            effect: effect?,
            duration: ticks(duration?),
            odds: odds?,
        })
    }
}

/// What a [`Marker`] is. A number is a place in the rule set's pick-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkerKind {
    /// It gives a pick-up to a player who has none.
    Box,
    /// It holds anyone but the player who dropped it.
    Trap(u8, PlayerId),
    /// It draws guards.
    Lure(u8),
    /// This player points at the tile.
    Ping(PlayerId),
}

/// Something on a tile that is no part of the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marker {
    /// Its tile.
    pub pos: Pos,
    /// What it is.
    pub kind: MarkerKind,
    /// When it goes by itself.
    pub until: Option<Tick>,
}
