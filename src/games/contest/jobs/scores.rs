//! The job that stores the remaining results of a large contest, one batch at a time.

use async_trait::async_trait;

use super::SCORES_JOB;
use crate::bot::Bot;
use crate::games::contest::moves::ContestMove;
use crate::games::contest::scores::has_batches_left;
use crate::games::contest::state::Contest;
use crate::games::staff;
use crate::ids::GameId;
use crate::jobs::{Job, JobError};
use crate::sessions::Game;
use crate::store::{JobRow, Schedule};

pub struct ScoresJob;

#[async_trait]
impl Job<Bot> for ScoresJob {
    fn kind(&self) -> &'static str {
        SCORES_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let id = GameId(job.subject);
        while let Some(version) = version_with_batches_left(bot, id).await? {
            // The contest is locked during `advance`. So each call makes only one move, and clicks
            // on the contest can be handled between two batches. The move raises `version`, and
            // then the closure returns `None`.
            let score_one_batch = |game: &Game<Contest>| {
                if game.version == version {
                    Some(ContestMove::ScoreBatch)
                } else {
                    None
                }
            };
            staff::advance(bot, id, score_one_batch).await?;
        }
        Ok(None)
    }
}

/// The contest's version (its number of moves), if some of its results are not stored yet. Returns
/// `None` if all results are stored, or if the contest no longer exists.
async fn version_with_batches_left(bot: &Bot, id: GameId) -> Result<Option<u32>, JobError> {
    match staff::load::<Contest>(bot, id).await? {
        Some(game) if has_batches_left(&game.state) => Ok(Some(game.version)),
        _ => Ok(None),
    }
}
