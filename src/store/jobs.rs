//! Stores jobs: when each job is due, and whether a process is running it. A job is background
//! work, such as posting a game's result at a deadline.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::row::Row;
use super::sql::sql;
use super::{Commit, DatabaseError, Store, StoreError};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId};

/// A stored job. Its `kind` and its `subject` together identify it.
pub struct JobRow {
    pub kind: String,
    /// The id of the thing that the job works on, such as a game or a server.
    pub subject: u64,
    /// How many runs in a row have failed.
    pub failures: u32,
    /// JSON that the job has saved for its next run.
    progress: Option<String>,
    /// The job is reserved for one process until this time. The value is negative after a run.
    lease: Time,
}

impl JobRow {
    fn from_row(row: &Row<'_>) -> Result<Self, DatabaseError> {
        let failures: i64 = row.get("failures")?;
        Ok(Self {
            kind: row.get("kind")?,
            subject: row.get("subject")?,
            failures: failures.try_into().unwrap_or(0),
            progress: row.get("progress")?,
            lease: row.get("lease")?,
        })
    }

    /// Returns the value that an earlier run of this job saved with `set_progress`. Returns the
    /// default value if no value was saved, or if the saved value cannot be read.
    pub fn progress<T: DeserializeOwned + Default>(&self) -> T {
        match &self.progress {
            Some(json) => serde_json::from_str(json).unwrap_or_default(),
            None => T::default(),
        }
    }

    /// Saves a value for the job's next run. The value is written to the database when this run
    /// ends, even if the run fails.
    pub fn set_progress(&mut self, progress: &impl Serialize) {
        self.progress = serde_json::to_string(progress).ok();
    }
}

/// When a job runs next.
#[derive(Debug, Clone, Copy)]
pub struct Schedule {
    pub due: Time,
    /// If this is set, the job also runs as soon as its game has more moves than this.
    pub version: Option<u32>,
    /// The job never runs before this time, even if its game gets a move or `wake_job` is called.
    pub not_before: Time,
}

impl Schedule {
    /// A schedule that runs the job at `due`, or earlier if `Commit::wake_job` is called.
    pub fn at(due: Time) -> Self {
        Self {
            due,
            version: None,
            not_before: Time::EPOCH,
        }
    }
}

impl Commit {
    /// Adds a job about a game. The game is kept for as long as the job exists.
    pub fn add_job(&mut self, kind: &str, game: GameId, due: Time) {
        self.wakes_job_runner = true;
        self.statements.push(sql!(
            "INSERT INTO jobs (kind, subject, game, due) VALUES ($1, $2, $2, $3)",
            kind,
            game,
            due,
        ));
    }

    /// Adds a job that is not about a game. `subject` is the id of the thing that the job works on,
    /// such as a server.
    ///
    /// If a job with this `kind` and `subject` exists, that job gets the new `due` time. Its count
    /// of failures is reset, and it no longer waits because of an earlier failure.
    pub fn set_job(&mut self, kind: &str, subject: u64, due: Time) {
        self.wakes_job_runner = true;
        self.statements.push(sql!(
            "INSERT INTO jobs (kind, subject, due) VALUES ($1, $2, $3)
             ON CONFLICT (kind, subject) DO UPDATE SET due = $3, not_before = 0, failures = 0",
            kind,
            subject,
            due,
        ));
    }

    /// Deletes the job of this `kind` that is about `subject`, the id of a game or a server.
    pub fn delete_job(&mut self, kind: &str, subject: u64) {
        self.statements.push(sql!(
            "DELETE FROM jobs WHERE kind = $1 AND subject = $2",
            kind,
            subject,
        ));
    }

    /// Makes a job due `now`. If the job is running at this moment, it runs once more afterwards,
    /// unless the current run finishes the job.
    pub fn wake_job(&mut self, kind: &str, game: GameId, now: Time) {
        self.wakes_job_runner = true;
        self.statements.push(sql!(
            "UPDATE jobs SET due = $3 WHERE kind = $1 AND subject = $2 AND due > $3",
            kind,
            game,
            now,
        ));
    }

    /// Makes a job due at the time `at` or earlier, even if the job is waiting after a failure. Use
    /// this function when you know that the cause of the failure is gone.
    pub fn retry_job(&mut self, kind: &str, game: GameId, at: Time) {
        self.wake_job(kind, game, at);
        self.statements.push(sql!(
            "UPDATE jobs SET not_before = $3 WHERE kind = $1 AND subject = $2 AND not_before > $3",
            kind,
            game,
            at,
        ));
    }
}

