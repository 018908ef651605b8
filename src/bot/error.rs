//! The errors of commands: the reasons why a command did not do what the user asked.

use hilo::RulesError;

use crate::discord::{MissingOption, UnknownButton};
use crate::i18n::Language;
use crate::sessions::SessionError;
use crate::store::StoreError;

/// A reason why a user may not do something. Each command has its own enum of refusals.
///
/// A refusal holds facts, not text. `explain` writes the text later, when the reply is built.
pub trait Refusal: Send + Sync + 'static {
    /// Tells the user why they were refused.
    fn explain(&self, lang: &Language) -> String;
}

/// The error of a command. The router explains the error to the user in a private warning. Every
/// other error in a command can be converted into this type, so `?` works.
pub enum CommandError {
    Refused(Box<dyn Refusal>),
    /// This release has no such subcommand, option or button.
    Unknown,
    /// The options that the user chose do not make a valid game.
    InvalidRules(RulesError),
    Session(SessionError),
}

impl<R: Refusal> From<R> for CommandError {
    fn from(refusal: R) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl From<UnknownButton> for CommandError {
    fn from(_: UnknownButton) -> Self {
        Self::Unknown
    }
}

impl From<MissingOption> for CommandError {
    fn from(_: MissingOption) -> Self {
        Self::Unknown
    }
}

impl From<RulesError> for CommandError {
    fn from(error: RulesError) -> Self {
        Self::InvalidRules(error)
    }
}

impl From<SessionError> for CommandError {
    fn from(error: SessionError) -> Self {
        Self::Session(error)
    }
}

impl From<StoreError> for CommandError {
    fn from(error: StoreError) -> Self {
        Self::Session(SessionError::Store(error))
    }
}
