//! Secrets that are good once, for a short time. They are kept in memory only.

use std::collections::{HashMap, VecDeque};

use card_rts_rules::seconds;
use gridkit::Tick;

use super::UserId;
use crate::secrets::TokenHash;

pub(super) struct OneTime<T> {
    life: Tick,
    /// How many one user has. The oldest makes room for one more.
    most: usize,
    /// What each stands for, and when it expires.
    secrets: HashMap<TokenHash, (T, Tick)>,
    by_user: HashMap<UserId, VecDeque<TokenHash>>,
}

impl<T> OneTime<T> {
    pub fn new(life_seconds: u32, most: usize) -> Self {
        Self { life: seconds(life_seconds), most, secrets: HashMap::new(), by_user: HashMap::new() }
    }

    pub fn issue(&mut self, user: UserId, secret: TokenHash, meaning: T, now: Tick) {
        let own = self.by_user.entry(user).or_default();
        if own.len() == self.most
            && let Some(oldest) = own.pop_front()
        {
            self.secrets.remove(&oldest);
        }
        own.push_back(secret.clone());
        self.secrets.insert(secret, (meaning, now + self.life));
    }

    pub fn redeem(&mut self, secret: &TokenHash, now: Tick) -> Option<T> {
        self.secrets.remove(secret).filter(|found| now < found.1).map(|found| found.0)
    }

    pub fn sweep(&mut self, now: Tick) {
        self.secrets.retain(|_, found| now < found.1);
        self.by_user.retain(|_, own| own.iter().any(|secret| self.secrets.contains_key(secret)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_is_good_once_until_it_expires_or_is_replaced() {
        let mut codes = OneTime::new(10, 1);
        for (user, secret) in [(1, "replaced"), (1, "used"), (2, "late")] {
            codes.issue(UserId(user), TokenHash::of(secret), user, Tick(0));
        }
        let tries = [("replaced", 0), ("used", 99), ("used", 99), ("late", 100)];
        let found = tries.map(|(secret, tick)| codes.redeem(&TokenHash::of(secret), Tick(tick)));
        assert_eq!(found, [None, Some(1), None, None]);
    }
}
