//! What a contest does without a click.
//!
//! Each post carries a nonce, so that Discord makes one message of it however often it is sent.

mod board;
mod result;
mod scores;

use std::sync::Arc;

pub use board::wait_for_board;
use tracing::warn;

use super::rules::{LONGEST, State};
use crate::bot::prelude::*;
use crate::discord::RestError;
use crate::jobs::{Job, JobError};
use crate::store::Schedule;

pub const ALL: &[&dyn Job<Bot>] = &[&board::BoardJob, &result::ResultJob, &scores::ScoresJob];

/// The contest, after the move that `decide` gives, if any. `None` if there is nothing left to do.
async fn load(
    bot: &Bot,
    id: GameId,
    decide: impl Fn(&Game<State>) -> Option<&'static str>,
) -> Result<Option<Arc<Game<State>>>, JobError> {
    let now = bot.clock.now();
    match bot.sessions.play_by_timer(id, now, |game| Some(Move::new(decide(game)?, now))).await {
        Ok(game) => Ok(Some(game)),
        Err(SessionError::Store(error @ StoreError::Unreadable(_))) => {
            // Its deadline cannot be read either, but there is a latest one.
            let must_have_ended = now > Time::of_snowflake(id.0) + LONGEST + DAY;
            if must_have_ended { Ok(None) } else { Err(JobError::lasting(error.to_string())) }
        }
        Err(SessionError::Store(error)) => Err(error.into()),
        Err(_) => Ok(None),
    }
}

fn ended_over_a_day_ago(bot: &Bot, game: &Game<State>) -> bool {
    game.ending.as_ref().is_some_and(|ending| bot.clock.now().since(ending.at) > DAY)
}

/// A job gives up if Discord still refuses it a day after the contest's end.
fn retry_or_give_up(
    bot: &Bot,
    game: &Game<State>,
    error: &RestError,
) -> Result<Option<Schedule>, JobError> {
    let cause = format!("cannot post for a contest in channel {}: {error}", game.channel);
    if error.is_transient() {
        Err(JobError { cause, wait: error.retry_after() })
    } else if ended_over_a_day_ago(bot, game) {
        warn!("{cause}; giving up");
        Ok(None)
    } else {
        Err(JobError::lasting(cause))
    }
}
