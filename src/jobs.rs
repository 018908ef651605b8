//! Runs jobs. A job is background work, such as posting a game's result at a deadline.
//!
//! A job is a row in the store. The row is added in the same commit as the move that causes the
//! job, so the job survives a crash and any process can run it. A process first takes a lease on
//! the row, which reserves the job for a limited time. So two processes never run the job at the
//! same time. A job can be interrupted at any point and run again, so each of its steps must be
//! safe to repeat.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures_util::FutureExt;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::{Instrument, debug, error_span, warn};

use crate::clock::Clock;
use crate::retry::Backoff;
use crate::store::{JobRow, Schedule, Store, StoreError};

/// How long a lease lasts. If a process dies during a job, the job runs again after this time.
const LEASE_DURATION: Duration = Duration::from_secs(15);

/// A job is interrupted this long before its lease ends and another process can take the job.
const LEASE_MARGIN: Duration = Duration::from_secs(2);

/// How many jobs one process runs at the same time.
const MAX_CONCURRENT_JOBS: usize = 32;

/// How often the runner looks for due jobs when nothing wakes it earlier.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// How long a failed job waits before it runs again.
///
/// A message can carry a nonce: a value that lets Discord recognise, for a few minutes, that the
/// same message is sent again. The longest wait here is much shorter than that time. So a job that
/// sends its message again does not post a duplicate.
const RETRY_BACKOFF: Backoff = Backoff {
    first: Duration::from_secs(5),
    factor: 2,
    max: Duration::from_secs(30),
};

/// The wait after a failure that only a person can fix.
const LASTING_FAILURE_WAIT: Duration = Duration::from_mins(5);

/// One kind of job. `C` is the context: everything that the job needs to do its work.
///
/// `async_trait` boxes the future of `run`. The runner keeps all kinds in one list of `dyn Job`,
/// and a trait with a plain `async fn` cannot be used with `dyn`.
#[async_trait]
pub trait Job<C>: Sync {
    /// The name under which the rows of this kind of job are stored.
    fn kind(&self) -> &'static str;

    /// Does the work that is due. Returns when to run next, or `None` if the job is finished.
    async fn run(&self, context: &C, job: &mut JobRow) -> Result<Option<Schedule>, JobError>;
}

/// Why a job has to be tried again.
pub struct JobError {
    pub cause: String,
    /// The shortest time to wait before the next try.
    pub wait: Option<Duration>,
}

