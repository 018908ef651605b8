//! The job that posts a contest's hash, closes the contest at its deadline, gives the prize role
//! and announces the result. After a reroll it does the last two again.

use std::time::Duration;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use tracing::warn;

use super::{BOARD_JOB, RESULT_JOB, ended_over_a_day_ago, retry_or_give_up};
use crate::bot::{Bot, PostError};
use crate::clock::Time;
use crate::discord::{Message, RestError};
use crate::games::contest::moves::ContestMove;
use crate::games::contest::state::Contest;
use crate::games::contest::{announcement, proof};
use crate::games::staff;
use crate::games::staff::board_job::MIN_EDIT_INTERVAL;
use crate::games::staff::prize_role::{self, RoleGrant, RoleOutcome};
use crate::ids::{GameId, MessageId, UserId};
use crate::jobs::{Job, JobError};
use crate::sessions::Game;
use crate::store::{JobRow, Schedule};

/// A guess that was made in time can arrive up to three seconds late. So the job waits this long
/// after the deadline, and then for [`QUIET_TIME`].
const DEADLINE_GRACE: Duration = Duration::from_millis(2500);

/// A contest closes only after it has had no move for this long. By then other processes have
/// played the guesses that they were holding, even if the database had kept them waiting.
const QUIET_TIME: Duration = Duration::from_millis(800);

/// When the hash is posted again after a failure that may soon pass.
const SEAL_RETRY: Duration = Duration::from_secs(5);

/// When the hash is posted again after Discord has refused it.
const SEAL_RETRY_AFTER_REFUSAL: Duration = Duration::from_mins(5);

pub struct ResultJob;

/// What the job remembers between runs. It is stored, so the field names must not change.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    /// The message that holds the hash.
    seal: Option<MessageId>,
    /// The contest's version when the job last looked at it after the deadline.
    version: Option<u32>,
    /// What came of giving the role, once that is settled.
    role: Option<RoleOutcome>,
    /// Whether a result may have been posted that says that the role is still coming.
    promised: bool,
    announced: bool,
}

#[async_trait]
impl Job<Bot> for ResultJob {
    fn kind(&self) -> &'static str {
        RESULT_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let mut progress: Progress = job.progress();
        let close_if_quiet = |game: &Game<Contest>| {
            let is_unchanged = progress.version == Some(game.version);
            let has_waiting_guesses = bot
                .backlog
                .has_any_before(game.channel, game.state.settings.deadline);
            if !game.is_over() && is_unchanged && !has_waiting_guesses {
                Some(ContestMove::Close { by: None })
            } else {
                None
            }
        };
        let Some(game) = staff::advance(bot, GameId(job.subject), close_if_quiet).await? else {
            return Ok(None);
        };

        let next_run = if game.is_over() {
            reward_and_announce(bot, &game, job, &mut progress).await
        } else {
            let due = watch_running_contest(bot, &game, &mut progress).await;
            Ok(Some(Schedule::at(due)))
        };
        job.set_progress(&progress);
        next_run
    }
}

/// Before the deadline, posts the hash if that is still to do. After the deadline, notes the
/// contest's version, so that the next run can tell whether it has been quiet. Returns when to run
/// next.
async fn watch_running_contest(bot: &Bot, game: &Game<Contest>, progress: &mut Progress) -> Time {
    let closing_time = game.state.settings.deadline + DEADLINE_GRACE;
    if bot.clock.now() >= closing_time {
        progress.version = Some(game.version);
        return bot.clock.now() + QUIET_TIME;
    }
    if progress.seal.is_some() {
        return closing_time;
    }

    let seal = proof::seal(&game.state, bot.language_of(game));
    match bot
        .rest
        .create_message(game.channel, seal, format!("s{}", game.id))
        .await
    {
        Ok(message) => {
            progress.seal = Some(message);
            closing_time
        }
        // This does not fail the job, because a failed job might wait until after the deadline.
        Err(error) => {
            warn!("cannot post a contest's hash: {error}");
            let wait = if error.is_transient() {
                SEAL_RETRY
            } else {
                SEAL_RETRY_AFTER_REFUSAL
            };
            closing_time.min(bot.clock.now() + wait)
        }
    }
}

