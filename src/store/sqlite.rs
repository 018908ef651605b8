//! The SQLite database. SQLite first writes each change to a second file, the write-ahead log ("the
//! log"). Hilo has three connections: one writes, one reads at the same time, and one copies the
//! log into the database file.
//!
//! sqlx inspects and migrates the file, as it does for PostgreSQL. All other statements go through
//! rusqlite, which can run a whole transaction in one call to another thread.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};
use tokio_util::task::AbortOnDropHandle;
use tracing::warn;

use super::open::{Checked, OpenError, Schema, migrator};
use super::row::FromRow;
use super::sql::Sql;
use super::sqlite_thread::{self, ConnectionThread};
use super::{CommitOutcome, DatabaseError, LOCK_TIMEOUT};

/// The migrations in order, each with its name and its SQL.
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
    (
        "upkeep",
        include_str!("../../migrations/sqlite/7_upkeep.sql"),
    ),
];

/// Marks a file as Hilo's.
const APPLICATION_ID: [u8; 4] = *b"HILO";

// The positions of two values in the header of a SQLite file:
// <https://sqlite.org/fileformat.html#the_database_header>.
const USER_VERSION_BYTES: Range<usize> = 60..64;
const APPLICATION_ID_BYTES: Range<usize> = 68..72;

/// How often the write-ahead log is copied into the file.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(1);

/// The log is emptied once in this many checkpoints. A checkpoint copies the log into the file.
const CHECKPOINTS_PER_EMPTYING: u64 = 60;

/// How long a checkpoint waits for the other connections. During that time, writers have to wait
/// for the checkpoint.
const CHECKPOINT_LOCK_TIMEOUT: Duration = Duration::from_millis(50);

pub struct Sqlite {
    writer: ConnectionThread,
    reader: ConnectionThread,
    /// Asks the next checkpoint to empty the log.
    emptying_requested: Arc<AtomicBool>,
    checkpoints: AbortOnDropHandle<()>,
}

impl Sqlite {
    /// Checks that the file is missing, empty or a usable Hilo database, and that Hilo can write to
    /// the file and its folder. Changes nothing.
    pub async fn check(path: &Path) -> Result<Checked, OpenError> {
        let schema = Self::inspect(path).await?;
        if path.exists() {
            // Opening the file for writing tests the permission. Nothing is written.
            OpenOptions::new().append(true).open(path)?;
        }

        // SQLite also needs to create files next to the database.
        let neighbour = path.with_added_extension("check");
        if let Err(error) = File::create_new(&neighbour) {
            let cause = format!("no file can be created in its folder: {error}");
            return Err(OpenError::Failed(cause));
        }
        fs::remove_file(neighbour)?;
        Ok(Checked {
            schema,
            warnings: Vec::new(),
        })
    }

    /// Whether release 0.1.0 created the file. That release left the field `user_version` in the
    /// file's header at 0. Later releases set the field to 1.
    pub fn is_from_first_release(path: &Path) -> bool {
        let Ok(header) = read_header(path) else {
            return false;
        };
        has_hilo_application_id(&header) && header[USER_VERSION_BYTES] == [0; 4]
    }

    /// Finds out whether the file is missing or empty, or is a database that this release can use.
    /// The header is checked first, so that SQLite never opens another program's file.
    pub(super) async fn inspect(path: &Path) -> Result<Schema, OpenError> {
        let header = match read_header(path) {
            Ok(header) => header,
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
            Err(_) if is_folder_missing(path) => return Err(OpenError::NoFolder),
            Err(_) => return Ok(Schema::Empty),
        };
        if header.is_empty() {
            return Ok(Schema::Empty);
        }
        if !has_hilo_application_id(&header) {
            return Err(OpenError::Foreign);
        }

        let mut connection = connect_options(path).read_only(true).connect().await?;
        let tables: Vec<String> =
            sqlx::query_scalar("SELECT name FROM sqlite_master WHERE type = 'table'")
                .fetch_all(&mut connection)
                .await?;
        let applied = if Schema::has_migration_log(&tables) {
            sqlx::query_as(Schema::APPLIED_MIGRATIONS)
                .fetch_all(&mut connection)
                .await?
        } else {
            Vec::new()
        };
        connection.close().await?;
        Schema::identify(&migrator(MIGRATIONS), &tables, &applied)
    }

    /// Creates or migrates the file, and opens the three connections.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let schema = Self::inspect(path).await?;
        create_private_file(path)?;
        migrate(path, schema).await?;

