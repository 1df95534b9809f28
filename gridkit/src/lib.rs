//! Tiles, entities, pathfinding, content files and saves for games on a square grid.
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
//! # Where things are
//!
//! | To | Use |
//! |---|---|
//! | hold tiles | [`Grid`], [`Legend`] |
//! | hold what moves | [`Entities`] |
//! | find ways | [`path`] |
//! | see | [`field_of_view`], [`line_of_sight`] |
//! | make maps, or read benchmark ones | [`generate`], [`movingai`] |
//! | run rules the same everywhere | [`Simulation`], [`Tick`], [`Rng`] |
//! | read files that people wrote | [`text`], [`content`] |
//! | tell each player in their own language | [`Phrase`] |
//! | store state, or a whole match | [`save`], [`replay`], [`Checksum`] |

mod ascii;
mod checksum;
pub mod content;
mod entities;
mod facts;
pub mod generate;
mod grid;
pub mod movingai;
pub mod path;
mod phrase;
mod pos;
pub mod replay;
mod rng;
pub mod save;
mod sight;
mod simulation;
pub mod text;

pub use ascii::{AsciiError, AsciiFault, Legend};
pub use checksum::Checksum;
pub use entities::{Entities, EntityId};
pub use facts::Facts;
pub use grid::{Grid, Size, SizeError};
pub use phrase::Phrase;
pub use pos::{Dir, Pos};
pub use rng::Rng;
pub use sight::{field_of_view, line_of_sight};
pub use simulation::{Simulation, Tick};
