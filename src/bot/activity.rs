//! The last day on which each server played. A process stores that once a day for each.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::clock::Day;
use crate::ids::ServerId;
use crate::store::Store;

/// A day, and the servers for which it is stored.
pub struct Activity(Mutex<(Day, HashSet<ServerId>)>);

impl Activity {
    pub fn new() -> Self {
        Self(Mutex::new((Day(0), HashSet::new())))
    }

    fn noted(&self) -> MutexGuard<'_, (Day, HashSet<ServerId>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn note(&self, store: &Store, server: ServerId, day: Day) {
        let is_new = {
            let mut noted = self.noted();
            if day.0 > noted.0.0 {
                *noted = (day, HashSet::new());
            }
            noted.1.insert(server)
        };
        if is_new
            && Box::pin(store.change(|commit| commit.note_play(server, day)))
                .await
                .is_err()
        {
            self.noted().1.remove(&server);
        }
    }
}