        let emptying_requested = Arc::new(AtomicBool::new(false));
        let checkpoints = run_checkpoints(
            ConnectionThread::open(path)?,
            Arc::clone(&emptying_requested),
        );
        Ok(Self {
            writer: ConnectionThread::open(path)?,
            reader: ConnectionThread::open(path)?,
            emptying_requested,
            checkpoints: AbortOnDropHandle::new(tokio::spawn(checkpoints)),
        })
    }

    /// Runs a query on the reading connection, and turns each row into a `T`.
    pub async fn read<T: Send + 'static>(
        &self,
        query: Sql,
        from_row: FromRow<T>,
    ) -> Result<Vec<T>, DatabaseError> {
        self.reader
            .call(move |connection| sqlite_thread::read(connection, &query, from_row))
            .await
    }

    /// Runs the statements in one transaction on the writing connection.
    pub async fn write(&self, statements: Vec<Sql>) -> Result<CommitOutcome, DatabaseError> {
        self.writer
            .call(move |connection| sqlite_thread::write(connection, &statements))
            .await
    }

    /// Asks for the write-ahead log to be emptied in about a second, instead of within the next
    /// minute. Until then, the log may still hold data that has been deleted.
    pub fn empty_log_soon(&self) {
        self.emptying_requested.store(true, Ordering::Relaxed);
    }

    /// Copies the write-ahead log into the file and empties it. A stopped bot then leaves a single
    /// file to back up.
    pub async fn close(&self) {
        self.checkpoints.abort();
        // If this fails, nothing is lost: the log stays, and the next start reads it.
        let _ = self.writer.call(empty_log).await;
    }
}

fn connect_options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(LOCK_TIMEOUT)
}

/// The first bytes of a file, up to the end of the application id. A short file gives fewer.
fn read_header(path: &Path) -> io::Result<Vec<u8>> {
    let mut header = Vec::new();
    File::open(path)?
        .take(APPLICATION_ID_BYTES.end as u64)
        .read_to_end(&mut header)?;
    Ok(header)
}

/// Whether a file's header has Hilo's application id.
fn has_hilo_application_id(header: &[u8]) -> bool {
    header.get(APPLICATION_ID_BYTES) == Some(&APPLICATION_ID)
}

/// Whether the folder that should contain the file `path` is missing. Returns `false` if `path` is
/// only a file name.
fn is_folder_missing(path: &Path) -> bool {
    path.parent()
        .is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir())
}

/// Creates the file if it is missing. Only its owner may read it, because it holds the secrets of
/// running games. SQLite gives its other files the same permissions.
fn create_private_file(path: &Path) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path)?;
    Ok(())
}

/// Marks a new file as Hilo's, switches to a write-ahead log, and runs the missing migrations.
async fn migrate(path: &Path, schema: Schema) -> Result<(), OpenError> {
    let mut connection = connect_options(path).connect().await?;
    if schema == Schema::Empty {
        // Set these values before the log is switched on. SQLite then writes them directly into the
        // file's header, and not into the log.
        let id = i32::from_be_bytes(APPLICATION_ID);
        let pragmas = format!("PRAGMA application_id = {id}; PRAGMA user_version = 1");
        sqlx::query(AssertSqlSafe(pragmas))
            .execute(&mut connection)
            .await?;
    }
    sqlx::query("PRAGMA journal_mode = WAL")
        .execute(&mut connection)
        .await?;

    // Release 0.1.0, which had only one migration, left deleted data in the file's unused pages.
    // `VACUUM`, below, removes that data.
    let applied = sqlx::query(Schema::APPLIED_MIGRATIONS)
        .fetch_all(&mut connection)
        .await;
    let may_hold_deleted_data = applied.is_ok_and(|migrations| migrations.len() == 1);

    migrator(MIGRATIONS).run(&mut connection).await?;
    if may_hold_deleted_data
        && let Err(error) = sqlx::query("VACUUM").execute(&mut connection).await
    {
        warn!("cannot clear the database's free pages; run VACUUM on it: {error}");
    }
    connection.close().await?;
    Ok(())
}

/// Copies the write-ahead log into the file every second. This is called a checkpoint. Checkpoints
/// use their own connection, `thread`. On the writing connection, a checkpoint would make every
/// move wait for the disk. When the log gets long, the writing connection still makes a checkpoint
/// and restarts the log, but little is left to copy by then.
///
/// The log also holds old copies of pages, including data that has since been deleted. Emptying the
/// log makes writers wait for a moment, so that is done only once a minute or when
/// `emptying_requested` is set.
async fn run_checkpoints(thread: ConnectionThread, emptying_requested: Arc<AtomicBool>) {
    let _ = thread
        .call(|connection| Ok(connection.busy_timeout(CHECKPOINT_LOCK_TIMEOUT)?))
        .await;
    for count in 1_u64.. {
        tokio::time::sleep(CHECKPOINT_INTERVAL).await;
        let should_empty = emptying_requested.swap(false, Ordering::Relaxed)
            || count.is_multiple_of(CHECKPOINTS_PER_EMPTYING);

        // An error can be ignored, because the next checkpoint copies the same data.
        let _ = thread.call(copy_log).await;
        if should_empty && thread.call(empty_log).await.is_err() {
            emptying_requested.store(true, Ordering::Relaxed);
        }
    }
}

/// Copies as much of the log into the file as is possible without making anyone wait.
fn copy_log(connection: &rusqlite::Connection) -> Result<(), DatabaseError> {
    Ok(connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?)
}

/// Copies the whole log into the file, and empties the log.
fn empty_log(connection: &rusqlite::Connection) -> Result<(), DatabaseError> {
    let was_blocked: bool =
        connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get("busy"))?;
    if was_blocked {
        Err(DatabaseError::Busy)
    } else {
        Ok(())
    }
}
