//! Starting a game, and what becomes of the one in its slot.

use std::sync::Arc;

use super::{Caller, Game, Holder, Rules, SessionError, Sessions};
use crate::ids::GameId;
use crate::store::{Commit, Move, StoreError};

impl Sessions {
    /// Puts a new game in its slot, in place of a running one if that gives way.
    pub async fn start<R: Rules>(
        &self,
        caller: &Caller,
        state: R,
    ) -> Result<Arc<Game<R>>, SessionError> {
        let row = Game::row(caller, &state);
        let game = Arc::new(Game::new(&row, &[], state));
        let slot = R::slot(&game);
        let add_game = |commit: &mut Commit| {
            commit.add_game(row.clone(), &slot, game.expires(self.idle_timeout));
            R::on_start(&game, commit);
        };

        // The slot is usually free, so the first try is made without looking.
        let mut holder = None;
        while !self.take_slot::<R>(caller, holder, add_game).await? {
            holder = self.store.holder(&slot).await?;
            if self.store.played_by(caller.interaction).await?.is_some() {
                return self.current(caller, game.id).await;
            }
        }
        self.memory.lock(caller.channel, game.id, caller.now).await?.get_or_insert(game.clone());
        Ok(game)
    }

    /// Commits `add_game`, together with the end of the slot's `holder`. `false` after a lost race.
    async fn take_slot<R: Rules>(
        &self,
        caller: &Caller,
        holder: Option<GameId>,
        add_game: impl FnOnce(&mut Commit),
    ) -> Result<bool, SessionError> {
        let mut commit = Commit::default();
        let Some(id) = holder else {
            add_game(&mut commit);
            return Ok(self.store.commit(commit).await?);
        };
        let mut locked = self.memory.lock(caller.channel, id, caller.now).await?;
        match self.catch_up(id, &mut locked).await {
            // A damaged game gives way, unless that would buy its player a second go. One that has
            // jobs is still owed something, which the release that can read it will deliver.
            Err(StoreError::Unreadable(_)) if !R::KEEPS_SLOT => {
                if !self.store.jobs_of(id).await?.is_empty() {
                    return Err(SessionError::SlotUnreadable);
                }
            }
            caught_up => caught_up?,
        }
        match self.unexpired(&locked, caller.now) {
            Some(old) if R::KEEPS_SLOT || !old.is_over() => {
                if R::KEEPS_SLOT || !old.gives_way(caller, R::STAFF_RUN) {
                    return Err(SessionError::SlotTaken(Holder { id, kind: old.kind() }));
                }
                let replace = Move::new(Move::REPLACE, caller.now);
                Ok(self.commit_move(&mut locked, &replace, None, add_game).await?)
            }
            _ => {
                commit.vacate(id);
                add_game(&mut commit);
                Ok(self.store.commit(commit).await?)
            }
        }
    }
}
