//! The rules, shown on small maps.

mod brute_force;
mod coop;
mod determinism;
mod fog;
mod formats;
mod generator;
mod guards;
mod kinds;
mod meeting;
mod moving;
mod party;
mod placement;
mod table;
mod tiles;
