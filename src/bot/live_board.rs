//! Keeps one copy of a game's board live: the newest. Older ones lose their buttons and point to it.
//!
//! Each public reply that shows the board notes its message in the store, and then retires all but
//! the newest. So what a race or a crash leaves undone is done after the game's next move.

use std::time::Duration;

use async_trait::async_trait;
use i18n_embed_fl::fl;
use tracing::debug;

use super::redraw::{ShownBoard, draw};
use super::{Bot, Context, PostError};
use crate::discord::rest::Token;
use crate::discord::{Message, RestError, Sent, message_link};
use crate::i18n::Language;
use crate::ids::{ChannelId, GameId};
use crate::jobs::{Job, JobError};
use crate::sessions::Game;
use crate::store::{BoardRow, Commit, JobRow, Move, Schedule, StoreError};

/// A click brings a new token. It is stored if the last one has less than this left.
const RENEW_BELOW: Duration = Duration::from_mins(10);

/// What takes the place of a board that was posted anew at `link`.
pub fn pointer(link: &str, lang: &Language) -> Message {
    Message::note(fl!(lang, "board-moved", link = link)).quiet()
}

/// A link to the live board of a game in the caller's channel. It waits a moment for a game that
/// has only just been started.
pub async fn link(cx: &Context<'_>, game: GameId) -> Option<String> {
    for wait in [0, 50, 150, 400] {
        tokio::time::sleep(Duration::from_millis(wait)).await;
        if let Some(live) = cx.bot.store.boards_of(game).await.ok()?.pop() {
            return Some(message_link(
                cx.caller.server,
                cx.caller.channel,
                live.message,
            ));
        }
    }
    None
}

/// For the `commit` that ends a game: has its live board show that, if no click on it did.
pub fn show_end<R>(game: &Game<R>, commit: &mut Commit) {
    let is_unseen = |it: &Move| it.player.is_none() || it.text == Move::FORFEIT;
    if game.ending.as_deref().is_some_and(is_unseen) {
        commit.add_job(EndJob.kind(), game.id, game.last_move);
    }
}

pub struct EndJob;

#[async_trait]
impl Job<Bot> for EndJob {
    fn kind(&self) -> &'static str {
        "last-board"
    }

    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let game = match bot
            .sessions
            .stored(GameId(job.subject), bot.clock.now())
            .await
        {
            Err(StoreError::Unreadable(_)) => None,
            game => game?,
        };
        if let Some(game) = game
            && let Some(board) =
                draw(bot, &game, bot.languages.get(game.locale()), game.server()).await
        {
            for row in bot.store.boards_of(game.id()).await? {
                edit(bot, game.channel(), &row, board.clone())
                    .await
                    .map_err(PostError::from)?;
            }
        }
        Ok(None)
    }
}

/// Notes the message that was `sent`, unless that is private, and leaves only the newest of the
/// game's boards live.
pub(super) async fn settle(
    cx: &Context<'_>,
    sent: &Sent,
    shown: ShownBoard,
) -> Result<(), PostError> {
    let (bot, caller, game) = (cx.bot, &cx.caller, shown.game);
    let message = match sent.redrawn.or(sent.follow_up) {
        _ if sent.private => None,
        Some(message) => Some(message),
        None => Some(bot.rest.response_id(&sent.token).await?),
    };
    let mut boards = bot.store.boards_of(game).await?;
    let is_fresh = |row: &BoardRow| row.webhook_until > caller.now + RENEW_BELOW;
    let mut up_to_date = message;
    if let Some(message) = message
        && !boards
            .iter()
            .any(|row| row.message == message && is_fresh(row))
    {
        let row = BoardRow {
            message,
            bot_is_there: cx.interaction.bot_is_member || cx.interaction.in_bot_dm,
            webhook: Some(sent.token.webhook(sent.follow_up)),
            webhook_until: caller.sent() + Token::LASTS,
        };
        bot.store.save_board(game, row).await?;
        // Whoever moved or ended the game before this point did not know of the message.
        if shown.newer(cx, true).await.is_some() {
            up_to_date = None;
        }
        boards = bot.store.boards_of(game).await?;
    }

    // A move on an older copy has to show on the newest. If that is gone, the next one is live.
    let live = loop {
        let Some(newest) = boards.pop() else {
            return Ok(());
        };
        if Some(newest.message) == up_to_date || catch_up(cx, &newest, shown).await? {
            break message_link(caller.server, caller.channel, newest.message);
        }
        bot.store.delete_board(game, newest.message).await?;
    };
    for old in boards {
        let Ok(shown) = bot.sessions.cached(caller, game).await else {
            break;
        };
        edit(
            bot,
            caller.channel,
            &old,
            pointer(&live, cx.board_language(&*shown)),
        )
        .await?;
        bot.store.delete_board(game, old.message).await?;
    }
    Ok(())
}

/// Edits a board until it shows the game as it is. `false` if that message is out of reach.
async fn catch_up(cx: &Context<'_>, row: &BoardRow, shown: ShownBoard) -> Result<bool, PostError> {
    let Ok(game) = cx.bot.sessions.cached(&cx.caller, shown.game).await else {
        return Ok(true);
    };
    let lang = cx.board_language(&*game);
    let mut next = draw(cx.bot, &game, lang, game.server())
        .await
        .map(|it| (game.version(), it));
    while let Some((version, board)) = next {
        if !edit(cx.bot, cx.caller.channel, row, board).await? {
            return Ok(false);
        }
        // If another task has retired it meanwhile, that edit may have brought it back.
        let newest = cx.bot.store.boards_of(shown.game).await?.pop();
        if let Some(newest) = newest.filter(|newest| newest.message != row.message) {
            let link = message_link(cx.caller.server, cx.caller.channel, newest.message);
            return Ok(edit(cx.bot, cx.caller.channel, row, pointer(&link, lang)).await?);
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
    let edited = match row
        .webhook
        .clone()
        .filter(|_| bot.clock.now() < row.webhook_until)
    {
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
