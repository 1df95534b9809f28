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
//! | any map | [`Searcher`] on a [`Map`]: A* | is cheap |
//! | four-way or eight-way moves, and no weights | [`Searcher`] on a [`JumpMap`]: jump point search | is cheap |
//! | a map that never changes | [`Searcher`] on a [`PreparedMap`]: the fastest | means preparing again |
//! | many walkers with the same goals | a [`FlowField`] | is repaired in place |
//! | one four-way question, and no wish to keep a map | [`astar()`], [`DistanceField`] | |
//! | more than a tile to a state: a heading, keys held | [`StateSearch`], [`least_costs`] | |
//!
//! | To | Use |
//! |---|---|
//! | get as near as possible | [`Searcher::find_nearest`] |
//! | get within range, or choose among goals | [`Goal`] |
//! | know where a unit can go this turn | [`Searcher::range`] |
//! | keep off other units | [`Query::occupied`], [`Query::extra_cost`], [`FlowField::next_best`] |
//! | move a unit of 2×2 tiles or more | [`Query::size`], [`Map::for_size`] |
//! | add portals, stairs and one-way steps | [`Map::link`], [`Map::forbid`] |
//! | list the steps from a tile | [`Map::steps`] |
//! | straighten a way | [`Map::smooth`] |
//! | know what hangs together | [`Map::connects`], [`Regions`], [`Map::chokepoints`] |
//!
//! # The rules
//!
//! - A step costs [`Cost::STRAIGHT`] or [`Cost::DIAGONAL`], times the weight of the tile that it
//!   enters. Weights run from 1 to 255, and 0 blocks.
//! - **Corners are never cut:** a diagonal step needs both tiles beside it to be open.
//! - A start or a goal that is blocked, or outside the map, has no way. That holds for every search
//!   and field, and for the sources of a [`DistanceField`].
//! - Costs are integers, and nothing depends on hashing or on earlier questions. So the same
//!   question to the same kind of map gives the same tiles on every machine, whatever edits
//!   led to that map. Among equally good
//!   tiles a search goes on from the one that it found last; a field points to the first of north,
//!   east, south, west and then the diagonals.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "a grid has at most 4,098 rows and columns with its border, so indices fit every type here"
)]
#![expect(
    clippy::needless_bitwise_bool,
    reason = "a branch that cannot be predicted costs more than both sides"
)]

mod astar;
mod chokepoints;
mod clearance;
mod connectivity;
mod contraction;
mod cost;
mod costs;
mod distance;
mod explore;
mod flood;
mod flow;
mod frame;
mod goal;
mod hierarchy;
mod hierarchy_search;
mod jump;
mod jump_graph;
mod jump_map;
mod landmarks;
mod lines;
mod links;
mod map;
mod marks;
mod moves;
mod prefetch;
mod prepared;
mod query;
mod queue;
mod range;
mod regions;
mod searcher;
mod smooth;
mod states;
mod stored;
mod stretch;
mod subgoals;
mod sweeps;
mod unit;
mod way;

pub use astar::astar;
pub use cost::Cost;
pub use costs::{LeastCosts, least_costs};
pub use distance::DistanceField;
pub use flow::FlowField;
pub use goal::Goal;
pub use jump_map::JumpMap;
pub use map::Map;
pub use moves::Moves;
pub use prepared::PreparedMap;
pub use query::Query;
pub use range::MovementRange;
pub use regions::Regions;
pub use searcher::{Searcher, Terrain};
pub use states::StateSearch;
pub use way::{Outcome, Way};
