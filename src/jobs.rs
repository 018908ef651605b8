//! Runs what has to happen without a click, such as posting a result at a deadline.
//!
//! A job is a row in the store, added in the commit that caused it, so it survives a crash and any
//! process can run it. A process takes a lease on the row first, so that two never run it at once.
//! A job can be cut off at any point and run again, so each step of it has to be safe to repeat.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::{Instrument, debug, error_span, warn};

use crate::clock::Clock;
use crate::retry::Backoff;
use crate::store::{JobRow, Schedule, Store, StoreError};

/// How long a job waits for a process that died while running it.
const LEASE: Duration = Duration::from_secs(15);

/// A run is cut off this long before its lease passes to another process.
const LEASE_MARGIN: Duration = Duration::from_secs(2);

/// How many jobs one process runs at a time.
const AT_ONCE: usize = 32;

/// The longest is well within the few minutes for which Discord remembers a nonce.
const RETRY: Backoff = Backoff {
    first: Duration::from_secs(5),
    factor: 2,
    longest: Duration::from_secs(30),
};

/// One kind of job. `C` is what it needs to do its work.
#[async_trait]
pub trait Job<C>: Sync {
    /// The name that its rows are stored under.
    fn kind(&self) -> &'static str;

    /// Does what is due. Gives the time of the next run, or `None` if the job is done.
    async fn run(&self, context: &C, job: &mut JobRow) -> Result<Option<Schedule>, JobError>;
}

/// Why a job has to be tried again.
pub struct JobError {
    pub cause: String,
    /// The least time to wait first.
    pub wait: Option<Duration>,
}

impl JobError {
    /// For what only a person can mend, such as a missing permission. Refusals count toward a
    /// ban by Discord, so it is tried again seldom.
    pub fn lasting(cause: String) -> Self {
        Self {
            cause,
            wait: Some(Duration::from_mins(5)),
        }
    }
}

impl From<StoreError> for JobError {
    fn from(error: StoreError) -> Self {
        Self {
            cause: error.to_string(),
            wait: None,
        }
    }
}

pub struct Runner<C: 'static> {
    pub store: Arc<Store>,
    pub clock: Clock,
    pub context: Arc<C>,
    pub kinds: Vec<&'static dyn Job<C>>,
}

impl<C: Send + Sync> Runner<C> {
    /// Runs jobs as they fall due, until `stop` is cancelled and those under way have ended.
    pub async fn run(self, stop: CancellationToken) {
        let (runner, mut running) = (Arc::new(self), JoinSet::new());
        while !stop.is_cancelled() {
            while running.try_join_next().is_some() {}
            let more_waiting = runner
                .start_due(&mut running)
                .await
                .unwrap_or_else(|error| {
                    debug!("cannot look for due jobs: {error}");
                    false
                });
            tokio::select! {
                () = sleep(Duration::from_secs(1)) => {}
                () = runner.store.job_due.notified() => {}
                () = stop.cancelled() => {}
                _ = running.join_next(), if more_waiting => {}
            }
        }
        while running.join_next().await.is_some() {}
    }

    /// Says whether there may be more jobs due than there was room for.
    async fn start_due(self: &Arc<Self>, running: &mut JoinSet<()>) -> Result<bool, StoreError> {
        let room = (AT_ONCE - running.len()) as u32;
        let due = self.store.due_jobs(self.clock.now(), room).await?;
        let filled = due.len() == room as usize;
        for mut job in due {
            let until = self.clock.now() + LEASE;
            if self.store.lease_job(&mut job, until).await? {
                let time_left = (until - LEASE_MARGIN).since(self.clock.now());
                let span = error_span!("job", kind = job.kind, subject = job.subject);
                running.spawn(Arc::clone(self).run_one(job, time_left).instrument(span));
            }
        }
        Ok(filled && !running.is_empty())
    }

    async fn run_one(self: Arc<Self>, mut job: JobRow, time_left: Duration) {
        let done = match self.kinds.iter().find(|kind| kind.kind() == job.kind) {
            Some(kind) => timeout(time_left, kind.run(&self.context, &mut job))
                .await
                .unwrap_or(Err(JobError {
                    cause: "it took too long".into(),
                    wait: None,
                })),
            None => Err(JobError::lasting("this release has no such job".into())),
        };
        job.failures = if done.is_ok() { 0 } else { job.failures + 1 };
        let next = done.unwrap_or_else(|JobError { cause, wait }| {
            warn!("{cause}");
            let due = self.clock.now() + RETRY.wait(job.failures, wait);
            Some(Schedule {
                due,
                version: None,
                not_before: due,
            })
        });
        if let Err(error) = self.store.release_job(&job, next).await {
            warn!("it will run again, since its end cannot be stored: {error}");
        }
    }
}
