//! The bot's answer to an interaction, as a user sees it.

use std::time::Duration;

use serde_json::Value;

use super::Message;
use super::codes::callback_type::{DEFERRED_MESSAGE, DEFERRED_UPDATE};

/// The bot's first response to an interaction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Callback {
    /// The type of the callback, which is one of the constants in `codes::callback_type`.
    pub kind: u64,
    /// How long the bot took to send the callback.
    pub elapsed: Duration,
}

/// The bot's answer to one interaction.
#[derive(Debug, Clone, Default)]
pub struct Reply {
    /// The id of the interaction.
    pub interaction: u64,
    /// The bot's callback. If this is `None`, the user saw "This interaction failed".
    pub callback: Option<Callback>,
    /// The message that the bot sent or edited.
    pub message: Option<Message>,
    /// The modal that the bot opened. For an autocomplete interaction, this holds the choices.
    pub modal: Option<Value>,
}

impl Reply {
    /// Returns the message. Panics if the bot did not answer with a message.
    #[track_caller]
    pub fn message(self) -> Message {
        let Some(message) = self.message else {
            panic!("no message came; the callback was {:?}", self.callback);
        };
        message
    }

    /// Returns the message. Panics unless everyone in the channel can see the message.
    #[track_caller]
    pub fn public(self) -> Message {
        let message = self.message();
        assert!(
            message.private_to.is_none(),
            "this is private:\n{}",
            message.text()
        );
        message
    }

    /// Returns the message. Panics unless the message is ephemeral (visible to only one user).
    #[track_caller]
    pub fn private(self) -> Message {
        let message = self.message();
        assert!(
            message.private_to.is_some(),
            "this is public:\n{}",
            message.text()
        );
        message
    }

    /// Returns whether the bot's first response only said that the real answer would come later.
    pub fn was_deferred(&self) -> bool {
        self.callback
            .is_some_and(|callback| matches!(callback.kind, DEFERRED_MESSAGE | DEFERRED_UPDATE))
    }
}
