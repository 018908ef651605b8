//! What people type in a channel, and the bot's reactions to it.

use serde_json::{Value, json};

use super::rest::{Answer, Refusal};
use super::{State, User, may, payloads};

pub const GUILD_MESSAGES: u64 = 1 << 9;
pub const MESSAGE_CONTENT: u64 = 1 << 15;

impl User {
    /// Types a message, and gives its id.
    pub fn say(&self, text: impl ToString) -> u64 {
        self.emit("MESSAGE_CREATE", &self.chat_message(&text.to_string()))
    }

    /// The payload of a message, for a test to change before it is [emitted](Self::emit).
    pub fn chat_message(&self, text: &str) -> Value {
        let mut state = self.discord.state();
        if !self.roles.is_empty() {
            state.members.insert(self.id, Some(self.roles.clone()));
        }
        let mut member = payloads::member(self.id, &self.roles);
        member.as_object_mut().unwrap().remove("user");
        member["nick"] = self.nick.clone().into();
        json!({
            "id": state.clock.snowflake().to_string(), "channel_id": self.channel.to_string(),
            "guild_id": self.place.server().unwrap().to_string(), "author": payloads::user(self.id),
            "member": member, "content": text, "type": 0, "timestamp": payloads::LONG_AGO,
            "edited_timestamp": null, "tts": false, "mention_everyone": false, "mentions": [],
            "mention_roles": [], "attachments": [], "embeds": [], "components": [], "pinned": false,
            "flags": 0,
        })
    }

    /// Dispatches an event about a message, and gives the message's id.
    pub fn emit(&self, event: &str, message: &Value) -> u64 {
        let id = super::text(&message["id"]).parse().unwrap();
        let mut state = self.discord.state();
        if !state.forgetful {
            state.reactions.entry(id).or_default();
        }
        state.gateway.dispatch_message(self, event, message);
        id
    }
}

impl State {
    pub(super) fn react(&mut self, message: u64, encoded: &str) -> Answer {
        let needed = may::READ_HISTORY | may::REACT;
        if self.bot_permissions & needed != needed {
            return Err(Refusal::expected(403, 50013, "Missing Permissions"));
        }
        let bytes = encoded
            .split('%')
            .skip(1)
            .map(|hex| u8::from_str_radix(hex, 16).ok());
        let emoji = bytes
            .collect::<Option<_>>()
            .and_then(|bytes| String::from_utf8(bytes).ok());
        let emoji = emoji.filter(|emoji| !emoji.is_ascii());
        let emoji = emoji.ok_or(Refusal::violation(400, 10014, "Unknown Emoji"))?;
        match self.reactions.get_mut(&message) {
            Some(reactions) if !reactions.contains(&emoji) => reactions.push(emoji),
            None if !self.forgetful => return Err(Refusal::no_message()),
            _ => {}
        }
        Ok(None)
    }
}
