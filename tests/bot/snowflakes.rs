//! Discord's ids, which are called snowflakes. Each id contains the time of its creation.

use std::time::Duration;

use crate::stand_in::TestClock;

/// The lowest 22 bits of a Discord id are not part of the id's timestamp.
/// See <https://discord.com/developers/docs/reference#snowflakes>.
pub const TIMESTAMP_SHIFT: u32 = 22;

/// Returns a Discord id that was created `age` ago. The bot reads an interaction's age from its id.
pub fn id_with_age(clock: &TestClock, age: Duration) -> u64 {
    let millis = age.as_millis() as u64;
    clock.snowflake() - (millis << TIMESTAMP_SHIFT)
}
