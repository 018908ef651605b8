//! The SQLite file: one connection that writes, one that reads meanwhile, and one that syncs.
//!
//! sqlx inspects and migrates the file, as it does for PostgreSQL. Statements go through rusqlite,
//! which can run a whole transaction in one trip to another thread.

use std::fs::{File, OpenOptions};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::Error::SqliteFailure;
use rusqlite::TransactionBehavior::Immediate;
use rusqlite::ffi::SQLITE_CONSTRAINT_FOREIGNKEY;
use rusqlite::{CachedStatement, Connection, OpenFlags, Transaction};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection as _};
use tokio::sync::Mutex;
use tokio_util::task::AbortOnDropHandle;

use super::open::{OpenError, Schema, migrator};
use super::sql::{Arg, Row, Sql};
use super::{LOCK_TIMEOUT, StoreError};

const MIGRATIONS: &[(&str, &str)] = &[
    ("hilo", include_str!("../../migrations/sqlite/1_hilo.sql")),
    ("jobs", include_str!("../../migrations/sqlite/2_jobs.sql")),
    ("names", include_str!("../../migrations/sqlite/3_names.sql")),
];

/// Stands in the file's header, at offset 68.
const APPLICATION_ID: &[u8; 4] = b"HILO";

type Shared = Arc<Mutex<Connection>>;

pub struct Sqlite {
    writer: Shared,
    reader: Shared,
    checkpoints: AbortOnDropHandle<()>,
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(LOCK_TIMEOUT)
}

fn header(path: &Path) -> io::Result<Vec<u8>> {
    let mut header = Vec::new();
    File::open(path)?.take(72).read_to_end(&mut header).map(|_| header)
}

impl Sqlite {
    /// Says what the file holds and whether it can be written, and leaves it as it is.
    pub async fn check(path: &Path) -> Result<Schema, OpenError> {
        let schema = Self::inspect(path).await?;
        if path.exists() {
            OpenOptions::new().append(true).open(path)?;
        }
        // SQLite also creates files beside it.
        let beside = path.with_added_extension("check");
        File::create_new(&beside)
            .map_err(|error| format!("no file can be created in its folder: {error}"))
            .map_err(OpenError::Failed)?;
        std::fs::remove_file(beside)?;
        Ok(schema)
    }

    /// Whether release 0.1.0 made the file. Later ones set the user version, at offset 60.
    pub fn is_from_first_release(path: &Path) -> bool {
        header(path).is_ok_and(|it| it.get(68..) == Some(APPLICATION_ID) && it[60..64] == [0; 4])
    }

