//! Keeps a limited number of connections to the primary server, and lends them out.
//!
//! The pool of sqlx does not get through a failover. It cannot replace all of its connections at
//! once. It also waits without a time limit for an answer on each connection that is given back, so
//! a connection that has gone silent keeps its place.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sqlx::postgres::PgConnectOptions;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};
use tracing::{debug, warn};

use super::connection::Connection;
use super::failure::Failure;
use crate::retry::Backoff;
use crate::store::{DatabaseError, LOCK_TIMEOUT};

/// A connection is checked before it is used, if its last check is older than this. So Hilo reads
/// for at most this long from a server that is no longer the primary.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// A check needs no lock and reads no table, so a working connection answers well within this time.
const CHECK_TIMEOUT: Duration = Duration::from_secs(1);

/// Older connections are closed, so that the pool shrinks again after a busy time.
const MAX_CONNECTION_AGE: Duration = Duration::from_mins(30);

/// How long the pool stays smaller after the server has refused one more connection.
const SHRINK_FOR: Duration = Duration::from_secs(5);

/// The waits between attempts to connect, while there is no primary server.
const CONNECT_BACKOFF: Backoff = Backoff {
    first: Duration::from_millis(50),
    factor: 2,
    max: Duration::from_secs(1),
};

pub struct Pool {
    options: PgConnectOptions,
    /// A task needs one of these permits to use or open a connection.
    places: Arc<Semaphore>,
    /// Has one permit fewer than `places`, so that the pool never shrinks to nothing.
    removable_places: Arc<Semaphore>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The connections that are not in use. The most recently used connection is last.
    idle: Vec<Connection>,
    /// How often all connections have been replaced.
    generation: u64,
}

/// A connection that one task may use. Dropping the loan closes the connection and frees its place.
/// So a task that is cancelled never leaves a half-finished statement to the next task.
pub struct Loan {
    pub connection: Connection,
    generation: u64,
    _place: OwnedSemaphorePermit,
}

impl Pool {
    /// Creates an empty pool, which connects when it is first used.
    pub fn new(options: PgConnectOptions, max_connections: u32) -> Self {
        let size = max_connections as usize;
        Self {
            options,
            places: Arc::new(Semaphore::new(size)),
            removable_places: Arc::new(Semaphore::new(size.saturating_sub(1))),
            state: Mutex::default(),
        }
    }

    /// Lends out a connection. Waits for up to [`LOCK_TIMEOUT`] if all connections are in use, or
    /// if the server is starting, full or read-only.
    pub async fn lend(&self) -> Result<Loan, DatabaseError> {
        let mut last_error = DatabaseError::Busy;
        let result = timeout(LOCK_TIMEOUT, self.keep_trying(&mut last_error)).await;
        result.unwrap_or(Err(last_error))
    }

    /// Keeps a working connection for the next task.
    pub fn give_back(&self, loan: Loan) {
        let mut state = self.state.lock();
        if loan.generation == state.generation {
            state.idle.push(loan.connection);
        }
    }

    /// Closes a connection that has failed, and all others too, because they lead to the same
    /// server. A connection that is in use is closed when it is given back.
    pub fn replace_all(&self, failed: Loan, cause: impl Display) {
        self.end_generation(failed.generation, cause);
    }

    fn end_generation(&self, generation: u64, cause: impl Display) {
        let mut state = self.state.lock();
        // Many connections fail together. Only the first failure counts, so that the later failures
        // do not close the new connections.
        if generation == state.generation {
            warn!("reconnecting to PostgreSQL: {cause}");
            state.generation += 1;
            state.idle.clear();
        }
    }

    /// Tries to get a connection until that succeeds, or fails in a way that waiting does not help.
    /// The other errors are stored in `last_error`.
    async fn keep_trying(&self, last_error: &mut DatabaseError) -> Result<Loan, DatabaseError> {
        let mut failures = 0;
        loop {
            let place = Arc::clone(&self.places).acquire_owned().await;
            let place = place.expect("the semaphore is never closed");
            let error = match self.reuse_or_open().await {
                Ok((connection, generation)) => {
                    return Ok(Loan {
                        connection,
                        generation,
                        _place: place,
                    });
                }
                Err(error) => error,
            };

            let failure = Failure::of(&error);
            if !matches!(
                failure,
                Failure::TooManyConnections | Failure::NotStarted | Failure::ReadOnly
            ) {
                return Err(error);
            }
            debug!("waiting for a connection to PostgreSQL: {error}");
            *last_error = error;

            if failure == Failure::TooManyConnections
                && let Ok(removable) = Arc::clone(&self.removable_places).try_acquire_owned()
            {
                // While this place stays taken, tasks wait for the connections that are open.
                tokio::spawn(async move {
                    sleep(SHRINK_FOR).await;
                    drop((place, removable));
                });
            } else {
                // The place is held during the wait, which limits the attempts of all tasks.
                failures += 1;
                sleep(CONNECT_BACKOFF.wait(failures, None)).await;
            }
        }
    }

    /// Returns an idle connection if that still works, or else a new connection. Also returns the
    /// connection's generation.
    async fn reuse_or_open(&self) -> Result<(Connection, u64), DatabaseError> {
        if let Some((mut connection, generation)) = self.take_idle() {
            if connection.checked_at.elapsed() < CHECK_INTERVAL {
                return Ok((connection, generation));
            }
            // The boxes keep this future small for the usual case above.
            match timeout(CHECK_TIMEOUT, Box::pin(connection.check())).await {
                Ok(Ok(())) => return Ok((connection, generation)),
                Ok(Err(error)) => self.end_generation(generation, error),
                Err(_timed_out) => self.end_generation(generation, DatabaseError::NoAnswer),
            }
        }
        let connection = Box::pin(Connection::open(&self.options)).await?;
        Ok((connection, self.state.lock().generation))
    }

    fn take_idle(&self) -> Option<(Connection, u64)> {
        let mut state = self.state.lock();
        state
            .idle
            .retain(|connection| connection.opened_at.elapsed() < MAX_CONNECTION_AGE);
        Some((state.idle.pop()?, state.generation))
    }
}
