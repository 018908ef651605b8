//! The rows that say which jobs are due, and which of them a process is at work on.

use super::sql::sql;
use super::{Commit, Store, StoreError};
use crate::clock::Time;
use crate::ids::GameId;

pub struct JobRow {
    pub kind: String,
    /// What the job is about, such as a game's id.
    pub subject: u64,
    /// JSON that the job has left for its next run.
    pub progress: Option<String>,
    /// How many runs in a row have failed.
    pub failures: u32,
    /// No other process takes the job before this.
    lease: Time,
}

/// When a job runs next.
#[derive(Debug, Clone, Copy)]
pub struct Schedule {
    pub due: Time,
    /// It runs before it is due if its game gets past this version.
    pub seen: Option<u32>,
    /// Neither a move nor a wake-up makes it run before this.
    pub not_before: Time,
}

impl Commit {
    /// Adds a job about a game. The game is kept for as long as the job is.
    pub fn add_job(&mut self, kind: &str, game: GameId, due: Time) {
        self.makes_job_due = true;
        self.statements.push(sql!(
            "INSERT INTO jobs (kind, subject, game, due) VALUES ($1, $2, $2, $3)",
            kind,
            game,
            due,
        ));
    }

    /// Makes a job due now. If it is running, it runs once more.
    pub fn wake_job(&mut self, kind: &str, game: GameId) {
        self.makes_job_due = true;
        let wake = sql!("UPDATE jobs SET due = 0 WHERE kind = $1 AND subject = $2", kind, game);
        self.statements.push(wake);
    }
}

impl Store {
    /// Up to `most` jobs that are due and that no process has, the longest due first.
    pub async fn due_jobs(&self, now: Time, most: u32) -> Result<Vec<JobRow>, StoreError> {
        let due = sql!(
            "SELECT kind, subject, progress, failures, lease, due FROM jobs
             WHERE due <= $1 AND lease <= $1
             UNION ALL
             SELECT kind, subject, progress, failures, lease, due FROM jobs
             WHERE seen IS NOT NULL AND lease <= $1 AND due > $1
               AND EXISTS (SELECT 1 FROM moves WHERE moves.game = jobs.game AND seq >= seen)
             ORDER BY due LIMIT $2",
            now,
            most,
        );
        type Row = (String, i64, Option<String>, i64, i64);
        let job = |(kind, subject, progress, failures, lease): Row| JobRow {
            kind,
            subject: subject.cast_unsigned(),
            progress,
            failures: failures.try_into().unwrap_or(0),
            lease: Time(lease),
        };
        Ok(self.read(due).await?.into_iter().map(job).collect())
    }

    /// Takes a job until `until`, when it is due again. `false` if another process was quicker.
    pub async fn lease_job(&self, job: &mut JobRow, until: Time) -> Result<bool, StoreError> {
        let take = sql!(
            "UPDATE jobs SET lease = $4, due = $4 WHERE kind = $1 AND subject = $2 AND lease = $3",
            job.kind.as_str(),
            job.subject.cast_signed(),
            job.lease,
            until,
        );
        job.lease = until;
        self.write(vec![take.required()]).await
    }

    /// Gives a job back, unless its lease has passed to another process.
    pub async fn reschedule_job(&self, job: &JobRow, next: Schedule) -> Result<(), StoreError> {
        // `due` differs from `lease` only if the job was woken while it ran.
        let update = sql!(
            "UPDATE jobs SET progress = $4, failures = $5, seen = $6, lease = $7,
                             due = CASE WHEN due = lease THEN $8 ELSE due END
             WHERE kind = $1 AND subject = $2 AND lease = $3",
            job.kind.as_str(),
            job.subject.cast_signed(),
            job.lease,
            job.progress.clone(),
            job.failures,
            next.seen,
            next.not_before,
            next.due,
        );
        self.write(vec![update]).await.map(drop)
    }

    pub async fn delete_job(&self, job: &JobRow) -> Result<(), StoreError> {
        let (kind, subject) = (job.kind.as_str(), job.subject.cast_signed());
        let delete = sql!("DELETE FROM jobs WHERE kind = $1 AND subject = $2", kind, subject);
        self.write(vec![delete]).await.map(drop)
    }
}
