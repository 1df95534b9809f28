//! The real server and clients on a pretend network, with time that the test controls.

mod connecting;
mod faults;
mod lan;
mod rooms;
