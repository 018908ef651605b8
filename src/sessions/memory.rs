//! The games in play, by channel. Each is a copy of what the store holds, under a lock of its own.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::game::{ChannelId, Game, GameId, Time};
use crate::store::{PATIENCE, StoreError};

/// How long an unfinished game stays in memory without a click.
const QUIET: Duration = Duration::from_mins(10);

/// The same for a finished game, and for all once there are more than `CROWD`.
const BRIEFLY: Duration = Duration::from_secs(2);
const CROWD: usize = 100_000;

/// One game, locked. `None` until it is loaded, and if there is no such game.
pub type Held = OwnedMutexGuard<Option<Arc<Game>>>;

#[derive(Default)]
pub struct Memory {
    channels: DashMap<ChannelId, HashMap<GameId, Entry>>,
}

struct Entry {
    game: Arc<Mutex<Option<Arc<Game>>>>,
    used: Time,
}

impl Memory {
    pub async fn lock(
        &self,
        channel: ChannelId,
        id: GameId,
        now: Time,
    ) -> Result<Held, StoreError> {
        // The DashMap guard ends with this block, before the wait.
        let game = {
            let mut games = self.channels.entry(channel).or_default();
            let entry =
                games.entry(id).or_insert_with(|| Entry { game: Arc::default(), used: now });
            entry.used = now;
            Arc::clone(&entry.game)
        };
        tokio::time::timeout(PATIENCE, game.lock_owned()).await.map_err(|_| StoreError::Busy)
    }

    /// Drops quiet games, and the channels that leaves empty.
    pub fn sweep(&self, now: Time, idle: Duration) {
        let quiet = if self.len() > CROWD { BRIEFLY } else { QUIET.min(idle) };
        self.channels.retain(|_, games| {
            games.retain(|_, entry| {
                let in_use = Arc::strong_count(&entry.game) > 1;
                let open = entry
                    .game
                    .try_lock()
                    .is_ok_and(|game| game.as_ref().is_some_and(|game| !game.is_over()));
                in_use || now.since(entry.used) < if open { quiet } else { BRIEFLY }
            });
            !games.is_empty()
        });
    }

    pub fn len(&self) -> usize {
        self.channels.iter().map(|games| games.len()).sum()
    }
}
