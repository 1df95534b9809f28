//! Connections that were asked for and never completed.
//!
//! `renetcode` keeps one until its token expires, which the client decides, and takes no new
//! clients once it has a few thousand. Its one way to drop one is to turn its request down, so
//! each request is kept here, and given to it again when it has no room.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;

/// Longer than a client waits for an answer.
const PATIENCE: Duration = Duration::from_secs(10);
/// Under the number at which one `renetcode` server would shut new clients out.
const MAX_HALF_OPEN: usize = 4000;

pub(super) struct Request {
    pub from: SocketAddr,
    pub packet: Vec<u8>,
    since: Duration,
}

/// Oldest first.
#[derive(Default)]
pub(super) struct HalfOpen(VecDeque<Request>);

impl HalfOpen {
    /// Notes a request that has been answered with a challenge.
    pub fn begin(&mut self, from: SocketAddr, packet: Vec<u8>, now: Duration) {
        if self.0.iter().all(|request| request.from != from) {
            self.0.push_back(Request { from, packet, since: now });
        }
    }

    pub fn complete(&mut self, from: SocketAddr) {
        self.0.retain(|request| request.from != from);
    }

    /// The oldest, if it has waited too long or must make room.
    pub fn take_expired(&mut self, now: Duration) -> Option<Request> {
        let is_full = self.0.len() > MAX_HALF_OPEN;
        self.0.pop_front_if(|oldest| is_full || now > oldest.since + PATIENCE)
    }
}
