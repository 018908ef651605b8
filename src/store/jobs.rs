//! The rows that say which jobs are due, and which of them a process is at work on.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::sql::{Sql, sql};
use super::{Commit, Store, StoreError};
use crate::clock::Time;
use crate::ids::{ChannelId, GameId};

pub struct JobRow {
    pub kind: String,
    /// What the job is about, such as a game's id.
    pub subject: u64,
    /// How many runs in a row have failed.
    pub failures: u32,
    progress: Option<String>,
    lease: Time,
}

impl JobRow {
    /// What the job has noted for its next run, or the default at its first.
    pub fn progress<T: DeserializeOwned + Default>(&self) -> T {
        self.progress
            .as_ref()
            .and_then(|json| serde_json::from_str(json).ok())
            .unwrap_or_default()
    }

    /// Notes something for the next run. It is stored when this run ends, even in a failure.
    pub fn set_progress(&mut self, progress: &impl Serialize) {
        self.progress = serde_json::to_string(progress).ok();
    }
}

/// When a job runs next.
#[derive(Debug, Clone, Copy)]
pub struct Schedule {
    pub due: Time,
    /// It runs before it is due if its game moves on from this version.
    pub version: Option<u32>,
    /// Neither a move nor a wake-up makes it run before this.
    pub not_before: Time,
}

impl Schedule {
    pub fn at(due: Time) -> Self {
        Self {
            due,
            version: None,
            not_before: Time(0),
        }
    }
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

    /// Adds a job that is about no game, or makes it due anew.
    pub fn set_job(&mut self, kind: &str, subject: u64, due: Time) {
        self.makes_job_due = true;
        self.statements.push(sql!(
            "INSERT INTO jobs (kind, subject, due) VALUES ($1, $2, $3)
             ON CONFLICT (kind, subject) DO UPDATE SET due = $3, not_before = 0, failures = 0",
            kind,
            subject,
            due,
        ));
    }

    pub fn delete_job(&mut self, kind: &str, subject: u64) {
        let delete = sql!(
            "DELETE FROM jobs WHERE kind = $1 AND subject = $2",
            kind,
            subject
        );
        self.statements.push(delete);
    }

    /// Makes a job due `now`. If it is running and does not finish for good, it runs once more.
    pub fn wake_job(&mut self, kind: &str, game: GameId, now: Time) {
        self.makes_job_due = true;
        self.statements.push(sql!(
            "UPDATE jobs SET due = $3 WHERE kind = $1 AND subject = $2 AND due > $3",
            kind,
            game,
            now,
        ));
    }

    /// Cuts a job's wait after a failure short, since its cause is known to have passed.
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
    /// Up to `most` jobs that are due and that no process has, the longest due first.
    pub async fn due_jobs(&self, now: Time, most: u32) -> Result<Vec<JobRow>, StoreError> {
        // SQLite lets any column hold any type. The casts keep one damaged row from hiding all.
        let due = sql!(
            "SELECT CAST(kind AS TEXT), CAST(subject AS BIGINT), CAST(failures AS BIGINT),
                    CAST(progress AS TEXT), CAST(lease AS BIGINT)
             FROM (SELECT * FROM jobs WHERE due <= $1
                   UNION ALL
                   SELECT * FROM jobs WHERE version IS NOT NULL AND not_before <= $1 AND due > $1
                   AND EXISTS (SELECT 1 FROM moves WHERE game = jobs.game AND seq >= version)
             ) AS jobs WHERE lease <= $1 AND not_before <= $1 ORDER BY due LIMIT $2",
            now,
            most,
        );
        self.jobs(due).await
    }

    /// A game's jobs, due or not.
    pub async fn jobs_of(&self, game: GameId) -> Result<Vec<JobRow>, StoreError> {
        self.jobs(sql!(
            "SELECT kind, subject, failures, progress, lease FROM jobs WHERE game = $1",
            game
        ))
        .await
    }

    pub async fn job(&self, kind: &str, subject: u64) -> Result<Option<JobRow>, StoreError> {
        let job = sql!(
            "SELECT kind, subject, failures, progress, lease FROM jobs
             WHERE kind = $1 AND subject = $2",
            kind,
            subject,
        );
        Ok(self.jobs(job).await?.pop())
    }

    /// The channels of the running games that have a job of this `kind`, from game `from` on.
    pub async fn channels_with_job(
        &self,
        kind: &str,
        from: GameId,
    ) -> Result<Vec<ChannelId>, StoreError> {
        let rows = sql!(
            "SELECT CAST(channel AS BIGINT) FROM jobs JOIN games ON id = game
             WHERE kind = $1 AND subject >= $2 AND slot IS NOT NULL",
            kind,
            from,
        );
        let rows = self.read::<(i64,)>(rows).await?;
        Ok(rows
            .into_iter()
            .map(|(id,)| ChannelId(id.cast_unsigned()))
            .collect())
    }

    async fn jobs(&self, sql: Sql) -> Result<Vec<JobRow>, StoreError> {
        type Row = (String, i64, i64, Option<String>, i64);
        let job = |(kind, subject, failures, progress, lease): Row| {
            let (subject, failures) = (subject.cast_unsigned(), failures.try_into().unwrap_or(0));
            JobRow {
                kind,
                subject,
                failures,
                progress,
                lease: Time(lease),
            }
        };
        Ok(self.read(sql).await?.into_iter().map(job).collect())
    }

    /// Takes a job until `until`. `false` if another process was quicker.
    pub async fn lease_job(&self, job: &mut JobRow, until: Time) -> Result<bool, StoreError> {
        // All three times are set alike. So the job runs again then if this process dies, and a
        // time that differs afterwards shows that someone woke the job meanwhile.
        let take = sql!(
            "UPDATE jobs SET lease = $4, due = $4, not_before = $4
             WHERE kind = $1 AND subject = $2 AND lease = $3",
            job.kind.as_str(),
            job.subject,
            job.lease,
            until,
        );
        job.lease = until;
        self.write(vec![take.required()]).await
    }

    /// Stores a running job's progress now, for a step that a crash must not make it forget.
    pub async fn save_progress(&self, job: &JobRow) -> Result<(), StoreError> {
        let update = sql!(
            "UPDATE jobs SET progress = $4 WHERE kind = $1 AND subject = $2 AND lease = $3",
            job.kind.as_str(),
            job.subject,
            job.lease,
            job.progress.clone(),
        );
        self.write(vec![update]).await.map(drop)
    }

    /// Gives a job back, or with `None` deletes it, unless its lease has passed to another process.
    pub async fn release_job(
        &self,
        job: &JobRow,
        next: Option<Schedule>,
    ) -> Result<(), StoreError> {
        let (kind, subject, lease) = (job.kind.as_str(), job.subject, job.lease);
        let release = match next {
            None => sql!(
                "DELETE FROM jobs WHERE kind = $1 AND subject = $2 AND lease = $3",
                kind,
                subject,
                lease
            ),
            // The lease becomes negative and not 0, so that a process that read the row before this
            // run cannot take it with the progress that it saw then.
            Some(next) => sql!(
                "UPDATE jobs SET progress = $4, failures = $5, version = $6, lease = -lease,
                     due = CASE WHEN due = lease THEN $7 ELSE due END,
                     not_before = CASE WHEN not_before = lease THEN $8 ELSE not_before END
                 WHERE kind = $1 AND subject = $2 AND lease = $3",
                kind,
                subject,
                lease,
                job.progress.clone(),
                job.failures,
                next.version,
                next.due,
                next.not_before,
            ),
        };
        self.write(vec![release]).await.map(drop)
    }
}
