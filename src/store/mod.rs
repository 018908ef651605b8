//! Games, scores and jobs, in SQLite or PostgreSQL. To the store, rules and moves are only text.
//!
//! The database decides every race: between two tasks, and between two processes.

mod boards;
mod copy;
mod counters;
mod expiry;
mod games;
mod jobs;
mod names;
mod open;
mod postgres;
mod privacy;
mod prizes;
mod results;
mod servers;
mod shared_commit;
mod sql;
mod sqlite;
mod sqlite_thread;
mod standings;
mod wins;

use std::time::{Duration, Instant};

pub use boards::BoardRow;
pub use copy::{CopyError, copy};
pub use games::{GameRow, Move, Slot};
pub use jobs::{JobRow, Schedule};
pub use open::{Location, OpenError, Schema};
use postgres::Postgres;
pub use privacy::Marker;
pub use prizes::{PrizeRow, RoleHolder};
use prometheus_client::metrics::histogram::Histogram;
pub use results::{GameResult, ResultsOf, Tally};
pub use servers::DailyPost;
use shared_commit::SharedCommits;
use sql::{Row, Sql};
use sqlite::Sqlite;
pub use standings::{Period, Standing};
use tokio::sync::Notify;

use crate::ids::GameId;

/// How long to wait for a lock or a connection.
pub const LOCK_TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database is too busy")]
    Busy,
    /// The only error after which a write may have happened.
    #[error("the database did not answer")]
    NoAnswer,
    #[error("a row holds a value of the wrong type")]
    Damaged,
    #[error("game {0} is damaged, or from a newer release")]
    Unreadable(GameId),
    #[error(transparent)]
    Postgres(#[from] sqlx::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

/// Changes that are committed together or not at all.
#[derive(Default)]
pub struct Commit {
    statements: Vec<Sql>,
    makes_job_due: bool,
}

pub struct Store {
    database: Database,
    shared_commits: SharedCommits,
    timing: Histogram,
    /// Notified when this process has made a job due, so that it need not wait to be found.
    pub job_due: Notify,
}

enum Database {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Store {
    /// Says what is at `location` and whether Hilo may write there, and changes nothing.
    pub async fn check(location: &Location) -> Result<Schema, OpenError> {
        match location {
            Location::Sqlite(path) => Sqlite::check(path).await,
            Location::Postgres(options) => Postgres::check(options).await,
        }
    }

    /// Whether there is a SQLite file that release 0.1.0 made at `location`.
    pub fn is_from_first_release(location: &Location) -> bool {
        matches!(location, Location::Sqlite(path) if Sqlite::is_from_first_release(path))
    }

    /// Creates or migrates the database. The seconds that each call takes go to `timing`.
    pub async fn open(location: &Location, timing: Histogram) -> Result<Self, OpenError> {
        let database = match location {
            Location::Sqlite(path) => Database::Sqlite(Sqlite::open(path).await?),
            Location::Postgres(options) => Database::Postgres(Postgres::open(options).await?),
        };
        Ok(Self {
            database,
            shared_commits: SharedCommits::new(),
            timing,
            job_due: Notify::new(),
        })
    }

    pub async fn close(&self) {
        if let Database::Sqlite(sqlite) = &self.database {
            sqlite.close().await;
        }
    }

    /// `false` means that another writer came first, and nothing was changed.
    pub async fn commit(&self, commit: Commit) -> Result<bool, StoreError> {
        let committed = self.write(commit.statements).await?;
        if commit.makes_job_due {
            self.job_due.notify_one();
        }
        Ok(committed)
    }

    /// Commits what `change` adds, where there is no race to lose.
    pub async fn change(&self, change: impl FnOnce(&mut Commit)) -> Result<(), StoreError> {
        let mut commit = Commit::default();
        change(&mut commit);
        self.commit(commit).await.map(drop)
    }

    async fn read<T: Row>(&self, sql: Sql) -> Result<Vec<T>, StoreError> {
        let _timer = Timer(&self.timing, Instant::now());
        match &self.database {
            Database::Sqlite(db) => db.read(sql).await,
            Database::Postgres(db) => db.read(&sql).await,
        }
    }

    async fn first<T: Row>(&self, sql: Sql) -> Result<Option<T>, StoreError> {
        Ok(self.read(sql).await?.into_iter().next())
    }

    async fn write(&self, mut statements: Vec<Sql>) -> Result<bool, StoreError> {
        let _timer = Timer(&self.timing, Instant::now());
        match &self.database {
            Database::Sqlite(db) => db.write(statements).await,
            Database::Postgres(db) if matches!(statements[..], [Sql { bulk: Some(_), .. }]) => {
                self.shared_commits.write(db, statements.remove(0)).await
            }
            Database::Postgres(db) => db.write(&statements).await,
        }
    }
}

/// Observes how long it lived.
struct Timer<'a>(&'a Histogram, Instant);

impl Drop for Timer<'_> {
    fn drop(&mut self) {
        self.0.observe(self.1.elapsed().as_secs_f64());
    }
}
