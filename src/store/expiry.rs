//! Deleting what has expired, in batches that keep no move waiting for long.

use std::time::Duration;

use super::prizes::PRIZES_LAST;
use super::sql::sql;
use super::{Store, StoreError, names};
use crate::clock::{Day, Time};

impl Store {
    /// Deletes expired games, markers, tokens, prizes and points, and the names that labelled nothing else.
    ///
    /// A move does not update its game's `due`, which saves a write. So a game that is due is
    /// either deleted here or given a later time. A game is kept for as long as it has a job.
    pub async fn sweep(&self, now: Time, idle: Duration) -> Result<(), StoreError> {
        // The cast lets a game with a damaged time expire, where it would stay due for ever.
        let due = || {
            sql!(
                "SELECT id, (SELECT COUNT(*) FROM jobs WHERE game = id),
                    CAST(COALESCE((SELECT MAX(at) FROM moves WHERE game = id), started) AS BIGINT),
                    (SELECT CAST(COALESCE(MAX(seq) + 1, 0) AS BIGINT) FROM moves WHERE game = id)
                 FROM games WHERE due <= $1 ORDER BY due LIMIT 100",
                now,
            )
        };
        while let games @ [_, ..] = &self.read::<(i64, i64, i64, i64)>(due()).await?[..] {
            let (mut expired, mut statements) = (Vec::new(), Vec::new());
            for &(id, jobs, last_move, moves) in games {
                let expires = if jobs > 0 { now } else { Time(last_move) } + idle;
                if expires > now {
                    statements.push(sql!("UPDATE games SET due = $2 WHERE id = $1", id, expires));
                } else {
                    self.shorten(id, moves).await?;
                    expired.push(id);
                }
            }
            if !expired.is_empty() {
                let ids = || expired.iter().map(|&id| [id.into()]);
                statements.extend([
                    names::mark_players_of(ids()),
                    super::Sql::with_rows("DELETE FROM games WHERE id IN (", ids(), ")"),
                ]);
                statements.extend(names::delete_unused());
            }
            self.write(statements).await?;
        }
        self.write(vec![
            sql!("DELETE FROM markers WHERE expires <= $1", now),
            sql!("DELETE FROM prizes WHERE at <= $1", now - PRIZES_LAST),
            sql!("DELETE FROM streaks WHERE day < $1", Day(now.day().0 - 2)),
            sql!("UPDATE boards SET webhook = NULL WHERE webhook IS NOT NULL AND webhook_until <= $1", now),
        ])
        .await?;
        self.delete_old_standings(now.day()).await
    }

    /// Deletes all but the last few hundred of an expired game's `moves`, the oldest first. With
    /// its first moves missing, nobody can take it for a running game meanwhile.
    async fn shorten(&self, game: i64, moves: i64) -> Result<(), StoreError> {
        for below in (500..moves.min(MOST_MOVES)).step_by(500) {
            let mut statements = vec![
                sql!(
                    "UPDATE names SET unsure = 1
                     WHERE player IN (SELECT player FROM moves WHERE game = $1 AND seq < $2)",
                    game,
                    below,
                ),
                sql!(
                    "DELETE FROM moves WHERE game = $1 AND seq < $2",
                    game,
                    below
                ),
            ];
            statements.extend(names::delete_unused());
            self.write(statements).await?;
        }
        Ok(())
    }
}

/// No game has more, so a higher number is damage.
const MOST_MOVES: i64 = 10_000_000;