impl Store {
    /// Returns up to `limit` jobs that are due and that no process is running, ordered by their
    /// `due` time. A job that has a `version` is waiting for a move. Such a job is also due as soon
    /// as its game has more than `version` moves.
    pub async fn due_jobs(&self, now: Time, limit: u32) -> Result<Vec<JobRow>, StoreError> {
        // SQLite lets any column hold any type. Without the casts, one damaged row would make the
        // query fail and stop all jobs.
        let query = sql!(
            "SELECT CAST(kind AS TEXT) AS kind, CAST(subject AS BIGINT) AS subject,
                    CAST(failures AS BIGINT) AS failures, CAST(progress AS TEXT) AS progress,
                    CAST(lease AS BIGINT) AS lease
             FROM (SELECT * FROM jobs WHERE due <= $1
                   UNION ALL
                   SELECT * FROM jobs WHERE version IS NOT NULL AND not_before <= $1 AND due > $1
                   AND EXISTS (SELECT 1 FROM moves WHERE game = jobs.game AND seq >= version)
             ) AS jobs WHERE jobs.lease <= $1 AND not_before <= $1 ORDER BY due LIMIT $2",
            now,
            limit,
        );
        self.read(query, JobRow::from_row).await
    }

    /// All of a game's jobs, whether they are due or not.
    pub async fn jobs_of(&self, game: GameId) -> Result<Vec<JobRow>, StoreError> {
        let query = sql!(
            "SELECT kind, subject, failures, progress, lease FROM jobs WHERE game = $1",
            game
        );
        self.read(query, JobRow::from_row).await
    }

    /// The job of this `kind` that is about `subject`, the id of a game or a server. Returns `None`
    /// if the job has finished or never existed.
    pub async fn job(&self, kind: &str, subject: u64) -> Result<Option<JobRow>, StoreError> {
        let query = sql!(
            "SELECT kind, subject, failures, progress, lease FROM jobs
             WHERE kind = $1 AND subject = $2",
            kind,
            subject,
        );
        self.read_first(query, JobRow::from_row).await
    }

    /// The channels of the running games that have a job of this `kind`. Games with an id below
    /// `oldest_game` are left out.
    pub async fn channels_with_job(
        &self,
        kind: &str,
        oldest_game: GameId,
    ) -> Result<Vec<ChannelId>, StoreError> {
        // `slot IS NOT NULL` selects the running games, because that column is emptied when a
        // channel's game ends.
        let query = sql!(
            "SELECT CAST(channel AS BIGINT) AS channel FROM jobs JOIN games ON id = game
             WHERE kind = $1 AND subject >= $2 AND slot IS NOT NULL",
            kind,
            oldest_game,
        );
        self.read(query, |row| row.get("channel")).await
    }

    /// Reserves a job for this process up to the time `until`. Such a reservation is called a
    /// lease. Returns `false` if another process reserved the job first.
    pub async fn lease_job(&self, job: &mut JobRow, until: Time) -> Result<bool, StoreError> {
        // `lease`, `due` and `not_before` all get the value `until`. So if this process dies, the
        // job is due again when the lease ends. If `due` or `not_before` later differs from
        // `lease`, other code has asked for another run in the meantime.
        let take = sql!(
            "UPDATE jobs SET lease = $4, due = $4, not_before = $4
             WHERE kind = $1 AND subject = $2 AND lease = $3",
            job.kind.as_str(),
            job.subject,
            job.lease,
            until,
        );
        job.lease = until;
        self.changes_any_row(take).await
    }

    /// Stores a running job's progress at once. Use it after a step that must not be repeated
    /// even if the process crashes.
    pub async fn save_progress(&self, job: &JobRow) -> Result<(), StoreError> {
        let update = sql!(
            "UPDATE jobs SET progress = $4 WHERE kind = $1 AND subject = $2 AND lease = $3",
            job.kind.as_str(),
            job.subject,
            job.lease,
            job.progress.clone(),
        );
        self.write(vec![update]).await?;
        Ok(())
    }

    /// Ends a job's run. The job is scheduled for `next`, or deleted if `next` is `None`. Does
    /// nothing if this process's lease (its reservation of the job) has expired and another process
    /// has taken the job.
    pub async fn release_job(
        &self,
        job: &JobRow,
        next: Option<Schedule>,
    ) -> Result<(), StoreError> {
        let release = match next {
            None => sql!(
                "DELETE FROM jobs WHERE kind = $1 AND subject = $2 AND lease = $3",
                job.kind.as_str(),
                job.subject,
                job.lease,
            ),
            // `lease = -lease` ends the lease, because a negative time is in the past. The value
            // also differs from the value before this run. If `lease` were reset to 0, a process
            // that read the row before this run could take the job with outdated progress.
            //
            // If other code asked for another run during this run, that code changed `due` or
            // `not_before`. The two CASE expressions keep such a change.
            Some(next) => sql!(
                "UPDATE jobs SET progress = $4, failures = $5, version = $6, lease = -lease,
                     due = CASE WHEN due = lease THEN $7 ELSE due END,
                     not_before = CASE WHEN not_before = lease THEN $8 ELSE not_before END
                 WHERE kind = $1 AND subject = $2 AND lease = $3",
                job.kind.as_str(),
                job.subject,
                job.lease,
                job.progress.clone(),
                job.failures,
                next.version,
                next.due,
                next.not_before,
            ),
        };
        self.write(vec![release]).await?;
        Ok(())
    }
}
