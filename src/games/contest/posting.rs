//! The two jobs of each contest: keeping its board up to date, and announcing its result.
//!
//! Each post carries a nonce, so that Discord makes one message of it however often it is sent.

use std::sync::Arc;
use std::time::Duration;

use tracing::warn;

use super::board;
use super::rules::{BOARD_JOB, CLOSE, LONGEST, RESULT_JOB, State};
use crate::bot::prelude::*;
use crate::discord::rest::{RestError, UNKNOWN_MESSAGE};
use crate::jobs::{Job, JobError, progress, set_progress};
use crate::store::{JobRow, Schedule};

/// The least time between two edits of a board.
const EDIT_GAP: Duration = Duration::from_secs(5);

/// A quiet contest's board is edited this often, to notice if it was deleted.
const CHECK_EVERY: Duration = Duration::from_mins(5);

pub struct BoardJob;

#[derive(Default, Serialize, Deserialize)]
struct BoardProgress {
    message: Option<MessageId>,
}

#[async_trait]
impl Job<Bot> for BoardJob {
    fn kind(&self) -> &'static str {
        BOARD_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let Some(game) = load(bot, job).await? else { return Ok(None) };
        match draw_board(bot, &game, progress::<BoardProgress>(job).message).await {
            Ok(message) => set_progress(job, &BoardProgress { message }),
            Err(error) => return retry_or_give_up(bot, &game, &error),
        }
        let (now, seen) = (bot.clock.now(), Some(game.version));
        let next = Schedule { due: now + CHECK_EVERY, seen, not_before: now + EDIT_GAP };
        Ok((!game.state.is_over()).then_some(next))
    }
}

/// Edits the board, or posts it if there is none and the contest still runs. Gives its message.
async fn draw_board(
    bot: &Bot,
    game: &Game<State>,
    posted: Option<MessageId>,
) -> Result<Option<MessageId>, RestError> {
    let board = || board::public(game, &bot.language);
    if let Some(message) = posted {
        match bot.rest.edit(game.channel, message, board()).await {
            Err(error) if error.has_code(UNKNOWN_MESSAGE) => {}
            edited => return edited.map(|()| posted),
        }
    }
    if game.state.is_over() {
        return Ok(None);
    }
    // A new board's nonce names the one that it replaces.
    let nonce = format!("b{}", posted.map_or(game.id.0, |deleted| deleted.0));
    bot.rest.post(game.channel, board(), nonce).await.map(Some)
}

pub struct ResultJob;

#[derive(Default, Serialize, Deserialize)]
struct ResultProgress {
    /// Whether the winner's role could be given, once that was tried.
    rewarded: Option<bool>,
}

#[async_trait]
impl Job<Bot> for ResultJob {
    fn kind(&self) -> &'static str {
        RESULT_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let Some(game) = load(bot, job).await? else { return Ok(None) };
        if !game.state.is_over() {
            return Ok(Some(Schedule {
                due: game.state.closes(),
                seen: None,
                not_before: Time(0),
            }));
        }
        let ResultProgress { mut rewarded } = progress(job);
        if rewarded != Some(true) {
            rewarded = give_role(bot, &game).await;
            set_progress(job, &ResultProgress { rewarded });
        }
        let result = board::result(&game, rewarded, &bot.language);
        if let Err(error) = bot.rest.post(game.channel, result, format!("r{}", game.id)).await {
            return retry_or_give_up(bot, &game, &error);
        }
        // Whatever kept the board from being edited, such as an archived thread, has now passed.
        let _ = bot.store.change(|commit| commit.wake_job(BOARD_JOB, game.id)).await;
        Ok(None)
    }
}

/// Whether it worked; `None` if there is no role to give.
async fn give_role(bot: &Bot, game: &Game<State>) -> Option<bool> {
    let winner = game.state.secret.winner().filter(|&winner| !is_alias(winner))?;
    let given = bot.rest.give_role(game.server?, winner, game.state.terms.role?).await;
    Some(given.inspect_err(|error| warn!("cannot give a contest's role: {error}")).is_ok())
}

/// The job's contest, closed first if its time has come. `None` if there is nothing left to do.
async fn load(bot: &Bot, job: &JobRow) -> Result<Option<Arc<Game<State>>>, JobError> {
    let (id, now) = (GameId(job.subject), bot.clock.now());
    let close = |game: &Game<State>| {
        (!game.state.is_over() && now >= game.state.closes()).then(|| Move::new(CLOSE, now))
    };
    match bot.sessions.play_unasked(id, now, close).await {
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

/// A job gives up if Discord still refuses it a day after the contest's end.
fn retry_or_give_up(
    bot: &Bot,
    game: &Game<State>,
    error: &RestError,
) -> Result<Option<Schedule>, JobError> {
    let cause = format!("cannot post for a contest in channel {}: {error}", game.channel);
    if error.is_transient() {
        Err(JobError { cause, wait: error.retry_after() })
    } else if game.state.is_over() && bot.clock.now().since(game.last_move) > DAY {
        warn!("{cause}; giving up");
        Ok(None)
    } else {
        Err(JobError::lasting(cause))
    }
}
