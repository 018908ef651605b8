//! What rounds do without a click: keep the board, announce the winner, open the next round and
//! pass the role on. Each is a job of its own, so that none waits for another.

use std::time::Duration;

use hilo::Player;
use tracing::{info, warn};

use super::board;
use super::rules::{BOARD_JOB, OPEN, PAUSE, RESULT_JOB, ROLE_JOB, State};
use crate::bot::prelude::*;
use crate::games::staff::prize_role::{self, Gift, RoleOutcome};
use crate::games::staff::{board_job, load};
use crate::jobs::{Job, JobError};
use crate::store::{JobRow, Schedule};

pub const ALL: &[&dyn Job<Bot>] = &[&BoardJob, &ResultJob, &RoleJob];

/// The next round opens without that announcement, if Discord is still down after this long.
const LONGEST_PAUSE: Duration = Duration::from_mins(1);

/// Rounds are cleared away after this many refusals of their board in a row: 30 days of them.
const MOST_REFUSALS: u32 = 30 * 24 * 12;

type Next = Result<Option<Schedule>, JobError>;

struct BoardJob;

#[async_trait]
impl Job<Bot> for BoardJob {
    fn kind(&self) -> &'static str {
        BOARD_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Next {
        let game = load::<State>(bot, GameId(job.subject), |_| None).await?;
        let Some(game) = game else { return Ok(None) };
        let opens = game.state.opens.unwrap_or(bot.clock.now() + DAY);
        // The first round opens by Discord's clock, which may be ahead of this machine's.
        if !game.is_over() && bot.clock.now() < opens && game.state.terms.round > 1 {
            return Ok(Some(Schedule {
                version: Some(game.version),
                ..Schedule::at(opens)
            }));
        }
        match board_job::show(bot, &game, 0, job).await {
            Err(error) => retry_or_give_up(bot, &game, job, error).await,
            Ok(next) => Ok(next),
        }
    }
}

struct ResultJob;

#[async_trait]
impl Job<Bot> for ResultJob {
    fn kind(&self) -> &'static str {
        RESULT_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Next {
        let game = load::<State>(bot, GameId(job.subject), |_| None).await?;
        let Some(game) = game else { return Ok(None) };
        let posted = announce(bot, &game, job).await;
        let may_pass = posted
            .as_ref()
            .is_err_and(|error| error.refusal().is_none());
        let waits = may_pass && bot.clock.now().since(game.last_move) < LONGEST_PAUSE;
        if let Some((next, _)) = game.state.next.filter(|_| !waits) {
            let Time(opens) = bot.clock.now() + PAUSE;
            let open = |next: &Game<State>| {
                (next.state.opens.is_none() && !next.is_over()).then(|| format!("{OPEN} {opens}"))
            };
            load(bot, next, open).await?;
        }
        match posted {
            Err(error) => retry_or_give_up(bot, &game, job, error).await,
            Ok(()) => Ok(None),
        }
    }
}

/// Posts the result, unless the job's progress says that it is posted.
async fn announce(bot: &Bot, game: &Game<State>, job: &mut JobRow) -> Result<(), PostError> {
    if !job.progress::<bool>() {
        let result = bot
            .names
            .fill(board::result(game, bot.language_of(game)), game.server)
            .await;
        bot.rest
            .post(game.channel, result, format!("r{}", game.id))
            .await?;
        job.set_progress(&true);
        bot.store.save_progress(job).await?;
    }
    Ok(())
}

struct RoleJob;

#[async_trait]
impl Job<Bot> for RoleJob {
    fn kind(&self) -> &'static str {
        ROLE_JOB
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Next {
        let game = load::<State>(bot, GameId(job.subject), |_| None).await?;
        let Some(game) = game else { return Ok(None) };
        let Some((server, winner)) = game.server.zip(game.state.ranked_winner()) else {
            return Ok(None);
        };
        let mut passed = Ok(());
        if !bot.store.is_banned(server, winner).await? {
            passed = pass_role(bot, &game, server, winner).await;
        }
        // A ban and `/forget-me` take the role back themselves, but find none to take if they come
        // while this job is waiting for Discord.
        let reloaded = load::<State>(bot, game.id, |_| None).await?;
        let is_forgotten = reloaded.is_some_and(|it| it.state.ranked_winner() != Some(winner));
        if is_forgotten || bot.store.is_banned(server, winner).await? {
            passed = prize_role::take_passing_roles(bot, winner, Some(server)).await;
        }
        match passed {
            Err(error) => retry_or_give_up(bot, &game, job, error).await,
            Ok(()) => Ok(None),
        }
    }
}

async fn pass_role(
    bot: &Bot,
    game: &Game<State>,
    server: ServerId,
    winner: Player,
) -> Result<(), PostError> {
    let (Some(role), Some(won)) = (game.state.terms.role, &game.ending) else {
        return Ok(());
    };
    let (host, win_order) = (game.owner, won.at.0.cast_unsigned());
    let gift = Gift {
        server,
        role,
        host,
        winner,
        scope: None,
        win_order,
    };
    let (outcome, lang) = (prize_role::give(bot, gift).await?, bot.language_of(game));
    if let Some(mut why) = outcome.why_not(role, host, lang) {
        if matches!(outcome, RoleOutcome::HostMayNot | RoleOutcome::HostUnknown) {
            why += &format!("\n{}", fl!(lang, "rounds-need-new-host"));
        }
        let note = bot.names.fill(Message::caution(why), game.server).await;
        bot.rest
            .post(game.channel, note, format!("f{}", game.id))
            .await?;
    }
    Ok(())
}

/// Clears a round away if its channel is gone, and leaves a finished one alone after a day.
async fn retry_or_give_up(bot: &Bot, game: &Game<State>, job: &JobRow, error: PostError) -> Next {
    let cause = format!(
        "cannot post for the rounds in channel {}: {error}",
        game.channel
    );
    if let Some((server, refusal)) = game.server.zip(error.refusal())
        && (job.failures >= MOST_REFUSALS || bot.rest.is_gone(server, refusal).await)
    {
        info!("{cause}; they are cleared away");
        let next = game.state.next.map(|(id, _)| id);
        let ids = next.into_iter().chain([game.id]);
        bot.store
            .change(|commit| ids.for_each(|id| commit.delete_game(id)))
            .await?;
        return Ok(None);
    } else if game.is_over() && bot.clock.now().since(game.last_move) > DAY {
        warn!("{cause}; giving up");
        return Ok(None);
    }
    Err(JobError {
        cause,
        ..error.into()
    })
}
