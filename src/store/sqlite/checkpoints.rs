//! Copies the write-ahead log into the database file. This is called a checkpoint.
//!
//! Checkpoints use their own connection. On the writing connection, a checkpoint would make every
//! move wait for the disk. When the log gets long, the writing connection still makes a checkpoint
//! and restarts the log, but little is left to copy by then.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rusqlite::Connection;
use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;

use crate::store::DatabaseError;
use crate::store::sqlite_thread::ConnectionThread;

/// How often the write-ahead log is copied into the file.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(1);

/// The log is emptied once in this many checkpoints.
const CHECKPOINTS_PER_EMPTYING: u64 = 60;

/// How long a checkpoint waits for the other connections. During that time, writers have to wait
/// for the checkpoint.
const CHECKPOINT_LOCK_TIMEOUT: Duration = Duration::from_millis(50);

/// The pause between two tries of the last checkpoint.
const RETRY_INTERVAL: Duration = Duration::from_millis(100);

/// Makes a checkpoint every second, and a last checkpoint when the database is closed.
pub struct Checkpoints {
    thread: Arc<ConnectionThread>,
    /// Asks the next checkpoint to empty the log.
    emptying_requested: Arc<AtomicBool>,
    task: AbortOnDropHandle<()>,
}

/// What an attempt to empty the log has achieved.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LogState {
    /// Another connection was in the way, and some changes may be only in the log.
    NotCopied,
    /// The file has every change, but another connection still uses the log.
    Copied,
    Emptied,
}

impl Checkpoints {
    pub fn start(path: &Path) -> rusqlite::Result<Self> {
        let thread = Arc::new(ConnectionThread::open(path, CHECKPOINT_LOCK_TIMEOUT)?);
        let emptying_requested = Arc::new(AtomicBool::new(false));
        let task = tokio::spawn(run(Arc::clone(&thread), Arc::clone(&emptying_requested)));

        Ok(Self {
            thread,
            emptying_requested,
            task: AbortOnDropHandle::new(task),
        })
    }

    pub fn request_emptying(&self) {
        self.emptying_requested.store(true, Ordering::Relaxed);
    }

    /// Stops the regular checkpoints, and makes one more. Returns whether the file now has every
    /// change.
    pub async fn try_to_finish(&self) -> Result<bool, DatabaseError> {
        self.task.abort();
        // A checkpoint that has already started goes on. SQLite refuses a second checkpoint at the
        // same time, so this one uses the same thread, where it waits for its turn.
        let state = self.thread.call(empty_log).await?;
        Ok(state != LogState::NotCopied)
    }

    /// Stops the regular checkpoints, and makes more until the file has every change.
    pub async fn finish(&self) -> Result<(), DatabaseError> {
        while !self.try_to_finish().await? {
            sleep(RETRY_INTERVAL).await;
        }
        Ok(())
    }
}

/// Makes a checkpoint every second.
///
/// The log also holds old copies of pages, including data that has since been deleted. Emptying the
/// log makes writers wait for a moment, so that is done only once a minute or when
/// `emptying_requested` is set.
async fn run(thread: Arc<ConnectionThread>, emptying_requested: Arc<AtomicBool>) {
    for count in 1_u64.. {
        sleep(CHECKPOINT_INTERVAL).await;
        let should_empty = emptying_requested.swap(false, Ordering::Relaxed)
            || count.is_multiple_of(CHECKPOINTS_PER_EMPTYING);

        // An error can be ignored, because the next checkpoint copies the same data.
        let _ = thread.call(copy_log).await;
        if should_empty && !matches!(thread.call(empty_log).await, Ok(LogState::Emptied)) {
            emptying_requested.store(true, Ordering::Relaxed);
        }
    }
}

/// Copies as much of the log into the file as is possible without making anyone wait.
fn copy_log(connection: &Connection) -> Result<(), DatabaseError> {
    Ok(connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?)
}

/// Tries to copy the whole log into the file, and to empty the log.
///
/// <https://sqlite.org/pragma.html#pragma_wal_checkpoint>
fn empty_log(connection: &Connection) -> Result<LogState, DatabaseError> {
    let state = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| {
        let was_blocked: bool = row.get("busy")?;
        // Both numbers are -1 if the checkpoint could not start.
        let pages_in_log: i64 = row.get("log")?;
        let pages_copied: i64 = row.get("checkpointed")?;

        if !was_blocked {
            Ok(LogState::Emptied)
        } else if pages_in_log >= 0 && pages_copied == pages_in_log {
            Ok(LogState::Copied)
        } else {
            Ok(LogState::NotCopied)
        }
    })?;
    Ok(state)
}
