//! The rules and the file formats, shown on small maps.

mod building;
mod classic;
mod combat;
mod defender;
mod field;
mod formats;
mod orders;
mod phrases;
mod routes;
mod saving;
mod terrain;
mod versus;
