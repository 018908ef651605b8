//! The games in play, by channel. Each is a copy of what the store holds, under a lock of its own.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::AnyGame;
use crate::clock::Time;
use crate::ids::{ChannelId, GameId};
use crate::store::{LOCK_TIMEOUT, StoreError};

/// How long an unfinished game stays in memory without a click.
const KEEP_RUNNING: Duration = Duration::from_mins(10);

/// The same for a finished game, and for all once there are more than `MANY_GAMES`.
const KEEP_FINISHED: Duration = Duration::from_secs(2);
const MANY_GAMES: usize = 100_000;

/// The copy of one game. `None` until it is loaded, and if there is no such game.
pub type Cached = Option<Arc<dyn AnyGame>>;
pub type Locked = OwnedMutexGuard<Cached>;

#[derive(Default)]
pub struct Memory {
    /// Most channels have one game, for which a list is much smaller than a map.
    channels: DashMap<ChannelId, Vec<Entry>>,
}

struct Entry {
    id: GameId,
    game: Arc<Mutex<Cached>>,
    used: Time,
}

impl Memory {
    pub async fn lock(
        &self,
        channel: ChannelId,
        id: GameId,
        now: Time,
    ) -> Result<Locked, StoreError> {
        // The DashMap guard ends with this block, before the wait.
        let game = {
            let mut games = self
                .channels
                .entry(channel)
                .or_insert_with(|| Vec::with_capacity(1));
            let at = games
                .iter()
                .rposition(|entry| entry.id == id)
                .unwrap_or(games.len());
            if at == games.len() {
                games.push(Entry {
                    id,
                    game: Arc::default(),
                    used: now,
                });
            }
            games[at].used = now;
            Arc::clone(&games[at].game)
        };
        tokio::time::timeout(LOCK_TIMEOUT, game.lock_owned())
            .await
            .map_err(|_| StoreError::Busy)
    }

    /// Drops quiet games, and the channels that leaves empty. It goes a slice at a time, since a
    /// look at 50,000 games in one go would keep every click waiting for 15 ms.
    pub async fn sweep(&self, now: Time, idle: Duration) {
        let quiet = if self.len() > MANY_GAMES {
            KEEP_FINISHED
        } else {
            KEEP_RUNNING.min(idle)
        };
        let stays = |entry: &Entry| {
            let is_open = || {
                let game = entry.game.try_lock();
                game.is_ok_and(|game| game.as_ref().is_some_and(|game| !game.is_over()))
            };
            let (in_use, unused_for) = (Arc::strong_count(&entry.game) > 1, now.since(entry.used));
            in_use || unused_for < KEEP_FINISHED.min(quiet) || (unused_for < quiet && is_open())
        };
        let channels: Vec<_> = self.channels.iter().map(|games| *games.key()).collect();
        for slice in channels.chunks(256) {
            for channel in slice {
                self.channels.remove_if_mut(channel, |_, games| {
                    games.retain(stays);
                    games.is_empty()
                });
            }
            tokio::task::yield_now().await;
        }
    }

    pub fn len(&self) -> usize {
        self.channels.iter().map(|games| games.len()).sum()
    }
}
