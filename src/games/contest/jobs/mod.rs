//! The background jobs of a contest, which do everything that happens without a click.

mod result;
mod scores;

use async_trait::async_trait;
use tracing::warn;

use super::state::Contest;
use crate::bot::{Bot, PostError};
use crate::clock::DAY;
use crate::games::staff::{self, board_job};
use crate::ids::GameId;
use crate::jobs::{Job, JobError};
use crate::sessions::Game;
use crate::store::{JobRow, Schedule};

pub const BOARD_JOB: &str = "contest-board";
pub const RESULT_JOB: &str = "contest-result";
pub const SCORES_JOB: &str = "contest-scores";

pub const ALL: &[&dyn Job<Bot>] = &[&BoardJob, &result::ResultJob, &scores::ScoresJob];

/// Posts the board, which is the contest's public message, and keeps the board up to date.
struct BoardJob;

#[async_trait]
impl Job<Bot> for BoardJob {
    fn kind(&self) -> &'static str {
        BOARD_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let Some(game) = staff::load::<Contest>(bot, GameId(job.subject)).await? else {
            return Ok(None);
        };
        match board_job::show(bot, &game, game.state.times_brought_down, job).await {
            Ok(next_run) => Ok(next_run),
            Err(error) => retry_or_give_up(bot, &game, error),
        }
    }
}

fn ended_over_a_day_ago(bot: &Bot, game: &Game<Contest>) -> bool {
    game.is_over() && bot.clock.now().since(game.last_move) > DAY
}

/// Decides what a job does after posting a message has failed. Usually returns an error, so that
/// the job is tried again. Returns `Ok(None)`, which ends the job, if Discord still refuses the
/// message a day after the contest's end.
fn retry_or_give_up(
    bot: &Bot,
    game: &Game<Contest>,
    error: PostError,
) -> Result<Option<Schedule>, JobError> {
    let cause = format!(
        "cannot post for a contest in channel {}: {error}",
        game.channel
    );
    if error.lasting_refusal().is_some() && ended_over_a_day_ago(bot, game) {
        warn!("{cause}; giving up");
        return Ok(None);
    }
    Err(JobError {
        cause,
        ..JobError::from(error)
    })
}
