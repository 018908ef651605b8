//! Replies land in any order, so an old board can overwrite a newer one. This mends that.

use std::sync::Arc;
use std::time::Duration;

use dashmap::{DashMap, Entry};
use tracing::warn;

use super::{Bot, Context};
use crate::discord::{Message, Sent};
use crate::i18n::Language;
use crate::ids::{GameId, MessageId, ServerId};
use crate::sessions::AnyGame;

/// While a reply is in flight for longer than this, its player may have clicked again, had another
/// process redraw the board, and played on from there.
const FAST_REPLY: Duration = Duration::from_millis(500);

/// The version of a game that a reply showed.
#[derive(Clone, Copy)]
pub struct ShownBoard {
    pub game: GameId,
    pub version: u32,
    /// Only a click on this version of the board can move the game. So if the reply landed quickly,
    /// no other process can have moved it, and the store need not be asked.
    pub in_lockstep: bool,
    pub one_live_board: bool,
}

/// The board of a game of whatever kind, with the names that its players have in `server`.
pub(super) async fn draw(
    bot: &Bot,
    game: &Arc<dyn AnyGame>,
    lang: &Language,
    server: Option<ServerId>,
) -> Option<Message> {
    let board = (bot.router.game(game.kind())?.state.draw)(game, bot, lang).await?;
    Some(bot.names.fill(board, server).await)
}

impl ShownBoard {
    /// The game's version and board, if it has moved on from the one shown.
    pub(super) async fn newer(&self, cx: &Context<'_>, ask_store: bool) -> Option<(u32, Message)> {
        let game = match ask_store {
            true => cx.bot.sessions.current_any(&cx.caller, self.game).await,
            false => cx.bot.sessions.cached(&cx.caller, self.game).await,
        };
        let game = game.ok().filter(|game| game.version() > self.version)?;
        Some((
            game.version(),
            draw(cx.bot, &game, cx.board_language(&*game), cx.caller.server).await?,
        ))
    }
}

#[derive(Default)]
pub struct Redrawer {
    /// The messages being edited, and whether an old board has landed on each meanwhile.
    editing: DashMap<MessageId, bool>,
}

impl Redrawer {
    /// If the game moved on while `sent` was in flight, edits the message until it is current.
    pub async fn keep_current(&self, cx: &Context<'_>, sent: &Sent, mut shown: ShownBoard) {
        let cannot_have_moved =
            shown.in_lockstep && (sent.redrawn.is_none() || sent.took < FAST_REPLY);
        let Some(mut newer) = shown.newer(cx, !cannot_have_moved).await else {
            return;
        };
        // One task edits a message. Any other tells that one to look again.
        let key = sent.redrawn.unwrap_or(MessageId(sent.token.interaction.0));
        match self.editing.entry(key) {
            Entry::Occupied(mut other) => return *other.get_mut() = true,
            Entry::Vacant(free) => drop(free.insert(false)),
        }
        loop {
            let (version, board) = newer;
            if let Err(error) = cx
                .bot
                .rest
                .edit_response(&sent.token, sent.follow_up, board)
                .await
            {
                warn!(game = %shown.game, "a board stays behind until its next click: {error}");
                break;
            }
            shown.version = version;
            let mut next = shown.newer(cx, true).await;
            if next.is_none() {
                if self
                    .editing
                    .remove_if(&key, |_, overwritten| !overwritten)
                    .is_some()
                {
                    return;
                }
                // An old board has landed on top, so the same version has to be drawn again.
                shown.version = 0;
                next = shown.newer(cx, false).await;
            }
            let Some(next) = next else { break };
            newer = next;
            self.editing.insert(key, false);
        }
        self.editing.remove(&key);
    }
}
