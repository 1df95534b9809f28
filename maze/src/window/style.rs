//! Which colour, picture and words stand for what.

use gridkit::{Dir, Tick};
use gridkit_shell::prelude::*;
use maze_rules::{Seat, TICKS_PER_SECOND};

pub const ACCENT: Color32 = Color32::from_rgb(0xf5, 0xb3, 0x42);
pub const GUARD: Color32 = Color32::from_rgb(0xe5, 0x48, 0x4d);
pub const FLOOR: Color32 = Color32::from_rgb(0xb9, 0xa0, 0x7e);
pub const WALL: Color32 = Color32::from_rgb(0x33, 0x2d, 0x4d);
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

/// The picture of a seat's adventurer, or of a guard. West is east, to be mirrored.
pub fn figure(seat: Option<Seat>, facing: Dir) -> String {
    let facing = if facing == Dir::West { Dir::East } else { facing };
    seat.map_or_else(
        || format!("art/guard_{facing}"),
        |seat| format!("art/player_{}_{facing}", seat.index() + 1),
    )
}

/// Minutes and seconds.
pub fn clock(time: Tick) -> String {
    ui::clock(time.0 / u64::from(TICKS_PER_SECOND))
}