impl JobError {
    /// An error that only a person can fix, such as a missing permission.
    ///
    /// Discord bans a bot that makes too many refused requests. So the job waits a long time before
    /// it is tried again.
    pub fn lasting(cause: String) -> Self {
        Self {
            cause,
            wait: Some(LASTING_FAILURE_WAIT),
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

/// Finds the jobs that are due, and runs each job in its own task.
pub struct Runner<C: 'static> {
    store: Arc<Store>,
    clock: Clock,
    context: Arc<C>,
    kinds: Vec<&'static dyn Job<C>>,
    /// The tasks of the running jobs. Only the holder of this lock can start a job.
    tasks: Mutex<JoinSet<()>>,
}

impl<C: Send + Sync> Runner<C> {
    pub fn new(
        store: Arc<Store>,
        clock: Clock,
        context: Arc<C>,
        kinds: Vec<&'static dyn Job<C>>,
    ) -> Self {
        Self {
            store,
            clock,
            context,
            kinds,
            tasks: Mutex::default(),
        }
    }

    /// Runs jobs as they become due, until `stop` is cancelled and the running jobs have ended.
    pub async fn run(self: Arc<Self>, stop: CancellationToken) {
        while !stop.is_cancelled() {
            let mut tasks = self.tasks.lock().await;
            let more_may_be_due = match self.start_due_jobs(&mut tasks).await {
                Ok(more_may_be_due) => more_may_be_due,
                Err(error) => {
                    debug!("cannot look for due jobs: {error}");
                    false
                }
            };
            drop(tasks);

            tokio::select! {
                () = sleep(POLL_INTERVAL) => {}
                () = self.store.job_due.notified() => {}
                () = stop.cancelled() => {}
                () = self.wait_for_one_job(), if more_may_be_due => {}
            }
        }

        let mut tasks = self.tasks.lock().await;
        wait_for_all(&mut tasks).await;
    }

    /// Waits until one of the running jobs ends, which makes room for another job.
    async fn wait_for_one_job(&self) {
        self.tasks.lock().await.join_next().await;
    }

    /// Starts the jobs that are due, until `MAX_CONCURRENT_JOBS` jobs are running. Returns `true`
    /// if that limit was reached, so that more jobs may be due.
    async fn start_due_jobs(self: &Arc<Self>, tasks: &mut JoinSet<()>) -> Result<bool, StoreError> {
        // Finished tasks stay in the set until they are joined.
        while tasks.try_join_next().is_some() {}

        let free_places = MAX_CONCURRENT_JOBS - tasks.len();
        let now = self.clock.now();
        let due_jobs = self.store.due_jobs(now, free_places as u32).await?;
        let more_may_be_due = due_jobs.len() == free_places;

        for mut job in due_jobs {
            // The lease reserves the job for this process. Another process may get it first.
            let lease_end = self.clock.now() + LEASE_DURATION;
            let has_lease = self.store.lease_job(&mut job, lease_end).await?;
            if has_lease {
                let time_left = (lease_end - LEASE_MARGIN).since(self.clock.now());
                let span = error_span!("job", kind = job.kind, subject = job.subject);
                tasks.spawn(Arc::clone(self).run_job(job, time_left).instrument(span));
            }
        }

        // If the result is `true`, the caller waits for a running job to end. So the result must be
        // `false` if no job is running.
        Ok(more_may_be_due && !tasks.is_empty())
    }

    /// Runs a job that this process has reserved, for at most `time_left`. Then stores when the job
    /// runs next, or deletes the job if it is finished. A failed job runs again after a wait that
    /// grows with each failure.
    async fn run_job(self: Arc<Self>, mut job: JobRow, time_left: Duration) {
        let next_run = match self.try_job(&mut job, time_left).await {
            Ok(next_run) => {
                job.failures = 0;
                next_run
            }
            Err(error) => {
                warn!("{}", error.cause);
                job.failures += 1;
                let due = self.clock.now() + RETRY_BACKOFF.wait(job.failures, error.wait);
                Some(Schedule {
                    due,
                    version: None,
                    not_before: due,
                })
            }
        };

        if let Err(error) = self.store.release_job(&job, next_run).await {
            warn!("it will run again, since its end cannot be stored: {error}");
        }
    }

    /// Finds the code for the job's kind, and runs the code for at most `time_left`.
    async fn try_job(
        &self,
        job: &mut JobRow,
        time_left: Duration,
    ) -> Result<Option<Schedule>, JobError> {
        let Some(kind) = self.kinds.iter().find(|kind| kind.kind() == job.kind) else {
            return Err(JobError::lasting("this release has no such job".into()));
        };

        // A panic is caught, so that the job is released and counts as failed.
        let run = AssertUnwindSafe(kind.run(&self.context, job)).catch_unwind();
        match timeout(time_left, run).await {
            Ok(Ok(result)) => result,
            Ok(Err(_panic)) => Err(JobError {
                cause: "the job panicked".into(),
                wait: None,
            }),
            Err(_elapsed) => Err(JobError {
                cause: "it took too long".into(),
                wait: None,
            }),
        }
    }

    /// Waits for the running jobs to end. The runner then starts no job by itself until the
    /// returned `PausedRunner` is dropped.
    #[cfg(feature = "test-control")]
    pub async fn pause(self: &Arc<Self>) -> PausedRunner<'_, C> {
        let mut tasks = self.tasks.lock().await;
        wait_for_all(&mut tasks).await;
        PausedRunner {
            runner: self,
            tasks,
        }
    }
}

/// A runner that starts jobs only when a test asks for them.
#[cfg(feature = "test-control")]
pub struct PausedRunner<'a, C: 'static> {
    runner: &'a Arc<Runner<C>>,
    tasks: tokio::sync::MutexGuard<'a, JoinSet<()>>,
}

#[cfg(feature = "test-control")]
impl<C: Send + Sync> PausedRunner<'_, C> {
    /// Runs jobs until no job is due. This includes the jobs that other jobs make due.
    pub async fn run_due_jobs(&mut self) -> Result<(), StoreError> {
        loop {
            self.runner.start_due_jobs(&mut self.tasks).await?;
            if self.tasks.is_empty() {
                return Ok(());
            }
            wait_for_all(&mut self.tasks).await;
        }
    }
}

/// Waits until every task has ended. Unlike `JoinSet::join_all`, this ignores a task's panic.
async fn wait_for_all(tasks: &mut JoinSet<()>) {
    while tasks.join_next().await.is_some() {}
}
