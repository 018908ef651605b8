//! A SQLite connection on a thread of its own, so that a slow disk holds up no answer to Discord.

use std::path::Path;
use std::sync::mpsc;

use rusqlite::Error::SqliteFailure;
use rusqlite::config::DbConfig;
use rusqlite::ffi::SQLITE_CONSTRAINT_FOREIGNKEY;
use rusqlite::{CachedStatement, Connection, OpenFlags, Result};
use tokio::sync::{Mutex, oneshot};

use super::sql::{Arg, Row, Sql};
use super::{LOCK_TIMEOUT, StoreError};

type Work = Box<dyn FnOnce(&Connection) + Send>;

/// Callers queue at the lock, where they can give up. Tokio's pool of blocking threads would do
/// too, but it passes the work from thread to thread, which nearly doubles its cost.
pub struct Thread(Mutex<mpsc::Sender<Work>>);

impl Thread {
    pub fn open(path: &Path) -> Result<Self> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let db = Connection::open_with_flags(path, flags)?;
        db.busy_timeout(LOCK_TIMEOUT)?;
        db.set_prepared_statement_cache_capacity(64);
        // Or SQLite plans some statements anew for each set of arguments.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        // NORMAL survives any crash of the process. A power cut may lose the last moves, never the
        // file. The log restarts at 20,000 pages, which is 80 MB.
        db.execute_batch(
            "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
             PRAGMA wal_autocheckpoint = 20000",
        )?;
        let (sender, works) = mpsc::channel::<Work>();
        std::thread::spawn(move || works.into_iter().for_each(|work| work(&db)));
        Ok(Self(sender.into()))
    }

    pub async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let locked = tokio::time::timeout(LOCK_TIMEOUT, self.0.lock()).await;
        let (thread, (reply, done)) = (locked.map_err(|_| StoreError::Busy)?, oneshot::channel());
        let _ = thread.send(Box::new(move |db| drop(reply.send(work(db)))));
        Ok(done.await.map_err(|_| StoreError::NoAnswer)??)
    }
}

/// `None` if a row holds a value of the wrong type.
pub fn read<T: Row>(db: &Connection, sql: &Sql) -> Result<Option<Vec<T>>> {
    prepare(db, sql)?
        .raw_query()
        .mapped(|row| Ok(T::try_from(row).ok()))
        .collect()
}

/// `false` if another writer came first.
pub fn write(db: &Connection, statements: &[Sql]) -> Result<bool> {
    // One statement, as most moves are, is a transaction by itself.
    if let [statement] = statements {
        return execute(db, statement);
    }
    let run = |text| db.prepare_cached(text)?.raw_execute();
    run("BEGIN IMMEDIATE")?;
    let failed = statements
        .iter()
        .map(|sql| execute(db, sql))
        .find(|done| *done != Ok(true));
    let written = failed.unwrap_or_else(|| run("COMMIT").map(|_| true));
    if !db.is_autocommit() {
        run("ROLLBACK")?;
    }
    written
}

fn execute(db: &Connection, sql: &Sql) -> Result<bool> {
    match prepare(db, sql)?.raw_execute() {
        // The row that it refers to was deleted meanwhile.
        Err(SqliteFailure(error, _)) if error.extended_code == SQLITE_CONSTRAINT_FOREIGNKEY => {
            Ok(false)
        }
        changed => Ok(!sql.is_conflict(changed? as u64)),
    }
}

fn prepare<'a>(db: &'a Connection, sql: &Sql) -> Result<CachedStatement<'a>> {
    let mut statement = db.prepare_cached(&sql.text)?;
    for index in 1..=statement.parameter_count() {
        // To SQLite, `$2` is a name, and its index is the order in which it first appears.
        let place = statement
            .parameter_name(index)
            .and_then(|name| name[1..].parse::<usize>().ok());
        match place.and_then(|place| sql.args.get(place - 1)) {
            Some(Arg::Int(int)) => statement.raw_bind_parameter(index, int)?,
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
