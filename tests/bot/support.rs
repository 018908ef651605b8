//! Small functions that tests on several topics use.

use std::time::Duration;

use crate::harness::until;
use crate::stand_in::TestClock;

/// The lowest 22 bits of a Discord id are not part of the id's timestamp.
/// See <https://discord.com/developers/docs/reference#snowflakes>.
pub const TIMESTAMP_SHIFT: u32 = 22;

/// Waits until `condition` is true. Fails the test if that takes too long.
#[track_caller]
pub fn until_true(mut condition: impl AsyncFnMut() -> bool) -> impl Future<Output = ()> {
    until(async move || if condition().await { Some(()) } else { None })
}

/// Returns a Discord id that was created `age` ago. The bot reads an interaction's age from its id.
pub fn id_with_age(clock: &TestClock, age: Duration) -> u64 {
    let millis = age.as_millis() as u64;
    clock.snowflake() - (millis << TIMESTAMP_SHIFT)
}
