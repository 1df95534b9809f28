//! Opening a database, so that one which cannot be used is left as it is.
//!
//! The checks, the migrations and the first reading are one transaction. After a crash, merely
//! closing the database would change its files, so all of that is first tried on a copy.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use gridkit::{Phrase, phrase};
use sqlx::error::DatabaseError;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection, query, query_as, query_scalar};
use tracing::instrument::WithSubscriber;

use super::{Store, files, load};
use crate::ServerError;
use crate::content::ContentVersion;
use crate::state::ServerState;

static MIGRATIONS: Migrator = sqlx::migrate!();
/// SQLite's smallest page. It would take some shorter files for new ones.
const MIN_SIZE: u64 = 512;

enum Unusable {
    InUse,
    Newer,
    Damaged(Phrase),
    Other(Phrase),
}

impl From<std::io::Error> for Unusable {
    fn from(error: std::io::Error) -> Self {
        Self::Other(error.to_string().into())
    }
}

impl From<sqlx::Error> for Unusable {
    fn from(error: sqlx::Error) -> Self {
        const SQLITE_CORRUPT: &str = "11";
        let code = error.as_database_error().and_then(DatabaseError::code);
        if code.as_deref() == Some(SQLITE_CORRUPT)
            || matches!(error, sqlx::Error::ColumnDecode { .. })
        {
            Self::Damaged(error.to_string().into())
        } else {
            Self::Other(error.to_string().into())
        }
    }
}

impl From<MigrateError> for Unusable {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            MigrateError::Execute(error) => error.into(),
            error => Self::Other(error.to_string().into()),
        }
    }
}

impl Store {
    /// Opens the database, or makes it, brings its tables up to date, and reads it.
    pub async fn open(
        path: &Path,
        content: &Arc<ContentVersion>,
        seed: u64,
    ) -> Result<(Self, ServerState), ServerError> {
        open(path, content, seed).await.map_err(|problem| match problem {
            Unusable::InUse => ServerError::InUse(path.to_owned()),
            Unusable::Newer => ServerError::Newer(path.to_owned()),
            Unusable::Damaged(why) => ServerError::Damaged(path.to_owned(), why),
            Unusable::Other(why) => ServerError::Database(path.to_owned(), why),
        })
    }
}

async fn open(
    path: &Path,
    content: &Arc<ContentVersion>,
    seed: u64,
) -> Result<(Store, ServerState), Unusable> {
    if path.is_dir() {
        return Err(Unusable::Other(phrase!("card-server-database-folder")));
    }
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let path = &path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let (is_new, was_used) = (!path.exists(), files::was_used(path));
    let lock = files::lock(path)?.ok_or(Unusable::InUse)?;
    let size = files::size(path);
    if size < MIN_SIZE && size + files::size(&files::beside(path, "-wal")) > 0 {
        return Err(Unusable::Damaged(phrase!("card-server-database-short")));
    }
    if size == 0 && !is_new && was_used {
        return Err(Unusable::Damaged(phrase!("card-server-database-empty")));
    }
    if files::has_log(path) {
        try_a_copy(path, content, seed).await?;
    }
    files::create(path)?;
    let mut connection = connect(path).await?;
    match start(&mut connection, content, seed).await {
        Ok(state) => {
            files::hide(path);
            query("PRAGMA journal_mode = WAL").execute(&mut connection).await?;
            Ok((Store { connection, _lock: lock }, state))
        }
        Err(problem) => {
            let _ = connection.close().await;
            if is_new {
                // The next start would take it for a database that has been emptied.
                let _ = fs::remove_file(path);
            }
            Err(problem)
        }
    }
}

async fn connect(path: &Path) -> sqlx::Result<SqliteConnection> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .disable_statement_logging()
        // Without this, macOS leaves a commit in the drive's own cache.
        .pragma("fullfsync", "ON")
        .foreign_keys(true)
        .busy_timeout(Duration::from_secs(3));
    options.connect().await
}

async fn try_a_copy(path: &Path, content: &Arc<ContentVersion>, seed: u64) -> Result<(), Unusable> {
    let folder = tempfile::tempdir_in(path.parent().unwrap_or(path))?;
    let copy = folder.path().join("copy.db");
    files::copy(path, &copy)?;
    let mut connection = connect(&copy).await?;
    let tried = async {
        let (_, frames, _): (i64, i64, i64) =
            query_as("PRAGMA wal_checkpoint").fetch_one(&mut connection).await?;
        let page_size: u32 = query_scalar("PRAGMA page_size").fetch_one(&mut connection).await?;
        if files::has_lost_commits(path, page_size as usize, usize::try_from(frames).unwrap_or(0)) {
            return Err(Unusable::Damaged(phrase!("card-server-database-log")));
        }
        // The real start says what there is to say of its matches.
        let quiet = tracing::subscriber::NoSubscriber::new();
        start(&mut connection, content, seed).with_subscriber(quiet).await.map(drop)
    };
    let tried = tried.await;
    let _ = connection.close().await;
    tried
}

async fn start(
    connection: &mut SqliteConnection,
    content: &Arc<ContentVersion>,
    seed: u64,
) -> Result<ServerState, Unusable> {
    // This reads the file, so it is not among the options: sqlx would not wait for a connection that fails there
    // to close, and to remove its log.
    query("PRAGMA synchronous = FULL").execute(&mut *connection).await?;
    let found = schema(connection).await?;
    let has = |name: &str| found.iter().any(|entry| entry.0 == name);
    let is_new = found.iter().all(|entry| entry.0.contains("_sqlx_migrations"));
    if !(is_new || (has("_sqlx_migrations") && has("trigger_achievement"))) {
        return Err(Unusable::Other(phrase!("card-server-database-foreign")));
    }
    let verdict: String =
        query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut *connection).await?;
    if verdict != "ok" {
        return Err(Unusable::Damaged(verdict.lines().last().unwrap_or_default().into()));
    }
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    MIGRATIONS.run(&mut *transaction).await?;
    require_whole_schema(&mut transaction).await?;
    let state = load::load(&mut transaction, Arc::clone(content), seed).await?;
    transaction.commit().await?;
    Ok(state)
}

/// The name and the definition of each table and index.
async fn schema(connection: &mut SqliteConnection) -> sqlx::Result<Vec<(String, Option<String>)>> {
    query_as("SELECT name, sql FROM sqlite_schema").fetch_all(connection).await
}

/// Compares with a new database. What an operator has added does no harm.
async fn require_whole_schema(connection: &mut SqliteConnection) -> Result<(), Unusable> {
    let mut fresh = SqliteConnection::connect("sqlite::memory:").await?;
    MIGRATIONS.run(&mut fresh).await?;
    let (wanted, found) = (schema(&mut fresh).await?, schema(connection).await?);
    let is_ours = |name: &str| !name.contains("_sqlx_migrations");
    match wanted.iter().find(|entry| is_ours(&entry.0) && !found.contains(entry)) {
        Some((name, _)) => {
            Err(Unusable::Damaged(phrase!("card-server-database-altered", table = name)))
        }
        None => Ok(()),
    }
}
