//! Runs statements on a pool of PostgreSQL connections, any of which may break or hang at any time.
//!
//! A pooler such as PgBouncer may be between Hilo and the server, and give each transaction a
//! different server connection. Then every setting, lock and prepared statement must end with its
//! transaction. This needs more round trips, so Hilo does it only if there is a pooler.

use std::time::Duration;

use futures_util::future::BoxFuture;
use sqlx::postgres::{PgArguments, PgConnectOptions, PgPoolOptions, PgRow};
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, FromRow as _, PgConnection, PgPool};
use tokio::time::timeout;

use super::open::OpenError;
use super::postgres_setup::{self, BEGIN_WITH_TIMEOUTS, TIMEOUT_SETTINGS};
use super::row::{FromRow, Row};
use super::sql::{Arg, Sql};
use super::{CommitOutcome, DatabaseError, LOCK_TIMEOUT};

/// How long Hilo waits for the answer to a statement. The server's own timeout is several seconds
/// shorter. So if a write waits too long for a lock, the server reports the failure, and Hilo knows
/// that nothing was written.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(12);

type PgQuery<'a> = Query<'a, sqlx::Postgres, PgArguments>;

pub struct Postgres {
    pool: PgPool,
    route: Route,
}

/// How Hilo's connections reach the server.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Route {
    /// Each connection gets its timeouts once, when it is opened.
    Direct,
    /// Each statement has to run in a transaction that sets the timeouts.
    ThroughPooler,
}

/// The outcome of writing several moves with one statement.
pub enum BulkOutcome {
    /// The moves with these keys were written, and the others conflicted. A key is the game's id
    /// and the move's number.
    Written { keys: Vec<(i64, i64)> },
    /// Nothing was written, but perhaps only one of the moves is the cause. The caller should write
    /// each move separately.
    WriteOneByOne,
}

impl Postgres {
    /// Migrates the database, finds out whether the connections go through a pooler such as
    /// PgBouncer, and creates the pool. The pool connects when it is first used.
    pub async fn open(options: &PgConnectOptions, max_connections: u32) -> Result<Self, OpenError> {
        postgres_setup::migrate(options, max_connections).await?;

        let direct_options = options
            .clone()
            .disable_statement_logging()
            .options(TIMEOUT_SETTINGS);
        let (route, options) = if postgres_setup::keeps_settings(&direct_options).await {
            (Route::Direct, direct_options)
        } else {
            (
                Route::ThroughPooler,
                postgres_setup::options_for_pooler(options),
            )
        };
        let pool = PgPoolOptions::new()
            .max_connections(max_connections)
            .acquire_timeout(LOCK_TIMEOUT)
            // No test is needed, because `with_connection` retries if a connection is dead.
            .test_before_acquire(false)
            .connect_lazy_with(options);
        Ok(Self { pool, route })
    }

    /// Runs a query, and turns each row into a `T`.
    pub async fn read<T>(
        &self,
        query: &Sql,
        from_row: FromRow<T>,
    ) -> Result<Vec<T>, DatabaseError> {
        let rows = self
            .with_connection(query, |connection, query| {
                Box::pin(fetch_rows(connection, bind(query), self.route))
            })
            .await?;
        rows.iter()
            .map(|row| from_row(&Row::Postgres(row)))
            .collect()
    }

    /// Runs the statements in one transaction.
    pub async fn write(&self, statements: &[Sql]) -> Result<CommitOutcome, DatabaseError> {
        let attempt = || {
            self.with_connection(statements, |connection, statements| {
                Box::pin(run_transaction(connection, statements, self.route))
            })
        };
        let mut result = attempt().await;
        // PostgreSQL ends a deadlock by rolling one transaction back. The other one can then finish.
        if result.as_ref().is_err_and(is_deadlock) {
            result = Box::pin(attempt()).await;
        }
        match result {
            Err(error) if refers_to_deleted_row(&error) => Ok(CommitOutcome::Conflict),
            other => other,
        }
    }

    /// Writes several moves with one SQL statement, which takes an array for each column. Each of
    /// `statements` adds one move, and its `bulk` field holds the text of that combined statement.
    pub(super) async fn write_bulk(
        &self,
        statements: &[Sql],
    ) -> Result<BulkOutcome, DatabaseError> {
        let Some(text) = statements.first().and_then(|first| first.bulk) else {
            return Ok(BulkOutcome::WriteOneByOne);
        };
        let result = self
            .with_connection(statements, |connection, statements| {
                Box::pin(fetch_rows(
                    connection,
                    bind_arrays(text, statements),
                    self.route,
                ))
            })
            .await;
        match result {
            Ok(rows) => {
                let keys = rows
                    .iter()
                    .filter_map(|row| <(i64, i64)>::from_row(row).ok())
                    .collect();
                Ok(BulkOutcome::Written { keys })
            }
            Err(error) if refers_to_deleted_row(&error) => Ok(BulkOutcome::WriteOneByOne),
            Err(error) => Err(error),
        }
    }

