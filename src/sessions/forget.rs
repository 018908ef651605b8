//! `/forget-me`.

use super::{Caller, Sessions};
use crate::game::{Game, GameId, Move, Turn, alias};
use crate::store::{Commit, Marker, StoreError};

impl Sessions {
    /// Each step is committed on its own, so after a failure it can simply be run again.
    pub async fn forget(&self, caller: &Caller) -> Result<(), StoreError> {
        for id in self.store.games_of(caller.player).await? {
            while !self.leave(caller, id).await? {}
        }
        // Last, since a game that ended meanwhile has written a result.
        self.store.commit(Commit::default().delete_scores(caller.player)).await.map(drop)
    }

    /// Deletes the caller's own game, or takes their id off a shared one. `false` after a lost race.
    async fn leave(&self, caller: &Caller, id: GameId) -> Result<bool, StoreError> {
        let Caller { player, now, .. } = *caller;
        // Copies in memory, here and in other processes, catch up when they are next used.
        let mut copy = None;
        let commit = match self.store.catch_up(id, &mut copy).await.map(|()| copy) {
            Ok(None) => return Ok(true),
            Ok(Some(game)) if game.is_shared() => forfeit(&game, caller),
            Ok(Some(game)) => match game.daily().filter(|daily| daily.day == now.day()) {
                Some(daily) => Commit::default().delete(id).mark(Marker::Day(daily.day), player),
                None => Commit::default().delete(id),
            },
            Err(StoreError::Unreadable(_)) => Commit::default().delete(id),
            Err(error) => return Err(error),
        };
        self.store.commit(commit).await
    }

    /// Whether a move is the first guess in a contest by someone who left it through `/forget-me`.
    pub(super) async fn is_barred(&self, game: &Game, turn: &Turn) -> Result<bool, StoreError> {
        match (game.contest().and(game.secret()), turn.action, turn.player) {
            (Some(contest), Move::Guess(_), Some(player)) if contest.tries(player) == 0 => {
                self.store.is_marked(Marker::Contest(game.id), player).await
            }
            _ => Ok(false),
        }
    }
}

fn forfeit(game: &Game, caller: &Caller) -> Commit {
    let player = caller.player;
    let turn = caller.turn(Move::Forfeit);
    let effects = game.effects(&turn).expect("a shared game takes a forfeit at any time");
    let alias = alias(game.turn);
    let commit =
        Commit::default().append(game, &turn, None, &effects).rename(game.id, player, alias);
    if game.contest().is_some() && !game.is_over() {
        return commit.mark(Marker::Contest(game.id), player);
    }
    commit
}
