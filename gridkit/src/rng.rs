//! Chance that replays.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};

/// A seeded generator that can be saved, and gives the same numbers on every machine.
///
/// It maps raw bits to ranges itself, because `rand` is free to change how it does that, which
/// would change every stored game. Not for secrets.
///
/// ```
/// let (mut one, mut other) = (gridkit::Rng::new(7), gridkit::Rng::new(7));
/// assert_eq!(one.below(6), other.below(6));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// A generator that starts from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Any 64-bit number, such as the seed of another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        usize::try_from((u128::from(self.seed()) * bound as u128) >> 64).unwrap_or(0)
    }

    /// True `percent` times in a hundred.
    pub fn percent(&mut self, percent: u8) -> bool {
        self.below(100) < percent.into()
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// One of `items`, each as likely as its weight, or `None` if all weights are 0.
    pub fn pick_weighted<'a, T>(&mut self, items: &'a [(T, u16)]) -> Option<&'a T> {
        let mut roll = self.below(items.iter().map(|item| usize::from(item.1)).sum());
        for (item, weight) in items {
            match roll.checked_sub(usize::from(*weight)) {
                Some(rest) => roll = rest,
                None => return Some(item),
            }
        }
        None
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_xoshiro256_plus_plus_seeded_by_splitmix64() {
        let mut rng = Rng::new(0);
        assert_eq!(rng.seed(), 5_987_356_902_031_041_503);
        assert_eq!(rng.seed(), 7_051_070_477_665_621_255);
        assert_eq!(Rng::new(0).below(1000), 324);
    }

    #[test]
    fn weights_set_the_odds_and_zero_is_never_picked() {
        let mut rng = Rng::new(1);
        let mut counts = [0; 3];
        for _ in 0..4000 {
            counts[*rng.pick_weighted(&[(0, 1), (1, 0), (2, 3)]).unwrap()] += 1;
        }
        assert!((900..1100).contains(&counts[0]) && counts[1] == 0, "{counts:?}");
        assert_eq!(rng.pick_weighted(&[((), 0)]), None);
        assert_eq!(rng.pick::<u8>(&[]), None);
    }
}
