//! The copies of games that this process holds in memory, by channel.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::timeout;

use super::AnyGame;
use crate::clock::Time;
use crate::ids::{ChannelId, GameId};
use crate::store::{DatabaseError, LOCK_TIMEOUT, StoreError};

/// How long a running game stays in memory without being used.
const KEEP_RUNNING_FOR: Duration = Duration::from_mins(10);

/// How long a finished game stays in memory without being used.
const KEEP_FINISHED_FOR: Duration = Duration::from_secs(2);

/// With more games than this in memory, running games are dropped as quickly as finished games.
const MANY_GAMES: usize = 100_000;

/// How many channels `Memory::sweep` checks before it lets other tasks run. Checking 50,000 games
/// without a pause would delay every click by 15 ms.
const CHANNELS_PER_SWEEP_STEP: usize = 256;

/// The copy of one game. It is `None` until the game is loaded, and if there is no such game.
pub type GameCopy = Option<Arc<dyn AnyGame>>;

/// Exclusive access to the copy of one game. The lock is held while a move is committed, so it has
/// to be an async lock.
pub type LockedCopy = OwnedMutexGuard<GameCopy>;

#[derive(Default)]
pub struct Memory {
    /// Most channels have one game, and a list of one entry is much smaller than a map.
    channels: DashMap<ChannelId, Vec<Entry>>,
}

struct Entry {
    id: GameId,
    copy: Arc<Mutex<GameCopy>>,
    last_used: Time,
}

impl Memory {
    /// Waits until no other task of this process is using the game, and locks the game's copy in
    /// memory. The copy is `None` if the game is not loaded yet. Fails if the wait is too long.
    pub async fn lock(
        &self,
        channel: ChannelId,
        id: GameId,
        now: Time,
    ) -> Result<LockedCopy, StoreError> {
        let copy = self.find_or_add(channel, id, now);
        // A task holds this lock for long only when it is waiting for the database.
        timeout(LOCK_TIMEOUT, copy.lock_owned())
            .await
            .map_err(|_| StoreError::Read(DatabaseError::Busy))
    }

    /// Finds a game's entry or adds an empty entry, and records that the entry was used at `now`.
    /// This function is not async, because a `DashMap` guard must never be held across an `.await`.
    fn find_or_add(&self, channel: ChannelId, id: GameId, now: Time) -> Arc<Mutex<GameCopy>> {
        let mut entries = self
            .channels
            .entry(channel)
            .or_insert_with(|| Vec::with_capacity(1));
        if let Some(entry) = entries.iter_mut().rfind(|entry| entry.id == id) {
            entry.last_used = now;
            return Arc::clone(&entry.copy);
        }
        let copy = Arc::default();
        entries.push(Entry {
            id,
            copy: Arc::clone(&copy),
            last_used: now,
        });
        copy
    }

    /// Drops the games that have not been used for a while, and channels that have no game left.
    /// Nothing is lost: a dropped game is loaded from the store when it is next used.
    pub async fn sweep(&self, now: Time, idle_timeout: Duration) {
        let keep_running_for = if self.len() > MANY_GAMES {
            KEEP_FINISHED_FOR
        } else {
            KEEP_RUNNING_FOR.min(idle_timeout)
        };

        let channels: Vec<ChannelId> = self.channels.iter().map(|entries| *entries.key()).collect();
        for step in channels.chunks(CHANNELS_PER_SWEEP_STEP) {
            for channel in step {
                self.channels.remove_if_mut(channel, |_, entries| {
                    entries.retain(|entry| entry.should_stay(now, keep_running_for));
                    entries.is_empty()
                });
            }
            tokio::task::yield_now().await;
        }
    }

    /// The number of games in memory.
    pub fn len(&self) -> usize {
        self.channels.iter().map(|entries| entries.len()).sum()
    }
}

impl Entry {
    /// Whether this entry should stay in memory, because a task is using it or has used it
    /// recently.
    fn should_stay(&self, now: Time, keep_running_for: Duration) -> bool {
        // A task that holds the lock, or waits for the lock, has its own clone of this `Arc`.
        let is_in_use = Arc::strong_count(&self.copy) > 1;
        if is_in_use {
            return true;
        }
        let keep_for = if self.holds_running_game() {
            keep_running_for
        } else {
            KEEP_FINISHED_FOR.min(keep_running_for)
        };
        now.since(self.last_used) < keep_for
    }

    /// Whether this entry has a loaded game that is not over. Returns `false` if the entry is
    /// locked.
    fn holds_running_game(&self) -> bool {
        let Ok(copy) = self.copy.try_lock() else {
            return false;
        };
        copy.as_ref().is_some_and(|game| !game.summary().is_over)
    }
}
