//! The backlog: the interactions that this process has received, but whose commands have not
//! finished yet.
//!
//! A game with a deadline checks the backlog before it ends. The game must not end while a move
//! that was sent before the deadline is still waiting.

use std::collections::BTreeSet;

use parking_lot::Mutex;

use crate::clock::Time;
use crate::ids::{ChannelId, InteractionId};
use crate::sessions::Caller;

#[derive(Default)]
pub struct Backlog {
    /// Sorted by channel and then by id. Discord's ids grow with time, so the oldest interaction of
    /// a channel comes first.
    waiting: Mutex<BTreeSet<(ChannelId, InteractionId)>>,
}

/// Keeps an interaction in the backlog until this entry is dropped.
pub struct BacklogEntry<'a> {
    backlog: &'a Backlog,
    key: (ChannelId, InteractionId),
}

impl Backlog {
    /// Adds the caller's interaction to the backlog. Dropping the returned entry removes it again.
    pub(super) fn add(&self, caller: &Caller) -> BacklogEntry<'_> {
        let key = (caller.channel, caller.interaction);
        self.waiting.lock().insert(key);
        BacklogEntry { backlog: self, key }
    }

    /// Whether an interaction that was sent in `channel` before `deadline` is still waiting.
    pub fn has_any_before(&self, channel: ChannelId, deadline: Time) -> bool {
        let in_channel = (channel, InteractionId(u64::MIN))..=(channel, InteractionId(u64::MAX));
        match self.waiting.lock().range(in_channel).next() {
            // A Discord id (a "snowflake") contains its time, so the first id is the oldest.
            Some((_, oldest)) => Time::of_snowflake(oldest.0) < deadline,
            None => false,
        }
    }
}

impl Drop for BacklogEntry<'_> {
    fn drop(&mut self) {
        self.backlog.waiting.lock().remove(&self.key);
    }
}
