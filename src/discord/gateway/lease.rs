//! Decides which process runs a shard, when several processes have the same settings. A shard is a
//! connection to Discord that receives the events of some of the bot's servers.
//!
//! A *lease* is a row in the database that gives a shard to one process for a short time. The
//! process renews the lease while it runs. If the process dies, the lease expires and another
//! process takes over the shard.

use std::time::Duration;

use serenity::all::ShardInfo;
use tokio::time::{sleep, timeout};

use crate::clock::Clock;
use crate::store::Store;

/// How long a lease lasts if it is not renewed.
const LEASE_DURATION: Duration = Duration::from_secs(10);

/// How often the holder renews a lease, and how often every other process asks for the lease.
const CLAIM_INTERVAL: Duration = Duration::from_secs(2);

/// How long a shutdown waits for the database to release a lease.
const RELEASE_TIMEOUT: Duration = Duration::from_millis(300);

/// This process's right to run one shard.
pub struct ShardLease<'a> {
    store: &'a Store,
    /// The name of the lease in the database. Every process uses the same name for a shard.
    name: String,
    /// A random number that distinguishes this process from the other processes.
    holder: u32,
}

/// The result of asking the database for a lease.
#[derive(PartialEq, Eq)]
enum Claim {
    Granted,
    HeldByAnotherProcess,
    DatabaseFailed,
}

impl<'a> ShardLease<'a> {
    /// Waits until no other process holds the lease of `shard`, and takes the lease. The lease is a
    /// database row that lets one process run the shard for a short time.
    pub async fn acquire(store: &'a Store, shard: ShardInfo) -> Self {
        let lease = Self {
            store,
            name: format!("shard {}/{}", shard.id, shard.total),
            holder: rand::random(),
        };

        while lease.claim(LEASE_DURATION).await != Claim::Granted {
            sleep(CLAIM_INTERVAL).await;
        }

        lease
    }

    /// Renews the lease (this process's right to run the shard) regularly. Returns only when
    /// another process has taken the lease.
    ///
    /// A database failure does not end the lease, because no other process can take the lease
    /// while the database is down.
    pub async fn renew_until_lost(&self) {
        loop {
            sleep(CLAIM_INTERVAL).await;

            if self.claim(LEASE_DURATION).await == Claim::HeldByAnotherProcess {
                return;
            }
        }
    }

    /// Gives up this process's right to run the shard, so that another process can take over
    /// without waiting for the lease to expire.
    pub async fn release(self) {
        // Renewing the lease for zero seconds ends the lease. A failure is harmless, because the
        // lease soon expires by itself.
        let _ = timeout(RELEASE_TIMEOUT, self.claim(Duration::ZERO)).await;
    }

    /// Asks the database to give this process the lease (the right to run the shard) for
    /// `duration`, counted from this moment.
    async fn claim(&self, duration: Duration) -> Claim {
        let now = Clock::system().now();
        let expires = now + duration;

        match self
            .store
            .lease(&self.name, self.holder, now, expires)
            .await
        {
            Ok(true) => Claim::Granted,
            Ok(false) => Claim::HeldByAnotherProcess,
            Err(_) => Claim::DatabaseFailed,
        }
    }
}
