//! The background jobs of a round. They keep its board (its message) up to date, announce its
//! winner, and give the prize role to that winner. They are separate jobs, so that no job has to
//! wait for another.

use std::time::Duration;

use async_trait::async_trait;
use i18n_embed_fl::fl;
use tracing::{info, warn};

use super::board;
use super::moves::RoundMove;
use super::state::Round;
use crate::bot::{Bot, PostError};
use crate::clock::DAY;
use crate::discord::Message;
use crate::games::staff::prize_role::{self, RoleGrant, RoleOutcome};
use crate::games::staff::{self, board_job};
use crate::ids::{GameId, ServerId, UserId};
use crate::jobs::{Job, JobError};
use crate::sessions::Game;
use crate::store::{JobRow, Schedule};

pub const BOARD_JOB: &str = "rounds-board";
pub const RESULT_JOB: &str = "rounds-result";
pub const ROLE_JOB: &str = "rounds-role";

pub const ALL: &[&dyn Job<Bot>] = &[&BoardJob, &ResultJob, &RoleJob];

/// The time from a winner's announcement to the opening of the next round.
pub const PAUSE_BETWEEN_ROUNDS: Duration = Duration::from_secs(5);

/// If Discord is down, the next round waits this long for the announcement of the winner. Then the
/// round opens without the announcement.
const MAX_WAIT_FOR_ANNOUNCEMENT: Duration = Duration::from_mins(1);

/// Rounds are deleted after Discord has refused this many posts in a row. At one try every five
/// minutes, that takes 30 days.
const MAX_REFUSALS: u32 = 30 * 24 * 12;

/// Posts a round's board when the round opens, and keeps it up to date.
struct BoardJob;

#[async_trait]
impl Job<Bot> for BoardJob {
    fn kind(&self) -> &'static str {
        BOARD_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let Some(game) = staff::load::<Round>(bot, GameId(job.subject)).await? else {
            return Ok(None);
        };

        // The board of a later round is posted only when the round opens. The first round's board
        // is posted at once: its opening time comes from Discord's clock, which may be ahead of
        // this machine's clock.
        let now = bot.clock.now();
        let is_first_round = game.state.settings.round <= 1;
        if !is_first_round && !game.is_over() && !game.state.is_open_at(now) {
            // If the opening time is not set yet, the job waits a day. The move that sets the time
            // makes the job run earlier, because the schedule has a `version`.
            let due = game.state.opens_at.unwrap_or(now + DAY);
            return Ok(Some(Schedule {
                version: Some(game.version),
                ..Schedule::at(due)
            }));
        }

        // Unlike a contest, a round has no button that posts its board again at the bottom of the
        // channel.
        let times_brought_down = 0;
        match board_job::show(bot, &game, times_brought_down, job).await {
            Ok(next_run) => Ok(next_run),
            Err(error) => retry_or_give_up(bot, &game, job, error).await,
        }
    }
}

/// Announces a finished round's result, and then opens the next round.
struct ResultJob;

#[async_trait]
impl Job<Bot> for ResultJob {
    fn kind(&self) -> &'static str {
        RESULT_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let Some(game) = staff::load::<Round>(bot, GameId(job.subject)).await? else {
            return Ok(None);
        };
        let announced = announce(bot, &game, job).await;

        // If the announcement failed, the next round stays closed while the job tries again. The
        // round still opens if another try cannot succeed, or if it has waited long enough.
        let retry_may_succeed = announced
            .as_ref()
            .is_err_and(|error| error.lasting_refusal().is_none());
        let has_waited_enough = bot.clock.now().since(game.last_move) >= MAX_WAIT_FOR_ANNOUNCEMENT;
        if let Some(next_round) = game.state.next_round
            && (!retry_may_succeed || has_waited_enough)
        {
            open_after_pause(bot, next_round.id).await?;
        }

        match announced {
            Ok(()) => Ok(None),
            Err(error) => retry_or_give_up(bot, &game, job, error).await,
        }
    }
}

/// Posts a round's result, unless an earlier run of this job has recorded that it posted the
/// result.
async fn announce(bot: &Bot, game: &Game<Round>, job: &mut JobRow) -> Result<(), PostError> {
    let is_posted: bool = job.progress();
    if is_posted {
        return Ok(());
    }
    let result = board::result(game, bot.language_of(game));
    let result = bot.names.fill(result, game.server).await;
    // The last argument is a nonce. Discord posts only one message for each nonce.
    bot.rest
        .create_message(game.channel, result, format!("r{}", game.id))
        .await?;

    job.set_progress(&true);
    bot.store.save_progress(job).await?;
    Ok(())
}

