//! Edits a board (the message that shows a game) when a reply has left it showing an old version of
//! the game. A game's version is its number of moves.
//!
//! Replies reach Discord in any order, so an old version of a board can overwrite a newer version.
//! After each reply, this module checks whether the game has newer moves, and if so edits the
//! message again.

use std::sync::Arc;
use std::time::Duration;

use dashmap::{DashMap, Entry};
use tracing::warn;

use super::{Bot, Context};
use crate::discord::{Message, Sent};
use crate::i18n::Language;
use crate::ids::{GameId, MessageId, ServerId};
use crate::sessions::AnyGame;

/// A reply counts as fast if sending it takes less than this time. During a slower reply, the
/// player may have clicked again, received a new board from another process, and made more moves on
/// that board.
const FAST_REPLY: Duration = Duration::from_millis(500);

/// Which game a reply showed, and at which version. The version is the number of moves made.
#[derive(Clone, Copy)]
pub struct ShownBoard {
    pub game: GameId,
    pub version: u32,
    /// Whether the game's next move can only come from a click on this reply. If so, and the reply
    /// was fast, no other process can have made a move, and the store need not be read.
    pub in_lockstep: bool,
    /// Whether only the newest message that shows the game keeps its buttons.
    pub one_live_board: bool,
}

/// A board that is ready to be sent, and the version of the game that it shows.
pub(super) struct DrawnBoard {
    pub version: u32,
    pub message: Message,
}

/// Draws a game of any kind, with the names that its players have in `server`. Returns `None` if
/// the kind of game is unknown.
pub(super) async fn draw(
    bot: &Bot,
    game: &Arc<dyn AnyGame>,
    lang: &Language,
    server: Option<ServerId>,
) -> Option<DrawnBoard> {
    let summary = game.summary();
    let draw_kind = bot.router.game(summary.kind)?.state.draw;
    let message = draw_kind(game, bot, lang).await?;
    Some(DrawnBoard {
        version: summary.version,
        message: bot.names.fill(message, server).await,
    })
}

impl ShownBoard {
    /// Loads the game from the store, and draws it if it has newer moves than this board shows.
    /// Otherwise returns `None`.
    pub(super) async fn newer_in_store(&self, ctx: &Context<'_>) -> Option<DrawnBoard> {
        let game = ctx
            .bot
            .sessions
            .current_any(&ctx.caller, self.game)
            .await
            .ok()?;
        self.draw_if_newer(ctx, &game).await
    }

    /// Draws the game if this process knows a newer version than the one that was shown.
    async fn newer_in_memory(&self, ctx: &Context<'_>) -> Option<DrawnBoard> {
        let game = ctx.bot.sessions.cached(&ctx.caller, self.game).await.ok()?;
        self.draw_if_newer(ctx, &game).await
    }

    /// Draws `game` if it has more moves than it had when it was shown.
    async fn draw_if_newer(
        &self,
        ctx: &Context<'_>,
        game: &Arc<dyn AnyGame>,
    ) -> Option<DrawnBoard> {
        let summary = game.summary();
        if summary.version <= self.version {
            return None;
        }
        draw(
            ctx.bot,
            game,
            ctx.board_language(&summary),
            ctx.caller.server,
        )
        .await
    }
}

/// Makes sure that only one task at a time corrects a message.
#[derive(Default)]
pub struct Redrawer {
    /// The messages that are being corrected. The value is `true` if another outdated reply has
    /// overwritten the message since the last edit began.
    overwritten: DashMap<MessageId, bool>,
}

impl Redrawer {
    /// If a move was made while the reply `sent` was on its way to Discord, edits the reply's
    /// message until it shows the game's latest move.
    pub async fn keep_current(&self, ctx: &Context<'_>, sent: &Sent, mut shown: ShownBoard) {
        // `in_lockstep` means that the next move can only come from a click on this reply. If the
        // reply was also a new message or was sent fast, no other process can have made a move, so
        // the store does not have to be read.
        let only_this_process_can_have_moved = shown.in_lockstep
            && (sent.updated_message.is_none() || sent.send_duration < FAST_REPLY);
        let mut next = if only_this_process_can_have_moved {
            shown.newer_in_memory(ctx).await
        } else {
            shown.newer_in_store(ctx).await
        };
        if next.is_none() {
            return;
        }

        // Only one task at a time may edit a message, so the task claims the message by its id. The
        // id of a new message is not known, so the interaction's id, which is also unique, is used.
        let message = sent
            .updated_message
            .unwrap_or(MessageId(sent.token.interaction.0));
        if !self.try_to_claim(message) {
            return;
        }

        // Another task sets this message's entry in `overwritten` to `true` when its own outdated
        // reply has overwritten the message. This task must then edit the message once more.
        while let Some(board) = next {
            self.overwritten.insert(message, false);
            let edit = ctx
                .bot
                .rest
                .edit_response(&sent.token, sent.follow_up, board.message);
            if let Err(error) = edit.await {
                warn!(game = %shown.game, "a board stays behind until its next click: {error}");
                break;
            }

            shown.version = board.version;
            next = shown.newer_in_store(ctx).await;
            if next.is_none() {
                let is_finished = self
                    .overwritten
                    .remove_if(&message, |_, overwritten| !overwritten)
                    .is_some();
                if is_finished {
                    return;
                }
                // An outdated reply has overwritten the edit. With version 0, the latest version
                // counts as newer and is drawn again.
                shown.version = 0;
                next = shown.newer_in_memory(ctx).await;
            }
        }
        self.overwritten.remove(&message);
    }

    /// Reserves `message` for the calling task, so that only this task edits it, and returns
    /// `true`. If another task has already reserved the message, returns `false`, and sets the
    /// message's entry to `true`. That value tells the other task to edit the message once more.
    fn try_to_claim(&self, message: MessageId) -> bool {
        match self.overwritten.entry(message) {
            Entry::Vacant(entry) => {
                entry.insert(false);
                true
            }
            Entry::Occupied(mut entry) => {
                entry.insert(true);
                false
            }
        }
    }
}
