//! One connection to PostgreSQL, which is known to lead to a server that accepts writes.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, PgConnection, Row};
use tokio::time::timeout;

use crate::store::DatabaseError;

/// How long an attempt to connect may take before another attempt starts.
const NEXT_ATTEMPT_AFTER: Duration = Duration::from_secs(2);

pub struct Connection {
    pub raw: PgConnection,
    pub backend: Backend,
    pub opened_at: Instant,
    /// When the server last said that it accepts writes.
    pub checked_at: Instant,
}

/// The server process at the other end of a connection.
#[derive(Clone, Copy)]
pub struct Backend {
    /// When the server was started, in microseconds since 1970. This tells two servers apart.
    pub server_start: i64,
    pub process_id: i32,
}

impl Connection {
    /// Opens a connection. Fails with [`DatabaseError::ReadOnly`] if the server is a standby or has
    /// been made read-only. The caller must set a time limit.
    ///
    /// An attempt that goes to a dead machine gets no answer, even after the address has moved to
    /// another machine. So further attempts start while the first one waits. The first attempt is
    /// not cancelled, because its server may only be slow.
    pub async fn open(options: &PgConnectOptions) -> Result<Self, DatabaseError> {
        let mut attempts = FuturesUnordered::new();
        loop {
            attempts.push(Self::open_once(options));
            if let Ok(Some(result)) = timeout(NEXT_ATTEMPT_AFTER, attempts.next()).await {
                return result;
            }
        }
    }

    async fn open_once(options: &PgConnectOptions) -> Result<Self, DatabaseError> {
        let mut raw = options.connect().await?;
        let backend = writable_backend(&mut raw).await?;
        let now = Instant::now();
        Ok(Self {
            raw,
            backend,
            opened_at: now,
            checked_at: now,
        })
    }

    /// Checks that the server still answers, and still accepts writes.
    pub async fn check(&mut self) -> Result<(), DatabaseError> {
        self.backend = writable_backend(&mut self.raw).await?;
        self.checked_at = Instant::now();
        Ok(())
    }
}

/// Asks the server who it is. Fails if the server is read-only.
async fn writable_backend(connection: &mut PgConnection) -> Result<Backend, DatabaseError> {
    // `raw_sql` prepares no statement, so it works through a pooler without a transaction.
    let rows = sqlx::raw_sql(
        "SELECT current_setting('transaction_read_only')::boolean AS is_read_only,
                (extract(epoch FROM pg_postmaster_start_time()) * 1000000)::bigint AS server_start,
                pg_backend_pid() AS process_id",
    )
    .fetch_all(connection)
    .await?;
    let row = rows.first().ok_or(sqlx::Error::RowNotFound)?;

    if row.try_get("is_read_only")? {
        return Err(DatabaseError::ReadOnly);
    }
    Ok(Backend {
        server_start: row.try_get("server_start")?,
        process_id: row.try_get("process_id")?,
    })
}
