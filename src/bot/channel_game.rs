//! The trait for a game that a whole channel shares. A channel has one such game at a time.

use std::sync::Arc;

use async_trait::async_trait;

use super::chat::TypedOutcome;
use super::{Bot, CommandResult, Context};
use crate::discord::{Message, TypedNumber};
use crate::i18n::Text;
use crate::ids::GameId;
use crate::sessions::{AnyGame, Caller, SessionError};
use crate::store::{Post, StoreError};

/// Handles what reaches a game through its channel, and not through the game's own command. Only
/// the first method is required.
#[async_trait]
pub trait ChannelGame: Sync {
    /// Handles a request that another command has received, but that is meant for the channel's
    /// running game.
    async fn on_request(
        &self,
        ctx: &Context<'_>,
        running: GameId,
        request: ChannelRequest,
    ) -> CommandResult;

    /// Returns a notice for a player who guesses while two games run in the channel: this shared
    /// game, and the player's own game. The guess goes to the player's own game.
    ///
    /// Only a shared game that keeps guesses private needs a notice. The guess is then answered
    /// privately, because the player may have meant it for the shared game.
    fn own_game_notice(&self) -> Option<Text> {
        None
    }

    /// Describes a running game for `/server show`, which lists only the games that a server's
    /// staff have started.
    async fn status(&self, _ctx: &Context<'_>, _game: &Arc<dyn AnyGame>) -> Option<Status> {
        None
    }

    /// Called for each number that is typed in the channel, if the game has asked for that with
    /// `Commit::listen_for_typed_guesses`. `last_known` is this process's copy of the channel's
    /// game, and that game may have ended since. Return [`SessionError::Gone`] if the channel no
    /// longer has a game.
    async fn on_message(
        &self,
        _bot: &Bot,
        _caller: &Caller,
        _typed: &TypedNumber,
        _last_known: Arc<dyn AnyGame>,
    ) -> Result<TypedOutcome, SessionError> {
        Err(SessionError::Gone)
    }

    /// Draws a post that the game has added with `Commit::add_post`, unless the post is a board.
    /// `is_late` is `true` if an outage has delayed the post. With `None`, nothing is posted.
    async fn draw_post(
        &self,
        _bot: &Bot,
        _game: &Arc<dyn AnyGame>,
        _post: &Post,
        _is_late: bool,
    ) -> Result<Option<Message>, StoreError> {
        Ok(None)
    }

    /// What happens to a board when a newer board replaces it.
    fn old_board(&self) -> OldBoard {
        OldBoard::BecomesLink
    }

    /// Whether the game runs until someone stops it. Nobody can stop such a game after its channel
    /// has been deleted, so Hilo then deletes the game.
    fn is_endless(&self) -> bool {
        false
    }
}

/// A player's request to the game that is running in a channel, whatever kind of game that is.
#[derive(Debug, Clone, Copy)]
pub enum ChannelRequest {
    /// The player tried to start another game in the channel, and should be shown how to join.
    StartRefused,
    Guess(i64),
    Stop,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OldBoard {
    /// A link to the newer board replaces the content and the buttons.
    BecomesLink,
    IsDeleted,
}

/// The description of a running game or of a setting in `/server show`.
pub struct Status {
    pub summary: String,
    /// One sentence for each problem that prevents the game from working.
    pub problems: Vec<String>,
}
