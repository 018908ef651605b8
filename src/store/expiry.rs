//! Deleting what has expired.

use std::time::Duration;

use super::sql::sql;
use super::{Store, StoreError};
use crate::clock::{DAY, Time};

impl Store {
    /// Deletes expired games, markers and weeks, in batches that keep no move waiting for long.
    ///
    /// A move does not update its game's `due`, which saves a write. So a game that is due is
    /// either deleted here or given a later time. A game is kept for as long as it has a job.
    pub async fn sweep(&self, now: Time, idle: Duration) -> Result<(), StoreError> {
        let any_due = || sql!("SELECT id FROM games WHERE due <= $1 LIMIT 1", now);
        while !self.game_ids(any_due()).await?.is_empty() {
            let delete = sql!(
                "DELETE FROM games
                 WHERE id IN (SELECT id FROM games WHERE due <= $1 ORDER BY due LIMIT 200)
                   AND COALESCE((SELECT MAX(at) FROM moves WHERE game = games.id), started) <= $2
                   AND NOT EXISTS (SELECT 1 FROM jobs WHERE game = games.id)",
                now,
                now - idle,
            );
            let postpone = sql!(
                "UPDATE games SET due = $3 + CASE
                     WHEN EXISTS (SELECT 1 FROM jobs WHERE game = games.id) THEN $1
                     ELSE COALESCE((SELECT MAX(at) FROM moves WHERE game = games.id), started) END
                 WHERE id IN (SELECT id FROM games WHERE due <= $1 ORDER BY due LIMIT 200)
                   AND (COALESCE((SELECT MAX(at) FROM moves WHERE game = games.id), started) > $2
                        OR EXISTS (SELECT 1 FROM jobs WHERE game = games.id))",
                now,
                now - idle,
                Time(0) + idle,
            );
            self.write(vec![delete]).await?;
            self.write(vec![postpone]).await?;
        }
        self.write(vec![sql!("DELETE FROM markers WHERE expires <= $1", now)]).await?;

        let old_weeks = || {
            let old = sql!(
                "DELETE FROM standings WHERE (player, week, server, board) IN (
                     SELECT player, week, server, board FROM standings
                     WHERE week > 0 AND week < $1 LIMIT 500)",
                (now - DAY).day().week(),
            );
            vec![old.required()]
        };
        while self.write(old_weeks()).await? {}
        Ok(())
    }
}
