//! Keeps the shards connected, and spends identifies sparingly: a thousand in a day reset the
//! token.

mod connection;

use std::sync::Arc;
use std::time::Duration;

use connection::Connection;
use futures_util::future::try_join_all;
use secrecy::SecretString;
use serenity::all::{SessionStartLimit, ShardId, ShardInfo};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::dispatch::Dispatcher;
use super::rest::GatewayInfo;
use super::{Backoff, Fatal, persist};
use crate::settings::Shards;

/// Discord's gap between two identifies of one bucket.
const IDENTIFY_GAP: Duration = Duration::from_secs(5);

struct Gateway<'a> {
    token: &'a SecretString,
    dispatcher: &'a Arc<Dispatcher>,
    stop: &'a CancellationToken,
    /// When each bucket may identify next.
    buckets: Vec<Mutex<Instant>>,
}

/// Runs `shards`, or as many as Discord advises, until `stop` is cancelled.
pub async fn run(
    shards: Option<Shards>,
    token: &SecretString,
    dispatcher: &Arc<Dispatcher>,
    stop: &CancellationToken,
) -> Result<(), Fatal> {
    let asking = persist(|| dispatcher.bot.rest.gateway());
    let Some(info) = stop.run_until_cancelled(asking).await.transpose()? else { return Ok(()) };
    let advised = info.shards.max(1);
    let Shards { ours, total } = shards.unwrap_or(Shards { ours: 0..=advised - 1, total: advised });
    dispatcher.bot.metrics.shards.set(i64::from(ours.end() - ours.start()) + 1);

    let buckets =
        (0..info.session_start_limit.max_concurrency.clamp(1, 1024)).map(|_| Instant::now().into());
    let gateway = Gateway { token, dispatcher, stop, buckets: buckets.collect() };
    try_join_all(ours.map(|id| gateway.keep_connected(ShardInfo { id: ShardId(id), total })))
        .await?;
    Ok(())
}

impl Gateway<'_> {
    async fn keep_connected(&self, shard: ShardInfo) -> Result<(), Fatal> {
        let id = shard.id;
        let mut strikes = 0;
        loop {
            let Some(connection) =
                self.stop.run_until_cancelled(self.connect(shard, strikes)).await
            else {
                return Ok(());
            };
            let was_ready = connection?.run(self.stop).await?;
            if self.stop.is_cancelled() {
                return Ok(());
            }
            self.dispatcher.bot.metrics.count_discord_error("gateway");
            if was_ready {
                strikes = 0;
                warn!("shard {id} lost its session; starting a new one");
            } else {
                strikes += 1;
                warn!(
                    "shard {id} identified but never got READY. Likely causes: HILO_SHARDS is wrong \
                     (close code 4010), the bot needs more shards (4011), this release is too old \
                     (4012), or Discord has an outage. Next try in {}",
                    humantime::format_duration(penalty(strikes)),
                );
            }
        }
    }

    /// Waits for the shard's turn to identify, then connects.
    async fn connect(&self, shard: ShardInfo, strikes: u32) -> Result<Connection, Fatal> {
        if strikes > 0 {
            sleep(penalty(strikes)).await;
        }
        let mut turn = self.buckets[shard.id.0 as usize % self.buckets.len()].lock().await;
        sleep_until(*turn).await;
        let mut backoff = Backoff::default();
        loop {
            let GatewayInfo { url, session_start_limit, .. } =
                persist(|| self.dispatcher.bot.rest.gateway()).await?;
            if let Some(wait) = rationing(&session_start_limit) {
                let (left, shown) =
                    (session_start_limit.remaining, humantime::format_duration(wait));
                warn!("only {left} identifies are left today; shard {} waits {shown}", shard.id);
                sleep(wait).await;
            }
            match Connection::open(url, self.token, shard, Arc::clone(self.dispatcher)).await {
                Ok(connection) => {
                    *turn = Instant::now() + IDENTIFY_GAP + Duration::from_millis(200);
                    return Ok(connection);
                }
                Err(cause) => {
                    self.dispatcher.bot.metrics.count_discord_error("gateway");
                    backoff
                        .wait(None, format_args!("cannot reach Discord's gateway: {cause}"))
                        .await;
                }
            }
        }
    }
}

/// The wait after so many identifies in a row that led nowhere.
fn penalty(strikes: u32) -> Duration {
    (IDENTIFY_GAP * 4u32.pow(strikes.clamp(1, 5) - 1)).min(Duration::from_mins(15))
}

/// Spreads the last hundred identifies over the time to their reset, and keeps ten back. Discord's
/// count covers restarts and other processes, which ours could not.
fn rationing(limit: &SessionStartLimit) -> Option<Duration> {
    let spendable = limit.remaining.saturating_sub(10).max(1);
    (limit.remaining < 100)
        .then(|| Duration::from_secs(limit.reset_after.div_ceil(1000) / spendable))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failed_identifies_back_off_to_minutes() {
        let waits = [1, 2, 3, 4, 5, 1000].map(|strikes| penalty(strikes).as_secs());
        assert_eq!(waits, [5, 20, 80, 320, 900, 900]);
    }
}
