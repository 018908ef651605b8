//! Starting a game, and what becomes of the one in its slot.

use std::sync::Arc;
use std::time::Duration;

use hilo::{SecretGame, SecretRules, SeekGame};

use super::{Caller, Failure, Played, Refusal, Sessions};
use crate::game::{Game, GameId, Mode, Move, Play, Setup, Turn};
use crate::store::{Commit, StoreError};

/// After this long without a guess, anyone may replace a channel's game.
const UP_FOR_GRABS: Duration = Duration::from_mins(5);

impl Sessions {
    pub async fn start(&self, caller: &Caller, setup: Setup) -> Played {
        let play = match setup {
            Setup::Seek(rules) => Play::Seek(SeekGame::start(rules, &mut rand::rng())),
            Setup::Secret { rules, solo } => {
                hide(caller, rules, if solo { Mode::Solo } else { Mode::Shared })
            }
        };
        self.begin(caller, play, |old| match &old.play {
            Play::Hide(secret, Mode::Shared) => {
                let alone = old.owner == caller.player && secret.players().all(|p| p == old.owner);
                alone || caller.now.since(old.last_move) >= UP_FOR_GRABS
            }
            _ => old.contest().is_none(),
        })
        .await
    }

    /// Puts a new game in its slot, in place of a running one if `replaces` says so.
    pub(super) async fn begin(
        &self,
        caller: &Caller,
        play: Play,
        replaces: impl Fn(&Game) -> bool,
    ) -> Played {
        let Caller { channel, server, player: owner, now, .. } = *caller;
        let id = GameId(caller.interaction.0);
        let game = Game { id, channel, server, owner, play, turn: 0, last_move: now, ending: None };
        let start = |commit: Commit| commit.start(&game, game.expires(self.idle));

        // The slot is usually free, so try before looking.
        let mut started = self.store.commit(start(Commit::default())).await?;
        while !started {
            let holder = self.store.holder(game.slot()).await?;
            if self.store.played_by(caller.interaction).await?.is_some() {
                return self.current(channel, id, now).await;
            }
            let Some(holder) = holder else {
                started = self.store.commit(start(Commit::default())).await?;
                continue;
            };
            let mut held = self.memory.lock(channel, holder, now).await?;
            match self.store.catch_up(holder, &mut held).await {
                Ok(()) => {}
                // A damaged game gives way, but not to a second daily.
                Err(StoreError::Unreadable(_)) if game.daily().is_none() => {}
                Err(error) => return Err(error.into()),
            }
            started = match self.alive(&held, now) {
                Some(old) if !old.is_over() || old.daily().is_some() => {
                    if !replaces(old) {
                        let old = Arc::clone(old);
                        drop(held);
                        return Err(self.in_the_way(old).await);
                    }
                    let turn = Turn { action: Move::Replace, player: None, at: now };
                    self.commit(&mut held, turn, None, start).await?.is_some()
                }
                _ => self.store.commit(start(Commit::default().vacate(holder))).await?,
            };
        }
        let mut held = self.memory.lock(channel, id, now).await?;
        Ok(Arc::clone(held.get_or_insert_with(|| Arc::new(game))))
    }

    async fn in_the_way(&self, game: Arc<Game>) -> Failure {
        // Whoever starts a game over a contest has not seen its board, which may be deleted.
        if game.contest().is_some() {
            let _ = self.store.nudge(game.id).await;
        }
        Failure::Refused(Refusal::Running, Some(game))
    }
}

pub(super) fn hide(caller: &Caller, rules: SecretRules, mode: Mode) -> Play {
    Play::Hide(Box::new(SecretGame::start(rules, caller.player, &mut rand::rng())), mode)
}
