//! A message that shows a game is called a board. When a game has several boards, this module makes
//! sure that only the newest board, the live board, has buttons.
//!
//! An older board is retired: a link to the live board replaces its content and its buttons.
//!
//! After each public reply that shows the game, the reply's message is stored, and all older boards
//! are retired. So if a race condition or a crash leaves an old board with buttons, that board is
//! retired after the next move.

use std::time::Duration;

use async_trait::async_trait;
use i18n_embed_fl::fl;
use tracing::debug;

use super::redraw::{DrawnBoard, ShownBoard, draw};
use super::{Bot, Context, PostError};
use crate::discord::rest::Token;
use crate::discord::{Message, RestError, Sent, message_link};
use crate::i18n::Language;
use crate::ids::{ChannelId, GameId, MessageId};
use crate::jobs::{Job, JobError};
use crate::sessions::{Event, Game, GameState, Move};
use crate::store::{BoardRow, Commit, JobRow, Schedule, StoreError};

/// Each click brings a new interaction token, which can edit the clicked message. The new token
/// replaces the stored token if the stored token expires within this time.
const RENEW_TOKEN_BELOW: Duration = Duration::from_mins(10);

/// The pauses, in milliseconds, before each try to find the board of a game that has just started.
const LINK_PAUSES: [u64; 4] = [0, 50, 150, 400];

/// The note that replaces an older board. `link` leads to the game's newest board.
pub fn moved_note(link: &str, lang: &Language) -> Message {
    Message::note(fl!(lang, "board-moved", link = link)).quiet()
}

/// A link to the newest board of a game in the caller's channel. If the game has only just started,
/// this function waits a moment for the board to be stored. Returns `None` if no board is known.
pub async fn link(ctx: &Context<'_>, game: GameId) -> Option<String> {
    for pause in LINK_PAUSES {
        tokio::time::sleep(Duration::from_millis(pause)).await;
        let boards = ctx.bot.store.boards_of(game).await.ok()?;
        if let Some(newest) = boards.last() {
            return Some(link_to(ctx, newest.message));
        }
    }
    None
}

/// Call this function in a game's `on_end`. It adds a job (stored background work) that edits the
/// game's boards to show the finished game. If a player's move ended the game, no job is added,
/// because the reply to that move updates the board.
pub fn show_end<S: GameState>(game: &Game<S>, commit: &mut Commit) {
    let ended_by_player =
        matches!(game.ended_by(), Some(Event::Move(last)) if last.player().is_some());
    if !ended_by_player {
        commit.add_job(EndJob.kind(), game.id, game.last_move);
    }
}

/// The job that edits a game's boards to show that the game has ended.
pub struct EndJob;

#[async_trait]
impl Job<Bot> for EndJob {
    fn kind(&self) -> &'static str {
        "last-board"
    }

    /// Draws the finished game, whose id is `job.subject`, and edits each of its stored boards to
    /// show the result. A game that is deleted or cannot be read is skipped. `Ok(None)` means that
    /// the job does not have to run again.
    async fn run(&self, bot: &Bot, job: &mut JobRow) -> Result<Option<Schedule>, JobError> {
        let game = match bot
            .sessions
            .stored(GameId(job.subject), bot.clock.now())
            .await
        {
            Ok(Some(game)) => game,
            Ok(None) | Err(StoreError::Unreadable { .. }) => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        let summary = game.summary();
        let lang = bot.languages.get(summary.locale);
        if let Some(board) = draw(bot, &game, lang, summary.server).await {
            for row in bot.store.boards_of(summary.id).await? {
                let edited = edit(bot, summary.channel, &row, board.message.clone()).await;
                edited.map_err(PostError::from)?;
            }
        }
        Ok(None)
    }
}

/// Whether a message could be edited.
#[derive(PartialEq, Eq)]
enum Edit {
    Done,
    /// The message is deleted, or Hilo no longer has a token that may edit it.
    Impossible,
}

