//! A SQLite connection on a thread of its own, so that a slow disk does not delay answers to
//! Discord.
//!
//! Tokio's pool of blocking threads would also work. But it moves the work from thread to thread,
//! which nearly doubles the cost of a call.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::ffi::SQLITE_CONSTRAINT_FOREIGNKEY;
use rusqlite::{CachedStatement, Connection, OpenFlags};
use tokio::sync::{Mutex, oneshot};
use tokio::time::timeout;

use super::row::{FromRow, Row};
use super::sql::{Arg, Sql};
use super::{CommitOutcome, DatabaseError, LOCK_TIMEOUT};

/// How many prepared statements a connection keeps.
const STATEMENT_CACHE_SIZE: usize = 64;

/// A function to run on the connection's thread.
type Work = Box<dyn FnOnce(&Connection) + Send>;

/// A handle to the thread that owns a connection. The thread ends when the handle is dropped.
pub struct ConnectionThread {
    /// Callers wait for this lock, and not in the channel's queue. So a caller can stop waiting
    /// before its work has been sent to the thread.
    sender: Mutex<mpsc::Sender<Work>>,
}

impl ConnectionThread {
    /// Opens a connection to an existing file, and starts its thread. A statement waits for up to
    /// `lock_timeout` if another connection has locked the database.
    pub fn open(path: &Path, lock_timeout: Duration) -> rusqlite::Result<Self> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(lock_timeout)?;
        connection.set_prepared_statement_cache_capacity(STATEMENT_CACHE_SIZE);
        // Without this setting, SQLite plans some statements again for each set of arguments.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        // With `synchronous = NORMAL`, a crash of the process loses no data. A power failure may
        // lose the last moves, but never damages the file. On macOS that is true only with
        // `checkpoint_fullfsync`, because an ordinary sync leaves the data in the drive's cache.
        // The write-ahead log restarts at 20,000 pages, or 80 MB.
        connection.execute_batch(
            "PRAGMA synchronous = NORMAL;
             PRAGMA checkpoint_fullfsync = ON;
             PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = ON;
             PRAGMA wal_autocheckpoint = 20000",
        )?;

        let (sender, receiver) = mpsc::channel::<Work>();
        std::thread::spawn(move || {
            for work in receiver {
                work(&connection);
            }
        });
        Ok(Self {
            sender: Mutex::new(sender),
        })
    }

    /// Runs `work` on the connection's thread, and returns its result.
    pub async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, DatabaseError> + Send + 'static,
    ) -> Result<T, DatabaseError> {
        let Ok(sender) = timeout(LOCK_TIMEOUT, self.sender.lock()).await else {
            return Err(DatabaseError::Busy);
        };
        let (result_sender, result) = oneshot::channel();
        // If the thread has died, the work is dropped, and waiting for its result fails below.
        let _ = sender.send(Box::new(move |connection| {
            let _ = result_sender.send(work(connection));
        }));
        result.await.map_err(|_| DatabaseError::NoAnswer)?
    }
}

/// Runs a query, and turns each row into a `T`.
pub fn read<T>(
    connection: &Connection,
    query: &Sql,
    from_row: FromRow<T>,
) -> Result<Vec<T>, DatabaseError> {
    let mut statement = prepare(connection, query)?;
    let mut rows = statement.raw_query();
    let mut values = Vec::new();
    while let Some(row) = rows.next()? {
        values.push(from_row(&Row::Sqlite(row))?);
    }
    Ok(values)
}

/// Runs the statements in one transaction.
pub fn write(connection: &Connection, statements: &[Sql]) -> Result<CommitOutcome, DatabaseError> {
    // Most moves are a single statement, which is a transaction by itself.
    if let [statement] = statements {
        return Ok(execute(connection, statement)?);
    }

    connection
        .prepare_cached("BEGIN IMMEDIATE")?
        .raw_execute()?;
    let outcome = execute_and_commit(connection, statements);
    // After a conflict the transaction is still open. After an error it may or may not be.
    // `is_autocommit` returns `false` while a transaction is open.
    if !connection.is_autocommit() {
        connection.prepare_cached("ROLLBACK")?.raw_execute()?;
    }
    Ok(outcome?)
}

/// Runs the statements in the open transaction, and commits the transaction. If a statement's
/// outcome is `Conflict`, returns at once and leaves the transaction open.
fn execute_and_commit(
    connection: &Connection,
    statements: &[Sql],
) -> rusqlite::Result<CommitOutcome> {
    for statement in statements {
        if execute(connection, statement)? == CommitOutcome::Conflict {
            return Ok(CommitOutcome::Conflict);
        }
    }
    connection.prepare_cached("COMMIT")?.raw_execute()?;
    Ok(CommitOutcome::Committed)
}

/// Runs one statement that changes rows. The outcome is `Conflict` if the statement had to change a
/// row and changed none, or if the statement refers to a deleted row.
fn execute(connection: &Connection, statement: &Sql) -> rusqlite::Result<CommitOutcome> {
    match prepare(connection, statement)?.raw_execute() {
        Ok(changed_rows) => Ok(statement.outcome(changed_rows as u64)),
        // Another writer has deleted the row that this statement refers to.
        Err(rusqlite::Error::SqliteFailure(error, _))
            if error.extended_code == SQLITE_CONSTRAINT_FOREIGNKEY =>
        {
            Ok(CommitOutcome::Conflict)
        }
        Err(error) => Err(error),
    }
}

/// Prepares a statement, and binds its arguments.
fn prepare<'a>(connection: &'a Connection, sql: &Sql) -> rusqlite::Result<CachedStatement<'a>> {
    let mut statement = connection.prepare_cached(&sql.text)?;
    // SQLite treats `$2` as a name, and numbers the names in the order in which they first appear.
    // So the argument for each parameter has to be found through the parameter's name.
    for index in 1..=statement.parameter_count() {
        let name = statement.parameter_name(index);
        match name.and_then(|name| argument_named(sql, name)) {
            Some(Arg::Int(number)) => statement.raw_bind_parameter(index, number)?,
            Some(Arg::Text(text)) => statement.raw_bind_parameter(index, text)?,
            None => {
                return Err(rusqlite::Error::InvalidParameterCount(
                    sql.args.len(),
                    index,
                ));
            }
        }
    }
    Ok(statement)
}

/// Returns the argument for a placeholder. For example, `$2` gives the second argument.
fn argument_named<'a>(sql: &'a Sql, placeholder: &str) -> Option<&'a Arg> {
    let position: usize = placeholder.strip_prefix('$')?.parse().ok()?;
    sql.args.get(position.checked_sub(1)?)
}
