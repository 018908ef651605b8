//! Stores the last day on which anyone played in each server.

use std::collections::HashSet;

use parking_lot::Mutex;

use crate::clock::Day;
use crate::ids::ServerId;
use crate::store::Store;

/// Remembers which servers are already stored as active today. So a process writes to the store
/// once a day for each server, instead of at every move.
#[derive(Default)]
pub struct Activity {
    recorded: Mutex<Recorded>,
}

#[derive(Default)]
struct Recorded {
    day: Option<Day>,
    servers: HashSet<ServerId>,
}

impl Activity {
    /// Stores that someone played in `server` on `day`, unless this process has already done so.
    pub async fn record(&self, store: &Store, server: ServerId, day: Day) {
        if !self.note_first_play(server, day) {
            return;
        }
        // This write is rare. Without `Box::pin`, its future would be part of the future of every
        // interaction, and each interaction would need more memory.
        let written = Box::pin(store.change(|commit| commit.record_activity(server, day))).await;
        if written.is_err() {
            // The next move in this server tries again.
            self.recorded.lock().servers.remove(&server);
        }
    }

    /// Adds `server` to the in-memory set of servers in which someone has played today. Returns
    /// `true` if the server was not in the set yet. The set is emptied when a new day begins.
    fn note_first_play(&self, server: ServerId, day: Day) -> bool {
        let mut recorded = self.recorded.lock();
        if recorded.day.is_none_or(|recorded_day| day > recorded_day) {
            *recorded = Recorded {
                day: Some(day),
                servers: HashSet::new(),
            };
        }
        recorded.servers.insert(server)
    }
}
