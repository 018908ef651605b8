//! Making a move: lock, decide, commit, apply.

use std::sync::Arc;

use super::memory::Locked;
use super::{Caller, Game, Rules, SessionError, Sessions};
use crate::clock::Time;
use crate::ids::{GameId, InteractionId};
use crate::store::{Commit, Move, StoreError};

/// The game after a move, or as it stands if its rules refused the move.
pub struct Played<R, E> {
    pub game: Arc<Game<R>>,
    pub refusal: Option<E>,
}

impl Sessions {
    /// Makes the move that `decide` gives for game `id`, once, whatever is raced or redelivered.
    pub async fn play<R: Rules, E>(
        &self,
        caller: &Caller,
        id: GameId,
        decide: impl Fn(&Game<R>) -> Result<Move, E>,
    ) -> Result<Played<R, E>, SessionError> {
        let mut locked = self.memory.lock(caller.channel, id, caller.now).await?;
        let mut caught_up = locked.is_none();
        if caught_up {
            self.catch_up(id, &mut locked).await?;
        }
        loop {
            let decided = self.playable(caller, &locked).map(|game| decide(&game));
            if let Ok(Ok(next)) = &decided
                && self
                    .commit_move(&mut locked, next, Some(caller.interaction), |_| {})
                    .await?
            {
                let game = locked.as_ref().and_then(|game| game.downcast());
                return Ok(Played {
                    game: game.ok_or(SessionError::Gone)?,
                    refusal: None,
                });
            }
            // What stands in the way may be this very interaction, delivered before.
            if let Some(played) = self.store.played_by(caller.interaction).await? {
                drop(locked);
                return Ok(Played {
                    game: self.current(caller, played).await?,
                    refusal: None,
                });
            }
            if caught_up && let Err(refusal) = decided? {
                return Ok(Played {
                    game: self.playable(caller, &locked)?,
                    refusal: Some(refusal),
                });
            }
            self.catch_up(id, &mut locked).await?;
            caught_up = true;
        }
    }

    /// Makes the move that `decide` gives, if any, when no player has asked for it: at a deadline, say.
    /// Gives the game as the store then has it, even if it has expired.
    pub async fn play_by_timer<R: Rules>(
        &self,
        id: GameId,
        now: Time,
        decide: impl Fn(&Game<R>) -> Option<Move>,
    ) -> Result<Arc<Game<R>>, SessionError> {
        let mut locked = self.lock_by_id(id, now).await?.ok_or(SessionError::Gone)?;
        loop {
            self.catch_up(id, &mut locked).await?;
            let game = locked
                .as_ref()
                .and_then(|game| game.downcast())
                .ok_or(SessionError::Gone)?;
            let Some(next) = decide(&game) else {
                return Ok(game);
            };
            drop(game);
            self.commit_move(&mut locked, &next, None, |_| {}).await?;
        }
    }

    /// The locked game, if the caller may move in it.
    fn playable<R: Rules>(
        &self,
        caller: &Caller,
        locked: &Locked,
    ) -> Result<Arc<Game<R>>, SessionError> {
        let game = self
            .unexpired(locked, caller.now)
            .ok_or(SessionError::Gone)?;
        match game.sole_player() {
            Some(owner) if owner != caller.player => Err(SessionError::NotYours(owner)),
            _ => game.downcast().ok_or(SessionError::Gone),
        }
    }

    /// Commits a move with whatever `also` adds, then applies it. `false` if another came first.
    pub(super) async fn commit_move(
        &self,
        locked: &mut Locked,
        next: &Move,
        by: Option<InteractionId>,
        also: impl FnOnce(&mut Commit),
    ) -> Result<bool, StoreError> {
        let Some(game) = locked.as_ref() else {
            return Ok(false);
        };
        let mut commit = Commit::default();
        game.record(next, by, &mut commit);
        also(&mut commit);
        let committed = self.store.commit(commit).await?;
        if committed {
            **locked = locked.take().and_then(|game| game.after(next));
        }
        Ok(committed)
    }
}
