//! Lets one of several identical processes hold a shard, and another take it over if that one dies.

use std::time::Duration;

use serenity::all::ShardInfo;
use tokio::time::{sleep, timeout};

use crate::clock::Clock;
use crate::store::Store;

const LASTS: Duration = Duration::from_secs(10);

/// How often a lease is renewed, and how often a process without it asks for it.
const EVERY: Duration = Duration::from_secs(2);

pub struct ShardLease<'a> {
    store: &'a Store,
    name: String,
    /// Drawn at random, to tell this process from the others.
    holder: u32,
}

impl<'a> ShardLease<'a> {
    /// Waits until the shard is free.
    pub async fn take(store: &'a Store, shard: ShardInfo) -> Self {
        let name = format!("shard {}/{}", shard.id, shard.total);
        let lease = Self {
            store,
            name,
            holder: rand::random(),
        };
        while lease.hold_for(LASTS).await != Some(true) {
            sleep(EVERY).await;
        }
        lease
    }

    /// Returns once another process has the shard. While the database is down, none can take it.
    pub async fn keep(&self) {
        loop {
            sleep(EVERY).await;
            if self.hold_for(LASTS).await == Some(false) {
                return;
            }
        }
    }

    pub async fn give_back(self) {
        let _ = timeout(Duration::from_millis(300), self.hold_for(Duration::ZERO)).await;
    }

    /// Whether the shard is this process's. `None` if the database did not say.
    async fn hold_for(&self, time: Duration) -> Option<bool> {
        let now = Clock::system().now();
        self.store
            .lease(&self.name, self.holder, now, now + time)
            .await
            .ok()
    }
}
