//! The rules, shown on small maps.

mod determinism;
mod fog;
mod formats;
mod generator;
mod guards;
mod meeting;
mod moving;
mod placement;
mod table;
