//! Lets moves that arrive together share one statement and one commit on PostgreSQL.
//!
//! A move that finds a free connection is written at once, alone. Moves that have to wait for a
//! connection are then all written together, which is much faster than one commit for each.

use std::mem;

use parking_lot::Mutex;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;
use tracing::warn;

use super::postgres::{BulkOutcome, Postgres};
use super::sql::Sql;
use super::{CommitOutcome, DatabaseError, LOCK_TIMEOUT};

/// How many connections may write moves at the same time. If one of them waits for a lock, the
/// others can go on.
const MAX_CONCURRENT_WRITES: usize = 3;

/// A move that has not been written yet, and the way to tell its task what became of it.
struct WaitingMove {
    statement: Sql,
    outcome: oneshot::Sender<Outcome>,
}

/// What became of a waiting move. If that is unknown, the sender is dropped instead.
enum Outcome {
    Done(CommitOutcome),
    /// The moves could not be written together, so each task has to write its own statement.
    WriteAlone(Sql),
    NotWritten,
}

pub struct SharedCommits {
    waiting: Mutex<Vec<WaitingMove>>,
    permits: Semaphore,
}

impl SharedCommits {
    pub fn new() -> Self {
        Self {
            waiting: Mutex::default(),
            permits: Semaphore::new(MAX_CONCURRENT_WRITES),
        }
    }

    /// Writes the statement that adds a move, together with any other moves that are waiting.
    ///
    /// The two futures that do the writing are boxed. Most waiting tasks never run them, and should
    /// not have to carry their size.
    pub async fn write(
        &self,
        postgres: &Postgres,
        statement: Sql,
    ) -> Result<CommitOutcome, DatabaseError> {
        let (sender, mut receiver) = oneshot::channel();
        self.waiting.lock().push(WaitingMove {
            statement,
            outcome: sender,
        });

        // Either another task writes this move, or this task gets a permit and writes all the
        // waiting moves.
        let outcome = tokio::select! {
            biased;
            outcome = &mut receiver => outcome,
            permit = timeout(LOCK_TIMEOUT, self.permits.acquire()) => {
                let Ok(permit) = permit else {
                    return Err(self.give_up(receiver));
                };
                let moves = mem::take(&mut *self.waiting.lock());
                Box::pin(write_together(postgres, moves)).await;
                // Another task may have taken this task's move, and may still be writing it. The
                // permit must not be held during that wait.
                drop(permit);
                receiver.await
            }
        };

        match outcome {
            Ok(Outcome::Done(outcome)) => Ok(outcome),
            Ok(Outcome::WriteAlone(statement)) => Box::pin(postgres.write(&[statement])).await,
            Ok(Outcome::NotWritten) => Err(DatabaseError::Busy),
            Err(_sender_dropped) => Err(DatabaseError::NoAnswer),
        }
    }

    /// Takes a move off the waiting list after a timeout. Returns `Busy` if the move was still on
    /// the list, and `NoAnswer` if another task is already writing it.
    fn give_up(&self, receiver: oneshot::Receiver<Outcome>) -> DatabaseError {
        // This task's move is found by dropping `receiver`, which closes the move's sender. Tasks
        // that were cancelled have closed senders too, so their moves are removed first.
        let mut waiting = self.waiting.lock();
        waiting.retain(|entry| !entry.outcome.is_closed());
        let count_before = waiting.len();

        drop(receiver);
        waiting.retain(|entry| !entry.outcome.is_closed());
        if waiting.len() < count_before {
            DatabaseError::Busy
        } else {
            DatabaseError::NoAnswer
        }
    }
}

/// Writes the moves in one statement, and tells each move's task what became of it.
async fn write_together(postgres: &Postgres, mut moves: Vec<WaitingMove>) {
    // If every process writes its moves in the same order, two processes cannot deadlock.
    moves.sort_by_key(|entry| entry.statement.move_key());
    let (statements, senders): (Vec<Sql>, Vec<_>) = moves
        .into_iter()
        .map(|entry| (entry.statement, entry.outcome))
        .unzip();

    // Two moves that race for the same number in the same game have the same key. The keys that the
    // database returns would not say which of the two was written.
    let has_duplicate_keys = statements
        .windows(2)
        .any(|pair| pair[0].move_key() == pair[1].move_key());
    let result = if has_duplicate_keys {
        Ok(BulkOutcome::WriteOneByOne)
    } else {
        postgres.write_bulk(&statements).await
    };
    if let Err(error) = &result {
        warn!("moves were not written: {error}");
    }

    for (statement, sender) in statements.into_iter().zip(senders) {
        let outcome = match &result {
            Ok(BulkOutcome::Written { keys }) => {
                let was_written = statement.move_key().is_some_and(|key| keys.contains(&key));
                Outcome::Done(if was_written {
                    CommitOutcome::Committed
                } else {
                    CommitOutcome::Conflict
                })
            }
            Ok(BulkOutcome::WriteOneByOne) => Outcome::WriteAlone(statement),
            // The moves may have been written. Dropping the senders tells their tasks so.
            Err(DatabaseError::NoAnswer) => return,
            Err(_) => Outcome::NotWritten,
        };
        // Sending fails only if the task has stopped waiting.
        let _ = sender.send(outcome);
    }
}
