//! Taking a player out of every game, for `/forget-me`.

use super::{Caller, Sessions};
use crate::ids::{GameId, alias};
use crate::store::{Commit, Marker, Move, StoreError};

impl Sessions {
    /// Each step is committed on its own, so after a failure it can simply be run again.
    pub async fn forget(&self, caller: &Caller) -> Result<(), StoreError> {
        for id in self.store.games_of(caller.player).await? {
            while !self.leave(caller, id).await? {}
        }
        // Last, since a game that ended meanwhile has written a result.
        self.store.delete_records(caller.player).await
    }

    /// Deletes the caller's own game, or takes their id off a shared one. `false` after a lost
    /// race.
    async fn leave(&self, caller: &Caller, id: GameId) -> Result<bool, StoreError> {
        // Copies in memory, here and in other processes, catch up when they are next used.
        let (mut copy, mut commit, player) = (None, Commit::default(), caller.player);
        match self.catch_up(id, &mut copy).await.map(|()| copy) {
            Ok(Some(game)) if game.sole_player().is_none() => {
                if !game.is_over() {
                    commit.add_marker(Marker::in_game(id, player), Some(id), None);
                }
                game.record(&caller.signed_move(Move::FORFEIT), None, &mut commit);
                commit.rename(id, player, alias(game.version()));
            }
            Ok(_) => commit.delete_own(id, player),
            // It may be a newer release's, and other people's to play on. Its version is unknown,
            // so the alias comes from the low bits of the interaction's id.
            Err(StoreError::Unreadable(_)) => {
                commit.delete_own(id, player);
                commit.rename(id, player, alias(caller.interaction.0 as u32));
            }
            Err(error) => return Err(error),
        }
        self.store.commit(commit).await
    }
}
