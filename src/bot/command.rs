//! The trait that every slash command implements, whether or not it is a game.

use std::sync::Arc;

use async_trait::async_trait;

use super::chat::TypedOutcome;
use super::{Bot, CommandError, Context, PostError, Reply};
use crate::discord::{CustomId, Deferral, Definition, Options, Suggestion, TypedNumber};
use crate::i18n::{Language, Text};
use crate::jobs::Job;
use crate::sessions::{AnyGame, Caller, SessionError, SlotHolder};

pub type CommandResult = Result<Reply, CommandError>;

/// A slash command, with its buttons and its jobs. Only the first two methods are required.
///
/// `#[async_trait]` boxes the futures of the async methods. Without that, commands of different
/// types could not be kept in one list as `dyn Command`.
#[async_trait]
pub trait Command: Sync {
    /// The command's name, options and button prefix.
    fn definition(&self) -> Definition;

    /// Called when a user runs the command.
    async fn run(&self, ctx: &Context<'_>, options: Options<'_>) -> CommandResult;

    /// Called when a user clicks one of the command's buttons, or submits one of its modals.
    async fn click(&self, _ctx: &Context<'_>, _id: &CustomId) -> CommandResult {
        Err(CommandError::Unknown)
    }

    /// How a click on this button is deferred if its answer is slow. A button that opens a modal
    /// needs [`Deferral::Never`], because Discord accepts a modal only as the first response.
    fn button_deferral(&self, _id: &CustomId) -> Deferral {
        Deferral::Quiet
    }

    /// Called while a user types into an option that has autocomplete. Returns the values to offer.
    fn suggest(&self, _lang: &Language, _typed: &str) -> Vec<Suggestion> {
        Vec::new()
    }

    /// The kinds of job that this command adds to the store.
    fn jobs(&self) -> &'static [&'static dyn Job<Bot>] {
        &[]
    }

    /// Called by `/forget-me`, before the user's games and scores are deleted.
    async fn forget(&self, _ctx: &Context<'_>) -> Result<(), PostError> {
        Ok(())
    }

    // The remaining methods are only for a game that a whole channel shares.

    /// Called when this command's game is running in a channel, and another command passes on a
    /// request that is meant for the channel's game. By default, the user is told that this game
    /// has taken the channel.
    async fn channel_request(
        &self,
        _ctx: &Context<'_>,
        running: SlotHolder,
        _request: ChannelRequest,
    ) -> CommandResult {
        Err(SessionError::SlotTaken(running).into())
    }

    /// Returns the notice for a player whose guess could be meant for two games: for this command's
    /// game, which runs in the channel, and for the player's own game there. The guess goes to the
    /// player's own game.
    ///
    /// Only a game that keeps guesses private needs a notice. The guess is then answered privately,
    /// in case it was meant for the channel's game.
    fn own_game_notice(&self) -> Option<Text> {
        None
    }

    /// Describes a running game for `/server show`. Only games that the staff run are listed there.
    async fn status(&self, _ctx: &Context<'_>, _game: &Arc<dyn AnyGame>) -> Option<Status> {
        None
    }

    /// A game that takes guesses typed in chat returns a kind of job here. Each of its running
    /// games must have a job of that kind, because that is how their channels are found.
    fn chat_job(&self) -> Option<&'static str> {
        None
    }

    /// Called for each number that is typed in a channel where this command's game takes typed
    /// guesses. Return [`SessionError::Gone`] if the channel no longer has a game.
    async fn on_message(
        &self,
        _bot: &Bot,
        _caller: &Caller,
        _typed: &TypedNumber,
    ) -> Result<TypedOutcome, SessionError> {
        Err(SessionError::Gone)
    }
}

/// What a player can ask of whichever game is running in a channel.
#[derive(Debug, Clone, Copy)]
pub enum ChannelRequest {
    /// The player tried to start another game in the channel, and should be shown how to join.
    StartRefused,
    Guess(i64),
    Stop,
}

/// What `/server show` says about a running game or a setting.
pub struct Status {
    pub summary: String,
    /// One sentence for each thing that keeps the game from working.
    pub problems: Vec<String>,
}
