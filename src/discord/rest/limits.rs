//! Discord's rate limits on calls with the bot's token. Answers to interactions never come here.
//!
//! `twilight-http-ratelimiting` does not fit: it can neither pause for a global limit nor share
//! that limit between processes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hyper::HeaderMap;
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

use super::RestError;
use crate::clock::Clock;
use crate::store::Store;

/// The time between two calls of all processes together. Discord allows 50 a second; this makes 45,
/// since calls can bunch up on their way.
const GAP: Duration = Duration::from_millis(22);

/// The gateway has to be able to reconnect while the database is down, so a process that cannot
/// reserve a call in this time keeps to the limit by itself.
const RESERVE_TIMEOUT: Duration = Duration::from_millis(500);

pub struct Limits {
    /// Where the processes agree on who calls when. `None` for a one-off command.
    store: Option<Arc<Store>>,
    known: Mutex<Known>,
    /// When this process may call next. Calls queue here, so it reserves one at a time.
    next_call: AsyncMutex<Instant>,
    /// Reactions queue here first, so that only one of them is ever ahead of another call.
    reactions: AsyncMutex<()>,
}

#[derive(Default)]
struct Known {
    /// Discord's name for the bucket of each route, once a response has told it.
    bucket_names: HashMap<String, String>,
    /// By channel or server, and by bucket name or else route.
    buckets: HashMap<(String, String), Bucket>,
    paused_until: Option<Instant>,
}

#[derive(Default)]
struct Bucket {
    /// Held during a call, since only its response tells whether another may follow.
    in_use: Arc<AsyncMutex<()>>,
    empty_until: Option<Instant>,
}

/// What Discord counts a call toward.
pub struct Route {
    /// The method and the path, without its ids.
    pattern: String,
    /// The channel or the server in the path.
    resource: String,
    is_reaction: bool,
}

impl Route {
    pub fn new(method: &hyper::Method, path: &str) -> Self {
        // Every emoji counts toward the same bucket.
        let before_emoji = path.split_once("/reactions/").map(|(message, _)| message);
        let without_ids = before_emoji
            .unwrap_or(path)
            .replace(|c: char| c.is_ascii_digit(), "");
        let pattern = format!("{method} {without_ids}");
        let resource = path
            .strip_prefix("/channels/")
            .or_else(|| path.strip_prefix("/guilds/"));
        Self {
            pattern,
            resource: resource
                .and_then(|id| id.split('/').next())
                .unwrap_or("")
                .into(),
            is_reaction: before_emoji.is_some(),
        }
    }
}

impl Known {
    fn bucket(&mut self, route: &Route) -> &mut Bucket {
        let name = self
            .bucket_names
            .get(&route.pattern)
            .unwrap_or(&route.pattern);
        // Idle buckets are dropped whenever the map is about to grow.
        if self.buckets.len() == self.buckets.capacity() {
            let now = Some(Instant::now());
            self.buckets
                .retain(|_, b| b.empty_until > now || Arc::strong_count(&b.in_use) > 1);
        }
        self.buckets
            .entry((route.resource.clone(), name.clone()))
            .or_default()
    }
}

impl Limits {
    pub fn new(store: Option<Arc<Store>>) -> Self {
        let (known, reactions) = Default::default();
        Self {
            store,
            known,
            next_call: Instant::now().into(),
            reactions,
        }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until a call on `route` is allowed, unless that is after `deadline`. The caller keeps
    /// the guard until it has passed the response to [`note`](Self::note).
    pub async fn admit(
        &self,
        route: &Route,
        deadline: Instant,
    ) -> Result<OwnedMutexGuard<()>, RestError> {
        let in_use = Arc::clone(&self.known().bucket(route).in_use);
        let guard = timeout_at(deadline, in_use.lock_owned())
            .await
            .map_err(|_| RestError::Late)?;
        let empty_until = self.known().bucket(route).empty_until;
        wait_until(empty_until, deadline).await?;

        let _turn = if route.is_reaction {
            Some(self.reactions.lock().await)
        } else {
            None
        };
        let next_call = timeout_at(deadline, self.next_call.lock()).await;
        let mut next_call = next_call.map_err(|_| RestError::Late)?;
        loop {
            let paused_until = self.known().paused_until;
            wait_until(paused_until, deadline).await?;
            let ours = self
                .reserve()
                .await
                .unwrap_or(*next_call)
                .max(Instant::now());
            wait_until(Some(ours), deadline).await?;
            *next_call = ours + GAP;
            // A global limit may have begun during the wait.
            if self.known().paused_until <= Some(Instant::now()) {
                return Ok(guard);
            }
        }
    }

    /// A time for one call that no other process will use.
    async fn reserve(&self) -> Option<Instant> {
        let clock = Clock::system();
        let reserving = self.store.as_ref()?.reserve_call(clock.now(), GAP);
        let ours = timeout(RESERVE_TIMEOUT, reserving).await.ok()?.ok()?;
        Some(Instant::now() + ours.since(clock.now()))
    }

    /// Learns from a response. `refused_for` is how long a 429 asked to wait.
    pub async fn note(&self, route: &Route, headers: &HeaderMap, refused_for: Option<Duration>) {
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
        let bucket_name = header("x-ratelimit-bucket");
        // A ban comes from Cloudflare, which sends none of Discord's headers and no JSON.
        let is_json = header("content-type").is_some_and(|kind| kind.contains("json"));
        if let Some(wait) =
            refused_for.filter(|_| header("x-ratelimit-global").is_some() || !is_json)
        {
            self.known().paused_until = Some(Instant::now() + wait);
            if let Some(store) = &self.store {
                let _ = timeout(
                    RESERVE_TIMEOUT,
                    store.pause_calls(Clock::system().now() + wait),
                )
                .await;
            }
            return;
        }
        let used_up = header("x-ratelimit-remaining") == Some("0");
        let resets_in = header("x-ratelimit-reset-after")
            .and_then(seconds)
            .filter(|_| used_up);
        let mut known = self.known();
        if let Some(name) = bucket_name {
            known
                .bucket_names
                .insert(route.pattern.clone(), name.into());
        }
        if let Some(wait) = refused_for.max(resets_in) {
            known.bucket(route).empty_until = Some(Instant::now() + wait);
        }
    }
}

/// A header's count of seconds, which may have a fraction. More than a week is no real limit.
pub fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.trim().parse::<f64>().ok()?.min(604_800.0)).ok()
}

async fn wait_until(time: Option<Instant>, deadline: Instant) -> Result<(), RestError> {
    match time.filter(|&time| time > Instant::now()) {
        Some(time) if time >= deadline => return Err(RestError::Limited(time - Instant::now())),
        Some(time) => sleep_until(time).await,
        None => {}
    }
    Ok(())
}
