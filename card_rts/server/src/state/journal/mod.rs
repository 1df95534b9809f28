//! Changes that wait for the next commit.

mod catalog;
mod records;

use std::collections::BTreeMap;

use gridkit::Checksum;
use sqlx::query::Query;
use sqlx::query_builder::Separated;
use sqlx::sqlite::SqliteArguments;
use sqlx::{QueryBuilder, Sqlite, SqliteConnection};

use crate::state::{MatchId, UserId};

/// In one statement. SQLite takes 32,766 values.
const MAX_ROWS: usize = 1000;

/// Adds a statement to a journal, with a value for each `?`.
macro_rules! run {
    ($journal:expr, $sql:expr $(, $value:expr)* $(,)?) => {
        $journal.statements.push(sqlx::query($sql)$(.bind($value))*)
    };
}
use run;

/// Statements run in the order given. Rows follow them, with one statement for many of a kind:
/// plays, clocks and holdings come by the thousand.
#[derive(Default)]
pub(crate) struct Journal {
    statements: Vec<Query<'static, Sqlite, SqliteArguments>>,
    plays: Vec<PlayRow>,
    progress: BTreeMap<MatchId, Progress>,
    holdings: BTreeMap<UserId, HoldingRows>,
}

struct PlayRow {
    pub live: MatchId,
    pub number: i64,
    pub tick: i64,
    pub action: &'static str,
    pub seat: Option<u8>,
    pub card: Option<String>,
    pub user: Option<UserId>,
    pub request_id: Option<String>,
    pub target: Option<String>,
}

/// How far a match has got.
struct Progress {
    pub tick: i64,
    pub plays: i64,
    pub checksum: Checksum,
}

/// One user's new amounts, each with its good's id.
#[derive(Default)]
struct HoldingRows {
    pub resources: Vec<(String, i64)>,
    pub buildings: Vec<(String, i64)>,
    pub upgrades: Vec<(String, i64)>,
    /// A building, a resource, and how much of it a minute.
    pub rates: Vec<(String, String, f64)>,
}

impl Journal {
    pub fn is_empty(&self) -> bool {
        self.statements.is_empty()
            && self.plays.is_empty()
            && self.progress.is_empty()
            && self.holdings.is_empty()
    }

    /// Carries it all out, within the caller's transaction.
    pub async fn write(self, to: &mut SqliteConnection) -> sqlx::Result<()> {
        let batches = self.batches();
        for statement in self.statements {
            statement.execute(&mut *to).await?;
        }
        for mut batch in batches {
            // Each number of rows is another statement, which would crowd the cache.
            batch.build().persistent(false).execute(&mut *to).await?;
        }
        Ok(())
    }

    fn batches(&self) -> Vec<QueryBuilder<Sqlite>> {
        let mut all = batch(["INSERT INTO play ", ""], &self.plays, |mut row, play| {
            row.push_bind(play.live.0).push_bind(play.number).push_bind(play.tick);
            row.push_bind(play.action).push_bind(play.seat).push_bind(&play.card);
            row.push_bind(play.user.map(|user| user.0))
                .push_bind(&play.request_id)
                .push_bind(&play.target);
        });
        let update = [
            "UPDATE match SET clock = column2, checked_tick = column2, checked_plays = column3, checked_facts = column4, checksum = column5 FROM (",
            ") WHERE id = column1",
        ];
        all.extend(batch(
            update,
            &self.progress,
            |mut row, (id, Progress { tick, plays, checksum })| {
                row.push_bind(id.0).push_bind(tick).push_bind(plays);
                row.push_bind(checksum.facts.join(" ")).push_bind(checksum.hash.cast_signed());
            },
        ));
        let amounts = |sql, of: fn(&HoldingRows) -> &Vec<(String, i64)>| {
            let rows = self
                .holdings
                .iter()
                .flat_map(|(user, own)| of(own).iter().map(move |row| (user, row)));
            batch([sql, ""], rows, |mut row, (user, (good, amount))| {
                row.push_bind(user.0).push_bind(good).push_bind(amount);
            })
        };
        all.extend(amounts("REPLACE INTO user_resource ", |own| &own.resources));
        all.extend(amounts("REPLACE INTO user_building ", |own| &own.buildings));
        all.extend(amounts("REPLACE INTO user_upgrade ", |own| &own.upgrades));
        let rates = self
            .holdings
            .iter()
            .flat_map(|(user, own)| own.rates.iter().map(move |row| (user, row)));
        all.extend(batch(
            ["REPLACE INTO user_building_rate ", ""],
            rates,
            |mut row, (user, (building, resource, rate))| {
                row.push_bind(user.0).push_bind(building).push_bind(resource).push_bind(rate);
            },
        ));
        all
    }
}

/// Statements with `VALUES` for all of `rows`, between two pieces of SQL.
fn batch<R>(
    [before, after]: [&'static str; 2],
    rows: impl IntoIterator<Item = R>,
    bind: impl Fn(Separated<'_, Sqlite, &'static str>, R),
) -> Vec<QueryBuilder<Sqlite>> {
    let (mut rows, mut statements) = (rows.into_iter().peekable(), Vec::new());
    while rows.peek().is_some() {
        let statement = statements.push_mut(QueryBuilder::new(before));
        statement.push_values(rows.by_ref().take(MAX_ROWS), &bind).push(after);
    }
    statements
}
