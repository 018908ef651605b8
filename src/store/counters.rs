//! The single values that all processes share.

use std::time::Duration;

use super::sql::sql;
use super::{Store, StoreError};
use crate::clock::Time;

/// A wait that is longer than this comes from a clock that was wrong, and is dropped.
const LONGEST_WAIT: Duration = Duration::from_hours(2);

impl Store {
    /// Gives a time at which this process may call Discord, and keeps every process from calling
    /// within `gap` of it.
    pub async fn reserve_call(&self, now: Time, gap: Duration) -> Result<Time, StoreError> {
        loop {
            let next = self.first(sql!("SELECT value FROM counters WHERE name = 'next-call'"));
            let (next,): (i64,) = next.await?.ok_or(StoreError::Damaged)?;
            let ours = if Time(next) > now + LONGEST_WAIT {
                now
            } else {
                now.max(Time(next))
            };
            let take = sql!(
                "UPDATE counters SET value = $2 WHERE name = 'next-call' AND value = $1",
                next,
                ours + gap,
            );
            if self.write(vec![take.required()]).await? {
                return Ok(ours);
            }
        }
    }

    /// Keeps every process from calling Discord before `until`.
    pub async fn pause_calls(&self, until: Time) -> Result<(), StoreError> {
        let pause = sql!(
            "UPDATE counters SET value = $1 WHERE name = 'next-call' AND value < $1",
            until
        );
        self.write(vec![pause]).await.map(drop)
    }

    /// Gives the lease of this `name` to `holder` `until` then, if it has run out or is theirs.
    pub async fn lease(
        &self,
        name: &str,
        holder: u32,
        now: Time,
        until: Time,
    ) -> Result<bool, StoreError> {
        // One value holds both: the time, followed by six digits of the holder.
        let take = sql!(
            "INSERT INTO counters (name, value) VALUES ($1, $2) ON CONFLICT (name)
             DO UPDATE SET value = $2
             WHERE counters.value % 1000000 = $2 % 1000000 OR counters.value / 1000000 <= $3",
            name,
            until.0 * 1_000_000 + i64::from(holder % 1_000_000),
            now,
        );
        self.write(vec![take.required()]).await
    }

    pub async fn try_reading(&self) -> Result<(), StoreError> {
        self.first::<(i64,)>(sql!("SELECT id FROM games LIMIT 1"))
            .await
            .map(drop)
    }

    /// Makes one real write, and takes the locks and needs the rights that a move does.
    pub async fn try_writing(&self) -> Result<(), StoreError> {
        let writes = vec![
            sql!("INSERT INTO games SELECT * FROM games WHERE 1 = 0"),
            sql!("INSERT INTO moves SELECT * FROM moves WHERE 1 = 0"),
            sql!("UPDATE counters SET value = value + 1 WHERE name = 'health-checks'"),
        ];
        self.write(writes).await.map(drop)
    }
}