    /// Calls `work` with a connection from the pool and with `input`.
    ///
    /// If the connection is dead, `work` is tried again on the next connection. For example, all
    /// connections are dead after a restart of the server. The retry cannot store a move twice: if
    /// the first try was committed, the second try ends in a conflict.
    ///
    /// `work` returns a boxed future, because a closure has no other way to return a future that
    /// borrows from its arguments and is `Send`.
    async fn with_connection<I: ?Sized, T>(
        &self,
        input: &I,
        work: impl for<'a> Fn(&'a mut PgConnection, &'a I) -> BoxFuture<'a, sqlx::Result<T>>,
    ) -> Result<T, DatabaseError> {
        let mut dead_connections = 0;
        let error = loop {
            // The future of `acquire` is kilobytes in size. Without the box, every future that uses
            // the store would grow by that size.
            let mut connection = match Box::pin(self.pool.acquire()).await {
                Ok(connection) => connection,
                Err(error) => break error,
            };
            match timeout(ANSWER_TIMEOUT, work(&mut connection, input)).await {
                Ok(Ok(value)) => return Ok(value),
                Ok(Err(error))
                    if is_connection_dead(&error)
                        && dead_connections < self.pool.options().get_max_connections() =>
                {
                    // A detached connection does not go back into the pool.
                    drop(connection.detach());
                    dead_connections += 1;
                }
                Ok(Err(error)) => break error,
                Err(_timed_out) => {
                    drop(connection.detach());
                    return Err(DatabaseError::NoAnswer);
                }
            }
        };

        // If a connection died, a write may have been committed just before that. `NoAnswer` tells
        // the caller that the outcome is unknown.
        if dead_connections > 0 {
            Err(DatabaseError::NoAnswer)
        } else {
            Err(error.into())
        }
    }
}

/// Runs a statement that returns rows. With a pooler such as PgBouncer, a connection keeps no
/// settings, so the statement runs in a transaction that sets the timeouts.
async fn fetch_rows(
    connection: &mut PgConnection,
    query: PgQuery<'_>,
    route: Route,
) -> sqlx::Result<Vec<PgRow>> {
    if route == Route::Direct {
        return query.fetch_all(connection).await;
    }
    let mut transaction = connection.begin_with(BEGIN_WITH_TIMEOUTS).await?;
    let rows = query.fetch_all(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(rows)
}

/// Runs the statements in one transaction, and rolls it back if one of them conflicts.
async fn run_transaction(
    connection: &mut PgConnection,
    statements: &[Sql],
    route: Route,
) -> sqlx::Result<CommitOutcome> {
    let begin = match (route, statements) {
        // A single statement is a transaction by itself, which saves two round trips.
        (Route::Direct, [statement]) => return execute(connection, statement).await,
        (Route::Direct, _) => "BEGIN",
        (Route::ThroughPooler, _) => BEGIN_WITH_TIMEOUTS,
    };
    let mut transaction = connection.begin_with(begin).await?;
    for statement in statements {
        if execute(&mut transaction, statement).await? == CommitOutcome::Conflict {
            transaction.rollback().await?;
            return Ok(CommitOutcome::Conflict);
        }
    }
    transaction.commit().await?;
    Ok(CommitOutcome::Committed)
}

/// Runs one statement that changes rows.
async fn execute(connection: &mut PgConnection, statement: &Sql) -> sqlx::Result<CommitOutcome> {
    let done = bind(statement).execute(connection).await?;
    Ok(statement.outcome(done.rows_affected()))
}

/// Turns a statement into a sqlx query with its arguments bound.
fn bind(sql: &Sql) -> PgQuery<'_> {
    let mut query = sqlx::query(AssertSqlSafe(&*sql.text));
    for arg in &sql.args {
        query = match arg {
            Arg::Int(number) => query.bind(*number),
            Arg::Text(text) => query.bind(text.as_deref()),
        };
    }
    query
}

/// Builds the query `text` with one array for each argument. The first array holds the first
/// argument of every statement, and so on. `statements` must not be empty.
fn bind_arrays<'a>(text: &'static str, statements: &'a [Sql]) -> PgQuery<'a> {
    let mut query = sqlx::query(text);
    for (position, example) in statements[0].args.iter().enumerate() {
        let values = statements.iter().map(|statement| &statement.args[position]);
        query = match example {
            Arg::Int(_) => query.bind(values.map(Arg::int).collect::<Vec<_>>()),
            Arg::Text(_) => query.bind(values.map(Arg::text).collect::<Vec<_>>()),
        };
    }
    query
}

/// Whether a write failed because its foreign key refers to a row that another writer has deleted.
fn refers_to_deleted_row(error: &DatabaseError) -> bool {
    match error {
        DatabaseError::Postgres(sqlx::Error::Database(error)) => error.is_foreign_key_violation(),
        _ => false,
    }
}

fn is_deadlock(error: &DatabaseError) -> bool {
    match error {
        DatabaseError::Postgres(sqlx::Error::Database(error)) => {
            error.code().is_some_and(|code| code == "40P01")
        }
        _ => false,
    }
}

/// Whether an error means that the connection is broken, or that the server has closed it.
fn is_connection_dead(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(_) => true,
        // Codes that start with 57P mean that the server is shutting down or has ended the session.
        sqlx::Error::Database(error) => error.code().is_some_and(|code| code.starts_with("57P")),
        _ => false,
    }
}
