//! The kinds of response that the bot can give to an interaction.

use std::time::Duration;

use serenity::all::CreateModal;

use super::Message;
use super::rest::Token;
use crate::ids::MessageId;

/// What the bot shows in response to an interaction.
pub enum Response {
    /// Posts a new message.
    New {
        message: Message,
        /// Who can see the message.
        visibility: Visibility,
    },

    /// Replaces the content of the message that was clicked. If there is no such message, or the
    /// message was deleted, a new message is posted instead.
    Update {
        message: Message,
        /// Who can see the message, if it has to be posted as a new message.
        visibility: Visibility,
    },

    /// Opens a pop-up form.
    Modal(CreateModal),

    /// Suggests values for the command option that the player is typing.
    Suggestions(Vec<Suggestion>),
}

/// One value that autocomplete offers for a command option.
pub struct Suggestion {
    /// The text that the player sees.
    pub label: String,
    /// The value that the option gets if the player picks this suggestion.
    pub value: String,
}

/// How to defer an interaction whose response takes too long.
///
/// Discord needs a first response within 3 seconds. To *defer* is to send a first response that
/// only says that the real response will follow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deferral {
    /// The interaction is answered immediately and never deferred. Use this for a response that
    /// needs no database, and so waits in no queue. A response that opens a modal must use this,
    /// because a modal cannot follow a deferral.
    Never,

    /// Other users see nothing. A deferred click shows nothing at all, and a deferred command shows
    /// "thinking…" only to the player.
    Quiet,

    /// Everyone sees a "thinking…" message. The real response is then an edit of that message, and
    /// an edit is safe to retry.
    Public,
}

/// Who can see a message.
///
/// <https://discord.com/developers/docs/resources/message#message-object-message-flags>
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    /// Everyone in the channel can see the message.
    Public,
    /// Only the player who started the interaction can see the message.
    Ephemeral,
}

impl Visibility {
    pub fn is_ephemeral(self) -> bool {
        self == Self::Ephemeral
    }
}

/// A response that was sent, with everything that is needed to edit its message later.
pub struct Sent {
    pub token: Token,
    /// The id of the follow-up (an additional message) that contains the response. `None` if the
    /// response is in the first response's message.
    pub follow_up: Option<MessageId>,
    /// The id of the clicked message, if the response replaced that message's content.
    pub updated_message: Option<MessageId>,
    /// Who can see the response.
    pub visibility: Visibility,
    /// How long sending the response took.
    pub send_duration: Duration,
}
