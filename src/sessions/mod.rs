//! The games in play, of whatever kind: starting one, making a move once, and letting it expire.
//!
//! A move is decided on the copy in memory and committed before it is applied. If another process
//! has moved, the commit fails, and the move is decided again on the game as it is now. An answer
//! that writes nothing meets no such check, so it is given only after catching up from the store.

mod game;
mod leave;
mod memory;
mod play;
mod rules;
mod start;

use std::sync::Arc;
use std::time::Duration;

pub use game::{AnyGame, Game, Loader};
use hilo::Player;
use memory::{Cached, Locked, Memory};
pub use play::Played;
pub use rules::Rules;
pub use start::Started;

use crate::clock::Time;
use crate::i18n::Locale;
use crate::ids::{ChannelId, GameId, InteractionId, ServerId};
use crate::store::{Move, Slot, Store, StoreError};

/// Who asks, where and when.
#[derive(Debug, Clone, Copy)]
pub struct Caller {
    pub interaction: InteractionId,
    pub player: Player,
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    /// A game that they start is stored with this language.
    pub locale: Locale,
    /// When the interaction was received.
    pub now: Time,
}

impl Caller {
    /// When the player acted, by Discord's clock. This is what counts against a deadline.
    pub fn sent(&self) -> Time {
        Time::of_snowflake(self.interaction.0)
    }

    /// A move that is stored with the caller's id.
    pub fn signed_move(&self, text: impl Into<String>) -> Move {
        Move {
            player: Some(self.player),
            ..Move::new(text, self.now)
        }
    }
}

/// The game that holds a slot.
#[derive(Debug, Clone, Copy)]
pub struct Holder {
    pub id: GameId,
    pub kind: &'static str,
}

#[derive(Debug, thiserror::Error)]
pub enum SessionError {
    #[error("the game has expired")]
    Gone,
    #[error("it is another player's own game")]
    NotYours(Player),
    #[error("the slot holds a game that does not give way")]
    SlotTaken(Holder),
    #[error("the slot holds a game that cannot be read, and has to be left alone")]
    SlotUnreadable,
    #[error(transparent)]
    Store(#[from] StoreError),
}

pub struct Sessions {
    /// A game without a move for this long expires.
    pub idle_timeout: Duration,
    memory: Memory,
    store: Arc<Store>,
    loaders: Vec<Loader>,
}

impl Sessions {
    pub fn new(store: Arc<Store>, loaders: Vec<Loader>, idle_timeout: Duration) -> Self {
        Self {
            idle_timeout,
            memory: Memory::default(),
            store,
            loaders,
        }
    }

    pub fn games_in_memory(&self) -> usize {
        self.memory.len()
    }

    /// Drops quiet games from memory, and expired ones from the store.
    pub async fn sweep(&self, now: Time) -> Result<(), StoreError> {
        self.memory.sweep(now, self.idle_timeout).await;
        // A move that was made just in time may still be on its way to the store.
        let grace = (self.idle_timeout / 2).min(Duration::from_mins(1));
        self.store.sweep(now - grace, self.idle_timeout).await
    }

    /// The game as the store has it.
    pub async fn current<R: Rules>(
        &self,
        caller: &Caller,
        id: GameId,
    ) -> Result<Arc<Game<R>>, SessionError> {
        self.current_any(caller, id)
            .await?
            .downcast()
            .ok_or(SessionError::Gone)
    }

    /// The same, for a game of whatever kind.
    pub async fn current_any(
        &self,
        caller: &Caller,
        id: GameId,
    ) -> Result<Arc<dyn AnyGame>, SessionError> {
        let mut locked = self.memory.lock(caller.channel, id, caller.now).await?;
        self.catch_up(id, &mut locked).await?;
        self.unexpired(&locked, caller.now)
            .cloned()
            .ok_or(SessionError::Gone)
    }

    /// The same for a job, which has no caller: even if the game has expired.
    pub async fn stored(&self, id: GameId, now: Time) -> Result<Cached, StoreError> {
        let Some(mut locked) = self.lock_by_id(id, now).await? else {
            return Ok(None);
        };
        self.catch_up(id, &mut locked)
            .await
            .map(|()| locked.clone())
    }

    /// Only the game's own row says in which channel it is kept.
    async fn lock_by_id(&self, id: GameId, now: Time) -> Result<Option<Locked>, StoreError> {
        let Some((row, _)) = self.store.load(id, u32::MAX).await? else {
            return Ok(None);
        };
        self.memory.lock(row.channel, id, now).await.map(Some)
    }

    /// The game as this process knows it. That takes no read once it is loaded.
    pub async fn cached(
        &self,
        caller: &Caller,
        id: GameId,
    ) -> Result<Arc<dyn AnyGame>, SessionError> {
        let mut locked = self.memory.lock(caller.channel, id, caller.now).await?;
        if locked.is_none() {
            self.catch_up(id, &mut locked).await?;
        }
        locked.clone().ok_or(SessionError::Gone)
    }

    /// The game that the caller's channel shares, or else the one that this very interaction ended
    /// when it was first delivered.
    pub async fn channel_game(&self, caller: &Caller) -> Result<Option<Holder>, SessionError> {
        let id = match self.store.holder(&Slot::Shared(caller.channel)).await? {
            None => self.store.played_by(caller.interaction).await?,
            holder => holder,
        };
        let Some(id) = id else { return Ok(None) };
        Ok(Some(Holder {
            id,
            kind: self.cached(caller, id).await?.kind(),
        }))
    }

    fn unexpired<'a>(&self, locked: &'a Locked, now: Time) -> Option<&'a Arc<dyn AnyGame>> {
        locked
            .as_ref()
            .filter(|game| !game.has_expired(now, self.idle_timeout))
    }

    /// Brings `copy` up to date with game `id`: loads it, adds the moves it lacks, or drops it if
    /// the game is gone.
    async fn catch_up(&self, id: GameId, copy: &mut Cached) -> Result<(), StoreError> {
        let has_forfeit = |moves: &[Move]| moves.iter().any(|made| made.text == Move::FORFEIT);
        let mut stored = self
            .store
            .load(id, copy.as_ref().map_or(0, |game| game.version()))
            .await?;
        let mut markers = Vec::new();
        if stored.as_ref().is_some_and(|(_, moves)| has_forfeit(moves)) {
            // The player's earlier moves now carry an alias, so the copy is of no use.
            if copy.take().is_some() {
                stored = self.store.load(id, 0).await?;
            }
            markers = self.store.markers_of(id).await?;
        }
        let known = copy.take();
        let Some((row, moves)) = stored else {
            return Ok(());
        };
        let start = known.or_else(|| self.loaders.iter().find_map(|load| load(&row, &markers)));
        let game = start.and_then(|start| moves.iter().try_fold(start, AnyGame::after));
        *copy = Some(game.ok_or(StoreError::Unreadable(id))?);
        Ok(())
    }
}
