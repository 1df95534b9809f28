//! The player's score and stars.

use super::Game;
use crate::Side;

impl Game {
    /// What one arrival scores: the first power of ten above the level's gold, so that arrivals
    /// always count first.
    pub fn arrival_points(&self) -> u64 {
        10_u64.pow(self.level.money.checked_ilog10().unwrap_or(0) + 1)
    }

    /// Arrivals first, then the gold left. A defender scores what is left of the goal, and an endless
    /// siege the damage to the gate.
    pub fn score(&self) -> u64 {
        if self.side == Side::Defender {
            return self.remaining().into();
        } else if self.level.is_endless() {
            return self.gate_damage.into();
        }
        u64::from(self.arrivals)
            .saturating_mul(self.arrival_points())
            .saturating_add(self.money.into())
    }

    /// None before a win, and one for it. An attacker earns more for gold left, and a defender for
    /// keeping half of the goal, or all of it.
    pub fn stars(&self) -> u8 {
        let whole = self.level.goal.amount().saturating_sub(self.level.gate_damage);
        let (kept, thresholds) = match self.side {
            Side::Attacker => (self.money, self.level.stars),
            Side::Defender => (self.remaining(), Some((whole.div_ceil(2), whole))),
        };
        let earned =
            thresholds.map_or(0, |(two, three)| u8::from(kept >= two) + u8::from(kept >= three));
        if self.has_player_won() { 1 + earned } else { 0 }
    }
}
