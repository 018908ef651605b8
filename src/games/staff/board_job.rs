//! The background job that posts a game's board (its public message) and keeps the board up to
//! date. It is used for boards that are not the reply to a command or a click.
//!
//! Each post has a nonce, a text that identifies the post. Discord creates only one message for a
//! nonce, even if the post is sent several times.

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

/// Replaces `CHECK_INTERVAL` when nobody has played for a day.
const IDLE_CHECK_INTERVAL: Duration = Duration::from_hours(1);

/// The pauses, in milliseconds, before each check of whether a new game's board has been posted.
const BOARD_WAIT_PAUSES: [u64; 10] = [20, 30, 50, 100, 200, 300, 500, 1000, 2000, 4000];

/// The data that the job keeps between runs. It is stored, so the field names must not change.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    /// The message that shows the board.
    message: Option<MessageId>,
    /// Whether the job began to post a message and has not received its id. The message may or may
    /// not exist.
    posting: bool,
    /// How many times the staff had asked for the board to be posted again at the bottom of the
    /// channel, when the job last posted the board.
    brought: u32,
}

/// Runs a board's job once: edits the board, or posts the board if there is none. Returns when the
/// job should run next, or `None` if the job is finished.
///
/// `times_brought_down` is the number of times that the staff have asked for the board to be posted
/// again at the bottom of the channel.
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
            // The thread is archived. When someone posts in it, the thread reopens, and a later
            // edit will work.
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
    // If `posting` was set, an earlier run began a post and never learned the result. If that post
    // worked, Discord has just returned the old message instead of posting a new message. The old
    // message may be out of date, so the board is edited again soon.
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
    // Record that a post has begun, so that the next run knows this even after a crash.
    job.set_progress(&Progress {
        posting: true,
        ..before
    });
    bot.store.save_progress(job).await?;

    // Discord posts only one message for each nonce. This nonce contains the id of the old board,
    // or the game's id if there is no old board. So a retry posts no second message, but a later
    // replacement of the board has a new nonce.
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

/// A schedule that runs the job again after `wait`, or earlier if a move is made in the game. The
/// job never runs again sooner than `MIN_EDIT_INTERVAL`.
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

/// Makes the job of this `kind` check a game's board now. Call this function when someone tries to
/// start a second game in the channel, because the first game's board may have been deleted.
pub async fn check_board_now(ctx: &Context<'_>, kind: &str, game: GameId) {
    // If this fails, the job's regular check finds the missing board a little later.
    let _ = ctx
        .bot
        .store
        .change(|commit| commit.wake_job(kind, game, ctx.caller.now))
        .await;
}

/// For `/server show`: describes the problem that prevents the bot from posting a game's board.
/// Returns `None` if no problem is found. `kind` is the kind of the job that posts the board.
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
