//! Which colour, picture and words stand for what.

use gridkit::content::fold_name;
use gridkit::{Dir, Tick};
use gridkit_shell::prelude::*;
use maze_rules::{GuardKind, Medal, Seat, TICKS_PER_SECOND};

pub const ACCENT: Color32 = Color32::from_rgb(0xf5, 0xb3, 0x42);
pub const GUARD: Color32 = Color32::from_rgb(0xe5, 0x48, 0x4d);
pub const ICE: Color32 = Color32::from_rgb(0x6c, 0xd4, 0xf0);
pub const WOOD: Color32 = Color32::from_rgb(0x9a, 0x5b, 0x32);

/// These differ in lightness as well as hue, and each seat also has an emblem.
pub fn colour(seat: Seat) -> Color32 {
    match seat {
        Seat::Blue => Color32::from_rgb(0x56, 0xb4, 0xe9),
        Seat::Yellow => Color32::from_rgb(0xf0, 0xe4, 0x42),
        Seat::Green => Color32::from_rgb(0x1f, 0xbf, 0x8f),
        Seat::Pink => Color32::from_rgb(0xe5, 0x8f, 0xc2),
    }
}

pub fn emblem(seat: Seat) -> String {
    format!("art/emblem_{}", seat.index() + 1)
}

pub fn rgb((red, green, blue): (u8, u8, u8)) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// A picture that the content names.
pub fn art(stem: &str) -> String {
    format!("art/{}", fold_name(stem))
}

/// West is east, to be mirrored.
fn drawn_facing(facing: Dir) -> Dir {
    if facing == Dir::West { Dir::East } else { facing }
}

pub fn figure(seat: Seat, facing: Dir) -> String {
    format!("art/player_{}_{}", seat.index() + 1, drawn_facing(facing))
}

/// A kind may have one picture for every direction.
pub fn guard(kind: &GuardKind, facing: Dir) -> String {
    let art = art(&kind.art);
    format!("{art}_{}|{art}", drawn_facing(facing))
}

pub fn medal(medal: Medal) -> &'static str {
    match medal {
        Medal::Gold => "art/medal_gold",
        Medal::Silver => "art/medal_silver",
        Medal::Bronze => "art/medal_bronze",
    }
}

pub fn medal_name(medal: Medal) -> Phrase {
    match medal {
        Medal::Gold => phrase!("maze-medal-gold"),
        Medal::Silver => phrase!("maze-medal-silver"),
        Medal::Bronze => phrase!("maze-medal-bronze"),
    }
}

/// Minutes and seconds.
pub fn clock(time: Tick) -> String {
    ui::clock(time.0 / u64::from(TICKS_PER_SECOND))
}

/// The same with hundredths, as on a stopwatch.
pub fn exact_clock(time: Tick) -> String {
    format!("{}.{:02}", clock(time), time.0 % u64::from(TICKS_PER_SECOND))
}
