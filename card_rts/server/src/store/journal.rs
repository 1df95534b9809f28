//! Changes that wait for the next commit.

use std::collections::BTreeMap;

use serde_json::Value;
use sqlx::Sqlite;
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;

/// SQL, and what its `?`s stand for.
pub(super) struct Statement {
    sql: &'static str,
    values: Vec<Value>,
    /// For the last `?`.
    bytes: Option<Vec<u8>>,
}

impl Statement {
    pub fn query(self) -> Query<'static, Sqlite, SqliteArguments> {
        let query =
            self.values.into_iter().fold(sqlx::query(self.sql), |query, value| match value {
                Value::Null => query.bind(None::<i64>),
                Value::Bool(flag) => query.bind(flag),
                Value::Number(number) => query.bind(number.as_i64()),
                Value::String(text) => query.bind(text),
                rows => query.bind(rows.to_string()),
            });
        self.bytes.into_iter().fold(query, Query::bind)
    }
}

/// Statements run in the order given. Rows follow them, with one statement for all of a kind:
/// plays, clocks and holdings come by the thousand.
#[derive(Default)]
pub(crate) struct Journal {
    statements: Vec<Statement>,
    rows: BTreeMap<&'static str, Vec<Value>>,
}

impl Journal {
    /// `values` is a list, with an item for each `?`.
    pub(super) fn run(&mut self, sql: &'static str, values: Value) {
        self.run_with_bytes(sql, values, None);
    }

    pub(super) fn run_with_bytes(
        &mut self,
        sql: &'static str,
        values: Value,
        bytes: Option<&[u8]>,
    ) {
        let values = if let Value::Array(values) = values { values } else { vec![values] };
        self.statements.push(Statement { sql, values, bytes: bytes.map(<[u8]>::to_vec) });
    }

    /// `sql` reads its rows from `json_each(?)`.
    pub(super) fn add_row(&mut self, sql: &'static str, row: Value) {
        self.rows.entry(sql).or_default().push(row);
    }

    /// Takes back the rows of `sql` that start with `first`.
    pub(super) fn drop_rows(&mut self, sql: &'static str, first: &Value) {
        if let Some(rows) = self.rows.get_mut(sql) {
            rows.retain(|row| row[0] != *first);
        }
    }

    pub(super) fn into_statements(mut self) -> Vec<Statement> {
        let rows = self.rows.into_iter().map(|(sql, rows)| Statement {
            sql,
            values: vec![rows.into()],
            bytes: None,
        });
        self.statements.extend(rows);
        self.statements
    }
}
