//! One client's traffic: whether it floods or has stopped reading, and when it is due packets.

use std::time::Duration;

use crate::protocol::LULL;

/// A client sends at most two packets in each of its 125 frames a second.
const PACKETS_A_SECOND: f32 = 1000.0;
/// After a stall of the server, some seconds' packets arrive at once.
const BURST: f32 = 2000.0;
/// How long a client that is heard may leave all that it is sent unacknowledged.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct ClientLimits {
    /// Packets that have come, less those that are allowed for the time since.
    excess: f32,
    /// The bytes that were unacknowledged when they were last counted.
    backlog: usize,
    /// How long ago it was last sent packets.
    idle: Duration,
    unacknowledged_for: Duration,
}

impl ClientLimits {
    /// Counts a packet, and says whether renet should have it. No request is long enough to be
    /// sliced, and renet indexes by a slice's own numbers.
    pub fn admits(&mut self, packet: &[u8]) -> bool {
        const SLICES: [u8; 2] = [2, 3];
        self.excess += 1.0;
        self.excess <= BURST && !packet.first().is_some_and(|kind| SLICES.contains(kind))
    }

    /// Says whether to send now, at the end of a frame. More than a packet's worth goes on at once.
    pub fn is_due(&mut self, backlog: usize) -> bool {
        let is_due = backlog > std::mem::replace(&mut self.backlog, backlog)
            || backlog > 1200
            || self.idle >= LULL * if backlog > 0 { 1 } else { 2 };
        if is_due {
            self.idle = Duration::ZERO;
        }
        is_due
    }

    /// Lets a frame pass, once its packets are in. Says whether the client still reads.
    pub fn is_reading(&mut self, backlog: usize, frame: Duration) -> bool {
        self.excess = (self.excess - PACKETS_A_SECOND * frame.as_secs_f32()).max(0.0);
        let is_stuck = backlog > 0 && backlog >= self.backlog;
        (self.backlog, self.idle) = (backlog, self.idle + frame);
        self.unacknowledged_for =
            if is_stuck { self.unacknowledged_for + frame } else { Duration::ZERO };
        self.unacknowledged_for < PATIENCE
    }
}
