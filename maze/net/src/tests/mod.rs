//! The real server and clients on a pretend network, with time that the test controls.

mod connecting;
mod content;
mod faults;
mod lan;
mod languages;
mod misconduct;
mod rooms;
mod weather;
