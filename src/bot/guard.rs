//! Detects interactions that Discord delivers twice, and users who send too many interactions.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::time::Duration;

use tokio::time::Instant;

use crate::ids::{InteractionId, UserId};

/// An interaction's id is remembered for at least this long. If Discord repeats the interaction
/// later, Hilo cannot answer it anyway, because Discord's deadline of three seconds has passed. The
/// store still prevents the same move from being made twice.
const REMEMBER_IDS_FOR: Duration = Duration::from_secs(5);

/// The rate limit counts a user's interactions in windows of this length.
const RATE_WINDOW: Duration = Duration::from_secs(1);

/// Remembers the recent interactions: their ids, and how many each user has sent.
pub struct Guard {
    /// How many interactions one user may send in a window. 0 switches the limit off.
    rate_limit: u32,
    /// How many interactions each user has sent in the current window.
    counts: HashMap<UserId, u32>,
    window_start: Instant,
    /// Ids are kept in two sets. Old ids are forgotten a whole set at a time, so no id needs a
    /// timestamp of its own.
    newer_ids: HashSet<InteractionId>,
    older_ids: HashSet<InteractionId>,
    newer_ids_start: Instant,
}

impl Guard {
    pub fn new(rate_limit: u32, now: Instant) -> Self {
        Self {
            rate_limit,
            counts: HashMap::new(),
            window_start: now,
            newer_ids: HashSet::new(),
            older_ids: HashSet::new(),
            newer_ids_start: now,
        }
    }

    /// Remembers an interaction's id, and returns whether it has been seen recently.
    pub fn is_repeat(&mut self, id: InteractionId, now: Instant) -> bool {
        let was_seen = self.older_ids.contains(&id) || self.newer_ids.contains(&id);
        // Forget all older ids at once, so that no id needs its own timestamp.
        if now - self.newer_ids_start >= REMEMBER_IDS_FOR {
            self.older_ids = mem::take(&mut self.newer_ids);
            self.newer_ids_start = now;
        }
        self.newer_ids.insert(id);
        was_seen
    }

    /// Counts an interaction from `user`, and returns whether the user is now over the rate limit.
    pub fn is_flooding(&mut self, user: UserId, now: Instant) -> bool {
        if self.rate_limit == 0 {
            return false;
        }
        if now - self.window_start >= RATE_WINDOW {
            self.counts.clear();
            self.window_start = now;
        }
        let count = self.counts.entry(user).or_default();
        *count += 1;
        *count > self.rate_limit
    }
}
