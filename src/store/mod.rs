//! Games and results, in SQLite or PostgreSQL.
//!
//! The database decides every race: between two tasks, and between two processes.

mod contests;
mod expiry;
mod format;
mod games;
mod open;
mod postgres;
mod privacy;
mod scores;
mod sql;
mod sqlite;

use std::time::{Duration, Instant};

pub use contests::Posting;
pub use games::Commit;
pub use open::{Location, OpenError, Schema};
use postgres::Postgres;
pub use privacy::Marker;
use prometheus_client::metrics::histogram::Histogram;
use sql::{Sql, sql};
use sqlite::Sqlite;
use sqlx::FromRow;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;

use crate::game::GameId;

/// How long to wait for a lock or a connection.
pub const PATIENCE: Duration = Duration::from_secs(8);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database is too busy")]
    Busy,
    /// The only error after which a write may have happened.
    #[error("the database did not answer")]
    NoAnswer,
    #[error("game {0} is damaged, or from a newer release")]
    Unreadable(GameId),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

pub struct Store {
    database: Database,
    timing: Histogram,
}

enum Database {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Store {
    /// Says what is at `location`, and changes nothing.
    pub async fn inspect(location: &Location) -> Result<Schema, OpenError> {
        match location {
            Location::Sqlite(path) => Sqlite::inspect(path).await,
            Location::Postgres(options) => Postgres::inspect(options).await,
        }
    }

    /// Creates or migrates the database. The seconds that each call takes go to `timing`.
    pub async fn open(location: &Location, timing: Histogram) -> Result<Self, OpenError> {
        let database = match location {
            Location::Sqlite(path) => Database::Sqlite(Sqlite::open(path).await?),
            Location::Postgres(options) => Database::Postgres(Postgres::open(options).await?),
        };
        Ok(Self { database, timing })
    }

    pub async fn ping(&self) -> Result<(), StoreError> {
        self.first::<(i64,)>(sql!("SELECT id FROM games LIMIT 1")).await.map(drop)
    }

    pub async fn close(&self) {
        if let Database::Sqlite(sqlite) = &self.database {
            sqlite.close().await;
        }
    }

    async fn read<T: Row>(&self, sql: Sql) -> Result<Vec<T>, StoreError> {
        let _timer = self.timer();
        let rows: sqlx::Result<Vec<T>> = match &self.database {
            Database::Sqlite(db) => db.read(&sql).await?.iter().map(T::from_row).collect(),
            Database::Postgres(db) => db.read(&sql).await?.iter().map(T::from_row).collect(),
        };
        Ok(rows?)
    }

    async fn first<T: Row>(&self, sql: Sql) -> Result<Option<T>, StoreError> {
        Ok(self.read(sql).await?.into_iter().next())
    }

    /// Commits all of `statements` or none. `false` means that another writer came first.
    async fn write(&self, statements: &[Sql]) -> Result<bool, StoreError> {
        let _timer = self.timer();
        let written = match &self.database {
            Database::Sqlite(db) => db.write(statements).await,
            Database::Postgres(db) => db.write(statements).await,
        };
        match written {
            Err(StoreError::Database(sqlx::Error::Database(error)))
                if error.is_unique_violation() || error.is_foreign_key_violation() =>
            {
                Ok(false)
            }
            other => other,
        }
    }

    fn timer(&self) -> Timer<'_> {
        Timer(&self.timing, Instant::now())
    }
}

/// Observes how long it lived.
struct Timer<'a>(&'a Histogram, Instant);

impl Drop for Timer<'_> {
    fn drop(&mut self) {
        self.0.observe(self.1.elapsed().as_secs_f64());
    }
}

/// What both databases can read a row into.
trait Row: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> {}

impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow>> Row for T {}
