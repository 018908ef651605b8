//! Lets moves that arrive together share one statement and one commit on PostgreSQL.
//!
//! A move that finds a connection free goes at once, alone. Those that have to wait go together.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

use super::postgres::Postgres;
use super::sql::Sql;
use super::{LOCK_TIMEOUT, StoreError};

/// How many connections may be at work on moves. One that waits for a lock leaves the others free.
const AT_ONCE: usize = 3;

type Waiting = (Sql, oneshot::Sender<Outcome>);

enum Outcome {
    Written(bool),
    /// Another's move has spoilt the statement, so each has to go alone.
    Alone(Sql),
    Failed,
}

pub struct SharedCommits {
    waiting: Mutex<Vec<Waiting>>,
    permits: Semaphore,
}

impl SharedCommits {
    pub fn new() -> Self {
        Self {
            waiting: Mutex::default(),
            permits: Semaphore::new(AT_ONCE),
        }
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<Waiting>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes a statement that has a [bulk form](Sql::bulk). `false` if another writer came first.
    pub async fn write(&self, db: &Postgres, statement: Sql) -> Result<bool, StoreError> {
        let (sender, mut outcome) = oneshot::channel();
        self.waiting().push((statement, sender));
        // Whoever gets a permit writes for all who wait.
        let outcome = tokio::select! {
            biased;
            outcome = &mut outcome => outcome,
            permit = timeout(LOCK_TIMEOUT, self.permits.acquire()) => {
                let Ok(permit) = permit else { return Err(self.give_up(outcome)) };
                let all = std::mem::take(&mut *self.waiting());
                Box::pin(write_all(db, all)).await;
                // Someone else may be writing this statement, and waiting for a lock.
                drop(permit);
                outcome.await
            }
        };
        match outcome.map_err(|_| StoreError::NoAnswer)? {
            Outcome::Written(written) => Ok(written),
            Outcome::Alone(statement) => Box::pin(db.write(&[statement])).await,
            Outcome::Failed => Err(StoreError::Busy),
        }
    }

    /// Takes a statement back, unless it is being written already.
    fn give_up(&self, outcome: oneshot::Receiver<Outcome>) -> StoreError {
        let mut waiting = self.waiting();
        waiting.retain(|(_, sender)| !sender.is_closed());
        let before = waiting.len();
        drop(outcome);
        waiting.retain(|(_, sender)| !sender.is_closed());
        if waiting.len() < before {
            StoreError::Busy
        } else {
            StoreError::NoAnswer
        }
    }
}

async fn write_all(db: &Postgres, mut all: Vec<Waiting>) {
    // In one order, so that two processes cannot deadlock.
    all.sort_by_key(|(statement, _)| statement.key());
    let (statements, senders): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    // Of two rivals for one place in a game, the key alone would not tell which was written.
    let has_rivals = statements
        .windows(2)
        .any(|two| two[0].key() == two[1].key());
    let written = if has_rivals {
        Ok(None)
    } else {
        db.write_bulk(&statements).await
    };
    for (statement, sender) in statements.into_iter().zip(senders) {
        drop(sender.send(match &written {
            Ok(Some(keys)) => Outcome::Written(keys.contains(&statement.key())),
            Ok(None) => Outcome::Alone(statement),
            // It may have been written. Dropping the sender makes its waiter return `NoAnswer`.
            Err(StoreError::NoAnswer) => continue,
            Err(_) => Outcome::Failed,
        }));
    }
    if let Err(error) = written {
        tracing::warn!("moves were not written: {error}");
    }
}
