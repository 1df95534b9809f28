//! Tiles, entities, pathfinding, content files and saves for games on a grid.
//!
//! gridkit has no engine, clock or socket in it, and no float decides anything: the same input gives the same
//! result on every machine. `gridkit_bevy` draws its grids.
//!
//! ```
//! use gridkit::{Grid, Legend, Pos, path};
//!
//! let legend = Legend::new([('#', false), ('.', true)]);
//! let floor = Grid::from_ascii("..#.\n.##.\n....", &legend)?;
//!
//! let (from, to) = (Pos::new(0, 0), Pos::new(0, 3));
//! let way = path::astar(floor.size(), from, to, |pos| floor[pos]).unwrap();
//! assert_eq!(way.len() - 1, 7);
//! # Ok::<(), gridkit::AsciiError>(())
//! ```
//!
//! # Coordinates
//!
//! A [`Pos`] counts rows down and columns right, from 0, as text is read. Messages about files
//! count lines and columns from 1, as editors do.
//!
//! ```text
//!          col 0  1  2          North
//!    row 0     .  .  #            ↑
//!    row 1     .  #  #     West ←   → East
//!    row 2     .  .  .            ↓
//!                               South
//! ```
//!
//! # Features
//!
//! `fs`, which is on by default, reads and writes files. Without it gridkit builds for WebAssembly,
//! where [`save::to_text`] and [`save::parse`] make and read saves. gridkit starts no threads.
//!
//! # Where things are
//!
//! | To | Use |
//! |---|---|
//! | hold tiles | [`Grid`], [`Legend`] |
//! | hold what moves | [`Entities`] |
//! | find ways | [`path`] |
//! | see, or aim | [`field_of_view`], [`cone_of_sight`], [`line_of_sight`], [`line()`] |
//! | use hexagons | [`hex`] |
//! | make maps, or read benchmark ones | [`generate`], [`movingai`] |
//! | run rules the same everywhere | [`Simulation`], [`Tick`], [`Rng`] |
//! | read files that people wrote | [`text`], [`content`] |
//! | tell each player in their own language | [`Phrase`] |
//! | store state, or a whole match | [`save`], [`replay`], [`Checksum`] |

mod ascii;
mod checksum;
pub mod content;
mod dir;
mod entities;
mod facts;
pub mod generate;
mod grid;
pub mod hex;
mod line;
pub mod movingai;
pub mod path;
mod phrase;
mod player;
mod pos;
mod quantity;
pub mod replay;
mod rng;
pub mod save;
mod sight;
mod simulation;
mod size;
pub mod text;

pub use ascii::{AsciiError, AsciiFault, Legend};
pub use checksum::Checksum;
pub use dir::{Dir, Dir8};
pub use entities::{Entities, EntityId};
pub use facts::Facts;
pub use grid::{Grid, RowsError};
pub use line::{line, line_of_sight, sight_line};
pub use phrase::Phrase;
pub use player::{BotSkill, NoBots, PlayerId, PlayerName};
pub use pos::Pos;
pub use rng::Rng;
pub use sight::{cone_of_sight, field_of_view};
pub use simulation::{Simulation, Tick};
pub use size::{Positions, Size, SizeError};
