//! The SQLite file: one connection that writes, one that reads meanwhile, and one that syncs.

use std::fs::{File, OpenOptions};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteRow, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio_util::task::AbortOnDropHandle;

use super::open::{OpenError, Schema};
use super::sql::Sql;
use super::{PATIENCE, StoreError};

static MIGRATIONS: Migrator = sqlx::migrate!("migrations/sqlite");

/// Stands in the file's header, at offset 68.
const APPLICATION_ID: &[u8; 4] = b"HILO";

type Shared = Arc<Mutex<SqliteConnection>>;

pub struct Sqlite {
    writer: Shared,
    reader: Shared,
    checkpoints: AbortOnDropHandle<()>,
}

fn options(path: &Path) -> SqliteConnectOptions {
    // NORMAL survives any crash of the process. A power cut may lose the last moves, never the
    // file.
    SqliteConnectOptions::new()
        .filename(path)
        .synchronous(SqliteSynchronous::Normal)
        .busy_timeout(PATIENCE)
        .disable_statement_logging()
}

impl Sqlite {
    /// Says what the file holds, and leaves it as it is.
    pub async fn inspect(path: &Path) -> Result<Schema, OpenError> {
        let mut header = Vec::new();
        match File::open(path).and_then(|file| file.take(72).read_to_end(&mut header)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
                return match folder {
                    Some(folder) if !folder.is_dir() => Err(OpenError::NoFolder),
                    _ => Ok(Schema::Empty),
                };
            }
            Err(error) => return Err(error.into()),
            Ok(0) => return Ok(Schema::Empty),
            Ok(_) if header.get(68..) != Some(APPLICATION_ID) => return Err(OpenError::Foreign),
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
        Schema::judge(&MIGRATIONS, &tables, &applied)
    }

    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let schema = Self::inspect(path).await?;
        // It holds open secrets. SQLite gives its side files the same mode.
        let mut file = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
        file.append(true).create(true).open(path)?;

        // The log restarts at 20,000 pages, which is 80 MB.
        let mut writer = options(path).pragma("wal_autocheckpoint", "20000").connect().await?;
        if schema == Schema::Empty {
            // Before WAL, so that it reaches the header at once.
            let id = i32::from_be_bytes(*APPLICATION_ID);
            let pragma = sqlx::AssertSqlSafe(format!("PRAGMA application_id = {id}"));
            sqlx::query(pragma).execute(&mut writer).await?;
        }
        sqlx::query("PRAGMA journal_mode = WAL").execute(&mut writer).await?;
        MIGRATIONS.run(&mut writer).await?;
        let reader = options(path).connect().await?;
        let checkpoints =
            AbortOnDropHandle::new(tokio::spawn(checkpoint(options(path).connect().await?)));
        Ok(Self { writer: Arc::new(writer.into()), reader: Arc::new(reader.into()), checkpoints })
    }

    pub async fn read(&self, sql: &Sql) -> Result<Vec<SqliteRow>, StoreError> {
        Ok(sql.query().fetch_all(&mut *lock(&self.reader).await?).await?)
    }

    pub async fn write(&self, statements: &[Sql]) -> Result<bool, StoreError> {
        let mut writer = lock(&self.writer).await?;
        if let [statement] = statements {
            let changed = statement.query().execute(&mut *writer).await?.rows_affected();
            return Ok(!statement.fails_with(changed));
        }
        // One text is one trip to SQLite's thread. The long one that ends a contest is not cached.
        let (script, cached) = (Sql::script(statements), statements.len() <= 8);
        // On a task of its own, since being dropped halfway would leave the transaction open.
        let transaction = tokio::spawn(async move {
            let done = script.query().persistent(cached).execute(&mut *writer).await;
            if done.is_err() {
                let _ = sqlx::query("ROLLBACK").execute(&mut *writer).await;
            }
            done
        });
        transaction.await.map_err(|_| StoreError::NoAnswer)??;
        Ok(true)
    }

    /// Folds the write-ahead log into the file, so that a stopped bot leaves one file to copy.
    pub async fn close(&self) {
        self.checkpoints.abort();
        if let Ok(mut writer) = self.writer.try_lock() {
            let _ = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut *writer).await;
        }
    }
}

/// Brings the log to disk every second, on a connection of its own. Left to the writer, that would
/// hold up every move for as long as the disk takes. The writer still restarts the log when it is
/// long, and then finds little left to do.
async fn checkpoint(mut connection: SqliteConnection) {
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let _ = sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&mut connection).await;
    }
}

async fn lock(connection: &Shared) -> Result<OwnedMutexGuard<SqliteConnection>, StoreError> {
    tokio::time::timeout(PATIENCE, Arc::clone(connection).lock_owned())
        .await
        .map_err(|_| StoreError::Busy)
}
