//! What the bot needs to know of a slash command, be it a game or not.

use std::sync::Arc;

use async_trait::async_trait;

use super::chat::Listener;
use super::{Bot, CommandResult, Context, Failure, PostError};
use crate::discord::{CustomId, Definition, Options};
use crate::i18n::Language;
use crate::ids::GameId;
use crate::jobs::Job;
use crate::sessions::AnyGame;

/// A slash command, with its buttons and its jobs. Only the first two methods are required.
#[async_trait]
pub trait Command: Sync {
    fn definition(&self) -> Definition;

    async fn run(&self, cx: &Context<'_>, options: Options<'_>) -> CommandResult;

    /// Takes a click on one of its buttons, or a modal and what was `_typed` into it.
    async fn click(&self, _: &Context<'_>, _: &CustomId, _typed: &str) -> CommandResult {
        Err(Failure::Unknown)
    }

    /// For its option that completes: what to show for what was `_typed` so far, each with its value.
    fn suggest(&self, _: &Language, _typed: &str) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Takes a request that names no game, and reached this one because it is running there.
    async fn channel_request(
        &self,
        _: &Context<'_>,
        _: GameId,
        _: ChannelRequest,
    ) -> CommandResult {
        Err(Failure::Unknown)
    }

    /// If it is running in a channel where a guess went to the player's own game instead: the
    /// sentence that says so. Such a guess is answered in private, in case it was meant for this one.
    fn guess_went_elsewhere(&self, _: &Language) -> Option<String> {
        None
    }

    /// If its game is one that staff run: a line for `/server show`, and one for each thing that
    /// stops it working.
    async fn describe(&self, _: &Context<'_>, _: &Arc<dyn AnyGame>) -> Vec<String> {
        Vec::new()
    }

    /// If it takes guesses that are typed in chat.
    fn listener(&self) -> Option<&'static dyn Listener> {
        None
    }

    fn jobs(&self) -> &'static [&'static dyn Job<Bot>] {
        &[]
    }

    /// Its part in `/forget-me`, which comes before the player's games and scores are deleted.
    async fn forget(&self, _: &Context<'_>) -> Result<(), PostError> {
        Ok(())
    }
}

/// What a player can ask of whichever game is running in a channel.
#[derive(Debug, Clone, Copy)]
pub enum ChannelRequest {
    /// They tried to start a game, and this one did not give way to it.
    StartRefused,
    Guess(i64),
    Stop,
}
