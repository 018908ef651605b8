//! Keeps the shards connected, and spends identifies sparingly: a thousand in a day reset the
//! token.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use secrecy::SecretString;
use serenity::all::{SessionStartLimit, ShardId, ShardInfo};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::rest::GatewayInfo;
use super::startup::{UNREACHABLE, until_reached};
use super::workarounds::Session;
use super::{Fatal, Incoming, Rest};
use crate::ops::metrics::DiscordError;
use crate::retry::Backoff;

/// Discord's gap between two identifies of one bucket.
const IDENTIFY_GAP: Duration = Duration::from_secs(5);

/// The waits after identifies that never reached READY.
const NEVER_READY: Backoff =
    Backoff { first: IDENTIFY_GAP, factor: 4, longest: Duration::from_mins(15) };

/// The shards that this process runs, and how many there are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shards {
    pub ours: RangeInclusive<u32>,
    pub total: u32,
}

pub struct Gateway<'a> {
    pub rest: &'a Rest,
    pub token: &'a SecretString,
    /// Is given each interaction, and must return at once.
    pub receiver: Arc<dyn Fn(Incoming) + Send + Sync>,
    pub stop: &'a CancellationToken,
}

impl Gateway<'_> {
    /// Runs `shards`, or as many as Discord advises, until `stop` is cancelled.
    pub async fn run(&self, shards: Option<Shards>) -> Result<(), Fatal> {
        let asked = self.stop.run_until_cancelled(until_reached(|| self.rest.gateway())).await;
        let Some(info) = asked.transpose()? else { return Ok(()) };
        let advised = info.shards.max(1);
        let Shards { ours, total } =
            shards.unwrap_or(Shards { ours: 0..=advised - 1, total: advised });
        self.rest.metrics.shards.set(i64::from(ours.end() - ours.start()) + 1);

        // When each bucket of shards may identify next.
        let count = info.session_start_limit.max_concurrency.clamp(1, 1024);
        let buckets: Vec<_> = (0..count).map(|_| Mutex::new(Instant::now())).collect();
        let shard = |id| {
            let bucket = &buckets[id as usize % buckets.len()];
            self.keep_connected(ShardInfo { id: ShardId(id), total }, bucket)
        };
        try_join_all(ours.map(shard)).await.map(drop)
    }

    async fn keep_connected(&self, shard: ShardInfo, bucket: &Mutex<Instant>) -> Result<(), Fatal> {
        let (id, mut failures) = (shard.id, 0);
        while let Some(session) = self.stop.run_until_cancelled(self.connect(shard, bucket)).await {
            let was_ready = session?.run(self.stop).await?;
            if self.stop.is_cancelled() {
                break;
            }
            self.rest.metrics.count_discord_error(DiscordError::Gateway);
            if was_ready {
                failures = 0;
                warn!("shard {id} lost its session; starting a new one");
                continue;
            }
            failures += 1;
            let wait = NEVER_READY.wait(failures, None);
            warn!(
                "shard {id} identified but never got READY. Likely causes: HILO_SHARDS is wrong \
                 (close code 4010), the bot needs more shards (4011), this release is too old \
                 (4012), or Discord has an outage. Next try in {}",
                humantime::format_duration(wait),
            );
            self.stop.run_until_cancelled(sleep(wait)).await;
        }
        Ok(())
    }

    /// Waits until the shard's bucket may identify, then connects.
    async fn connect(&self, shard: ShardInfo, bucket: &Mutex<Instant>) -> Result<Session, Fatal> {
        let mut next_identify = bucket.lock().await;
        sleep_until(*next_identify).await;
        let mut failures = 0;
        loop {
            let GatewayInfo { url, session_start_limit, .. } =
                until_reached(|| self.rest.gateway()).await?;
            if let Some(wait) = rationing(&session_start_limit) {
                let (left, shown) =
                    (session_start_limit.remaining, humantime::format_duration(wait));
                warn!("only {left} identifies are left today; shard {} waits {shown}", shard.id);
                sleep(wait).await;
            }
            let connected = self.rest.metrics.shards_connected.clone();
            match Session::open(url, self.token, shard, self.receiver.clone(), connected).await {
                Ok(session) => {
                    *next_identify = Instant::now() + IDENTIFY_GAP + Duration::from_millis(200);
                    return Ok(session);
                }
                Err(cause) => {
                    self.rest.metrics.count_discord_error(DiscordError::Gateway);
                    failures += 1;
                    let wait = UNREACHABLE.wait(failures, None);
                    warn!("cannot reach Discord's gateway: {cause}; trying again in {wait:?}");
                    sleep(wait).await;
                }
            }
        }
    }
}

/// Spreads the last hundred identifies over the time to their reset, and keeps ten back. Discord's
/// count covers restarts and other processes, which ours could not.
fn rationing(limit: &SessionStartLimit) -> Option<Duration> {
    let spendable = limit.remaining.saturating_sub(10).max(1);
    (limit.remaining < 100)
        .then(|| Duration::from_secs(limit.reset_after.div_ceil(1000) / spendable))
}
