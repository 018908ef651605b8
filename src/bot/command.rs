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

    /// Chooses how to defer a click on this button if the answer is slow. To defer is to tell
    /// Discord that the answer comes later. A button that opens a modal (a form) needs
    /// [`Deferral::Never`], because Discord accepts a modal only as the first response.
    fn button_deferral(&self, _id: &CustomId) -> Deferral {
        Deferral::Quiet
    }

    /// Called while a user types into an option that has autocomplete. Returns the values to offer.
    fn suggest(&self, _lang: &Language, _typed: &str) -> Vec<Suggestion> {
        Vec::new()
    }

    /// The kinds of job that this command adds to the store. A job is stored work that runs without
    /// a click, such as posting a result.
    fn jobs(&self) -> &'static [&'static dyn Job<Bot>] {
        &[]
    }

    /// Called by `/forget-me`, before the user's games and scores are deleted.
    async fn forget(&self, _ctx: &Context<'_>) -> Result<(), PostError> {
        Ok(())
    }

    // The remaining methods are only for a game that a whole channel shares.

    /// Handles a request that another command received, but that is meant for this command's game,
    /// `running`, which runs in the channel. By default, the user is told that the channel already
    /// has this game.
    async fn channel_request(
        &self,
        _ctx: &Context<'_>,
        running: SlotHolder,
        _request: ChannelRequest,
    ) -> CommandResult {
        Err(SessionError::SlotTaken(running).into())
    }

    /// Returns a notice for a player who guesses while two games run in the channel: this command's
    /// shared game, and the player's own game. The guess goes to the player's own game.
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

    /// If this command's game accepts guesses that are typed in chat, returns the name of a kind of
    /// job (stored background work). Each running game must have a job of that kind, because Hilo
    /// finds the games' channels by searching for these jobs.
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

/// A player's request to the game that is running in a channel, whatever kind of game that is.
#[derive(Debug, Clone, Copy)]
pub enum ChannelRequest {
    /// The player tried to start another game in the channel, and should be shown how to join.
    StartRefused,
    Guess(i64),
    Stop,
}

/// The description of a running game or of a setting in `/server show`.
pub struct Status {
    pub summary: String,
    /// One sentence for each problem that prevents the game from working.
    pub problems: Vec<String>,
}