    async fn inspect(path: &Path) -> Result<Schema, OpenError> {
        match header(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
                return match folder {
                    Some(folder) if !folder.is_dir() => Err(OpenError::NoFolder),
                    _ => Ok(Schema::Empty),
                };
            }
            Err(error) => return Err(error.into()),
            Ok(header) if header.is_empty() => return Ok(Schema::Empty),
            Ok(header) if header.get(68..) != Some(APPLICATION_ID) => {
                return Err(OpenError::Foreign);
            }
            Ok(_) => {}
        }
        let mut connection = options(path).read_only(true).connect().await?;
        let tables = sqlx::query_scalar("SELECT name FROM sqlite_master WHERE type = 'table'");
        let tables: Vec<String> = tables.fetch_all(&mut connection).await?;
        let mut applied = Vec::new();
        if Schema::has_log(&tables) {
            applied = sqlx::query_as(Schema::LOG).fetch_all(&mut connection).await?;
        }
        connection.close().await?;
        Schema::identify(&migrator(MIGRATIONS), &tables, &applied)
    }

    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let schema = Self::inspect(path).await?;
        // It holds open secrets. SQLite gives its side files the same mode.
        let mut file = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
        file.append(true).create(true).open(path)?;

        let mut setup = options(path).connect().await?;
        if schema == Schema::Empty {
            // Before WAL, so that it reaches the header at once.
            let id = i32::from_be_bytes(*APPLICATION_ID);
            let pragma = sqlx::AssertSqlSafe(format!(
                "PRAGMA application_id = {id}; PRAGMA user_version = 1"
            ));
            sqlx::query(pragma).execute(&mut setup).await?;
        }
        sqlx::query("PRAGMA journal_mode = WAL").execute(&mut setup).await?;
        // Release 0.1.0, which had one migration, left what it deleted in the file's free pages.
        let applied = sqlx::query(Schema::LOG).fetch_all(&mut setup).await;
        let untidy = applied.is_ok_and(|migrations| migrations.len() == 1);
        migrator(MIGRATIONS).run(&mut setup).await?;
        if untidy && let Err(error) = sqlx::query("VACUUM").execute(&mut setup).await {
            tracing::warn!("cannot clear the database's free pages; run VACUUM on it: {error}");
        }
        setup.close().await?;

        let writer = connect(path)?;
        // The log restarts at 20,000 pages, which is 80 MB.
        writer.try_lock().expect("it is new").pragma_update(None, "wal_autocheckpoint", 20_000)?;
        let checkpoints = AbortOnDropHandle::new(tokio::spawn(checkpoint(connect(path)?)));
        Ok(Self { writer, reader: connect(path)?, checkpoints })
    }

    pub async fn read<T: Row>(&self, sql: Sql) -> Result<Vec<T>, StoreError> {
        let read = move |connection: &mut Connection| {
            let mut statement = prepare(connection, &sql)?;
            let rows = statement.raw_query().mapped(|row| Ok(T::try_from(row).ok()));
            rows.collect::<rusqlite::Result<Option<Vec<T>>>>()
        };
        call(&self.reader, read).await?.ok_or(StoreError::Damaged)
    }

    pub async fn write(&self, statements: Vec<Sql>) -> Result<bool, StoreError> {
        let write = move |connection: &mut Connection| {
            // One statement, as most moves are, is a transaction by itself.
            let begin = || Transaction::new_unchecked(connection, Immediate);
            let transaction = (statements.len() > 1).then(begin).transpose()?;
            for sql in &statements {
                match prepare(connection, sql)?.raw_execute() {
                    Ok(changed) if sql.is_conflict(changed as u64) => return Ok(false),
                    // The row that it refers to was deleted meanwhile.
                    Err(SqliteFailure(error, _))
                        if error.extended_code == SQLITE_CONSTRAINT_FOREIGNKEY =>
                    {
                        return Ok(false);
                    }
                    other => other?,
                };
            }
            transaction.map_or(Ok(()), Transaction::commit).map(|()| true)
        };
        call(&self.writer, write).await
    }

    /// Folds the write-ahead log into the file, so that a stopped bot leaves one file to copy.
    pub async fn close(&self) {
        self.checkpoints.abort();
        let _ = call(&self.writer, |db| db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")).await;
    }
}

fn connect(path: &Path) -> rusqlite::Result<Shared> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(LOCK_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(64);
    // NORMAL survives any crash of the process. A power cut may lose the last moves, never the
    // file.
    connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")?;
    // What is deleted is overwritten with zeros.
    connection.pragma_update(None, "secure_delete", true)?;
    Ok(Arc::new(connection.into()))
}

/// Runs `work` on another thread, so that a slow disk holds up no answer to Discord.
async fn call<T: Send + 'static>(
    connection: &Shared,
    work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
) -> Result<T, StoreError> {
    let locked = tokio::time::timeout(LOCK_TIMEOUT, Arc::clone(connection).lock_owned()).await;
    let mut connection = locked.map_err(|_| StoreError::Busy)?;
    let done = tokio::task::spawn_blocking(move || work(&mut connection)).await;
    Ok(done.map_err(|_| StoreError::NoAnswer)??)
}

fn prepare<'a>(connection: &'a Connection, sql: &Sql) -> rusqlite::Result<CachedStatement<'a>> {
    let mut statement = connection.prepare_cached(&sql.text)?;
    for (arg, place) in sql.args.iter().zip(1..) {
        // To SQLite, `$1` is a name and not a position.
        let name = format!("${place}");
        match arg {
            Arg::Int(int) => statement.raw_bind_parameter(name.as_str(), int)?,
            Arg::Text(text) => statement.raw_bind_parameter(name.as_str(), text)?,
        }
    }
    Ok(statement)
}

/// Brings the log to disk every second, on a connection of its own. Left to the writer, that would
/// hold up every move for as long as the disk takes. The writer still restarts the log when it is
/// long, and then finds little left to do.
///
/// The log also holds earlier copies of pages, with what was since deleted. Emptying it makes
/// writers wait a moment, so that is done after a second without writes, or else once a minute.
async fn checkpoint(connection: Shared) {
    let _ = call(&connection, |db| db.busy_timeout(Duration::from_millis(50))).await;
    let mut pages_before = 0;
    for second in 1_u64.. {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let sync = move |db: &mut Connection| {
            let pages: i64 =
                db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |row| row.get(1))?;
            if pages > 0 && (pages == pages_before || second % 60 == 0) {
                db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
            }
            Ok(pages)
        };
        pages_before = call(&connection, sync).await.unwrap_or(0);
    }
}
