//! Tells a slow statement from a connection that has gone silent.
//!
//! If a server loses power, or a firewall forgets a connection, no error arrives. For the client,
//! this looks the same as a statement that waits for a lock. So the watchdog opens an extra
//! connection, and asks the server whether it is working on the statement. The extra connection is
//! not from the pool, because all of the pool's connections may be silent.

use std::time::{Duration, Instant};

use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection as _, Row};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use super::Route;
use super::connection::{Backend, Connection};

/// How long a statement runs before the watchdog asks about it. This must be longer than
/// [`REPORT_INTERVAL`], so that no report is older than the statement.
const FIRST_LOOK_AFTER: Duration = Duration::from_secs(2);

/// The server is asked at most this often, however many statements are slow.
const REPORT_INTERVAL: Duration = Duration::from_secs(1);

/// How long the server may take for a report, once the extra connection is open.
const REPORT_TIMEOUT: Duration = Duration::from_secs(2);

/// Finds the server processes that are running a statement, or have just finished one. A process
/// whose state is hidden from Hilo counts as busy.
const BUSY_PROCESSES: &str = "
    SELECT pid FROM pg_stat_activity
    WHERE (state LIKE 'idle%' AND state_change < now() - interval '1 second') IS NOT TRUE";

pub struct Watchdog {
    options: PgConnectOptions,
    route: Route,
    latest: Mutex<Option<Attempt>>,
}

/// One attempt to get a report from the server.
struct Attempt {
    ended_at: Instant,
    report: Option<Report>,
}

/// What the current primary server is doing.
struct Report {
    server_start: i64,
    busy_processes: Vec<i32>,
}

impl Watchdog {
    pub fn new(options: PgConnectOptions, route: Route) -> Self {
        Self {
            options,
            route,
            latest: Mutex::new(None),
        }
    }

    /// Returns when it is clear that the statement that was just sent to `backend` gets no answer.
    /// Never returns while the statement is only slow, or while no primary server can be asked.
    pub async fn until_silent(&self, backend: Backend) {
        sleep(FIRST_LOOK_AFTER).await;
        // Few statements get this far. The box keeps the future small for all the others.
        while !Box::pin(self.is_silent(backend)).await {
            sleep(REPORT_INTERVAL).await;
        }
    }

    async fn is_silent(&self, backend: Backend) -> bool {
        let mut latest = self.latest.lock().await;
        let attempt = match &mut *latest {
            Some(attempt) if attempt.ended_at.elapsed() < REPORT_INTERVAL => attempt,
            outdated => {
                let report = self.ask_server().await;
                let ended_at = Instant::now();
                outdated.insert(Attempt { ended_at, report })
            }
        };
        let Some(report) = &attempt.report else {
            return false;
        };

        if report.server_start != backend.server_start {
            return true;
        }
        // A pooler may have given the statement to any process.
        self.route == Route::Direct && !report.busy_processes.contains(&backend.process_id)
    }

    /// Returns `None` if no primary server answers.
    async fn ask_server(&self) -> Option<Report> {
        let mut connection = Connection::open(&self.options).await.ok()?;
        let query = sqlx::raw_sql(BUSY_PROCESSES).fetch_all(&mut connection.raw);
        let rows = timeout(REPORT_TIMEOUT, query).await.ok()?.ok()?;
        let _ = connection.raw.close().await;

        let process_ids = rows.iter().map(|row| row.try_get("pid").ok());
        Some(Report {
            server_start: connection.backend.server_start,
            busy_processes: process_ids.collect::<Option<_>>()?,
        })
    }
}
