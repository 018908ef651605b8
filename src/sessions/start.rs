//! Starting a game, and what becomes of the one in its slot.

use std::sync::Arc;

use super::{AnyGame, Caller, Game, Holder, Rules, SessionError, Sessions};
use crate::ids::GameId;
use crate::store::{Commit, Move, StoreError};

pub struct Started<R> {
    pub game: Arc<Game<R>>,
    /// The running game that was ended to make room for it.
    pub replaced: Option<Arc<dyn AnyGame>>,
}

/// How a try at a slot went.
enum Taken {
    /// With the game that it was taken from, if one was running.
    From(Option<Arc<dyn AnyGame>>),
    LostRace,
}

impl Sessions {
    /// Puts a new game in its slot, in place of a running one if that gives way.
    pub async fn start<R: Rules>(
        &self,
        caller: &Caller,
        state: R,
    ) -> Result<Started<R>, SessionError> {
        self.start_with(caller, state, None).await
    }

    /// The same, with a `first` move that is committed together with the game. That has to fit, and
    /// to need neither `on_move` nor `on_end`.
    pub async fn start_with<R: Rules>(
        &self,
        caller: &Caller,
        state: R,
        first: Option<Move>,
    ) -> Result<Started<R>, SessionError> {
        let row = Game::row(caller, &state);
        let mut game = Game::new(&row, &[], state);
        first
            .iter()
            .for_each(|first| game.advance(first).expect("the first move fits"));
        let (slot, game) = (R::slot(&game), Arc::new(game));
        let add_game = |commit: &mut Commit| {
            let slot = game.holds_slot().then_some(&slot);
            commit.add_game(row.clone(), slot, game.expires(self.idle_timeout));
            first
                .iter()
                .for_each(|first| commit.add_move(game.id, 0, first, None));
            R::on_start(&game, commit);
        };

        // The slot is usually free, so the first try is made without looking.
        let mut holder = None;
        let replaced = loop {
            match self.take_slot::<R>(caller, holder, add_game).await? {
                Taken::From(replaced) => break replaced,
                Taken::LostRace => holder = self.store.holder(&slot).await?,
            }
            if self.store.played_by(caller.interaction).await?.is_some() {
                return Ok(Started {
                    game: self.current(caller, game.id).await?,
                    replaced: None,
                });
            }
        };
        self.memory
            .lock(caller.channel, game.id, caller.now)
            .await?
            .get_or_insert(game.clone());
        Ok(Started { game, replaced })
    }

    /// Commits `add_game`, together with the end of the slot's `holder`.
    async fn take_slot<R: Rules>(
        &self,
        caller: &Caller,
        holder: Option<GameId>,
        add_game: impl FnOnce(&mut Commit),
    ) -> Result<Taken, SessionError> {
        let mut commit = Commit::default();
        if let Some(id) = holder {
            let mut locked = self.memory.lock(caller.channel, id, caller.now).await?;
            match self.catch_up(id, &mut locked).await {
                // A damaged game gives way, unless that would buy its player a second go. One that
                // has jobs is still owed something, which the release that can read it will deliver.
                Err(StoreError::Unreadable(_)) if !R::KEEPS_SLOT => {
                    if !self.store.jobs_of(id).await?.is_empty() {
                        return Err(SessionError::SlotUnreadable);
                    }
                }
                caught_up => caught_up?,
            }
            if let Some(old) = self
                .unexpired(&locked, caller.now)
                .filter(|old| old.holds_slot())
            {
                if R::KEEPS_SLOT || !old.gives_way(caller, R::STAFF_RUN) {
                    return Err(SessionError::SlotTaken(Holder {
                        id,
                        kind: old.kind(),
                    }));
                }
                let replace = Move::new(Move::REPLACE, caller.now);
                let taken = self
                    .commit_move(&mut locked, &replace, None, add_game)
                    .await?;
                return Ok(if taken {
                    Taken::From(locked.clone())
                } else {
                    Taken::LostRace
                });
            }
            commit.vacate(id);
        }
        add_game(&mut commit);
        Ok(if self.store.commit(commit).await? {
            Taken::From(None)
        } else {
            Taken::LostRace
        })
    }
}
