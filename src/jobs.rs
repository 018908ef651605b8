//! Runs what has to happen without a click, such as posting a result at a deadline.
//!
//! A job is a row in the store, added in the commit that caused it, so it survives a crash and any
//! process can run it. A process takes a lease on the row first, so that two never run it at once.
//! A job can be cut off at any point and run again, so each step of it has to be safe to repeat.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::{Instrument, debug, info_span, warn};

use crate::clock::Clock;
use crate::retry::Backoff;
use crate::store::{JobRow, Schedule, Store, StoreError};

/// How long a job waits for a process that died while running it.
const LEASE: Duration = Duration::from_secs(15);

/// A run is cut off this long before its lease passes to another process.
const LEASE_MARGIN: Duration = Duration::from_secs(2);

/// How many jobs one process runs at a time.
const AT_ONCE: usize = 32;

const RETRY: Backoff =
    Backoff { first: Duration::from_secs(5), factor: 2, longest: Duration::from_mins(5) };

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
    /// For what only a person can mend, such as a missing permission. It is tried again seldom.
    pub fn lasting(cause: String) -> Self {
        Self { cause, wait: Some(RETRY.longest) }
    }
}

impl From<StoreError> for JobError {
    fn from(error: StoreError) -> Self {
        Self { cause: error.to_string(), wait: None }
    }
}

/// What a job has noted for its next run, or the default at its first.
pub fn progress<T: DeserializeOwned + Default>(job: &JobRow) -> T {
    job.progress.as_ref().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
}

/// Notes something for a job's next run. It is stored when this run ends, even in a failure.
pub fn set_progress(job: &mut JobRow, progress: &impl Serialize) {
    job.progress = serde_json::to_string(progress).ok();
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
            if let Err(error) = runner.start_due(&mut running).await {
                debug!("cannot look for due jobs: {error}");
            }
            let busy = running.len() == AT_ONCE;
            tokio::select! {
                () = sleep(Duration::from_secs(1)) => {}
                () = runner.store.job_due.notified() => {}
                () = stop.cancelled() => {}
                _ = running.join_next(), if busy => {}
            }
        }
        while running.join_next().await.is_some() {}
    }

    async fn start_due(self: &Arc<Self>, running: &mut JoinSet<()>) -> Result<(), StoreError> {
        let room = (AT_ONCE - running.len()) as u32;
        for mut job in self.store.due_jobs(self.clock.now(), room).await? {
            let until = self.clock.now() + LEASE;
            if self.store.lease_job(&mut job, until).await? {
                let time_left = (until - LEASE_MARGIN).since(self.clock.now());
                let span = info_span!("job", kind = job.kind, subject = job.subject);
                running.spawn(Arc::clone(self).run_one(job, time_left).instrument(span));
            }
        }
        Ok(())
    }

    async fn run_one(self: Arc<Self>, mut job: JobRow, time_left: Duration) {
        let done = match self.kinds.iter().find(|kind| kind.kind() == job.kind) {
            Some(kind) => timeout(time_left, kind.run(&self.context, &mut job))
                .await
                .unwrap_or(Err(JobError { cause: "it took too long".into(), wait: None })),
            None => Err(JobError::lasting("this release has no such job".into())),
        };
        job.failures = if done.is_ok() { 0 } else { job.failures + 1 };
        let next = done.unwrap_or_else(|JobError { cause, wait }| {
            warn!("{cause}");
            let now = self.clock.now();
            let due = now + RETRY.wait(job.failures, wait);
            Some(Schedule { due, seen: None, not_before: now + RETRY.first })
        });
        let stored = match next {
            Some(next) => self.store.reschedule_job(&job, next).await,
            None => self.store.delete_job(&job).await,
        };
        if let Err(error) = stored {
            warn!("it will run again, since its end cannot be stored: {error}");
        }
    }
}
