//! Rate limits, on the server's own clock.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;

use card_rts_rules::{TICKS_A_SECOND, seconds};
use gridkit::{Phrase, Tick};

use crate::error::{Answer, ApiError};

/// An address, unless it is this machine's.
pub(crate) fn stranger(address: IpAddr) -> Option<IpAddr> {
    Some(address.to_canonical()).filter(|address| !address.is_loopback())
}

/// Allows each key a burst, and then one more every so often. Unlike `governor`'s, a limit can be
/// looked at without being charged, so that only failed logins count.
pub(crate) struct Limit<K> {
    /// What to say, given the seconds to wait.
    refusal: fn(u64) -> Phrase,
    burst: u64,
    interval: Tick,
    /// When each key will have its whole burst again.
    rested: HashMap<K, Tick>,
}

impl<K: Eq + Hash> Limit<K> {
    pub fn new(burst: u64, every_seconds: u32, refusal: fn(u64) -> Phrase) -> Self {
        Self { refusal, burst, interval: seconds(every_seconds), rested: HashMap::new() }
    }

    pub fn check(&self, key: &K, now: Tick) -> Answer<()> {
        let owed = self.rested.get(key).map_or(Tick(0), |&rested| rested - now);
        match owed - Tick(self.interval.0 * (self.burst - 1)) {
            Tick(0) => Ok(()),
            Tick(wait) => {
                let seconds = wait.div_ceil(TICKS_A_SECOND);
                Err(ApiError::too_many((self.refusal)(seconds), seconds))
            }
        }
    }

    pub fn charge(&mut self, key: K, now: Tick) {
        let rested = self.rested.entry(key).or_default();
        *rested = now.max(*rested) + self.interval;
    }

    pub fn forgive(&mut self, key: &K) {
        self.rested.remove(key);
    }

    pub fn sweep(&mut self, now: Tick) {
        self.rested.retain(|_, rested| *rested > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_one_an_interval() {
        let mut limit = Limit::new(3, 2, Phrase::from);
        let allowed: Vec<u64> = (0..50)
            .filter(|&tick| {
                limit.check(&1, Tick(tick)).map(|()| limit.charge(1, Tick(tick))).is_ok()
            })
            .collect();
        assert_eq!(allowed, [0, 1, 2, 20, 40]);
        assert!(limit.check(&2, Tick(49)).is_ok());
    }
}
