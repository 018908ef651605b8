//! Keeps the shards connected. It resumes a session for as long as Discord lets it, since that
//! replays what was missed, and spends identifies sparingly: a thousand in a day reset the token.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use secrecy::SecretString;
use serenity::all::{GatewayIntents, SessionStartLimit, ShardId, ShardInfo};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::rest::GatewayInfo;
use super::shard_lease::ShardLease;
use super::startup::{UNREACHABLE, until_reached};
use super::workarounds::{Connection, Session};
use super::{FatalError, Receiver, Rest, chat};
use crate::ops::metrics::DiscordError;
use crate::retry::Backoff;
use crate::store::Store;

/// Discord's gap between two identifies of one bucket.
const IDENTIFY_GAP: Duration = Duration::from_secs(5);

/// The waits after identifies that never reached READY.
const NEVER_READY: Backoff = Backoff {
    first: IDENTIFY_GAP,
    factor: 4,
    longest: Duration::from_mins(15),
};

/// Short, since a click that is replayed can only be answered for 3 s.
const RESUME: Backoff = Backoff {
    first: Duration::from_millis(100),
    factor: 2,
    longest: Duration::from_millis(600),
};

/// After this long without a connection, the address for resuming is given up.
const RESUME_FOR: Duration = Duration::from_mins(5);

/// Serenity does not tell Discord's refusal to resume from a connection that broke meanwhile. So
/// this many connections in a row that open and do not resume count as a refusal.
const RESUME_REFUSALS: u32 = 4;

/// The shards that this process runs, and how many there are.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shards {
    pub ours: RangeInclusive<u32>,
    pub total: u32,
}

pub struct Gateway<'a> {
    pub rest: &'a Rest,
    pub token: &'a SecretString,
    /// `None` for as many as Discord advises.
    pub shards: Option<Shards>,
    pub receiver: Arc<dyn Receiver>,
    /// Where identical processes agree on which of them holds each shard, if they have to.
    pub leases: Option<&'a Store>,
}

