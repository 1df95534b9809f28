//! The database.

mod files;
mod history;
mod load;
mod open;
mod resume;

use std::fs::File;
use std::sync::Arc;

use sqlx::{Connection, SqliteConnection};

use crate::content::ContentVersion;
use crate::state::{Journal, MatchId, ServerState, UserId};

pub(crate) use history::{Lookup, Records};

pub(crate) struct Store {
    connection: SqliteConnection,
    /// Two servers on one database would each take their own memory for the truth.
    _lock: File,
}

impl Store {
    /// Reads everything again, as after a crash.
    pub async fn load(
        &mut self,
        content: Arc<ContentVersion>,
        seed: u64,
    ) -> sqlx::Result<ServerState> {
        let mut transaction = self.connection.begin_with("BEGIN IMMEDIATE").await?;
        let state = load::load(&mut transaction, content, seed).await?;
        transaction.commit().await.map(|()| state)
    }

    /// Brings a user's last match, which is over, back into memory.
    pub async fn recall(&mut self, state: &mut ServerState, user: UserId, id: MatchId) {
        match resume::read_match(&mut self.connection, state, id).await {
            Ok(live) => state.resume(live),
            Err(error) => {
                tracing::warn!("match {} cannot be read: {error}", id.0);
                state.user_mut(user).latest = None;
            }
        }
    }

    /// Writes all of a journal, or none of it, and waits for the disk.
    pub async fn commit(&mut self, journal: Journal) -> sqlx::Result<()> {
        if journal.is_empty() {
            return Ok(());
        }
        let mut transaction = self.connection.begin_with("BEGIN IMMEDIATE").await?;
        journal.write(&mut transaction).await?;
        transaction.commit().await
    }

    pub async fn close(self) {
        if let Err(error) = self.connection.close().await {
            tracing::warn!("closing the database failed: {error}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn commits_wait_for_the_disk_and_keys_are_checked() {
        let folder = tempfile::tempdir().unwrap();
        let content = gridkit::content::Content::new([gridkit_assets::built_in()]);
        let content =
            Arc::new(ContentVersion::load(content, &mut gridkit::text::Report::new()).unwrap());
        let mut store =
            Store::open(&folder.path().join("new/cards.db"), &content, 1).await.unwrap().0;
        let settings: (String, i64, i64, i64) = sqlx::query_as(
            "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys, pragma_fullfsync",
        )
        .fetch_one(&mut store.connection)
        .await
        .unwrap();
        // 2 is FULL.
        assert_eq!(settings, ("wal".to_owned(), 2, 1, 1));
    }
}
