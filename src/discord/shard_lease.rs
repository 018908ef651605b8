//! Lets one of several identical processes hold a shard, and another take it over if that one dies.

use std::time::Duration;

use serenity::all::ShardInfo;
use tokio::time::{sleep, timeout};

use crate::clock::{Clock, Time};
use crate::store::Store;

const LASTS: Duration = Duration::from_secs(10);

/// How often a lease is renewed, and how often a process without it asks for it.
const EVERY: Duration = Duration::from_secs(2);

pub struct ShardLease<'a> {
    store: &'a Store,
    name: String,
    /// When it runs out. Only its holder knows that to the millisecond, so it also tells who that is.
    until: Time,
    /// The same of a renewal that the database did not confirm, and may have made.
    unsure: Option<Time>,
}

impl<'a> ShardLease<'a> {
    /// Waits until the shard is free.
    pub async fn take(store: &'a Store, shard: ShardInfo) -> Self {
        let mut lease = Self {
            store,
            name: format!("shard {}/{}", shard.id, shard.total),
            until: Time(0),
            unsure: None,
        };
        while lease.renew().await != Some(true) {
            sleep(EVERY).await;
        }
        lease
    }

    /// Returns once another process has the shard. While the database is down, none can take it.
    pub async fn keep(&mut self) {
        loop {
            sleep(EVERY).await;
            if self.renew().await == Some(false) {
                return;
            }
        }
    }

    pub async fn give_back(self) {
        let now = Clock::system().now();
        let _ =
            timeout(Duration::from_millis(300), self.store.lease(&self.name, self.until, now, now))
                .await;
    }

    /// `None` if the database did not say.
    async fn renew(&mut self) -> Option<bool> {
        let now = Clock::system().now();
        for held in [self.until].into_iter().chain(self.unsure) {
            let Ok(is_ours) = self.store.lease(&self.name, held, now, now + LASTS).await else {
                self.unsure.get_or_insert(now + LASTS);
                return None;
            };
            if is_ours {
                (self.until, self.unsure) = (now + LASTS, None);
                return Some(true);
            }
        }
        Some(false)
    }
}
