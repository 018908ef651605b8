//! Writes the results of a large contest in batches, so that other games can move in between.

use super::load;
use crate::bot::prelude::*;
use crate::games::contest::rules::{SCORE, SCORES_JOB, State};
use crate::jobs::{Job, JobError};
use crate::store::{JobRow, Schedule};

pub struct ScoresJob;

#[async_trait]
impl Job<Bot> for ScoresJob {
    fn kind(&self) -> &'static str {
        SCORES_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        // One batch in each move, since the contest is locked meanwhile.
        let mut version = None;
        loop {
            let next = |game: &Game<State>| (version == Some(game.version)).then(|| SCORE.into());
            match load(bot, GameId(job.subject), next).await? {
                Some(game) if game.state.has_unscored() => version = Some(game.version),
                _ => return Ok(None),
            }
        }
    }
}
