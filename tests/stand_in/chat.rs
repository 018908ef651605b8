//! The messages that people type in a channel, and the bot's reactions to those messages.

use serde_json::Value;

use super::refusal::{Answer, ApiError};
use super::values::id_of;
use super::{State, User, payloads, permission};

impl User {
    /// Types a message in the user's channel, and returns the message's id.
    pub fn say(&self, text: impl ToString) -> u64 {
        let message = self.chat_message(&text.to_string());
        self.emit("MESSAGE_CREATE", &message)
    }

    /// Returns the payload of a typed message, without sending the payload. A test can change the
    /// payload, and then pass it to [`emit`](Self::emit).
    pub fn chat_message(&self, text: &str) -> Value {
        self.discord.state().remember_roles(self);
        payloads::typed_message(self.clock().snowflake(), self, text)
    }

    /// Sends a gateway event such as `MESSAGE_CREATE` about `message`. Returns the message's id.
    ///
    /// The bot gets no event from a channel that the bot cannot view.
    pub fn emit(&self, event_name: &str, message: &Value) -> u64 {
        let id = id_of(&message["id"]).unwrap();
        let mut state = self.discord.state();

        // The bot can react only to a message that has an entry in `reactions`. A benchmark
        // (`discards_history`) stores no entries, to save memory.
        if !state.discards_history {
            state.reactions.entry(id).or_default();
            state.authors.insert(id, self.id);
        }

        if state.bot_may_in(self.channel, permission::VIEW) {
            state.gateway.dispatch_message(self, event_name, message);
        }
        id
    }
}

impl State {
    /// Adds the bot's reaction to a typed message. Adding the same reaction again changes nothing.
    ///
    /// <https://discord.com/developers/docs/resources/message#create-reaction>
    pub(super) fn react(&mut self, channel: u64, message_id: u64, encoded_emoji: &str) -> Answer {
        if !self.bot_may_in(channel, permission::READ_HISTORY | permission::REACT) {
            return Err(ApiError::MISSING_PERMISSIONS.ordinary_refusal());
        }
        if let Some(author) = self.authors.get(&message_id)
            && self.blocked_by.contains(author)
        {
            return Err(ApiError::REACTION_BLOCKED.ordinary_refusal());
        }
        let Some(emoji) = decode_emoji(encoded_emoji) else {
            return Err(ApiError::UNKNOWN_EMOJI.violation());
        };

        // Each typed message has an entry in `reactions`, except in a benchmark
        // (`discards_history`). So only a normal test can know that a message does not exist.
        if let Some(reactions) = self.reactions.get_mut(&message_id) {
            if !reactions.contains(&emoji) {
                reactions.push(emoji);
            }
        } else if !self.discards_history {
            return Err(ApiError::UNKNOWN_MESSAGE.ordinary_refusal());
        }
        Ok(None)
    }
}

/// Decodes a percent-encoded emoji, such as `%E2%9C%85`. Returns `None` if the encoding is broken,
/// or if the result is only ASCII.
fn decode_emoji(encoded: &str) -> Option<String> {
    let mut bytes = Vec::new();
    for hex_digits in encoded.split('%').skip(1) {
        bytes.push(u8::from_str_radix(hex_digits, 16).ok()?);
    }

    let emoji = String::from_utf8(bytes).ok()?;
    if emoji.is_ascii() { None } else { Some(emoji) }
}
