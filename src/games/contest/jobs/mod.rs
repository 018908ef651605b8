//! What a contest does without a click.

mod result;
mod scores;

use tracing::warn;

use super::rules::{BOARD_JOB, State};
use crate::bot::prelude::*;
use crate::games::staff::{board_job, load};
use crate::jobs::{Job, JobError};
use crate::store::{JobRow, Schedule};

pub const ALL: &[&dyn Job<Bot>] = &[&BoardJob, &result::ResultJob, &scores::ScoresJob];

struct BoardJob;

#[async_trait]
impl Job<Bot> for BoardJob {
    fn kind(&self) -> &'static str {
        BOARD_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let game = load::<State>(bot, GameId(job.subject), |_| None).await?;
        let Some(game) = game else { return Ok(None) };
        let shown = board_job::show(bot, &game, game.state.brought, job).await;
        shown.or_else(|error| retry_or_give_up(bot, &game, error))
    }
}

fn ended_over_a_day_ago(bot: &Bot, game: &Game<State>) -> bool {
    game.is_over() && bot.clock.now().since(game.last_move) > DAY
}

/// A job gives up if Discord still refuses it a day after the contest's end.
fn retry_or_give_up(
    bot: &Bot,
    game: &Game<State>,
    error: PostError,
) -> Result<Option<Schedule>, JobError> {
    let cause = format!(
        "cannot post for a contest in channel {}: {error}",
        game.channel
    );
    if error.refusal().is_some() && ended_over_a_day_ago(bot, game) {
        warn!("{cause}; giving up");
        return Ok(None);
    }
    Err(JobError {
        cause,
        ..error.into()
    })
}
