//! The database.

mod catalog;
mod journal;
mod load;
mod records;

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::Duration;

pub(crate) use journal::Journal;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use crate::ServerError;

pub(crate) struct Store {
    connection: SqliteConnection,
    /// Two servers on one database would each take their own memory for the truth.
    _lock: File,
}

impl Store {
    /// Opens the database, or makes it, and brings its tables up to date.
    pub async fn open(path: &Path) -> Result<Self, ServerError> {
        let unusable =
            |error: &dyn ToString| ServerError::Database(path.to_owned(), error.to_string());
        if path.is_dir() {
            return Err(unusable(&"it is a folder"));
        }
        fs::create_dir_all(path.parent().unwrap_or(path)).map_err(|error| unusable(&error))?;
        let real = path
            .canonicalize()
            .or_else(|_| std::path::absolute(path))
            .map_err(|error| unusable(&error))?;
        let lock =
            File::create(real.with_added_extension("lock")).map_err(|error| unusable(&error))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => ServerError::InUse(path.to_owned()),
            TryLockError::Error(error) => unusable(&error),
        })?;

        // Looked at before anything is written, so that another program's file is left as it is.
        let options = SqliteConnectOptions::new()
            .filename(&real)
            .create_if_missing(true)
            .disable_statement_logging();
        let mut probe = options.connect().await.map_err(|error| unusable(&error))?;
        let tables = sqlx::query_scalar::<_, String>("SELECT name FROM sqlite_schema")
            .fetch_all(&mut probe)
            .await;
        let _ = probe.close().await;
        let tables = tables.map_err(|error| unusable(&error))?;
        if tables.iter().any(|table| !table.contains("_sqlx_migrations"))
            && !["_sqlx_migrations", "trigger_achievement"]
                .iter()
                .all(|ours| tables.iter().any(|table| table == ours))
        {
            return Err(unusable(&"it belongs to another program"));
        }

        let options = options
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .foreign_keys(true)
            .busy_timeout(Duration::from_secs(3));
        let mut connection = options.connect().await.map_err(|error| unusable(&error))?;
        sqlx::migrate!().run(&mut connection).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => ServerError::Newer(path.to_owned()),
            error => unusable(&error),
        })?;
        Ok(Self { connection, _lock: lock })
    }

    /// Writes all of a journal, or none of it, and waits for the disk.
    pub async fn commit(&mut self, journal: Journal) -> sqlx::Result<()> {
        let statements = journal.into_statements();
        if statements.is_empty() {
            return Ok(());
        }
        let mut transaction = self.connection.begin_with("BEGIN IMMEDIATE").await?;
        for statement in statements {
            statement.query().execute(&mut *transaction).await?;
        }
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
        let mut store = Store::open(&folder.path().join("new/cards.db")).await.unwrap();
        let settings: (String, i64, i64) = sqlx::query_as(
            "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys",
        )
        .fetch_one(&mut store.connection)
        .await
        .unwrap();
        // 2 is FULL.
        assert_eq!(settings, ("wal".to_owned(), 2, 1));
    }
}
