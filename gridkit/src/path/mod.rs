//! Exact shortest paths.
//!
//! Describe the ground once, as a [`Map`], and keep one [`Searcher`] for all your questions:
//!
//! ```
//! use gridkit::path::{Cost, Map, Moves, Outcome, Searcher};
//! use gridkit::{Pos, Size};
//!
//! let pillar = Pos::new(1, 1);
//! let map = Map::new(Size::new(3, 4)?, Moves::Eight, |pos| pos != pillar);
//! let mut searcher = Searcher::new();
//!
//! let Outcome::Found(way) = searcher.find(&map, Pos::new(1, 0), Pos::new(1, 3)) else { panic!() };
//! assert_eq!(way.steps.len(), 5);
//! assert_eq!(way.cost, Cost::STRAIGHT * 3 + Cost::DIAGONAL);
//! # Ok::<(), gridkit::SizeError>(())
//! ```
//!
//! # Which to pick
//!
//! | You have | Use | An edit |
//! |---|---|---|
//! | four-way moves, or weights | [`Searcher`] on a [`Map`]: A* | is cheap |
//! | eight-way moves and no weights | [`Searcher`] on a [`JumpMap`]: jump point search | is cheap |
//! | the same, on a map that never changes | [`Searcher`] on a [`PreparedMap`]: the fastest | means preparing again |
//! | many walkers with the same goals | a [`FlowField`] | is repaired in place |
//! | one four-way question, and no wish to keep a map | [`astar`], [`DistanceField`] | |
//! | more than a tile to a state: a heading, keys held | [`StateSearch`], [`least_costs`] | |
//! | to know what hangs together | [`Map::connects`], [`Regions`], [`Map::chokepoints`] | |
//!
//! # The rules
//!
//! - A step costs [`Cost::STRAIGHT`] or [`Cost::DIAGONAL`], times the weight of the tile that it
//!   enters. Weights run from 1 to 255, and 0 blocks.
//! - **Corners are never cut:** a diagonal step needs both tiles beside it to be open.
//! - A start or a goal that is blocked, or outside the map, has no way.
//! - Costs are integers, and nothing depends on hashing or on earlier questions. So the same
//!   question to the same kind of map gives the same tiles on every machine. Among equally good
//!   tiles a search goes on from the one that it found last; a field points to the first of north,
//!   east, south, west and then the diagonals.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "a grid has at most 4,098 rows and columns with its border, so indices fit every type here"
)]

mod astar;
mod chokepoints;
mod cost;
mod costs;
mod distance;
mod flood;
mod flow;
mod frame;
mod jump;
mod jump_map;
mod landmarks;
mod map;
mod prepared;
mod queue;
mod regions;
mod searcher;
mod states;

pub use astar::astar;
pub use cost::Cost;
pub use costs::{least_costs, lower_costs};
pub use distance::DistanceField;
pub use flow::FlowField;
pub use jump_map::JumpMap;
pub use map::{Map, Moves};
pub use prepared::PreparedMap;
pub use regions::Regions;
pub use searcher::{Outcome, Searcher, Terrain, Way};
pub use states::StateSearch;
