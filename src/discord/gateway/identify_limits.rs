//! Discord's two limits on how often a bot may *identify*, which means to start a gateway session.
//! Identifies must be 5 seconds apart, and their number in one day is limited.

use std::time::Duration;

use serenity::all::SessionStartLimit;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep_until};

/// The time that Discord requires between two identifies of the shards in one bucket.
///
/// <https://discord.com/developers/docs/events/gateway#sharding-max-concurrency>
pub const IDENTIFY_INTERVAL: Duration = Duration::from_secs(5);

/// Added to [`IDENTIFY_INTERVAL`], because an identify reaches Discord a little after the
/// connection opens.
const IDENTIFY_INTERVAL_MARGIN: Duration = Duration::from_millis(200);

/// Hilo's own limit on the number of buckets, in case Discord reports a number that is far too
/// high.
const MAX_BUCKETS: u64 = 1024;

/// When fewer identifies than this are left for the day, a shard waits before each identify.
///
/// Discord allows 1000 identifies in 24 hours, and resets the token of a bot that uses them all.
///
/// <https://discord.com/developers/docs/events/gateway#identifying>
const FEW_IDENTIFIES_LEFT: u64 = 100;

/// The number of each day's identifies that Hilo tries not to use, as a safety margin.
const RESERVED_IDENTIFIES: u64 = 10;

/// Discord divides a bot's shards into buckets. Shards in different buckets may identify at the
/// same time, but shards in the same bucket must take turns.
///
/// <https://discord.com/developers/docs/events/gateway#sharding-max-concurrency>
#[derive(Default)]
pub struct IdentifyBuckets {
    buckets: Vec<IdentifyBucket>,
}

impl IdentifyBuckets {
    /// Sets the number of buckets, which Discord calls `max_concurrency`. A bucket is a group of
    /// shards that take turns to identify. A bucket that already exists keeps the time of its next
    /// identify.
    pub fn resize(&mut self, max_concurrency: u64) {
        let count = max_concurrency.clamp(1, MAX_BUCKETS) as usize;
        self.buckets.resize_with(count, IdentifyBucket::new);
    }

    /// Returns the bucket that the shard belongs to. A bucket is a group of shards that must
    /// identify one after another. Panics if [`resize`](Self::resize) has not created the buckets
    /// yet.
    pub fn for_shard(&self, shard_id: u32) -> &IdentifyBucket {
        &self.buckets[shard_id as usize % self.buckets.len()]
    }
}

/// Makes the shards of one bucket identify one after another, [`IDENTIFY_INTERVAL`] apart.
pub struct IdentifyBucket {
    /// The earliest time for the next identify. Shards queue at this lock.
    next_identify: Mutex<Instant>,
}

impl IdentifyBucket {
    fn new() -> Self {
        Self {
            next_identify: Mutex::new(Instant::now()),
        }
    }

    /// Waits until the calling shard may identify. The other shards of this bucket wait until the
    /// returned `IdentifyTurn` is finished or dropped.
    pub async fn wait_for_turn(&self) -> IdentifyTurn<'_> {
        let next_identify = self.next_identify.lock().await;
        sleep_until(*next_identify).await;

        IdentifyTurn { next_identify }
    }
}

/// One shard's permission to identify.
pub struct IdentifyTurn<'a> {
    next_identify: MutexGuard<'a, Instant>,
}

impl IdentifyTurn<'_> {
    /// Records that the shard is identifying, so that the next shard waits for a full interval.
    pub fn finish(mut self) {
        *self.next_identify = Instant::now() + IDENTIFY_INTERVAL + IDENTIFY_INTERVAL_MARGIN;
    }
}

/// Returns how long a shard must wait before it identifies, so that the bot stays within the daily
/// limit. Returns `None` while many identifies are left.
///
/// The remaining identifies are spread evenly over the time until Discord resets the limit. Their
/// number comes from Discord, because this process cannot count the identifies of other processes,
/// or the identifies before a restart.
///
/// <https://discord.com/developers/docs/events/gateway#session-start-limit-object>
pub fn daily_limit_delay(limit: &SessionStartLimit) -> Option<Duration> {
    if limit.remaining >= FEW_IDENTIFIES_LEFT {
        return None;
    }

    let usable_identifies = limit.remaining.saturating_sub(RESERVED_IDENTIFIES).max(1);
    // Discord gives `reset_after` in milliseconds.
    let seconds_until_reset = limit.reset_after.div_ceil(1000);

    Some(Duration::from_secs(seconds_until_reset / usable_identifies))
}
