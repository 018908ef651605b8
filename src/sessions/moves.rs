//! Answering, guessing and stopping.

use hilo::{Answer, NumberError, SecretMove, SecretRefusal};

use super::{Caller, Failure, Played, Refusal, Sessions, contest};
use crate::game::{GameId, Move, Play, Slot, Turn};
use crate::store::StoreError;

/// Undo could otherwise make one game's list of moves grow for ever.
const MOST_TURNS: u32 = 500;

impl Sessions {
    /// Answers the guess that the game showed at `turn`.
    pub async fn answer(&self, caller: &Caller, id: GameId, turn: u32, answer: Answer) -> Played {
        self.play(caller, id, |game| {
            let Play::Seek(seek) = &game.play else { return Err(Refusal::Gone) };
            if game.turn != turn {
                return Err(Refusal::Outdated);
            } else if answer == Answer::Undo && game.turn >= MOST_TURNS {
                return Err(Refusal::Endless);
            }
            let decided = seek.decide(answer, &mut rand::rng()).map_err(Refusal::Seek)?;
            Ok(Turn { action: Move::Answer(decided), player: None, at: caller.now })
        })
        .await
    }

    /// Guesses in game `id`. A guess from an outdated board counts while it is possible.
    pub async fn guess(
        &self,
        caller: &Caller,
        id: GameId,
        typed: Result<i64, NumberError>,
    ) -> Played {
        self.play(caller, id, |game| {
            let secret = game.secret().ok_or(Refusal::Gone)?;
            if game.is_over() {
                return Err(Refusal::Secret(SecretRefusal::Over));
            }
            contest::check_entry(caller, game)?;
            let number = typed.map_err(Refusal::Number)?;
            secret.check(SecretMove::Guess(caller.player, number)).map_err(Refusal::Secret)?;
            Ok(caller.turn(Move::Guess(number)))
        })
        .await
    }

    /// `/secret guess`. It never means a daily, which would then pay for a guess that came just too
    /// late for the channel's game.
    pub async fn guess_here(&self, caller: &Caller, number: i64) -> Played {
        let id = self.secret_here(caller).await?.ok_or(Refusal::NoGame)?;
        self.guess(caller, id, Ok(number)).await
    }

    /// `/secret stop`.
    pub async fn stop_here(&self, caller: &Caller) -> Played {
        let id = self.secret_here(caller).await?.ok_or(Refusal::NoGame)?;
        self.play(caller, id, |game| {
            if game.is_over() {
                Err(Refusal::Secret(SecretRefusal::Over))
            } else if game.contest().is_some() {
                Err(Refusal::ContestRunning)
            } else if game.owner != caller.player && !caller.moderator {
                Err(Refusal::MayNotStop)
            } else {
                Ok(caller.turn(Move::Stop))
            }
        })
        .await
    }

    /// The game that `/secret` means: the caller's own, or else the channel's. The store is asked
    /// each time, since another process may have started either.
    async fn secret_here(&self, caller: &Caller) -> Result<Option<GameId>, Failure> {
        if let Some(own) = self.store.holder(Slot::Own(caller.channel, caller.player)).await? {
            match self.current(caller.channel, own, caller.now).await {
                Ok(game) if game.secret().is_some() => return Ok(Some(own)),
                Ok(_) | Err(Failure::Refused(..) | Failure::Store(StoreError::Unreadable(_))) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(self.shared_here(caller).await?)
    }

    /// The channel's game, or the one that this interaction ended when it was first delivered.
    pub(super) async fn shared_here(&self, caller: &Caller) -> Result<Option<GameId>, StoreError> {
        match self.store.holder(Slot::Shared(caller.channel)).await? {
            None => self.store.played_by(caller.interaction).await,
            holder => Ok(holder),
        }
    }
}
