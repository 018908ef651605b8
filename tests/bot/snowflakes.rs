//! Discord's ids, which are called snowflakes. Each id contains the time of its creation.

use std::time::Duration;

use crate::stand_in::TestClock;
use crate::stand_in::clock::BITS_AFTER_TIME;

/// Returns a Discord id that was created `age` ago. The bot reads an interaction's age from its id.
pub fn id_with_age(clock: &TestClock, age: Duration) -> u64 {
    let millis = age.as_millis() as u64;
    clock.snowflake() - (millis << BITS_AFTER_TIME)
}
