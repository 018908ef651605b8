//! Contests: who may enter, and the three ways one ends besides a right guess.

use std::convert::identity;
use std::sync::Arc;
use std::time::Duration;

use hilo::SecretRules;

use super::start::hide;
use super::{Caller, Played, Refusal, Sessions};
use crate::game::{ChannelId, Contest, DAY, Finish, Game, GameId, Mode, Move, Terms, Time, Turn};
use crate::store::StoreError;

impl Sessions {
    pub async fn start_contest(
        &self,
        caller: &Caller,
        rules: SecretRules,
        length: Duration,
        terms: Terms,
    ) -> Played {
        let contest = Contest { deadline: caller.now + length, salt: rand::random(), terms };
        let play = hide(caller, rules, Mode::Contest(Box::new(contest)));
        self.begin(caller, play, |old| old.contest().is_none()).await
    }

    pub async fn end_contest(&self, caller: &Caller, finish: Finish) -> Played {
        let action = match finish {
            Finish::End => Move::Close,
            Finish::Cancel => Move::Stop,
        };
        let id = self.shared_here(caller).await?.ok_or(Refusal::NoContest)?;
        self.play(caller, id, |game| match game.contest() {
            Some(_) if game.is_over() => Err(Refusal::NoContest),
            // Past the deadline the winner is settled, whether or not that is written yet.
            Some(contest) if caller.now >= contest.deadline => Err(Refusal::TimeUp),
            Some(_) => Ok(caller.turn(action)),
            None => Err(Refusal::NoContest),
        })
        .await
    }

    /// The contest as the store has it, closed first if its deadline has come.
    pub async fn settle(
        &self,
        channel: ChannelId,
        id: GameId,
        now: Time,
    ) -> Result<Option<Arc<Game>>, StoreError> {
        loop {
            let mut held = self.lock_current(channel, id, now).await?;
            let running = held.as_ref().filter(|game| !game.is_over());
            if running.and_then(|game| game.contest()).is_none_or(|contest| now < contest.closes())
            {
                return Ok(held.clone());
            }
            let turn = Turn { action: Move::Close, player: None, at: now };
            self.commit(&mut held, turn, None, identity).await?;
        }
    }
}

/// Whether the caller meets the game's terms, if it is a contest.
pub(super) fn check_entry(caller: &Caller, game: &Game) -> Result<(), Refusal> {
    let Some(Contest { deadline, terms, .. }) = game.contest() else { return Ok(()) };
    let age = caller.now.since(Time::of_snowflake(caller.player.0));
    if caller.now >= *deadline {
        Err(Refusal::TimeUp)
    } else if let Some(role) = terms.entry_role.filter(|role| !caller.roles.contains(role)) {
        Err(Refusal::NeedsRole(role))
    } else if let Some(days) = terms.min_account_age.filter(|&days| age < DAY * days) {
        Err(Refusal::AccountTooNew { days })
    } else {
        Ok(())
    }
}
