//! Passwords and tokens.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::error::{Answer, ApiError};

/// A token's SHA-256, which is all that is kept of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TokenHash(pub String);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }
}

/// 256 random bits.
pub(crate) fn new_token() -> Answer<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| ApiError::unavailable(error.to_string()))?;
    Ok(hex::encode(bytes))
}

/// Argon2id on threads of its own. Each hash takes 19 MiB, so only a few run at once.
#[derive(Clone)]
pub(crate) struct Passwords(Arc<Semaphore>);

impl Passwords {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self(Arc::new(Semaphore::new((cores / 2).clamp(1, 4))))
    }

    pub async fn hash(&self, password: &str) -> Answer<String> {
        let hashed = self.run(password, |password| {
            Argon2::default().hash_password(password).map(|hash| hash.to_string())
        });
        hashed.await?.map_err(|error| ApiError::unavailable(error.to_string()))
    }

    pub async fn verify(&self, password: &str, hash: String) -> Answer<bool> {
        let verify = move |password: &[u8]| {
            PasswordHash::new(&hash)
                .is_ok_and(|hash| Argon2::default().verify_password(password, &hash).is_ok())
        };
        self.run(password, verify).await
    }

    async fn run<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Answer<T> {
        // Keyboards differ in how they write an accent.
        let password: String = password.nfkc().collect();
        let turn = Arc::clone(&self.0).acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            // Held here, since a client that hangs up does not stop the work.
            let _turn = turn;
            work(password.as_bytes())
        });
        done.await.map_err(|error| ApiError::unavailable(error.to_string()))
    }
}
