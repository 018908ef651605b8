//! Tests leases. A lease is a right that one process holds for a limited time. When several
//! processes run, only the holder of the lease connects a shard (one connection to Discord's
//! gateway).

use std::time::Duration;

use super::{START, World, open_store};
use crate::clock::Time;
use crate::store::Store;

const FIRST_PROCESS: u32 = u32::MAX;
const SECOND_PROCESS: u32 = 7;
const LEASE_DURATION: Duration = Duration::from_secs(10);

/// Asks for the lease as `process`, at a time `millis` milliseconds after the start of the test.
/// Returns `true` if the process gets the lease.
async fn try_lease(store: &Store, process: u32, millis: i64) -> bool {
    let now = Time(START.cast_signed() + millis);
    let end = now + LEASE_DURATION;
    store.lease("shard", process, now, end).await.unwrap()
}

#[tokio::test]
async fn the_holder_can_renew_a_lease_and_another_process_gets_it_only_after_it_ends() {
    let world = World::new().await;
    let store = open_store(&world.db).await;

    assert!(try_lease(&store, FIRST_PROCESS, 0).await);
    assert!(!try_lease(&store, SECOND_PROCESS, 1).await);

    // If the connection breaks before the database answers, a process sends the same renewal again.
    // The second request must also succeed.
    assert!(try_lease(&store, FIRST_PROCESS, 2000).await);
    assert!(try_lease(&store, FIRST_PROCESS, 2000).await);

    // The lease was renewed at 2 seconds and lasts 10 seconds, so it ends at 12 seconds.
    assert!(!try_lease(&store, SECOND_PROCESS, 11_999).await);
    assert!(try_lease(&store, SECOND_PROCESS, 12_000).await);
    assert!(!try_lease(&store, FIRST_PROCESS, 12_001).await);
}
