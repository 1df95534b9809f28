//! Passwords, tokens and one-time codes.

use std::sync::{Arc, Mutex};

use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::error::{Answer, ApiError};

/// A token's SHA-256, which is all that is kept of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TokenHash(pub String);

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }

    /// Of a code, however it was typed.
    pub fn of_code(code: &str) -> Self {
        let plain = code.nfkc().filter(|glyph| glyph.is_alphanumeric());
        Self::of(&plain.flat_map(char::to_uppercase).collect::<String>())
    }
}

fn random<const N: usize>() -> Answer<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(ApiError::failed)?;
    Ok(bytes)
}

/// 256 random bits.
pub(crate) fn new_token() -> Answer<String> {
    random::<32>().map(hex::encode)
}

/// 40 random bits, to be read off one screen and typed into another.
pub(crate) fn new_code() -> Answer<String> {
    // Without 0, O, 1 and I, which look alike.
    const SIGNS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    let signs = random::<8>()?.map(|byte| char::from(SIGNS[usize::from(byte) % SIGNS.len()]));
    let mut code = String::from_iter(signs);
    code.insert(4, '-');
    Ok(code)
}

/// Argon2id on threads of its own. Each hash takes 19 MiB, so only a few run at once.
#[derive(Clone)]
pub(crate) struct Passwords(Arc<Semaphore>, Arc<Mutex<Vec<Memory>>>);

impl Passwords {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self(Arc::new(Semaphore::new((cores / 2).clamp(1, 4))), Arc::default())
    }

    pub async fn hash(&self, password: &str) -> Answer<String> {
        let salt = random::<16>()?;
        let hashed = self.run(password, move |password, memory| {
            let mut hash = PasswordHash {
                algorithm: Algorithm::Argon2id.ident(),
                version: Some(Version::default().into()),
                params: ParamsString::try_from(&Params::default())?,
                salt: Some(Salt::new(&salt)?),
                hash: None,
            };
            hash.hash = Some(digest(password, &hash, memory)?);
            Ok::<_, argon2::password_hash::Error>(hash.to_string())
        });
        hashed.await?.map_err(ApiError::failed)
    }

    pub async fn verify(&self, password: &str, hash: String) -> Answer<bool> {
        // Outputs are compared in constant time.
        let verify = move |password: &[u8], memory: &mut Memory| {
            PasswordHash::new(&hash).is_ok_and(|hash| {
                digest(password, &hash, memory).is_ok_and(|found| Some(found) == hash.hash)
            })
        };
        self.run(password, verify).await
    }

    async fn run<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&[u8], &mut Memory) -> T + Send + 'static,
    ) -> Answer<T> {
        // Keyboards differ in how they write an accent.
        let password: String = password.nfkc().collect();
        let turn = Arc::clone(&self.0).acquire_owned().await;
        let spare = Arc::clone(&self.1);
        let done = tokio::task::spawn_blocking(move || {
            // Held here, since a client that hangs up does not stop the work.
            let _turn = turn;
            let mut memory =
                spare.lock().ok().and_then(|mut spare| spare.pop()).unwrap_or_default();
            let result = work(password.as_bytes(), &mut memory);
            if let Ok(mut spare) = spare.lock() {
                spare.push(memory);
            }
            result
        });
        done.await.map_err(ApiError::failed)
    }
}

/// The 19 MB that one hash works in. It is used again, since the system's allocator keeps most of
/// what is freed in such pieces.
type Memory = Vec<Block>;

/// Argon2id of `password`, with the salt and costs of `terms`.
fn digest(
    password: &[u8],
    terms: &PasswordHash,
    memory: &mut Memory,
) -> argon2::password_hash::Result<Output> {
    let (params, mut out) = (Params::try_from(terms)?, [0; Params::DEFAULT_OUTPUT_LEN]);
    memory.resize(params.block_count(), Block::default());
    let salt = terms.salt.as_ref().ok_or(argon2::password_hash::Error::SaltInvalid)?;
    Argon2::from(params).hash_password_into_with_memory(password, salt, &mut out, memory)?;
    Ok(Output::new(&out)?)
}

#[cfg(test)]
mod tests {
    use argon2::password_hash::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[tokio::test]
    async fn hashes_are_those_of_the_argon2_crate_both_ways() {
        let (passwords, usual) = (Passwords::new(), Argon2::default());
        let (ours, theirs) = (
            passwords.hash("right").await.unwrap(),
            usual.hash_password(b"right").unwrap().to_string(),
        );
        assert!(usual.verify_password(b"right", ours.as_str()).is_ok());
        assert_ne!(ours, passwords.hash("right").await.unwrap());
        for (password, is_right) in [("right", true), ("wrong", false)] {
            assert_eq!(passwords.verify(password, theirs.clone()).await.unwrap(), is_right);
        }
    }
}
