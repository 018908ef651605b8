//! Remembers which users have blocked the bot.
//!
//! Discord refuses every reaction to a message of such a user, and it bans a bot that makes too
//! many refused calls. Discord does not tell the bot when a user unblocks it, so the bot tries
//! again after an hour.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use crate::clock::Time;
use crate::ids::UserId;

/// How long a user who has blocked the bot gets no reactions.
const REMEMBER_FOR: Duration = Duration::from_hours(1);

/// The users who have blocked the bot. Each process keeps its own list, in memory only.
#[derive(Default)]
pub struct BlockedBy {
    /// For each user, the time from which the bot may try a reaction again.
    retry_times: Mutex<HashMap<UserId, Time>>,
}

impl BlockedBy {
    /// Records that Discord has refused a reaction because `user` has blocked the bot.
    pub(super) fn add(&self, user: UserId, now: Time) {
        self.retry_times.lock().insert(user, now + REMEMBER_FOR);
    }

    /// Returns whether `user` was added within the last hour.
    pub(super) fn contains(&self, user: UserId, now: Time) -> bool {
        let retry_times = self.retry_times.lock();
        retry_times.get(&user).is_some_and(|&time| now < time)
    }

    /// Removes a user who has run `/forget-me`.
    pub fn forget(&self, user: UserId) {
        self.retry_times.lock().remove(&user);
    }

    /// Removes the users who were added more than an hour ago.
    pub fn sweep(&self, now: Time) {
        let mut retry_times = self.retry_times.lock();
        retry_times.retain(|_user, time| now < *time);
        retry_times.shrink_to_fit();
    }
}