/// Gives the winner's role and posts the result, as far as `progress` says that they are still to
/// do.
///
/// If the role cannot be given yet, the result does not wait, but promises the role. If the role
/// then turns out to be impossible, a second message says why.
async fn reward_and_announce(
    bot: &Bot,
    game: &Game<Contest>,
    job: &mut JobRow,
    progress: &mut Progress,
) -> Result<Option<Schedule>, JobError> {
    let lang = bot.language_of(game);

    let mut role_error = None;
    if progress.role.is_none() {
        match give_role(bot, game).await {
            Ok(outcome) => progress.role = Some(outcome),
            Err(_) if ended_over_a_day_ago(bot, game) => progress.role = Some(RoleOutcome::Refused),
            Err(error) => {
                progress.promised = true;
                role_error = Some(error);
            }
        }
    }

    if !progress.announced {
        let result = announcement::result(game, progress.role, progress.seal, lang);
        if let Err(error) = post(bot, game, result, 'r').await {
            return retry_or_give_up(bot, game, error.into());
        }
        // This is stored at once, because after a crash Discord may have forgotten the nonce.
        progress.announced = true;
        job.set_progress(progress);
        bot.store.save_progress(job).await?;

        // Posting works, so whatever kept the board from being edited has probably passed. For
        // example, the post has reopened an archived thread.
        let soon = bot.clock.now() + MIN_EDIT_INTERVAL;
        bot.store
            .change(|commit| commit.retry_job(BOARD_JOB, game.id, soon))
            .await?;
    }

    if progress.promised
        && let Some(outcome) = progress.role
        && let Some(apology) = announcement::role_failure(game, outcome, lang)
        && let Err(error) = post(bot, game, apology, 'f').await
    {
        return retry_or_give_up(bot, game, error.into());
    }

    match role_error {
        None => Ok(None),
        Some(error) => {
            let cause = format!("cannot give a contest's role for now: {error}");
            Err(JobError {
                cause,
                ..JobError::from(error)
            })
        }
    }
}

/// Posts a message in the contest's channel. Its nonce is made of the contest's id, the winning
/// place and `letter`, so each kind of message is posted once for each winner.
async fn post(
    bot: &Bot,
    game: &Game<Contest>,
    message: Message,
    letter: char,
) -> Result<(), RestError> {
    let nonce = match game.state.winning_place {
        0 => format!("{letter}{}", game.id),
        place => format!("{place:x}{letter}{}", game.id),
    };
    let message = bot.names.fill(message, game.server).await;
    bot.rest
        .create_message(game.channel, message, nonce)
        .await?;
    Ok(())
}

/// Gives the prize role to the winner, if there is a role and a winner who has not been forgotten.
async fn give_role(bot: &Bot, game: &Game<Contest>) -> Result<RoleOutcome, PostError> {
    let winner = game
        .state
        .winning_guess()
        .and_then(|guess| UserId::of(guess.player));
    let (Some(server), Some(role), Some(winner)) = (game.server, game.state.settings.role, winner)
    else {
        return Ok(RoleOutcome::Given);
    };
    let scope = Some(game.id);
    let win_order = game.state.winning_place as u64;
    let grant = RoleGrant {
        server,
        role,
        host: game.owner,
        winner,
        scope,
        win_order,
    };
    let outcome = prize_role::give(bot, grant).await;

    // Giving the role stores the winner's id. If the winner ran `/forget-me` while Discord was
    // being called, that id has to be deleted again.
    let was_forgotten = !bot.store.games_of(winner).await?.contains(&game.id);
    if was_forgotten {
        bot.store
            .change(|commit| commit.delete_role_holder(role, scope, winner))
            .await?;
    }
    outcome
}
