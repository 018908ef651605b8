//! Notices redelivered interactions and users who flood. The time is passed in.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::time::Duration;

use hilo::Player;
use tokio::time::Instant;

use crate::ids::InteractionId;

/// Ids are remembered for between one and two of these. After Discord's 3 s a second delivery can
/// no longer be answered, and the store still keeps it from moving twice.
const REMEMBER_FOR: Duration = Duration::from_secs(5);

pub struct Guard {
    /// Interactions a second for one user; 0 is off.
    rate_limit: u32,
    counts: HashMap<Player, u32>,
    counting_since: Instant,
    newer: HashSet<InteractionId>,
    older: HashSet<InteractionId>,
    newer_since: Instant,
}

impl Guard {
    pub fn new(rate_limit: u32, now: Instant) -> Self {
        let (counts, newer, older) = Default::default();
        Self {
            rate_limit,
            counts,
            counting_since: now,
            newer,
            older,
            newer_since: now,
        }
    }

    pub fn is_repeat(&mut self, id: InteractionId, now: Instant) -> bool {
        let repeat = self.older.contains(&id) || self.newer.contains(&id);
        if now - self.newer_since >= REMEMBER_FOR {
            self.older = mem::take(&mut self.newer);
            self.newer_since = now;
        }
        self.newer.insert(id);
        repeat
    }

    pub fn is_flooding(&mut self, player: Player, now: Instant) -> bool {
        if self.rate_limit == 0 {
            return false;
        }
        if now - self.counting_since >= Duration::from_secs(1) {
            self.counts.clear();
            self.counting_since = now;
        }
        let count = self.counts.entry(player).or_default();
        *count += 1;
        *count > self.rate_limit
    }
}
