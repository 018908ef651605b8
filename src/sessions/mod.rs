//! Whose game it is, whose move, and what is stale or expired.
//!
//! A move is decided on the copy in memory and committed before it is applied. If another process
//! has moved, the commit fails, and the move is decided again on the game as it is now. An answer
//! that writes nothing meets no such check, so it is given only after catching up from the store.

mod contest;
mod daily;
mod forget;
mod memory;
mod moves;
mod start;

use std::convert::identity;
use std::sync::Arc;
use std::time::Duration;

use hilo::{NumberError, Player, SecretRefusal, SeekRefusal};
use memory::{Held, Memory};

use crate::game::{ChannelId, Game, GameId, InteractionId, Move, RoleId, ServerId, Time, Turn};
use crate::store::{Commit, Store, StoreError};

/// Who asks, where and when.
#[derive(Debug, Clone)]
pub struct Caller {
    pub interaction: InteractionId,
    pub player: Player,
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    pub roles: Vec<RoleId>,
    /// May stop other people's games.
    pub moderator: bool,
    pub now: Time,
}

/// Why nothing was changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// The game has expired.
    Gone,
    NoGame,
    NoContest,
    /// It is this player's own game.
    NotYours(Player),
    /// The button is from an earlier turn.
    Outdated,
    /// The game has too many moves to take another Undo.
    Endless,
    /// The slot holds a game that may not be replaced.
    Running,
    /// Only `/contest` ends a contest.
    ContestRunning,
    MayNotStop,
    TimeUp,
    NeedsRole(RoleId),
    AccountTooNew {
        days: u32,
    },
    /// The player had their go before `/forget-me`.
    Forgotten,
    AlreadyShared,
    Number(NumberError),
    Seek(SeekRefusal),
    Secret(SecretRefusal),
}

#[derive(Debug)]
pub enum Failure {
    /// With the game as it stands, if there is one.
    Refused(Refusal, Option<Arc<Game>>),
    Store(StoreError),
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal, None)
    }
}

/// The game after what was asked for.
pub type Played = Result<Arc<Game>, Failure>;

pub struct Sessions {
    memory: Memory,
    store: Arc<Store>,
    idle: Duration,
}

impl Sessions {
    pub fn new(store: Arc<Store>, idle: Duration) -> Self {
        Self { memory: Memory::default(), store, idle }
    }

    pub fn games_in_memory(&self) -> usize {
        self.memory.len()
    }

    /// Drops quiet games from memory.
    pub fn tidy(&self, now: Time) {
        self.memory.sweep(now, self.idle);
    }

    /// The game as the store has it.
    pub async fn current(&self, channel: ChannelId, id: GameId, now: Time) -> Played {
        let held = self.lock_current(channel, id, now).await?;
        self.alive(&held, now).cloned().ok_or(Refusal::Gone.into())
    }

    /// The game as this process knows it, which takes no read.
    pub async fn known(&self, channel: ChannelId, id: GameId, now: Time) -> Option<Arc<Game>> {
        self.memory.lock(channel, id, now).await.ok()?.clone()
    }

    async fn lock_current(
        &self,
        channel: ChannelId,
        id: GameId,
        now: Time,
    ) -> Result<Held, StoreError> {
        let mut held = self.memory.lock(channel, id, now).await?;
        self.store.catch_up(id, &mut held).await?;
        Ok(held)
    }

    fn alive<'a>(&self, held: &'a Held, now: Time) -> Option<&'a Arc<Game>> {
        held.as_ref().filter(|game| !game.has_expired(now, self.idle))
    }

    /// Makes the move that `decide` gives for game `id`, once, whatever is raced or redelivered.
    async fn play(
        &self,
        caller: &Caller,
        id: GameId,
        decide: impl Fn(&Game) -> Result<Turn, Refusal>,
    ) -> Played {
        let mut held = self.memory.lock(caller.channel, id, caller.now).await?;
        let mut caught_up = held.is_none();
        if caught_up {
            self.store.catch_up(id, &mut held).await?;
        }
        loop {
            let refusal = match self.consider(caller, &held, &decide).await? {
                Ok(turn) => {
                    match self.commit(&mut held, turn, Some(caller.interaction), identity).await? {
                        Some(game) => return Ok(game),
                        None => None,
                    }
                }
                Err(refusal) => Some(refusal).filter(|_| caught_up),
            };
            // What stands in the way may be this very interaction, delivered before.
            if let Some(played) = self.store.played_by(caller.interaction).await? {
                drop(held);
                return self.current(caller.channel, played, caller.now).await;
            }
            if let Some(refusal) = refusal {
                return Err(Failure::Refused(refusal, self.alive(&held, caller.now).cloned()));
            }
            self.store.catch_up(id, &mut held).await?;
            caught_up = true;
        }
    }

    /// `decide`, and the rules that hold for every move.
    async fn consider(
        &self,
        caller: &Caller,
        held: &Held,
        decide: impl Fn(&Game) -> Result<Turn, Refusal>,
    ) -> Result<Result<Turn, Refusal>, StoreError> {
        let Some(game) = self.alive(held, caller.now) else { return Ok(Err(Refusal::Gone)) };
        if !game.is_shared() && game.owner != caller.player {
            return Ok(Err(Refusal::NotYours(game.owner)));
        }
        // An idle daily is lost. It is kept all the same, or its player would get another.
        if game.daily().is_some() && !game.is_over() && caller.now >= game.last_move + self.idle {
            return Ok(Ok(Turn { action: Move::Stop, player: None, at: caller.now }));
        }
        Ok(match decide(game) {
            Ok(turn) if self.is_barred(game, &turn).await? => Err(Refusal::Forgotten),
            decided => decided,
        })
    }

    /// Commits a move with whatever `also` adds, then applies it. `None` if another came first.
    async fn commit(
        &self,
        held: &mut Held,
        turn: Turn,
        interaction: Option<InteractionId>,
        also: impl FnOnce(Commit) -> Commit,
    ) -> Result<Option<Arc<Game>>, StoreError> {
        let Some(game) = held.as_mut() else { return Ok(None) };
        let effects = game.effects(&turn).expect("the move was decided on this game");
        let commit = also(Commit::default().append(game, &turn, interaction, &effects));
        if !self.store.commit(commit).await? {
            return Ok(None);
        }
        Arc::make_mut(game).apply(&turn);
        Ok(Some(Arc::clone(game)))
    }
}

impl Caller {
    fn turn(&self, action: Move) -> Turn {
        Turn { action, player: Some(self.player), at: self.now }
    }
}
