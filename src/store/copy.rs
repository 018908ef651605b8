//! Copies a SQLite file into an empty PostgreSQL database.
//!
//! It names no table: it copies all that the file has. The target is first migrated as far as the
//! file is, and the rest of the way afterwards, so the file can be from any release and is only read.

use std::fmt::Write;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, PgConnection};

use super::open::{OpenError, Schema, migrator};
use super::postgres::{self, MIGRATIONS};
use super::sqlite::Sqlite;

const PROGRESS_EVERY: u64 = 100_000;
const SENT_AT_ONCE: usize = 64 * 1024;

#[derive(Debug)]
pub enum CopyError {
    Source(OpenError),
    Target(OpenError),
    /// Someone has to change something first.
    Refused(&'static str),
    Failed(String),
}

impl From<rusqlite::Error> for CopyError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Source(error.into())
    }
}

impl From<sqlx::Error> for CopyError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

/// It is one transaction. `progress` is told a table, how many of its rows are copied, and of how many.
pub async fn copy(
    from: &Path,
    to: &PgConnectOptions,
    progress: impl Fn(&str, u64, u64),
) -> Result<(), CopyError> {
    if Sqlite::inspect(from).await.map_err(CopyError::Source)? == Schema::Empty {
        return Err(CopyError::Refused(
            "that file does not exist, or holds nothing",
        ));
    }
    let source = match open_alone(from) {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
            return Err(CopyError::Refused(
                "another program has that file open. Stop Hilo first",
            ));
        }
        opened => opened?,
    };
    let number = |sql: &str| source.query_row(sql, [], |row| row.get::<_, i64>(0));

    let mut connection = postgres::connect_for_migration(to)
        .await
        .map_err(CopyError::Target)?;
    let mut target = sqlx::Connection::begin(&mut connection).await?;
    match postgres::lock_and_inspect(&mut target).await {
        Ok(Schema::Empty) => {}
        Ok(Schema::Ours) | Err(OpenError::Foreign | OpenError::Newer) => {
            return Err(CopyError::Refused(
                "the target is in use: it has tables. Name an empty database",
            ));
        }
        Err(error) => return Err(CopyError::Target(error)),
    }
    migrate(
        &mut target,
        number("SELECT COUNT(*) FROM _sqlx_migrations")? as usize,
    )
    .await?;
    for table in tables(&source)? {
        let count = format!("SELECT COUNT(*) FROM {table}");
        let rows = number(&count)?;
        copy_table(&source, &mut target, &table, |done| {
            progress(&table, done, rows.cast_unsigned())
        })
        .await?;
        let copied: i64 = sqlx::query_scalar(AssertSqlSafe(count))
            .fetch_one(&mut *target)
            .await?;
        if copied != rows {
            return Err(CopyError::Failed(format!(
                "{table} has {rows} rows, but {copied} arrived"
            )));
        }
    }
    migrate(&mut target, MIGRATIONS.len()).await?;
    Ok(target.commit().await?)
}

/// Locks everyone else out, since a move that a bot made after the copy would be lost.
fn open_alone(path: &Path) -> rusqlite::Result<Connection> {
    let source = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    source.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    source.busy_timeout(Duration::from_millis(200))?;
    if !source.is_readonly(MAIN_DB)? {
        source.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    }
    source.execute_batch("PRAGMA query_only = ON; BEGIN")?;
    source.query_one("SELECT COUNT(*) FROM sqlite_master", [], |_| Ok(()))?;
    Ok(source)
}

async fn migrate(target: &mut PgConnection, count: usize) -> Result<(), CopyError> {
    let migrated = migrator(&MIGRATIONS[..count])
        .set_locking(false)
        .run(target)
        .await;
    migrated.map_err(|error| CopyError::Target(error.into()))
}

/// In the order they were made, so that each comes after those that it refers to.
fn tables(source: &Connection) -> rusqlite::Result<Vec<String>> {
    let mut tables = source.prepare(
        "SELECT name FROM sqlite_master WHERE type = 'table'
         AND name <> '_sqlx_migrations' AND name NOT LIKE 'sqlite%' ORDER BY rowid",
    )?;
    tables.query_map([], |row| row.get(0))?.collect()
}

async fn copy_table(
    source: &Connection,
    target: &mut PgConnection,
    table: &str,
    progress: impl Fn(u64),
) -> Result<(), CopyError> {
    // A migration may have put rows there, and a trigger would count again what is copied as counted.
    let prepare = format!("DELETE FROM {table}; ALTER TABLE {table} DISABLE TRIGGER USER");
    sqlx::raw_sql(AssertSqlSafe(prepare))
        .execute(&mut *target)
        .await?;

    let mut select = source.prepare(&format!("SELECT * FROM {table}"))?;
    let (width, columns) = (
        select.column_count(),
        Vec::from_iter(select.column_names()).join(", "),
    );
    let mut sink = target
        .copy_in_raw(&format!("COPY {table} ({columns}) FROM STDIN (FORMAT csv)"))
        .await?;
    let (mut rows, mut csv, mut done) = (select.raw_query(), String::new(), 0);
    while let Some(row) = rows.next()? {
        for column in 0..width {
            let _ = match row.get_ref(column)? {
                ValueRef::Null => Ok(()),
                ValueRef::Integer(number) => write!(csv, "{number}"),
                ValueRef::Real(number) => write!(csv, "{number}"),
                ValueRef::Text(text) | ValueRef::Blob(text) => {
                    write!(
                        csv,
                        "\"{}\"",
                        String::from_utf8_lossy(text).replace('"', "\"\"")
                    )
                }
            };
            csv.push(if column + 1 < width { ',' } else { '\n' });
        }
        done += 1;
        if csv.len() >= SENT_AT_ONCE {
            sink.send(std::mem::take(&mut csv).into_bytes()).await?;
        }
        if done % PROGRESS_EVERY == 0 {
            progress(done);
        }
    }
    sink.send(csv.into_bytes()).await?;
    sink.finish()
        .await
        .map_err(|error| CopyError::Failed(format!("in {table}: {error}")))?;
    if done == 0 || done % PROGRESS_EVERY != 0 {
        progress(done);
    }
    let finish = format!("ALTER TABLE {table} ENABLE TRIGGER USER; ANALYZE {table}");
    Ok(sqlx::raw_sql(AssertSqlSafe(finish))
        .execute(target)
        .await
        .map(drop)?)
}
