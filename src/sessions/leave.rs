//! Removes a user from games. `/forget-me` removes the user from every game. A ban removes the user
//! from the running games that the server's staff started.

use std::collections::HashSet;

use super::moves::forfeit_row;
use super::{SessionError, Sessions};
use crate::clock::Time;
use crate::ids::{Alias, GameId, ServerId, UserId};
use crate::store::{Commit, CommitOutcome, Marker, RunningGame, StoreError};

impl Sessions {
    /// Removes a user from every game, and deletes their results, wins, points and names. Each
    /// step has its own commit, so after a failure the whole function can be run again.
    pub async fn forget(&self, user: UserId, now: Time) -> Result<(), SessionError> {
        // While this loop runs, a game may end and start a next game with the same owner. So the
        // search is repeated until it finds no new game.
        let mut already_left = HashSet::new();
        loop {
            let mut games = self.store.games_of(user).await?;
            games.retain(|id| !already_left.contains(id));
            if games.is_empty() {
                break;
            }
            for id in games {
                // A conflict means that another move was committed first, so try again.
                while self.try_to_leave(id, user, now).await? == CommitOutcome::Conflict {}
                already_left.insert(id);
            }
        }

        // The records are deleted last, because leaving a game can end the game and so write a new
        // result.
        self.store.delete_records(user).await?;
        Ok(())
    }

    /// Removes a user from one game. A game that only the user may play is deleted. In a
    /// shared game, the user forfeits, and an alias replaces their id. An alias is a number that
    /// belongs to no user.
    ///
    /// Returns `Conflict` if another move was committed first. Then nothing has changed, and the
    /// call must be repeated.
    async fn try_to_leave(
        &self,
        id: GameId,
        user: UserId,
        now: Time,
    ) -> Result<CommitOutcome, SessionError> {
        // Load a separate copy of the game from the store. Any other copy, in the memory of this
        // process or of another process, is updated when it is next used.
        let mut copy = None;
        let loaded = self.catch_up(id, &mut copy).await;

        let mut commit = Commit::default();
        match (loaded, copy) {
            (Ok(()), Some(game)) if game.summary().sole_player().is_none() => {
                let summary = game.summary();
                if !summary.is_over {
                    // The marker is a stored hash that stops the user from joining again.
                    commit.add_marker_to_game(Marker::left_game(id, user), id);
                }
                game.record(&forfeit_row(user.into(), now), None, &mut commit)?;
                // The alias is the game's version, which is its number of moves. Each forfeit is a
                // move and raises the version, so no two players get the same alias.
                commit.replace_user(id, user, Alias(summary.version));
            }
            // The game has only one player, or is already deleted.
            (Ok(()), _) => commit.delete_own_game(id, user),
            // The game cannot be read. It may come from a newer release, and other people may still
            // be playing it. So it is deleted only if it is the user's own game, and otherwise an
            // alias replaces the user. The number of moves is unknown, so the alias is random.
            (Err(StoreError::Unreadable { .. }), _) => {
                commit.delete_own_game(id, user);
                commit.replace_user(id, user, Alias(rand::random()));
            }
            (Err(error), _) => return Err(error.into()),
        }
        Ok(self.store.commit(commit).await?)
    }

    /// Makes a user forfeit the running games that the staff of `server` started. It is called when
    /// the staff ban the user from Hilo's games.
    pub async fn expel(
        &self,
        server: ServerId,
        user: UserId,
        now: Time,
    ) -> Result<(), SessionError> {
        for game in self.store.staff_games(server).await? {
            self.remove_from_staff_game(game, user, now).await?;
        }
        Ok(())
    }

    /// Makes a user forfeit a game that the staff started, if the game is still running and the
    /// user has taken part in it.
    pub async fn remove_from_staff_game(
        &self,
        game: RunningGame,
        user: UserId,
        now: Time,
    ) -> Result<(), SessionError> {
        // The game is locked first. So a move that this process is committing for the user right
        // now is in the store before the store is asked.
        let mut copy = self.memory.lock(game.channel, game.id, now).await?;
        if !self.store.games_of(user).await?.contains(&game.id) {
            return Ok(());
        }

        let forfeit = forfeit_row(user.into(), now);
        loop {
            match self.catch_up(game.id, &mut copy).await {
                Err(StoreError::Unreadable { .. }) => return Ok(()),
                other => other?,
            }
            if !copy
                .as_ref()
                .is_some_and(|game| game.summary().is_running_staff_game())
            {
                return Ok(());
            }
            // A conflict means that another move was committed first, so try again.
            let outcome = self.commit_move(&mut copy, &forfeit, None, |_| {}).await?;
            if outcome == CommitOutcome::Committed {
                return Ok(());
            }
        }
    }
}
