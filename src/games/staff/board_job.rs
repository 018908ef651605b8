//! Keeps a board that no interaction has posted in its channel, and up to date.
//!
//! Each post carries a nonce, so that Discord makes one message of it however often it is sent.

use std::time::Duration;

use super::permissions;
use crate::bot::live_board;
use crate::bot::prelude::*;
use crate::discord::message_link;
use crate::discord::rest::code::{THREAD_ARCHIVED, UNKNOWN_MESSAGE};
use crate::store::{JobRow, Schedule};

/// The least time between two edits of a board.
pub const EDIT_GAP: Duration = Duration::from_secs(5);

/// A quiet game's board is edited this often, to notice if it was deleted.
const CHECK_EVERY: Duration = Duration::from_mins(5);

/// The same, once nobody has played for a day.
const CHECK_SELDOM: Duration = Duration::from_hours(1);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    message: Option<MessageId>,
    /// A new board may have been posted, though its id was never learnt.
    posting: bool,
    /// How often it has been brought down.
    brought: u32,
}

/// One run of a board's job. A board that is to be `brought` down once more is posted anew.
pub async fn show<R: Draw>(
    bot: &Bot,
    game: &Game<R>,
    brought: u32,
    job: &mut JobRow,
) -> Result<Option<Schedule>, PostError> {
    let (
        lang,
        Progress {
            message,
            posting,
            brought: before,
        },
    ) = (bot.language_of(game), job.progress());
    let board = bot
        .names
        .fill(R::board(game, bot, lang).await, game.server)
        .await;
    let next = |wait| {
        let (now, version) = (bot.clock.now(), Some(game.version));
        Schedule {
            due: now + wait,
            version,
            not_before: now + EDIT_GAP,
        }
    };
    let check = if bot.clock.now().since(game.last_move) < DAY {
        CHECK_EVERY
    } else {
        CHECK_SELDOM
    };
    let is_buried = brought > before && !game.is_over();
    if let Some(message) = message.filter(|_| !posting && !is_buried) {
        match bot.rest.edit(game.channel, message, board.clone()).await {
            Err(error) if error.has_code(UNKNOWN_MESSAGE) => {}
            // The next message in it opens it again.
            Err(error) if error.has_code(THREAD_ARCHIVED) && !game.is_over() => {
                return Ok(Some(next(check)));
            }
            edited => return Ok(edited.map(|()| (!game.is_over()).then(|| next(check)))?),
        }
    }
    if game.is_over() && !posting {
        return Ok(None);
    }
    job.set_progress(&Progress {
        message,
        posting: true,
        brought: before,
    });
    bot.store.save_progress(job).await?;
    // A new board's nonce names the one that it replaces.
    let nonce = format!("b{}", message.map_or(game.id.0, |old| old.0));
    let posted = bot.rest.post(game.channel, board, nonce).await?;
    if let Some(old) = message.filter(|_| brought > before) {
        let pointer = live_board::pointer(&message_link(game.server, game.channel, posted), lang);
        // If that fails, the old board's button still works.
        let _ = bot.rest.edit(game.channel, old, pointer).await;
    }
    job.set_progress(&Progress {
        message: Some(posted),
        posting: false,
        brought,
    });
    // If the nonce brought back a board that was posted earlier, that one is out of date.
    Ok(Some(next(if posting { EDIT_GAP } else { check })))
}

/// Waits a few seconds for a new game's board. `false` if it could not be posted.
pub async fn wait_for_board(bot: &Bot, kind: &str, game: GameId) -> bool {
    for wait in [20, 30, 50, 100, 200, 300, 500, 1000, 2000, 4000] {
        tokio::time::sleep(Duration::from_millis(wait)).await;
        let Ok(job) = bot.store.job(kind, game.0).await else {
            continue;
        };
        let Some(job) = job else { return true };
        if job.progress::<Progress>().message.is_some() || job.failures > 0 {
            return job.progress::<Progress>().message.is_some();
        }
    }
    false
}

/// Whoever starts a game over this one has not seen its board, which may have been deleted.
pub async fn check_board(cx: &Context<'_>, kind: &str, game: GameId) {
    let _ = cx
        .bot
        .store
        .change(|commit| commit.wake_job(kind, game, cx.caller.now))
        .await;
}

/// For `/server show`: what keeps the bot from posting for a game, and from reacting if it `reacts`.
pub async fn trouble<R>(
    cx: &Context<'_>,
    kind: &str,
    game: &Game<R>,
    reacts: bool,
) -> Option<String> {
    // Only an interaction's own channel comes with the bot's permissions there.
    if game.channel == cx.caller.channel
        && let Err(obstacle) = permissions::check(cx, None, reacts).await
    {
        return Some(obstacle);
    }
    cx.bot
        .store
        .job(kind, game.id.0)
        .await
        .ok()?
        .filter(|job| job.failures > 0)?;
    // Staff who look may just have mended it.
    let _ = cx
        .bot
        .store
        .change(|commit| commit.retry_job(kind, game.id, cx.caller.now))
        .await;
    Some(fl!(cx.lang, "cannot-post-there"))
}
