//! Keeps a board in its channel and up to date, when no interaction has posted that board.
//!
//! Each post carries a nonce. Discord makes only one message for a nonce, however often it is sent.

use std::time::Duration;

use i18n_embed_fl::fl;
use serde::{Deserialize, Serialize};

use super::permissions::{self, Needs};
use crate::bot::{Bot, Context, Draw, PostError, Refusal, live_board};
use crate::clock::DAY;
use crate::discord::rest::code::{THREAD_ARCHIVED, UNKNOWN_MESSAGE};
use crate::discord::{Message, message_link};
use crate::ids::{GameId, MessageId};
use crate::sessions::{Game, GameState};
use crate::store::{JobRow, Schedule};

/// The shortest time between two edits of a board.
pub const MIN_EDIT_INTERVAL: Duration = Duration::from_secs(5);

/// A board is edited this often even without a move, to notice if someone has deleted it.
const CHECK_INTERVAL: Duration = Duration::from_mins(5);

/// The interval between those checks once nobody has played for a day.
const IDLE_CHECK_INTERVAL: Duration = Duration::from_hours(1);

/// The pauses, in milliseconds, before each look at whether a new game's board has been posted.
const BOARD_WAIT_PAUSES: [u64; 10] = [20, 30, 50, 100, 200, 300, 500, 1000, 2000, 4000];

/// What the job remembers between runs. It is stored, so the field names must not change.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    /// The message that shows the board.
    message: Option<MessageId>,
    /// Whether a post was begun and its id never came back. The post may or may not exist.
    posting: bool,
    /// How many requests to post the board again at the bottom of the channel have been carried
    /// out.
    brought: u32,
}

/// One run of a board's job: edits the board, or posts it if there is none. Returns when to run
/// next.
///
/// `times_brought_down` is how often the staff have asked for the board to be posted again at the
/// bottom of the channel.
pub async fn show<S: Draw>(
    bot: &Bot,
    game: &Game<S>,
    times_brought_down: u32,
    job: &mut JobRow,
) -> Result<Option<Schedule>, PostError> {
    let progress: Progress = job.progress();
    let board = S::board(game, bot, bot.language_of(game)).await;
    let board = bot.names.fill(board, game.server).await;

    let must_move_down = times_brought_down > progress.brought && !game.is_over();
    if let Some(message) = progress.message
        && !progress.posting
        && !must_move_down
    {
        match bot
            .rest
            .edit_message(game.channel, message, board.clone())
            .await
        {
            Ok(()) if game.is_over() => return Ok(None),
            Ok(()) => return Ok(Some(next_check(bot, game))),
            // The board was deleted, so it is posted again below.
            Err(error) if error.has_code(UNKNOWN_MESSAGE) => {}
            // The next message in the thread reopens it, and then the edit will work.
            Err(error) if error.has_code(THREAD_ARCHIVED) && !game.is_over() => {
                return Ok(Some(next_check(bot, game)));
            }
            Err(error) => return Err(error.into()),
        }
    }
    if game.is_over() && !progress.posting {
        return Ok(None);
    }

    post(bot, game, board, times_brought_down, job).await?;
    // An earlier run began a post and never learned whether it worked. If it did, Discord has just
    // returned that old message instead of posting a new one, so the board is edited again soon.
    if progress.posting {
        Ok(Some(next_run(bot, game, MIN_EDIT_INTERVAL)))
    } else {
        Ok(Some(next_check(bot, game)))
    }
}

/// Posts a new board, and records its id in the job's progress. If the staff asked for the board to
/// be posted again at the bottom of the channel, the old message becomes a link to the new message.
async fn post<S: GameState>(
    bot: &Bot,
    game: &Game<S>,
    board: Message,
    times_brought_down: u32,
    job: &mut JobRow,
) -> Result<(), PostError> {
    let before: Progress = job.progress();
    job.set_progress(&Progress {
        posting: true,
        ..before
    });
    bot.store.save_progress(job).await?;

    // Discord posts only one message for each nonce. The nonce names the message that is being
    // replaced, so a retry posts nothing new, but a later replacement does.
    let nonce = match before.message {
        Some(old) => format!("b{old}"),
        None => format!("b{}", game.id),
    };
    let posted = bot.rest.create_message(game.channel, board, nonce).await?;

    if let Some(old) = before.message
        && times_brought_down > before.brought
    {
        let link = message_link(game.server, game.channel, posted);
        let note = live_board::moved_note(&link, bot.language_of(game));
        // If this edit fails, the old board's button still works, so the error can be ignored.
        let _ = bot.rest.edit_message(game.channel, old, note).await;
    }
    job.set_progress(&Progress {
        message: Some(posted),
        posting: false,
        brought: times_brought_down,
    });
    Ok(())
}

/// The schedule for the next check that the board still exists.
fn next_check<S: GameState>(bot: &Bot, game: &Game<S>) -> Schedule {
    let is_active = bot.clock.now().since(game.last_move) < DAY;
    next_run(
        bot,
        game,
        if is_active {
            CHECK_INTERVAL
        } else {
            IDLE_CHECK_INTERVAL
        },
    )
}

/// Runs the job again after `wait`, or earlier if the game moves.
fn next_run<S: GameState>(bot: &Bot, game: &Game<S>, wait: Duration) -> Schedule {
    let now = bot.clock.now();
    Schedule {
        due: now + wait,
        version: Some(game.version),
        not_before: now + MIN_EDIT_INTERVAL,
    }
}

/// Waits up to eight seconds for the job of this `kind` to post a new game's board. Returns `false`
/// if the job has failed or the time has run out.
pub async fn wait_for_board(bot: &Bot, kind: &str, game: GameId) -> bool {
    for pause in BOARD_WAIT_PAUSES {
        tokio::time::sleep(Duration::from_millis(pause)).await;
        match bot.store.job(kind, game.0).await {
            // The job has finished, so the game has already ended.
            Ok(None) => return true,
            Ok(Some(job)) if job.progress::<Progress>().message.is_some() => return true,
            Ok(Some(job)) if job.failures > 0 => return false,
            Ok(Some(_)) | Err(_) => {}
        }
    }
    false
}

/// Makes the job of this `kind` check a game's board now. Call it when someone tries to start a
/// second game in the channel, which suggests that the board has been deleted.
pub async fn check_board_now(ctx: &Context<'_>, kind: &str, game: GameId) {
    // If this fails, the job's regular check finds the missing board a little later.
    let _ = ctx
        .bot
        .store
        .change(|commit| commit.wake_job(kind, game, ctx.caller.now))
        .await;
}

/// For `/server show`: says what keeps the bot from posting a game's board, if anything does.
pub async fn find_problem<S: GameState>(
    ctx: &Context<'_>,
    kind: &str,
    game: &Game<S>,
    needs: Needs,
) -> Option<String> {
    // Discord tells the bot its permissions only for the channel of the interaction.
    if game.channel == ctx.caller.channel
        && let Err(obstacle) = permissions::check(ctx, needs).await
    {
        return Some(obstacle.explain(ctx.lang));
    }

    let Ok(Some(job)) = ctx.bot.store.job(kind, game.id.0).await else {
        return None;
    };
    if job.failures == 0 {
        return None;
    }
    // The staff may have just fixed the cause, so the job tries again at once.
    let _ = ctx
        .bot
        .store
        .change(|commit| commit.retry_job(kind, game.id, ctx.caller.now))
        .await;
    Some(fl!(ctx.lang, "cannot-post-there"))
}
