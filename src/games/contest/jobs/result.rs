//! Publishes a contest's hash, closes it at its deadline, gives the prize role, and announces it.
//! After a reroll it does the last two again.

use std::time::Duration;

use tracing::warn;

use super::{ended_over_a_day_ago, load, retry_or_give_up};
use crate::bot::prelude::*;
use crate::games::contest::rules::{BOARD_JOB, CLOSE, RESULT_JOB, State};
use crate::games::contest::{announcement, proof};
use crate::games::staff::board_job::EDIT_GAP;
use crate::games::staff::prize_role::{self, Gift, RoleOutcome};
use crate::jobs::{Job, JobError};
use crate::store::{JobRow, Schedule};

/// Discord takes an answer for 3 s, so a guess made in time can arrive up to that late. This and
/// the quiet time below wait for it.
const GRACE: Duration = Duration::from_millis(2500);

/// A contest closes once nothing has been played in it for this long. By then another process has
/// played the guesses that it was holding, even if the database had been keeping them waiting.
const QUIET: Duration = Duration::from_millis(800);

pub struct ResultJob;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    /// The message that holds the hash.
    seal: Option<MessageId>,
    /// The game's version at the last look after its deadline.
    version: Option<u32>,
    /// What came of giving the role, once that is settled.
    role: Option<RoleOutcome>,
    /// A result may have been posted that says the role is coming.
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
        let close = |game: &Game<State>| {
            let quiet = !game.is_over() && progress.version == Some(game.version);
            let waiting = bot
                .backlog
                .has_any_before(game.channel, game.state.terms.deadline);
            (quiet && !waiting).then(|| CLOSE.into())
        };
        let Some(game) = load(bot, GameId(job.subject), close).await? else {
            return Ok(None);
        };
        let next = match game.is_over() {
            true => announce(bot, &game, job, &mut progress).await,
            false => Ok(Some(Schedule::at(
                while_running(bot, &game, &mut progress).await,
            ))),
        };
        job.set_progress(&progress);
        next
    }
}

/// Gives the time to look again.
async fn while_running(bot: &Bot, game: &Game<State>, progress: &mut Progress) -> Time {
    let closes = game.state.terms.deadline + GRACE;
    if bot.clock.now() >= closes {
        progress.version = Some(game.version);
        return bot.clock.now() + QUIET;
    } else if progress.seal.is_none() {
        let seal = proof::seal(&game.state, bot.language_of(game));
        match bot
            .rest
            .post(game.channel, seal, format!("s{}", game.id))
            .await
        {
            Ok(message) => progress.seal = Some(message),
            // Not a failure of the job, which would then wait past the deadline.
            Err(error) => {
                warn!("cannot post a contest's hash: {error}");
                let wait = Duration::from_secs(if error.is_transient() { 5 } else { 300 });
                return closes.min(bot.clock.now() + wait);
            }
        }
    }
    closes
}

async fn announce(
    bot: &Bot,
    game: &Game<State>,
    job: &mut JobRow,
    progress: &mut Progress,
) -> Result<Option<Schedule>, JobError> {
    let (lang, mut role_error) = (bot.language_of(game), None);
    if progress.role.is_none() {
        match give_role(bot, game).await {
            Ok(outcome) => progress.role = Some(outcome),
            Err(_) if ended_over_a_day_ago(bot, game) => progress.role = Some(RoleOutcome::Refused),
            Err(error) => role_error = Some(error),
        }
    }
    // The result does not wait for the role, but promises it. If it then cannot be given, a second
    // message says why.
    progress.promised |= progress.role.is_none();
    let post = |message, nonce: char| async move {
        let message = bot.names.fill(message, game.server).await;
        let reroll = Some(game.state.place).filter(|&place| place > 0);
        let reroll = reroll.map(|place| format!("{place:x}")).unwrap_or_default();
        bot.rest
            .post(game.channel, message, format!("{reroll}{nonce}{}", game.id))
            .await
    };
    if !progress.announced {
        let result = announcement::result(game, progress.role, progress.seal, lang);
        if let Err(error) = post(result, 'r').await {
            return retry_or_give_up(bot, game, error.into());
        }
        // At once, since a crash could outlast the nonce.
        progress.announced = true;
        job.set_progress(progress);
        bot.store.save_progress(job).await?;
        // Whatever kept the board from being edited, such as an archived thread, has now passed.
        let soon = bot.clock.now() + EDIT_GAP;
        bot.store
            .change(|commit| commit.retry_job(BOARD_JOB, game.id, soon))
            .await?;
    }
    if let Some(outcome) = progress.role.filter(|_| progress.promised)
        && let Some(why_not) = announcement::role_failure(game, outcome, lang)
        && let Err(error) = post(why_not, 'f').await
    {
        return retry_or_give_up(bot, game, error.into());
    }
    role_error.map_or(Ok(None), |error| {
        let cause = format!("cannot give a contest's role for now: {error}");
        Err(JobError {
            cause,
            ..error.into()
        })
    })
}

async fn give_role(bot: &Bot, game: &Game<State>) -> Result<RoleOutcome, PostError> {
    let (Some(server), Some(role), Some(won)) =
        (game.server, game.state.terms.role, game.state.winner())
    else {
        return Ok(RoleOutcome::Given);
    };
    let (host, winner, win_order) = (game.owner, won.player, game.state.place as u64);
    let scope = Some(game.id);
    let gift = Gift {
        server,
        role,
        host,
        winner,
        scope,
        win_order,
    };
    let outcome = prize_role::give(bot, gift).await;
    // Giving stores the winner's id, even if they used `/forget-me` while Discord was being asked.
    if !is_alias(winner) && !bot.store.games_of(winner).await?.contains(&game.id) {
        bot.store
            .change(|commit| commit.delete_role_holder(role, scope, winner))
            .await?;
    }
    outcome
}
