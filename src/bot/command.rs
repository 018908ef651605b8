//! What the bot needs to know of a slash command, be it a game or not.

use async_trait::async_trait;

use super::{Bot, Context, Failure, Reply};
use crate::discord::{CustomId, Definition, Options};
use crate::ids::GameId;
use crate::jobs::Job;
use crate::store::StoreError;

/// A slash command, with its buttons and its jobs. Only the first two methods are required.
#[async_trait]
pub trait Command: Sync {
    fn definition(&self) -> Definition;

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> Result<Reply, Failure>;

    /// The prefix in the [`CustomId`] of its buttons. No other command may have the same.
    fn button_prefix(&self) -> Option<&'static str> {
        None
    }

    /// Takes a click on one of its buttons, or a modal and what was `_typed` into it.
    async fn click(
        &self,
        _cx: &Context<'_>,
        _id: &CustomId,
        _typed: &str,
    ) -> Result<Reply, Failure> {
        Err(Failure::Unknown)
    }

    /// When to defer a click on `_button`, or with `None` the command itself.
    fn deferral(&self, _button: Option<&CustomId>) -> Deferral {
        Deferral::IfSlow
    }

    /// Takes a request that names no game, and reached `_game` because it is the one running there.
    async fn channel_request(
        &self,
        _cx: &Context<'_>,
        _game: GameId,
        _request: ChannelRequest,
    ) -> Result<Reply, Failure> {
        Err(Failure::Unknown)
    }

    fn jobs(&self) -> &'static [&'static dyn Job<Bot>] {
        &[]
    }

    /// Its part in `/forget-me`, which comes before the player's games and scores are deleted.
    async fn forget(&self, _cx: &Context<'_>) -> Result<(), StoreError> {
        Ok(())
    }
}

/// When Discord is told that the reply will follow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deferral {
    /// For a reply that needs no store, and so waits in no queue. A modal cannot follow a deferral.
    Never,
    IfSlow,
    /// Before anything is done, for what no later click could show if the reply were lost.
    First,
}

/// What a player can ask of whichever game is running in a channel.
#[derive(Debug, Clone, Copy)]
pub enum ChannelRequest {
    /// They tried to start a game, and this one did not give way.
    MakeRoom,
    Guess(i64),
    Stop,
}
