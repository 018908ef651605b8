//! The lease by which one of several processes holds a shard.

use prometheus_client::metrics::histogram::Histogram;

use super::World;
use crate::clock::Time;
use crate::store::{Location, Store};

#[tokio::test]
async fn its_holder_can_always_renew_it_and_another_gets_it_once_it_has_run_out() {
    let w = World::new().await;
    let location = Location::parse(&w.db.url, ".".as_ref()).unwrap();
    let store = Store::open(&location, Histogram::new([])).await.unwrap();
    let (ann, bob, start) = (u32::MAX, 7, super::START.cast_signed());
    for (holder, millis, gets_it) in [
        (ann, 0, true),
        (bob, 1, false),
        // The same renewal twice, as after a connection that broke before the answer.
        (ann, 2000, true),
        (ann, 2000, true),
        (bob, 11_999, false),
        (bob, 12_000, true),
        (ann, 12_001, false),
    ] {
        let (now, until) = (Time(start + millis), Time(start + millis + 10_000));
        assert_eq!(
            store.lease("shard", holder, now, until).await.unwrap(),
            gets_it,
            "{millis}"
        );
    }
}
