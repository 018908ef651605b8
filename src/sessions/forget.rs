//! `/forget-me`.

use super::{Caller, Sessions};
use crate::game::{Game, GameId, Move, Slot, Turn, alias};
use crate::store::{Commit, Marker, StoreError};

impl Sessions {
    /// Each step is committed on its own, so after a failure it can simply be run again.
    pub async fn forget(&self, caller: &Caller) -> Result<(), StoreError> {
        let (player, today) = (caller.player, caller.now.day());
        if self.store.holder(Slot::Day(today, player)).await?.is_some() {
            self.store.commit(Commit::default().mark(Marker::Day(today), player)).await?;
        }
        for id in self.store.games_of(player).await? {
            while !self.leave(caller, id).await? {}
        }
        // Last, since a game that ended meanwhile has written a result.
        self.store.commit(Commit::default().delete_scores(player)).await.map(drop)
    }

    /// Deletes the caller's own game, or takes their id off a shared one. `false` after a lost
    /// race.
    async fn leave(&self, caller: &Caller, id: GameId) -> Result<bool, StoreError> {
        // Copies in memory, here and in other processes, catch up when they are next used.
        let mut copy = None;
        let commit = match self.store.catch_up(id, &mut copy).await.map(|()| copy) {
            Ok(Some(game)) if game.is_shared() => forfeit(&game, caller),
            Ok(_) => Commit::default().delete_own(id, caller.player),
            // It may be a newer release's, and other people's to play on.
            Err(StoreError::Unreadable(_)) => {
                let anyone = alias(rand::random());
                Commit::default().delete_own(id, caller.player).rename(id, caller.player, anyone)
            }
            Err(error) => return Err(error),
        };
        self.store.commit(commit).await
    }

    /// Whether a move is the first guess of someone who left this game through `/forget-me`.
    pub(super) async fn is_barred(&self, game: &Game, turn: &Turn) -> Result<bool, StoreError> {
        match (game.secret(), turn.action, turn.player) {
            (Some(secret), Move::Guess(_), Some(player))
                if secret.has_forfeits() && secret.tries(player) == 0 =>
            {
                self.store.is_marked(Marker::Game(game.id), player).await
            }
            _ => Ok(false),
        }
    }
}

fn forfeit(game: &Game, caller: &Caller) -> Commit {
    let turn = caller.turn(Move::Forfeit);
    let effects = game.effects(&turn).expect("a shared game takes a forfeit at any time");
    let commit = Commit::default().append(game, &turn, None, &effects).rename(
        game.id,
        caller.player,
        alias(game.turn),
    );
    if game.is_over() || effects.ends {
        commit
    } else {
        commit.mark(Marker::Game(game.id), caller.player)
    }
}
