//! Shows players by name. A mention that pings nobody often shows as a raw id in Discord.
//!
//! Boards are drawn with mentions, and each is replaced here just before the message is sent. So
//! no game has to look a name up, and a player whose name is not known stays a mention.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hilo::Player;
use tokio::time::{Instant, timeout};
use tracing::debug;

use crate::board::display_name;
use crate::discord::{Message, NamedUser};
use crate::ids::{InteractionId, ServerId};
use crate::sessions::Caller;
use crate::store::Store;

/// How long a name stays in memory. It is stored once in that time, not at every click.
const REMEMBER_FOR: Duration = Duration::from_mins(1);

/// A message goes out with mentions rather than wait longer than this for the store.
const LOOKUP_TIMEOUT: Duration = Duration::from_millis(500);

pub struct Names {
    store: Arc<Store>,
    recent: Mutex<HashMap<(Player, Option<ServerId>), Seen>>,
}

struct Seen {
    name: Box<str>,
    since: Instant,
    /// `None` until that was tried.
    stored: Option<bool>,
}

impl Names {
    pub fn new(store: Arc<Store>) -> Self {
        Self {
            store,
            recent: Mutex::default(),
        }
    }

    fn recent(&self) -> MutexGuard<'_, HashMap<(Player, Option<ServerId>), Seen>> {
        self.recent.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes, in memory, the name that a player goes by in a server or outside any.
    pub fn see(&self, player: Player, server: Option<ServerId>, name: &str) {
        let mut recent = self.recent();
        if recent
            .get(&(player, server))
            .is_none_or(|seen| *seen.name != *name)
        {
            recent.insert(
                (player, server),
                Seen {
                    name: name.into(),
                    since: Instant::now(),
                    stored: None,
                },
            );
        }
    }

    /// Stores the names of the caller and the users that they `named`, if those label anything. That
    /// is looked into once while a name is in memory, and again after a move was `played` until it does.
    pub async fn save(&self, caller: &Caller, named: &[NamedUser], played: bool) {
        self.save_one(
            caller.player,
            caller.server,
            Some(caller.interaction),
            played,
        )
        .await;
        for user in named {
            self.save_one(user.player, caller.server, None, played)
                .await;
        }
    }

    async fn save_one(
        &self,
        player: Player,
        server: Option<ServerId>,
        by: Option<InteractionId>,
        played: bool,
    ) {
        let key = (player, server);
        let name = match self.recent().get_mut(&key) {
            Some(seen) if seen.stored.is_none_or(|stored| played && !stored) => seen.name.clone(),
            _ => return,
        };
        let saving = self.store.save_name(player, server, &name, by);
        match Box::pin(saving).await {
            Ok(stored) => {
                if let Some(seen) = self.recent().get_mut(&key).filter(|seen| seen.name == name) {
                    seen.stored = Some(stored);
                }
            }
            Err(error) => debug!("cannot store a name for now: {error}"),
        }
    }

    /// The message with names in the place of its mentions.
    pub async fn fill(&self, mut message: Message, server: Option<ServerId>) -> Message {
        let mut unknown = message.mentioned();
        let mut show = |player, name: &str| {
            if let Some(name) = display_name(name) {
                message.replace_mention(player, &name);
            }
        };
        unknown.retain(|&player| {
            self.recent()
                .get(&(player, server))
                .map(|seen| show(player, &seen.name))
                .is_none()
        });
        if !unknown.is_empty()
            && let Ok(Ok(stored)) =
                timeout(LOOKUP_TIMEOUT, Box::pin(self.store.names(&unknown, server))).await
        {
            stored.iter().for_each(|(player, name)| show(*player, name));
        }
        message
    }

    /// Drops a player's names from memory. The store's go with the rest of their records.
    pub fn forget(&self, player: Player) {
        self.recent().retain(|key, _| key.0 != player);
    }

    /// Drops the names that have been in memory for long enough.
    pub fn sweep(&self) {
        let (mut recent, now) = (self.recent(), Instant::now());
        recent.retain(|_, seen| now - seen.since < REMEMBER_FOR);
        recent.shrink_to_fit();
    }
}
