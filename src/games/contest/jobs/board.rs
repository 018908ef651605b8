//! Keeps a contest's board in its channel, and up to date.

use std::time::Duration;

use super::{load, retry_or_give_up};
use crate::bot::prelude::*;
use crate::discord::rest::code::UNKNOWN_MESSAGE;
use crate::games::contest::board;
use crate::games::contest::rules::BOARD_JOB;
use crate::jobs::{Job, JobError};
use crate::store::{JobRow, Schedule};

/// The least time between two edits of a board.
pub(super) const EDIT_GAP: Duration = Duration::from_secs(5);

/// A quiet contest's board is edited this often, to notice if it was deleted.
const CHECK_EVERY: Duration = Duration::from_mins(5);

pub struct BoardJob;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    message: Option<MessageId>,
    /// A new board may have been posted, though its id was never learnt.
    posting: bool,
}

#[async_trait]
impl Job<Bot> for BoardJob {
    fn kind(&self) -> &'static str {
        BOARD_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let Some(game) = load(bot, GameId(job.subject), |_| None).await? else { return Ok(None) };
        let board = bot.names.fill(board::public(&game, &bot.language), game.server).await;
        let Progress { message, posting } = job.progress();
        let next = |wait| {
            let (now, version) = (bot.clock.now(), Some(game.version));
            Schedule { due: now + wait, version, not_before: now + EDIT_GAP }
        };
        if let Some(message) = message.filter(|_| !posting) {
            match bot.rest.edit(game.channel, message, board.clone()).await {
                Ok(()) => return Ok((!game.is_over()).then(|| next(CHECK_EVERY))),
                Err(error) if error.has_code(UNKNOWN_MESSAGE) => {}
                Err(error) => return retry_or_give_up(bot, &game, &error),
            }
        }
        if game.is_over() && !posting {
            return Ok(None);
        }
        job.set_progress(&Progress { message, posting: true });
        bot.store.save_progress(job).await?;
        // A new board's nonce names the one that it replaces.
        let nonce = format!("b{}", message.map_or(game.id.0, |deleted| deleted.0));
        match bot.rest.post(game.channel, board, nonce).await {
            Ok(posted) => job.set_progress(&Progress { message: Some(posted), posting: false }),
            Err(error) => return retry_or_give_up(bot, &game, &error),
        }
        // If the nonce brought back a board that was posted earlier, that one is out of date.
        Ok(Some(next(if posting { EDIT_GAP } else { CHECK_EVERY })))
    }
}

/// Waits a few seconds for a new contest's board. `false` if it could not be posted.
pub async fn wait_for_board(bot: &Bot, game: GameId) -> bool {
    for wait in [20, 30, 50, 100, 200, 300, 500, 1000, 2000, 4000] {
        tokio::time::sleep(Duration::from_millis(wait)).await;
        let Ok(jobs) = bot.store.jobs_of(game).await else { continue };
        let Some(job) = jobs.iter().find(|job| job.kind == BOARD_JOB) else { return true };
        if job.progress::<Progress>().message.is_some() || job.failures > 0 {
            return job.progress::<Progress>().message.is_some();
        }
    }
    false
}