/// Makes a round open for guesses after [`PAUSE_BETWEEN_ROUNDS`]. Does nothing if the round already
/// has an opening time or has been stopped.
async fn open_after_pause(bot: &Bot, id: GameId) -> Result<(), JobError> {
    let from = bot.clock.now() + PAUSE_BETWEEN_ROUNDS;
    let decide = |game: &Game<Round>| {
        if game.state.opens_at.is_none() && !game.is_over() {
            Some(RoundMove::Open { from })
        } else {
            None
        }
    };
    staff::advance(bot, id, decide).await?;
    Ok(())
}

/// Moves the prize role from the previous winner to the winner of a finished round.
struct RoleJob;

#[async_trait]
impl Job<Bot> for RoleJob {
    fn kind(&self) -> &'static str {
        ROLE_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let Some(game) = staff::load::<Round>(bot, GameId(job.subject)).await? else {
            return Ok(None);
        };
        let (Some(server), Some(winner)) = (game.server, winning_user(&game)) else {
            return Ok(None);
        };

        let mut passed = Ok(());
        if !bot.store.is_banned(server, winner).await? {
            passed = pass_role(bot, &game, server, winner).await;
        }

        // A ban and `/forget-me` normally remove the prize role from the user. But if one of them
        // happened while this job was waiting for Discord, the user did not have the role yet. So
        // the job checks again, and removes the role itself.
        let latest = staff::load::<Round>(bot, game.id).await?;
        let is_forgotten = latest.is_some_and(|latest| winning_user(&latest).is_none());
        if is_forgotten || bot.store.is_banned(server, winner).await? {
            passed = prize_role::take_passing_roles(bot, winner, Some(server)).await;
        }

        match passed {
            Ok(()) => Ok(None),
            Err(error) => retry_or_give_up(bot, &game, job, error).await,
        }
    }
}

/// The round's winner, if the win counts for the leaderboard and the prize role. Returns `None` if
/// no other player guessed, or if the winner has run `/forget-me`.
fn winning_user(game: &Game<Round>) -> Option<UserId> {
    game.state.ranked_winner().and_then(UserId::of)
}

/// Gives the prize role to the winner. If that is not possible, a message in the channel says why.
async fn pass_role(
    bot: &Bot,
    game: &Game<Round>,
    server: ServerId,
    winner: UserId,
) -> Result<(), PostError> {
    let (Some(role), Some(won_at)) = (game.state.settings.role, game.ended_at()) else {
        return Ok(());
    };
    let host = game.owner;
    // A later win must have a higher `win_order`, so the time of the win is used.
    let win_order = won_at.0.cast_unsigned();
    let grant = RoleGrant {
        server,
        role,
        host,
        winner,
        scope: None,
        win_order,
    };
    let outcome = prize_role::give(bot, grant).await?;

    let lang = bot.language_of(game);
    let Some(mut warning) = outcome.failure_warning(role, host, lang) else {
        return Ok(());
    };
    if matches!(outcome, RoleOutcome::HostMayNot | RoleOutcome::HostUnknown) {
        warning = format!("{warning}\n{}", fl!(lang, "rounds-need-new-host"));
    }
    let message = bot.names.fill(Message::warning(warning), game.server).await;
    // The last argument is a nonce. Discord posts only one message for each nonce.
    bot.rest
        .create_message(game.channel, message, format!("f{}", game.id))
        .await?;
    Ok(())
}

/// Decides what a job does after a failed post. It normally returns an error, so that the job is
/// tried again. It returns `Ok(None)`, which ends the job, in two cases:
///
/// - The channel is gone, or Discord has refused [`MAX_REFUSALS`] times. The rounds are deleted.
/// - The round ended more than a day ago.
async fn retry_or_give_up(
    bot: &Bot,
    game: &Game<Round>,
    job: &JobRow,
    error: PostError,
) -> Result<Option<Schedule>, JobError> {
    let cause = format!(
        "cannot post for the rounds in channel {}: {error}",
        game.channel
    );

    if let Some(server) = game.server
        && let Some(refusal) = error.lasting_refusal()
        && (job.failures >= MAX_REFUSALS || bot.rest.is_channel_gone(server, refusal).await)
    {
        info!("{cause}; they are cleared away");
        bot.store
            .change(|commit| {
                if let Some(next_round) = game.state.next_round {
                    commit.delete_game(next_round.id);
                }
                commit.delete_game(game.id);
            })
            .await?;
        return Ok(None);
    }
    if game.is_over() && bot.clock.now().since(game.last_move) > DAY {
        warn!("{cause}; giving up");
        return Ok(None);
    }
    Err(JobError {
        cause,
        ..JobError::from(error)
    })
}
