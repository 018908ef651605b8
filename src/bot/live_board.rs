//! Keeps one copy of a game's board live: the newest. Older ones lose their buttons and point to it.
//!
//! Each public reply that shows the board notes its message in the store, and then retires all but
//! the newest. So what a race or a crash leaves undone is done after the game's next move.

use std::sync::Arc;
use std::time::Duration;

use i18n_embed_fl::fl;
use tracing::debug;

use super::redraw::{ShownBoard, draw};
use super::{Bot, Context};
use crate::discord::rest::Token;
use crate::discord::{Message, RestError, Sent, message_link};
use crate::ids::{ChannelId, GameId};
use crate::sessions::AnyGame;
use crate::store::{BoardRow, StoreError};

/// A click brings a new token. It is stored if the last one has less than this left.
const RENEW_BELOW: Duration = Duration::from_mins(10);

#[derive(Debug, thiserror::Error)]
pub enum BoardError {
    #[error(transparent)]
    Discord(#[from] RestError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// A link to the live board of a game in the caller's channel. It waits a moment for a game that
/// has only just been started.
pub async fn link(cx: &Context<'_>, game: GameId) -> Option<String> {
    for wait in [0, 50, 150, 400] {
        tokio::time::sleep(Duration::from_millis(wait)).await;
        if let Some(live) = cx.bot.store.boards_of(game).await.ok()?.pop() {
            return Some(message_link(cx.caller.server, cx.caller.channel, live.message));
        }
    }
    None
}

/// Brings the live board of a game up to date, after the game has ended with no click on it.
pub async fn show_end(bot: &Bot, game: &Arc<dyn AnyGame>) -> Result<(), BoardError> {
    if !bot.router.game(game.kind()).is_some_and(|kind| kind.state.one_live_board) {
        return Ok(());
    }
    let Some(board) = draw(bot, game, &bot.language, game.server()).await else { return Ok(()) };
    for row in bot.store.boards_of(game.id()).await? {
        edit(bot, game.channel(), &row, board.clone()).await?;
    }
    Ok(())
}

/// Notes the message that was `sent`, and leaves only the newest of the game's boards live.
pub(super) async fn settle(
    cx: &Context<'_>,
    sent: &Sent,
    shown: ShownBoard,
) -> Result<(), BoardError> {
    let (bot, caller, game) = (cx.bot, &cx.caller, shown.game);
    let message = match sent.redrawn.or(sent.follow_up) {
        Some(message) => message,
        None => bot.rest.response_id(&sent.token).await?,
    };
    let mut boards = bot.store.boards_of(game).await?;
    let is_fresh = |row: &BoardRow| row.webhook_until > caller.now + RENEW_BELOW;
    if !boards.iter().any(|row| row.message == message && is_fresh(row)) {
        let row = BoardRow {
            message,
            bot_is_there: cx.interaction.bot_is_member || cx.interaction.in_bot_dm,
            webhook: Some(sent.token.webhook(sent.follow_up)),
            webhook_until: caller.sent() + Token::LASTS,
        };
        bot.store.save_board(game, row).await?;
        boards = bot.store.boards_of(game).await?;
    }

    // A move on an older copy has to show on the newest. If that is gone, the next one is live.
    let live = loop {
        let Some(newest) = boards.pop() else { return Ok(()) };
        if newest.message == message || catch_up(cx, &newest, shown).await? {
            break message_link(caller.server, caller.channel, newest.message);
        }
        bot.store.delete_board(game, newest.message).await?;
    };
    for old in boards {
        let pointer = Message::note(fl!(cx.lang, "board-moved", link = live.as_str()));
        edit(bot, caller.channel, &old, pointer.quiet()).await?;
        bot.store.delete_board(game, old.message).await?;
    }
    Ok(())
}

/// Edits a board until it shows the game as it is. `false` if that message is out of reach.
async fn catch_up(cx: &Context<'_>, row: &BoardRow, shown: ShownBoard) -> Result<bool, BoardError> {
    let Ok(game) = cx.bot.sessions.cached(&cx.caller, shown.game).await else { return Ok(true) };
    let mut next = draw(cx.bot, &game, cx.lang, game.server()).await.map(|it| (game.version(), it));
    while let Some((version, board)) = next {
        // If another task has retired it meanwhile, an edit would bring it back.
        let boards = cx.bot.store.boards_of(shown.game).await?;
        if boards.last().is_none_or(|newest| newest.message != row.message) {
            break;
        } else if !edit(cx.bot, cx.caller.channel, row, board).await? {
            return Ok(false);
        }
        next = ShownBoard { version, ..shown }.newer(cx, true).await;
    }
    Ok(true)
}

/// `false` if the message is deleted, or Discord gives no way to edit it any more.
async fn edit(
    bot: &Bot,
    channel: ChannelId,
    row: &BoardRow,
    to: Message,
) -> Result<bool, RestError> {
    // A webhook works where the bot is absent, and counts toward none of its rate limits.
    let edited = match row.webhook.clone().filter(|_| bot.clock.now() < row.webhook_until) {
        Some(webhook) => bot.rest.edit_by_webhook(webhook, to).await,
        None if row.bot_is_there => bot.rest.edit(channel, row.message, to).await,
        None => return Ok(false),
    };
    match edited {
        Err(error) if !error.is_transient() => {
            debug!("a board cannot be edited: {error}");
            Ok(false)
        }
        other => other.map(|()| true),
    }
}
