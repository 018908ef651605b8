//! The interactions that this process has received and not yet played.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::clock::Time;
use crate::ids::ChannelId;
use crate::sessions::Caller;

/// By channel and then by id, which is also by the time when each was sent.
#[derive(Default)]
pub struct Backlog(Mutex<BTreeSet<(u64, u64)>>);

/// An interaction's place in the backlog, which it leaves when this is dropped.
pub struct Waiting<'a>(&'a Backlog, (u64, u64));

impl Backlog {
    fn entries(&self) -> MutexGuard<'_, BTreeSet<(u64, u64)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn enter(&self, caller: &Caller) -> Waiting<'_> {
        let entry = (caller.channel.0, caller.interaction.0);
        self.entries().insert(entry);
        Waiting(self, entry)
    }

    /// Whether anything that was sent in `channel` before `deadline` is still to be played.
    pub fn has_any_before(&self, channel: ChannelId, deadline: Time) -> bool {
        let oldest = self
            .entries()
            .range((channel.0, 0)..=(channel.0, u64::MAX))
            .next()
            .copied();
        oldest.is_some_and(|(_, id)| Time::of_snowflake(id) < deadline)
    }
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.entries().remove(&self.1);
    }
}
