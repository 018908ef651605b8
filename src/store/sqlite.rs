//! The SQLite file: one connection that writes, one that reads meanwhile, and one that syncs.
//!
//! sqlx inspects and migrates the file, as it does for PostgreSQL. Statements go through rusqlite,
//! which can run a whole transaction in one trip to another thread.

use std::fs::{File, OpenOptions};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tokio_util::task::AbortOnDropHandle;

use super::open::{OpenError, Schema, migrator};
use super::sql::{Row, Sql};
use super::sqlite_thread::{self, Thread};
use super::{LOCK_TIMEOUT, StoreError};

const MIGRATIONS: &[(&str, &str)] = &[
    ("hilo", include_str!("../../migrations/sqlite/1_hilo.sql")),
    ("jobs", include_str!("../../migrations/sqlite/2_jobs.sql")),
    ("names", include_str!("../../migrations/sqlite/3_names.sql")),
    (
        "rivals",
        include_str!("../../migrations/sqlite/4_rivals.sql"),
    ),
    (
        "servers",
        include_str!("../../migrations/sqlite/5_servers.sql"),
    ),
    (
        "languages",
        include_str!("../../migrations/sqlite/6_languages.sql"),
    ),
];

/// Stands in the file's header, at offset 68.
const APPLICATION_ID: &[u8; 4] = b"HILO";

pub struct Sqlite {
    writer: Thread,
    reader: Thread,
    scrub: Arc<AtomicBool>,
    checkpoints: AbortOnDropHandle<()>,
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(LOCK_TIMEOUT)
}

fn header(path: &Path) -> io::Result<Vec<u8>> {
    let mut header = Vec::new();
    File::open(path)?
        .take(72)
        .read_to_end(&mut header)
        .map(|_| header)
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

    pub(super) async fn inspect(path: &Path) -> Result<Schema, OpenError> {
        match header(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let folder = path
                    .parent()
                    .filter(|folder| !folder.as_os_str().is_empty());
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
            applied = sqlx::query_as(Schema::LOG)
                .fetch_all(&mut connection)
                .await?;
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
        sqlx::query("PRAGMA journal_mode = WAL")
            .execute(&mut setup)
            .await?;
        // Release 0.1.0, which had one migration, left what it deleted in the file's free pages.
        let applied = sqlx::query(Schema::LOG).fetch_all(&mut setup).await;
        let untidy = applied.is_ok_and(|migrations| migrations.len() == 1);
        migrator(MIGRATIONS).run(&mut setup).await?;
        if untidy && let Err(error) = sqlx::query("VACUUM").execute(&mut setup).await {
            tracing::warn!("cannot clear the database's free pages; run VACUUM on it: {error}");
        }
        setup.close().await?;

        let scrub = Arc::<AtomicBool>::default();
        let checkpoints = tokio::spawn(checkpoint(Thread::open(path)?, Arc::clone(&scrub)));
        let (writer, reader) = (Thread::open(path)?, Thread::open(path)?);
        Ok(Self {
            writer,
            reader,
            scrub,
            checkpoints: AbortOnDropHandle::new(checkpoints),
        })
    }

    pub async fn read<T: Row>(&self, sql: Sql) -> Result<Vec<T>, StoreError> {
        self.reader
            .call(move |db| sqlite_thread::read(db, &sql))
            .await?
            .ok_or(StoreError::Damaged)
    }

    pub async fn write(&self, statements: Vec<Sql>) -> Result<bool, StoreError> {
        self.writer
            .call(move |db| sqlite_thread::write(db, &statements))
            .await
    }

    /// Has the log emptied within a second or so, and not within a minute.
    pub fn scrub(&self) {
        self.scrub.store(true, Relaxed);
    }

    /// Folds the write-ahead log into the file, so that a stopped bot leaves one file to copy.
    pub async fn close(&self) {
        self.checkpoints.abort();
        let _ = self
            .writer
            .call(|db| db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)"))
            .await;
    }
}

/// Brings the log to disk every second, on a connection of its own. Left to the writer, that would
/// hold up every move for as long as the disk takes. The writer still restarts the log when it is
/// long, and then finds little left to do.
///
/// The log also holds earlier copies of pages, with what was since deleted. Emptying it makes
/// writers wait a moment, so that is done once a minute, or when `scrub` asks for it.
async fn checkpoint(thread: Thread, scrub: Arc<AtomicBool>) {
    let _ = thread
        .call(|db| db.busy_timeout(Duration::from_millis(50)))
        .await;
    for second in 1_u64.. {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let empty = scrub.swap(false, Relaxed) || second % 60 == 0;
        let sync = move |db: &rusqlite::Connection| {
            db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?;
            // The first column says whether someone was in the way.
            Ok(empty && db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?)
        };
        scrub.fetch_or(thread.call(sync).await.unwrap_or(empty), Relaxed);
    }
}
