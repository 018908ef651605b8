//! Taking a player out of games: out of all for `/forget-me`, or out of a server's for a ban.

use std::collections::HashSet;

use hilo::Player;

use super::{Caller, Sessions};
use crate::clock::Time;
use crate::ids::{GameId, ServerId, alias};
use crate::store::{Commit, Marker, Move, StoreError};

impl Sessions {
    /// Each step is committed on its own, so after a failure it can simply be run again.
    pub async fn forget(&self, caller: &Caller) -> Result<(), StoreError> {
        // Again and again, since a game that ends meanwhile may hand their id on to the next.
        let mut left = HashSet::new();
        loop {
            let mut games = self.store.games_of(caller.player).await?;
            games.retain(|&id| left.insert(id));
            if games.is_empty() {
                break;
            }
            for id in games {
                while !self.leave(caller, id).await? {}
            }
        }
        // Last, since a game that ended meanwhile has written a result.
        self.store.delete_records(caller.player).await
    }

    /// Takes `player` out of the running games that the staff of `server` run.
    pub async fn expel(
        &self,
        server: ServerId,
        player: Player,
        now: Time,
    ) -> Result<(), StoreError> {
        let theirs = self.store.games_of(player).await?;
        let forfeit = Move {
            player: Some(player),
            ..Move::new(Move::FORFEIT, now)
        };
        for (id, channel) in self.store.running_games_with_jobs(server).await? {
            while theirs.contains(&id) {
                let mut locked = self.memory.lock(channel, id, now).await?;
                match self.catch_up(id, &mut locked).await {
                    Err(StoreError::Unreadable(_)) => break,
                    caught_up => caught_up?,
                }
                let applies = locked
                    .as_ref()
                    .is_some_and(|it| it.is_staff_run() && !it.is_over());
                if !applies
                    || self
                        .commit_move(&mut locked, &forfeit, None, |_| {})
                        .await?
                {
                    break;
                }
            }
        }
        Ok(())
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