/// Stores the message that was just `sent` as a board of the game, unless the message is ephemeral
/// (visible only to one user). Then makes sure that the game's newest board shows the latest move,
/// and replaces each older board with a link to the newest.
pub(super) async fn keep_only_newest(
    ctx: &Context<'_>,
    sent: &Sent,
    shown: ShownBoard,
) -> Result<(), PostError> {
    let bot = ctx.bot;
    let sent_message = public_message_id(bot, sent).await?;
    let mut boards = bot.store.boards_of(shown.game).await?;

    // The board that is known to show the latest move, and so needs no edit.
    let mut up_to_date = sent_message;
    // Store the board if it is new, or if the stored token for editing it expires soon.
    if let Some(message) = sent_message
        && !has_lasting_token(ctx, &boards, message)
    {
        let row = BoardRow {
            message,
            bot_is_there: ctx.interaction.bot_is_member || ctx.interaction.in_bot_dm,
            webhook: Some(sent.token.message_path(sent.follow_up)),
            webhook_until: ctx.caller.sent() + Token::USABLE_LIFETIME,
        };
        bot.store.save_board(shown.game, row).await?;
        // Another move may have been made before this message was stored. That move could not
        // update the message, so the message is outdated.
        if shown.newer_in_store(ctx).await.is_some() {
            up_to_date = None;
        }
        boards = bot.store.boards_of(shown.game).await?;
    }

    // The click may have been on an older board, so the newest board must be updated too. If the
    // newest board cannot be edited, it is deleted from the store, and the previous board becomes
    // the live board.
    let live = loop {
        let Some(newest) = boards.pop() else {
            return Ok(());
        };
        if Some(newest.message) == up_to_date
            || show_latest(ctx, &newest, shown).await? == Edit::Done
        {
            break newest.message;
        }
        bot.store.delete_board(shown.game, newest.message).await?;
    };

    for old in boards {
        let Ok(game) = bot.sessions.cached(&ctx.caller, shown.game).await else {
            break;
        };
        let note = moved_note(&link_to(ctx, live), ctx.board_language(&game.summary()));
        edit(bot, ctx.caller.channel, &old, note).await?;
        bot.store.delete_board(shown.game, old.message).await?;
    }
    Ok(())
}

/// Returns the id of the message that was `sent`, and asks Discord if the id is not known. Returns
/// `None` if the message is ephemeral.
async fn public_message_id(bot: &Bot, sent: &Sent) -> Result<Option<MessageId>, RestError> {
    if sent.visibility.is_ephemeral() {
        return Ok(None);
    }
    match sent.updated_message.or(sent.follow_up) {
        Some(known) => Ok(Some(known)),
        None => Ok(Some(bot.rest.response_id(&sent.token).await?)),
    }
}

/// Whether `message` is one of the stored `boards`, and its stored token is valid for longer than
/// `RENEW_TOKEN_BELOW`. The token comes from an interaction, and lets Hilo edit the message until
/// the time `webhook_until`.
fn has_lasting_token(ctx: &Context<'_>, boards: &[BoardRow], message: MessageId) -> bool {
    let needed_until = ctx.caller.now + RENEW_TOKEN_BELOW;
    boards
        .iter()
        .any(|row| row.message == message && row.webhook_until > needed_until)
}

/// Edits the stored board `row` to show the latest move of its game, and edits it again as long as
/// new moves arrive. If a newer board appears in the meantime, `row` is replaced with a link to the
/// newer board.
async fn show_latest(
    ctx: &Context<'_>,
    row: &BoardRow,
    shown: ShownBoard,
) -> Result<Edit, PostError> {
    let channel = ctx.caller.channel;
    let Ok(game) = ctx.bot.sessions.cached(&ctx.caller, shown.game).await else {
        return Ok(Edit::Done);
    };
    let lang = ctx.board_language(&game.summary());

    let mut next = draw(ctx.bot, &game, lang, game.summary().server).await;
    while let Some(DrawnBoard { version, message }) = next {
        if edit(ctx.bot, channel, row, message).await? == Edit::Impossible {
            return Ok(Edit::Impossible);
        }
        // Another task may have replaced this board with a link in the meantime. The edit above has
        // then brought the buttons back, so the link has to be put there again.
        let boards = ctx.bot.store.boards_of(shown.game).await?;
        if let Some(newest) = boards.last()
            && newest.message != row.message
        {
            let note = moved_note(&link_to(ctx, newest.message), lang);
            return Ok(edit(ctx.bot, channel, row, note).await?);
        }
        next = ShownBoard { version, ..shown }.newer_in_store(ctx).await;
    }
    Ok(Edit::Done)
}

/// Replaces the content of a stored board with `message`. Returns an error only if trying again
/// later could help. Any other failure gives `Edit::Impossible`.
async fn edit(
    bot: &Bot,
    channel: ChannelId,
    row: &BoardRow,
    message: Message,
) -> Result<Edit, RestError> {
    // An interaction comes with a webhook, which can edit the message for a limited time. The
    // webhook is preferred, because it also works where the bot is not a member, and does not count
    // toward the bot's global rate limit.
    let edited = match &row.webhook {
        Some(webhook) if bot.clock.now() < row.webhook_until => {
            bot.rest.edit_by_webhook(webhook.clone(), message).await
        }
        _ if row.bot_is_there => bot.rest.edit_message(channel, row.message, message).await,
        _ => return Ok(Edit::Impossible),
    };
    match edited {
        Ok(()) => Ok(Edit::Done),
        Err(error) if error.is_transient() => Err(error),
        Err(error) => {
            debug!("a board cannot be edited: {error}");
            Ok(Edit::Impossible)
        }
    }
}

/// A link to a message in the caller's channel.
fn link_to(ctx: &Context<'_>, message: MessageId) -> String {
    message_link(ctx.caller.server, ctx.caller.channel, message)
}
