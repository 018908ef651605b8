//! The background job that posts the hash of a contest's secret number, closes the contest at its
//! deadline, gives the prize role and announces the result. If the staff pass the win to another
//! player (a *reroll*), the job gives the role and announces the result again.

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

/// A contest closes only after it has had no move for this long. This gives other Hilo processes
/// time to play the guesses that they have received, even if those processes had to wait for the
/// database.
const QUIET_TIME: Duration = Duration::from_millis(800);

/// How long the job waits before it tries to post the hash again, after a temporary failure.
const HASH_RETRY_DELAY: Duration = Duration::from_secs(5);

/// How long the job waits before it tries to post the hash again, after Discord has refused the
/// message.
const HASH_RETRY_DELAY_AFTER_REFUSAL: Duration = Duration::from_mins(5);

/// The letter in the nonce of the message that announces the result. A nonce is a text by which
/// Discord recognises a repeated post.
const RESULT_NONCE_LETTER: char = 'r';

/// The letter in the nonce of the message that says why the winner did not get the prize role.
const ROLE_FAILURE_NONCE_LETTER: char = 'f';

pub struct ResultJob;

/// The values that the job remembers between runs. They are stored, so the field names must not
/// change.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    /// The message in which the hash of the secret number was posted.
    seal: Option<MessageId>,
    /// How many moves the contest had when the job last looked at it after the deadline.
    version: Option<u32>,
    /// The final outcome of giving the prize role. It is `None` until the outcome is known.
    role: Option<RoleOutcome>,
    /// Whether the job may have posted a result that promises the role for later.
    promised: bool,
    announced: bool,
}

#[async_trait]
impl Job<Bot> for ResultJob {
    fn kind(&self) -> &'static str {
        RESULT_JOB
    }

    /// After the deadline, closes the contest if there has been no move since the job's previous
    /// run, and no guess is still waiting to be played. If the contest is over, gives the prize
    /// role and announces the result.
    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let mut progress: Progress = job.progress();
        let close_if_quiet = |game: &Game<Contest>| {
            // `version` counts the moves. `progress.version` is `None` until the job has run after
            // the deadline.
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

/// Does the job's work while the contest is running, and returns when to run next.
///
/// Before the deadline, posts the hash of the secret number, unless the hash is already posted.
/// After the deadline, saves the contest's version (its number of moves) in `progress`, so that the
/// next run can see whether more guesses have arrived.
async fn watch_running_contest(bot: &Bot, game: &Game<Contest>, progress: &mut Progress) -> Time {
    let closing_time = game.state.settings.deadline + DEADLINE_GRACE;
    if bot.clock.now() >= closing_time {
        progress.version = Some(game.version);
        return bot.clock.now() + QUIET_TIME;
    }
    // `seal` is the id of the message with the hash.
    if progress.seal.is_some() {
        return closing_time;
    }

    let hash_message = proof::draw_hash_message(&game.state, bot.language_of(game));
    match bot
        .rest
        .create_message(game.channel, hash_message, format!("s{}", game.id))
        .await
    {
        Ok(message) => {
            progress.seal = Some(message);
            closing_time
        }
        // The error is only logged. If the job failed, its next run might come after the deadline,
        // and the contest would close late.
        Err(error) => {
            warn!("cannot post a contest's hash: {error}");
            let wait = if error.is_transient() {
                HASH_RETRY_DELAY
            } else {
                HASH_RETRY_DELAY_AFTER_REFUSAL
            };
            closing_time.min(bot.clock.now() + wait)
        }
    }
}

/// Gives the winner's role and posts the result. Steps that `progress` records as done are skipped.
///
/// If the role cannot be given yet, the result is posted anyway and promises the role. If giving
/// the role later fails permanently, a second message says why.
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
        if let Err(error) = post(bot, game, result, RESULT_NONCE_LETTER).await {
            return retry_or_give_up(bot, game, error.into());
        }
        // This is stored at once, so that the result is not posted twice after a crash. Discord
        // recognises a repeated post only for a few minutes.
        progress.announced = true;
        job.set_progress(progress);
        bot.store.save_progress(job).await?;

        // The job that edits the contest's public message may be waiting after a failure. Posting
        // has just worked, so editing probably works too, and that job should try again soon. For
        // example, the post may have reopened an archived thread.
        let soon = bot.clock.now() + MIN_EDIT_INTERVAL;
        bot.store
            .change(|commit| commit.retry_job(BOARD_JOB, game.id, soon))
            .await?;
    }

    if progress.promised
        && let Some(outcome) = progress.role
        && let Some(apology) = announcement::role_failure(game, outcome, lang)
        && let Err(error) = post(bot, game, apology, ROLE_FAILURE_NONCE_LETTER).await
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

/// Posts a message in the contest's channel, only once for each kind of message and each winner.
///
/// Discord recognises a repeated post by its nonce, which is a short text that is sent with the
/// message. The nonce is made of the contest's id, the winner's place in the ranking, and
/// `nonce_letter`, which says what kind of message this is.
async fn post(
    bot: &Bot,
    game: &Game<Contest>,
    message: Message,
    nonce_letter: char,
) -> Result<(), RestError> {
    let nonce = match game.state.winning_place {
        0 => format!("{nonce_letter}{}", game.id),
        place => format!("{place:x}{nonce_letter}{}", game.id),
    };
    // `fill` replaces the mentions of users with their names.
    let message = bot.names.fill(message, game.server).await;
    bot.rest
        .create_message(game.channel, message, nonce)
        .await?;
    Ok(())
}

/// Gives the prize role to the winner. There is nothing to give if the contest has no prize role or
/// no winner, or if the winner has run `/forget-me`. In those cases, the function also returns
/// `Given`.
async fn give_role(bot: &Bot, game: &Game<Contest>) -> Result<RoleOutcome, PostError> {
    let winner = game
        .state
        .winning_guess()
        .and_then(|guess| UserId::of(guess.player));
    let (Some(server), Some(role), Some(winner)) = (game.server, game.state.settings.role, winner)
    else {
        return Ok(RoleOutcome::Given);
    };
    // With this scope, the winner loses the role only to a new winner of the same contest.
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

    // Giving the role stores the winner's id. If the winner ran `/forget-me` during the request to
    // Discord, that id has to be deleted again. After `/forget-me`, this game is not among the
    // winner's stored games.
    let was_forgotten = !bot.store.games_of(winner).await?.contains(&game.id);
    if was_forgotten {
        bot.store
            .change(|commit| commit.delete_role_holder(role, scope, winner))
            .await?;
    }
    outcome
}
