//! Which rooms have changed lately, so that a stream need be sent only those.

use std::collections::{BTreeSet, VecDeque};

use super::RoomId;

/// A stream that is further behind gets the whole list.
const KEPT: usize = 1024;

#[derive(Default)]
pub(super) struct RoomLog {
    version: u64,
    /// Oldest first.
    latest: VecDeque<RoomId>,
}

impl RoomLog {
    /// Counts the changes.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn note(&mut self, room: RoomId) {
        self.version += 1;
        if self.latest.len() == KEPT {
            self.latest.pop_front();
        }
        self.latest.push_back(room);
    }

    /// `None` if `version` is too long ago.
    pub fn changed_since(&self, version: u64) -> Option<BTreeSet<RoomId>> {
        let missed = usize::try_from(self.version - version).ok()?;
        Some(self.latest.range(self.latest.len().checked_sub(missed)?..).copied().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_changed_room_is_named_once_until_the_log_has_moved_on() {
        let mut log = RoomLog::default();
        for id in [1, 2, 3, 2] {
            log.note(RoomId(id));
        }
        assert_eq!(log.changed_since(1), Some([RoomId(2), RoomId(3)].into()));
        (0..KEPT).for_each(|_| log.note(RoomId(9)));
        assert_eq!(
            [3, 4].map(|version| log.changed_since(version)),
            [None, Some([RoomId(9)].into())]
        );
    }
}
