//! Chooses the next job of one priority.
//!
//! Each priority has its own pool of *workers*: a number of jobs that may run at the same time. So
//! a backlog of one priority never keeps a job of another priority from starting.
//!
//! Within a pool, the servers take turns. The pool reads a few jobs of every server, starts all of
//! them, and only then reads again. So a server's large backlog delays no other server for long.

use std::collections::VecDeque;
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tracing::warn;

use super::LASTING_FAILURE_WAIT;
use crate::clock::Time;
use crate::priority::Priority;
use crate::store::{DamagedJob, JobRow, Store, StoreError};

/// How many jobs of one server the pool reads at a time.
const JOBS_PER_TURN: usize = 4;

pub struct Pool {
    pub priority: Priority,
    worker_count: usize,
    /// Has one permit for each free worker.
    workers: Arc<Semaphore>,
    /// The jobs that have been read and not started yet.
    waiting: VecDeque<JobRow>,
}

impl Pool {
    pub fn new(priority: Priority) -> Self {
        // When the bot is busy, the lower priorities get few calls. More workers would only wait.
        let worker_count = match priority {
            Priority::Urgent => 32,
            Priority::Normal | Priority::Low => 8,
        };
        Self {
            priority,
            worker_count,
            workers: Arc::new(Semaphore::new(worker_count)),
            waiting: VecDeque::new(),
        }
    }

    /// Returns the next job and a worker for it. Returns `None` if no worker is free, or if no job
    /// may start now.
    pub async fn next_job(
        &mut self,
        store: &Store,
        now: Time,
    ) -> Result<Option<(JobRow, OwnedSemaphorePermit)>, StoreError> {
        let Ok(worker) = Arc::clone(&self.workers).try_acquire_owned() else {
            return Ok(None);
        };
        if self.waiting.is_empty() {
            self.read_jobs(store, now).await?;
        }
        Ok(self.waiting.pop_front().map(|job| (job, worker)))
    }

    /// Reads the next few jobs of each server. A server that already has half of the workers is
    /// left out, so that one server can never have all of them.
    async fn read_jobs(&mut self, store: &Store, now: Time) -> Result<(), StoreError> {
        let max_running = self.worker_count / 2;
        let due_jobs = store.due_jobs(now, self.priority, JOBS_PER_TURN, max_running);
        for job in due_jobs.await? {
            match job {
                Ok(job) => self.waiting.push_back(job),
                Err(damaged) => put_aside(store, &damaged, now).await?,
            }
        }
        Ok(())
    }
}

/// Logs a job that cannot be read, and postpones it.
async fn put_aside(store: &Store, job: &DamagedJob, now: Time) -> Result<(), StoreError> {
    warn!(
        subject = %job.subject,
        server = job.server.map(display),
        channel = job.channel.map(display),
        "a row in the table `jobs` is damaged, so its job cannot run"
    );
    store
        .postpone_damaged_job(job, now + LASTING_FAILURE_WAIT)
        .await
}