impl Gateway<'_> {
    /// Runs until `stop` is cancelled.
    pub async fn run(&self, stop: &CancellationToken) -> Result<(), FatalError> {
        // When each bucket of shards may identify next.
        let mut buckets = Vec::new();
        while let Some(info) = stop
            .run_until_cancelled(until_reached(|| self.rest.gateway()))
            .await
        {
            let GatewayInfo {
                shards: advised,
                session_start_limit: limit,
                ..
            } = info?;
            let advised = Shards {
                ours: 0..=advised.max(1) - 1,
                total: advised.max(1),
            };
            let Shards { ours, total } = self.shards.clone().unwrap_or(advised);
            if self.leases.is_none() {
                self.rest
                    .metrics
                    .shards
                    .set(i64::from(ours.end() - ours.start()) + 1);
            }
            buckets.resize_with(limit.max_concurrency.clamp(1, 1024) as usize, || {
                Instant::now().into()
            });

            // A shard cancels this to have all of them started again in another number.
            let stop = stop.child_token();
            let shard = |id| {
                let bucket = &buckets[id as usize % buckets.len()];
                self.run_shard(
                    ShardInfo {
                        id: ShardId(id),
                        total,
                    },
                    bucket,
                    &stop,
                )
            };
            try_join_all(ours.map(shard)).await?;
        }
        Ok(())
    }

    /// Keeps a shard connected, while this process holds it.
    async fn run_shard(
        &self,
        shard: ShardInfo,
        bucket: &Mutex<Instant>,
        stop: &CancellationToken,
    ) -> Result<(), FatalError> {
        let Some(store) = self.leases else {
            return self.keep_connected(shard, bucket, stop).await;
        };
        while let Some(lease) = stop
            .run_until_cancelled(ShardLease::take(store, shard))
            .await
        {
            self.rest.metrics.shards.inc();
            let ended = tokio::select! {
                ended = self.keep_connected(shard, bucket, stop) => Some(ended),
                () = lease.keep() => None,
            };
            self.rest.metrics.shards.dec();
            if let Some(ended) = ended {
                lease.give_back().await;
                return ended;
            }
            info!("shard {} has passed to another process", shard.id);
        }
        Ok(())
    }

    async fn keep_connected(
        &self,
        shard: ShardInfo,
        bucket: &Mutex<Instant>,
        stop: &CancellationToken,
    ) -> Result<(), FatalError> {
        let (id, mut failures) = (shard.id, 0);
        loop {
            let connected = self.rest.metrics.shards_connected.clone();
            let listens = self.receiver.listens();
            let intents = if listens {
                chat::INTENTS
            } else {
                GatewayIntents::empty()
            };
            let session =
                Session::new(shard, self.token, intents, self.receiver.clone(), connected);
            let was_ready = match self.run_session(&session, bucket, stop).await {
                Err(FatalError::DisallowedIntents) if listens => {
                    warn!("{}", chat::SWITCH_WARNING);
                    self.receiver.stop_listening();
                    continue;
                }
                ended => ended?,
            };
            if stop.is_cancelled() {
                return Ok(());
            } else if was_ready {
                failures = 0;
                warn!("shard {id} lost its session; starting a new one");
                continue;
            }
            self.rest.metrics.count_discord_error(DiscordError::Gateway);
            // Serenity hides close code 4011, so after any failure the count is asked for again.
            let asked = stop
                .run_until_cancelled(self.rest.gateway())
                .await
                .and_then(Result::ok);
            match asked
                .map(|info| info.shards)
                .filter(|&advised| advised > shard.total)
            {
                Some(advised) if self.shards.is_none() => {
                    info!("Discord now advises {advised} shards; starting that many");
                    stop.cancel();
                    return Ok(());
                }
                Some(advised) => warn!("Discord advises {advised} shards; raise HILO_SHARDS"),
                None => {}
            }
            failures += 1;
            let wait = NEVER_READY.wait(failures, None);
            warn!(
                "shard {id} identified but never got READY. Likely causes: HILO_SHARDS is wrong \
                 (close code 4010), the bot needs more shards (4011), this release is too old \
                 (4012), or Discord has an outage. Next try in {}",
                humantime::format_duration(wait),
            );
            stop.run_until_cancelled(sleep(wait)).await;
        }
    }

    /// Starts a session, and keeps it for as long as it can. Says whether it got as far as READY.
    async fn run_session(
        &self,
        session: &Arc<Session>,
        bucket: &Mutex<Instant>,
        stop: &CancellationToken,
    ) -> Result<bool, FatalError> {
        let connecting = stop.run_until_cancelled(self.identify(session, bucket));
        let Some(connection) = connecting.await else {
            return Ok(false);
        };
        let was_ready = connection?.run(stop).await?;
        if was_ready {
            self.resume(session, stop).await?;
        }
        Ok(was_ready)
    }

    /// Waits until the shard's bucket may identify, then connects.
    async fn identify(
        &self,
        session: &Arc<Session>,
        bucket: &Mutex<Instant>,
    ) -> Result<Connection, FatalError> {
        let mut next_identify = bucket.lock().await;
        sleep_until(*next_identify).await;
        let mut failures = 0;
        loop {
            let GatewayInfo {
                url,
                session_start_limit,
                ..
            } = until_reached(|| self.rest.gateway()).await?;
            if let Some(wait) = rationing(&session_start_limit) {
                let (left, id) = (session_start_limit.remaining, session.shard.id);
                let shown = humantime::format_duration(wait);
                warn!("only {left} identifies are left today; shard {id} waits {shown}");
                sleep(wait).await;
            }
            match session.identify(url).await {
                Ok(connection) => {
                    *next_identify = Instant::now() + IDENTIFY_GAP + Duration::from_millis(200);
                    return Ok(connection);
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

    /// Resumes a session each time its connection ends, until it cannot be resumed any more.
    async fn resume(
        &self,
        session: &Arc<Session>,
        stop: &CancellationToken,
    ) -> Result<(), FatalError> {
        let (mut lost, mut failures, mut refusals) = (Instant::now(), 0, 0);
        while !stop.is_cancelled() && refusals < RESUME_REFUSALS && lost.elapsed() < RESUME_FOR {
            if failures == 0 {
                self.rest.metrics.count_discord_error(DiscordError::Gateway);
                warn!("shard {} lost its connection; resuming", session.shard.id);
            }
            failures += 1;
            let connecting = async {
                sleep(RESUME.wait(failures, None)).await;
                session.resume().await
            };
            if let Some(Ok(connection)) = stop.run_until_cancelled(connecting).await {
                refusals += 1;
                if connection.run(stop).await? {
                    (lost, failures, refusals) = (Instant::now(), 0, 0);
                }
            } else {
                refusals = 0;
            }
        }
        Ok(())
    }
}

/// Spreads the last hundred identifies over the time to their reset, and keeps ten back. Discord's
/// count covers restarts and other processes, which ours could not.
fn rationing(limit: &SessionStartLimit) -> Option<Duration> {
    let spendable = limit.remaining.saturating_sub(10).max(1);
    (limit.remaining < 100)
        .then(|| Duration::from_secs(limit.reset_after.div_ceil(1000) / spendable))
}
